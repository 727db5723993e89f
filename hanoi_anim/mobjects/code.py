"""A program, coloured, with the names of the three roles in their colours."""

import re
from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import Any

from manim import VGroup
from pygments.lexers.python import PythonLexer
from pygments.token import Token

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.board import ROLES
from hanoi_anim.mobjects.layout import BODY, GAP, PX, Area, Layer
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.shapes import Parts, Shape, blend
from hanoi_anim.mobjects.text import END, START, Label, Span

_CHARACTER_WIDTH, _LEADING, _GUTTER = 0.602, 1.7, 0.55


class Code(Parts):
    """As large as fits in `area`, up to `size`. Lines of the same name turn into each other."""

    def __init__(
        self,
        lines: Mapping[Any, str],
        area: Area,
        palette: Palette,
        size: float = 66,
        numbered: bool = False,
    ) -> None:
        self._theme, gutter = palette.theme, _GUTTER * numbered
        longest = max(map(len, lines.values())) * _CHARACTER_WIDTH * PX
        pitch = min(area.height / len(lines), _LEADING * size * PX)
        size = min(size, (area.width - 2 * gutter) / longest, pitch / PX / 1.25)
        width = area.width if numbered else longest * size
        self.area = Area.around(area.x, area.y, width, pitch * len(lines))
        self.rows = self.area.rows(*[1] * len(lines), gap=0)
        self.lines: list[Label] = []
        parts: dict[Hashable, Label] = {}
        for number, ((name, text), row) in enumerate(zip(lines.items(), self.rows, strict=True), 1):
            line = palette.label(*colored(text, palette), size=size, style="mono")
            parts[name] = line.at(row.left + gutter, row.y, START)
            self.lines.append(line)
            if numbered:
                digit = palette.label(str(number), color=self._theme.muted, size=BODY, style="mono")
                parts[number] = digit.at(row.left + gutter - 0.7 * GAP, row.y, END)
        super().__init__(parts)

    @property
    def source(self) -> str:
        """The very text on screen."""
        return "".join(f"{line.text}\n" for line in self.lines)

    def arguments(self, line: int) -> list[str]:
        """Those of the call on a line, as they are written."""
        return self.lines[line].text.partition("(")[2].removesuffix(")").split(",")

    def chips(self, line: int, values: Sequence[tuple[str, str]]) -> VGroup:
        """Values, each with its colour, at the right end of a line that has room for them."""
        chips, row = VGroup(), self.rows[line].inset(0.08, 0.06)
        for text, color in reversed(values):
            label = Label(text, color=self._theme.background, size=44, style="bold")
            chip = row._replace(left=row.right - max(label.advance + 0.2, row.height))
            chips.add(Shape(shapes.box(chip, 0.08), color), label.inside(chip))
            row = row._replace(right=chip.left - 0.08)
        return chips if row.right > Area.of(self.lines[line]).right else VGroup()

    def bar(self, line: int) -> Parts:
        """Lights a line, counted from 0."""
        theme, row = self._theme, self.rows[line].inset(-0.05, 0)
        band = Shape(
            shapes.box(row, 0.06), blend(theme.panel, theme.accent, 0.12), layer=Layer.HIGHLIGHT
        )
        edge = Shape(shapes.box(row._replace(right=row.left + 0.06)), theme.warm, layer=Layer.LINE)
        return Parts(band=band, edge=edge)


def colored(line: str, palette: Palette) -> Iterator[Span]:
    """A span for each token, with the spaces before it. `hanoi4` is two, so that 4 can go."""
    theme = palette.theme
    names = {palette.words(f"code.{role}"): getattr(theme, role) for role in ROLES}
    spaces = ""
    for kind, text in PythonLexer(stripnl=False, ensurenl=False).get_tokens(line):
        if text.isspace():
            spaces += text
            continue
        numbered = re.fullmatch(r"(hanoi)(\d)", text)
        for part in numbered.groups() if numbered else [text]:
            is_count = part.isdigit() or part == "n"
            color = theme.accent if kind in Token.Keyword else theme.warm if is_count else None
            yield Span(spaces + part, names.get(part, color))
            spaces = ""
