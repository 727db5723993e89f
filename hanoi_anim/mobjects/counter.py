"""The count of moves, at the top right."""

from functools import partial

from manim import VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import GAP, LARGE, RIGHT_EDGE, TITLE_Y, Area, Layer
from hanoi_anim.mobjects.shapes import Shape, blend
from hanoi_anim.mobjects.text import END, Readout
from hanoi_anim.settings.theme import Theme
from hanoi_anim.wording.words import Wording

_CORNER = Area(RIGHT_EDGE - 4, RIGHT_EDGE, TITLE_Y, TITLE_Y)
_BAR = 2.2


class MoveCounter(Readout):
    def __init__(
        self,
        total: int,
        words: Wording,
        theme: Theme,
        area: Area = _CORNER,
        align: float = END,
        size: float = LARGE,
    ) -> None:
        x = area.left + align * area.width
        super().__init__(x, area.y, color=theme.muted, size=size, align=align, max_width=area.width)
        self._sentence = partial(words, "counter.move", total=total)
        self.number = -1
        self.count(0)

    def count(self, number: int) -> None:
        if number != self.number:
            self.number = number
            self.display(self._sentence(number=number))


class CountedShare(VGroup):
    """The counter, after a bar that shows how much of the whole it has reached."""

    def __init__(self, total: int, words: Wording, theme: Theme, area: Area) -> None:
        self.counter, self._total = MoveCounter(total, words, theme, area), total
        self.counter.set_fill(theme.ink).count(total)
        right = self.counter.get_left()[0] - GAP
        self._track = Area(max(area.left, right - _BAR), right, area.y - 0.07, area.y + 0.07)
        self._done = Shape(shapes.NOTHING, theme.good, layer=Layer.LINE)
        super().__init__(self.counter)
        if self._track.width > _BAR / 2:
            ahead = blend(theme.panel, theme.wood, 0.6)
            self.add(Shape(shapes.box(self._track), ahead, layer=Layer.PANEL), self._done)
        self.display(0)

    def display(self, played: int) -> None:
        self.counter.count(played)
        track = self._track
        done = track._replace(right=track.left + track.width * played / self._total)
        self._done.reshape(shapes.box(done) if played else shapes.NOTHING)
