"""The plan where the way from the first peg to the third is closed."""

from manim import ORIGIN, Animation

from hanoi_anim.mobjects.layout import GAP, UNDER_TITLE, Area
from hanoi_anim.mobjects.motion import Appear, Arrive, Vanish
from hanoi_anim.mobjects.moves import TAG_ROOM, PlayMoves, TaggedBlock, carry_block
from hanoi_anim.mobjects.open_ways import OpenWays, WithWays
from hanoi_anim.mobjects.plan import Steps, legs
from hanoi_anim.puzzle.model import Peg, Position
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.stage.chapter import Chapter

_STEPS_HEIGHT, _BOARD_WIDTH = 2.5, 10


class FiveSteps:
    """`large` fills the frame, and `small` leaves room for the steps. The scene adds them."""

    def __init__(self, scene: Chapter, disks: int, area: Area) -> None:
        rules, tower = scene.options.rules, Position.tower(disks)
        self._rules = rules
        above, self._below = area.cut_bottom(_STEPS_HEIGHT)
        above = above.narrowed(_BOARD_WIDTH).cut_bottom(GAP / 2)[0].cut_top(TAG_ROOM / 2)[1]
        self.large, self.small = (
            WithWays(scene.board(tower, OpenWays.room_in(place, rules), disks - 1, 3), rules)
            for place in (UNDER_TITLE, above)
        )
        self.block, self._words = TaggedBlock(self.small.board), scene.words
        task, cells = Transfer.tower(disks, Peg.A, Peg.C), self._below.columns(*[1] * 5, gap=0.15)
        self.steps = Steps(task, tower, scene.palette, cells, rules)

    def play(self, index: int) -> tuple[Animation, ...]:
        """A step is made on the board, the rest as one block, and drops into the plan."""
        board, ways = self.small.board, legs(self.steps.each[index].task, self._rules)
        if index % 2:
            return Vanish(self.block, run_time=0.2), PlayMoves(board, ways, 1.4), self.drop(index)
        framing = Appear(self.frame_the_rest(index), shift=ORIGIN, run_time=0.2)
        return (
            framing,
            carry_block(board, self.block, ways, 0.7 + 0.7 * len(ways)),
            self.drop(index),
        )

    def frame_the_rest(self, index: int) -> TaggedBlock:
        """Its tag gives the moves that this step stands for."""
        task = self.steps.each[index].task
        self.block.follow(
            self.small.board, len(task.disks), self._words.moves(task.cost_under(self._rules))
        )
        return self.block

    def drop(self, index: int) -> Animation:
        step = self.steps.each[index]
        return Arrive(step, Area.of(step)._replace(top=self._below.top + 2 * GAP), 1)
