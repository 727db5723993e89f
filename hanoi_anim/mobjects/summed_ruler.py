"""A tower's bars, with a bracket and a count under each step, and then their sum."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from manim import ORIGIN, Animation, VGroup

from hanoi_anim.mobjects.layout import Area
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Vanish, after
from hanoi_anim.mobjects.pack_ruler import PackRuler
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.tween import shapes_in
from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer


class SummedRuler(PackRuler):
    """The `steps` make up the tower. Each one's count shows as it begins."""

    def __init__(
        self, tower: Transfer, steps: Sequence[Transfer], rules: Rules, area: Area, palette: Palette
    ) -> None:
        super().__init__(tower, rules, area, palette)
        theme, words, _ = palette
        self._costs = [step.cost_under(rules) for step in steps]
        self._terms = []
        for start, stop in pairwise(accumulate(self._costs, initial=0)):
            over, count = self.bars.span(range(start, stop)), stop - start
            if count == 1:
                label = self._written("1", color=theme.ink)
            else:
                label = self._written(*words.moves_in_spans(count), color=theme.accent)
                if label.width > over.width:
                    label = self._written(words.number(count), color=theme.accent)
            self._terms.append(label.spans_with(words.number(count)))
            note = label.at(over.x, self._baseline), self._bracket(range(start, stop), theme.accent)
            self._note(start + 1 if start else 0, *note[: 1 + (count > 1)])
        self.counts = {self._costs[0]: self._terms[0]}

    def adding_up(self, seconds: float) -> Iterator[Animation]:
        """The counts close up as a sum, under one bracket. Only the bars must be on the scene."""
        theme, words, _ = self._palette
        terms = [each for cost in self._costs for each in (" + ", words.number(cost))][1:]
        count = len(self.bars.disks)
        label = self._written(*terms, " = ", *words.moves_in_spans(count), color=theme.warm)
        places = label.at(self._room.x, self._baseline).submobjects[: len(terms) : 2]
        bracket, moving = self._bracket(range(count), theme.warm), shapes_in(*self._terms)
        leaving = VGroup(s for s in shapes_in(self._notes) if s not in moving)
        coming = VGroup(bracket, *(span for span in label if span not in places))
        self.counts = {count: label.spans_with(words.number(count))}
        self._notes = Parts({0: VGroup(bracket, label)})
        self.put(notes=self._notes)
        yield Vanish(leaving, run_time=0.25 * seconds)
        for term, place in zip(self._terms, places, strict=True):
            yield after(0.25 * seconds, Morph(term, VGroup(place), 0.55 * seconds))
        yield after(0.75 * seconds, Appear(coming, shift=ORIGIN, run_time=0.25 * seconds))
