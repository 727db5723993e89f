"""The moves that any solution needs, as empty slots, and then those that our method makes."""

from collections.abc import Iterator

from manim import DOWN, Animation, VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import GAP, HUGE, TITLE, Area, Layer
from hanoi_anim.mobjects.motion import Appear, Glide, Vanish, after
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.ruler import Bracket, Ruler
from hanoi_anim.mobjects.shapes import Parts, Shape, blend
from hanoi_anim.mobjects.text import START, Formula, Span
from hanoi_anim.puzzle.recurrence import Piece, pieces
from hanoi_anim.puzzle.solver import move_count, moves
from hanoi_anim.settings.theme import Theme


def slots(ruler: Ruler, part: range, color: str, theme: Theme) -> Parts:
    """In place of each of these bars, a move that must be made, whichever its disk."""
    found, fill = Parts(), blend(color, theme.background, 0.7)
    for index in part:
        bar = ruler.bar(index)
        outline = shapes.box(bar._replace(top=bar.bottom + 1.3 * bar.width), 0.07)
        found.put({index: Shape(outline, fill, color, 3, Layer.LINE)})
    return found


class LeastTable:
    """Rows 0 to `last`, in parts that the scene brings in: Min(n), its slots, and M(n)."""

    def __init__(self, last: int, area: Area, palette: Palette) -> None:
        self._palette, self._last, rows = palette, last, range(last + 1)
        self._rows = area.rows(*(1 + 0.25 * n for n in rows), gap=0)
        self._left, self.middle, self._right = area.inset(GAP, 0).columns(3, 6.6, 2.5, gap=2 * GAP)
        self.bounds = VGroup(self.least(n, ">=") for n in rows)
        self.slots = VGroup(map(self._slots, rows))
        self.ours = VGroup(
            self._cell(self._right, n, Span(f"M({n})", palette.theme.accent), "=") for n in rows
        )

    def building(self, n: int, sums: VGroup) -> list[Animation]:
        """The row above comes down twice, around one new slot, and the row is counted."""
        row, above = self.slots[n], self.slots[n - 1]
        arrivals = (
            Appear(part) if piece.copy_of is None else Glide(part, Area.of(above).centre, 0.8, True)
            for part, piece in zip(row, _parts(n), strict=True)
        )
        return [
            *arrivals,
            after(0.3 * len(row), Appear(VGroup(sums, self.bounds[n]), run_time=0.3)),
        ]

    def least(self, n: int, sign: str) -> Formula:
        return self._cell(self._left, n, Span(f'"Min"({n})', self._palette.theme.good), sign)

    def sums(self, n: int) -> VGroup:
        """Under a row, how many slots each of its parts has."""
        ruler, found = self._ruler(n), VGroup()
        for piece in _parts(n):
            color = self._color(piece)
            count = self._palette.label(str(len(piece.moves)), color=color, size=TITLE)
            found.add(Bracket(ruler.span(piece.moves), count, color))
        return found

    def filling(self) -> Iterator[Animation]:
        """Row by row, our moves come down into the slots, one for one."""
        for n in range(1, self._last + 1):
            yield after(0.2 * n - 0.2, Appear(self._ruler(n), shift=DOWN / 2))
            yield after(0.2 * n + 0.1, Vanish(self.slots[n], run_time=0.3))

    def down_to(self, n: int) -> VGroup:
        """What is shown once this row is built."""
        return VGroup(self.bounds[: n + 1], self.slots[: n + 1])

    def around(self, n: int) -> Area:
        row = self._rows[n]
        return row._replace(top=row.bottom + self._rows[0].height)

    def _ruler(self, n: int) -> Ruler:
        pitch = self.middle.width / move_count(self._last)
        bottom, level = self.around(n).y - pitch / 2, 0.8 * self._rows[-1].height / self._last
        area = self.middle._replace(bottom=bottom, top=bottom + n * level)
        return Ruler(moves(n), area.narrowed(pitch * move_count(n)), self._palette.theme)

    def _slots(self, n: int) -> VGroup:
        ruler, theme = self._ruler(n), self._palette.theme
        return VGroup(slots(ruler, part.moves, self._color(part), theme) for part in _parts(n))

    def _color(self, piece: Piece) -> str:
        theme = self._palette.theme
        return theme.warm if piece.copy_of is None else theme.good

    def _cell(self, column: Area, n: int, name: Span, sign: str) -> Formula:
        formula = self._palette.formula(name, sign, str(move_count(n)), size=HUGE)
        return formula.at(column.left, self.around(n).y, START)


def _parts(n: int) -> list[Piece]:
    return [piece for piece in pieces(n) if piece.moves] if n else []
