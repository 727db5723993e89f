"""The table again, now of the places that any solution must fill. Then our own moves fill them."""

from itertools import accumulate

from manim import DOWN, ORIGIN, Animation, AnimationGroup, VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.empty_places import EmptyPlaces
from hanoi_anim.mobjects.layout import FRAME, GAP, SAFE, TITLE, Area
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Arrive, Drive, after, split_progress
from hanoi_anim.mobjects.ruler import Ruler
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.text import START, Formula, Span
from hanoi_anim.puzzle.recurrence import pieces
from hanoi_anim.puzzle.solver import move_count, moves
from hanoi_anim.stage.camera import LookAt
from hanoi_anim.stage.chapter import Chapter

DOUBLINGS = {"two": -1.0, "three": -1.2, "four": -1.5}
"""Each new row's mark, and its drop. The words count this far, whatever the example's tower."""
_LAST = len(DOUBLINGS) + 1
_NUMBERS, _BARS = SAFE.columns(1, 1.55, gap=1.5 * GAP)
_DISKS, _LEAST, _OURS = _NUMBERS.columns(0.8, 2.3, 1.8, gap=0)
RULES, UNDER_ROWS = _BARS.cut_top(1.9)[0], _BARS.cut_bottom(0.85)[1]
FIRST_RULE = SAFE.cut_top(0.9)[0]._replace(right=1)
"""Over the first rows, while the camera is close."""
_HEAD_Y, _LEVEL, _FILL = 2.25, 0.39, 0.8
_FEET = dict(enumerate(accumulate(DOUBLINGS.values(), initial=1.0), 1))


class LeastRows:
    """It starts with the row of one disk, which the scene brings in as `first`."""

    def __init__(self, scene: Chapter) -> None:
        self._scene, self._theme, self._last = scene, scene.theme, 1
        self._numbers, self._places = self._worked_out(), self._empty(1)
        self.first = VGroup(self._numbers, self._places)

    def look(self, seconds: float) -> Animation:
        """The rule and the rows so far fill the frame, with room for the next."""
        right = max(FIRST_RULE.right, self._row(self._last, 1).right)
        seen = SAFE._replace(right=right, bottom=_FEET[min(self._last + 1, _LAST)] - 2 * GAP)
        scale = max(seen.width / SAFE.width, seen.height / SAFE.height)
        view = Area.around(seen.x, seen.y, scale * FRAME.width, scale * FRAME.height)
        return LookAt(self._scene.view, view if self._last < _LAST else FRAME, run_time=seconds)

    def add_row(self, seconds: float) -> Animation:
        """The places above come down twice, with one more between them."""
        above, self._last = Area.of(self._places), self._last + 1
        self._places = self._empty(self._last)
        before, middle, behind = (
            VGroup(*self._places[part.start : part.stop]) for part, _ in pieces(self._last)
        )
        middle.set_color(self._theme.warm)
        across = Arrive(behind, above, 0.7 * seconds, (0.4, 0.65))
        return AnimationGroup(
            self.look(seconds),
            Arrive(before, above, 0.4 * seconds, (0.2, 0.6)),
            after(0.25 * seconds, Appear(middle, shift=ORIGIN, run_time=0.2 * seconds)),
            after(0.3 * seconds, across.moving((0, 0.7), (0.55, 1))),
            self._rewrite(self._worked_out(), 0.6 * seconds),
        )

    def compare(self) -> Animation:
        """The sums close up, and our own counts come beside them."""
        return self._rewrite(self._compared(">="), 0.8)

    def go_on(self) -> Animation:
        """For ever."""
        dots = Span("dots.v", self._theme.muted)
        cells = (self._cell(dots).at(column.x, UNDER_ROWS.y) for column in (_DISKS, _LEAST, _OURS))
        return Appear(VGroup(cells), shift=DOWN / 4)

    def fill(self, seconds: float) -> Animation:
        """In every row, one of our moves rises in each place."""
        rulers = [
            Ruler(moves(n), self._row(n, n), self._theme, numbered=True, fill=_FILL) for n in _FEET
        ]

        def rise(progress: float) -> None:
            for ruler in rulers:
                index, share = split_progress(progress, len(ruler.disks))
                ruler.grow(index + 1, share)

        return Drive(rise, *rulers, run_time=seconds)

    def settle(self) -> Animation:
        """The bounds are reached, and are plain counts."""
        return self._rewrite(self._compared(), 0.6)

    def _rewrite(self, numbers: Parts, seconds: float) -> Morph:
        old, self._numbers = self._numbers, numbers
        return Morph(old, numbers, seconds)

    def _worked_out(self) -> Parts:
        """Each bound is the one above, one move, and the one above."""
        good, once = self._theme.good, Span("1", self._theme.warm)
        table = self._table()
        for n in range(1, self._last + 1):
            above, count = (Span(str(move_count(disks)), good) for disks in (n - 1, n))
            working = (above, "+", once, "+", above, "=") if n > 1 else ()
            cell = self._cell(">=", *working, count)
            table.put({("least", n): cell.at(_LEAST.left + GAP, self._row(n, 1).y, START)})
        return table

    def _compared(self, *sign: str) -> Parts:
        theme, table = self._theme, self._table()
        table.put(ours=self._cell(Span("M(n)", theme.accent)).at(_OURS.x, _HEAD_Y))
        for n in range(1, self._last + 1):
            count, y = str(move_count(n)), self._row(n, 1).y
            least = self._cell(*sign, Span(count, theme.good))
            ours = self._cell(Span(count, theme.accent))
            table.put({("least", n): least.at(_LEAST.x, y), ("ours", n): ours.at(_OURS.x, y)})
        return table

    def _table(self) -> Parts:
        """The headings of n and Min(n), and the numbers of disks."""
        theme = self._theme
        line = shapes.bracket(_NUMBERS.left, _NUMBERS.right, _HEAD_Y - 0.45, 0)
        table = Parts(
            line=Shape(line, stroke=theme.wood),
            disks=self._cell(Span("n", theme.muted)).at(_DISKS.x, _HEAD_Y),
            least=self._cell(Span('"Min"(n)', theme.good)).at(_LEAST.x, _HEAD_Y),
        )
        for n in range(1, self._last + 1):
            table.put({n: self._cell(Span(str(n), theme.muted)).at(_DISKS.x, self._row(n, 1).y)})
        return table

    def _cell(self, *spans: str | Span) -> Formula:
        return self._scene.palette.formula(*spans, size=TITLE)

    def _row(self, n: int, levels: int) -> Area:
        width = _BARS.width * move_count(n) / move_count(_LAST)
        return Area(_BARS.left, _BARS.left + width, _FEET[n], _FEET[n] + levels * _LEVEL)

    def _empty(self, n: int) -> EmptyPlaces:
        return EmptyPlaces(move_count(n), n, self._row(n, 1), self._theme, _FILL)
