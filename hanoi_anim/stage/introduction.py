"""How a solution leads up to its skips: single moves, then a pack that grows, then its ruler."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.stage.pacing import JOINING, PACKING, QUICKEST, first_pack, stages

LONGEST_SENTENCE = 7.7
_MOVE, _STEP, _ON_THE_BARS = 0.65, 0.9, 3.2


class Remark(NamedTuple):
    key: str
    steps: Sequence[Transfer]
    seconds: float
    """Those of its moves. The board waits if the sentence is longer."""
    rest: float = 0
    """Seconds for which the board first rests, while what the sentence names is shown."""


def introduction(first: Transfer, rules: Rules) -> list[Remark]:
    """It plays the `first` step. There is none unless that is a skip, with a pack to grow."""
    singles, later = list(first_pack(first, rules).split(rules=rules)), stages(first, rules)
    if not later:
        return []
    early = max(1, len(later) // 3)
    growing = [_growing("solution.packs", later[:early], PACKING)]
    if later[early:]:
        growing.append(_growing("solution.grows", later[early:]))
    return [
        Remark("solution.singles", singles, len(singles) * _MOVE),
        *growing,
        Remark("solution.so_far", (), 0, _ON_THE_BARS),
        Remark("solution.whole", (), 0, _ON_THE_BARS),
    ]


def _growing(key: str, played: Sequence[Sequence[Transfer]], rest: float = 0) -> Remark:
    steps, joining = list(chain(*played)), len(played) * JOINING
    each = min(_STEP, max(QUICKEST, (LONGEST_SENTENCE - rest - joining) / len(steps)))
    return Remark(key, steps, each * len(steps) + joining, rest)
