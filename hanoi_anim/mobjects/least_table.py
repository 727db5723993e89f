"""Under towers of each size, the moves that any solution needs, and those that ours makes."""

from itertools import pairwise

import numpy as np
from manim import VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import GAP, HUGE, LARGE, MEDIUM, Area, Layer, line_height
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.small_tower import SmallTower
from hanoi_anim.mobjects.text import END, Formula, Span
from hanoi_anim.puzzle.solver import move_count

_NAMES_WIDTH, _THICKNESS, _COUNT_SIZE, _RISE = 3.2, 0.36, 92, 0.3


class CountLine:
    """A name, a count in each column, and an arrow that leads to each from the one before."""

    def __init__(
        self, name: Span, key: str, area: Area, columns: list[Area], palette: Palette
    ) -> None:
        self._name, self._palette = name, palette
        self._color = color = name.color or palette.theme.ink
        upper, self._lower = area.cut_bottom(line_height(_COUNT_SIZE))
        self._right = columns[0].left - GAP
        note = palette.label(
            palette.words(key), color=color, size=MEDIUM, max_width=self._right - area.left
        )
        self.note = note.at(self._right, upper.bottom + line_height(MEDIUM) / 2, END)
        self.counts = VGroup(
            palette.formula(str(move_count(n)), size=_COUNT_SIZE).at(column.x, self._lower.y)
            for n, column in enumerate(columns)
        )
        self.onward = palette.formula(Span("dots.c", color), size=HUGE)
        self.onward.at(area.right, self._lower.y, END)
        self.arrows = VGroup(self._arrow(a.x + GAP, b.x - GAP) for a, b in pairwise(columns))

    def name(self, sign: str) -> Formula:
        formula = self._palette.formula(self._name, sign, size=HUGE)
        return formula.at(self._right, self._lower.y, END)

    def _arrow(self, left: float, right: float) -> VGroup:
        y, palette = self._lower.top, self._palette
        curve = shapes.curves(
            (left, y), (left + 0.3, y + _RISE), (right - 0.3, y + _RISE), (right, y)
        )
        way = np.vstack([curve, shapes.arrow_head(curve[3], curve[2], 0.15)])
        rule = palette.label(Span("× 2", self._color), Span(" + 1", palette.theme.warm), size=LARGE)
        rule.at((left + right) / 2, y + _RISE + line_height(LARGE) / 2)
        return VGroup(Shape(way, stroke=self._color, width=3, layer=Layer.LINE), rule)


class LeastTable:
    """Columns 0 to `last`, in parts that the scene brings in."""

    def __init__(self, last: int, area: Area, palette: Palette) -> None:
        theme = palette.theme
        counted = area._replace(left=area.left + _NAMES_WIDTH, right=area.right - 2 * GAP)
        columns = counted.columns(*[1] * (last + 1), gap=0)
        head, upper, lower = area.rows(1.1, 1, 1, gap=GAP)
        places = (head._replace(left=column.left, right=column.right) for column in columns)
        self.towers = [
            SmallTower(n, last, place.inset(GAP / 2, 0).cut_bottom(GAP)[0], theme, _THICKNESS)
            for n, place in enumerate(places)
        ]
        least, ours = Span('"Min"(n)', theme.good), Span("M(n)", theme.accent)
        self.least = CountLine(least, "minimal.fewest", upper, columns, palette)
        self.ours = CountLine(ours, "minimal.ours", lower, columns, palette)
