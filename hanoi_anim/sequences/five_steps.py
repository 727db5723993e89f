"""The plan where the way from the first peg to the third is closed."""

from manim import ORIGIN, Animation, AnimationGroup

from hanoi_anim.mobjects.layout import GAP, UNDER_TITLE, Area
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Arrive, Vanish, after
from hanoi_anim.mobjects.moves import TAG_ROOM, PlayMoves, TaggedBlock, carry_block
from hanoi_anim.mobjects.open_ways import OpenWays, WithWays
from hanoi_anim.mobjects.plan import Steps, legs
from hanoi_anim.mobjects.plan_layout import WIDE
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.puzzle.model import Peg, Position
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.stage.chapter import Chapter


class FiveSteps:
    """`large` fills the frame, and `small` leaves room for the steps. The scene adds them.

    The panels keep the size of the usual three, so only the last three show until `spread`.
    """

    def __init__(self, scene: Chapter, disks: int) -> None:
        self._rules = rules = scene.options.rules
        self._palette, self._tower = scene.palette, Position.tower(disks)
        self._task = Transfer.tower(disks, Peg.A, Peg.C)
        self.tasks = self._task.parts(rules)
        above = WIDE.board._replace(top=WIDE.frame.top - TAG_ROOM)
        self.large, self.small = (
            WithWays(scene.board(self._tower, OpenWays.room_in(area, rules), disks - 1, 3), rules)
            for area in (UNDER_TITLE, above)
        )
        self.block, self._shown = TaggedBlock(self.small.board), Parts()

    def play(self, index: int) -> tuple[Animation, ...]:
        """A step is made on the board, the rest as one block, and drops into the plan."""
        board, ways = self.small.board, legs(self.tasks[index], self._rules)
        if index % 2:
            return Vanish(self.block, run_time=0.2), PlayMoves(board, ways, 1.4), self.drop(index)
        framing = Appear(self.frame_the_rest(index), shift=ORIGIN, run_time=0.2)
        carrying = carry_block(board, self.block, ways, 0.7 + 0.7 * len(ways))
        return framing, carrying, self.drop(index)

    def frame_the_rest(self, index: int) -> TaggedBlock:
        """Its tag gives the moves that this step stands for."""
        task = self.tasks[index]
        tag = self._palette.words.moves(task.cost_under(self._rules))
        self.block.follow(self.small.board, len(task.disks), tag)
        return self.block

    def drop(self, index: int) -> Animation:
        first = max(0, index + 1 - len(WIDE.steps))
        *earlier, step = self._steps([WIDE.steps[0]] * first + WIDE.steps, index)[first : index + 1]
        old, self._shown = self._shown, Parts(dict(enumerate(earlier, first)))
        sliding = Morph(old, Parts(self._shown.named), 0.7)
        self._shown.put({index: step})
        arriving = Arrive(step, Area.of(step)._replace(top=WIDE.board.bottom + 2 * GAP), 0.7)
        return AnimationGroup(sliding, after(0.5 * bool(first), arriving))

    def spread(self, area: Area) -> tuple[Steps, Animation]:
        """In place of the board, all five: the towers above, and the largest disk's hops below."""
        upper, lower = area.rows(1, 1, gap=GAP / 2)
        towers = upper.columns(1, 1, 1)
        hops = lower.inset((towers[0].width + GAP) / 2, 0).columns(1, 1)
        steps = self._steps([towers[0], hops[0], towers[1], hops[1], towers[2]], None)
        leaving = Vanish(self.small, self.block, run_time=0.3)
        return steps, AnimationGroup(leaving, after(0.2, Morph(self._shown, steps, 1.2)))

    def _steps(self, areas: list[Area], lit: int | None) -> Steps:
        return Steps(self._task, self._tower, self._palette, areas, self._rules).reach(lit, done=0)
