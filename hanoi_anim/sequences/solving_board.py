"""The board on which a solution plays, with its target and its open ways."""

from typing import Self

from manim import VGroup, VMobject

from hanoi_anim.mobjects.block_board import BlockBoard
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.in_play import InPlay
from hanoi_anim.mobjects.layout import GAP, Area
from hanoi_anim.mobjects.open_ways import OpenWays, WithWays
from hanoi_anim.mobjects.packed_board import PackedBoard
from hanoi_anim.mobjects.skip_sign import SIGN_ROOM
from hanoi_anim.puzzle.model import Position, Rules
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.stage.fitted import FittedScene
from hanoi_anim.wording.words import Wording

_WIDEST, _FLATTEST = 13, 3.1
"""Any wider, and the disks would look flat."""


class SolvingBoard(WithWays):
    def __init__(self, scene: FittedScene, board: Board) -> None:
        self._target = target = scene.options.target
        if not scene.options.bare:
            VGroup(board.rods[target], board.names[target]).set_fill(board.theme.target)
        super().__init__(board, scene.options.rules)

    @classmethod
    def whole(cls, scene: FittedScene, position: Position, area: Area, lift: int = 1) -> Self:
        """With room over the pegs for `lift` disks."""
        room = _room_in(area, scene.options.rules).cut_top(SIGN_ROOM * (lift > 1))[1]
        return cls(scene, scene.board(position, room, lift))

    @classmethod
    def packed(cls, scene: FittedScene, position: Position, area: Area, block: int) -> Self:
        """The `block` smallest disks are packed flat."""
        room = _room_in(area, scene.options.rules)
        # A tower with no label needs more headroom, for its sign.
        for headroom in (GAP, SIGN_ROOM):
            board = PackedBoard(position, room.cut_top(headroom)[1], scene.palette, block)
            if board.label and board.is_together(position):
                break
        return cls(scene, board)

    @classmethod
    def playing(
        cls, scene: FittedScene, position: Position, area: Area, in_play: InPlay, levels: float
    ) -> Self:
        room = _room_in(area, scene.options.rules).cut_top(0.8 * GAP * bool(in_play.packed))[1]
        overhang = area.right - room.right
        return cls(scene, BlockBoard(position, room, scene.palette, in_play, levels, overhang))

    def with_roles(self, task: Transfer, words: Wording) -> Self:
        """Where arrows stand between the pegs' names, only colours tell the roles."""
        if not self.ways:
            self.board.with_role_words(words)
        self.board.cast_the_pegs(task)
        return self

    def ghost_of(self, disks: int) -> VMobject:
        """Where this many of the smallest disks will end."""
        under = self.board.position.disks - disks
        return self.board.ghost(range(1, disks + 1), self._target, under)


def _room_in(area: Area, rules: Rules) -> Area:
    room = OpenWays.room_in(area.cut_top(GAP / 4)[1], rules)
    return room.narrowed(min(_WIDEST, _FLATTEST * room.height))
