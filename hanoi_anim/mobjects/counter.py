"""The count of moves, at the top right."""

from functools import partial
from typing import Self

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
        self._words, self.number = words, 0
        self.out_of(total)

    def out_of(self, total: int) -> Self:
        self._sentence = partial(self._words, "counter.move", total=total)
        return self.display(self._sentence(number=self.number))

    def count(self, number: int) -> None:
        if number != self.number:
            self.number = number
            self.display(self._sentence(number=number))
