"""How a solution leads up to its skips: single moves, a pack that grows, then the whole ruler."""

import math
from collections.abc import Callable, Iterator, Sequence

from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.stage.pacing import LONGEST_SENTENCE, largest_block
from hanoi_anim.stage.remark import Remark

SINGLES, FOLLOW, PACKS = "solution.singles", "solution.follow", "solution.packs"
TWICE, LARGER = "solution.twice", "solution.larger"
"""How the count grows: exactly under the classic rules, and roughly under others."""
ALWAYS, ONWARD = "solution.always", "solution.onward"
WHOLE, OVERVIEW = "solution.whole", "solution.overview"
"""The second also brings the boxes, which are few if only the largest disk is left to move."""

_FEW_MOVES, _MOST_SENTENCES = 8, 3
_MAKING_ROOM, _MOVE, _PULLING_BACK = 1.2, 0.68, 4.4
_STAGES = (5.5, 4.5, 3.8, 3.65, 3.5, 3.35, 3.2)
"""Seconds for a tower of three steps to be completed and added up, from the slowest."""


def introductions(
    steps: Sequence[Transfer], rules: Rules, reading: Callable[[str], float]
) -> Iterator[list[Remark]]:
    """From the slowest. Each plays the first step, which must be as large a skip as any."""
    first, (top, *later) = steps[0], stages(steps[0], rules)
    if not later or len(first.disks) < largest_block(steps):
        return

    def remark(key: str, towers: Sequence[Transfer], each: float) -> Remark:
        seconds = sum(each * math.sqrt(len(tower.parts(rules)) / 3) for tower in towers)
        # Its moves use the time that its sentence takes anyway.
        return Remark(key, towers, min(LONGEST_SENTENCE, max(seconds, reading(key))))

    opening = [Remark(SINGLES, [top], _MOVE * top.cost_under(rules), _MAKING_ROOM)]
    if is_played_singly(later, rules):
        opening.append(Remark(FOLLOW, [later.pop(0)], LONGEST_SENTENCE))
    opening.append(remark(PACKS, [later.pop(0)], _STAGES[0]))
    is_last = all(step.disks[-1] <= len(first.disks) + 1 for step in steps)
    ending = Remark(OVERVIEW if is_last else WHOLE, [], 0, _PULLING_BACK)
    for each in _STAGES:
        size = int(LONGEST_SENTENCE / each)
        shares = [later[start : start + size] for start in range(0, len(later), size)]
        if len(shares) <= _MOST_SENTENCES:
            keys = [TWICE if rules == Rules.CLASSIC else LARGER, ALWAYS, ONWARD]
            said = keys if len(shares) == _MOST_SENTENCES else keys[::2]
            growing = (remark(key, own, each) for key, own in zip(said, shares, strict=False))
            yield [*opening, *growing, ending]


def stages(first: Transfer, rules: Rules) -> list[Transfer]:
    """From a tower of a few moves up to the `first` skip's. Each opens with the one before."""
    towers = [first]
    while towers[0].cost_under(rules) > _FEW_MOVES:
        towers.insert(0, towers[0].parts(rules)[0])
    return towers


def is_played_singly(later: Sequence[Transfer], rules: Rules) -> bool:
    """The first of these stages is, if it adds few moves and leaves another to be skipped."""
    added = (step.cost_under(rules) for tower in later[:1] for step in tower.parts(rules)[1:])
    return len(later) > 1 and sum(added) <= _FEW_MOVES
