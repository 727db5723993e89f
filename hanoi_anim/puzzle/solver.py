"""The recursive solver: as a lazy stream, and as direct access to any move."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple, Self

from hanoi_anim.puzzle.model import Move, Peg, Position, Rules, check_disks, other
from hanoi_anim.support.errors import InputError

# Towers this small are solved once and reused, which keeps the stream's generators shallow.
_REUSED_DISKS = 8


def move_count(disks: int, rules: Rules | str = Rules.CLASSIC) -> int:
    """M(n): the fewest moves that carry a tower from the first peg to the third."""
    check_disks(disks)
    return _cost(Transfer.tower(disks, Peg.A, Peg.C), Rules(rules))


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
    def undone(self) -> Self:
        return self._replace(source=self.target, target=self.source)

    @property
    def cost(self) -> int:
        return _cost(self, Rules.CLASSIC)

    def cost_under(self, rules: Rules) -> int:
        return _cost(self, rules)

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

    def parts(self, rules: Rules) -> "list[Transfer]":
        """The three steps or, where the way is closed, five: the largest stops on the third peg."""
        if rules.opens(self.source, self.target):
            return list(self.steps())
        largest, (source, spare, target) = len(self.disks), self.roles.values()
        *there, _ = Transfer.tower(largest, source, spare).steps()
        _, *onward = Transfer.tower(largest, spare, target).steps()
        return [*there, Transfer.tower(largest - 1, target, source), *onward]

    def is_move(self, rules: Rules) -> bool:
        return len(self.disks) == 1 and rules.opens(self.source, self.target)

    def split(self, block: int = 1, rules: Rules = Rules.CLASSIC) -> "Iterator[Transfer]":
        """The same work in moves, and towers of 2 to `block` disks."""
        if self.is_move(rules) or 1 < len(self.disks) <= block:
            yield self
        elif self.disks:
            for part in self.parts(rules):
                yield from part.split(block, rules)

    def as_move(self) -> Move:
        (disk,) = self.disks
        return Move(disk, self.source, self.target)


@cache
def _cost(transfer: Transfer, rules: Rules) -> int:
    if not transfer.disks or transfer.is_move(rules):
        return len(transfer.disks)
    return sum(_cost(part, rules) for part in transfer.parts(rules))


def outline(
    position: Position, target: Peg = Peg.C, rules: Rules = Rules.CLASSIC
) -> list[Transfer]:
    """The shortest solution in a few transfers for each disk.

    The largest misplaced disk must move, so all smaller ones must first gather out of its way,
    which is the same problem with fewer disks. From then on they travel as one tower.
    """
    backwards: list[Transfer] = []
    for disk in range(position.disks, 0, -1):
        source = position.peg_of(disk)
        if source != target:
            clear, *rest = Transfer.tower(disk, source, target).parts(rules)
            backwards += reversed(rest)
            target = clear.target
    return [transfer for transfer in reversed(backwards) if transfer.disks]


def transfers(
    position: Position, target: Peg = Peg.C, block: int = 1, rules: Rules = Rules.CLASSIC
) -> Iterator[Transfer]:
    """The shortest solution, with towers of up to `block` disks left whole."""
    for transfer in outline(position, target, rules):
        yield from transfer.split(block, rules)


def solve(
    position: Position, target: Peg = Peg.C, rules: Rules | str = Rules.CLASSIC
) -> Iterator[Move]:
    """The shortest way from any position to a tower on `target`, lazily."""
    rules = Rules(rules)
    for transfer in transfers(position, target, _REUSED_DISKS, rules):
        yield from _moves_of(transfer, rules)


@cache
def _moves_of(transfer: Transfer, rules: Rules) -> tuple[Move, ...]:
    return tuple(single.as_move() for single in transfer.split(1, rules))


def moves(
    disks: int, source: Peg = Peg.A, target: Peg = Peg.C, rules: Rules | str = Rules.CLASSIC
) -> Iterator[Move]:
    """The moves that carry a tower from `source` to `target`, lazily."""
    other(source, target)
    return solve(Position.tower(disks, source), target, Rules(rules))


def moves_left(position: Position, target: Peg = Peg.C, rules: Rules | str = Rules.CLASSIC) -> int:
    rules = Rules(rules)
    return sum(_cost(transfer, rules) for transfer in outline(position, target, rules))


def move_at(
    position: Position, number: int, target: Peg = Peg.C, rules: Rules | str = Rules.CLASSIC
) -> Move:
    """Move `number` (from 1) of the shortest solution, in O(n) steps."""
    _check_number(number, 1, moves_left(position, target, rules))
    return _seek(position, number - 1, target, Rules(rules))[1][-1].as_move()


def position_at(
    position: Position, number: int, target: Peg = Peg.C, rules: Rules | str = Rules.CLASSIC
) -> Position:
    """The position after `number` moves of the shortest solution, in O(n) steps."""
    _check_number(number, 0, moves_left(position, target, rules))
    return _seek(position, number, target, Rules(rules))[0]


def _seek(
    position: Position, played: int, target: Peg, rules: Rules
) -> tuple[Position, list[Transfer]]:
    """The position after `played` moves, and the work left as a stack, a single move on top."""
    pending = outline(position, target, rules)[::-1]
    while pending and (played or not pending[-1].is_move(rules)):
        transfer = pending.pop()
        if (cost := _cost(transfer, rules)) <= played:
            played -= cost
            position = position.with_disks(transfer.disks, transfer.target)
        else:
            pending += reversed(transfer.parts(rules))
    return position, pending


def _check_number(number: int, first: int, last: int) -> None:
    if not first <= number <= last:
        raise InputError(f"There is no move {number}: this solution has {last} moves.")
