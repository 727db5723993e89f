"""A student's lines, scrolling past a marker."""

import math
from collections.abc import Mapping

from manim import VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.code import Code
from hanoi_anim.mobjects.layout import SMALL, Area, Layer
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.text import END, START, Readout, shortened, text_width
from hanoi_anim.programs.program import Excerpt
from hanoi_anim.settings.theme import Theme

_REACH, _PITCH = 4, 0.54


class Listing(VGroup):
    """`texts` and `colors` are by the number of the move."""

    def __init__(self, texts: Mapping[int, str], area: Area, theme: Theme) -> None:
        self._area, self._theme = area, theme
        self._text_x = area.left + 0.5 + text_width(str(max(texts, default=0)), SMALL)
        room = area.right - 0.15 - self._text_x
        widest = max((text_width(text, SMALL) for text in texts.values()), default=0)
        self._size = min(42, max(SMALL, int(SMALL * room / (widest or 1))))
        # The pegs usually come last.
        self._texts = {
            number: shortened(text, self._size, room, at_start=True)
            for number, text in texts.items()
        }
        self.colors: dict[int, str] = {}
        self._rows = [
            (
                Readout(0, 0, color=theme.muted, size=SMALL, align=END),
                Readout(0, 0, color=theme.ink, size=self._size, align=START),
            )
            for _ in range(2 * _REACH + 2)
        ]
        outline = shapes.box(Area.around(area.x, area.y, area.width - 0.14, _PITCH), 0.1)
        self.marker = Shape(outline, theme.highlight, theme.warm, 2, Layer.HIGHLIGHT)
        super().__init__(Panel(area, theme), self.marker, *(VGroup(*row) for row in self._rows))
        self.display(1)

    def display(self, marked: float) -> None:
        for number, (gutter, words) in enumerate(self._rows, math.floor(marked) - _REACH):
            y = self._area.y - (number - marked) * _PITCH
            opacity = min(1, max(0, 1 + 2 * (_REACH - abs(number - marked))))
            text = self._texts.get(number, "") if opacity else ""
            gutter.display(text and str(number)).put(self._text_x - 0.25, y).set_opacity(opacity)
            words.display(text).put(self._text_x, y)
            words.set_fill(self.colors.get(number, self._theme.ink), opacity)


class SourceListing(VGroup):
    """A student's program. Its marker goes to the line that made each move."""

    def __init__(self, code: Excerpt, lines: Mapping[int, int], area: Area, palette: Palette):
        texts = {f"line {index}": text for index, text in enumerate(code.lines)}
        self._code = Code(texts, area, palette, 44, code.first_line, code.roles)
        self._first, self._lines, self._theme = code.first_line, lines, palette.theme
        self.colors: dict[int, str] = {}
        self.marker = Shape(
            shapes.NOTHING, self._theme.highlight, self._theme.warm, 2, Layer.HIGHLIGHT
        )
        super().__init__(self._code, self.marker)

    def display(self, marked: float) -> None:
        self.mark(self._lines.get(math.ceil(marked)))

    def mark(self, line: int | None) -> None:
        rows = dict(enumerate(self._code.rows, self._first))
        outline = shapes.box(rows[line].inset(-0.05, 0), 0.06) if line in rows else shapes.NOTHING
        self.marker.reshape(outline)
