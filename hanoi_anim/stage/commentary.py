"""What is said over a solution, during which of its transfers, and for how long."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.stage.pacing import LEAD_IN, PACKING, QUICKEST

_CAPTION, _REBUILD = "solution.caption", "solution.rebuild"
_HOPS, _SOLVED = "solution.hops", "solution.solved"
_LONG_REST, _SHORT_REST, _QUICKEST_SKIP = 2.9, 1.6, 0.7
_ONE_SENTENCE, _SENTENCE, _SLOWEST, _PACES_TRIED = 8, 5, 1.9, 60


class Remark(NamedTuple):
    key: str
    steps: range
    seconds: float
    """Those of its moves. The board waits if the sentence is longer."""
    rest: float = 0
    """Seconds for which the board first rests, while what the sentence names is shown."""
    packing: float = 0
    """Seconds that it then takes to pack the disks that are skipped from here on."""


def commentary(
    transfers: Sequence[Transfer],
    disks: int,
    rules: Rules,
    usual: float,
    longest: float,
    reading: Callable[[str], float],
) -> list[Remark]:
    """Nothing, if the run is short or if the remarks would take it past `longest` seconds.

    A step takes the `usual` seconds, or less.
    """
    end = len(transfers)
    if usual * end <= _ONE_SENTENCE:
        return []
    skip = next((step for step, each in enumerate(transfers) if len(each.disks) > 1), None)
    quickest, unpacking = (QUICKEST, 0.0) if skip is None else (_QUICKEST_SKIP, PACKING)
    for is_full, most in (True, end), (False, end), (False, 1):
        shares = _shares(transfers, disks, rules, usual, is_full, most)
        shares |= {_SOLVED: range(end, end)} if is_full else {}
        covered = {_CAPTION: LEAD_IN, _SOLVED: unpacking}
        needs = {key: reading(key) - covered.get(key, 0) for key in shares}
        rests = {key: _rest(key, is_full) for key in shares}
        packing = _SHORT_REST if is_full else PACKING
        packs = {key: packing * (skip in steps) for key, steps in shares.items()}
        if not shares[_CAPTION]:
            rests[_CAPTION], needs[_CAPTION] = max(_SHORT_REST, needs[_CAPTION]), 0
        needs = {key: needs[key] - rests[key] - packs[key] for key in shares}
        room = longest - sum(rests.values()) - sum(packs.values()) - unpacking
        for each in np.linspace(usual, quickest, _PACES_TRIED).tolist():
            lengths = {key: max(len(shares[key]) * each, needs[key]) for key in shares}
            if sum(lengths.values()) <= room:
                return [
                    Remark(
                        key, steps, min(lengths[key], len(steps) * _SLOWEST), rests[key], packs[key]
                    )
                    for key, steps in shares.items()
                ]
    return []


def _rest(key: str, is_full: bool) -> float:
    if key == _REBUILD:
        return _LONG_REST if is_full else _SHORT_REST
    return _LONG_REST * (key == _HOPS and is_full)


def _shares(
    transfers: Sequence[Transfer], disks: int, rules: Rules, each: float, waits: bool, most: int
) -> dict[str, range]:
    """Skips are explained at the first chance, and the largest disk's last move as it is made.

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

    def opening(over: range, *names: str) -> dict[str, range]:
        if skipped := skips_in(over):
            first = skipped[0]
            return {_CAPTION: over[:first]} | spread(over[first:], skips, *names)
        if waits or not over:
            return {_CAPTION: over[:0]} | spread(over, *names)
        return spread(over, "caption", *names)

    bars = "hops" if skips_in(steps) else "bars"
    last = max((step for step in steps if disks in transfers[step].disks), default=None)
    if last is None:
        return opening(steps, bars, "home", "waits")
    before, after = steps[:last], steps[last + 1 :]
    shares = opening(before, bars, "clear")
    shares |= spread(steps[last : last + 1], "largest")
    late = [skips] if skips_in(after) and not skips_in(before) else []
    # A skipped tower leaves the target again, which "home" would seem to deny.
    ending = ("waits", "home") if skips_in(after) else ("home", "waits")
    return shares | spread(after, "rebuild", *late, *ending)
