"""The table again, now of the places that any solution must fill. Then our own moves fill them."""

from manim import DOWN, LEFT, Animation, AnimationGroup, VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.empty_places import EmptyPlaces
from hanoi_anim.mobjects.layout import GAP, SAFE, TITLE, Area
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Drive, Vanish, split_progress
from hanoi_anim.mobjects.ruler import Ruler
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.text import START, Formula, Span
from hanoi_anim.mobjects.tween import shapes_but
from hanoi_anim.puzzle.solver import move_count, moves
from hanoi_anim.stage.chapter import Chapter

_NUMBERS, _BARS = SAFE.columns(1, 1.55, gap=1.5 * GAP)
_DISKS, _LEAST, _OURS = _NUMBERS.columns(0.8, 2.3, 1.8, gap=0)
RULES, UNDER_ROWS = _BARS.cut_top(1.9)[0], _BARS.cut_bottom(0.85)[1]
_HEAD_Y, _LEVEL, _FILL = 2.25, 0.29, 0.8
_FEET = {0: 1.2, 1: 0.45, 2: -0.45, 3: -1.45, 4: -2.7}
"""By the number of disks, whatever the example's tower."""
_SOLVED = list(_FEET)[1:]


class LeastRows:
    def __init__(self, scene: Chapter) -> None:
        self._scene, self._theme = scene, scene.theme
        self._numbers = self._compared(">=")
        # The last row leaves no room for its own.
        self._sums = Parts({n: self._sum(n) for n in _SOLVED[:-1]})

    def start(self, seconds: float) -> Animation:
        """The numbers of disks, and the bound for none."""
        named = self._numbers.named
        later = self._ours(), *(named["least", n] for n in _SOLVED)
        return Appear(shapes_but(self._numbers, *later), run_time=seconds)

    def add_row(self, n: int, seconds: float) -> Animation:
        """Its bound and its places: those of the row above, twice, around a new one."""
        places = EmptyPlaces(move_count(n), n, self._row(n, 1), self._theme, _FILL)
        places[move_count(n - 1)].set_color(self._theme.warm)
        row = VGroup(self._numbers.named["least", n], places, self._sums.named.get(n, VGroup()))
        return Appear(row, shift=DOWN / 2, run_time=seconds)

    def compare(self) -> Animation:
        """Our own counts come beside the bounds."""
        return Appear(*self._ours(), shift=LEFT / 4, run_time=1)

    def _ours(self) -> VGroup:
        named = self._numbers.named
        return VGroup(named["ours"], *(named["ours", n] for n in _FEET))

    def go_on(self) -> Animation:
        """For ever."""
        dots = Span("dots.v", self._theme.muted)
        cells = (self._cell(dots).at(column.x, UNDER_ROWS.y) for column in (_DISKS, _LEAST, _OURS))
        return Appear(VGroup(cells), shift=DOWN / 4)

    def fill(self, seconds: float) -> Animation:
        """In every row, one of our moves rises in each place."""
        rulers = [
            Ruler(moves(n), self._row(n, n), self._theme, numbered=True, fill=_FILL)
            for n in _SOLVED
        ]

        def rise(progress: float) -> None:
            for ruler in rulers:
                index, share = split_progress(progress, len(ruler.disks))
                ruler.grow(index + 1, share)

        return AnimationGroup(
            Drive(rise, *rulers, run_time=seconds), Vanish(self._sums, run_time=0.2)
        )

    def settle(self) -> Animation:
        """The bounds are reached, and are plain counts."""
        return Morph(self._numbers, self._compared(), 0.6)

    def _sum(self, n: int) -> Formula:
        """How a row's bound comes from the one above."""
        above, once = Span(str(move_count(n - 1)), self._theme.good), Span("1", self._theme.warm)
        row = self._row(n, 1)
        return self._cell("2 times", above, "+", once).at(row.right + 2 * GAP, row.y, START)

    def _compared(self, *sign: str) -> Parts:
        theme = self._theme
        line = shapes.bracket(_NUMBERS.left, _NUMBERS.right, _HEAD_Y - 0.45, 0)
        table = Parts(
            line=Shape(line, stroke=theme.wood),
            disks=self._cell(Span("n", theme.muted)).at(_DISKS.x, _HEAD_Y),
            least=self._cell(Span('"Min"(n)', theme.good)).at(_LEAST.x, _HEAD_Y),
            ours=self._cell(Span("M(n)", theme.accent)).at(_OURS.x, _HEAD_Y),
        )
        for n in _FEET:
            count, y = str(move_count(n)), self._row(n, 1).y
            cells = {
                "disks": self._cell(Span(str(n), theme.muted)).at(_DISKS.x, y),
                "least": self._cell(*sign, Span(count, theme.good)).at(_LEAST.x, y),
                "ours": self._cell(Span(count, theme.accent)).at(_OURS.x, y),
            }
            table.put({(name, n): cell for name, cell in cells.items()})
        return table

    def _cell(self, *spans: str | Span) -> Formula:
        return self._scene.palette.formula(*spans, size=TITLE)

    def _row(self, n: int, levels: int) -> Area:
        width = _BARS.width * move_count(n) / move_count(max(_FEET))
        return Area(_BARS.left, _BARS.left + width, _FEET[n], _FEET[n] + levels * _LEVEL)
