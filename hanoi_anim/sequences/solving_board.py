"""The board on which a solution plays, with its target and its open ways."""

from manim import VGroup, VMobject

from hanoi_anim.mobjects.layout import GAP, Area
from hanoi_anim.mobjects.open_ways import OpenWays, WithWays
from hanoi_anim.puzzle.model import Position
from hanoi_anim.stage.fitted import FittedScene

_WIDEST, _FLATTEST = 13, 2.9
"""Any wider, and the disks would look flat."""


class SolvingBoard(WithWays):
    def __init__(self, scene: FittedScene, position: Position, area: Area) -> None:
        self._scene, options, rules = scene, scene.options, scene.options.rules
        room = OpenWays.room_in(area.cut_top(GAP / 4)[1], rules)
        room = room.narrowed(min(_WIDEST, _FLATTEST * room.height))
        board = scene.board(position, room)
        if not options.bare:
            target = VGroup(board.rods[options.target], board.names[options.target])
            target.set_fill(board.theme.target)
        super().__init__(board, rules)

    def ghost_of(self, disks: int) -> VMobject:
        """Where this many of the smallest disks will end."""
        target, under = self._scene.options.target, self.board.position.disks - disks
        return self.board.ghost(range(1, disks + 1), target, under)
