"""Sentences shared out over a long run of moves."""

import math
from collections.abc import Mapping
from itertools import accumulate, pairwise

from hanoi_anim.stage.timeline import READING_SPEED

_LOST_TO_ROUNDING = 0.1


def commentary(sentences: Mapping[str, str], steps: range, seconds_each: float) -> dict[str, range]:
    """The first sentences, as many as can be read during these steps, each with its share.

    A share is a whole number of steps, so that a slow voice never stops a disk in the air.
    """
    readings = (len(text) / READING_SPEED + _LOST_TO_ROUNDING for text in sentences.values())
    needs = (math.ceil(seconds / seconds_each) for seconds in readings)
    ends = [end for end in accumulate(needs, initial=0) if end <= len(steps)]
    spare, count = len(steps) - ends[-1], max(len(ends) - 1, 1)
    edges = (steps.start + end + spare * index // count for index, end in enumerate(ends))
    return {key: range(*share) for key, share in zip(sentences, pairwise(edges), strict=False)}
