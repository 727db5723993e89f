"""For towers of each size, the moves that any solution needs, and then the count of our own."""

from functools import partial

import numpy as np
from manim import LEFT, ORIGIN, RIGHT, Animation, AnimationGroup, VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import FRAME, GAP, LARGE, MEDIUM, Area, Layer
from hanoi_anim.mobjects.motion import Appear, Change, SlideOut, after
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.ruler import step_rulers
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.small_tower import SmallTower
from hanoi_anim.mobjects.text import START, Formula, Span
from hanoi_anim.puzzle.model import Peg
from hanoi_anim.puzzle.solver import Transfer, move_count

_TOWERS, _BOUNDS, _STEPS, _OURS = 1.55, 2.6, 1.9, 2.5
_LEVEL, _THICKNESS, _BOUND_SIZE = 0.3, 0.3, 58


class LeastTable:
    """Rows 0 to `last`, in parts that the scene brings in."""

    def __init__(self, last: int, area: Area, palette: Palette) -> None:
        self._palette, theme = palette, palette.theme
        self._rows = area.rows(*(max(n, 1.2) + 0.9 for n in range(last + 1)), gap=0)
        self._pitch = (area.width - _TOWERS - _BOUNDS - _OURS - 3 * GAP) / move_count(last)
        self._left = area.left + _TOWERS + _BOUNDS + 2 * GAP
        self.bounds = area._replace(left=self._left - _BOUNDS - GAP, right=self._left - GAP)
        self.ours = area._replace(
            left=self._left + _STEPS - GAP / 2, right=self._left + _STEPS + _OURS - GAP
        )
        stands = (
            Area(area.left, area.left + _TOWERS, self._strip(n).bottom, row.top - GAP / 2)
            for n, row in enumerate(self._rows)
        )
        self.towers = [SmallTower(n, last, at, theme, _THICKNESS) for n, at in enumerate(stands)]
        self.needed = [self._steps(n) for n in range(last + 1)]
        """Each row's bars, step by step."""

    def down_to(self, n: int) -> Area:
        """For the camera: the rows as far as this one are as wide as the table's area."""
        first = self._rows[0]
        share = (Area.of(self.worked(n)).right - first.left + GAP / 2) / first.width
        x, y = first.left * (1 - share), first.top * (1 - share)
        return Area.around(x, y, FRAME.width * share, FRAME.height * share)

    def bound(self, n: int, is_known: bool = True) -> Formula:
        theme = self._palette.theme
        count = Span(str(move_count(n))) if is_known else Span("thin ?", theme.muted)
        spans = Span(f'"Min"({n})', theme.good), ">=", count
        formula = self._palette.formula(*spans, size=_BOUND_SIZE, max_width=_BOUNDS)
        return formula.at(self.bounds.left, self._y(n), START)

    def lay_the_bars(self, n: int) -> Animation:
        """A copy of those above, one more, and a second copy."""
        above, steps = self.needed[n - 1], self.needed[n]
        middle = Appear(steps[len(steps) // 2], shift=ORIGIN, run_time=0.25)
        if not above:
            return middle
        first = SlideOut(steps[0], Area.of(above), 0.45)
        second = SlideOut(steps[2], Area.of(steps[:2]), 0.6)
        return AnimationGroup(first, after(0.35, middle), after(0.5, second))

    def open_a_column(self, seconds: float) -> Animation:
        """Next to the bounds, for our own counts."""
        bars, left = VGroup(*self.needed), self.ours.right + GAP
        narrower = (self._rows[0].right - left) / bars.width
        shift = (left - bars.get_left()[0]) * RIGHT
        squeeze = partial(bars.stretch, narrower, 0, about_edge=LEFT)
        return Change(bars, lambda: squeeze().shift(shift), seconds)

    def doubling(self, n: int) -> VGroup:
        """Between the two columns, how both get to row n from the one above."""
        theme, x = self._palette.theme, self._left + _STEPS / 2 - GAP
        top, bottom = self._y(n - 1) - GAP / 2, self._y(n) + GAP / 2
        sum_ = self._palette.formula("times 2", "+", "1", size=MEDIUM).set_fill(theme.warm)
        step = VGroup(sum_.at(x, (top + bottom) / 2))
        for side, color in (-1, theme.good), (1, theme.accent):
            edge, bulge = (x + side * (_STEPS / 2 - inward) for inward in (0, 1.2 * GAP))
            curve = shapes.curves(
                (edge, top), (bulge, top), (bulge, bottom + GAP / 2), (edge, bottom)
            )
            arrow = np.vstack([curve, shapes.arrow_head(curve[-1], curve[-2], 0.13)])
            step.add(Shape(arrow, stroke=color, width=3, layer=Layer.LINE))
        return step

    def worked(self, n: int) -> Formula:
        """After a row's bars, their sum in the colours of the inequality."""
        theme = self._palette.theme
        half = Span(str(move_count(n - 1)), theme.good)
        formula = self._palette.formula(half, "+", Span("1", theme.warm), "+", half, size=LARGE)
        return formula.at(self._strip(n).right + GAP, self._y(n), START)

    def our_count(self, n: int) -> Formula:
        spans = Span(f"M({n})", self._palette.theme.accent), "=", str(move_count(n))
        formula = self._palette.formula(*spans, size=_BOUND_SIZE, max_width=_OURS)
        return formula.at(self.ours.left, self._y(n), START)

    def _steps(self, n: int) -> VGroup:
        if not n:
            return VGroup()
        steps = [step for step in Transfer.tower(n, Peg.A, Peg.C).steps() if step.disks]
        return VGroup(step_rulers(steps, self._strip(n), self._palette.theme, n, numbered=False))

    def _strip(self, n: int) -> Area:
        foot = self._rows[n].bottom + GAP / 3
        return Area(self._left, self._left + move_count(n) * self._pitch, foot, foot + n * _LEVEL)

    def _y(self, n: int) -> float:
        return self._strip(n).bottom + _LEVEL / 2
