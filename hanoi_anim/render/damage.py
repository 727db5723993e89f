"""Rectangles of pixels."""

from typing import NamedTuple

import numpy as np
import numpy.typing as npt

Pixels = npt.NDArray[np.uint8]
"""Rows of RGBA pixels."""


class Rect(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.top, self.bottom), slice(self.left, self.right)

    def touches(self, other: "Rect") -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )

    def within(self, other: "Rect") -> "Rect | None":
        if not self.touches(other):
            return None
        return Rect(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))

    def union(self, other: "Rect") -> "Rect":
        return Rect(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))


def whole(pixels: Pixels) -> Rect:
    return Rect(0, 0, pixels.shape[1], pixels.shape[0])


def merge(rects: list[Rect]) -> list[Rect]:
    """Rectangles that cover these and do not overlap."""
    merged: list[Rect] = []
    for rect in rects:
        while touched := next(filter(rect.touches, merged), None):
            merged.remove(touched)
            rect = rect.union(touched)
        merged.append(rect)
    return merged
