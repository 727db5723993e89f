"""A ruler for a long solution: bars for its larger disks, over a track that stands for all."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from typing import Self

import numpy as np
from manim import VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import BODY, Area
from hanoi_anim.mobjects.shapes import Shape, blend
from hanoi_anim.mobjects.text import Label
from hanoi_anim.puzzle.model import Move
from hanoi_anim.settings.theme import DISK_INK, Theme, disk_color

_MOST_BARS, _MOST_NUMBERED = 63, 8
_NUMBERED_WIDTH, _NUMBER_HEIGHT, _TRACK, _FILL, _DIMMED = 0.44, 0.34, 0.06, 0.62, 0.62


class CoarseRuler(VGroup):
    """Bars stand side by side, so the space between two may stand for any number of moves."""

    def __init__(self, moves: Sequence[Move], area: Area, theme: Theme) -> None:
        disks, numbered = (_largest_disks(moves, most) for most in (_MOST_BARS, _MOST_NUMBERED))
        self._theme, (above, self._track) = theme, area.cut_bottom(_TRACK)
        self._disks = {index: move.disk for index, move in enumerate(moves) if move.disk in disks}
        self._played = Shape(shapes.NOTHING, theme.warm)
        super().__init__(Shape(shapes.box(self._track), theme.wood), self._played)
        self._shown: int | None = None
        self._bars: dict[int, tuple[Shape, VGroup]] = {}
        cells = _cells(above, [disk in numbered for disk in self._disks.values()])
        self._stops = [-1, *self._disks, len(moves)]
        self._xs = [area.left, *(cell.x for cell in cells), area.right]
        for (index, disk), cell in zip(self._disks.items(), cells, strict=True):
            top = cell.top - disks.index(disk) * cell.height / (len(disks) + 0.3)
            place = cell._replace(top=top, bottom=cell.bottom + _TRACK)
            bar = Shape(shapes.box(place, min(0.07, place.width / 4)), theme.wood, theme.wood, 1)
            number = VGroup()
            if disk in numbered:
                label = Label(str(disk), color=DISK_INK, size=BODY, style="bold")
                number.add(label.at(place.x, top - _NUMBER_HEIGHT / 2))
            self._bars[index] = bar, number
            self.add(bar, number)

    def display(self, played: int) -> Self:
        """The moves to come are dim."""
        if played == self._shown:
            return self
        self._shown = played
        theme, is_over = self._theme, played == self._stops[-1]
        end = float(np.interp(played - (not is_over), self._stops, self._xs))
        lit = shapes.box(self._track._replace(right=end)) if played else shapes.NOTHING
        self._played.reshape(lit)
        for index, (bar, number) in self._bars.items():
            color, is_played = disk_color(self._disks[index]), index < played
            bar.set_fill(color if is_played else blend(color, theme.background, _DIMMED))
            number.set_fill(DISK_INK if is_played else theme.ink)
        return self


def _cells(area: Area, are_numbered: Sequence[bool]) -> list[Area]:
    """A numbered bar has a fixed width, and the others share what is left."""
    wide = sum(are_numbered)
    pitch = (area.width - wide * _NUMBERED_WIDTH) / (len(are_numbered) - wide * _FILL)
    widths = (_NUMBERED_WIDTH if is_numbered else _FILL * pitch for is_numbered in are_numbered)
    gap = (1 - _FILL) * pitch
    return area.inset(gap / 2, 0).columns(*widths, gap=gap)


def _largest_disks(moves: Sequence[Move], most: int) -> list[int]:
    """From the largest down, as many as make at most that number of moves."""
    counts = Counter(move.disk for move in moves)
    disks = sorted(counts, reverse=True)
    return disks[: bisect_right(list(accumulate(counts[disk] for disk in disks)), most)]
