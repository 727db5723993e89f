"""Which of a tall tower's disks are in play, and how thick that leaves each."""

from collections.abc import Mapping
from typing import NamedTuple

from hanoi_anim.puzzle.model import Peg, Position, Rules
from hanoi_anim.puzzle.solver import Transfer

_BLOCK_LEVELS, _IDLE_LEVELS = 2.5, 1.5
_FEW_IDLE, _NUMBERED = 3, 0.65
"""In a pile of so few, idle disks stay thick enough for their numbers."""


class InPlay(NamedTuple):
    """The `tower` smallest of all the `disks`, with any block as all but its lowest.

    Larger disks wait under it, up to the `last` that must move. Any others are home already.
    """

    disks: int
    last: int
    tower: int
    has_a_block: bool

    @property
    def packed(self) -> int:
        return self.tower - 1 if self.has_a_block else 0

    @property
    def idle(self) -> tuple[range, range]:
        return range(self.tower + 1, self.last + 1), range(self.last + 1, self.disks + 1)

    def levels_of(self, number: int) -> float:
        """How thick a disk is, for one in play."""
        if number <= self.packed:
            return min(1, _BLOCK_LEVELS / self.packed)
        count = next((len(pile) for pile in self.idle if number in pile), 1)
        return min(1, max(_IDLE_LEVELS / count, _NUMBERED * (count <= _FEW_IDLE)))

    @property
    def lift(self) -> float:
        return _BLOCK_LEVELS if self.packed else 1


def levels_for(stages: Mapping[Transfer, InPlay], position: Position, rules: Rules) -> float:
    """The height, in disks, of the tallest stack and of what flies over it.

    These towers are completed in turn, each with its own disks in play.
    """
    levels: list[float] = []
    for tower, in_play in stages.items():
        # Its first step is the tower before it.
        parts = tower.parts(rules)[bool(levels) :]
        for step in [None, *parts]:
            position = position.with_disks(step.disks, step.target) if step else position
            stacks = map(position.stack, Peg)
            levels += (sum(map(in_play.levels_of, stack)) + in_play.lift for stack in stacks)
    return max(levels)
