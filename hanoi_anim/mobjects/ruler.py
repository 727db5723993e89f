"""The ruler: one bar a move, in its disk's colour and as tall as its number."""

from collections.abc import Iterable, Sequence
from typing import Self

import numpy as np
from manim import VGroup
from manim.typing import Point3D

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.bar_paint import DIMMED, OUTLINED, bar_color, bar_shapes
from hanoi_anim.mobjects.bar_widths import THINNEST, bar_widths
from hanoi_anim.mobjects.layout import BODY, LARGE, MEDIUM, PX, Area, Layer, line_height, point
from hanoi_anim.mobjects.motion import Drive
from hanoi_anim.mobjects.outlines import Style
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.shapes import Parts, Shape, blend
from hanoi_anim.mobjects.text import Label, text_width
from hanoi_anim.puzzle.model import Move
from hanoi_anim.puzzle.recurrence import Piece
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.settings.theme import DARK, DISK_INK, Theme, readable

_MOST_ROUNDED, _WIDEST, _NUMBERED = 63, 0.9, 0.22
_BAND = 0.35
_FILL, _NUMBERED_FILL, _ROOMY = 0.74, 0.56, 0.45
_PLAYHEAD_HEIGHT = 0.2


class _LooseBar(Parts):
    anchor = "body"


class Ruler(Parts):
    """The moves share the area's width. The bar of disk `levels` takes its whole height.

    `trim` shortens every bar by as much, and `fill` is how much of its place a bar fills.
    The `packed` smallest disks share the first level. None, among the moves, is an empty place.

    >>> ruler = Ruler(moves(4), Area(-6, 6, -3, -1)).display(played=6)
    """

    def __init__(
        self,
        moves: Iterable[Move | None],
        area: Area,
        theme: Theme = DARK,
        levels: int = 0,
        numbered: bool = False,
        trim: float = 0,
        fill: float = 0,
        packed: int = 1,
    ) -> None:
        super().__init__()
        self.disks = np.array([move.disk if move else 0 for move in moves], int)
        self.area, self._theme, self._trim, self.packed = area, theme, trim, packed
        self.levels = levels or int(self.disks.max(initial=1))
        self.pitch = area.width / max(len(self.disks), 1)
        self.level = area.height / (self.levels - packed + 1)
        numbered = numbered and self.pitch * (fill or _NUMBERED_FILL) >= _NUMBERED
        fill = fill or (_NUMBERED_FILL if numbered else _FILL)
        self._bar_width = max(THINNEST, min(_WIDEST, self.pitch * fill))
        self._widths, self._has_a_band = bar_widths(self.disks, area.width, self._bar_width, packed)
        self._bars: dict[int, tuple[Shape, Shape, np.ndarray]] = {}
        for disk in self._widths:
            lit, dim = self._shapes(disk)
            self._bars[disk] = lit, dim, self._outlines(disk)
            self.put({disk: lit, -disk: dim})
        self.numbers = VGroup()
        if numbered and self.level > 0.6 * line_height(BODY):
            self.numbers.add(*map(self._number, range(len(self.disks))))
            self.put(numbers=self.numbers)
        self.played = -1
        self.display(len(self.disks))

    def x(self, index: float) -> float:
        """The middle of a move's bar, counted from 0."""
        return self.area.left + (index + 0.5) * self.pitch

    def span(self, moves: range) -> Area:
        half = self._bar_width / 2
        return self.area._replace(left=self.x(moves[0]) - half, right=self.x(moves[-1]) + half)

    def bar(self, index: int) -> Area:
        disk, packed = self.disks[index], self.packed
        height = (max(disk - packed, 0) + 1) * self.level - self._trim
        top = self.area.bottom + height * min(1, disk / packed)
        return self.span(range(index, index + 1))._replace(top=top)

    def number_place(self, index: int) -> Point3D:
        return point(self.x(index), self.bar(index).top - self._number_side / 2)

    def display(self, played: int, ahead: bool = True) -> Self:
        """The moves to come are dim, or with `ahead` false, hidden."""
        if played != self.played:
            self.played = played
            for disk, (lit, dim, outlines) in self._bars.items():
                count = int(np.count_nonzero(self.disks[:played] == disk))
                count = count * len(outlines) // int(np.count_nonzero(self.disks == disk))
                lit.reshape(outlines[:count].reshape(-1, 3).copy())
                dim.reshape(outlines[count : None if ahead else 0].reshape(-1, 3).copy())
            for index, number in enumerate(self.numbers):
                done = index < played
                number.set_fill(DISK_INK if done else self._theme.ink, float(done or ahead))
        return self

    def grow(self, played: int, share: float) -> None:
        """The moves to come are hidden, and the latest bar has this share of its height."""
        self.played = -1
        self.display(played, ahead=False)
        lit, _, outlines = self._bars[self.disks[played - 1]]
        heights, foot = lit.points[-len(outlines[0]) :, 1], self.area.bottom
        heights[:] = foot + (heights - foot) * share
        if self.numbers:
            self.numbers[played - 1].set_fill(opacity=float(share == 1))

    def dimming(self, seconds: float) -> Drive:
        """From the last bar to the first: no move is played yet."""
        count = len(self.disks)
        return Drive(lambda share: self.display(round(count * (1 - share))), self, run_time=seconds)

    def taken_apart(self) -> VGroup:
        """A copy, bar by bar. Their parts are named as a disk's, so that each can turn into one."""
        bars = VGroup()
        for index, disk in enumerate(self.disks):
            lit, _, outlines = self._bars[disk]
            outline = outlines[np.count_nonzero(self.disks[:index] == disk)]
            bar = _LooseBar({part: lit.copy().reshape(outline.copy()) for part in ("body", "face")})
            bars.add(bar.put(digits=self.numbers[index].copy()) if self.numbers else bar)
        return bars

    def single_out(self, disk: int | None) -> None:
        """Dims the bars of the other disks. With None, no bar is dimmed."""
        for each, (lit, _, _) in self._bars.items():
            color = bar_color(each, self._widths[each], self._theme)
            lit.set_fill(
                color if disk in (each, None) else blend(color, self._theme.background, DIMMED)
            )
        for number, each in zip(self.numbers[: self.played], self.disks, strict=False):
            number.set_fill(DISK_INK if disk in (each, None) else self._theme.ink)

    def _shapes(self, disk: int) -> tuple[Shape, Shape]:
        """Played, and to come."""
        theme = self._theme
        if disk == 1 and self._has_a_band:
            # To come, it is the faintest grey that still stands out.
            faintest = readable(theme.panel, theme.panel, 3)
            return Shape(shapes.NOTHING, theme.muted), Shape(shapes.NOTHING, faintest)
        return bar_shapes(disk, self._widths[disk], theme)

    def _outlines(self, disk: int) -> np.ndarray:
        indices, width = np.flatnonzero(self.disks == disk), self._widths[disk]
        bar = self.bar(int(indices[0]))
        bar, is_a_band = (
            Area.around(bar.x, bar.y, width, bar.height),
            disk == 1 and self._has_a_band,
        )
        if is_a_band:
            bar = bar._replace(top=bar.bottom + _BAND * self.level)
        if not is_a_band and (len(self.disks) <= _MOST_ROUNDED or width > OUTLINED):
            outline = shapes.box(bar, min(0.07, bar.width / 4))
        else:
            corners = (bar.left, bar.bottom), (bar.right, bar.bottom), (bar.right, bar.top)
            outline = shapes.polygon(*corners, (bar.left, bar.top))
        # Bars that would touch are thinned out: the eye sees one strip either way.
        step = max(1, int(THINNEST * len(indices) / self.area.width))
        shifts = (indices[::step] - indices[0])[:, None, None] * point(self.pitch, 0)
        return np.asarray(outline + shifts)

    @property
    def _number_side(self) -> float:
        return min(self.level - self._trim, max(self._bar_width, 0.5))

    def _number(self, index: int) -> Label:
        is_roomy = min(self._number_side, self._bar_width) >= _ROOMY
        size = max(MEDIUM if is_roomy else BODY, 0.55 * self._number_side / PX)
        text = str(self.disks[index])
        fits = self.disks[index] >= self.packed and text_width(text, size, "bold") < self._bar_width
        label = Label(text * bool(fits), color=DISK_INK, size=size, style="bold")
        return label.at(*self.number_place(index)[:2])


class Playhead(Shape):
    """It points down at the move under way."""

    def __init__(self, ruler: Ruler, y: float, color: str) -> None:
        super().__init__(shapes.NOTHING, color, layer=Layer.TAG)
        self._ruler, self._y, self._back = ruler, y, y + _PLAYHEAD_HEIGHT

    def point_at(self, index: int) -> None:
        x = self._ruler.x(index)
        self.reshape(shapes.polygon((x, self._y), (x + 0.14, self._back), (x - 0.14, self._back)))


def closed_up(area: Area, moves: int, pitch: float = _WIDEST / _NUMBERED_FILL) -> Area:
    """For a ruler. A few bars that shared a wide area would not read as one row."""
    return area.narrowed(moves * pitch)


def step_rulers(steps: Sequence[Transfer], area: Area, theme: Theme, levels: int) -> list[Ruler]:
    """One for each step, side by side as if they were one."""
    cells = area.columns(*(step.cost for step in steps), gap=0)
    return [
        Ruler(map(Transfer.as_move, step.split()), cell, theme, levels, numbered=True)
        for step, cell in zip(steps, cells, strict=True)
    ]


def brackets(
    ruler: Ruler,
    row: Sequence[Piece],
    texts: Sequence[str],
    palette: Palette,
    size: float = LARGE,
    style: Style = "regular",
) -> Parts:
    """One under each piece, in the colour of its tallest bar."""
    found = Parts()
    for (part, _), text in zip(row, texts, strict=True):
        color = palette.theme.disk_ink(int(ruler.disks[part].max()))
        label = palette.label(text, color=color, size=size, style=style)
        found.put({part: Bracket(ruler.span(part), label, color)})
    return found


class Bracket(Parts):
    """Under a stretch of the ruler, with a label under it."""

    def __init__(self, over: Area, label: Label, color: str) -> None:
        y = over.bottom - 0.22
        line = Shape(
            shapes.bracket(over.left, over.right, y), stroke=color, width=3.5, layer=Layer.LINE
        )
        self.label = label.at(over.x, y - 0.4)
        super().__init__(line=line, label=self.label)
