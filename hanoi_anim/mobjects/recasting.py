"""The pegs take the roles that they have in another call."""

from collections.abc import Sequence

from manim import Animation, AnimationGroup, VMobject

from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.motion import Change, Drive, Leap
from hanoi_anim.mobjects.tween import Look, shapes_in
from hanoi_anim.puzzle.solver import Transfer


def recast(board: Board, task: Transfer, seconds: float, dips: Sequence[float]) -> Animation:
    """Two words trade pegs, "spare" last. Each dips so far under the names, to pass the other.

    Where there is room for one dip only, "spare" fades across.
    """
    old = board.role_words()
    before = {shape: Look.of(shape) for shape in shapes_in(board)}
    changing = Change(board, lambda: board.cast(task), seconds)
    new = board.cast(task).role_words()
    moved = sorted((role for role in old if new[role] is not old[role]), key=lambda r: r == "spare")
    leaps = [_leap(old[r], new[r], dip, seconds) for r, dip in zip(moved, dips, strict=False)]
    for shape, look in before.items():
        look.put_on(shape)
    return AnimationGroup(changing, *leaps)


def _leap(old: VMobject, new: VMobject, dip: float, seconds: float) -> Animation:
    hiding = Drive(lambda _: old.set_fill(opacity=0), old, run_time=seconds)
    return AnimationGroup(hiding, Leap(new, old.get_center(), -dip, seconds))
