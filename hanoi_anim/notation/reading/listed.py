"""What reading a move list gives: the moves, or the reason for refusing."""

from dataclasses import dataclass
from typing import NamedTuple

from hanoi_anim.puzzle.model import Peg
from hanoi_anim.puzzle.solver import move_count
from hanoi_anim.support.errors import InputError

MAX_MEGABYTES = 32
MAX_LIST_DISKS = 20
MAX_MOVES = move_count(MAX_LIST_DISKS)


class WrittenMove(NamedTuple):
    """`text` is the student's line, or this move's part of a line that holds several."""

    source: Peg
    target: Peg
    line: int
    text: str


class Excerpt(NamedTuple):
    line: int
    text: str


@dataclass(frozen=True)
class MoveList:
    moves: tuple[WrittenMove, ...]
    names: tuple[str | None, ...] = (None, None, None)
    """As the student wrote them, from left to right. None for a peg that no move names."""
    disk_numbers: tuple[int | None, ...] = ()
    """For each move, the number that the student gave its disk. Empty if there are none."""
    declared_disks: int | None = None
    direction_is_stated: bool = True
    direction_is_doubtful: bool = False
    """Whether words that were not understood could give the moves the other direction."""
    passed_over: tuple[Excerpt, ...] = ()
    lookalikes: tuple[Excerpt, ...] = ()
    """Those of the lines passed over that could be taken for a move."""
    reworded: tuple[Excerpt, ...] = ()
    """Moves that were read although their wording differs from the others'."""


class UnreadableError(InputError):
    """`cause` is a key of the wording's `check.cause` table, and `details` fill it in."""

    def __init__(self, cause: str, at: Excerpt | None = None, **details: str | int) -> None:
        super().__init__(cause)
        self.cause = cause
        self.at = at
        self.details = details
