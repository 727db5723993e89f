"""A solution's bars, drawn anew at each scale, since scaled ones would thin to nothing."""

from collections.abc import Iterable

import numpy as np
from manim import VGroup, VMobject

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.bar_paint import bar_shapes
from hanoi_anim.mobjects.layout import MEDIUM, Area, point
from hanoi_anim.mobjects.motion import fade
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.text import Label
from hanoi_anim.mobjects.tower_scale import PADDING, TowerScale
from hanoi_anim.mobjects.tower_view import TowerView
from hanoi_anim.mobjects.tween import Look
from hanoi_anim.settings.theme import DISK_INK, Theme

_PAINTED_WIDER = 1.4
"""These bars stand further apart than a plain ruler's, so thinner ones can have an outline."""


class TowerBars(Parts):
    """Those of one `disk`, among all the `disks` that move in turn, in any of these `views`."""

    def __init__(
        self, disk: int, disks: np.ndarray, views: Iterable[TowerView], theme: Theme
    ) -> None:
        self._disk, self._moves, self._theme = disk, np.flatnonzero(disks == disk), theme
        numbered = (self._middles(v.scale, v.edges) for v in views if v.scale.numbered[disk])
        count = max(map(len, numbered), default=0)
        self._numbers = [_number(disk) for _ in range(count)]
        self._number = Look.of(_number(disk))
        self._lit, self._dim = Shape(shapes.NOTHING), Shape(shapes.NOTHING)
        self._outlines, self._opacities = np.zeros((0, 0, 3)), [0.0] * count
        super().__init__(lit=self._lit, dim=self._dim, numbers=VGroup(*self._numbers))

    def draw(self, scale: TowerScale, edges: np.ndarray) -> None:
        """It shows at the next `display`."""
        disk, middles = self._disk, self._middles(scale, edges)
        width, top, edge = scale.width(disk), scale.top(disk), _right_edge(scale)
        bar = Area(-width / 2, width / 2, scale.floor, top)
        outline = shapes.box(bar, min(0.07, width / 4))
        self._outlines = outline + middles[:, None, None] * point(1, 0)
        if len(middles) and middles[-1] + width / 2 > edge:
            self._outlines[-1] = shapes.shrunk_to(self._outlines[-1], edge)
        for shape, model in zip(
            (self._lit, self._dim),
            bar_shapes(disk, _PAINTED_WIDER * width, self._theme),
            strict=True,
        ):
            Look.of(model).put_on(shape)
        self._opacities = [0.0] * len(self._numbers)
        for index, (number, x) in enumerate(zip(self._numbers, middles, strict=False)):
            place = point(x, scale.line(disk))
            self._number.moved(scale.number_sizes[disk] / MEDIUM, place).put_on(number)
            self._opacities[index] = fade(scale.numbered[disk], 0.6, 1) * (x + width / 2 <= edge)

    def display(self, played: float) -> None:
        count = int(np.searchsorted(self._moves, played))
        self._lit.reshape(self._outlines[:count].reshape(-1, 3).copy())
        self._dim.reshape(self._outlines[count:].reshape(-1, 3).copy())
        for index, (number, opacity) in enumerate(zip(self._numbers, self._opacities, strict=True)):
            number.set_fill(DISK_INK if index < count else self._theme.ink, opacity)

    def _middles(self, scale: TowerScale, edges: np.ndarray) -> np.ndarray:
        """Of the bars that are in sight, if only in part."""
        place = scale.places[self._disk]
        middles = edges[self._moves] + place / 2
        is_in_sight = (middles - scale.width(self._disk) / 2 < _right_edge(scale) - 1e-6) & (
            place > 1e-6
        )
        return np.asarray(middles[is_in_sight])


def _number(disk: int) -> VMobject:
    return Label(str(disk), color=DISK_INK, size=MEDIUM, style="bold").at(0, 0)[0]


def _right_edge(scale: TowerScale) -> float:
    return scale.area.right - PADDING
