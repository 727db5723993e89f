"""What is said as a tall tower is solved from the top: three disks, then four, and so on."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, product
from typing import NamedTuple

import numpy as np

from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.stage.pacing import LEAD_IN, LONGEST_SENTENCE
from hanoi_anim.stage.remark import CAPTION, SOLVED, Remark

PLAN, DEEPER, DOWN = "solution.plan", "solution.deeper", "solution.down"
SINGLES, FOLLOW = "solution.singles", "solution.follow"
_DOUBLING, _UNEVEN = ("solution.known", "solution.twice"), ("solution.packs", "solution.larger")
"""The first two skips. Only under the classic rules does each repeat the moves before it."""
_AT_LEISURE = "solution.fine", "solution.always"
HURRIED = "solution.faster", "solution.freed", "solution.onward"
"""Said over hurried towers, which have no pause and no sum. The ruler pulls back once for each."""
LAST = "solution.last"

ZOOM, PAUSE, SUM = 1.0, 0.4, 1.8
"""Seconds to pull back to a tower, to rest once its lowest disk arrives, and to read its sum."""
JOINING = 0.35
"""Seconds for a disk to join the block, while the ruler stays as it is."""
_FEW_MOVES, _FEWEST_TOWERS, _PACES_TRIED = 8, 4, 41
_GOAL, _PLAN, _TAGGING, _NEW_RULER, _STANDING_UP = 3.0, 3.0, 4.4, 0.7, 2.5


class _Pace(NamedTuple):
    """Seconds for a move among the first few, a later move or skip, and one of a hurried tower."""

    move: float
    step: float
    hurried: float


_SLOWEST, _QUICKEST = _Pace(0.85, 1.5, 1.3), _Pace(0.6, 0.9, 0.8)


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

    def explained(key: str, tower: Transfer, opening: float = ZOOM) -> Remark:
        seconds = opening + pace.step * (len(tower.parts(rules)) - 1) + PAUSE + SUM
        return Remark(key, towers=[tower], seconds=min(seconds, LONGEST_SENTENCE))

    top, *later, whole = towers
    yield Remark(SINGLES, towers=[top], seconds=pace.move * top.cost_under(rules), rest=_NEW_RULER)
    if (added := later[0].cost_under(rules) - top.cost_under(rules)) <= _FEW_MOVES:
        seconds = pace.move * added + PAUSE + SUM
        yield Remark(FOLLOW, towers=[later.pop(0)], seconds=min(seconds, LONGEST_SENTENCE))
    yield from map(explained, _DOUBLING if rules == Rules.CLASSIC else _UNEVEN, later)
    if hurries:
        following = list(_hurried(later[2:], whole, rules, pace.hurried))
    else:
        following = list(map(explained, _AT_LEISURE, later[2:]))
    yield from following
    is_in_view = any(remark.in_view == len(whole.disks) for remark in following)
    yield explained(LAST, whole, JOINING if is_in_view else ZOOM)
    yield Remark(SOLVED, rest=_STANDING_UP)


def _hurried(
    towers: Sequence[Transfer], whole: Transfer, rules: Rules, step: float
) -> Iterator[Remark]:
    """Under the classic rules, the ruler pulls back by two disks at a time.

    It then only shows towers with the target of the `whole`, and the pegs keep their roles.
    """

    def seen_in(tower: Transfer) -> int:
        return len(tower.disks) + (rules == Rules.CLASSIC and tower.target != whole.target)

    shares = [(disks, list(own)) for disks, own in groupby(towers, seen_in)]
    for key, (disks, own) in zip(HURRIED if shares[2:] else HURRIED[::2], shares, strict=False):
        steps = sum(len(tower.parts(rules)) - 1 for tower in own)
        seconds = ZOOM + JOINING * (len(own) - 1) + step * steps
        yield Remark(key, towers=own, seconds=seconds, in_view=disks)


def _read_out(remark: Remark, reading: float) -> Remark:
    """What it shows uses the time that its sentence takes anyway."""
    if remark.seconds:
        return remark._replace(seconds=max(remark.seconds, reading - remark.rest))
    return remark._replace(rest=max(remark.rest, reading - LEAD_IN * (remark.key == CAPTION)))
