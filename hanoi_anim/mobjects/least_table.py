"""For towers of each size, the moves that any solution needs, and then the count of our own."""

from collections.abc import Sequence

from manim import ORIGIN, Animation, AnimationGroup, Create, VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import GAP, Area, Layer, point
from hanoi_anim.mobjects.motion import Appear, Change, SlideOut, after
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.ruler import step_rulers
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.text import START, Formula, Span
from hanoi_anim.puzzle.model import Peg
from hanoi_anim.puzzle.solver import Transfer, move_count

_SIZE, _TALLEST = 72, 0.78


class LeastTable:
    """Rows 0 to `last`, in parts that the scene brings in."""

    def __init__(self, last: int, area: Area, palette: Palette) -> None:
        self._palette, self._last = palette, last
        self._left, self._bars, self._right = area.columns(1, 2, 0.85, gap=GAP)
        self._rows = area.rows(*[1] * (last + 1), gap=0)
        self.bounds = [self.bound(n) for n in range(last + 1)]
        self.counts = [self._our_count(n) for n in range(last + 1)]
        self.needed = [self._rulers(n) for n in range(last + 1)]
        """Each row's bars, step by step."""

    def bound(self, n: int, is_known: bool = True) -> Formula:
        theme = self._palette.theme
        count = Span(str(move_count(n))) if is_known else Span("thin ?", theme.muted)
        spans = Span(f'"Min"({n})', theme.good), Span(">="), count
        return self._written(spans, n, self._left)

    def worked(self, n: int) -> Formula:
        """After a row's bars, its bound from the one above, in the colours of the inequality."""
        theme = self._palette.theme
        twice = Span(f"2 times {move_count(n - 1)}", theme.good)
        beside = self._right._replace(left=Area.of(self.needed[n]).right + 1.5 * GAP)
        return self._written([twice, Span("+"), Span("1", theme.warm)], n, beside)

    def lay_the_bars(self, n: int) -> Animation:
        """A copy of those above, one more, and a second copy."""
        above, steps = self.needed[n - 1], self.needed[n]
        middle = Appear(steps[len(steps) // 2], shift=ORIGIN, run_time=0.25)
        if not above:
            return middle
        first = SlideOut(steps[0], Area.of(above), 0.45)
        second = SlideOut(steps[2], Area.of(steps[:2]), 0.6)
        return AnimationGroup(first, after(0.35, middle), after(0.5, second))

    def link(self, n: int) -> Animation:
        """A row's two numbers light, and a line joins them under its bars."""
        warm, numbers = self._palette.theme.warm, VGroup(self.bounds[n][2], self.counts[n][2])
        y = self._foot(n) - GAP / 3
        ends = point(self._bars.left, y), point(self._bars.right, y)
        line = Shape(shapes.polyline(ends), stroke=warm, width=3, layer=Layer.LINE)
        lighting = Change(numbers, lambda: numbers.set_fill(warm))
        return AnimationGroup(lighting, Create(line, run_time=0.6))

    def _our_count(self, n: int) -> Formula:
        spans = Span(f"M({n})", self._palette.theme.accent), Span("="), Span(str(move_count(n)))
        return self._written(spans, n, self._right)

    def _foot(self, n: int) -> float:
        return self._rows[n].y - GAP / 2

    def _written(self, spans: Sequence[Span], n: int, column: Area) -> Formula:
        formula = self._palette.formula(*spans, size=_SIZE, max_width=column.width)
        return formula.at(column.left, self._rows[n].y, START)

    def _rulers(self, n: int) -> VGroup:
        if not n:
            return VGroup()
        row, left = self._rows[n], self._bars.left
        level, foot = _TALLEST * row.height / self._last, self._foot(n)
        width = self._bars.width * move_count(n) / move_count(self._last)
        strip = Area(left, left + width, foot, foot + n * level)
        steps = [step for step in Transfer.tower(n, Peg.A, Peg.C).steps() if step.disks]
        return VGroup(step_rulers(steps, strip, self._palette.theme, n, numbered=False))
