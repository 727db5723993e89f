"""The ways to stage a solution that is talked through."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from hanoi_anim.puzzle.model import Position, Rules
from hanoi_anim.puzzle.solver import Transfer, move_count
from hanoi_anim.settings.options import Options
from hanoi_anim.stage.pacing import tasks_from

EASING = 0.7
"""The seconds in which a large board makes room for the ruler."""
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
        return self.doubles or self.opens_large


def stagings(start: Position, options: Options, transfers: list[Transfer]) -> Iterator[Staging]:
    """The best first. Where a whole tower's moves must be skipped, they are worked out."""
    plain = Staging(transfers)
    tasks = tasks_from(start, options.target, options.rules)
    is_tall = [len(task.disks) for task in tasks] == [start.disks] and start.disks >= _TALL
    if plain.hops and is_tall and options.rules is Rules.CLASSIC:
        yield Staging(_worked_out(tasks[0]), doubles=True)
    yield plain._replace(opens_large=True)
    yield plain


def _worked_out(tower: Transfer) -> list[Transfer]:
    """Its first disks move one by one. After that, a block hops once its like has been moved."""
    if len(tower.disks) <= MOVED_IN_FULL:
        return list(tower.split())
    clear, largest, rebuild = tower.steps()
    return [*_worked_out(clear), largest, rebuild]
