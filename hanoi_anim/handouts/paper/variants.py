"""What differs between one student's worksheet and a neighbour's."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, permutations, product

from hanoi_anim.notation.positions import parse_position
from hanoi_anim.puzzle.model import Move, Peg, Position

Route = tuple[Peg, Peg]
"""A source and a target."""

COLUMNS: tuple[Route, ...] = tuple(permutations(Peg, 2))


@dataclass(frozen=True)
class Variant:
    position: Position
    moves: tuple[Route, ...]
    blank_columns: tuple[Route, ...]


STANDARD = Variant(
    parse_position("5/4,3/2,1"),
    moves=((Peg.B, Peg.A), (Peg.C, Peg.B), (Peg.C, Peg.A)),
    blank_columns=((Peg.A, Peg.C), (Peg.C, Peg.B)),
)

# Neighbours in the lists below look alike, so seeds stride through them. Being a prime that
# divides no list's length, the stride visits every entry before it repeats one, which chance
# would not promise.
_STRIDE = 61


def variant(seed: int | None) -> Variant:
    """The standard sheet, or for a seed one with another position and other blank columns."""
    if seed is None:
        return STANDARD
    every_position = map(Position, product(Peg, repeat=STANDARD.position.disks))
    positions = [
        position
        for position in every_position
        if set(position.pegs) == set(Peg) and position != STANDARD.position
    ]
    blanks = [
        columns
        for columns in combinations(COLUMNS, len(STANDARD.blank_columns))
        if columns != STANDARD.blank_columns
    ]
    index = seed * _STRIDE
    position = positions[index % len(positions)]
    walks = list(_walks(position, len(STANDARD.moves)))
    return Variant(position, walks[index % len(walks)], blanks[index % len(blanks)])


def _walks(
    position: Position, length: int, last: Move | None = None
) -> Iterator[tuple[Route, ...]]:
    """Every run of legal moves in which no disk moves twice in a row."""
    if not length:
        yield ()
        return
    for move in position.legal_moves():
        if last is None or move.disk != last.disk:
            for rest in _walks(position.play(move.source, move.target), length - 1, move):
                yield ((move.source, move.target), *rest)
