"""What is said over a solution, during which of its transfers, and for how long."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise, product, takewhile
from typing import NamedTuple

import numpy as np

from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.stage.pacing import (
    CLOSING,
    LEAD_IN,
    LONGEST_SENTENCE,
    PACKING,
    QUICKEST,
    TICK,
    largest_block,
)
from hanoi_anim.stage.remark import CAPTION, SOLVED, Remark

_REBUILD = "solution.rebuild"
_CLEAR, _GATHER = "solution.clear", "solution.gather"
_CLEARING = _CLEAR, _GATHER
_ASIDE, _BACK = "solution.aside", "solution.back"
_BARS, _HOPS = "solution.bars", "solution.hops"
_SKIPS = ("solution.blocks", "solution.skips")
ON_THE_RULER = _BARS, _HOPS
_LONG_REST, _SHORT_REST, _QUICKEST_PACKING = 2.9, 1.6, 0.5
_QUICKEST_SKIP, _UNHURRIED = 0.7, 0.95
_STEPS_TO_WAIT_IN = 4
"""In fewer, the smaller disks step aside only once, and not "every time"."""
_SHORTEST_RUN = 5.1
"""Steps that are few stand for many moves each, and are not hurried."""
_ONE_SENTENCE, _SENTENCE, _SLOWEST, _PACES_TRIED = 8, 5, 1.9, 60


class _Way(NamedTuple):
    is_full: bool = False
    on_the_ruler: float = 0
    """Seconds for which the board rests while it comes."""
    is_unhurried: bool = False
    """No move is made under the sentence on the ruler, and no step is quickened much."""
    has_an_aside: bool = False
    """Once the ruler is still, two sentences may follow the smaller disks' detour."""
    most: int = 0
    """Remarks to a stretch of moves, if there is a limit."""


_WAYS = (
    _Way(is_full=True, on_the_ruler=7.6, is_unhurried=True, has_an_aside=True),
    _Way(is_full=True, on_the_ruler=6.6, is_unhurried=True, has_an_aside=True),
    _Way(is_full=True, on_the_ruler=6.6, is_unhurried=True),
    _Way(is_full=True, on_the_ruler=4.4),
    _Way(is_full=True, on_the_ruler=_LONG_REST),
    _Way(is_full=True),
    _Way(),
    _Way(most=1),
)
"""From the longest. The first that fits is taken."""


class Commentary(NamedTuple):
    """A step takes the `usual` seconds, or less."""

    transfers: Sequence[Transfer]
    disks: int
    rules: Rules
    usual: float
    reading: Callable[[str], float]

    def remarks(self, longest: float) -> list[Remark]:
        """Nothing, if they would take the run past `longest` seconds."""
        steps = range(len(self.transfers))
        if self.usual * len(steps) <= _ONE_SENTENCE:
            if not steps or largest_block(self.transfers) > 1:
                return []
            # A single move has no ruler to speak of.
            shares = {CAPTION: steps[:0], _BARS: steps} if steps[1:] else {CAPTION: steps}
            return self._fitted(shares, _Way(is_full=True), longest)
        fitted = (self._fitted(self._shared_out(way), way, longest) for way in _WAYS)
        return next(filter(None, fitted), [])

    def _shared_out(self, way: _Way) -> dict[str, range]:
        most = way.most or len(self.transfers)
        return _shares(self.transfers, self.disks, self.rules, self.usual, way.is_full, most)

    def _with_an_aside(self, shares: dict[str, range]) -> dict[str, range]:
        """If the smaller disks first go elsewhere than they must gather, that is explained."""
        steps = shares.get(_GATHER, range(0))
        second = [step for step in steps if self.disks - 1 in self.transfers[step].disks]
        if len(second) != 1 or steps.start or not self._is_freed_by(steps[: second[0]]):
            return shares
        before = dict(takewhile(lambda share: share[0] != _GATHER, shares.items()))
        split = {_GATHER: steps[:0], _ASIDE: steps[: second[0]], _BACK: steps[second[0] :]}
        return before | split | {key: own for key, own in shares.items() if key != _GATHER}

    def _is_freed_by(self, steps: range) -> bool:
        """They move all the smaller disks as a tower, off the second largest, which moves next."""
        moves = self.transfers[: steps.stop + 1]
        tower = Transfer.tower(self.disks - 2, moves[-1].source, moves[-1].roles["spare"])
        return bool(steps) and list(moves[:-1]) == list(tower.split(rules=self.rules))

    def _fitted(self, shares: dict[str, range], way: _Way, room: float) -> list[Remark]:
        """At the slowest pace that leaves them within `room` seconds, if there is one."""
        transfers, reading, end = self.transfers, self.reading, len(self.transfers)
        has_skips = largest_block(transfers) > 1
        quickest = _QUICKEST_SKIP if has_skips else QUICKEST
        if way.is_unhurried:
            shares, quickest = _with_a_still_ruler(shares), min(self.usual, _UNHURRIED)
            if not shares:
                return []
        quickest = max(quickest, min(self.usual, _SHORTEST_RUN / end))
        if way.has_an_aside:
            shares = self._with_an_aside(shares)
        room -= (PACKING - TICK) * (has_skips and not way.is_full)
        rests = {key: _rest(key, way) for key in shares}
        if _ASIDE in shares:
            rests[_GATHER] = max(_SHORT_REST, reading(_GATHER))
        if not shares[CAPTION]:
            rests[CAPTION] = max(_SHORT_REST, reading(CAPTION) - LEAD_IN)
        elif end == 1:
            rests[CAPTION] = _SHORT_REST
        needs = {key: reading(key) - LEAD_IN * (key == CAPTION) - rests[key] for key in shares}
        if way.is_full:
            rests[SOLVED] = CLOSING if has_skips or way.is_unhurried else TICK
            shares[SOLVED], needs[SOLVED] = range(end, end), reading(SOLVED) - rests[SOLVED]
        for each in np.linspace(self.usual, quickest, _PACES_TRIED).tolist():
            lengths = {key: max(len(shares[key]) * each, needs[key]) for key in shares}
            if sum(lengths.values()) + sum(rests.values()) <= room:
                return [
                    _remark(key, transfers[steps.start : steps.stop], lengths[key], rests[key])
                    for key, steps in shares.items()
                ]
        return []


def _remark(key: str, steps: Sequence[Transfer], seconds: float, rest: float) -> Remark:
    """Its moves neither crawl, nor outlast their sentence by more than they must."""
    in_one_sentence = max(LONGEST_SENTENCE - rest, len(steps) * QUICKEST)
    return Remark(key, steps, min(seconds, len(steps) * _SLOWEST, in_one_sentence), rest)


def _clearing(transfers: Sequence[Transfer], disks: int) -> str:
    """If the largest disk moves only once, the others have one peg to go to."""
    return _GATHER if sum(disks in step.disks for step in transfers) == 1 else _CLEAR


def _with_a_still_ruler(shares: dict[str, range]) -> dict[str, range]:
    """Its steps pass to the next sentence. Nothing, if they would be too many for that one."""
    for key, following in product(ON_THE_RULER, _CLEARING):
        if key in shares and following in shares:
            steps = range(shares[key].start, shares[following].stop)
            if len(steps) * _UNHURRIED <= LONGEST_SENTENCE:
                return shares | {key: steps[:0], following: steps}
    return {}


def _rest(key: str, way: _Way) -> float:
    if key == _REBUILD:
        return _LONG_REST if way.is_full else _SHORT_REST
    if key == _GATHER:
        return _SHORT_REST * way.is_unhurried
    if key in _SKIPS:
        return PACKING if way.is_full else _QUICKEST_PACKING
    return way.on_the_ruler * (key in ON_THE_RULER)


def _shares(
    transfers: Sequence[Transfer], disks: int, rules: Rules, each: float, waits: bool, most: int
) -> dict[str, range]:
    """Skips are explained as the first is made, and the largest disk's last move as it is made.

    With `waits`, no move is made under the caption, but for those that lead to a first skip.
    A stretch of moves has at `most` so many remarks.
    """
    steps = range(len(transfers))

    def spread(over: range, *names: str) -> dict[str, range]:
        count = min(most, len(names), len(over), math.ceil(len(over) * each / _SENTENCE))
        edges = (len(over) * index // max(count, 1) for index in range(count + 1))
        spans = zip(names, pairwise(edges), strict=False)
        return {f"solution.{name}": over[start:end] for name, (start, end) in spans}

    def skips_in(over: range) -> list[int]:
        return [step for step in over if len(transfers[step].disks) > 1]

    # A sentence can count the moves of a skip only if they all have as many.
    costs = {transfers[step].cost_under(rules) for step in skips_in(steps)}
    skips = "blocks" if len(costs) == 1 else "skips"

    def until_a_skip(key: str, over: range, *names: str) -> dict[str, range]:
        first = over.index(skips_in(over)[0])
        return {key: over[:first]} | spread(over[first:], skips, *names)

    def opening(over: range, *names: str) -> dict[str, range]:
        if skips_in(over):
            return until_a_skip(CAPTION, over, *names)
        if waits or not over:
            return {CAPTION: over[:0]} | spread(over, *names)
        return spread(over, "caption", *names)

    bars = "hops" if skips_in(steps) else "bars"
    last = max((step for step in steps if disks in transfers[step].disks), default=None)
    if last is None:
        return opening(steps, bars, "home", "waits")
    before, after = steps[:last], steps[last + 1 :]
    shares = opening(before, bars, _clearing(transfers, disks).removeprefix("solution."))
    shares |= spread(steps[last : last + 1], "largest")
    if not skips_in(after):
        return shares | spread(after, "rebuild", "home", "waits")
    # A skipped tower leaves the target again, which "home" would seem to deny.
    if skips_in(before):
        waiting = ["waits"] * (len(after) >= _STEPS_TO_WAIT_IN)
        return shares | spread(after, "rebuild", *waiting, "home")
    return shares | until_a_skip(_REBUILD, after, "waits", "home")
