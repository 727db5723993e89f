"""Where things may go, in Manim's units, and what is drawn over what."""

from enum import IntEnum
from typing import NamedTuple

import numpy as np
from manim.typing import Point3D

PX = 8 / 1080
"""One pixel of a 1080-line frame. Text sizes are given in these."""

SMALL, BODY, LARGE, TITLE = 32, 38, 46, 62

LEFT_EDGE, RIGHT_EDGE = -6.4, 6.4
TITLE_Y, TOP, BOTTOM, CAPTION_Y = 3.25, 2.75, -2.62, -3.27


def point(x: float, y: float) -> Point3D:
    return np.array([x, y, 0.0])


class Area(NamedTuple):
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


STAGE = Area(LEFT_EDGE, RIGHT_EDGE)
MAIN = Area(LEFT_EDGE, 1.9)
SIDE = Area(2.35, RIGHT_EDGE)


class Layer(IntEnum):
    """Values of z_index. Manim brings whatever it animates to the front; layers undo that."""

    PANEL = 0
    HIGHLIGHT = 1
    LINE = 2
    SHAPE = 3
    TEXT = 4
    TAG = 5
    TAG_TEXT = 6
