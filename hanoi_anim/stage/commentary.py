"""What is said over a solution, during which of its transfers, and for how long."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.stage.pacing import LEAD_IN, QUICKEST

_OPENING_REST, _LONG_REST, _SHORT_REST = 1.5, 2.9, 1.6
_ONE_SENTENCE, _SENTENCE, _SLOWEST, _PACES_TRIED = 8, 5, 1.9, 20


class Remark(NamedTuple):
    key: str
    steps: range
    seconds: float
    """Those of its moves. The board waits if the sentence is longer."""
    rest: float = 0
    """Seconds for which the board first rests, and shows where the tower that is left must go."""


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
    brief = _shares(transfers, disks, usual)
    full = brief | {"solution.solved": range(len(transfers), len(transfers))}
    for shares, opening, rest in (full, _OPENING_REST, _LONG_REST), (brief, 0, _SHORT_REST):
        needs = {key: reading(key) for key in shares}
        needs["solution.caption"] -= LEAD_IN + opening
        if not shares["solution.caption"]:
            opening, needs["solution.caption"] = opening + max(0, needs["solution.caption"]), 0
        for each in np.linspace(usual, QUICKEST, _PACES_TRIED).tolist():
            lengths = {key: max(len(steps) * each, needs[key]) for key, steps in shares.items()}
            if sum(lengths.values()) + opening + rest <= longest:
                rests = {"solution.caption": opening, "solution.rebuild": rest}
                return [
                    Remark(key, steps, min(lengths[key], len(steps) * _SLOWEST), rests.get(key, 0))
                    for key, steps in shares.items()
                ]
    return []


def _shares(transfers: Sequence[Transfer], disks: int, each: float) -> dict[str, range]:
    """Skips are explained at the first chance, and the largest disk's last move as it is made."""
    steps = range(len(transfers))

    def spread(over: range, *names: str) -> dict[str, range]:
        count = min(len(names), len(over), math.ceil(len(over) * each / _SENTENCE))
        edges = (len(over) * index // max(count, 1) for index in range(count + 1))
        spans = zip(names, pairwise(edges), strict=False)
        return {f"solution.{name}": over[start:end] for name, (start, end) in spans}

    def blocks_in(over: range) -> list[int]:
        return [step for step in over if len(transfers[step].disks) > 1]

    def opening(over: range, *names: str) -> dict[str, range]:
        if not (blocks := blocks_in(over)):
            return spread(over, "caption", *names)
        # The caption comes first, even if it has no move to go with.
        return {"solution.caption": over[: blocks[0]]} | spread(over[blocks[0] :], "blocks", *names)

    last = max((step for step in steps if disks in transfers[step].disks), default=None)
    if last is None:
        return opening(steps, "bars", "home", "waits")
    before, after = steps[:last], steps[last + 1 :]
    # If the largest disk moves first, it does so under the caption.
    shares = opening(before, "bars", "clear")
    shares |= spread(steps[last : last + 1], "largest" if before else "caption")
    late = ["blocks"] if blocks_in(after) and "solution.blocks" not in shares else []
    # A block leaves the target again, which "home" would seem to deny.
    ending = ("waits", "home") if blocks_in(after) else ("home", "waits")
    return shares | spread(after, "rebuild", *late, *ending)
