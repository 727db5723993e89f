"""What is said over a solution, during which of its transfers, and for how long."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.stage.pacing import LEAD_IN, QUICKEST

SAME_PUZZLE = 1.6
"""Seconds for which the board rests on the smaller puzzle that is left."""
_ONE_SENTENCE, _SENTENCE, _SLOWEST, _PACES_TRIED = 8, 5, 1.4, 20


class Remark(NamedTuple):
    key: str
    steps: range
    seconds: float
    """Those of its moves. The board waits if the sentence is longer."""


def commentary(
    transfers: Sequence[Transfer],
    disks: int,
    seconds: float,
    longest: float,
    reading: Callable[[str], float],
) -> list[Remark]:
    """Nothing, if the run is short or if the remarks would take it past `longest` seconds."""
    if seconds <= _ONE_SENTENCE:
        return []
    usual = seconds / len(transfers)
    shares = _shares(transfers, disks, usual)
    needs = {key: reading(key) - LEAD_IN * (steps.start == 0) for key, steps in shares.items()}
    for each in np.linspace(usual, QUICKEST, _PACES_TRIED).tolist():
        lengths = {key: max(len(steps) * each, needs[key]) for key, steps in shares.items()}
        if sum(lengths.values()) + SAME_PUZZLE <= longest:
            return [
                Remark(key, steps, min(lengths[key], len(steps) * _SLOWEST))
                for key, steps in shares.items()
            ]
    return []


def _shares(transfers: Sequence[Transfer], disks: int, each: float) -> dict[str, range]:
    """A block is explained as the first one leaves, and the last move of the largest disk too."""
    steps = range(len(transfers))
    last = max((step for step in steps if disks in transfers[step].disks), default=0)
    block = next((step for step in steps[: last or None] if len(transfers[step].disks) > 1), 0)

    def spread(over: range, *names: str) -> dict[str, range]:
        count = min(len(names), len(over), math.ceil(len(over) * each / _SENTENCE))
        edges = (len(over) * index // max(count, 1) for index in range(count + 1))
        spans = zip(names, pairwise(edges), strict=False)
        return {f"solution.{name}": over[start:end] for name, (start, end) in spans}

    opening, then = spread(steps[:block], "caption"), "blocks" if block else "caption"
    if not last:
        return opening | spread(steps[block:], then, "bars", "home", "waits")
    return (
        opening
        | spread(steps[block:last], then, "bars", "clear")
        | spread(steps[last : last + 1], "largest")
        | spread(steps[last + 1 :], "rebuild", "home", "waits")
    )
