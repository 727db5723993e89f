"""How a solution leads up to its skips: single moves, a pack that grows, then the whole ruler."""

from collections.abc import Callable, Sequence

from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.stage.pacing import LONGEST_SENTENCE, first_pack, largest_block, stages
from hanoi_anim.stage.remark import Remark

GROWING = "solution.packs", "solution.grows", "solution.onward"
"""The steps of these remarks are towers, each of which opens with the one already played."""
_MAKING_ROOM, _MOVE, _STEP, _PULLING_BACK = 0.7, 0.6, 0.5, 3.8
_FIRST_STAGE, _LATER_STAGE = 4.0, 1.35
"""Seconds beside those of its steps. The first is slow, since the others repeat it."""


def introduction(
    steps: Sequence[Transfer], rules: Rules, reading: Callable[[str], float]
) -> list[Remark]:
    """It plays the first step. There is none unless that grows the pack that the others skip."""
    first = steps[0]
    singles, towers = list(first_pack(first, rules).split(rules=rules)), stages(first, rules)
    if not towers or len(first.disks) < largest_block(steps):
        return []

    def growing(key: str, some: Sequence[Transfer]) -> Remark:
        each = _FIRST_STAGE if towers[0] in some else _LATER_STAGE
        seconds = sum(each + _STEP * len(tower.parts(rules)[1:]) for tower in some)
        # Its moves use the time that its sentence takes anyway.
        return Remark(key, some, min(LONGEST_SENTENCE, max(seconds, reading(key))))

    onward = 2 + (len(towers) - 1) // 2
    shares = towers[:1], towers[1:onward], towers[onward:]
    return [
        Remark("solution.singles", singles, len(singles) * _MOVE, _MAKING_ROOM),
        *(growing(key, some) for key, some in zip(GROWING, shares, strict=True) if some),
        Remark("solution.whole", [], 0, _PULLING_BACK),
    ]
