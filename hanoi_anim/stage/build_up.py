"""What is said as a tall tower is solved from the top: three disks, then four, and so on."""

from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile

import numpy as np

from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.stage.pacing import LEAD_IN, LONGEST_SENTENCE
from hanoi_anim.stage.remark import Remark

CAPTION, PLAN, DEEPER = "solution.caption", "solution.plan", "solution.deeper"
SINGLES, FOLLOW, PACKS = "solution.singles", "solution.follow", "solution.packs"
TWICE, LARGER = "solution.twice", "solution.larger"
"""How the count grows: exactly under the classic rules, and roughly under others."""
ONWARD = "solution.fine", "solution.always", "solution.onward"
LAST, SOLVED = "solution.last", "solution.solved"

ZOOM, SUM = 1.0, 0.6
"""Seconds for the ruler to pull back to a tower, and at least for its sum to be read."""
_FEW_MOVES, _FEWEST_TOWERS = 8, 4
_GOAL, _PLAN, _DESCENT, _STANDING_UP = 3.4, 3.4, 5.5, 2.6
_SLOWEST, _QUICKEST, _PACES_TRIED = (0.85, 2.0), (0.55, 0.8), 49
"""Seconds for a move among the first few, and for a later move or skip."""
_NEW_STEP = 1.75
"""The first skip and the last are the ones to follow, so their steps take this long at least."""


def build_up(
    whole: Transfer, rules: Rules, reading: Callable[[Remark], float], longest: float
) -> list[Remark]:
    """At the slowest pace that fits `longest` seconds. Nothing if none does, or for a low tower."""
    towers = nested_towers(whole, rules)
    if len(towers) < _FEWEST_TOWERS:
        return []
    for move, step in np.linspace(_SLOWEST, _QUICKEST, _PACES_TRIED).tolist():
        remarks = [_read_out(each, reading(each)) for each in _remarks(towers, rules, move, step)]
        told = sum(len(remark.steps) for remark in remarks if remark.seconds)
        if told == len(towers) and sum(each.rest + each.seconds for each in remarks) <= longest:
            return remarks
    return []


def nested_towers(whole: Transfer, rules: Rules) -> list[Transfer]:
    """From a tower of a few moves up to the `whole`. Each is the first step of the next."""
    towers = [whole]
    while towers[0].cost_under(rules) > _FEW_MOVES:
        towers.insert(0, towers[0].parts(rules)[0])
    return towers


def _remarks(
    towers: Sequence[Transfer], rules: Rules, move: float, step: float
) -> Iterator[Remark]:
    """Some towers are left out, if the sentences are too few for this pace."""
    top, *later, whole = towers

    def lasts(each: float, *own: Transfer) -> float:
        return sum(ZOOM + each * (len(tower.parts(rules)) - 1) + SUM for tower in own)

    yield Remark(CAPTION, [], 0, _GOAL)
    yield Remark(PLAN, [whole], 0, _PLAN)
    yield Remark(DEEPER, [top, later[-1]], 0, _DESCENT)
    yield Remark(SINGLES, [top], move * (top.cost_under(rules) + 0.5))
    if (
        len(later) > 1
        and (added := later[0].cost_under(rules) - top.cost_under(rules)) <= _FEW_MOVES
    ):
        yield Remark(FOLLOW, [later.pop(0)], move * (added + 0.5) + SUM)
    first = later.pop(0)
    yield Remark(PACKS, [first], min(lasts(max(step, _NEW_STEP), first), LONGEST_SENTENCE))
    for key in (TWICE if rules == Rules.CLASSIC else LARGER, *ONWARD):
        fitting = takewhile(
            lambda n: lasts(step, *later[:n]) <= LONGEST_SENTENCE, range(len(later) + 1)
        )
        count = max(fitting)
        if own := later[:count]:
            yield Remark(key, own, lasts(step, *own))
        del later[:count]
    yield Remark(LAST, [whole], min(lasts(max(step, _NEW_STEP), whole), LONGEST_SENTENCE))
    yield Remark(SOLVED, [], 0, _STANDING_UP)


def _read_out(remark: Remark, reading: float) -> Remark:
    """What it shows uses the time that its sentence takes anyway."""
    if remark.seconds:
        return remark._replace(seconds=max(remark.seconds, reading))
    return remark._replace(rest=max(remark.rest, reading - LEAD_IN * (remark.key == CAPTION)))
