"""Our moves over the places that any solution must fill. They double alike, beside their counts."""

from functools import partial

from manim import DOWN, ORIGIN, RIGHT, Animation, AnimationGroup, VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.empty_places import EmptyPlaces
from hanoi_anim.mobjects.layout import GAP, TITLE, Area, Layer, line_height
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Change, SlideOut, after
from hanoi_anim.mobjects.ruler import Ruler, closed_up, step_rulers
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.text import END, Span
from hanoi_anim.puzzle.model import Peg
from hanoi_anim.puzzle.solver import Transfer, move_count, moves
from hanoi_anim.stage.chapter import Chapter

LAST = 4
"""The most disks. The words count this far, whatever the tower of the example."""
_LEAST_LEVELS = 3


class MatchingRows:
    """From one disk upward. The scene brings in `shown`."""

    def __init__(self, scene: Chapter, ours: Area, least: Area) -> None:
        self._scene, self.disks = scene, 1
        table, self._right = ours.cut_top(GAP)[1].columns(1, 1.08, gap=2 * GAP)
        self._name_column, *self._columns = table.columns(2.9, *[1] * (LAST + 1), gap=0)
        self._drop = ours.bottom - least.bottom - GAP / 2
        """From the foot of a bar to that of its place."""
        row = ours.bottom + 1.5 * GAP
        self._ys = row + 1.4 * line_height(TITLE), row, row - self._drop
        self._names, self.first_counts = self._name_the_rows(">="), self._count()
        self._places, self._ruler = self._empty(), self._whole()
        self.shown = VGroup(self._names, self.first_counts, self._places, self._ruler)

    def double(self, seconds: float) -> Animation:
        """Each row makes room, takes one more, and slides out a copy of itself."""
        self._join()
        old = VGroup(self._ruler, VGroup(*self._places))
        half, self.disks = move_count(self.disks), self.disks + 1
        steps = Transfer.tower(self.disks, Peg.A, Peg.C).steps()
        self._ruler = VGroup(step_rulers(steps, self._strip(), self._scene.theme, self._levels))
        self._places = self._empty()
        places = self._places[:half], self._places[half], self._places[half + 1 :]
        kept, added, copied = (VGroup(*part) for part in zip(self._ruler, places, strict=True))
        making_room = Morph(old, kept, 0.4 * seconds)
        middle = Appear(added, shift=ORIGIN, run_time=0.2 * seconds)
        originals = (Area.of(row)._replace(right=Area.of(added).right) for row in kept)
        copies = (
            after(0.45 * seconds, SlideOut(copy, original, 0.55 * seconds))
            for copy, original in zip(copied, originals, strict=True)
        )
        counting = Appear(self._count(), shift=RIGHT / 3, run_time=0.6 * seconds)
        return AnimationGroup(making_room, counting, after(0.3 * seconds, middle), *copies)

    def go_on(self) -> Animation:
        """For ever."""
        return Appear(self._column(LAST, "dots.c", "dots.c"), shift=RIGHT / 3)

    def fill(self) -> Animation:
        """Our bars come down into the places."""
        self._join()
        return Change(self._ruler, lambda: self._ruler.shift(self._drop * DOWN), 0.9)

    def ring_the_start(self) -> Shape:
        """Round the counts for one disk."""
        both = Area.of(self.first_counts).inset(-0.65 * GAP)
        warm = self._scene.theme.warm
        return Shape(shapes.box(both, 0.12), stroke=warm, width=4, layer=Layer.TAG)

    def settle(self) -> Animation:
        """The bound is reached, and becomes an equality."""
        return Morph(self._names, self._name_the_rows("="), 0.6)

    @property
    def _levels(self) -> int:
        return max(self.disks, _LEAST_LEVELS)

    def _join(self) -> None:
        """A doubling leaves the ruler in three steps. It goes on as one."""
        self._scene.remove(*self._ruler.get_family())
        self._ruler = self._whole()
        self._scene.add(self._ruler)

    def _whole(self) -> VGroup:
        return Ruler(moves(self.disks), self._strip(), self._scene.theme, self._levels, True)

    def _strip(self) -> Area:
        width = closed_up(self._right, move_count(self.disks)).width
        return self._right._replace(right=self._right.left + width)

    def _empty(self) -> EmptyPlaces:
        # No taller than the lowest bar, so that each move fills its place.
        strip, foot = self._strip(), self._right.bottom - self._drop
        row = strip._replace(bottom=foot, top=foot + strip.height / self._levels)
        return EmptyPlaces(move_count(self.disks), self.disks, row, self._scene.theme)

    def _name_the_rows(self, sign: str) -> VGroup:
        theme, formula = self._scene.theme, partial(self._scene.palette.formula, size=TITLE)
        names = (
            formula(Span("n", theme.muted), Span("=", theme.muted)),
            formula(Span("M(n)", theme.accent), "="),
            formula(Span('"Min"(n)', theme.good), sign),
        )
        right = self._name_column.right
        return VGroup(name.at(right, y, END) for name, y in zip(names, self._ys, strict=True))

    def _column(self, index: int, size: str, count: str) -> VGroup:
        """A number of disks, over its count in both rows."""
        theme, formula = self._scene.theme, partial(self._scene.palette.formula, size=TITLE)
        cells = formula(Span(size, theme.muted)), formula(count), formula(count)
        x = self._columns[index].x
        return VGroup(cell.at(x, y) for cell, y in zip(cells, self._ys, strict=True))

    def _count(self) -> VGroup:
        return self._column(self.disks - 1, str(self.disks), str(move_count(self.disks)))
