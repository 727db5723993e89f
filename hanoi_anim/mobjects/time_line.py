"""Lengths of time as bars from one origin, on a scale that draws back as they grow."""

import math
from collections.abc import Sequence

import numpy as np
from manim import VGroup
from manim.utils.rate_functions import smoothstep

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.gold_board import GOLD
from hanoi_anim.mobjects.layout import BODY, FRAME, Area, line_height, point
from hanoi_anim.mobjects.motion import Drive, phase
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.text import START, Label
from hanoi_anim.settings.theme import DARK

_SLIVER, _TICK = 0.035, 0.16


class TimeLine(VGroup):
    """A row for each length, and one more for `compare`. The scene brings in their labels."""

    def __init__(self, seconds: Sequence[float], area: Area) -> None:
        self._seconds = seconds
        area, self._foot = area.cut_bottom(line_height(BODY))
        body, self._axis = area.cut_bottom(2 * _TICK)
        self._rows = [
            row.rows(1.5, 1, gap=0) for row in body.rows(*[1] * (len(seconds) + 1), gap=0.1)
        ]
        self.bars = VGroup(Shape(shapes.NOTHING, GOLD) for _ in seconds)
        self._ticks = VGroup(Shape(shapes.NOTHING, stroke=DARK.muted, width=2) for _ in range(3))
        axis = shapes.bracket(area.left, area.right, self._axis.bottom, 0)
        super().__init__(self.bars, self._ticks, Shape(axis, stroke=DARK.muted, width=2))

    def place(self, label: Label, row: int, align: float = START) -> Label:
        return label.inside(self._rows[row][0], align)

    def name_start(self, label: Label) -> Label:
        return label.inside(self._foot, START)

    def rows_area(self, count: int) -> Area:
        """What the first rows take."""
        return self._rows[0][0]._replace(bottom=self._rows[count - 1][1].bottom)

    def reach(self, row: int, run_time: float) -> Drive:
        """A bar runs off the frame, and the scale draws back until its end is in sight."""
        first, last = self._seconds[max(row - 1, 0)], self._seconds[row]

        def show(progress: float) -> None:
            span = first * (last / first) ** smoothstep(phase(progress, 0.15, 1))
            grown = smoothstep(phase(progress, 0, 0.2 if row else 1))
            for index, (bar, seconds) in enumerate(
                zip(self.bars[: row + 1], self._seconds, strict=False)
            ):
                width = min(seconds / span * self._axis.width, 1.2 * FRAME.width)
                width = max(_SLIVER, width * (grown if index == row else 1))
                area = self._rows[index][1]
                bar.points = shapes.box(area._replace(right=area.left + width), 0.04)
            self._graduate(span)

        return Drive(show, self, run_time=run_time)

    def compare(self, seconds: float) -> VGroup:
        """As many bars of this length as fit in the longest, end to end."""
        area, width = self._rows[-1][1], self._axis.width * seconds / self._seconds[-1]
        lefts = (area.left + index * width for index in range(int(self._seconds[-1] / seconds)))
        copies = (area._replace(left=left, right=left + 0.88 * width) for left in lefts)
        return VGroup(Shape(shapes.box(copy, 0.04), DARK.accent) for copy in copies)

    def _graduate(self, span: float) -> None:
        """Marks at three powers of ten. The finest fade as they crowd together."""
        power, part = divmod(math.log10(span), 1)
        for rank, ticks in enumerate(self._ticks):
            step = 10 ** (power - 1 + rank) / span * self._axis.width
            feet = np.array(
                [
                    point(x, self._axis.bottom)
                    for x in np.arange(self._axis.left, self._axis.right, step)
                ]
            )
            height = _TICK * min(2, rank + 1 - part)
            ticks.points = shapes.segments(feet, feet + point(0, height))
