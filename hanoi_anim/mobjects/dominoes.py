"""A row of dominoes, each of which topples the next."""

import math
from collections.abc import Sequence

import numpy as np
from manim import OUT, VGroup
from manim.utils.space_ops import rotation_matrix

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import Area, Layer, point
from hanoi_anim.mobjects.motion import Drive
from hanoi_anim.mobjects.shapes import Parts, Shape, blend
from hanoi_anim.settings.theme import DARK, DISK_INK, Theme

_THICKNESS, _PIPS = 0.22, (0.12, 0.25, 0.38, 0.66, 0.86)
"""As shares of the height."""
_IVORY, _FALLEN = "#E4DCC6", DARK.good


class Dominoes(Parts):
    """They stand on the floor of `area`, at evenly spaced `xs`, and fall to the right."""

    def __init__(self, xs: Sequence[float], area: Area, theme: Theme) -> None:
        self.theme, self._height, self._pitch = theme, area.height, xs[1] - xs[0]
        self._thickness = min(_THICKNESS * area.height, 0.45 * self._pitch)
        self._pivots = [point(x + self._thickness / 2, area.bottom) for x in xs]
        body = Area(-self._thickness, 0, 0, area.height)
        face = body.inset(0.02)._replace(right=-0.18 * self._thickness)
        pip = 0.4 * face.width
        marks = [shapes.pill(face.x, share * face.height, pip, pip) for share in _PIPS]
        marks.append(shapes.pill(face.x, face.y, 0.75 * face.width, 0.04))
        self._upright = [shapes.box(part, 0.06) for part in (body, face)] + [np.vstack(marks)]
        self.tiles = VGroup(
            VGroup(
                Shape(part, theme.wood).set_z_index(Layer.SHAPE + rank / 10)
                for rank, part in enumerate(self._upright)
            )
            for _ in xs
        )
        floor = Shape(
            shapes.box(area._replace(top=area.bottom, bottom=area.bottom - 0.1)), theme.wood
        )
        super().__init__(floor=floor.set_z_index(Layer.LINE), tiles=self.tiles)
        self.display(0)

    def display(self, reached: float) -> None:
        """At 2.5, the first two have fallen on the third, which is half way to the fourth."""
        self.reached = reached
        angles, front = [0.0] * (len(self.tiles) + 1), min(int(reached), len(self.tiles) - 1)
        angles[front] = (reached - front) * self._leaning_on(0)
        for index in reversed(range(front)):
            angles[index] = self._leaning_on(angles[index + 1])
        for index, (tile, pivot) in enumerate(zip(self.tiles, self._pivots, strict=True)):
            share = min(max(3 * (reached - index), 0), 1)
            face = blend(_IVORY, _FALLEN, round(share, 1))
            colors = blend(face, "#000000", 0.45), face, DISK_INK
            for part, upright, color in zip(tile, self._upright, colors, strict=True):
                part.points = upright @ rotation_matrix(angles[index], OUT) + pivot
                part.set_fill(color)

    def _leaning_on(self, angle: float) -> float:
        """The angle of a domino that touches the next, when that one is at `angle`."""
        return angle + math.asin((self._pitch * math.cos(angle) - self._thickness) / self._height)


class Topple(Drive):
    """The fall spreads as far as `reached`. Each of `rows` turns green with its domino."""

    def __init__(
        self, dominoes: Dominoes, reached: float, rows: Sequence[VGroup], run_time: float
    ) -> None:
        start, good = dominoes.reached, dominoes.theme.good
        inks = [
            [part.get_fill_color() for part in row.family_members_with_points()] for row in rows
        ]

        def show(progress: float) -> None:
            dominoes.display(start + (reached - start) * progress)
            for index, (row, colors) in enumerate(zip(rows, inks, strict=True)):
                for part, color in zip(row.family_members_with_points(), colors, strict=True):
                    part.set_fill(good if dominoes.reached > index else color)

        super().__init__(show, dominoes, *rows, run_time=run_time)
