"""Where things may go, in Manim's units, and what is drawn over what."""

from enum import IntEnum
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from manim import Mobject
from manim.typing import Point3D

PX = 8 / 1080
"""One pixel of a 1080-line frame. Text sizes are given in these."""

SMALL, BODY, MEDIUM, LARGE, TITLE, HUGE = 32, 38, 44, 52, 64, 76
"""Making room for captions shrinks a chapter by an eighth, so its least size is BODY."""

GAP = 0.25

LEFT_EDGE, RIGHT_EDGE = -6.4, 6.4
TITLE_Y, TOP, BOTTOM = 3.25, 2.75, -2.62


def point(x: float, y: float) -> Point3D:
    return np.array([x, y, 0.0])


class Area(NamedTuple):
    """A rectangle. Split the frame into areas, and place things in them.

    >>> board, ruler = SAFE.rows(2, 1)
    """

    left: float
    right: float
    bottom: float = BOTTOM
    top: float = TOP

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.top - self.bottom

    @property
    def x(self) -> float:
        return (self.left + self.right) / 2

    @property
    def y(self) -> float:
        return (self.bottom + self.top) / 2

    @property
    def centre(self) -> Point3D:
        return point(self.x, self.y)

    @staticmethod
    def around(x: float, y: float, width: float, height: float) -> "Area":
        return Area(x - width / 2, x + width / 2, y - height / 2, y + height / 2)

    @staticmethod
    def of(mobject: Mobject) -> "Area":
        points = mobject.get_all_points()
        (left, bottom, _), (right, top, _) = points.min(0).tolist(), points.max(0).tolist()
        return Area(left, right, bottom, top)

    def inset(self, x: float, y: float | None = None) -> "Area":
        y = x if y is None else y
        return Area(self.left + x, self.right - x, self.bottom + y, self.top - y)

    def narrowed(self, width: float) -> "Area":
        return Area.around(self.x, self.y, min(width, self.width), self.height)

    def columns(self, *shares: float, gap: float = GAP) -> "list[Area]":
        """From left to right."""
        spans = _spans(self.width, shares, gap)
        return [self._replace(left=self.left + a, right=self.left + b) for a, b in spans]

    def rows(self, *shares: float, gap: float = GAP) -> "list[Area]":
        """From top to bottom."""
        spans = _spans(self.height, shares, gap)
        return [self._replace(top=self.top - a, bottom=self.top - b) for a, b in spans]

    def cut_top(self, height: float) -> "tuple[Area, Area]":
        """A strip of this height, and what is left under it."""
        return self._replace(bottom=self.top - height), self._replace(top=self.top - height)

    def cut_bottom(self, height: float) -> "tuple[Area, Area]":
        """What is left over a strip of this height, and the strip."""
        return self.cut_top(self.height - height)


def _spans(length: float, shares: tuple[float, ...], gap: float) -> list[tuple[float, float]]:
    unit = (length - gap * (len(shares) - 1)) / sum(shares)
    starts = accumulate((share * unit + gap for share in shares), initial=0)
    return [(start, start + share * unit) for start, share in zip(starts, shares, strict=False)]


def line_height(size: float) -> float:
    return 1.55 * size * PX


def safe_part(frame: Area) -> Area:
    """Clear of the outer 3 % of the frame, which projectors may crop."""
    return frame.inset(*(max(0.3, round(0.035 * side, 1)) for side in (frame.width, frame.height)))


FRAME = Area.around(0, 0, 8 * 16 / 9, 8)
SAFE = safe_part(FRAME)
TITLE_STRIP, UNDER_TITLE = SAFE.cut_top(line_height(TITLE))
MAIN = Area(LEFT_EDGE, 1.9)


class Layer(IntEnum):
    """Values of z_index. Manim brings whatever it animates to the front; layers undo that."""

    SKY = -3
    BUILDING = -2
    FIGURE = -1
    PANEL = 0
    HIGHLIGHT = 1
    LINE = 2
    SHAPE = 3
    TEXT = 4
    TAG = 5
    TAG_TEXT = 6
    OVERLAY = 100
    """Added to a layer: the camera's moves leave it in place."""
    SCREEN = 200
    """Added to a layer: nor does it make room for captions."""
