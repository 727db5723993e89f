"""How a solution leads up to its skips: single moves, a pack that grows, then the whole ruler."""

import math
from collections.abc import Callable, Sequence

from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.stage.pacing import LONGEST_SENTENCE, largest_block
from hanoi_anim.stage.remark import Remark

SINGLES, FOLLOW, PACKS = "solution.singles", "solution.follow", "solution.packs"
LARGER, ONWARD, WHOLE = "solution.larger", "solution.onward", "solution.whole"
ADDING_UP, LAST_COUNT = 1.5, 1.1
"""Seconds for a tower's counts to join as a sum and be read, and for a row of counts to be read."""

_FEW_MOVES = 8
_RESTS = {SINGLES: 0.8, FOLLOW: 0.7, PACKS: 1.1, LARGER: 0.9, ONWARD: 0.5, WHOLE: 4.6}
_MOVE, _LATER_MOVE, _FIRST_SKIP, _SECOND_SKIP = 0.6, 0.5, 2.05, 1.65
"""A tower with more steps plays each more quickly."""
_SWEEP, _QUICKEST_STEP, _SLOWEST_STEP = 4.9, 0.55, 1.1
"""The last towers share the seconds of the sweep, since each repeats the one before."""


def introduction(
    steps: Sequence[Transfer], rules: Rules, reading: Callable[[str], float]
) -> list[Remark]:
    """It plays the first step. There is none unless that grows the pack that the others skip.

    Nor is there one if its last towers would have to flicker past.
    """
    shares = towers_by_sentence(steps[0], rules)
    if PACKS not in shares or len(steps[0].disks) < largest_block(steps):
        return []

    def steps_in(key: str) -> int:
        return sum(len(tower.parts(rules)) - 1 for tower in shares.get(key, ()))

    singles, swept = shares[SINGLES][0].cost_under(rules), steps_in(ONWARD)
    seconds = {
        SINGLES: _MOVE * singles,
        FOLLOW: _LATER_MOVE * (singles + 1) + ADDING_UP,
        PACKS: _FIRST_SKIP * math.sqrt(steps_in(PACKS)) + ADDING_UP,
        LARGER: _SECOND_SKIP * math.sqrt(steps_in(LARGER)) + ADDING_UP,
        ONWARD: min(_SWEEP, _SLOWEST_STEP * swept) + LAST_COUNT,
    }
    if swept * _QUICKEST_STEP > _SWEEP:
        return []

    def remark(key: str) -> Remark:
        # Its moves use the time that its sentence takes anyway.
        length = min(LONGEST_SENTENCE, max(_RESTS[key] + seconds[key], reading(key)))
        return Remark(key, shares[key], length - _RESTS[key], _RESTS[key])

    return [*map(remark, shares), Remark(WHOLE, [], 0, _RESTS[WHOLE])]


def towers_by_sentence(first: Transfer, rules: Rules) -> dict[str, list[Transfer]]:
    """The ever taller towers that are completed on the way to the `first` skip's.

    Each opens with the one before. While it can be, the rest is played move by move.
    """
    towers = [first]
    while towers[0].cost_under(rules) > _FEW_MOVES:
        towers.insert(0, towers[0].parts(rules)[0])
    top, *later = towers
    is_short = len(later) > 1 and later[0].cost_under(rules) - top.cost_under(rules) <= _FEW_MOVES
    singly, skipped = later[:is_short], later[is_short:]
    shares = {
        SINGLES: [top],
        FOLLOW: singly,
        PACKS: skipped[:1],
        LARGER: skipped[1:2],
        ONWARD: skipped[2:],
    }
    return {key: some for key, some in shares.items() if some}
