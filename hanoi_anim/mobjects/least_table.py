"""The moves that any solution needs, as empty slots, and their count beside that of ours."""

from manim import VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import BODY, GAP, HUGE, PX, Area, Layer, line_height
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.ruler import Bracket, Ruler
from hanoi_anim.mobjects.shapes import Shape, blend
from hanoi_anim.mobjects.text import END, Formula, Label, Span
from hanoi_anim.puzzle.recurrence import pieces
from hanoi_anim.puzzle.solver import move_count, moves
from hanoi_anim.settings.theme import Theme

_WIDEST_PITCH = 1.2


def slot(ruler: Ruler, index: int, color: str, theme: Theme) -> VGroup:
    """In place of a bar, a move that must be made, whichever its disk."""
    bar, fill = ruler.bar(index), blend(color, theme.background, 0.7)
    area = bar._replace(top=bar.bottom + bar.width)
    found = VGroup(Shape(shapes.box(area, 0.07), fill, color, 3, Layer.HIGHLIGHT))
    if area.width > line_height(BODY):
        mark = Label("?", color=theme.ink, size=max(BODY, 0.6 * area.width / PX)).inside(area)
        found.add(mark.set_z_index(Layer.HIGHLIGHT))
    return found


class Slots(VGroup):
    """The three parts of any solution for `n` disks. `ruler` is ours, which fills them."""

    def __init__(self, n: int, area: Area, palette: Palette) -> None:
        theme, self.sums = palette.theme, VGroup()
        area = area.narrowed(_WIDEST_PITCH * move_count(n))
        self.ruler = Ruler(moves(n), area, theme, numbered=True, fill=0.7)
        super().__init__()
        for piece, color in zip(pieces(n), (theme.good, theme.warm, theme.good), strict=True):
            self.add(VGroup(slot(self.ruler, index, color, theme) for index in piece.moves))
            if piece.moves:
                count = palette.label(str(len(piece.moves)), color=color, size=HUGE)
                self.sums.add(Bracket(self.ruler.span(piece.moves), count, color))

    def each(self) -> VGroup:
        return VGroup(*(one for part in self for one in part))


class LeastTable:
    """Columns 0 to `last`, in parts that the scene brings in. Each line starts with its name."""

    def __init__(self, last: int, area: Area, palette: Palette) -> None:
        self._palette, theme, columns = palette, palette.theme, range(last + 1)
        self._names, *self.columns = area.columns(2.1, *[1] * len(columns), gap=0)
        self._lines = area.rows(1, 1, 1, gap=0)
        counts = [str(move_count(n)) for n in columns]
        rule = shapes.bracket(area.left, area.right, self._lines[0].bottom, 0)
        self.head = VGroup(
            Shape(rule, stroke=theme.wood),
            self._name(0, Span("n", theme.muted), Span("=", theme.muted)),
            self._cells(0, [str(n) for n in columns], theme.muted),
        )
        self.least_name = self.name_the_least(">=")
        self.unknown = self._cells(1, ["?"] * len(columns), theme.muted)
        self.least = self._cells(1, counts, theme.good)
        self.our_name = self._name(2, Span("M(n)", theme.accent), "=")
        self.ours = self._cells(2, counts, theme.accent)

    def name_the_least(self, sign: str) -> Formula:
        return self._name(1, Span('"Min"(n)', self._palette.theme.good), sign)

    def _name(self, line: int, *spans: str | Span) -> Formula:
        formula = self._palette.formula(*spans, size=HUGE)
        return formula.at(self._names.right - GAP, self._lines[line].y, END)

    def _cells(self, line: int, texts: list[str], color: str) -> VGroup:
        return VGroup(
            self._palette.formula(Span(text, color), size=HUGE).at(column.x, self._lines[line].y)
            for text, column in zip(texts, self.columns, strict=True)
        )
