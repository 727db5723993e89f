"""A progress bar in three parts: before the largest disk's move, that move, and after it."""

from collections.abc import Sequence
from itertools import accumulate

from manim import VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.cards import Panel
from hanoi_anim.mobjects.layout import LEFT_EDGE, RIGHT_EDGE, SMALL, Area, Layer
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.text import END, START, Label
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.settings.theme import Theme
from hanoi_anim.wording.words import Wording

STEP_KEYS = ("step.clear", "step.largest", "step.rebuild")
_EDGES = ((LEFT_EDGE, -1.9), (-1.75, 1.75), (1.9, RIGHT_EDGE))
_BOTTOM, _TOP = -2.74, -2.22


class StepProgress(VGroup):
    def __init__(self, transfers: Sequence[Transfer], words: Wording, theme: Theme) -> None:
        super().__init__()
        largest = [transfer.disks[-1] for transfer in transfers]
        turn = largest.index(max(largest)) if largest else 0
        steps = transfers[:turn], transfers[turn : turn + 1], transfers[turn + 1 :]
        self._counts = [sum(transfer.cost for transfer in step) for step in steps]
        self._panels = [Panel(Area(left, right, _BOTTOM, _TOP), theme) for left, right in _EDGES]
        self._fills = [Shape(shapes.NOTHING, theme.accent, layer=Layer.HIGHLIGHT) for _ in _EDGES]
        self._played = -1
        for key, count, panel in zip(STEP_KEYS, self._counts, self._panels, strict=True):
            area = panel.area
            name = Label(words(key), color=theme.ink, size=SMALL + 2, max_width=area.width - 0.8)
            number = Label(words.number(count), color=theme.accent, size=SMALL + 2, style="bold")
            self.add(panel, name.at(area.left + 0.2, area.y + 0.04, START))
            self.add(number.at(area.right - 0.2, area.y + 0.04, END))
        self.add(*self._fills)
        self.display(0)

    def display(self, played: int) -> None:
        if played == self._played:
            return
        self._played = played
        starts = accumulate(self._counts, initial=0)
        for start, count, panel, fill in zip(
            starts, self._counts, self._panels, self._fills, strict=False
        ):
            done = min(max(played - start, 0), count)
            panel.light(start < played <= start + count)
            left = panel.area.left + 0.16
            right = left + (panel.area.width - 0.32) * done / max(count, 1)
            line = shapes.box(Area(left, right, _BOTTOM + 0.04, _BOTTOM + 0.1))
            fill.reshape(line if done else shapes.NOTHING)
