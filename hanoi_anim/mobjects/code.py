"""A program, coloured, with the names of the three roles in their colours."""

import re
from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import accumulate
from typing import Any

from manim import VGroup
from pygments.lexers.python import PythonLexer
from pygments.token import Token

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.board import ROLES
from hanoi_anim.mobjects.layout import BODY, GAP, MEDIUM, PX, Area, Layer, line_height
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.shapes import Parts, Shape, blend
from hanoi_anim.mobjects.text import END, START, Glyphs, Label, Span

_CHARACTER_WIDTH, _LEADING, _TIGHTEST = 0.602, 1.7, 1.2
_GUTTER, _DIGIT, _HANGING = 0.55, 0.17, "  "
_UNFOLDED_FROM, _WORTH_FOLDING = 37, 1.1


class Code(Parts):
    """As large as fits in `area`, up to `size`. Lines of the same name turn into each other.

    `first_line` numbers the lines. `roles` are those of its names, if it is not a built-in program.
    """

    def __init__(
        self,
        lines: Mapping[Any, str],
        area: Area,
        palette: Palette,
        size: float = 66,
        first_line: int = 0,
        roles: Mapping[str, str] | None = None,
    ) -> None:
        self._theme = palette.theme
        self.texts: dict[Hashable, str] = dict(lines)
        gutter = _GUTTER + _DIGIT * (len(str(first_line + len(lines) - 1)) - 1) if first_line else 0
        room = area._replace(left=area.left + gutter + GAP / 2 * bool(gutter))
        folded, size = _fitted(list(colored(list(lines.values()), palette, roles)), room, size)
        count = sum(map(len, folded))
        longest = max(_length(row) for rows in folded for row in rows) * _CHARACTER_WIDTH * PX
        pitch = min(area.height / count, _LEADING * size * PX)
        self.size = size
        self.area = Area.around(
            area.x, area.y, area.width if gutter else longest * size, pitch * count
        )
        self.rows = self.area.rows(*map(len, folded), gap=0)
        self.lines: list[Label] = []
        parts: dict[Hashable, Label] = {}
        for number, (name, rows, place) in enumerate(zip(lines, folded, self.rows, strict=True)):
            for fold, (spans, row) in enumerate(
                zip(rows, place.rows(*[1] * len(rows), gap=0), strict=True)
            ):
                label = palette.label(*spans or [Span("")], size=size, style="mono")
                parts[(name, fold) if fold else name] = label.at(row.left + gutter, row.y, START)
            self.lines.append(parts[name])
            if first_line:
                digits = palette.label(
                    str(first_line + number),
                    color=self._theme.muted,
                    size=min(BODY, size),
                    style="mono",
                )
                parts[number + 1] = digits.at(place.left + gutter - GAP, place.top - pitch / 2, END)
        super().__init__(parts)

    @property
    def source(self) -> str:
        return "".join(f"{text}\n" for text in self.texts.values())

    def chips(self, line: int, values: Sequence[tuple[str, str]]) -> VGroup:
        """Values, each with its colour, at the right end of a line that has room for them."""
        chips, size = VGroup(), min(44, self.size)
        row = self.rows[line].cut_top(min(self.rows[line].height, _LEADING * size * PX))[0]
        row = row.inset(0.08, max(0, min(0.06, (row.height - 1.15 * size * PX) / 2)))
        for text, color in reversed(values):
            label = Label(text, color=self._theme.background, size=size, style="bold")
            chip = row._replace(left=row.right - max(label.advance + 0.2, row.height))
            chips.add(Shape(shapes.box(chip, 0.08), color), label.inside(chip))
            row = row._replace(right=chip.left - 0.08)
        return chips if values and row.right > Area.of(self.lines[line]).right else VGroup()

    def marks(self, pattern: str) -> VGroup:
        """In each line, a highlight behind the spans that match."""
        marks = VGroup()
        for line in self.lines:
            spans = [s for s in line if isinstance(s, Glyphs) and re.fullmatch(pattern, s.text)]
            if spans:
                area, height = Area.of(VGroup(spans)), min(line_height(MEDIUM), self.rows[0].height)
                box = Area.around(area.x, Area.of(line).y, area.width + 0.08, height)
                marks.add(
                    Shape(shapes.box(box, 0.06), self._theme.highlight, layer=Layer.HIGHLIGHT)
                )
        return marks

    def bar(self, line: int, color: str | None = None) -> Parts:
        """Lights a line, counted from 0."""
        theme, row = self._theme, self.rows[line].inset(-0.05, 0)
        tint = blend(theme.card, color or theme.accent, 0.12)
        band = Shape(shapes.box(row, 0.06), tint, layer=Layer.HIGHLIGHT)
        edge = shapes.box(row._replace(right=row.left + 0.06))
        return Parts(band=band, edge=Shape(edge, color or theme.warm, layer=Layer.LINE))


def colored(
    lines: Sequence[str], palette: Palette, roles: Mapping[str, str] | None = None
) -> Iterator[list[Span]]:
    """For each line, a span for each token with the spaces before it."""
    theme = palette.theme
    roles = (
        roles
        if roles is not None
        else {"n": "count"} | {palette.words(f"code.{r}"): r for r in ROLES}
    )
    names = {name: getattr(theme, role, theme.warm) for name, role in roles.items()}
    spans: list[Span] = []
    spaces = ""
    for kind, token in PythonLexer(stripnl=False).get_tokens("\n".join(lines) + "\n"):
        is_prose = kind in Token.Comment or kind in Token.String.Doc
        # `hanoi4` is two spans, so that 4 can go. Prose is a span a word, so that it can be folded.
        for text in re.findall(r"\n|[^\S\n]+|hanoi(?=\d$)|\S+", token):
            if text == "\n":
                yield spans
                spans, spaces = [], ""
            elif text.isspace():
                spaces += text
            else:
                color = (
                    theme.accent
                    if kind in Token.Keyword
                    else theme.warm
                    if text.isdigit()
                    else None
                )
                color = names.get(token, color) if kind not in Token.String else None
                spans.append(Span(spaces + text, theme.muted if is_prose else color))
                spaces = ""


def _fitted(
    lines: list[list[Span]], area: Area, most: float
) -> tuple[list[list[list[Span]]], float]:
    """The rows of each line, and their size. Long lines are folded before the rest gets small."""
    longest = max(map(_length, lines)) * _CHARACTER_WIDTH * PX
    size = min(most, area.width / longest, area.height / len(lines) / PX / _TIGHTEST)
    for larger in (
        range(_UNFOLDED_FROM + 1, int(_WORTH_FOLDING * size), -1) if size < _UNFOLDED_FROM else ()
    ):
        folded = [_folded(line, area.width / (_CHARACTER_WIDTH * PX * larger)) for line in lines]
        rows = [row for line in folded for row in line]
        # A long name cannot be folded.
        fits_across = max(map(_length, rows)) * _CHARACTER_WIDTH * PX * larger <= area.width
        if fits_across and len(rows) * larger * PX * _TIGHTEST <= area.height:
            return folded, larger
    return [[line] for line in lines], size


def _folded(spans: list[Span], width: float) -> list[list[Span]]:
    """Broken before a space if there is one, and indented under its start."""
    ends = list(accumulate(len(span.text) for span in spans))
    cuts = [index for index in range(1, len(spans)) if ends[index - 1] <= width]
    if not cuts or ends[-1] <= width:
        return [spans]
    cut = max(cuts, key=lambda index: (spans[index].text[0] == " ", index))
    indent = " " * (len(spans[0].text) - len(spans[0].text.lstrip())) + _HANGING
    rest = spans[cut]._replace(text=indent + spans[cut].text.lstrip())
    return [spans[:cut], *_folded([rest, *spans[cut + 1 :]], width)]


def _length(spans: Sequence[Span]) -> int:
    return sum(len(span.text) for span in spans)
