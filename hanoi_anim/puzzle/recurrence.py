"""How the solution for n disks is made of copies of shorter solutions, and of single moves."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from hanoi_anim.puzzle.model import Peg, Rules
from hanoi_anim.puzzle.solver import Transfer


class Piece(NamedTuple):
    moves: range
    """Counted from 0."""
    copy_of: int | None
    """The number of disks whose solution it repeats, or None for a single move."""


def pieces(disks: int, rules: Rules = Rules.CLASSIC) -> list[Piece]:
    """Of the solution from the first peg to the third, in order."""
    found: list[Piece] = []
    for part, copy_of in piece_tasks(Transfer.tower(disks, Peg.A, Peg.C), rules):
        start = found[-1].moves.stop if found else 0
        found.append(Piece(range(start, start + part.cost_under(rules)), copy_of))
    return found


def trip_back(disks: int, rules: Rules) -> range:
    """Under cyclic rules, the moves that take the smaller tower the short way round."""
    if rules is not Rules.CYCLIC:
        return range(0)
    across, hop, back, *_ = Transfer.tower(disks, Peg.A, Peg.C).parts(rules)
    start = across.cost_under(rules) + hop.cost_under(rules)
    return range(start, start + back.cost_under(rules))


def terms(disks: int, rules: Rules = Rules.CLASSIC) -> tuple[Counter[int], int]:
    """How many copies it takes of each shorter solution, and how many single moves."""
    copied = [piece.copy_of for piece in pieces(disks, rules)]
    return Counter(each for each in copied if each is not None), copied.count(None)


def counting_base(rules: Rules) -> int:
    """For classic or adjacent rules: each digit goes up once for each hop of its disk."""
    return Transfer.tower(1, Peg.A, Peg.C).cost_under(rules) + 1


def piece_tasks(task: Transfer, rules: Rules) -> Iterator[tuple[Transfer, int | None]]:
    """What each piece moves, and its `copy_of`."""
    for index, part in enumerate(task.parts(rules)):
        if index % 2:
            yield part, None
        elif rules.opens(part.source, part.target) == rules.opens(Peg.A, Peg.C):
            yield part, len(part.disks)
        elif part.disks:
            # Under cyclic rules, this tower goes the short way round: it is no copy, but holds two.
            yield from piece_tasks(part, rules)
