"""The pegs take the roles that they have in another call."""

from collections.abc import Iterable

import numpy as np
from manim import Animation, AnimationGroup, VMobject

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import Area, point
from hanoi_anim.mobjects.motion import Change, Drive, Leap
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.tween import Look, shapes_in
from hanoi_anim.puzzle.model import Peg
from hanoi_anim.puzzle.solver import Transfer

_DIPS = 0.45, 0.9


def swap_sign(board: Board, pegs: Iterable[Peg]) -> Shape:
    """An arrow with two heads, between two neighbours that have traded roles."""
    pair = sorted(pegs)
    left, right = (Area.of(board.role(peg)) for peg in pair)
    if right.left - left.right < 0.7:
        # Long names leave no room between them.
        left, right = (Area.of(board.rods[peg]) for peg in pair)
    ends = point((left.right + right.left) / 2, left.y) + np.outer((-1, 1), point(0.3, 0))
    heads = shapes.arrow_head(ends[0], ends[1], 0.12), shapes.arrow_head(ends[1], ends[0], 0.12)
    return Shape(np.vstack([shapes.polyline(ends), *heads]), stroke=board.theme.warm, width=3.5)


def recast(board: Board, task: Transfer, seconds: float) -> Animation:
    """Two words trade pegs. They dip under the names, "spare" lowest, to pass each other."""
    old = board.role_words()
    before = {shape: Look.of(shape) for shape in shapes_in(board)}
    changing = Change(board, lambda: board.cast(task), seconds)
    new = board.cast(task).role_words()
    moved = sorted((role for role in old if new[role] is not old[role]), key=lambda r: r == "spare")
    leaps = [_leap(old[r], new[r], dip, seconds) for r, dip in zip(moved, _DIPS, strict=False)]
    for shape, look in before.items():
        look.put_on(shape)
    return AnimationGroup(changing, *leaps)


def _leap(old: VMobject, new: VMobject, dip: float, seconds: float) -> Animation:
    hiding = Drive(lambda _: old.set_fill(opacity=0), old, run_time=seconds)
    return AnimationGroup(hiding, Leap(new, old.get_center(), -dip, seconds))
