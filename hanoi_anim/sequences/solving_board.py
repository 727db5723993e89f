"""The board on which a solution plays, where a smaller tower may hop as one block."""

from collections.abc import Callable, Sequence

from manim import ORIGIN, Animation, Mobject

from hanoi_anim.mobjects.blocks import TAG_ROOM, TaggedBlock
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.folded_board import FoldedBoard, needs_folding
from hanoi_anim.mobjects.layout import GAP, Area
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Vanish
from hanoi_anim.mobjects.moves import PlayMoves
from hanoi_anim.mobjects.open_ways import OpenWays, WithWays
from hanoi_anim.puzzle.model import Position
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.sequences.goal import mark_the_target
from hanoi_anim.stage.fitted import FittedScene
from hanoi_anim.stage.staging import EASING, RESTING, TAGGING

_ROOM_FOR_A_TAG = 12


class SolvingBoard:
    """It is ready for `transfers`. The scene adds `shown`, which may first be a `whole` one."""

    def __init__(
        self, scene: FittedScene, position: Position, transfers: Sequence[Transfer], area: Area
    ) -> None:
        self._scene, self._area = scene, area
        self._block_size = size = max((len(transfer.disks) for transfer in transfers), default=1)
        is_beside = not scene.options.bare and area.width > _ROOM_FOR_A_TAG
        self._headroom = 0.6 * GAP if is_beside else TAG_ROOM + GAP / 2
        area = self._room_in(area, size)
        if needs_folding(position.disks, size, area):
            board: Board = FoldedBoard(
                position, scene.theme, area.cut_top(GAP / 2)[1], scene.pegs, size
            )
        else:
            board = scene.board(position, area, size)
        self.shown = self._flying = self._finished(board)
        self.block = TaggedBlock(board, is_beside)

    @property
    def board(self) -> Board:
        return self.shown.board

    def whole(self, area: Area) -> WithWays:
        """Never folded: every disk has its number."""
        return self._finished(self._scene.board(self.board.position, self._room_in(area, 0), 0))

    def get_ready(self, step: Transfer, meanwhile: Animation) -> None:
        """If the step has a block, that is then seen at rest."""
        self._ease_into(self._flying, meanwhile)
        self._tag_the_block(step, is_under_way=False)
        if self.block.disks:
            self._scene.play(Appear(self.block, shift=ORIGIN, run_time=TAGGING))
            self._scene.wait(RESTING)

    def undo_the_block(self) -> None:
        """Nothing flies any more, so the tower takes that room."""
        if self._block_size > 1:
            self._ease_into(self.whole(self._area.cut_top(GAP / 2)[1]))

    def play(
        self,
        transfers: Sequence[Transfer],
        seconds: float,
        watch: Callable[[int, float], object] | None = None,
        also: Sequence[Mobject] = (),
    ) -> Animation:
        def follow(index: int, share: float) -> None:
            self._tag_the_block(transfers[index], is_under_way=share < 1)
            if watch:
                watch(index, share)

        following = [self.block, *also]
        return PlayMoves(self.board, transfers, run_time=seconds, watch=follow, also=following)

    def _room_in(self, area: Area, lift: int) -> Area:
        under_a_tag = area.cut_top(self._headroom * (lift > 1))[1]
        return OpenWays.room_in(under_a_tag, self._scene.options.rules)

    def _finished(self, board: Board) -> WithWays:
        options = self._scene.options
        if not options.bare:
            mark_the_target(board, self._scene)
        return WithWays(board, options.rules)

    def _ease_into(self, new: WithWays, *meanwhile: Animation) -> None:
        old, self.shown = self.shown, new
        untagging = Vanish(self.block, run_time=TAGGING / 2)
        self._scene.play(untagging, Morph(old, new, EASING), *meanwhile)

    def _tag_the_block(self, transfer: Transfer, is_under_way: bool) -> None:
        """The tag names the block's disks. In a loop, which has no ruler, it counts their moves."""
        words, disks = self._scene.words, len(transfer.disks)
        is_bare = self._scene.options.bare
        if disks > 1 and is_under_way and is_bare:
            text = words.moves(transfer.cost_under(self._scene.options.rules))
        else:
            # When a larger disk moves, the block stands whole on the third peg.
            size = self._block_size
            disks = size if transfer.disks[0] > size > 1 else disks
            text = words("solution.range" if is_bare else "solution.tag", last=disks)
        self.block.follow(self.board, disks if disks > 1 else 0, text)
