"""The ways to stage a solution that is talked through, and the time that each takes to set up."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hanoi_anim.puzzle.model import Position, Rules
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.settings.options import Options
from hanoi_anim.stage.pacing import tasks_from

EASING, TAGGING, RESTING = 0.7, 0.2, 0.6
"""The board takes another size; its block is then tagged, and seen at rest."""
MOVED_IN_FULL = 3


class Staging(NamedTuple):
    transfers: Sequence[Transfer]
    """As the ruler shows them."""
    lead_up: Sequence[Transfer] = ()
    """If any, they are played in place of the first transfer."""
    opens_large: bool = False
    """The board then has the ruler's room too, until the ruler is needed."""

    @property
    def steps(self) -> list[Transfer]:
        return [*self.lead_up, *self.transfers[1:]] if self.lead_up else list(self.transfers)

    @property
    def hops(self) -> list[int]:
        return [index for index, step in enumerate(self.steps) if len(step.disks) > 1]

    @property
    def is_a_luxury(self) -> bool:
        """It is then not worth the loss of any remark."""
        return bool(self.lead_up) or (self.opens_large and not self.hops)

    @property
    def pauses(self) -> dict[int, float]:
        """The most seconds that the board takes before a step or, past the last, to end."""
        pauses = {len(self.steps): EASING if self.hops else 0}
        easing = EASING + TAGGING + RESTING if self.hops else EASING
        if self.lead_up:
            pauses[self.hops[0]] = easing
        if self.opens_large:
            pauses[len(self.lead_up)] = easing
        return pauses


def stagings(start: Position, options: Options, transfers: list[Transfer]) -> Iterator[Staging]:
    """The best first. Where a whole tower's moves must be skipped, a quarter is worked out."""
    large = Staging(transfers, opens_large=True)
    tasks, block = tasks_from(start, options.target, options.rules), start.disks - 2
    is_whole = [len(task.disks) for task in tasks] == [start.disks]
    if large.hops and is_whole and block > MOVED_IN_FULL and options.rules is Rules.CLASSIC:
        quarters = list(tasks[0].split(block))
        yield Staging(quarters, _worked_out(quarters[0]), opens_large=True)
    yield large
    if not large.hops:
        yield Staging(transfers)


def _worked_out(tower: Transfer) -> list[Transfer]:
    """Its first disks move one by one. After that, a block hops once its like has been moved."""
    if len(tower.disks) <= MOVED_IN_FULL:
        return list(tower.split())
    clear, largest, rebuild = tower.steps()
    return [*_worked_out(clear), largest, rebuild]
