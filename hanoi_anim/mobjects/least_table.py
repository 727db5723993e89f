"""The moves that any solution needs, as blank tiles, and then those that our method makes."""

from collections.abc import Iterator

from manim import DOWN, Animation, VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.count_table import SUMS_HEIGHT
from hanoi_anim.mobjects.layout import BODY, GAP, TITLE, Area, Layer, line_height
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Glide, Vanish, after
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.ruler import Bracket, Ruler
from hanoi_anim.mobjects.shapes import Parts, Shape, blend
from hanoi_anim.mobjects.text import Formula, Span
from hanoi_anim.puzzle.recurrence import Piece, pieces
from hanoi_anim.puzzle.solver import move_count, moves

_WIDTHS = 0.7, 2.6, 2.1
_N, _LEAST, _OURS = range(3)


def tiles(ruler: Ruler, part: range, color: str) -> Parts:
    """In place of each of these bars, a move that must be made, whichever its disk."""
    found = Parts()
    shades = blend(color, "#FFFFFF", 0.3), color, blend(color, "#000000", 0.25)
    for index in part:
        bar = ruler.bar(index)
        area = bar._replace(top=bar.bottom + bar.width)
        tile = Shape(shapes.box(area, 0.09), color, layer=Layer.LINE)
        found.put({index: tile.shade(DOWN, *shades)})
    return found


class LeastTable:
    """Rows 0 to `last`, in parts that the scene brings in. Our column pushes the tiles aside."""

    def __init__(self, last: int, area: Area, palette: Palette) -> None:
        self._palette, self._last, theme = palette, last, palette.theme
        self._notes, rest = area.cut_bottom(SUMS_HEIGHT)[0].cut_top(line_height(BODY))
        self._head, body = rest.cut_top(line_height(TITLE))
        self._rows = body.rows(*(1 + 0.22 * n for n in range(last + 1)), gap=0)
        *self._columns, self.beside = area.columns(*_WIDTHS, area.width - sum(_WIDTHS), gap=0)
        rows = range(last + 1)
        self._numbers = [self._cell(_N, n, Span(str(n), theme.muted)) for n in rows]
        self.bounds = [self.least(n, ">=") for n in rows]
        self.tiles = self._tiles_after(_LEAST)
        heading = self._heading(_LEAST, '"Min"(n)', theme.good, "minimal.fewest")
        self.start = VGroup(
            self._heading(_N, "n", theme.muted), heading, self._numbers[0], self.bounds[0]
        )
        """The headings, and row 0."""
        self.needed = VGroup(self.start, *self._numbers[1:], *self.bounds[1:])
        counts = (self._cell(_OURS, n, str(move_count(n))) for n in rows)
        self.ours = VGroup(self._heading(_OURS, "M(n)", theme.accent, "minimal.ours"), *counts)

    def building(self, n: int, sums: VGroup) -> list[Animation]:
        """The row above comes down twice, around one new tile, and the row is counted."""
        row, above = self.tiles[n], self.tiles[n - 1]
        arrivals = (
            Appear(part) if piece.copy_of is None else Glide(part, Area.of(above).centre, 0.9, True)
            for part, piece in zip(row, _parts(n), strict=True)
        )
        return [
            Appear(self._numbers[n]),
            *(after(0.2 * index, arrival) for index, arrival in enumerate(arrivals)),
            after(0.4 * len(row), Appear(VGroup(sums, self.bounds[n]), run_time=0.3)),
        ]

    def least(self, n: int, sign: str) -> Formula:
        return self._cell(_LEAST, n, Span(sign, self._palette.theme.good), str(move_count(n)))

    def sums(self, n: int) -> VGroup:
        """Under a row, how many tiles each of its parts has."""
        ruler, found = self._ruler(n, _LEAST), VGroup()
        for piece in _parts(n):
            color = self._color(piece)
            count = self._palette.label(str(len(piece.moves)), color=color, size=TITLE)
            found.add(Bracket(ruler.span(piece.moves), count, color))
        return found

    def making_room(self, seconds: float) -> Animation:
        """For our column."""
        old, self.tiles = self.tiles, self._tiles_after(_OURS)
        return Morph(old, self.tiles, seconds)

    def covering(self) -> Iterator[Animation]:
        """Row by row, our moves come down on the tiles, one for one."""
        for n in range(1, self._last + 1):
            yield after(0.2 * n - 0.2, Appear(self._ruler(n, _OURS), shift=DOWN / 2))
            yield after(0.2 * n + 0.1, Vanish(self.tiles[n], run_time=0.3))

    def down_to(self, n: int) -> Area:
        """Around both counts of the rows as far as this one."""
        left, right = self._columns[_LEAST].left + GAP, self.beside.left - GAP
        return Area(left, right, self._rows[n].bottom, self._head.bottom - 0.08)

    def _ruler(self, n: int, column: int) -> Ruler:
        """From this column to the table's end."""
        left = self._columns[column].right + GAP
        pitch = (self.beside.right - left) / move_count(self._last)
        bottom, level = self._y(n) - 0.37 * pitch, 0.82 * self._rows[-1].height / self._last
        area = Area(left, left + pitch * move_count(n), bottom, bottom + n * level)
        return Ruler(moves(n), area, self._palette.theme)

    def _tiles_after(self, column: int) -> VGroup:
        """By row, and in each row by part."""
        rows = VGroup()
        for n in range(self._last + 1):
            ruler = self._ruler(n, column)
            rows.add(VGroup(tiles(ruler, p.moves, self._color(p)) for p in _parts(n)))
        return rows

    def _color(self, piece: Piece) -> str:
        theme = self._palette.theme
        return theme.warm if piece.copy_of is None else theme.good

    def _heading(self, column: int, name: str, color: str, note: str = "") -> VGroup:
        palette, area = self._palette, self._columns[column]
        line = shapes.bracket(area.left, area.right, self._head.bottom, 0)
        formula = palette.formula(Span(name, color), size=TITLE).at(area.x, self._head.y)
        heading = VGroup(formula, Shape(line, stroke=palette.theme.wood))
        if note:
            room = area.width - GAP / 2
            label = palette.label(palette.words(note), color=color, size=40, max_width=room)
            heading.add(label.at(area.x, self._notes.y))
        return heading

    def _cell(self, column: int, n: int, *spans: str | Span) -> Formula:
        return self._palette.formula(*spans, size=TITLE).at(self._columns[column].x, self._y(n))

    def _y(self, n: int) -> float:
        return self._rows[n].bottom + self._rows[0].height / 2


def _parts(n: int) -> list[Piece]:
    return [piece for piece in pieces(n) if piece.moves] if n else []
