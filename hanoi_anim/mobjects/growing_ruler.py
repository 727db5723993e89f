"""A ruler that pulls back, to take in the moves of ever taller towers."""

import math
from collections.abc import Sequence

from manim import Animation, VGroup
from manim.utils.rate_functions import smoothstep

from hanoi_anim.mobjects.layout import BODY, Area
from hanoi_anim.mobjects.motion import Drive
from hanoi_anim.mobjects.pack_ruler import PackRuler
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.ruler import Ruler
from hanoi_anim.mobjects.ruler_zoom import Zoom
from hanoi_anim.mobjects.text import Label
from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer


class GrowingRuler(PackRuler):
    """Each of the `towers` opens with the one before. The first is played, and has these `bars`.

    Their counts line up under it, and stay, so that their growth can be read at leisure.
    """

    def __init__(
        self, towers: Sequence[Transfer], bars: Ruler, rules: Rules, area: Area, palette: Palette
    ) -> None:
        super().__init__(towers[-1], rules, area, palette)
        self._rules, self._zoom = rules, Zoom(bars, self.bars.display(bars.played))
        costs = [tower.cost_under(rules) for tower in towers]
        if self._row(costs).size < BODY:
            towers, costs = [towers[0], towers[-1]], [costs[0], costs[-1]]
        first, *later, unit = self._row(costs).at(area.x, self._baseline)
        self._note(0, self._bracket(range(costs[-1]), palette.theme.warm), first)
        for tower, arrow, count in zip(towers[1:], later[::2], later[1::2], strict=True):
            self._note(self._held(tower, 0.5), arrow, count)
        self._note(costs[-1], unit)
        self.counts = {costs[0]: VGroup(first), costs[-1]: VGroup(later[-1])}
        self._hold(costs[0])

    def display(self, begun: int) -> None:
        """Once it has taken in every tower."""
        self.bars.display(begun)

    def taking_in(self, tower: Transfer, seconds: float) -> Animation:
        """From the moves of its first step to all of its own."""

        def show(share: float) -> None:
            self._hold(self._held(tower, share))

        return Drive(show, self, run_time=seconds, rate_func=smoothstep)

    def _held(self, tower: Transfer, share: float) -> int:
        """On the way, at an even pace to the eye."""
        first = tower.parts(self._rules)[0].cost_under(self._rules)
        return round(first * math.pow(tower.cost_under(self._rules) / first, share))

    def _hold(self, moves: int) -> None:
        self._zoom.show_the_first(moves)
        self._show_the_notes(moves)

    def _row(self, costs: list[int]) -> Label:
        theme, words, _ = self._palette
        spans = [each for cost in costs for each in (" → ", words.number(cost))][1:]
        unit = words.moves(costs[-1]).partition(spans[-1])[2]
        return self._written(*spans, unit, color=theme.warm)
