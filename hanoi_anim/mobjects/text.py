"""Text on screen. Sizes are in pixels of a 1080-line frame."""

import re
from itertools import count
from typing import NamedTuple, Self

import numpy as np
from manim import VGroup
from manim.typing import Point3D, Point3D_Array

from hanoi_anim.mobjects.layout import BODY, PX, Area, Layer, point
from hanoi_anim.mobjects.outlines import CAP_HEIGHT, Style, outline
from hanoi_anim.mobjects.shapes import NOTHING, Shape, pill

START, MIDDLE, END = 0.0, 0.5, 1.0
"""Which part of a line stands at the given x."""

_line_ids = count()


class Span(NamedTuple):
    """Part of a line, with a colour or a style of its own."""

    text: str
    color: str | None = None
    style: Style | None = None


class Glyphs(Shape):
    """A run of text as one path. It knows its words and its size, for the layout check."""

    def __init__(
        self, points: Point3D_Array, text: str, size: float, color: str, line: int, style: Style
    ):
        super().__init__(points, fill=color, layer=Layer.TEXT)
        self.line, self.style = line, style
        self._letter(points, text, size)

    def _letter(self, points: Point3D_Array, text: str, size: float) -> None:
        self.points, self.text = points, text
        self._size_per_height = size / np.ptp(points[:, 1]) if len(points) else 0

    @property
    def font_size(self) -> float:
        return float(self._size_per_height * self.height)


class Label(VGroup):
    """One line of plain text, with a submobject for each span. It shrinks to fit `max_width`."""

    def __init__(
        self,
        *spans: str | Span,
        color: str,
        size: float = BODY,
        style: Style = "regular",
        max_width: float = 12.8,
    ) -> None:
        super().__init__()
        parts = [Span(span) if isinstance(span, str) else span for span in spans]
        self.text = "".join(part.text for part in parts)
        runs, advance = outline(tuple((_one_line(p.text), p.style or style) for p in parts))
        if advance * size * PX > max_width:
            size = max_width / advance / PX
        self.size, self.advance = size, advance * size * PX
        line = next(_line_ids)
        for part, points in zip(parts, runs, strict=True):
            centred = (points - point(advance / 2, CAP_HEIGHT / 2)) * size * PX
            self.add(
                Glyphs(centred, part.text, size, part.color or color, line, part.style or style)
            )
        self._ink_offset = self._first_point()

    def at(self, x: float, y: float, align: float = MIDDLE) -> Self:
        """Centres its capitals on y, so that lines with and without descenders agree."""
        centre = point(x + (MIDDLE - align) * self.advance, y)
        return self.shift(centre + self._ink_offset - self._first_point())

    def inside(self, area: Area, align: float = MIDDLE) -> Self:
        return self.at(area.left + align * area.width, area.y, align)

    def spans_with(self, text: str) -> VGroup:
        return VGroup(span for span in self if isinstance(span, Glyphs) and span.text == text)

    def get_points_defining_boundary(self) -> Point3D_Array:
        return self.get_all_points()

    def _first_point(self) -> Point3D:
        points = self.get_all_points()
        return points[0].copy() if len(points) else point(0, 0)


class Formula(Label):
    """Typst's math notation. It is evaluated, so it must never come from a user."""

    def __init__(
        self, *spans: str | Span, color: str, size: float = BODY, max_width: float = 12.8
    ) -> None:
        super().__init__(*spans, color=color, size=size, style="math", max_width=max_width)


class Readout(Glyphs):
    """Text that changes in place during an animation. Numbers are built from cached digits."""

    def __init__(
        self,
        x: float,
        y: float,
        *,
        color: str,
        size: float = BODY,
        style: Style = "regular",
        align: float = MIDDLE,
        max_width: float = 12.8,
    ) -> None:
        super().__init__(NOTHING, "", size, color, next(_line_ids), style)
        self._anchor, self._align = point(x, y), align
        self._size, self._max_width = size, max_width
        self._unplaced = NOTHING

    def display(self, text: str) -> Self:
        if text != self.text:
            pieces, advance = [NOTHING], 0.0
            for word in re.findall(r"\d|\D+", _one_line(text)):
                (points,), width = outline(((word, self.style),))
                pieces.append(points + point(advance, 0))
                advance += width
            size = min(self._size, self._max_width / (advance or 1e-9) / PX)
            centred = np.concatenate(pieces) - point(advance * self._align, CAP_HEIGHT / 2)
            self._unplaced = centred * size * PX
            self._letter(self._unplaced + self._anchor, text, size)
        return self

    def put(self, x: float, y: float) -> Self:
        self._anchor = point(x, y)
        return self.reshape(self._unplaced + self._anchor)


class Tag(VGroup):
    """A label on a pill, over everything else."""

    def __init__(
        self, label: Label, fill: str, stroke: str | None = None, height: float = 0.42
    ) -> None:
        self.label = label.at(0, 0).set_z_index(Layer.TAG_TEXT)
        outline = pill(0, 0, label.advance + 0.8 * height, height)
        self.box = Shape(outline, fill, stroke, layer=Layer.TAG)
        super().__init__(self.box, self.label)


def text_width(text: str, size: float, style: Style = "regular") -> float:
    return outline(((_one_line(text), style),)).advance * size * PX


def shortened(
    text: str, size: float, room: float, style: Style = "regular", at_start: bool = False
) -> str:
    """Cut to fit, with an ellipsis."""
    shown = text
    while (width := text_width(shown, size, style)) > room and text:
        cut = max(1, int(len(text) * (1 - room / width)))
        text = text[cut:] if at_start else text[:-cut]
        shown = f"…{text}" if at_start else f"{text}…"
    return shown


def _one_line(text: str) -> str:
    # The font's narrow space is too slight to group digits on a projector.
    text = text.replace("\u202f", "\u00a0")
    return re.sub(r"[\t\n\u0085\u2028\u2029]", " ", text)
