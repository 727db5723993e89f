"""What the teacher sets, and what marking a file gives."""

from dataclasses import dataclass
from typing import Literal

from hanoi_anim.notation.pegs import LETTERS, PegNames
from hanoi_anim.notation.reading.listed import WrittenMove
from hanoi_anim.notation.reading.template import Template
from hanoi_anim.programs.execution import Failure
from hanoi_anim.programs.program import Excerpt
from hanoi_anim.puzzle.model import Peg, Position, Rules
from hanoi_anim.puzzle.verdict import Judgement, Outcome

Verdict = Outcome | Literal["error", "endless", "unreadable"]

EXIT_STATUS: dict[Verdict, int] = {
    "optimal": 0,
    "solved": 0,
    "wrong-peg": 1,
    "unfinished": 1,
    "illegal": 1,
    "error": 1,
    "endless": 1,
    "unreadable": 2,
}


@dataclass(frozen=True)
class Task:
    """Without `start`, a tower stands on `source`, and the file tells how tall it is."""

    start: Position | None = None
    source: Peg = Peg.A
    target: Peg = Peg.C
    pegs: PegNames | None = None
    template: Template | None = None
    rules: Rules = Rules.CLASSIC
    runs_code: bool = False
    function: str | None = None
    any_target: bool = False
    """The teacher named none, so a tower that ends on another peg is no sign of a slip."""


@dataclass(frozen=True)
class Attempt:
    """A move list that could be read, and how it plays out."""

    start: Position
    target: Peg
    moves: tuple[WrittenMove, ...]
    judgement: Judgement
    pegs: PegNames = LETTERS
    slip: str | None = None


@dataclass(frozen=True)
class Report:
    file: str
    attempt: Attempt | None
    """None if the file is unreadable, or fails to run."""
    headline: str
    """The verdict and its cause, in a sentence or two."""
    details: tuple[str, ...] = ()
    """The position, the likely slip, the option that would change the verdict."""
    warnings: tuple[str, ...] = ()
    """What the reading had to decide, and the teacher may want to look at."""
    reading: tuple[str, ...] = ()
    """The pegs' names, the number of disks, the lines passed over."""
    failure: Failure | None = None
    line: int | None = None
    """In a program, the one at fault."""
    code: Excerpt | None = None

    @property
    def verdict(self) -> Verdict:
        if self.failure:
            return self.failure.verdict
        return self.attempt.judgement.outcome if self.attempt else "unreadable"

    @property
    def status(self) -> int:
        return EXIT_STATUS[self.verdict]

    @property
    def message(self) -> str:
        return " ".join((self.headline, *self.details))

    @property
    def notes(self) -> tuple[str, ...]:
        return self.reading + self.warnings
