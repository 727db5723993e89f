"""For towers of each size, the moves that any solution needs, and then the count of our own."""

from collections.abc import Sequence

import numpy as np
from manim import ORIGIN, Animation, AnimationGroup, VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import GAP, LARGE, Area, Layer, point
from hanoi_anim.mobjects.motion import Appear, SlideOut, after
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import framed
from hanoi_anim.mobjects.ruler import step_rulers
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.text import START, Formula, Span
from hanoi_anim.puzzle.model import Peg
from hanoi_anim.puzzle.solver import Transfer, move_count

_COLUMN, _STEPS, _SIZE, _TALLEST = 3.25, 2.3, 72, 0.86


class LeastTable:
    """Rows 0 to `last`, in parts that the scene brings in."""

    def __init__(self, last: int, area: Area, palette: Palette) -> None:
        self._palette, self._last = palette, last
        widths = _COLUMN, _STEPS, _COLUMN
        self.bounds_column, self._steps, self.counts_column, self._bars = area.columns(
            *widths, area.width - sum(widths), gap=0
        )
        self._rows = area.rows(*[1] * (last + 1), gap=0)
        self.needed = [self._rulers(n) for n in range(last + 1)]
        """Each row's bars, step by step."""

    def bound(self, n: int, is_known: bool = True) -> Formula:
        theme = self._palette.theme
        count = Span(str(move_count(n))) if is_known else Span("thin ?", theme.muted)
        spans = Span(f'"Min"({n})', theme.good), Span(">="), count
        return self._written(spans, n, self.bounds_column)

    def worked(self, n: int) -> Formula:
        """A row's bound from the one above, in the colours of the inequality."""
        theme = self._palette.theme
        twice = Span(f"2 times {move_count(n - 1)}", theme.good)
        return self._written([twice, Span("+"), Span("1", theme.warm)], n, self.counts_column)

    def our_count(self, n: int) -> Formula:
        spans = Span(f"M({n})", self._palette.theme.accent), Span("="), Span(str(move_count(n)))
        return self._written(spans, n, self.counts_column)

    def lay_the_bars(self, n: int) -> Animation:
        """A copy of those above, one more, and a second copy."""
        above, steps = self.needed[n - 1], self.needed[n]
        middle = Appear(steps[len(steps) // 2], shift=ORIGIN, run_time=0.25)
        if not above:
            return middle
        first = SlideOut(steps[0], Area.of(above), 0.45)
        second = SlideOut(steps[2], Area.of(steps[:2]), 0.6)
        return AnimationGroup(first, after(0.35, middle), after(0.5, second))

    def underline(self) -> Shape:
        """For the columns' names."""
        first, last = self.bounds_column, self._bars
        line = shapes.bracket(first.left, last.right, first.top + GAP / 2, 0)
        return Shape(line, stroke=self._palette.theme.wood, layer=Layer.LINE)

    def doubling(self) -> VGroup:
        """Between the two columns, how both go from each row to the next."""
        theme, x = self._palette.theme, self._steps.x - GAP
        top, bottom = (point(x, self._rows[n].y) for n in (0, -1))
        step = self._palette.formula("times 2 + 1", size=LARGE).set_fill(theme.warm)
        sign = framed(step.at(x, self._rows[len(self._rows) // 2].y), theme)
        under, over = (point(x, y) for y in Area.of(sign)[2:])
        shafts = shapes.segments(np.array([top, under]), np.array([over, bottom]))
        arrow = np.vstack([shafts, shapes.arrow_head(bottom, top)])
        return VGroup(Shape(arrow, stroke=theme.warm, width=4, layer=Layer.LINE), sign)

    def _written(self, spans: Sequence[Span], n: int, column: Area) -> Formula:
        formula = self._palette.formula(*spans, size=_SIZE, max_width=column.width)
        return formula.at(column.left, self._rows[n].y, START)

    def _rulers(self, n: int) -> VGroup:
        if not n:
            return VGroup()
        row, left = self._rows[n], self._bars.left
        level, foot = _TALLEST * row.height / self._last, row.y - GAP
        width = self._bars.width * move_count(n) / move_count(self._last)
        strip = Area(left, left + width, foot, foot + n * level)
        steps = [step for step in Transfer.tower(n, Peg.A, Peg.C).steps() if step.disks]
        return VGroup(step_rulers(steps, strip, self._palette.theme, n, numbered=False))
