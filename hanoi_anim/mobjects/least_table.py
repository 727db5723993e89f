"""The moves that any solution needs, as plain squares, beside those that our method makes."""

from manim import Animation, VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.count_table import SUMS_HEIGHT
from hanoi_anim.mobjects.layout import BODY, GAP, TITLE, Area, Layer, line_height
from hanoi_anim.mobjects.motion import Appear, Glide, after
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.ruler import Bracket, Ruler
from hanoi_anim.mobjects.shapes import Parts, Shape, blend
from hanoi_anim.mobjects.text import Formula, Span
from hanoi_anim.puzzle.recurrence import Piece, pieces
from hanoi_anim.puzzle.solver import move_count, moves
from hanoi_anim.settings.theme import Theme

_N_WIDTH, _LEAST_WIDTH, _OURS_WIDTH = 0.7, 2.5, 2.0


def places(ruler: Ruler, part: range, color: str, theme: Theme) -> Parts:
    """A plain square for each of these bars, whatever its disk."""
    found, fill = Parts(), blend(theme.background, color, 0.75)
    for index in part:
        bar = ruler.bar(index)
        outline = shapes.box(bar._replace(top=bar.bottom + bar.width), 0.07)
        found.put({index: Shape(outline, fill, color, 3, Layer.LINE)})
    return found


class LeastTable(Parts):
    """For 0 to `last` disks, the moves needed. Once `compared`, M(n) has a column too."""

    def __init__(self, last: int, area: Area, palette: Palette, compared: bool = False) -> None:
        self._palette, theme = palette, palette.theme
        self._notes, rest = area.cut_bottom(SUMS_HEIGHT)[0].cut_top(line_height(BODY))
        self._head, body = rest.cut_top(line_height(TITLE))
        self._rows = body.rows(*(1 + 0.22 * n for n in range(last + 1)), gap=0)
        widths = _N_WIDTH, _LEAST_WIDTH, _OURS_WIDTH * compared
        *self._columns, self._bars = area.columns(*widths, area.width - sum(widths), gap=0)
        rule = shapes.bracket(area.left, self._bars.left, self._head.bottom, 0)
        super().__init__(
            rule=Shape(rule, stroke=theme.wood),
            disks=self._cell(0, None, Span("n", theme.muted)),
            least=self._heading(1, "minimal.fewest", Span('"Min"(n)', theme.good)),
        )
        self.numbers = [self._cell(0, n, Span(str(n), theme.muted)) for n in range(last + 1)]
        self.bounds = [self.least(n, ">=") for n in range(last + 1)]
        self.places = [self._places(n) for n in range(last + 1)]
        self.put(
            numbers=VGroup(self.numbers), bounds=VGroup(self.bounds), places=VGroup(self.places)
        )
        if compared:
            counts = (self._cell(2, n, str(move_count(n))) for n in range(last + 1))
            ours = self._heading(2, "minimal.ours", Span("M(n)", theme.accent))
            self.put(ours=ours, counts=VGroup(counts))

    @property
    def start(self) -> VGroup:
        """The headings, and row 0."""
        headings = (self.named[name] for name in ("rule", "disks", "least"))
        return VGroup(*headings, self.numbers[0], self.bounds[0])

    def building(self, n: int, sums: VGroup) -> list[Animation]:
        """The row above comes down twice, around one new place, and the row is counted."""
        row, above = self.places[n], self.places[n - 1]
        arrivals = (
            Appear(part) if piece.copy_of is None else Glide(part, Area.of(above).centre, 0.9, True)
            for part, piece in zip(row, _parts(n), strict=True)
        )
        return [
            Appear(self.numbers[n]),
            *(after(0.25 * index, arrival) for index, arrival in enumerate(arrivals)),
            after(0.5 * len(row), Appear(VGroup(sums, self.bounds[n]), run_time=0.4)),
        ]

    def least(self, n: int, sign: str) -> Formula:
        return self._cell(1, n, Span(sign, self._palette.theme.good), str(move_count(n)))

    def ruler(self, n: int) -> Ruler:
        """Our moves, each on its place."""
        last = len(self._rows) - 1
        left, pitch = self._bars.left + GAP, (self._bars.width - GAP) / move_count(last)
        bottom, level = self._y(n) - 0.37 * pitch, 0.82 * self._rows[last].height / last
        area = Area(left, left + pitch * move_count(n), bottom, bottom + n * level)
        return Ruler(moves(n), area, self._palette.theme)

    def sums(self, n: int) -> VGroup:
        """Under a row, how many places each of its parts has."""
        ruler, found = self.ruler(n), VGroup()
        for piece in _parts(n):
            color = self._color(piece)
            count = self._palette.label(str(len(piece.moves)), color=color, size=TITLE)
            found.add(Bracket(ruler.span(piece.moves), count, color))
        return found

    def down_to(self, n: int) -> Area:
        """Around the numbers of the rows as far as this one."""
        left, right = self._columns[1].left + GAP, self._bars.left - GAP / 2
        return Area(left, right, self._rows[n].bottom, self._head.bottom - 0.08)

    def _places(self, n: int) -> VGroup:
        ruler, theme = self.ruler(n), self._palette.theme
        return VGroup(places(ruler, each.moves, self._color(each), theme) for each in _parts(n))

    def _color(self, piece: Piece) -> str:
        theme = self._palette.theme
        return theme.warm if piece.copy_of is None else theme.good

    def _heading(self, column: int, key: str, name: Span) -> VGroup:
        palette, area = self._palette, self._columns[column]
        note = palette.label(
            palette.words(key), color=name.color, size=42, max_width=area.width - 0.1
        )
        return VGroup(note.at(area.x, self._notes.y), self._cell(column, None, name))

    def _cell(self, column: int, n: int | None, *spans: str | Span) -> Formula:
        y = self._head.y if n is None else self._y(n)
        return self._palette.formula(*spans, size=TITLE).at(self._columns[column].x, y)

    def _y(self, n: int) -> float:
        return self._rows[n].bottom + self._rows[0].height / 2


def _parts(n: int) -> list[Piece]:
    return [piece for piece in pieces(n) if piece.moves] if n else []
