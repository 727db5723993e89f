"""A ruler for a solution with blocks: a bar for each single move, and a box for each hop."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Self

import numpy as np
from manim import VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import BODY, GAP, Area, Layer
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.shapes import Shape, blend
from hanoi_anim.mobjects.text import Label
from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.settings.theme import DISK_INK, Theme, disk_color

_BAR_WIDTH, _LOWEST, _DIMMED, _FILLED = 0.5, 0.44, 0.7, 0.35


class _Bar(VGroup):
    def __init__(self, disk: int, area: Area, theme: Theme) -> None:
        self._color, self._theme = disk_color(disk), theme
        self._bar = Shape(shapes.box(area, min(0.07, area.width / 4)), theme.wood, theme.wood, 1.2)
        self._number = _written(str(disk), area.cut_top(_LOWEST)[0], DISK_INK)
        super().__init__(self._bar, self._number)

    def display(self, share: float) -> None:
        theme = self._theme
        self._bar.set_fill(self._color if share else blend(self._color, theme.background, _DIMMED))
        self._number.set_fill(DISK_INK if share else theme.ink)


class _Hop(VGroup):
    """Dashed like the block's own frame. It fills as its moves are counted."""

    def __init__(self, moves: str, area: Area, theme: Theme) -> None:
        self._area, tint = area, blend(theme.panel, theme.accent, _FILLED)
        self._filled = Shape(shapes.NOTHING, tint, layer=Layer.HIGHLIGHT)
        frame = Shape(shapes.dashed(shapes.box(area, 0.07)), stroke=theme.accent, width=2)
        super().__init__(self._filled, frame, _written(moves, area, theme.ink))

    def display(self, share: float) -> None:
        part = self._area._replace(right=self._area.left + share * self._area.width)
        self._filled.reshape(
            shapes.box(part, min(0.07, part.width / 2)) if share else shapes.NOTHING
        )


class HopRuler(VGroup):
    def __init__(
        self, steps: Sequence[Transfer], rules: Rules, area: Area, palette: Palette
    ) -> None:
        self._costs = [step.cost_under(rules) for step in steps]
        flown = sorted({step.disks[0] for step in steps if len(step.disks) == 1})
        heights = np.linspace(_LOWEST, area.height, len(flown) + 1)[1:].tolist()
        # A hop's box is wider than a bar, and more so for a longer count.
        widths = (1 if cost == 1 else 0.8 + len(str(cost)) / 2 for cost in self._costs)
        cells = area.columns(*widths, gap=min(GAP / 2, 0.2 * area.width / len(steps)))
        self._pieces: list[_Bar | _Hop] = []
        for step, cost, cell in zip(steps, self._costs, cells, strict=True):
            if cost == 1:
                _, place = cell.cut_bottom(heights[flown.index(step.disks[0])])
                self._pieces.append(_Bar(step.disks[0], place.narrowed(_BAR_WIDTH), palette.theme))
            else:
                _, place = cell.cut_bottom(_LOWEST)
                self._pieces.append(_Hop(palette.words.number(cost), place, palette.theme))
        super().__init__(self._pieces)
        self._shares = [-1.0] * len(steps)

    def display(self, played: int) -> Self:
        starts = accumulate(self._costs, initial=0)
        for index, (start, cost) in enumerate(zip(starts, self._costs, strict=False)):
            share = min(max((played - start) / cost, 0), 1)
            if share != self._shares[index]:
                self._shares[index] = share
                self._pieces[index].display(share)
        return self


def _written(text: str, area: Area, color: str) -> VGroup:
    """Nothing, where there is no room."""
    label = Label(text, color=color, size=BODY, style="bold").at(area.x, area.y)
    return VGroup([label] if label.width < area.width - 0.04 else [])
