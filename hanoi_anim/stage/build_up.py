"""What is said as a tall tower is solved from the top: three disks, then four, and so on."""

from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate

import numpy as np

from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.stage.pacing import LEAD_IN, LONGEST_SENTENCE
from hanoi_anim.stage.remark import Remark

CAPTION, PLAN, DEEPER, DOWN = (f"solution.{key}" for key in ("caption", "plan", "deeper", "down"))
SINGLES, FOLLOW, PACKS = "solution.singles", "solution.follow", "solution.packs"
TWICE, LARGER = "solution.twice", "solution.larger"
"""How the count grows: exactly under the classic rules, and roughly under others."""
_ONWARD = "solution.fine", "solution.always", "solution.onward"
LAST, SOLVED = "solution.last", "solution.solved"

ZOOM, SUM = 1.0, 1.4
"""Seconds for the ruler to pull back to a tower, and for its sum to be read, unless hurried."""
STEP = 1.1
"""With less for each of a tower's moves and skips, it is hurried."""
_FEW_MOVES, _FEWEST_TOWERS = 8, 4
_GOAL, _PLAN, _TAGGING, _STANDING_UP = 3.0, 3.0, 4.4, 2.5
_SLOWEST, _QUICKEST, _PACES_TRIED = (0.85, 1.0), (0.62, 0.4), 61
"""Seconds for a move among the first few, and a share of the time that a tower has at leisure."""
_LEISURELY_STEP, _NEW_RULER = 1.7, 0.9
_MOST_HURRIED = 0.92
"""Seconds for each of a tower's parts. With less, its moves and skips would flash by."""


def build_up(
    whole: Transfer, rules: Rules, reading: Callable[[Remark], float], longest: float
) -> list[Remark]:
    """At the slowest pace that fits `longest` seconds. Nothing if none does, or for a low tower."""
    towers = nested_towers(whole, rules)
    if len(towers) < _FEWEST_TOWERS:
        return []
    for move, share in np.linspace(_SLOWEST, _QUICKEST, _PACES_TRIED).tolist():
        planned = *_going_down(towers), *_coming_up(towers, rules, move, share)
        remarks = [_read_out(each, reading(each)) for each in planned]
        played = sum(len(remark.steps) for remark in remarks if remark.seconds)
        if played == len(towers) and sum(each.rest + each.seconds for each in remarks) <= longest:
            return remarks
    return []


def nested_towers(whole: Transfer, rules: Rules) -> list[Transfer]:
    """From a tower of a few moves up to the `whole`. Each is the first step of the next."""
    towers = [whole]
    while towers[0].cost_under(rules) > _FEW_MOVES:
        towers.insert(0, towers[0].parts(rules)[0])
    return towers


def time_for(tower: Transfer, rules: Rules, step: float = STEP) -> float:
    """To complete it, once its first step is played."""
    return ZOOM + step * (len(tower.parts(rules)) - 1) + SUM


def _going_down(towers: Sequence[Transfer]) -> Iterator[Remark]:
    """The smallest tower is only ever a step of the next."""
    _, *lower, second, whole = towers
    yield Remark(CAPTION, [], 0, _GOAL)
    yield Remark(PLAN, [whole], 0, _PLAN)
    yield Remark(DEEPER, [second], 0, _PLAN)
    yield Remark(DOWN, lower, 0, _TAGGING)


def _coming_up(
    towers: Sequence[Transfer], rules: Rules, move: float, share: float
) -> Iterator[Remark]:
    """The first two skips and the last are never hurried, so those between may have to be.

    Some towers are left out, if the sentences are too few for this pace.
    """

    def paced(tower: Transfer) -> float:
        leisurely = min(time_for(tower, rules, _LEISURELY_STEP), LONGEST_SENTENCE)
        return max(share * leisurely, _MOST_HURRIED * len(tower.parts(rules)))

    def explained(key: str, tower: Transfer) -> Remark:
        return Remark(key, [tower], max(paced(tower), time_for(tower, rules)))

    top, *later, whole = towers
    yield Remark(SINGLES, [top], move * top.cost_under(rules), rest=share * _NEW_RULER)
    if (added := later[0].cost_under(rules) - top.cost_under(rules)) <= _FEW_MOVES:
        yield Remark(FOLLOW, [later.pop(0)], min(move * added + SUM, LONGEST_SENTENCE))
    yield from map(explained, (PACKS, TWICE if rules == Rules.CLASSIC else LARGER), later)
    left = later[2:]
    for key in _ONWARD:
        ends = [end for end in accumulate(map(paced, left)) if end <= LONGEST_SENTENCE]
        if ends:
            yield Remark(key, left[: len(ends)], ends[-1])
        left = left[len(ends) :]
    yield explained(LAST, whole)
    yield Remark(SOLVED, [], 0, _STANDING_UP)


def _read_out(remark: Remark, reading: float) -> Remark:
    """What it shows uses the time that its sentence takes anyway."""
    if remark.seconds:
        return remark._replace(seconds=max(remark.seconds, reading - remark.rest))
    return remark._replace(rest=max(remark.rest, reading - LEAD_IN * (remark.key == CAPTION)))
