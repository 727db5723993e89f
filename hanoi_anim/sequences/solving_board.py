"""The board on which a solution plays, where a smaller tower may hop as one block."""

from collections.abc import Callable, Sequence

from manim import ORIGIN, Animation, AnimationGroup, Mobject, VGroup, VMobject, Wait

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.blocks import TAG_ROOM, TaggedBlock
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.folded_board import FoldedBoard, needs_folding
from hanoi_anim.mobjects.layout import GAP, Area
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Vanish, after
from hanoi_anim.mobjects.moves import PlayMoves
from hanoi_anim.mobjects.open_ways import OpenWays
from hanoi_anim.puzzle.model import Position
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.stage.fitted import FittedScene

FOLDING = 0.9
_TAGGING = 0.3
_OUTLINED_DISKS = 6
"""The outlines of more disks would run into each other."""


class SolvingBoard:
    """It is ready for `transfers`. The scene adds `board` and `ways`."""

    def __init__(
        self, scene: FittedScene, position: Position, transfers: Sequence[Transfer], area: Area
    ) -> None:
        self._scene, rules = scene, scene.options.rules
        self.block_size = size = max((len(transfer.disks) for transfer in transfers), default=1)
        area = OpenWays.room_in(area, rules)
        under_a_tag = area.cut_top((TAG_ROOM + GAP / 2) * (size > 1))[1]
        if needs_folding(position.disks, size):
            self._flying: Board = FoldedBoard(position, scene.theme, under_a_tag, scene.pegs, size)
            self._whole = scene.board(position, area)
        else:
            self._whole = self._flying = scene.board(position, under_a_tag, size)
        self.board, self.ways = self._flying, OpenWays(self._flying, rules)
        self.block = TaggedBlock(self.board)

    def start_unfolded(self) -> None:
        """Every disk then shows its number, until `make_a_block`."""
        self.board = self._whole

    def color_the_target(self) -> None:
        target = self._scene.options.target
        for board in self._flying, self._whole:
            VGroup(board.rods[target], board.names[target]).set_fill(self._scene.theme.target)

    def make_a_block(self, first: Transfer) -> Animation:
        """Before this transfer, the first that is played."""
        folding = self._turn_into(self._flying)
        self._frame(first, is_under_way=False)
        tagging = Appear(self.block, shift=ORIGIN, run_time=_TAGGING)
        return AnimationGroup(folding, after(FOLDING - _TAGGING, tagging))

    def undo_the_block(self) -> Animation:
        return AnimationGroup(Vanish(self.block, run_time=_TAGGING), self._turn_into(self._whole))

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
        board, target, rest = self.board, self._scene.options.target, range(1, disks + 1)
        ghost = board.ghost(rest, target, level=board.position.disks - disks)
        if disks > _OUTLINED_DISKS:
            bodies = [board.disk(number).body for number in rest]
            rows = Area.of(ghost).rows(*(body.height for body in bodies), gap=0)
            steps = [row.narrowed(body.width) for body, row in zip(bodies, rows, strict=True)]
            down = [(step.right, y) for step in steps for y in (step.top, step.bottom)]
            up = [(step.left, y) for step in reversed(steps) for y in (step.bottom, step.top)]
            ghost.reshape(shapes.polygon(*down, *up)).set_stroke(width=3)
        return ghost

    def _turn_into(self, board: Board) -> Animation:
        old, self.board = self.board, board
        if old is board:
            return Wait(FOLDING)
        return Morph(old, board.display(old.position), FOLDING)

    def _frame(self, transfer: Transfer, is_under_way: bool) -> None:
        """In flight, the tag counts the block's moves. At rest, it names its disks."""
        words, disks = self._scene.words, len(transfer.disks)
        if disks > 1 and is_under_way:
            text = words.moves(transfer.cost_under(self._scene.options.rules))
        else:
            # When a larger disk moves, the block stands whole on the third peg.
            disks = self.block_size if transfer.disks[0] > self.block_size else disks
            text = words("solution.range", last=disks)
        self.block.follow(self.board, disks if disks > 1 else 0, text)
