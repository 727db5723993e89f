"""A ruler for a solution with blocks: a bar for each single move, and a box for each hop."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Self

import numpy as np
from manim import VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import BODY, GAP, Area, Layer
from hanoi_anim.mobjects.motion import phase
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.ruler import DIMMED
from hanoi_anim.mobjects.shapes import Shape, blend
from hanoi_anim.mobjects.text import Label, text_width
from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.settings.theme import Theme, disk_color
from hanoi_anim.wording.words import Wording

_BAR_SHARE, _LOWEST, _FILLED = 0.15, 0.44, 0.35


class _Bar(Shape):
    """With no number, so that every figure on the ruler is a count of moves."""

    def __init__(self, disk: int, area: Area, theme: Theme) -> None:
        super().__init__(shapes.box(area, min(0.07, area.width / 4)), theme.wood, theme.wood, 1.2)
        self._lit, self._dim = disk_color(disk), blend(disk_color(disk), theme.background, DIMMED)

    def display(self, share: float) -> None:
        self.set_fill(self._lit if share else self._dim)


class _Hop(VGroup):
    """Dashed like the block's own frame. It fills as its moves are counted."""

    def __init__(self, text: str, area: Area, theme: Theme) -> None:
        self._area, tint = area, blend(theme.panel, theme.accent, _FILLED)
        self._filled = Shape(shapes.NOTHING, tint, layer=Layer.HIGHLIGHT)
        frame = Shape(shapes.dashed(shapes.box(area, 0.07)), stroke=theme.accent, width=2)
        super().__init__(self._filled, frame)
        if text:
            self.add(Label(text, color=theme.ink, size=BODY).at(area.x, area.y))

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
        widths = (_BAR_SHARE if cost == 1 else 1 for cost in self._costs)
        cells = area.columns(*widths, gap=min(GAP / 4, 0.1 * area.width / len(steps)))
        write = _writer(max(self._costs), max(cell.width for cell in cells), palette.words)
        self._pieces: list[_Bar | _Hop] = []
        for step, cost, cell in zip(steps, self._costs, cells, strict=True):
            if cost == 1:
                _, place = cell.cut_bottom(heights[flown.index(step.disks[0])])
                self._pieces.append(_Bar(step.disks[0], place, palette.theme))
            else:
                self._pieces.append(_Hop(write(cost), cell.cut_bottom(_LOWEST)[1], palette.theme))
        super().__init__(self._pieces)
        self._shares = [-1.0] * len(steps)

    def display(self, played: int) -> Self:
        starts = accumulate(self._costs, initial=0)
        for index, (start, cost) in enumerate(zip(starts, self._costs, strict=False)):
            share = phase(played, start, start + cost)
            if share != self._shares[index]:
                self._shares[index] = share
                self._pieces[index].display(share)
        return self


def _writer(most: int, width: float, words: Wording) -> Callable[[int], str]:
    """Counts have their unit if the longest has room for it."""
    for write in words.moves, words.number:
        if text_width(write(most), BODY) < width - 0.06:
            return write
    return lambda _: ""
