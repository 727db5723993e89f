"""Our moves over the places that any solution must fill. Both double alike, and so they match."""

from manim import DOWN, ORIGIN, Animation, AnimationGroup, VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.empty_places import EmptyPlaces
from hanoi_anim.mobjects.layout import GAP, Area, Layer
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Change, SlideOut, after
from hanoi_anim.mobjects.ruler import Ruler, closed_up, step_rulers
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.text import START, Formula, Span
from hanoi_anim.puzzle.model import Peg
from hanoi_anim.puzzle.solver import Transfer, move_count, moves
from hanoi_anim.stage.chapter import Chapter

_COUNTS, _LEAST_LEVELS = 3.6, 3


class MatchingRows:
    """From one disk upward. The scene brings in `shown`."""

    def __init__(self, scene: Chapter, ours: Area, least: Area) -> None:
        self._scene, self.disks = scene, 1
        self._left, self._right = ours.columns(_COUNTS, ours.width - _COUNTS)
        self._drop = ours.bottom - least.bottom - GAP / 2
        """From the foot of a bar to that of its place."""
        self.counts, self._places, self._ruler = self._counts(), self._empty(), self._whole()
        self.shown = VGroup(self.counts, self._places, self._ruler)

    def double(self, seconds: float) -> Animation:
        """Each row makes room, takes one more, and slides out a copy of itself."""
        self._join()
        old = VGroup(self.counts, VGroup(self._ruler, VGroup(*self._places)))
        half, self.disks = move_count(self.disks), self.disks + 1
        steps = Transfer.tower(self.disks, Peg.A, Peg.C).steps()
        self._ruler = VGroup(step_rulers(steps, self._strip(), self._scene.theme, self._levels))
        self.counts, self._places = self._counts(), self._empty()
        places = self._places[:half], self._places[half], self._places[half + 1 :]
        kept, added, copied = (VGroup(*part) for part in zip(self._ruler, places, strict=True))
        making_room = Morph(old, VGroup(self.counts, kept), 0.4 * seconds)
        middle = Appear(added, shift=ORIGIN, run_time=0.2 * seconds)
        originals = (Area.of(row)._replace(right=Area.of(added).right) for row in kept)
        copies = (
            after(0.45 * seconds, SlideOut(copy, original, 0.55 * seconds))
            for copy, original in zip(copied, originals, strict=True)
        )
        return AnimationGroup(making_room, after(0.3 * seconds, middle), *copies)

    def fill(self) -> Animation:
        """Our bars come down into the places."""
        self._join()
        return Change(self._ruler, lambda: self._ruler.shift(self._drop * DOWN), 0.9)

    def ring_the_start(self) -> Shape:
        """Round the first bar and the first place."""
        first = Area.of(self._places[0])
        both = first._replace(top=first.top + self._drop).inset(-0.08)
        warm = self._scene.theme.warm
        return Shape(shapes.box(both, 0.12), stroke=warm, width=4, layer=Layer.TAG)

    def settle(self) -> Animation:
        """The bound is reached, and becomes an equality."""
        return Morph(self.counts, self._counts("="), 0.6)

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

    def _counts(self, sign: str = ">=") -> VGroup:
        theme, foot = self._scene.theme, self._left.bottom
        return VGroup(
            self._count(Span("M", theme.accent), "=", foot),
            self._count(Span('"Min"', theme.good), sign, foot - self._drop),
        )

    def _count(self, name: Span, sign: str, foot: float) -> Formula:
        # Span by span, so that only the numbers change.
        size = (name._replace(text=text) for text in ("paren.l", str(self.disks), "paren.r"))
        count = self._scene.formula(name, *size, sign, str(move_count(self.disks)))
        return count.at(self._left.left, foot + 1.5 * GAP, START)
