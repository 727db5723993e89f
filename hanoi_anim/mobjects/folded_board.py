"""A board for a tower too tall to fly over its pegs: the disks of its block are thinner."""

from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import Area
from hanoi_anim.notation.pegs import PegNames
from hanoi_anim.puzzle.model import Position
from hanoi_anim.settings.theme import Theme

_MOST_LEVELS, _FOLDED_LEVELS = 13, 3.2


def needs_folding(disks: int, block: int) -> bool:
    """Under a whole block in flight, every disk would be too thin for its number."""
    return disks + block > _MOST_LEVELS and block > _FOLDED_LEVELS


class FoldedBoard(Board):
    """It has room for the `block` smallest disks in flight."""

    def __init__(
        self, position: Position, theme: Theme, area: Area, pegs: PegNames, block: int
    ) -> None:
        self._block = block
        super().__init__(position, theme, area, pegs, lift=block)

    def _depth(self, number: int) -> float:
        return _FOLDED_LEVELS / self._block if number <= self._block else 1
