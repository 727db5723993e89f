"""A row of dominoes, each of which topples the next."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from manim import OUT, VGroup
from manim.typing import Point3D
from manim.utils.space_ops import rotation_matrix

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import Area, Layer, point
from hanoi_anim.mobjects.motion import Drive
from hanoi_anim.mobjects.shapes import Parts, Shape, blend
from hanoi_anim.settings.theme import DARK, DISK_INK, Theme

_THICKNESS, _PITCH, _PIPS = 0.22, 0.44, (0.12, 0.25, 0.38, 0.66, 0.86)
"""As shares of the height."""
_FLOOR = 0.12
_IVORY, _FALLEN = "#E4DCC6", DARK.good
_SPECK, _SHORTEST_ARROW = 0.02, 0.3


class Dominoes(Parts):
    """Two of them, the first standing on `foot`. They fall to the right.

    With a `horizon`, the row has no end: it draws away to that point.
    """

    def __init__(
        self, foot: Point3D, height: float, theme: Theme, horizon: Point3D | None = None
    ) -> None:
        self.theme, step = theme, point(_PITCH * height, 0)
        if horizon is None:
            scales, self.feet = np.ones(3), [foot + index * step for index in range(3)]
        else:
            shrink = 1 - step[0] / (horizon - foot)[0]
            scales = shrink ** np.arange(math.ceil(math.log(_SPECK, shrink)))
            self.feet = [horizon + (foot - horizon) * scale for scale in scales]
        self._heights = height * scales
        self._pivots = [
            at + point(_THICKNESS * size / 2, 0)
            for at, size in zip(self.feet, self._heights, strict=True)
        ]
        body = Area(-_THICKNESS, 0, 0, 1)
        face = body.inset(0.008)._replace(right=-0.18 * _THICKNESS)
        pip = 0.4 * face.width
        marks = [shapes.pill(face.x, share, pip, pip) for share in _PIPS]
        marks.append(shapes.pill(face.x, face.y, 0.75 * face.width, 0.015))
        self._upright = [shapes.box(part, 0.022) for part in (body, face)] + [np.vstack(marks)]
        # The last place is left empty: it only says how far the last domino leans.
        self.tiles = VGroup(
            VGroup(
                Shape(part, theme.wood).set_z_index(Layer.SHAPE + rank / 10)
                for rank, part in enumerate(self._upright)
            )
            for _ in scales[1:]
        )
        left, right = foot[0] - 0.55 * step[0], self.feet[-1][0] + 0.1 * step[0]
        slab = Area(left, right, foot[1] - _FLOOR, foot[1])
        self.floor = Shape(shapes.box(slab), theme.wood, layer=Layer.LINE)
        super().__init__(floor=self.floor, tiles=self.tiles)
        self.display(0)

    def two_at(self, index: int) -> Parts:
        """To turn into a pair, or to come from one."""
        return Parts(floor=self.floor, tiles=VGroup(*self.tiles[index : index + 2]))

    def knocks(self) -> VGroup:
        """From the top of each to the top of the next, while there is room for an arrow."""
        tops = [
            foot + point(0, height + 0.1)
            for foot, height in zip(self.feet, self._heights, strict=True)
        ]
        arrows = VGroup()
        for (left, upper, _), (right, lower, _) in pairwise(tops):
            if (way := right - left) > _SHORTEST_ARROW:
                start, peak = left + 0.15 * way, upper + 0.3 * way
                curve = shapes.curves(
                    (start, upper), (start + way / 4, peak), (right, peak - way / 8), (right, lower)
                )
                arrow = shapes.arrow(curve, min(0.18, way / 4))
                arrows.add(Shape(arrow, stroke=self.theme.warm, width=4))
        return arrows

    def display(self, reached: float) -> None:
        """At 2.5, the first two have fallen on the third, which is half way to the fourth."""
        self.reached = reached
        angles, front = [0.0] * len(self.tiles), min(int(reached), len(self.tiles) - 1)
        angles[front] = (reached - front) * self._leaning(front, 0)
        for index in reversed(range(front)):
            angles[index] = self._leaning(index, angles[index + 1])
        for index, (tile, angle) in enumerate(zip(self.tiles, angles, strict=True)):
            share = min(max(3 * (reached - index), 0), 1)
            face = blend(_IVORY, _FALLEN, round(share, 1))
            colors = blend(face, "#000000", 0.45), face, DISK_INK
            turning = self._heights[index] * rotation_matrix(angle, OUT)
            for part, upright, color in zip(tile, self._upright, colors, strict=True):
                part.points = upright @ turning + self._pivots[index]
                part.set_fill(color)

    def _leaning(self, index: int, angle: float) -> float:
        """The angle of a domino that touches the next, when that one is at `angle`."""
        across, up, _ = self._pivots[index + 1] - self._pivots[index]
        gap = (
            across * math.cos(angle) - up * math.sin(angle) - _THICKNESS * self._heights[index + 1]
        )
        return angle + math.asin(gap / self._heights[index])


class Topple(Drive):
    """The fall spreads as far as `reached`. Each of `rows` turns green with its domino.

    It gathers speed as it goes, so that a long row is slow where it can be read.
    """

    def __init__(
        self, dominoes: Dominoes, reached: float, rows: Sequence[VGroup], run_time: float
    ) -> None:
        start, good = dominoes.reached, dominoes.theme.good
        inks = [
            [part.get_fill_color() for part in row.family_members_with_points()] for row in rows
        ]

        def show(progress: float) -> None:
            dominoes.display(start + (reached - start + 1) ** progress - 1)
            for index, (row, colors) in enumerate(zip(rows, inks, strict=True)):
                for part, color in zip(row.family_members_with_points(), colors, strict=True):
                    part.set_fill(good if dominoes.reached > index else color)

        super().__init__(show, dominoes, *rows, run_time=run_time)
