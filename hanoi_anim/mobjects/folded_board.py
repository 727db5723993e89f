"""A board for a tower too tall to fly over its pegs: its block is as small as one large disk."""

from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import Area
from hanoi_anim.notation.pegs import PegNames
from hanoi_anim.puzzle.model import Position
from hanoi_anim.settings.theme import Theme

_THINNEST, _FOLDED_LEVELS, _FOLDED_WIDTH = 0.4, 2.2, 0.52
_MARGINS = 2.5
"""The levels that the pegs' names and tips take."""


def needs_folding(disks: int, block: int, area: Area) -> bool:
    """Under a whole block in flight, every disk would be thin."""
    return area.height / (disks + block + _MARGINS) < _THINNEST and block > _FOLDED_LEVELS


class FoldedBoard(Board):
    """It has room for the `block` smallest disks in flight."""

    def __init__(
        self, position: Position, theme: Theme, area: Area, pegs: PegNames, block: int
    ) -> None:
        self._block = block
        super().__init__(position, theme, area, pegs, lift=block)

    def _depth(self, number: int) -> float:
        return _FOLDED_LEVELS / self._block if number <= self._block else 1

    def _width(self, number: int) -> float:
        if number <= self._block:
            shrinking = _FOLDED_WIDTH * super()._width(self._capacity) / super()._width(self._block)
            return shrinking * super()._width(number)
        rank = (number - self._block) / (self._capacity - self._block)
        return (_FOLDED_WIDTH + (1 - _FOLDED_WIDTH) * rank) * super()._width(self._capacity)
