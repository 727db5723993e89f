"""The count of moves, at the top right."""

from functools import partial

from hanoi_anim.mobjects.layout import LARGE, RIGHT_EDGE, TITLE_Y, Area
from hanoi_anim.mobjects.text import END, Readout
from hanoi_anim.settings.theme import Theme
from hanoi_anim.wording.words import Wording

_CORNER = Area(RIGHT_EDGE - 4, RIGHT_EDGE, TITLE_Y, TITLE_Y)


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
