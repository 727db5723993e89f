"""What running a file found. All plain data."""

from dataclasses import dataclass, field
from typing import NamedTuple

from hanoi_anim.notation.reading.listed import UnreadableError
from hanoi_anim.programs.execution import Failure
from hanoi_anim.programs.functions import Function
from hanoi_anim.programs.recorder import Moment, Recording
from hanoi_anim.puzzle.model import Peg, Position, Rules
from hanoi_anim.puzzle.verdict import judge

SIZES = range(1, 6)
AS_WRITTEN = 0
"""In place of a number of disks: the run that the file itself makes."""
RIGHT = ("optimal", "solved")


class Made(NamedTuple):
    source: Peg
    target: Peg
    moment: Moment
    text: str


@dataclass
class Trial:
    """One function, called in one way, for several numbers of disks."""

    function: Function
    recordings: dict[int, Recording]
    moves: dict[int, list[Made]] = field(default_factory=dict)
    """For the numbers of disks whose moves could be read."""
    names: tuple[str | None, ...] = (None, None, None)
    source: Peg = Peg.A
    target: Peg = Peg.C
    """Where the call asks the tower to go."""
    rules: Rules = Rules.CLASSIC
    is_printed: bool = False
    refusal: UnreadableError | None = None
    call_line: int | None = None
    is_called: bool = False
    misprints: bool = False
    """Whether its moves are right, but not as it tells them."""
    call_gives: int | None = None
    """The number of disks that its call has, if that follows what is typed and is not it."""

    def verdict(self, disks: int) -> str:
        """Of the function, for the pegs that it was given."""
        if disks in self.recordings and (failure := self.recordings[disks].failure):
            return failure.verdict
        if disks not in self.moves:
            return "unreadable"
        steps = [move[:2] for move in self.moves[disks]]
        return judge(Position.tower(disks, self.source), self.target, steps, self.rules).outcome


@dataclass
class Finding:
    trial: Trial | None = None
    rivals: tuple[str, ...] = ()
    """The other functions that make moves."""
    crash: Failure | None = None
    """Of the file itself, before it calls the solver."""
    late_crash: Failure | None = None
    refusal: UnreadableError | None = None
    output: str = ""
    """All that the file prints as it is, if it ends."""
    takes_input: bool = False
