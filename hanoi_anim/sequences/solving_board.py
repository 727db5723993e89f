"""The board on which a solution plays, with its target and its open ways."""

from collections.abc import Callable, Sequence

from manim import Animation, Mobject, VGroup

from hanoi_anim.mobjects.fast_forward import FastForward
from hanoi_anim.mobjects.layout import GAP, Area
from hanoi_anim.mobjects.open_ways import OpenWays, WithWays
from hanoi_anim.puzzle.model import Position
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.stage.fitted import FittedScene

_WIDEST, _FLATTEST = 13, 2.9
"""Any wider, and the disks would look flat."""


class SolvingBoard(WithWays):
    def __init__(self, scene: FittedScene, position: Position, area: Area) -> None:
        self._words, options = scene.words, scene.options
        self._rules = rules = options.rules
        room = OpenWays.room_in(area.cut_top(GAP / 2)[1], rules)
        board = scene.board(position, room.narrowed(min(_WIDEST, _FLATTEST * room.height)))
        if not options.bare:
            target = VGroup(board.rods[options.target], board.names[options.target])
            target.set_fill(board.theme.target)
        super().__init__(board, rules)

    def play(
        self,
        transfers: Sequence[Transfer],
        seconds: float,
        watch: Callable[[int, float], object] | None = None,
        also: Sequence[Mobject] = (),
    ) -> Animation:
        return FastForward(self.board, transfers, self._words, self._rules, seconds, watch, also)
