"""What a replay shows of a move list: a few dozen moves, however long the list is."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from hanoi_anim.programs.program import Excerpt
from hanoi_anim.puzzle.model import Position
from hanoi_anim.puzzle.verdict import Judgement, Step, play

if TYPE_CHECKING:
    from hanoi_anim.marking.report import Attempt

ROWS_AROUND = 5
_LONGEST_IN_FULL, _AT_EACH_END, _JUMPS, _LONGEST_TEXT = 31, 4, 6, 120


class Run(NamedTuple):
    """Moves shown one by one. The first is number `first`, counted from 1."""

    first: int
    steps: tuple[Step, ...]


class Jump(NamedTuple):
    """The position after move `number`, reached without showing the moves."""

    number: int
    position: Position


@dataclass(frozen=True)
class Storyline:
    before_waste: tuple[Run | Jump, ...]
    """Every legal move, if none is wasted."""
    wasted: Run | None
    after_waste: tuple[Run | Jump, ...]
    illegal: Step | None
    total: int
    judgement: Judgement
    texts: Mapping[int, str]
    """The student's words for each move that comes into view."""
    slip: str | None = None
    code: Excerpt | None = None
    """A program's, which is shown in place of `texts`."""
    lines: Mapping[int, int] = field(default_factory=dict)
    """The line of the program that made each move."""
    fault: int | None = None
    failure: str = ""
    """Why the program did not run to its end."""


def storyline(attempt: "Attempt", clean: Callable[[str], str] = str) -> Storyline:
    judgement, steps = attempt.judgement, [move[:2] for move in attempt.moves]
    legal = judgement.first_illegal.number - 1 if judgement.first_illegal else len(steps)
    # The way to another peg is not a detour: it is a different task.
    waste = None if judgement.outcome == "wrong-peg" else judgement.first_wasted
    before = tuple(_stretch(attempt.start, steps, 0, waste - 1 if waste else legal))
    after = tuple(_stretch(attempt.start, steps, waste, legal)) if waste else ()
    shown = {1, legal + 1, waste or 1, *_numbers([*before, *after])}
    in_view = {
        number + offset for number in shown for offset in range(-ROWS_AROUND, ROWS_AROUND + 1)
    }
    return Storyline(
        before_waste=before,
        wasted=Run(waste, (steps[waste - 1],)) if waste else None,
        after_waste=after,
        illegal=steps[legal] if legal < len(steps) else None,
        total=len(steps),
        judgement=judgement,
        texts={
            number: clean(" ".join(attempt.moves[number - 1].text.split())[-_LONGEST_TEXT:])
            for number in sorted(in_view)
            if 1 <= number <= len(steps)
        },
        slip=attempt.slip,
        lines={
            number: attempt.moves[number - 1].line
            for number in sorted(shown)
            if number <= len(steps)
        },
    )


def _stretch(start: Position, steps: list[Step], played: int, end: int) -> Iterator[Run | Jump]:
    if end - played > _LONGEST_IN_FULL:
        skip_from, skip_to = played + _AT_EACH_END, end - _AT_EACH_END
        yield Run(played + 1, tuple(steps[played:skip_from]))
        position, played = start, 0
        for jump in range(1, _JUMPS + 1):
            number = skip_from + (skip_to - skip_from) * jump // _JUMPS
            position, played = play(position, steps[played:number])[1], number
            yield Jump(number, position)
    if played < end:
        yield Run(played + 1, tuple(steps[played:end]))


def _numbers(parts: Iterable[Run | Jump]) -> Iterator[int]:
    for part in parts:
        if isinstance(part, Run):
            yield from range(part.first, part.first + len(part.steps))
        else:
            yield part.number
