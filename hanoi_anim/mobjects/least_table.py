"""For towers of each size, a place for each move that any solution needs, and our own moves."""

from manim import ORIGIN, Animation, AnimationGroup, VGroup

from hanoi_anim.mobjects.empty_places import empty_place
from hanoi_anim.mobjects.layout import FRAME, GAP, LARGE, Area
from hanoi_anim.mobjects.motion import Appear, SlideOut, after
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.ruler import Ruler
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.small_tower import SmallTower
from hanoi_anim.mobjects.text import START, Formula, Span
from hanoi_anim.puzzle.solver import move_count, moves

_TOWERS, _BOUNDS, _OURS = 1.55, 2.6, 2.3
_LEVEL, _THICKNESS, _FILL, _BOUND_SIZE, _KEY_WIDTH = 0.36, 0.32, 0.8, 58, 4.6
_COVERING, _OUTLINE = 0.9, 0.025


class LeastTable:
    """Rows 0 to `last`, in parts that the scene brings in."""

    def __init__(self, last: int, area: Area, palette: Palette) -> None:
        self._palette, theme = palette, palette.theme
        self._rows = area.rows(*(max(n, 1.2) + 0.9 for n in range(last + 1)), gap=0)
        self._pitch = (area.width - _TOWERS - _BOUNDS - _OURS - 3 * GAP) / move_count(last)
        self._left = area.left + _TOWERS + _BOUNDS + 2 * GAP
        stands = (
            Area(area.left, area.left + _TOWERS, self._strip(n).bottom, row.top - GAP / 2)
            for n, row in enumerate(self._rows)
        )
        self.towers = [SmallTower(n, last, at, theme, _THICKNESS) for n, at in enumerate(stands)]
        self.places = [self._places(n) for n in range(last + 1)]

    def down_to(self, n: int) -> Area:
        """For the camera: the rows as far as this one are as wide as the table's area."""
        first = self._rows[0]
        share = (Area.of(self.worked(n)).right - first.left + GAP / 2) / first.width
        x, y = first.left * (1 - share), first.top * (1 - share)
        return Area.around(x, y, FRAME.width * share, FRAME.height * share)

    def bound(self, n: int, is_known: bool = True) -> Formula:
        theme = self._palette.theme
        count = Span(str(move_count(n))) if is_known else Span("thin ?", theme.muted)
        spans = Span(f'"Min"({n})', theme.good), ">=", count
        formula = self._palette.formula(*spans, size=_BOUND_SIZE, max_width=_BOUNDS)
        return formula.at(self._left - _BOUNDS - GAP, self._y(n), START)

    def lay_the_places(self, n: int) -> Animation:
        """A copy of those above, one more, and a second copy."""
        above, places = self.places[n - 1], self.places[n]
        half = len(above)
        middle = Appear(places[half], shift=ORIGIN, run_time=0.25)
        if not above:
            return middle
        first = SlideOut(places[:half], Area.of(above), 0.45)
        second = SlideOut(places[half + 1 :], Area.of(places[: half + 1]), 0.6)
        return AnimationGroup(first, after(0.35, middle), after(0.5, second))

    def worked(self, n: int) -> Formula:
        """After a row's places, their sum in their colours."""
        theme = self._palette.theme
        half = Span(str(move_count(n - 1)), theme.good)
        formula = self._palette.formula(half, "+", Span("1", theme.warm), "+", half, size=LARGE)
        return formula.at(self._strip(n).right + GAP, self._y(n), START)

    def our_count(self, n: int) -> Formula:
        """Across the row from its bound."""
        spans = Span(f"M({n})", self._palette.theme.accent), "=", str(move_count(n))
        formula = self._palette.formula(*spans, size=_BOUND_SIZE, max_width=_OURS)
        return formula.at(self._rows[n].right - _OURS, self._y(n), START)

    def ruler(self, n: int) -> Ruler:
        """Its bars cover the places."""
        strip = self._strip(n).inset(0, -_OUTLINE)
        area = strip._replace(top=strip.bottom + n * (_LEVEL + 2 * _OUTLINE))
        return Ruler(moves(n), area, self._palette.theme, fill=_COVERING)

    def key(self) -> VGroup:
        """What the places stand for."""
        theme, words, _ = self._palette
        area = self._rows[0]._replace(left=self._rows[0].right - _KEY_WIDTH)
        sample = VGroup(
            empty_place(self._place(area.left + (index - 0.5) * self._pitch, 0), color)
            for index, color in enumerate((theme.good, theme.warm))
        )
        left = Area.of(sample).right + GAP
        text = self._palette.label(words("minimal.needed"), max_width=area.right - left)
        return VGroup(sample, text.at(left, self._y(0), START))

    def _place(self, x: float, n: int) -> Area:
        return Area.around(x, self._y(n), _FILL * self._pitch, _LEVEL)

    def _places(self, n: int) -> Parts:
        """The largest disk's has the colour of the 1 in the inequality."""
        theme, strip, count = self._palette.theme, self._strip(n), move_count(n)
        places = Parts()
        for index in range(count):
            area = self._place(strip.left + (index + 0.5) * self._pitch, n)
            places.put(
                {index: empty_place(area, theme.warm if index == count // 2 else theme.good)}
            )
        return places

    def _strip(self, n: int) -> Area:
        foot = self._rows[n].bottom + GAP / 3
        return Area(self._left, self._left + move_count(n) * self._pitch, foot, foot + n * _LEVEL)

    def _y(self, n: int) -> float:
        return self._strip(n).bottom + _LEVEL / 2
