"""All the positions, and the moves that link them."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from hanoi_anim.puzzle.model import Move, Peg, Position, Rules


class Link(NamedTuple):
    start: Position
    move: Move
    end: Position


def positions(disks: int) -> list[Position]:
    return [Position(pegs) for pegs in product(Peg, repeat=disks)]


def links(among: Sequence[Position], rules: Rules = Rules.CLASSIC) -> list[Link]:
    """The moves from one of these positions to another. One that can be undone is given once."""
    known = set(among)
    return [
        Link(start, move, end)
        for start in among
        for move in start.legal_moves(rules)
        if (move.source < move.target or not rules.opens(move.target, move.source))
        and (end := start.play(move.source, move.target)) in known
    ]
