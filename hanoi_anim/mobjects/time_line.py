"""Lengths of time as bars from one origin, on a scale that draws back as they grow."""

from collections.abc import Sequence

import numpy as np
from manim import DOWN, VGroup, interpolate
from manim.utils.rate_functions import smoothstep

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.gold_board import GOLD
from hanoi_anim.mobjects.layout import FRAME, GAP, LARGE, MEDIUM, Area, line_height, point
from hanoi_anim.mobjects.motion import Drive, phase
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.text import START, Label, Readout
from hanoi_anim.settings.theme import DARK
from hanoi_anim.wording.words import Wording

MINUTE, DAY, YEAR, BILLION = 60, 86_400, 365.25 * 86_400, 10**9
OVERRUN = 0.3
"""How far into `reach` a new bar has run off the frame, and the scale starts to draw back."""

_SLIVER, _TICK, _TOWN, _ICON = 0.035, 0.1, 1.45, 1.25
_INK = "#CFD2E6"
_LANDMARKS = {
    "minutes": (MINUTE, (5, 10, 120)),
    "days": (DAY, (1, 5, 10, 100)),
    "years": (YEAR, (1, 10, 25, 100, 10**3, 10**4, 10**5, 10**6, 10**7, 10**8)),
    "billion_years": (BILLION * YEAR, (1, 5, 10, 50, 200, 500)),
}


class TimeLine(VGroup):
    """A row for each length. The scene brings in their labels."""

    def __init__(self, seconds: Sequence[float], area: Area, words: Wording) -> None:
        self._seconds = seconds
        area = area._replace(left=area.left + _ICON)
        body, self._span = area.cut_bottom(_TOWN)
        self._rows = [row.rows(1.5, 1, gap=0) for row in body.rows(*[1] * len(seconds), gap=0.1)]
        self.bars = VGroup(
            Shape(shapes.NOTHING, GOLD).shade(DOWN, "#FFE08A", GOLD, "#A8751A") for _ in seconds
        )
        self._landmarks = {
            unit * count: Readout(0, 0, color=_INK, size=MEDIUM).display(
                words(f"legend-answer.{name}", count=count)
            )
            for name, (unit, counts) in _LANDMARKS.items()
            for count in counts
        }
        self._ticks = [Shape(shapes.NOTHING, stroke=DARK.muted, width=3) for _ in self._landmarks]
        self._start = Readout(0, 0, color=_INK, size=MEDIUM, align=START)
        self._line = Shape(shapes.NOTHING, stroke=DARK.muted, width=2)
        marks = *self._landmarks.values(), *self._ticks
        self.axis = VGroup(*marks, self._start.display("0"), self._line)
        super().__init__(self.bars, self.axis)
        self._graduate(seconds[0], self._under(0))

    def place(self, label: Label, row: int) -> Label:
        return label.inside(self._rows[row][0], START)

    def icon(self, row: int) -> Area:
        """Before a row, for a picture of what it times."""
        name, bar = self._rows[row]
        return Area(name.left - _ICON, name.left - GAP, bar.bottom, name.top)

    def reach(self, row: int, run_time: float, start: float = 0, end: float = 1) -> Drive:
        """A bar runs off the frame, and the scale draws back until its end is in sight.

        `start` and `end` play only a part of that.
        """
        first, last = self._seconds[max(row - 1, 0)], self._seconds[row]

        def show(share: float) -> None:
            progress = interpolate(start, end, share)
            span = first * (last / first) ** smoothstep(phase(progress, OVERRUN, 1))
            grown = smoothstep(phase(progress, 0.12, OVERRUN) if row else progress)
            lowered = smoothstep(phase(progress, 0, 0.15))
            for index, (bar, seconds) in enumerate(
                zip(self.bars[: row + 1], self._seconds, strict=False)
            ):
                width = min(seconds / span * self._span.width, 1.2 * FRAME.width)
                width = max(_SLIVER, width) * (grown if index == row else 1)
                area = self._rows[index][1]
                bar.points = (
                    shapes.box(area._replace(right=area.left + width), 0.04)
                    if width
                    else shapes.NOTHING
                )
            self._graduate(
                span, interpolate(self._under(max(row - 1, 0)), self._under(row), lowered)
            )

        return Drive(show, self, run_time=run_time)

    def copies(self, row: int) -> VGroup:
        """After a row's bar, as many more as fit in the longest."""
        area, share = self._rows[row][1], self._seconds[row] / self._seconds[-1]
        width = share * self._span.width
        rights = (area.left + count * width for count in range(2, int(1 / share) + 1))
        places = (area._replace(left=right - 0.86 * width, right=right) for right in rights)
        return VGroup(self.bars[row].copy().reshape(shapes.box(place, 0.04)) for place in places)

    def _under(self, row: int) -> float:
        return self._rows[row][1].bottom - GAP / 2

    def _graduate(self, span: float, y: float) -> None:
        """Each landmark slides toward the origin, and fades before it gets there."""
        axis, names_y = self._span, y - _TICK / 2 - line_height(LARGE) / 2
        self._line.reshape(shapes.bracket(axis.left, axis.right, y, 0))
        self._start.put(axis.left, names_y)
        for (seconds, name), tick in zip(self._landmarks.items(), self._ticks, strict=True):
            share = seconds / span
            shown = phase(share, 0.22, 0.28) * (1 - phase(share, 0.87, 0.95))
            foot = point(axis.left + min(share, 1) * axis.width, y)
            name.put(foot[0], names_y).set_fill(opacity=shown)
            tick.reshape(shapes.polyline([foot, foot - point(0, _TICK)])).set_stroke(opacity=shown)


def galaxy(area: Area) -> Shape:
    """Two arms of stars, seen at a slant."""
    stars = [shapes.pill(area.x, area.y, 0.2, 0.14)]
    for out in np.linspace(0.25, 1, 13):
        arm = out * point(area.width * np.cos(6 * out), 0.7 * area.height * np.sin(6 * out)) / 2
        size = 0.095 - 0.055 * out
        stars += (shapes.pill(x, y, size, size) for x, y, _ in area.centre + np.outer((-1, 1), arm))
    return Shape(np.vstack(stars), _INK)
