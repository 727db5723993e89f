"""Pegs, moves, positions and the rules."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from itertools import permutations
from typing import Literal, NamedTuple, NoReturn, Self

from hanoi_anim.support.errors import InputError

MAX_DISKS = 64

Rule = Literal["same-peg", "empty-source", "closed-way", "larger-on-smaller"]


class Peg(IntEnum):
    """From left to right. The value is an index; `number` is the name in exercises."""

    A = 0
    B = 1
    C = 2

    @property
    def number(self) -> int:
        return self + 1


def other(first: Peg, second: Peg) -> Peg:
    """The third peg."""
    if first == second:
        raise InputError("The source and the target are the same peg. Choose two different pegs.")
    return Peg(3 - first - second)


class Rules(StrEnum):
    """Which moves are allowed. The variants close some of the ways between pegs."""

    CLASSIC = "classic"
    ADJACENT = "adjacent"
    """Only between A and B, or B and C."""
    CYCLIC = "cyclic"
    """Only A to B, B to C, and C to A."""

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise InputError(f"There are no rules {value!r}. Use {', '.join(cls)}.")

    def opens(self, source: Peg, target: Peg) -> bool:
        return (source, target) not in _CLOSED_WAYS[self]

    @property
    def ways_to_show(self) -> list[tuple[Peg, Peg]]:
        """The open ways, for rules that close some."""
        return [way for way in permutations(Peg, 2) if self.opens(*way) and _CLOSED_WAYS[self]]

    def broken(
        self, source: Peg, target: Peg, moved: int | None, covered: int | None
    ) -> Rule | None:
        """`moved` and `covered` are the top disks of the two pegs."""
        if source == target:
            return "same-peg"
        if moved is None:
            return "empty-source"
        if not self.opens(source, target):
            return "closed-way"
        return "larger-on-smaller" if covered is not None and covered < moved else None


_CLOSED_WAYS: dict[Rules, set[tuple[Peg, Peg]]] = {
    Rules.CLASSIC: set(),
    Rules.ADJACENT: {(Peg.A, Peg.C), (Peg.C, Peg.A)},
    Rules.CYCLIC: {(Peg.B, Peg.A), (Peg.C, Peg.B), (Peg.A, Peg.C)},
}


def check_disks(disks: int) -> None:
    if not 0 <= disks <= MAX_DISKS:
        raise InputError(f"The number of disks must be 0 to {MAX_DISKS}, not {disks}.")


class Move(NamedTuple):
    """Disk number `disk` (1 is the smallest) goes from `source` to `target`."""

    disk: int
    source: Peg
    target: Peg


class IllegalMoveError(InputError):
    def __init__(self, rule: Rule, source: Peg, target: Peg) -> None:
        super().__init__(f"{source.name} -> {target.name} is illegal: {rule}.")
        self.rule = rule


@dataclass(frozen=True)
class Position:
    """The peg of each disk, smallest first. Stacks are ordered by size, so all are legal."""

    pegs: tuple[Peg, ...]

    @classmethod
    def tower(cls, disks: int, peg: Peg = Peg.A) -> Self:
        check_disks(disks)
        return cls((peg,) * disks)

    @classmethod
    def from_stacks(cls, stacks: Sequence[Sequence[int]]) -> Self:
        """Three stacks from left to right, each from bottom to top."""
        if len(stacks) != len(Peg):
            raise InputError(f"a position has 3 stacks, not {len(stacks)}.")
        places: dict[int, Peg] = {}
        for peg, stack in zip(Peg, stacks, strict=True):
            for level, disk in enumerate(stack):
                if not 1 <= disk <= MAX_DISKS:
                    raise InputError(f"disks are numbered 1 to {MAX_DISKS}, not {disk}.")
                if disk in places:
                    raise InputError(f"disk {disk} appears twice.")
                if level and disk > stack[level - 1]:
                    raise InputError(f"disk {disk} lies on the smaller disk {stack[level - 1]}.")
                places[disk] = peg
        for disk in range(1, len(places) + 1):
            if disk not in places:
                raise InputError(f"disk {disk} is missing.")
        return cls(tuple(places[disk] for disk in sorted(places)))

    @property
    def disks(self) -> int:
        return len(self.pegs)

    def peg_of(self, disk: int) -> Peg:
        return self.pegs[disk - 1]

    def stack(self, peg: Peg) -> tuple[int, ...]:
        """The disks on a peg, from bottom to top."""
        return tuple(disk for disk in range(self.disks, 0, -1) if self.pegs[disk - 1] == peg)

    def top(self, peg: Peg) -> int | None:
        return self.pegs.index(peg) + 1 if peg in self.pegs else None

    def broken_rule(self, source: Peg, target: Peg, rules: Rules = Rules.CLASSIC) -> Rule | None:
        return rules.broken(source, target, self.top(source), self.top(target))

    def play(self, source: Peg, target: Peg, rules: Rules | str = Rules.CLASSIC) -> Self:
        """The position after the top disk of `source` goes to `target`."""
        if rule := self.broken_rule(source, target, Rules(rules)):
            raise IllegalMoveError(rule, source, target)
        disk = self.pegs.index(source) + 1
        return self.with_disks(range(disk, disk + 1), target)

    def with_disks(self, disks: range, peg: Peg) -> Self:
        """The same position with these disks on `peg`, whatever the rules say."""
        return type(self)(
            self.pegs[: disks.start - 1] + (peg,) * len(disks) + self.pegs[disks.stop - 1 :]
        )

    def legal_moves(self, rules: Rules | str = Rules.CLASSIC) -> list[Move]:
        return [
            Move(disk, source, target)
            for source in Peg
            for target in Peg
            if (disk := self.top(source)) and not self.broken_rule(source, target, Rules(rules))
        ]
