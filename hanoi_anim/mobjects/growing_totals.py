"""The moves of one tower after another, in a row that grows as they are played."""

from collections.abc import Sequence

from hanoi_anim.mobjects.layout import Area
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.text import START, Readout

_BETWEEN = " " * 7
"""An arrow would read as a move, and a dot as a product."""


class GrowingTotals(Readout):
    def __init__(self, row: Area, palette: Palette, size: float) -> None:
        self._row, self._words = row, palette.words
        color = palette.theme.accent
        super().__init__(
            0, 0, color=color, size=size, style="bold", align=START, max_width=row.width
        )

    def list_up_to(self, played: float, totals: Sequence[int]) -> None:
        """Those reached. They stand where they will once all are, in the middle of the row."""
        left = self._row.x - self.display(self._listed(totals)).width / 2
        reached = [total for total in totals if total <= played]
        self.display(self._listed(reached)).put(left, self._row.y)

    def _listed(self, totals: Sequence[int]) -> str:
        *earlier, last = totals
        return _BETWEEN.join([*map(self._words.number, earlier), self._words.moves(last)])
