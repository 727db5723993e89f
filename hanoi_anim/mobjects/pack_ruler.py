"""The moves of a solution's growing pack, as bars over the sum that counts them."""

from collections.abc import Iterator
from itertools import accumulate, pairwise

from manim import ORIGIN, Animation, VGroup
from manim.utils.rate_functions import smoothstep

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import BODY, GAP, LARGE, Area, Layer
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Drive, Vanish, after
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.ruler import Ruler, closed_up
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.text import END, START, Label, text_width
from hanoi_anim.mobjects.tween import Look, shapes_in
from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer

_FILL, _WIDEST_PLACE, _TALLEST_LEVEL, _LOWEST_LEVEL = 0.6, 0.8, 0.39, 0.28
_SUM_ROOM, _BRACKET, _BASELINE, _NUMBERED_LEVELS = 0.64, 0.17, 0.45, 4
_ROOMY_WIDTH = 12


class PackRuler(Parts):
    """For a `tower` that is played from the solution's first move.

    With a `last_total`, its steps' counts add up under it. The room at its right is for that
    total, so that the bars keep their width as the pack grows.
    """

    def __init__(
        self,
        tower: Transfer,
        rules: Rules,
        area: Area,
        palette: Palette,
        last_total: int | None = None,
    ) -> None:
        self._palette, self._moves = palette, [move.as_move() for move in tower.split(rules=rules)]
        self._size = max(BODY, LARGE * min(1, area.width / _ROOMY_WIDTH))
        if last_total:
            room = text_width(f" = {palette.words.moves(last_total)}", self._size, "bold")
            area = area.cut_bottom(_SUM_ROOM)[0]._replace(right=area.right - room)
        else:
            area = closed_up(area, len(self._moves), _WIDEST_PLACE)
        self.bars = Ruler(self._moves, area, palette.theme, numbered=True, fill=_FILL)
        self._terms: dict[int, VGroup] = {}
        """By how many moves are begun when each shows."""
        self._first = self._total = VGroup()
        if last_total:
            self._write_the_sum([step.cost_under(rules) for step in tower.parts(rules)])
        super().__init__(bars=self.bars, terms=Parts(self._terms))

    @staticmethod
    def height_for(tower: Transfer, has_a_sum: bool, offered: float) -> float:
        """As near to that `offered` as suits its bars."""
        levels, under = len(tower.disks), _SUM_ROOM * has_a_sum
        least = _LOWEST_LEVEL * min(levels, _NUMBERED_LEVELS)
        return under + min(max(offered - under, least), _TALLEST_LEVEL * levels)

    def display(self, begun: int) -> None:
        self.bars.display(begun)
        for since, term in self._terms.items():
            for shape in shapes_in(term):
                paint = shape.set_stroke if shape.z_index == Layer.LINE else shape.set_fill
                paint(opacity=float(begun >= since))

    def growing_into(self, taller: "PackRuler", seconds: float) -> Iterator[Animation]:
        """These bars and their total become the first of its steps."""
        yield from self.shrinking_into(taller.bars, seconds, kept=self._total)
        if self._total:
            yield after(0.2 * seconds, Morph(self._total, taller._first, 0.8 * seconds))
        coming = (s for s in shapes_in(taller) if not (self._total and s in taller._first))
        yield after(0.7 * seconds, Appear(VGroup(coming), shift=ORIGIN, run_time=0.3 * seconds))

    def shrinking_into(
        self, other: Ruler, seconds: float, kept: VGroup | None = None
    ) -> Iterator[Animation]:
        """These bars become its first ones. The words leave, but for those `kept`."""
        own, theme = self.bars, self._palette.theme
        end = other.area._replace(right=other.area.left + other.pitch * len(self._moves))
        first, last = (*own.area, own.levels, own.packed), (*end, other.levels, other.packed)
        drawn = {name: bars for name, bars in own.named.items() if name != "numbers"}

        def lay_out(share: float) -> None:
            """Anew, since scaled bars would thin to nothing."""
            *area, levels, packed = (a + share * (b - a) for a, b in zip(first, last, strict=True))
            model = Ruler(self._moves, Area(*area), theme, levels, fill=_FILL, packed=packed)
            for name, bars in drawn.items():
                Look.of(model.named[name]).put_on(bars)

        shrinking = Drive(lay_out, *drawn.values(), run_time=0.7 * seconds, rate_func=smoothstep)
        yield after(0.12 * seconds, shrinking)
        staying = {*drawn.values(), *(kept or ())}
        yield Vanish(VGroup(s for s in shapes_in(self) if s not in staying), run_time=seconds / 6)

    def _write_the_sum(self, costs: list[int]) -> None:
        """A smaller tower's count stands under its bars, and a lone move's between two signs."""
        theme, words, _ = self._palette
        y, count = self.bars.area.bottom - _BASELINE, len(self._moves)
        gap = GAP * self._size / LARGE
        edges = list(pairwise(accumulate(costs, initial=0)))
        for start, stop in edges[::2]:
            over = self.bars.span(range(start, stop))
            number = self._written(words.number(stop - start), color=theme.accent).at(over.x, y)
            outline = shapes.bracket(over.left, over.right, over.bottom - _BRACKET, _BRACKET / 2)
            line = Shape(outline, stroke=theme.accent, width=3, layer=Layer.LINE)
            self._terms[start + 1] = VGroup(line, number)
            self._first = self._first or VGroup(*number)
        for start, stop in edges[1::2]:
            one = self._written("1", color=theme.ink).at(self.bars.x(start), y)
            before, behind = (self._written("+", color=theme.ink) for _ in "++")
            self._terms[stop] = VGroup(before.at(one.get_x() - gap, y, END), one)
            self._terms[stop + 1].add(behind.at(one.get_x() + gap, y, START))
        spans = filter(None, words.moves(count).partition(words.number(count)))
        total = self._written(" = ", *spans, color=theme.warm).at(self.bars.area.right, y, START)
        # With the last term, so that there is time to read it.
        self._terms[edges[-1][0] + 1].add(total)
        self._total = VGroup(span for span in total if span.text == words.number(count))

    def _written(self, *spans: str, color: str) -> Label:
        return self._palette.label(*spans, color=color, size=self._size, style="bold")
