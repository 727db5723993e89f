"""The table of M(n), each row with a bar as long as its count."""

from manim import VGroup
from manim.typing import Point3D_Array
from manim.utils.rate_functions import smooth

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import BOTTOM, LEFT_EDGE, PX, Area, Layer, point
from hanoi_anim.mobjects.motion import Drive, phase
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.text import END, Label, Span
from hanoi_anim.puzzle.solver import move_count
from hanoi_anim.settings.theme import DISK_COLORS, DISK_INK, Theme
from hanoi_anim.wording.words import Wording

RIGHT, HEADING_Y = 1.3, 2.42
_DISKS_X, _MOVES_X, _BARS_X, _RULE_Y = -5.7, -3.3, -3.0, 2.16
_WIDEST_MOVE = 0.17
_ONE_MOVE, _SMALLER_TOWER = DISK_COLORS[1], DISK_COLORS[2]


class CountTable(VGroup):
    """Holds the headings. The scene brings in `rows` and grows `bars`."""

    def __init__(self, last: int, words: Wording, theme: Theme) -> None:
        self._pitch = min(0.56, (_RULE_Y - 0.06 - BOTTOM) / (last + 1))
        self.size = min(42, 0.9 * self._pitch / PX)

        def heading(key: str, symbol: str, width: float) -> Label:
            spans = words(key), Span(f" {symbol}", style="italic")
            return Label(*spans, color=theme.muted, size=36, max_width=width)

        def cell(number: int) -> Label:
            return Label(words.number(number), color=theme.ink, size=self.size)

        self.rows = [
            VGroup(
                cell(n).at(_DISKS_X, self.y(n)), cell(move_count(n)).at(_MOVES_X, self.y(n), END)
            )
            for n in range(last + 1)
        ]
        colors = _SMALLER_TOWER, _SMALLER_TOWER, _ONE_MOVE
        self.bars = VGroup(
            VGroup(Shape(shapes.NOTHING, color, DISK_INK, 1.2) for color in colors)
            for _ in self.rows
        )
        self.marker = Shape(self._marker_outline(0), theme.highlight, layer=Layer.HIGHLIGHT)
        rule = shapes.polyline([point(LEFT_EDGE, _RULE_Y), point(RIGHT, _RULE_Y)])
        super().__init__(
            heading("table.disks_heading", "n", 1.4).at(_DISKS_X, HEADING_Y),
            heading("table.moves_heading", "M(n)", 1.6).at(_MOVES_X, HEADING_Y, END),
            Shape(rule, stroke=theme.wood),
        )

    def y(self, row: float) -> float:
        return _RULE_Y - 0.06 - (row + 0.5) * self._pitch

    def mark(self, start: int, end: int, run_time: float = 0.3) -> Drive:
        def show(progress: float) -> None:
            self.marker.reshape(self._marker_outline(start + (end - start) * progress))

        return Drive(show, self.marker, run_time=run_time, rate_func=smooth)

    def grow(self, row: int, run_time: float) -> Drive:
        """Two copies of the bar above slide down around one new move. All shrink to make room."""
        half = move_count(row - 1)

        def show(progress: float) -> None:
            zoom, first, middle, second = (
                smooth(phase(progress, start, end))
                for start, end in ((0, 0.3), (0.05, 0.5), (0.4, 0.65), (0.5, 1))
            )
            unit = _unit(row - 1) + (_unit(row) - _unit(row - 1)) * zoom
            for above in range(1, row):
                count = move_count(above - 1)
                self._draw(above, unit, (0, count, above), (count + 1, count, above), 1)
            left = (0, half * bool(first), row - 1 + first)
            right = ((half + 1) * second, half * bool(second), row - 1 + second)
            self._draw(row, unit, left, right, middle)

        return Drive(show, self.bars, run_time=run_time)

    def _draw(
        self,
        row: int,
        unit: float,
        left: tuple[float, float, float],
        right: tuple[float, float, float],
        middle: float,
    ) -> None:
        """Each part is its start and its length in moves, then the row that it is level with."""
        # The single move stays visible when the scale would make it thinner than a line.
        length = middle * max(1, 0.05 / unit if move_count(row) * unit > 0.2 else 1)
        single = (move_count(row - 1) + (1 - length) / 2, length, row)
        for part, (start, moves, level) in zip(self.bars[row], (left, right, single), strict=True):
            x, y, reach = _BARS_X + start * unit, self.y(level), 0.29 * self._pitch
            outline = shapes.box(Area(x, x + moves * unit, y - reach, y + reach), 0.03)
            part.points = outline if moves else shapes.NOTHING

    def _marker_outline(self, row: float) -> Point3D_Array:
        y, reach = self.y(row), 0.48 * self._pitch
        return shapes.box(Area(LEFT_EDGE, RIGHT, y - reach, y + reach), 0.1)


def _unit(row: int) -> float:
    return min(_WIDEST_MOVE, (RIGHT - 0.15 - _BARS_X) / max(move_count(row), 1))
