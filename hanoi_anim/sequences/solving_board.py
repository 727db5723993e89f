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
        self._scene, options, rules = scene, scene.options, scene.options.rules
        room = OpenWays.room_in(area.cut_top(GAP / 4)[1], rules)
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
        return FastForward(self.board, transfers, self._count, seconds, watch, also)

    def _count(self, tower: Transfer) -> str:
        """Only a bare board has no heading to give it."""
        words, options = self._scene.words, self._scene.options
        return words.moves(tower.cost_under(options.rules)) if options.bare else ""
