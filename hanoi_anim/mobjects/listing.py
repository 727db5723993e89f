"""A student's lines, scrolling past a marker."""

import math
from collections.abc import Mapping

from manim import VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import SMALL, Area, Layer
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.text import END, START, Readout, text_width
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
        self._texts = {number: self._shortened(text, room) for number, text in texts.items()}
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

    def _shortened(self, text: str, room: float) -> str:
        """Cut at the start, since the pegs usually come last."""
        shown = text
        while (width := text_width(shown, self._size)) > room:
            text = text[max(1, int(len(text) * (1 - room / width))) :]
            shown = f"…{text}"
        return shown
