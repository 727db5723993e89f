"""How a solution leads up to its skips: single moves, a pack that grows, then the whole ruler."""

import math
from collections.abc import Callable, Sequence

from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.stage.pacing import LONGEST_SENTENCE, largest_block
from hanoi_anim.stage.remark import Remark

SINGLES, FOLLOW, PACKS = "solution.singles", "solution.follow", "solution.packs"
ONWARD, WHOLE = "solution.onward", "solution.whole"
TWICE, LARGER = "solution.twice", "solution.larger"
"""How the count grows: exactly under the classic rules, and roughly under others."""
ADDING_UP, LAST_COUNT = 2.0, 0.8
"""Seconds for a tower's counts to join as a sum and be read, and for a row of counts to be read."""

_FEW_MOVES = 8
_MOVE, _LATER_MOVE, _A_COUNT, _LONG_SKIP = 0.68, 0.6, 0.88, 2.8
_TWO_STEPS = 2.6
"""Seconds for a move and a skip. A tower with more steps plays each more quickly."""
_MAKING_ROOM, _ZOOM, _GREYING, _PACKING, _PULLING_BACK = 1.2, 0.9, 0.5, 1.0, 4.4


def introduction(
    steps: Sequence[Transfer], rules: Rules, reading: Callable[[str], float]
) -> list[Remark]:
    """It plays the first step. There is none unless that is as large a skip as any."""
    shares = towers_by_sentence(steps[0], rules)
    if PACKS not in shares or len(steps[0].disks) < largest_block(steps):
        return []

    def times(key: str, towers: list[Transfer]) -> tuple[float, float]:
        """For the board to rest, and for what follows."""
        cost, (first, *others) = towers[0].cost_under(rules), towers[0].parts(rules)
        if key == SINGLES:
            return _MAKING_ROOM, _MOVE * cost
        if key == FOLLOW:
            return _ZOOM, _LATER_MOVE * (cost - first.cost_under(rules)) + ADDING_UP
        if key == ONWARD:
            return _PACKING, _LONG_SKIP
        if len(towers) > 1:
            return _GREYING, _A_COUNT * len(towers) + LAST_COUNT
        return _ZOOM, _TWO_STEPS * math.sqrt(len(others) / 2) + ADDING_UP

    def remark(key: str, towers: list[Transfer]) -> Remark:
        rest, seconds = times(key, towers)
        # Its moves use the time that its sentence takes anyway.
        return Remark(
            key, towers, min(LONGEST_SENTENCE, max(rest + seconds, reading(key))) - rest, rest
        )

    return [*map(remark, shares, shares.values()), Remark(WHOLE, [], 0, _PULLING_BACK)]


def towers_by_sentence(first: Transfer, rules: Rules) -> dict[str, list[Transfer]]:
    """The ever taller towers that lead up to the `first` skip's. Each opens with the one before.

    While its moves are few, a tower is played move by move. Several that are left after the first
    to be skipped would flicker past, so they are counted, and then skipped at once.
    """
    towers = [first]
    while towers[0].cost_under(rules) > _FEW_MOVES:
        towers.insert(0, towers[0].parts(rules)[0])
    top, *later = towers
    is_short = len(later) > 1 and later[0].cost_under(rules) - top.cost_under(rules) <= _FEW_MOVES
    singly, later = later[:is_short], later[is_short:]
    skipped, left = later[:1], later[1:]
    shares = {
        SINGLES: [top],
        FOLLOW: singly,
        PACKS: skipped,
        TWICE if rules == Rules.CLASSIC else LARGER: left,
        ONWARD: [first] * (len(left) > 1),
    }
    return {key: some for key, some in shares.items() if some}
