"""A board for a tower too tall to fly over its pegs: its block is drawn small."""

from manim.typing import Point3D_Array

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.disk import THINNEST_NUMBERED
from hanoi_anim.mobjects.layout import Area
from hanoi_anim.notation.pegs import PegNames
from hanoi_anim.puzzle.model import Position
from hanoi_anim.settings.theme import Theme

_FOLDED_LEVELS, _FOLDED_WIDTH = 3, 0.6
_MARGINS = 0.97
"""The height that the base, and the pegs' names and tips, take."""


def height_for_numbers(levels: int) -> float:
    """Of a board where so many disks, on a peg or in flight over it, carry their numbers."""
    return levels * THINNEST_NUMBERED + _MARGINS


def least_height(disks: int, block: int) -> float:
    """At which the disks outside the block carry their numbers, if need be on a folded board."""
    folded = min(block, _FOLDED_LEVELS)
    return height_for_numbers(disks - block + 2 * folded)


def needs_folding(disks: int, block: int, area: Area) -> bool:
    return area.height < height_for_numbers(disks + block) and block > _FOLDED_LEVELS


class FoldedBoard(Board):
    """It has room for the `block` smallest disks in flight."""

    def __init__(
        self, position: Position, theme: Theme, area: Area, pegs: PegNames, block: int
    ) -> None:
        self.block = block
        super().__init__(position, theme, area, pegs, lift=block)

    def silhouette(self) -> Point3D_Array:
        """Of the block, where it stands."""
        top, foot = (Area.of(self.disk(number).body) for number in (1, self.block))
        left, right = (foot.left, foot.bottom), (foot.right, foot.bottom)
        return shapes.polygon(left, right, (top.right, top.top), (top.left, top.top))

    def _depth(self, number: int) -> float:
        return _FOLDED_LEVELS / self.block if number <= self.block else 1

    def _width(self, number: int) -> float:
        if number <= self.block:
            shrinking = _FOLDED_WIDTH * super()._width(self._capacity) / super()._width(self.block)
            return shrinking * super()._width(number)
        rank = (number - self.block) / (self._capacity - self.block)
        return (_FOLDED_WIDTH + (1 - _FOLDED_WIDTH) * rank) * super()._width(self._capacity)
