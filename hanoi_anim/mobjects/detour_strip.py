"""The ruler of a solution with a detour, and the least that each of its stretches must take."""

from collections.abc import Sequence
from functools import partial

from manim import UP, Animation, VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import GAP, MEDIUM, TITLE, Area, Layer
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.ruler import Bracket, Ruler, closed_up, step_rulers
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.text import Label, Span
from hanoi_anim.puzzle.model import Peg
from hanoi_anim.puzzle.solver import Transfer

A, B, C = Peg
CLEAR, FIRST, DETOUR, LAST, REBUILD = _ALL = range(5)
_NEEDED = CLEAR, FIRST, REBUILD
_WIDEST_PITCH = 2.3
_RING = 0.07
"""How far it stands from its bar."""


class DetourStrip:
    """`smaller` and `once` are the least that the smaller tower and the largest disk take."""

    def __init__(self, disks: int, area: Area, smaller: Span, once: Span, palette: Palette) -> None:
        self._disks, self._palette = disks, palette
        self._least = {CLEAR: smaller, FIRST: once, REBUILD: smaller}
        rest, largest = partial(Transfer.tower, disks - 1), partial(Transfer.single, disks)
        self.steps = [rest(A, C), largest(A, B), rest(C, A), largest(B, C), rest(A, C)]
        self._lay_out(area)
        detour, text = self.rulers[DETOUR], palette.words("minimal.extra")
        self.detour_name = palette.label(text, color=palette.theme.bad, size=MEDIUM)
        self.detour_name.at(detour.area.x, Area.of(detour).top + GAP)

    def without_the_detour(self, area: Area) -> Parts:
        """The ruler of our own method, which will open to take the detour in."""
        return Parts(self._rulers(_NEEDED, area))

    def ring(self, index: int) -> Shape:
        """Round a bar of the largest disk."""
        ruler = self.rulers[index]
        outline = shapes.box(ruler.bar(0).inset(-min(_RING, ruler.pitch / 4), -_RING), 0.1)
        return Shape(outline, stroke=self._palette.theme.warm, width=4, layer=Layer.LINE)

    def move_to(self, area: Area) -> Animation:
        before, top = (
            self._shown().add(self.detour_name),
            Area.of(self.rulers[DETOUR]).top,
        )
        self._lay_out(area)
        self.rulers[DETOUR].display(0)
        rise = Area.of(self.rulers[DETOUR]).top - top
        self.detour_name = self.detour_name.copy().shift(rise * UP)
        return Morph(before, self._shown().add(self.detour_name), 0.9)

    def names(self) -> VGroup:
        """Over the first and the last stretch."""
        return VGroup(map(self._name, (CLEAR, REBUILD)))

    def _lay_out(self, area: Area) -> None:
        self.rulers = self._rulers(_ALL, area)
        self.bounds = {index: self._bound(index) for index in _NEEDED}

    def _shown(self) -> VGroup:
        return VGroup(Parts(self.rulers), Parts(self.bounds))

    def _rulers(self, indices: Sequence[int], area: Area) -> dict[int, Ruler]:
        """Those of some of the steps, side by side."""
        steps = [self.steps[index] for index in indices]
        area = closed_up(area, sum(step.cost for step in steps), _WIDEST_PITCH)
        rulers = step_rulers(steps, area, self._palette.theme, self._disks)
        return dict(zip(indices, rulers, strict=True))

    def _bound(self, index: int) -> Bracket:
        """The middle one runs from the largest disk's first move to its last."""
        last = LAST if index == FIRST else index
        over, least = Area.of(VGroup(self.rulers[index], self.rulers[last])), self._least[index]
        label = self._palette.formula(">=", least, size=60)
        color = least.color or self._palette.theme.ink
        return Bracket(over._replace(bottom=over.bottom - _RING), label, color)

    def _name(self, index: int) -> Label:
        palette, area = self._palette, self.rulers[index].area
        text, color = palette.words("step.smaller"), palette.theme.accent
        name = palette.label(text, color=color, size=TITLE, max_width=area.width - GAP)
        return name.inside(area._replace(bottom=Area.of(self.rulers[index]).top))
