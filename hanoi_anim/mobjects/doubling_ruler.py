"""The moves of a tower, as two equal halves around its largest disk's."""

from typing import Self

import numpy as np
from manim import VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import BODY, GAP, MEDIUM, Area, line_height
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.ruler import Ruler
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import END, START, text_width
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.settings.theme import Theme

_BARS, _TICKS = 4, 2
"""How many of the largest disks have bars, and how many more have ticks. Any more would blur."""
_BAR_SHARE, _TICK_SHARE, _TICK_PITCH, _PADDING = 0.46, 0.085, 0.115, 0.1


class _Graduated(Ruler):
    """The smallest disks' ticks close up between the bars, which have room for their numbers."""

    def __init__(self, tower: Transfer, area: Area, theme: Theme) -> None:
        self._ticked = ticked = max(0, len(tower.disks) - _BARS)
        self.unseen = unseen = max(0, ticked - _TICKS)
        self._group: int = 2 ** (ticked - unseen)
        """A bar and the ticks before it."""
        self._apart: float = area.width / 2 ** (len(tower.disks) - ticked)
        moves = (step.as_move() for step in tower.split(max(unseen, 1)) if step.disks[-1] > unseen)
        fill = _BAR_SHARE * self._group
        super().__init__(moves, area, theme, numbered=True, fill=fill, packed=ticked + 1)

    def x(self, index: float) -> float:
        bars, place = divmod(index + 1, self._group)
        along = 0.5 + (place - self._group / 2) * _TICK_PITCH if place else 0
        return self.area.left + (bars + along) * self._apart

    def bar(self, index: int) -> Area:
        whole, under = super().bar(index), self._ticked + 1 - self.disks[index]
        if under <= 0:
            return whole
        tick = whole.narrowed(_TICK_SHARE * self._apart)
        return tick.cut_bottom(self.level * 0.7**under)[1]

    def _outlines(self, disk: int) -> np.ndarray:
        bars = map(self.bar, np.flatnonzero(self.disks == disk).tolist())
        return np.array([shapes.box(bar, min(0.07, bar.width / 4)) for bar in bars])


class DoublingRuler(Parts):
    """With `halves`, each half is in a box that counts it, and the second one has their sum."""

    def __init__(self, tower: Transfer, area: Area, palette: Palette, halves: bool = True) -> None:
        self._tower, self._palette = tower, palette
        self._bars = _Graduated(tower, area.inset(0, _PADDING), palette.theme)
        super().__init__(bars=self._bars)
        self._second: Panel | None = None
        if halves:
            middle = Area.around(area.x, area.y, self._bars.span(range(1)).width + _PADDING / 2, 0)
            self._box(area._replace(right=middle.left), "first")
            self._second = self._box(area._replace(left=middle.right), "second")

    def display(self, played: int) -> Self:
        self._bars.display(played >> self._bars.unseen)
        if self._second:
            total = self._tower.cost
            self._second.light(total // 2 + 1 < played < total, self._palette.theme.accent)
        return self

    def _box(self, area: Area, name: str) -> Panel:
        (theme, words, _), half = self._palette, self._tower.steps()[0]
        moves, box = words.moves(half.cost), Panel(area, theme)
        line = area.inset(0.6 * GAP, 0).cut_top(line_height(MEDIUM))[0]
        # The sum stays clear of the box's tallest bar, in the middle.
        room = (line.width - self._bars.span(range(1)).width - GAP) / 2
        title = self._palette.label(moves, size=MEDIUM, max_width=line.width)
        notes = VGroup(title.inside(line, START))
        added = " + ".join(words.number(step.cost) for step in self._tower.steps())
        total = f"{added} = {words.number(self._tower.cost)}"
        if name == "second" and text_width(total, BODY, "bold") < room:
            label = self._palette.label(total, color=theme.warm, style="bold", max_width=room)
            notes.add(label.inside(line, END))
        # Only the first box stays when the ruler closes up into it.
        self.put({(name, half.cost * (name == "second")): box, (name, "notes", half.cost): notes})
        return box
