"""The plan where the way from the first peg to the third is closed."""

import math
from collections.abc import Callable
from itertools import pairwise

import numpy as np
from manim import Animation, AnimationGroup, Create, VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.blocks import Block, CarryBlock
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import GAP, SAFE, UNDER_TITLE, Area
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Arrive, Vanish, after
from hanoi_anim.mobjects.moves import PlayMoves
from hanoi_anim.mobjects.open_ways import OpenWays, WithWays
from hanoi_anim.mobjects.plan import Steps, as_shown
from hanoi_anim.mobjects.plan_layout import WIDE
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.text import START, Readout
from hanoi_anim.puzzle.model import Peg, Position, Rules
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.stage.chapter import Chapter
from hanoi_anim.stage.pacing import QUICKEST

_HOP_WIDTH = 3.45


class FiveSteps:
    """`large` fills the frame, and `small` leaves room for the steps. The scene adds them.

    The panels keep the size of the usual three, so only the last three show until `spread`.
    """

    def __init__(self, scene: Chapter, disks: int) -> None:
        self._scene, self._tower = scene, Position.tower(disks)
        self._rules = rules = scene.options.rules
        self._task = Transfer.tower(disks, Peg.A, Peg.C)
        self.tasks = self._task.parts(rules)
        self._as_block = rules is not Rules.CYCLIC
        lift = disks - 1 if self._as_block else 1
        self.large, self.small = (
            WithWays(scene.board(self._tower, OpenWays.room_in(area, rules), lift, 3), rules)
            for area in (UNDER_TITLE, WIDE.board._replace(top=SAFE.top - GAP / 2))
        )
        self._shown = Parts()
        for shown in (self.large, self.small):
            shown.board.cast(self._task)
        self.counts = [
            Readout(SAFE.left, row.y, color=scene.theme.accent, size=58, style="bold", align=START)
            for row in SAFE.cut_top(3.2)[0].rows(*[1] * len(self.tasks), gap=0)
        ]
        """The moves of each step, one under the other, as a sum."""

    def play(self, index: int) -> tuple[Animation, ...]:
        """A step is made on the board, its moves are counted, and it drops into the plan."""
        task, board = self.tasks[index], self.small.board
        ways, is_block = as_shown(task, self._rules), self._as_block and not index % 2
        seconds = 2.1 if is_block else max(1.4, 1.2 * QUICKEST * len(ways))
        block = Block(board, len(task.disks) if is_block else 0)
        count = self._counting(index, task.cost_under(self._rules) / len(ways))
        run = CarryBlock(board, block, ways, seconds, count, [self.counts[index]], release=True)
        return run, self.drop(index)

    def hop_by_hop(self, board: Board, task: Transfer, seconds_each: float) -> Animation:
        """Every move of a task, counted where the sum starts."""
        hops = task.split(rules=self._rules)
        return PlayMoves(
            board, hops, seconds_each, watch=self._counting(0, 1), also=self.counts[:1]
        )

    def _counting(self, index: int, moves_each: float) -> Callable[[int, float], None]:
        def count(done: int, share: float) -> None:
            made = max(1, math.ceil(moves_each * (done + share)))
            self.counts[index].display(f"+ {made}" if index else self._scene.words.moves(made))

        return count

    def drop(self, index: int) -> Animation:
        first = max(0, index + 1 - len(WIDE.steps))
        *earlier, step = self._steps([WIDE.steps[0]] * first + WIDE.steps, index)[first : index + 1]
        old, self._shown = self._shown, Parts(dict(enumerate(earlier, first)))
        sliding = Morph(old, Parts(self._shown.named), 0.7)
        self._shown.put({index: step})
        falling = Arrive(step, Area.of(step)._replace(top=WIDE.board.bottom + 3 * GAP), 0.7)
        return AnimationGroup(sliding, after(0.5 * bool(first), falling))

    def spread(self, area: Area) -> Steps:
        """In place of the board, all five with their counts: the towers above, the hops below."""
        scene, (upper, lower) = self._scene, area.cut_bottom(GAP / 2)[0].rows(1, 1, gap=GAP / 2)
        towers = upper.columns(1, 1, 1)
        hops = [
            Area.around((left.x + right.x) / 2, lower.y, _HOP_WIDTH, lower.height)
            for left, right in pairwise(towers)
        ]
        steps = self._steps([towers[0], hops[0], towers[1], hops[1], towers[2]], None)
        for step in steps.each:
            step.count(self._rules)
        # Up first and then across, so that no panel passes over another.
        last_three = [towers[0], lower.narrowed(towers[1].width), towers[2]]
        each = self._steps([*last_three[:2], *last_three], None).each
        risen = Parts(dict(enumerate(each[2:], 2)))
        scene.play(Vanish(self.small, *self.counts, run_time=0.15), Morph(self._shown, risen, 0.6))
        scene.play(Morph(risen, steps, 0.7))
        order = VGroup(_arrow(a.area, b.area, scene.theme.muted) for a, b in pairwise(steps.each))
        scene.play(Create(order, run_time=0.6))
        return steps.put(order=order)

    def _steps(self, areas: list[Area], lit: int | None) -> Steps:
        steps = Steps(self._task, self._tower, self._scene.palette, areas, self._rules)
        return steps.reach(lit, done=0)


def _arrow(first: Area, then: Area, color: str) -> Shape:
    """Between the foot of an upper panel and the side of a lower one."""
    goes_down = first.y > then.y
    upper, lower = (first, then) if goes_down else (then, first)
    side, way = (lower.left, -1) if goes_down else (lower.right, 1)
    x, top, y = side + way * 0.36, upper.bottom - GAP / 2, lower.top - 0.6
    curve = shapes.curves((x, top), (x, y + GAP), (x, y), (side + way * 0.06, y))
    tip, behind = (curve[3], curve[2]) if goes_down else (curve[0], curve[1])
    return Shape(np.vstack([curve, shapes.arrow_head(tip, behind, 0.12)]), stroke=color, width=4)
