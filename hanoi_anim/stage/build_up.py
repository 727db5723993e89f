"""What is said as a tall tower is solved from the top: three disks, then four, and so on."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import product
from typing import NamedTuple

import numpy as np

from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.stage.pacing import LEAD_IN, LONGEST_SENTENCE
from hanoi_anim.stage.remark import CAPTION, SOLVED, Remark

PLAN, DEEPER, DOWN = "solution.plan", "solution.deeper", "solution.down"
SINGLES, SWAP, LAST = "solution.singles", "solution.swap", "solution.last"
_DOUBLING = "solution.follow", SWAP, "solution.twice"
"""Only under the classic rules does a skip repeat the moves before it."""
_UNEVEN = "solution.packs", "solution.larger"
_AT_LEISURE = "solution.fine", "solution.always"
_HURRIED = "solution.quicker", "solution.always", "solution.onward"

POINTED_OUT = SWAP, LAST
"""The sentences that name a new target."""

POINTING, ZOOM, HURRIED_ZOOM = 0.55, 1.0, 0.8
"""Seconds to point out a tower's target, and for the ruler to pull back to it."""
JOINING, PAUSE, SUM = 0.5, 0.4, 1.6
"""Seconds for disks to join the block, to rest once the lowest arrives, and to read a sum."""
_FEW_MOVES, _FEWEST_TOWERS, _PACES_TRIED = 8, 4, 41
_GOAL, _PLAN, _TAGGING, _NEW_RULER, _STANDING_UP = 3.0, 3.0, 4.8, 0.9, 3.0


class _Pace(NamedTuple):
    """Seconds for a move among the first few, a later move or skip, and one of a hurried tower."""

    move: float
    step: float
    hurried: float


_SLOWEST, _QUICKEST = _Pace(0.85, 1.5, 1.3), _Pace(0.6, 0.8, 0.62)


def build_up(
    whole: Transfer, rules: Rules, reading: Callable[[Remark], float], longest: float
) -> list[Remark]:
    """At the slowest pace that fits `longest` seconds, and hurried only if none does.

    Nothing if even that is too long, or for a low tower.
    """
    towers = nested_towers(whole, rules)
    if len(towers) < _FEWEST_TOWERS:
        return []
    paces = np.linspace(_SLOWEST, _QUICKEST, _PACES_TRIED).tolist()
    for hurries, pace in product((False, True), paces):
        planned = *_going_down(towers), *_coming_up(towers, rules, _Pace(*pace), hurries)
        plays_them_all = sum(len(each.towers) for each in planned if each.seconds) == len(towers)
        if plays_them_all and max(each.seconds for each in planned) <= LONGEST_SENTENCE:
            remarks = [_read_out(each, reading(each)) for each in planned]
            if sum(each.rest + each.seconds for each in remarks) <= longest:
                return remarks
    return []


def nested_towers(whole: Transfer, rules: Rules) -> list[Transfer]:
    """From a tower of a few moves up to the `whole`. Each is the first step of the next."""
    towers = [whole]
    while towers[0].cost_under(rules) > _FEW_MOVES:
        towers.insert(0, towers[0].parts(rules)[0])
    return towers


def _going_down(towers: Sequence[Transfer]) -> Iterator[Remark]:
    """The smallest tower is only ever a step of the next."""
    _, *lower, second, whole = towers
    yield Remark(CAPTION, rest=_GOAL)
    yield Remark(PLAN, towers=[whole], rest=_PLAN)
    yield Remark(DEEPER, towers=[second], rest=_PLAN)
    yield Remark(DOWN, towers=lower, rest=_TAGGING)


def _coming_up(
    towers: Sequence[Transfer], rules: Rules, pace: _Pace, hurries: bool
) -> Iterator[Remark]:
    """Unless it hurries, towers are left out if they are more than the sentences."""

    def explained(key: str, tower: Transfer) -> Remark:
        opening = JOINING if tower == later[0] else ZOOM + POINTING * (key in POINTED_OUT)
        seconds = opening + pace.step * (len(tower.parts(rules)) - 1) + PAUSE + SUM
        return Remark(key, towers=[tower], seconds=min(seconds, LONGEST_SENTENCE))

    top, *later, whole = towers
    keys = _DOUBLING if rules == Rules.CLASSIC else _UNEVEN
    yield Remark(SINGLES, towers=[top], seconds=pace.move * top.cost_under(rules), rest=_NEW_RULER)
    yield from map(explained, keys, later)
    if hurries:
        yield from _hurried(later[len(keys) :], rules, pace.hurried)
    else:
        yield from map(explained, _AT_LEISURE, later[len(keys) :])
    yield explained(LAST, whole)
    yield Remark(SOLVED, rest=_STANDING_UP)


def _hurried(towers: Sequence[Transfer], rules: Rules, step: float) -> Iterator[Remark]:
    """Shared out between the sentences, as few to each as can be."""
    size = math.ceil(len(towers) / len(_HURRIED)) or 1
    for key, start in zip(_HURRIED, range(0, len(towers), size), strict=False):
        own = towers[start : start + size]
        steps = sum(len(tower.parts(rules)) - 1 for tower in own)
        seconds = (HURRIED_ZOOM + JOINING) * len(own) + step * steps
        yield Remark(key, towers=own, seconds=seconds, is_hurried=True)


def _read_out(remark: Remark, reading: float) -> Remark:
    """What it shows uses the time that its sentence takes anyway."""
    if remark.seconds:
        return remark._replace(seconds=max(remark.seconds, reading - remark.rest))
    return remark._replace(rest=max(remark.rest, reading - LEAD_IN * (remark.key == CAPTION)))
