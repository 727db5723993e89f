"""A program on a panel, with a bar that lights one line."""

import keyword
import re
from collections.abc import Sequence

from manim import VGroup
from manim.typing import Point3D_Array

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.cards import Panel
from hanoi_anim.mobjects.layout import PX, SMALL, Area, Layer
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.text import END, START, Label, Span
from hanoi_anim.settings.theme import Theme

# A digit is a token of its own, so that hanoi4 can turn into hanoi.
_TOKEN = re.compile(r'\s*(?:"[^"]*"|[^\W\d]+|\d+|==|\S)')
_PADDING, _GUTTER, _CHARACTER_WIDTH = 0.12, 0.42, 0.602


class CodePanel(VGroup):
    def __init__(
        self,
        lines: Sequence[str],
        area: Area,
        theme: Theme,
        size: float = 36,
        numbered: bool = False,
    ) -> None:
        self.area, self._theme = area, theme
        self._pitch = (area.height - 2 * _PADDING) / len(lines)
        left = area.left + 0.22 + _GUTTER * numbered
        size = min(size, (area.right - left - 0.1) / max(map(len, lines)) / _CHARACTER_WIDTH / PX)
        self.panel = Panel(area, theme)
        self.lines = VGroup(
            Label(*self._spans(line), color=theme.ink, size=size, style="mono").at(
                left, self.y(index), START
            )
            for index, line in enumerate(lines)
        )
        numbers = (
            Label(str(index + 1), color=theme.muted, size=SMALL).at(left - 0.24, self.y(index), END)
            for index in range(len(lines) * numbered)
        )
        super().__init__(self.panel, self.lines, *numbers)

    @property
    def source(self) -> str:
        """The very text on screen."""
        return "".join(f"{line.text}\n" for line in self.lines if isinstance(line, Label))

    def y(self, line: float) -> float:
        return self.area.top - _PADDING - (line + 0.5) * self._pitch

    def bar(self, line: float) -> Shape:
        return Shape(self.bar_outline(line), self._theme.highlight, layer=Layer.HIGHLIGHT)

    def bar_outline(self, line: float) -> Point3D_Array:
        area = shapes.around(self.area.x, self.y(line), self.area.width - 0.14, self._pitch)
        return shapes.box(area, 0.07)

    def _spans(self, line: str) -> list[Span]:
        def color(token: str) -> str | None:
            if keyword.iskeyword(token):
                return self._theme.accent
            if token.isdigit() or token == "n":
                return self._theme.warm
            return self._theme.good if token.startswith('"') else None

        return [Span(token, color(token.strip())) for token in _TOKEN.findall(line)]
