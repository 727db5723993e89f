"""The ways to stage a solution that is talked through, and the time that each takes to set up."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hanoi_anim.puzzle.model import Position, Rules
from hanoi_anim.puzzle.solver import Transfer, move_count
from hanoi_anim.settings.options import Options
from hanoi_anim.stage.pacing import tasks_from

EASING, TAGGING, RESTING = 0.7, 0.2, 0.6
"""The board takes another size; its block is then tagged, and seen at rest."""
ZOOMING = 1.2
MOVED_IN_FULL, _TALL = 3, 6
FIRST_MOVES = move_count(MOVED_IN_FULL)


class Staging(NamedTuple):
    steps: Sequence[Transfer]
    opens_large: bool = False
    """The board then has the ruler's room too, until the ruler is needed."""
    doubles: bool = False
    """Each block then has one disk more than the last, and takes twice its moves, plus one."""

    @property
    def hops(self) -> list[int]:
        return [index for index, step in enumerate(self.steps) if len(step.disks) > 1]

    @property
    def is_a_luxury(self) -> bool:
        """It is then not worth the loss of any remark."""
        return self.doubles or (self.opens_large and not self.hops)

    @property
    def pauses(self) -> dict[int, float]:
        """The most seconds that the board takes at a step or, past the last, to end."""
        end, framing = len(self.steps), TAGGING + RESTING
        if self.doubles:
            return {FIRST_MOVES - 1: ZOOMING + framing, end: ZOOMING}
        if self.hops:
            return {0: (EASING + framing) * self.opens_large, end: EASING}
        return {0: EASING * self.opens_large, end: 0}


def stagings(start: Position, options: Options, transfers: list[Transfer]) -> Iterator[Staging]:
    """The best first. Where a whole tower's moves must be skipped, they are worked out."""
    large = Staging(transfers, opens_large=True)
    tasks = tasks_from(start, options.target, options.rules)
    is_tall = [len(task.disks) for task in tasks] == [start.disks] and start.disks >= _TALL
    if large.hops and is_tall and options.rules is Rules.CLASSIC:
        yield Staging(_worked_out(tasks[0]), doubles=True)
    yield large
    if not large.hops:
        yield Staging(transfers)


def _worked_out(tower: Transfer) -> list[Transfer]:
    """Its first disks move one by one. After that, a block hops once its like has been moved."""
    if len(tower.disks) <= MOVED_IN_FULL:
        return list(tower.split())
    clear, largest, rebuild = tower.steps()
    return [*_worked_out(clear), largest, rebuild]
