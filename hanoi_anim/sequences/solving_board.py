"""The board on which a solution plays, where a smaller tower may hop as one block."""

from collections.abc import Callable, Sequence

import numpy as np
from manim import LEFT, ORIGIN, RIGHT, UP, Animation, Mobject, VGroup, VMobject

from hanoi_anim.mobjects.blocks import TAG_ROOM, TaggedBlock
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.folded_board import FoldedBoard, needs_folding
from hanoi_anim.mobjects.hop_bar import block_name
from hanoi_anim.mobjects.layout import GAP, Area, Layer
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Vanish
from hanoi_anim.mobjects.moves import PlayMoves
from hanoi_anim.mobjects.open_ways import OpenWays
from hanoi_anim.mobjects.refusal import Sign
from hanoi_anim.mobjects.shapes import Shape, blend
from hanoi_anim.puzzle.model import Peg, Position
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.stage.fitted import FittedScene

_FOLDING, _TAGGING, _RESTING = 0.7, 0.2, 0.7
_TICK = 0.8
_DASHED_DISKS = 5
"""The dashes of more disks would run into each other."""


class SolvingBoard:
    """It is ready for `transfers`. The scene adds `board` and `ways`."""

    def __init__(
        self, scene: FittedScene, position: Position, transfers: Sequence[Transfer], area: Area
    ) -> None:
        self._scene, rules = scene, scene.options.rules
        self.block_size = size = max((len(transfer.disks) for transfer in transfers), default=1)
        area = OpenWays.room_in(area, rules)
        is_beside = not scene.options.bare and area.width > area.height
        under_a_tag = area.cut_top((TAG_ROOM * (not is_beside) + GAP / 2) * (size > 1))[1]
        if needs_folding(position.disks, size, under_a_tag):
            self._flying: Board = FoldedBoard(position, scene.theme, under_a_tag, scene.pegs, size)
            self._whole = scene.board(position, area, lift=0)
        else:
            self._whole = self._flying = scene.board(position, under_a_tag, size)
        self.board, self.ways = self._flying, OpenWays(self._flying, rules)
        self.block = TaggedBlock(self.board, is_beside)

    @property
    def block_seconds(self) -> tuple[float, float]:
        """The most that `make_a_block` and `undo_the_block` take."""
        each_way = _TAGGING + _FOLDING * (self._whole is not self._flying)
        return (each_way + _RESTING, each_way) if self.block_size > 1 else (0, 0)

    def start_unfolded(self) -> None:
        """Every disk then shows its number, until `make_a_block`."""
        self.board = self._whole

    def color_the_target(self) -> None:
        target = self._scene.options.target
        for board in self._flying, self._whole:
            VGroup(board.rods[target], board.names[target]).set_fill(self._scene.theme.target)

    def make_a_block(self, first: Transfer) -> None:
        """Before the first transfer. If that is a hop, its block is seen at rest."""
        self._turn_into(self._flying)
        self._frame(first, is_under_way=False)
        if self.block.disks:
            self._scene.play(Appear(self.block, shift=ORIGIN, run_time=_TAGGING))
            self._scene.wait(_RESTING)

    def undo_the_block(self) -> None:
        self._scene.play(Vanish(self.block, run_time=_TAGGING))
        self._turn_into(self._whole)

    def play(
        self,
        transfers: Sequence[Transfer],
        seconds: float,
        watch: Callable[[int, float], object] | None = None,
        also: Sequence[Mobject] = (),
    ) -> Animation:
        def follow(index: int, share: float) -> None:
            self._frame(transfers[index], is_under_way=share < 1)
            if watch:
                watch(index, share)

        following = [self.block, *also]
        return PlayMoves(self.board, transfers, run_time=seconds, watch=follow, also=following)

    def ghost_of(self, disks: int) -> VMobject:
        """Where this many of the smallest disks will end."""
        board, scene, rest = self.board, self._scene, range(1, disks + 1)
        position, target = board.position, scene.options.target
        if disks <= _DASHED_DISKS:
            return board.ghost(rest, target, level=position.disks - disks)
        board.display(Position.tower(position.disks, target))
        outlines = np.vstack([board.disk(number).body.points for number in rest])
        board.display(position)
        tint = blend(scene.theme.background, scene.theme.target, 0.16)
        return Shape(outlines, tint, scene.theme.target, 1.2, Layer.HIGHLIGHT)

    def tick(self, peg: Peg, ceiling: float) -> Sign:
        """Over the peg, or where that is too near `ceiling`, beside the tower's top."""
        board, tip = self.board, self.board.tip(peg)
        sign = Sign(board, allowed=True).scale_to_fit_height(_TICK)
        if ceiling - tip[1] >= _TICK + GAP:
            return sign.next_to(tip, UP, GAP / 2)
        return sign.next_to(board.disk(1), LEFT if peg == Peg.C else RIGHT, 2 * GAP).align_to(
            tip, UP
        )

    def _turn_into(self, board: Board) -> None:
        old, self.board = self.board, board
        if old is not board:
            self._scene.play(Morph(old, board.display(old.position), _FOLDING))

    def _frame(self, transfer: Transfer, is_under_way: bool) -> None:
        """The tag names the block's disks. In a loop, which has no ruler, it counts their moves."""
        words, disks = self._scene.words, len(transfer.disks)
        is_bare = self._scene.options.bare
        if disks > 1 and is_under_way and is_bare:
            text = words.moves(transfer.cost_under(self._scene.options.rules))
        else:
            # When a larger disk moves, the block stands whole on the third peg.
            disks = self.block_size if transfer.disks[0] > self.block_size else disks
            text = words("solution.range", last=disks) if is_bare else block_name(disks)
        self.block.follow(self.board, disks if disks > 1 else 0, text)
