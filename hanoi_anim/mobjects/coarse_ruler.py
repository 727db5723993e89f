"""A ruler for a long solution: bars for its largest disks, and a low band for the moves between."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from typing import Self

import numpy as np
from manim import VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import BODY, GAP, Area
from hanoi_anim.mobjects.shapes import Shape, blend
from hanoi_anim.mobjects.text import Label
from hanoi_anim.puzzle.model import Move
from hanoi_anim.settings.theme import DISK_INK, Theme, disk_color

_MOST_BARS, _WIDEST, _LOWEST, _BAND, _DIMMED = 15, 0.42, 0.32, 0.13, 0.7


class CoarseRuler(VGroup):
    """Bars are evenly spaced, so a stretch of the band may stand for any number of moves."""

    def __init__(self, moves: Sequence[Move], area: Area, theme: Theme) -> None:
        self._theme, self._area, disks = theme, area, _largest_disks(moves)
        self._disks = {index: move.disk for index, move in enumerate(moves) if move.disk in disks}
        self._stops = [-1, *self._disks, len(moves)]
        self._xs = np.linspace(area.left, area.right, len(self._stops))
        self._played = Shape(shapes.NOTHING, theme.accent)
        band = Shape(self._band_to(area.right), blend(theme.panel, theme.wood, 0.8))
        super().__init__(band, self._played)
        self._shown: int | None = None
        self._bars: dict[int, tuple[Shape, Label]] = {}
        width = min(_WIDEST, area.width / len(self._stops) - GAP / 4)
        heights = dict(zip(disks, np.linspace(area.height, _LOWEST, len(disks)), strict=True))
        for index, disk in self._disks.items():
            place = Area.around(
                self.x(index), area.bottom + heights[disk] / 2, width, heights[disk]
            )
            bar = Shape(shapes.box(place, 0.07), theme.wood, theme.wood, 1.2)
            number = Label(str(disk), color=DISK_INK, size=BODY, style="bold")
            self._bars[index] = bar, number.at(place.x, place.top - _LOWEST / 2)
            self.add(*self._bars[index])

    def x(self, index: float) -> float:
        """Where a move stands, counted from 0."""
        return float(np.interp(index, self._stops, self._xs))

    def display(self, played: int) -> Self:
        """The moves to come are dim."""
        if played == self._shown:
            return self
        self._shown = played
        theme, is_over = self._theme, played == self._stops[-1]
        end = self._area.right if is_over else self.x(played - 1)
        self._played.reshape(self._band_to(end) if played else shapes.NOTHING)
        for index, (bar, number) in self._bars.items():
            color, is_played = disk_color(self._disks[index]), index < played
            bar.set_fill(color if is_played else blend(color, theme.background, _DIMMED))
            number.set_fill(DISK_INK if is_played else theme.ink)
        return self

    def _band_to(self, x: float) -> np.ndarray:
        return shapes.box(self._area._replace(right=x, top=self._area.bottom + _BAND), 0.04)


def _largest_disks(moves: Sequence[Move]) -> list[int]:
    """From the largest down, as many as have room for a bar for each of their moves."""
    counts = Counter(move.disk for move in moves)
    disks = sorted(counts, reverse=True)
    return disks[: bisect_right(list(accumulate(counts[disk] for disk in disks)), _MOST_BARS)]
