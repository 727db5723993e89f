"""The moves of a tower, as two equal halves around its largest disk's."""

from typing import Self

from manim import VGroup

from hanoi_anim.mobjects.layout import GAP, MEDIUM, Area, line_height
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.ruler import Ruler
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import START, text_width
from hanoi_anim.puzzle.model import Move
from hanoi_anim.puzzle.solver import Transfer

_LEVELS, _TICKED, _TICKS_HEIGHT, _PADDING = 4, 2, 0.26, 0.08


class DoublingRuler(Parts):
    """The largest disks have numbered bars, and the next ones ticks. Any more would blur.

    With `halves`, each half is in a box that counts it.
    """

    def __init__(self, tower: Transfer, area: Area, palette: Palette, halves: bool = True) -> None:
        super().__init__()
        self._tower, self._theme, theme = tower, palette.theme, palette.theme
        self._small = small = max(0, len(tower.disks) - _LEVELS)
        moves, inside = _moves_above(small, tower), area.inset(_PADDING)
        pitch = inside.width / (len(moves) + 1)
        row = inside.inset(pitch / 2, 0)
        self._bars = bars = Ruler(moves, row, theme, numbered=True, fill=0.48, packed=small + 1)
        self._ticks: list[Ruler] = []
        low = inside.cut_bottom(_TICKS_HEIGHT)[1]
        for index, step in enumerate(list(tower.split(max(small, 1)))[::2] if small else ()):
            place = Area.around(row.left + index * pitch, low.y, 0.42 * pitch, low.height)
            # A lone tick is as thin as one of three.
            place = place.narrowed(place.width * min(step.cost / 3, 1))
            unseen = max(0, small - _TICKED)
            self._ticks.append(Ruler(_moves_above(unseen, step), place, theme, packed=unseen + 1))
        self.put({"bars": bars, ("ticks", small): VGroup(self._ticks)})
        self._second: Panel | None = None
        if halves:
            middle = Area.around(area.x, area.y, bars.bar(0).width + GAP / 2, 0)
            self._box(area._replace(right=middle.left), "first", palette)
            self._second = self._box(area._replace(left=middle.right), "second", palette)

    def display(self, played: int) -> Self:
        self._bars.display(played >> self._small)
        for index, ticks in enumerate(self._ticks):
            own = max(0, played - (index << self._small))
            ticks.display(own >> max(0, self._small - _TICKED))
        if self._second:
            total = self._tower.cost
            self._second.light(total // 2 + 1 < played < total, self._theme.accent)
        return self

    def _box(self, area: Area, name: str, palette: Palette) -> Panel:
        words, half = palette.words, self._tower.steps()[0]
        moves, box = words.moves(half.cost), Panel(area, self._theme)
        text = words("step.cost", move=words.disks(len(half.disks)), moves=moves)
        # It stays clear of the box's tallest bar, in the middle.
        room = (area.width - self._bars.bar(0).width) / 2 - GAP
        text = text if text_width(text, MEDIUM) < room else moves
        title = palette.label(text, size=MEDIUM, max_width=area.width - GAP)
        title.inside(area.inset(0.6 * GAP, 0).cut_top(line_height(MEDIUM))[0], START)
        self.put({name: box, (name, half.cost): title})
        return box


def _moves_above(small: int, tower: Transfer) -> list[Move]:
    """Those of the disks larger than `small`."""
    return [step.as_move() for step in tower.split(max(small, 1)) if step.disks[-1] > small]
