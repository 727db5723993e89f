"""The board on which a solution plays, where a smaller tower may hop as one block."""

from collections.abc import Callable, Sequence

import numpy as np
from manim import LEFT, ORIGIN, RIGHT, UP, Animation, Mobject, VGroup, VMobject

from hanoi_anim.mobjects.blocks import TAG_ROOM, Block, TaggedBlock
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.folded_board import FoldedBoard, needs_folding
from hanoi_anim.mobjects.hop_bar import block_name
from hanoi_anim.mobjects.layout import GAP, Area, Layer
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Vanish
from hanoi_anim.mobjects.moves import PlayMoves
from hanoi_anim.mobjects.open_ways import OpenWays, WithWays
from hanoi_anim.mobjects.refusal import Sign
from hanoi_anim.mobjects.shapes import Shape, blend
from hanoi_anim.puzzle.model import Peg, Position
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.stage.fitted import FittedScene

FOLDING, _TAGGING, _RESTING = 0.7, 0.2, 0.7
_TICK, _ROOM_FOR_A_TAG = 0.8, 12
_DASHED_DISKS = 5
"""The dashes of more disks would run into each other."""


class SolvingBoard:
    """It is ready for `transfers`. The scene adds `shown`."""

    def __init__(
        self, scene: FittedScene, position: Position, transfers: Sequence[Transfer], area: Area
    ) -> None:
        self._scene, self._area, is_bare = scene, area, scene.options.bare
        self.block_size = size = max((len(transfer.disks) for transfer in transfers), default=1)
        is_beside = not is_bare and area.width > _ROOM_FOR_A_TAG
        headroom = GAP if is_beside else TAG_ROOM + GAP / 2
        area = OpenWays.room_in(area.cut_top(headroom * (size > 1))[1], scene.options.rules)
        if needs_folding(position.disks, size, area):
            board: Board = FoldedBoard(position, scene.theme, area, scene.pegs, size)
        else:
            board = scene.board(position, area, size)
        self.shown = self._flying = self._finished(board)
        self.block = TaggedBlock(board, is_beside)

    @property
    def board(self) -> Board:
        return self.shown.board

    @property
    def margins(self) -> tuple[float, float]:
        """The most seconds that `get_ready` and `undo_the_block` take."""
        has_blocks, is_folded = self.block_size > 1, isinstance(self._flying.board, FoldedBoard)
        return (
            FOLDING + (_TAGGING + _RESTING) * has_blocks,
            _TAGGING * has_blocks + FOLDING * is_folded,
        )

    def start_in(self, area: Area) -> None:
        """Large, and every disk with its number, until `get_ready`."""
        self.shown = self._whole(area)

    def get_ready(self, first: Transfer, *meanwhile: Animation) -> None:
        """If the first transfer is a hop, its block is seen at rest."""
        self._turn_into(self._flying, *meanwhile)
        self._frame(first, is_under_way=False)
        if self.block.disks:
            self._scene.play(Appear(self.block, shift=ORIGIN, run_time=_TAGGING))
            self._scene.wait(_RESTING)

    def undo_the_block(self) -> None:
        if self.block_size > 1:
            self._scene.play(Vanish(self.block, run_time=_TAGGING))
        if isinstance(self.board, FoldedBoard):
            # Nothing flies any more, so the tower takes that room too.
            self._turn_into(self._whole(self._area._replace(top=self._area.top + GAP / 2)))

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
        board, scene = self.board, self._scene
        position, target = board.position, scene.options.target
        is_folded = isinstance(board, FoldedBoard)
        rest = range(self.block_size + 1 if is_folded else 1, disks + 1)
        board.display(Position.tower(position.disks, target))
        if len(rest) <= _DASHED_DISKS:
            ghost = board.ghost(rest, target, level=position.disks - disks)
            ghost.append_points(Block(board, self.block_size * is_folded).points)
        else:
            outlines = np.vstack([board.disk(number).body.points for number in rest])
            tint = blend(scene.theme.background, scene.theme.target, 0.16)
            ghost = Shape(outlines, tint, scene.theme.target, 1.2, Layer.HIGHLIGHT)
        board.display(position)
        return ghost

    def tick(self, peg: Peg, ceiling: float) -> Sign:
        """Over the peg, or where that is too near `ceiling`, beside the tower's top."""
        board, tip = self.board, self.board.tip(peg)
        sign = Sign(board, allowed=True).scale_to_fit_height(_TICK)
        if ceiling - tip[1] >= _TICK + GAP:
            return sign.next_to(tip, UP, GAP / 2)
        return sign.next_to(board.disk(1), LEFT if peg == Peg.C else RIGHT, 2 * GAP).align_to(
            tip, UP
        )

    def _whole(self, area: Area) -> WithWays:
        scene = self._scene
        room = OpenWays.room_in(area, scene.options.rules)
        return self._finished(scene.board(self.board.position, room, lift=0))

    def _finished(self, board: Board) -> WithWays:
        options = self._scene.options
        if not options.bare:
            target = VGroup(board.rods[options.target], board.names[options.target])
            target.set_fill(board.theme.target)
        return WithWays(board, options.rules)

    def _turn_into(self, new: WithWays, *meanwhile: Animation) -> None:
        old, self.shown = self.shown, new
        self._scene.play(Morph(old, new, FOLDING), *meanwhile)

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
