"""The pegs take the roles that they have in another call."""

from manim import Animation, AnimationGroup, VGroup
from manim.utils.rate_functions import smoothstep

from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import point
from hanoi_anim.mobjects.motion import Change, Drive
from hanoi_anim.mobjects.tween import Look, shapes_in
from hanoi_anim.puzzle.solver import Transfer

_ARCHES = 0.75, 1.3
"""Leftward and rightward, so that two words pass clear of each other."""


def recast(board: Board, task: Transfer, seconds: float) -> Animation:
    """Each role's word hops to its new peg, and can be read all the way."""
    old = board.role_words()
    before = {shape: Look.of(shape) for shape in shapes_in(board)}
    colors = Change(VGroup(board.rods, board.names, board.disks), lambda: board.cast(task), seconds)
    moved = {old[role]: new for role, new in board.role_words().items() if new is not old[role]}
    hops = [
        (shape, Look.of(shape), was.get_x() - word.get_x())
        for was, word in moved.items()
        for shape in shapes_in(word)
    ]
    for shape, look in before.items():
        look.put_on(shape)

    def hop(share: float) -> None:
        VGroup(*moved).set_fill(opacity=0)
        for shape, home, way in hops:
            rise = _ARCHES[bool(way < 0)] * 4 * share * (1 - share)
            home.moved(1, point(way * (1 - share), rise)).put_on(shape)

    words = Drive(hop, *moved, *moved.values(), run_time=seconds, rate_func=smoothstep)
    return AnimationGroup(colors, words)
