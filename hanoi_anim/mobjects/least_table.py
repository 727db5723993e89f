"""For towers of each size, the moves that any solution needs, and then the count of our own."""

from collections.abc import Sequence

import numpy as np
from manim import DOWN, LEFT, ORIGIN, Animation, AnimationGroup, VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import FRAME, GAP, LARGE, Area, Layer, point
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Change, SlideOut, after
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import framed
from hanoi_anim.mobjects.ruler import step_rulers
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.small_tower import SmallTower
from hanoi_anim.mobjects.text import START, Formula, Span
from hanoi_anim.puzzle.model import Peg
from hanoi_anim.puzzle.solver import Transfer, move_count

_TOWERS, _BOUNDS, _SUMS = 1.55, 2.6, 2.5
_COLUMN, _STEPS, _COLUMN_SIZE = 3.25, 2.3, 72
_LEVEL, _THICKNESS, _BOUND_SIZE = 0.3, 0.3, 58


class LeastTable:
    """Rows 0 to `last`, in parts that the scene brings in."""

    def __init__(self, last: int, area: Area, palette: Palette) -> None:
        self._palette, theme = palette, palette.theme
        self._rows = area.rows(*(max(n, 2) + 0.9 for n in range(last + 1)), gap=0)
        self._pitch = (area.width - _TOWERS - _BOUNDS - _SUMS - 3 * GAP) / move_count(last)
        self._left = area.left + _TOWERS + _BOUNDS + 2 * GAP
        widths = _COLUMN, _STEPS, _COLUMN
        self.columns = area.columns(*widths, area.width - sum(widths), gap=0)
        """Once the towers have left: the bounds, the steps, our own counts, and the bars."""
        self._lines = area.rows(*[1] * (last + 1), gap=0)
        first = self.columns[0]
        self.least = VGroup(self._written(self._least(n), n, first) for n in range(last + 1))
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
        least, sign, count = self._least(n)
        spans = least, sign, count if is_known else Span("thin ?", self._palette.theme.muted)
        formula = self._palette.formula(*spans, size=_BOUND_SIZE, max_width=_BOUNDS)
        return formula.at(self._left - _BOUNDS - GAP, self._y(n), START)

    def lay_the_bars(self, n: int) -> Animation:
        """A copy of those above, one more, and a second copy."""
        above, steps = self.needed[n - 1], self.needed[n]
        middle = Appear(steps[len(steps) // 2], shift=ORIGIN, run_time=0.25)
        if not above:
            return middle
        first = SlideOut(steps[0], Area.of(above), 0.45)
        second = SlideOut(steps[2], Area.of(steps[:2]), 0.6)
        return AnimationGroup(first, after(0.35, middle), after(0.5, second))

    def open_the_columns(self, bounds: VGroup, seconds: float) -> tuple[Animation, Animation]:
        """The bounds take the towers' place, and the bars make room for our own counts."""
        bars, room = VGroup(*self.needed), self.columns[-1].inset(GAP / 2, 0)
        across, up = room.width / bars.width, 0.86 * self._lines[0].height / self.needed[-1].height

        def squeeze() -> None:
            for row, line in zip(self.needed[1:], self._lines[1:], strict=True):
                corner = point(room.left, line.y - _LEVEL / 2)
                row.stretch(across, 0).stretch(up, 1).move_to(corner, DOWN + LEFT)

        return Morph(bounds, self.least, seconds), Change(bars, squeeze, seconds)

    def underline(self) -> Shape:
        """For the columns' names."""
        first, _, ours, _ = self.columns
        line = shapes.bracket(first.left, ours.right - 2 * GAP, first.top + GAP / 2, 0)
        return Shape(line, stroke=self._palette.theme.wood, layer=Layer.LINE)

    def doubling(self) -> VGroup:
        """Between the two columns, how both go from each row to the next."""
        theme, x = self._palette.theme, self.columns[1].x - GAP
        top, bottom = (point(x, self._lines[n].y) for n in (0, -1))
        step = self._palette.formula("times 2 + 1", size=LARGE).set_fill(theme.warm)
        sign = framed(step.at(x, self._lines[len(self._lines) // 2].y), theme)
        under, over = (point(x, y) for y in Area.of(sign)[2:])
        shafts = shapes.segments(np.array([top, under]), np.array([over, bottom]))
        arrow = np.vstack([shafts, shapes.arrow_head(bottom, top)])
        return VGroup(Shape(arrow, stroke=theme.warm, width=4, layer=Layer.LINE), sign)

    def worked(self, n: int) -> Formula:
        """After a row's bars, their sum in the colours of the inequality."""
        theme = self._palette.theme
        half = Span(str(move_count(n - 1)), theme.good)
        formula = self._palette.formula(half, "+", Span("1", theme.warm), "+", half, size=LARGE)
        return formula.at(self._strip(n).right + GAP, self._y(n), START)

    def our_count(self, n: int) -> Formula:
        spans = Span(f"M({n})", self._palette.theme.accent), Span("="), Span(str(move_count(n)))
        return self._written(spans, n, self.columns[2])

    def _least(self, n: int) -> tuple[Span, Span, Span]:
        return Span(f'"Min"({n})', self._palette.theme.good), Span(">="), Span(str(move_count(n)))

    def _written(self, spans: Sequence[Span], n: int, column: Area) -> Formula:
        formula = self._palette.formula(*spans, size=_COLUMN_SIZE, max_width=column.width)
        return formula.at(column.left, self._lines[n].y, START)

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
