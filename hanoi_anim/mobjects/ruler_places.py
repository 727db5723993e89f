"""Where the moves and the calls of a solution lie along its ruler."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise, starmap

from hanoi_anim.puzzle.calls import CallPath, nested_calls
from hanoi_anim.puzzle.model import Move, Rules
from hanoi_anim.puzzle.solver import Transfer

_USUAL_PLACES, _FEWEST_FOR_A_SKIP = 15, 2


class RulerPlaces:
    """For `tasks`, one after the other. A move takes one place.

    A tower of up to `block` disks is skipped, and all its moves share two places, or more
    if the ruler would otherwise have few.
    """

    def __init__(self, tasks: Sequence[Transfer], rules: Rules = Rules.CLASSIC, block: int = 1):
        self.tasks, self.rules, self.block = tasks, rules, block
        self.largest = max((task.disks[-1] for task in tasks), default=1)
        self.steps = steps = [step for task in tasks for step in task.split(block, rules)]
        skips = sum(len(step.disks) > 1 for step in steps)
        each = (_USUAL_PLACES - len(steps) + skips) // max(skips, 1)
        blank: list[Move | None] = [None] * max(each, _FEWEST_FOR_A_SKIP)
        taken = [[step.as_move()] if len(step.disks) == 1 else blank for step in steps]
        self.held = [move for each in taken for move in each]
        """The move in each place. Those of a skip hold None."""
        self._starts, self._places = self._firsts(steps), [0, *accumulate(map(len, taken))]
        self.spans = list(starmap(range, pairwise(self._places)))
        """The places of each step."""
        self.total = self._starts[-1]
        starting = zip(steps, self._starts, strict=False)
        self.skips = {self._own(step, first): step for step, first in starting if step.disks[1:]}
        """By the moves that they hold."""
        main = tasks[0].parts(rules) if len(tasks) == 1 and tasks[0].disks[0] == 1 else []
        self.main_costs = [step.cost_under(rules) for step in main if step.disks]
        """Of the three or five steps, if the tasks are one tower."""

    def of(self, moves: range) -> range:
        """The places of whole steps."""
        return range(self.reached(moves.start), self.reached(moves.stop))

    def reached(self, begun: int) -> int:
        """How many places so many moves have entered."""
        return self._places[self.steps_begun(begun)]

    def steps_begun(self, begun: int) -> int:
        """With so many moves."""
        return bisect_left(self._starts, begun)

    def calls(self, least: int) -> Iterator[tuple[CallPath, Transfer, range]]:
        """Each tower with its moves. Those of `least` disks are not looked into."""
        firsts = zip(self.tasks, self._firsts(self.tasks), strict=False)
        for index, (task, before) in enumerate(firsts):
            if task.disks[0] == 1:
                root = (index,) if len(self.tasks) > 1 else ()
                for path, call, first in nested_calls(task, self.rules, least):
                    yield (*root, *path), call, self._own(call, before + first)

    def _firsts(self, steps: Sequence[Transfer]) -> list[int]:
        """How many moves come before each, and after the last."""
        return [0, *accumulate(step.cost_under(self.rules) for step in steps)]

    def _own(self, step: Transfer, first: int) -> range:
        return range(first, first + step.cost_under(self.rules))
