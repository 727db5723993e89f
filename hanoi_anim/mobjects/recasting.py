"""The pegs take the roles that they have in another call."""

from manim import Animation, AnimationGroup, VGroup

from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.motion import Change, Drive, Leap
from hanoi_anim.mobjects.tween import Look, shapes_in
from hanoi_anim.puzzle.solver import Transfer

_LEFTWARD, _RIGHTWARD = 0.8, 1.4
"""How high a word leaps, so that two pass clear of each other."""


def recast(board: Board, task: Transfer, seconds: float) -> Animation:
    """Each role's word leaps to its new peg, and can be read all the way."""
    old = board.role_words()
    before = {shape: Look.of(shape) for shape in shapes_in(board)}
    colors = Change(VGroup(board.rods, board.names, board.disks), lambda: board.cast(task), seconds)
    moved = {old[role]: new for role, new in board.role_words().items() if new is not old[role]}
    leaps = [
        Leap(
            word, was.get_center(), _RIGHTWARD if word.get_x() > was.get_x() else _LEFTWARD, seconds
        )
        for was, word in moved.items()
    ]
    for shape, look in before.items():
        look.put_on(shape)
    left = VGroup(*moved)
    return AnimationGroup(
        colors, Drive(lambda _: left.set_fill(opacity=0), left, run_time=seconds), *leaps
    )
