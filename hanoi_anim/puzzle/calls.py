"""The solver seen from inside: its calls, moves and returns, in order."""

from collections.abc import Iterator
from dataclasses import dataclass

from hanoi_anim.puzzle.model import Move, Peg, Rules, check_disks, other
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.support.errors import InputError

CallPath = tuple[int, ...]
"""From the first call: 0 is a first sub-call, 1 a second. A user's may have `MIDDLE_CALL` too."""


@dataclass(frozen=True)
class Call:
    """A call begins. `path` leads to it from the first: 0 is a first sub-call, 1 a second."""

    disks: int
    source: Peg
    target: Peg
    path: CallPath = ()

    @property
    def spare(self) -> Peg:
        return other(self.source, self.target)

    @property
    def depth(self) -> int:
        return len(self.path) + 1


@dataclass(frozen=True)
class Return:
    call: Call


Event = Call | Move | Return


def events(
    disks: int, source: Peg = Peg.A, target: Peg = Peg.C, base_case: int = 0
) -> Iterator[Event]:
    """What `hanoi(disks, source, target)` does, when it stops recursing at `base_case` disks."""
    check_disks(disks)
    other(source, target)
    if base_case not in (0, 1) or disks < base_case:
        raise InputError("The base case must be 0 or 1, and no more than the number of disks.")
    return _run(Call(disks, source, target), base_case)


def nested_calls(
    task: Transfer, rules: Rules = Rules.CLASSIC, least: int = 0
) -> Iterator[tuple[CallPath, Transfer, int]]:
    """Every call down to `least` disks, with the number of moves made before it."""
    yield (), task, 0
    if len(task.disks) > least:
        before = 0
        # One move of the largest disk lies between two smaller towers.
        for index, tower in enumerate(task.parts(rules)[::2]):
            for path, call, first in nested_calls(tower, rules, least):
                yield (index, *path), call, before + first
            before += tower.cost_under(rules) + 1


def _run(call: Call, base_case: int) -> Iterator[Event]:
    yield call
    if call.disks > base_case:
        yield from _run(Call(call.disks - 1, call.source, call.spare, (*call.path, 0)), base_case)
        yield Move(call.disks, call.source, call.target)
        yield from _run(Call(call.disks - 1, call.spare, call.target, (*call.path, 1)), base_case)
    elif call.disks:
        yield Move(call.disks, call.source, call.target)
    yield Return(call)
