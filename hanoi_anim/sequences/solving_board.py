"""The board on which a solution plays, with its target and its open ways."""

from collections.abc import Sequence

from manim import VGroup, VMobject

from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import GAP, Area
from hanoi_anim.mobjects.open_ways import OpenWays, WithWays
from hanoi_anim.mobjects.skip_sign import SIGN_ROOM
from hanoi_anim.puzzle.model import Position
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.stage.fitted import FittedScene

_WIDEST, _FLATTEST = 13, 2.9
"""Any wider, and the disks would look flat."""


def _with_headroom(scene: FittedScene, position: Position, area: Area, block: int) -> Board:
    """With room over the pegs for a skipped block and its sign, if the disks keep their numbers."""
    if block > 1:
        roomy = scene.board(position, area.cut_top(SIGN_ROOM)[1], lift=block)
        if "digits" in roomy.disk(1).named:
            return roomy
    return scene.board(position, area)


class SolvingBoard(WithWays):
    def __init__(
        self, scene: FittedScene, position: Position, area: Area, steps: Sequence[Transfer]
    ) -> None:
        self._scene, options, rules = scene, scene.options, scene.options.rules
        room = OpenWays.room_in(area.cut_top(GAP / 4)[1], rules)
        room = room.narrowed(min(_WIDEST, _FLATTEST * room.height))
        block = max((len(step.disks) for step in steps), default=1)
        board = _with_headroom(scene, position, room, block)
        if not options.bare:
            target = VGroup(board.rods[options.target], board.names[options.target])
            target.set_fill(board.theme.target)
        super().__init__(board, rules)

    def ghost_of(self, disks: int) -> VMobject:
        """Where this many of the smallest disks will end."""
        target, under = self._scene.options.target, self.board.position.disks - disks
        return self.board.ghost(range(1, disks + 1), target, under)
