"""How large each disk's bars are, on a ruler that looks at one tower's moves.

The rarer a disk's moves, the more room each has. So the tallest bars keep their numbers,
however many moves lie between them.
"""

from typing import NamedTuple, Self

import numpy as np

from hanoi_anim.mobjects.layout import BODY, MEDIUM, Area
from hanoi_anim.mobjects.text import text_width

PADDING = 0.1
"""Inside the frame of a box."""
_RISE, _TITLE_ROW, _NUMBER_DROP = 0.3, 0.46, 0.19
"""The tallest bars rise over the next by so much, and those over the rest by a row of titles."""
_FILL, _WIDEST = 0.68, 0.56
_LEAST_PLACES = {1: 0.9, 2: 0.62, 4: 0.52, 8: 0.25, 16: 0.16, 32: 0.115, 54: 0.07}
"""By the number of a disk's bars, on a ruler of the usual width. More are too fine to draw."""
_USUAL_WIDTH, _FINEST_PLACE, _NUMBER_MARGIN, _NUMBER_HEIGHT = 12.5, 0.03, 0.1, 0.27


class TowerScale(NamedTuple):
    """Each array has a value for each disk, from disk 0."""

    area: Area
    places: np.ndarray
    heights: np.ndarray
    number_sizes: np.ndarray
    numbered: np.ndarray
    """1 or 0, or on the way to another scale, in between."""

    @classmethod
    def of(cls, disks: np.ndarray, largest: int, area: Area) -> Self:
        """For a tower that moves these `disks` in turn. Any up to `largest` may come after."""
        counts = np.bincount(disks, minlength=largest + 1)
        places = _places(counts, area.width - 2 * PADDING)
        heights = _heights(int(disks.max()), places, area.height - PADDING)
        fitting = [
            (_bar_width(place) - _NUMBER_MARGIN) / text_width(str(disk), 1, "bold")
            for disk, place in enumerate(places)
        ]
        numbered = (np.array(fitting) >= BODY) & (heights >= _NUMBER_HEIGHT)
        sizes = np.clip(np.minimum(fitting, BODY * heights / _NUMBER_HEIGHT), BODY, MEDIUM)
        return cls(area, places, heights, sizes, numbered.astype(float))

    def towards(self, other: "TowerScale", share: float) -> "TowerScale":
        pairs = zip(self[1:], other[1:], strict=True)
        return TowerScale(self.area, *(own + share * (others - own) for own, others in pairs))

    @property
    def floor(self) -> float:
        return self.area.bottom + PADDING

    def width(self, disk: int) -> float:
        return _bar_width(self.places[disk])

    def top(self, disk: int) -> float:
        return self.floor + float(self.heights[disk])

    def line(self, disk: int) -> float:
        """The height of the number on its bars, and of the words in its boxes."""
        return self.top(disk) - min(_NUMBER_DROP, float(self.heights[disk]) / 2)

    def edges(self, disks: np.ndarray) -> np.ndarray:
        """Where the place of each of these moves starts, and where the last ends."""
        return np.cumsum(np.concatenate([[self.area.left + PADDING], self.places[disks]]))


def _places(counts: np.ndarray, width: float) -> np.ndarray:
    """The tower's bars fill the width: the most numerous share what the others leave."""
    known = np.log(list(_LEAST_PLACES)), np.log(list(_LEAST_PLACES.values()))
    least = np.exp(np.interp(np.log(counts.clip(1)), *known, right=-np.inf))
    # In a narrow frame, the tallest bar keeps the room for its number.
    least *= np.maximum(width / _USUAL_WIDTH, counts <= 1)
    is_drawn = least >= _FINEST_PLACE
    is_drawn[0] = False
    least *= is_drawn
    least *= min(1, width / (counts @ least))
    floors = np.unique([0, *least, width])
    totals = [counts @ (np.maximum(least, floor) * is_drawn) for floor in floors]
    return np.asarray(np.maximum(least, np.interp(width, totals, floors)) * is_drawn)


def _bar_width(place: float) -> float:
    return float(min(_FILL * place, _WIDEST))


def _heights(tallest: int, places: np.ndarray, height: float) -> np.ndarray:
    """Beneath the titles, the bars that are drawn taper evenly."""
    ranks = tallest - np.arange(len(places))
    lower = max(1, int(np.count_nonzero(places[: tallest - 1])))
    tapered = (height - _RISE - _TITLE_ROW) * ((lower + 2 - ranks) / lower).clip(0)
    return np.asarray(np.where(ranks < 2, height - _RISE * ranks.clip(0), tapered))
