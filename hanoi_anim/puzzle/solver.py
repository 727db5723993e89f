"""The recursive solver: as a lazy stream, and as direct access to any move."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple, Self

from hanoi_anim.puzzle.model import Move, Peg, Position, check_disks, other
from hanoi_anim.support.errors import InputError

# Towers this small are solved once and reused, which keeps the stream's generators shallow.
_REUSED_DISKS = 8


def move_count(disks: int) -> int:
    """M(n): the fewest moves that carry a tower to another peg."""
    check_disks(disks)
    return (1 << disks) - 1


class Transfer(NamedTuple):
    """Disks that go from one peg to another: a single disk, or a whole tower from disk 1."""

    disks: range
    source: Peg
    target: Peg

    @classmethod
    def tower(cls, disks: int, source: Peg, target: Peg) -> Self:
        return cls(range(1, disks + 1), source, target)

    @classmethod
    def single(cls, disk: int, source: Peg, target: Peg) -> Self:
        return cls(range(disk, disk + 1), source, target)

    @property
    def roles(self) -> dict[str, Peg]:
        spare = other(self.source, self.target)
        return {"source": self.source, "spare": spare, "target": self.target}

    @property
    def cost(self) -> int:
        return move_count(len(self.disks))

    def steps(self) -> "tuple[Transfer, Transfer, Transfer]":
        """The recursion itself: clear the way, move the largest, rebuild on top."""
        largest, spare = len(self.disks), other(self.source, self.target)
        return (
            Transfer.tower(largest - 1, self.source, spare),
            Transfer.single(largest, self.source, self.target),
            Transfer.tower(largest - 1, spare, self.target),
        )

    def nested(self) -> "Iterator[Transfer]":
        """This tower, its first step, that one's first step, and so on down to no disk."""
        yield self
        if self.disks:
            yield from self.steps()[0].nested()

    def split(self, block: int = 1) -> "Iterator[Transfer]":
        """The same work in transfers of at most `block` disks."""
        if len(self.disks) > block:
            for step in self.steps():
                yield from step.split(block)
        elif self.disks:
            yield self

    def as_move(self) -> Move:
        (disk,) = self.disks
        return Move(disk, self.source, self.target)


def outline(position: Position, target: Peg = Peg.C) -> list[Transfer]:
    """The shortest solution in at most 2n transfers.

    The largest misplaced disk must move, so all smaller ones must first gather on the third peg,
    which is the same problem with fewer disks. Afterwards they follow it as one tower.
    """
    backwards: list[Transfer] = []
    for disk in range(position.disks, 0, -1):
        source = position.peg_of(disk)
        if source != target:
            _, largest, rebuild = Transfer.tower(disk, source, target).steps()
            backwards += [rebuild, largest]
            target = rebuild.source
    return [transfer for transfer in reversed(backwards) if transfer.disks]


def transfers(position: Position, target: Peg = Peg.C, block: int = 1) -> Iterator[Transfer]:
    """The shortest solution, with towers of up to `block` disks left whole."""
    for transfer in outline(position, target):
        yield from transfer.split(block)


def solve(position: Position, target: Peg = Peg.C) -> Iterator[Move]:
    """The shortest way from any position to a tower on `target`, lazily."""
    for transfer in transfers(position, target, _REUSED_DISKS):
        yield from _moves_of(transfer)


@cache
def _moves_of(transfer: Transfer) -> tuple[Move, ...]:
    return tuple(single.as_move() for single in transfer.split())


def moves(disks: int, source: Peg = Peg.A, target: Peg = Peg.C) -> Iterator[Move]:
    """The moves that carry a tower from `source` to `target`, lazily."""
    other(source, target)
    return solve(Position.tower(disks, source), target)


def moves_left(position: Position, target: Peg = Peg.C) -> int:
    return sum(transfer.cost for transfer in outline(position, target))


def move_at(position: Position, number: int, target: Peg = Peg.C) -> Move:
    """Move `number` (from 1) of the shortest solution, in O(n) steps."""
    _check_number(number, 1, moves_left(position, target))
    return _seek(position, number - 1, target)[1][-1].as_move()


def position_at(position: Position, number: int, target: Peg = Peg.C) -> Position:
    """The position after `number` moves of the shortest solution, in O(n) steps."""
    _check_number(number, 0, moves_left(position, target))
    return _seek(position, number, target)[0]


def _seek(position: Position, played: int, target: Peg) -> tuple[Position, list[Transfer]]:
    """The position after `played` moves, and the work left as a stack, a single move on top."""
    pending = outline(position, target)[::-1]
    while pending and (played or len(pending[-1].disks) != 1):
        transfer = pending.pop()
        if transfer.cost <= played:
            played -= transfer.cost
            position = position.with_disks(transfer.disks, transfer.target)
        else:
            pending += reversed(transfer.steps())
    return position, pending


def _check_number(number: int, first: int, last: int) -> None:
    if not first <= number <= last:
        raise InputError(f"There is no move {number}: this solution has {last} moves.")
