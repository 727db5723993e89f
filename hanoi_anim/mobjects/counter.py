"""The count of moves, at the top right."""

from functools import partial

from hanoi_anim.mobjects.layout import RIGHT_EDGE, TITLE_Y
from hanoi_anim.mobjects.text import END, Readout
from hanoi_anim.settings.theme import Theme
from hanoi_anim.wording.words import Wording


class MoveCounter(Readout):
    def __init__(self, total: int, words: Wording, theme: Theme) -> None:
        super().__init__(RIGHT_EDGE, TITLE_Y, color=theme.muted, size=42, align=END, max_width=4)
        self._sentence = partial(words, "counter.move", total=total)
        self._number = -1
        self.count(0)

    def count(self, number: int) -> None:
        if number != self._number:
            self._number = number
            self.display(self._sentence(number=number))
