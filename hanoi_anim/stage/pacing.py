"""How fast a solution plays, and how large a block of disks is skipped so that it need not rush."""

from collections.abc import Iterable, Iterator
from itertools import takewhile
from typing import NamedTuple

from hanoi_anim.puzzle.model import Peg, Position, Rules
from hanoi_anim.puzzle.solver import Transfer, outline, transfers
from hanoi_anim.settings.options import Options

# Any quicker, and a small disk would flash across more than three times a second.
QUICKEST, CALMEST = 0.4, 1.0
MOVES_TO_A_SENTENCE = 15
"""More would leave the picture without words for too long, even at the quickest."""
_EASY_LENGTH = 22
_AMONG_BLOCKS = 1.25
"""A skip takes longer to follow than a move, and its count must be read."""
LEAD_IN, LOOP_HOLD, RESTACK = 0.6, 1.2, 1.1
PACKING, CLOSING = 1.2, 3.5
"""Seconds for a skipped tower to be packed flat, and for the boxes to make way for the totals."""
TICK, LONGEST_SENTENCE = 0.5, 7.7
MARGINS = LEAD_IN + LOOP_HOLD + RESTACK + 0.2
"""The most seconds that a clip spends before its first move and after its last, with rounding."""


class Pace(NamedTuple):
    transfers: list[Transfer]
    seconds: float


def pace(
    start: Position, options: Options, longest: float, margins: float, calmest: float = CALMEST
) -> Pace:
    """`margins` is the time that the clip spends before the first move and after the last."""
    available = max((options.duration or longest) - margins, QUICKEST)
    if options.moves or options.move_seconds is not None:
        shown = list(transfers(start, options.target, rules=options.rules))
        if options.moves:
            shown = shown[options.moves.first - 1 : options.moves.last]
        if options.duration:
            return Pace(shown, available)
        easy = max(QUICKEST * 1.4, min(calmest, _EASY_LENGTH / max(len(shown), 1)))
        return Pace(shown, (options.move_seconds or easy) * len(shown))
    for shown in _ever_coarser(start, options.target, options.rules):
        least = len(shown) * (_AMONG_BLOCKS if largest_block(shown) > 1 else QUICKEST)
        if least <= available:
            break
    easy = max(min(len(shown) * calmest, _EASY_LENGTH), 1.5 * least)
    return Pace(shown, available if options.duration else min(easy, available))


def largest_block(steps: Iterable[Transfer]) -> int:
    """How many disks travel together at most. With 1, nothing is skipped."""
    return max((len(step.disks) for step in steps), default=1)


def _ever_coarser(start: Position, target: Peg, rules: Rules) -> Iterator[list[Transfer]]:
    """The largest disk to move always does so alone: a skip of everything would show nothing."""
    tasks = tasks_from(start, target, rules)
    for block in range(1, max([2, *(task.disks[-1] for task in tasks)])):
        yield [step for task in tasks for step in task.split(block, rules)]


def tasks_from(start: Position, target: Peg, rules: Rules) -> list[Transfer]:
    """The smallest disks that start as one tower are one task, so that its halves split alike."""
    tasks = outline(start, target, rules)
    stacked = len(list(takewhile(lambda peg: peg == start.pegs[0], start.pegs)))
    own = list(takewhile(lambda task: task.disks[-1] <= stacked, tasks))
    if not own:
        return tasks
    return [Transfer.tower(stacked, start.pegs[0], own[-1].target), *tasks[len(own) :]]
