"""A board whose smaller tower is packed flat, so that it has room to fly over the pegs."""

from typing import Self

from manim import VMobject

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import BODY, GAP, MEDIUM, Area, Layer
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.text import START, Label
from hanoi_anim.puzzle.model import Position

PACK_LEVELS, _MANY_OTHERS = 2, 7
_PLATE_HEIGHT, _PLATE_MARGIN, _PLATE_LEVEL, _MOST_COVERED = 0.4, 0.12, 0.33, 0.62


class PackedBoard(Board):
    """Its `packed` smallest disks are together as tall as two others.

    Over many others, they are as tall as one, so that those keep their numbers.
    If they are too thin for their own, they have one label while they are together.
    """

    def __init__(self, position: Position, area: Area, palette: Palette, packed: int) -> None:
        self._palette, self.packed = palette, packed
        self._label: VMobject | None = None
        lift = 1 if position.disks - packed >= _MANY_OTHERS else PACK_LEVELS
        super().__init__(position, palette.theme, area, palette.pegs, lift)
        is_numbered = "digits" in self.disk(packed).named
        self.plate = None if is_numbered else self._plate()
        """The label, if it lies on the pack."""
        self._label = None if is_numbered else self.plate or self._side_label()
        if self._label:
            self.disk(packed).carry(self._label)
            self.display(position)

    def display(self, position: Position) -> Self:
        if self._label:
            self._label.set_opacity(float(len(set(position.pegs[: self.packed])) == 1))
        return super().display(position)

    def _plate(self) -> Parts | None:
        """None, if it would hide the disks."""
        text, theme = self._name_of_the_pack(MEDIUM), self.theme
        y = self._height_in_the_pack(_PLATE_LEVEL)
        area = Area.around(0, y, text.width + 2 * _PLATE_MARGIN, _PLATE_HEIGHT)
        tall = self.lift * self._thickness
        if max(area.width / self._width(self.packed), area.height / tall) > _MOST_COVERED:
            return None
        plate = Shape(shapes.box(area), theme.background, theme.accent, 2, Layer.TEXT)
        return Parts(plate=plate, text=text.at(0, y).set_z_index(Layer.TEXT + 0.1))

    def _side_label(self) -> Label | None:
        """None, if it would reach the next peg's disks."""
        text, left = self._name_of_the_pack(BODY), (self._width(self.packed) + GAP) / 2
        if left + text.width > self._spacing / 2:
            return None
        return text.at(left, self._height_in_the_pack(0.55), START)

    def _name_of_the_pack(self, size: float) -> Label:
        text = self._palette.words("solution.pack", last=self.packed)
        return self._palette.label(text, size=size, style="bold", color=self.theme.accent)

    def _height_in_the_pack(self, share: float) -> float:
        """Above the centre of its lowest disk."""
        return share * self.lift * self._thickness - self._thickness_of(self.packed) / 2

    def _levels_of(self, number: int) -> float:
        return self.lift / self.packed if number <= self.packed else 1
