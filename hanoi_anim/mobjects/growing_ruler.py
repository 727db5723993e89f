"""A ruler that pulls back as moves are played, so that it always holds just those."""

from collections.abc import Sequence

from manim import VGroup

from hanoi_anim.mobjects.layout import BODY, Area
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
        self._zoom = Zoom(bars, self.bars)
        costs = [tower.cost_under(rules) for tower in towers]
        if self._row(costs).size < BODY:
            costs = [costs[0], costs[-1]]
        first, *later, unit = self._row(costs).at(area.x, self._baseline)
        self._note(0, self._bracket(range(costs[-1]), palette.theme.warm), first)
        for cost, arrow, count in zip(costs[1:], later[::2], later[1::2], strict=True):
            self._note(cost, arrow, count)
        self._note(costs[-1], unit)
        self.counts = {costs[0]: VGroup(first), costs[-1]: VGroup(later[-1])}

    def _show_the_bars(self, begun: int) -> None:
        self._zoom.show_the_first(begun)

    def _row(self, costs: list[int]) -> Label:
        theme, words, _ = self._palette
        spans = [each for cost in costs for each in (" → ", words.number(cost))][1:]
        unit = words.moves(costs[-1]).partition(spans[-1])[2]
        return self._written(*spans, unit, color=theme.warm)
