"""How a solution leads up to its skips: single moves, then a pack that grows, then its ruler."""

from collections.abc import Sequence

from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.stage.pacing import (
    JOINING,
    LONGEST_SENTENCE,
    PACKING,
    QUICKEST,
    first_pack,
    largest_block,
    stages,
)
from hanoi_anim.stage.remark import Remark

_MOVE, _STEP, _ON_THE_BARS = 0.65, 0.9, 3.2


def introduction(steps: Sequence[Transfer], rules: Rules) -> list[Remark]:
    """It plays the first step. There is none unless that grows the pack that the others skip."""
    first = steps[0]
    singles, later = list(first_pack(first, rules).split(rules=rules)), stages(first, rules)
    if not later or len(first.disks) < largest_block(steps):
        return []
    early = max(1, len(later) // 3)
    growing = [_growing("solution.packs", later[:early], rules, PACKING)]
    if later[early:]:
        growing.append(_growing("solution.grows", later[early:], rules))
    return [
        Remark("solution.singles", singles, len(singles) * _MOVE),
        *growing,
        Remark("solution.so_far", (), 0, _ON_THE_BARS),
        Remark("solution.whole", (), 0, _ON_THE_BARS),
    ]


def _growing(key: str, towers: Sequence[Transfer], rules: Rules, rest: float = 0) -> Remark:
    steps = [step for tower in towers for step in tower.parts(rules)[1:]]
    joining = len(towers) * JOINING
    each = min(_STEP, max(QUICKEST, (LONGEST_SENTENCE - rest - joining) / len(steps)))
    return Remark(key, steps, each * len(steps) + joining, rest)
