"""A board whose smaller tower is packed flat, so that it has room to fly over the pegs."""

import math
from typing import Self

from manim import VMobject

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import BODY, Area, Layer
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.skipping_board import SkippingBoard
from hanoi_anim.mobjects.text import START, Label
from hanoi_anim.puzzle.model import Position

PACK_LEVELS, _MANY_OTHERS = 2, 7
_LABEL_HEIGHT, _MOST_COVERED, _CLEAR = 0.4, 0.62, 0.14
_SIGN_WIDTH = 1.1
"""A skip's sign takes the label's place, and is about this wide."""
_PLATE_MARGIN, _PLATE_LEVEL, _OVER_THE_TOP, _ASIDE = 0.12, 0.33, 0.12, 0.18


def packed_levels(disks: int, packed: int) -> int:
    """How tall a stack is, if so many of its disks are packed."""
    return disks - packed + PACK_LEVELS if packed else disks


class PackedBoard(SkippingBoard):
    """Its `packed` smallest disks are together as tall as two others.

    Over many others, they are as tall as one, so that those keep their numbers.
    If they are too thin for their own, they have one label while they are together.
    """

    def __init__(self, position: Position, area: Area, palette: Palette, packed: int) -> None:
        self._palette, self.packed = palette, packed
        self.label: VMobject | None = None
        lift = 1 if position.disks - packed >= _MANY_OTHERS else PACK_LEVELS
        super().__init__(position, palette.theme, area, palette.pegs, lift)
        self._tall = lift * self._thickness
        self.is_labelled_aside = False
        if "digits" not in self.disk(packed).named:
            aside = self._label_aside()
            self.label, self.is_labelled_aside = aside or self._plate(), bool(aside)
            # Every pack has disk 1, so the label stays with it as the pack grows.
            self.disk(1).carry(self.label)
            self.display(position)

    def is_together(self, position: Position) -> bool:
        return len(set(position.pegs[: self.packed])) == 1

    def display(self, position: Position) -> Self:
        if self.label:
            self.label.set_opacity(float(self.is_together(position)))
        return super().display(position)

    def give_up_the_label(self, width: float) -> tuple[float, float] | None:
        if not self.label:
            return None
        label = Area.of(self.label.set_opacity(0))
        return label.left + _CLEAR + width / 2 if self.is_labelled_aside else label.x, label.y

    def _label_aside(self) -> Label | None:
        """Beside the pack's narrow top, where it hides nothing. None, if it has no room."""
        label = self._written(self._palette.words("solution.pack", last=self.packed))
        reach = min(_LABEL_HEIGHT - _OVER_THE_TOP, self._tall)
        left = self._width(math.ceil(self.packed * (reach / self._tall))) / 2 + _ASIDE
        y = self._thickness_of(1) / 2 - reach + _LABEL_HEIGHT / 2
        next_tower = self._spacing - self._width(self.position.disks) / 2
        has_room = left + label.width <= self._spacing / 2 and left + _SIGN_WIDTH <= next_tower
        return label.at(left, y, START) if has_room else None

    def _plate(self) -> Parts:
        """On the pack, and with no words if they would hide much of it."""
        text = self._written(self._palette.words("solution.pack", last=self.packed))
        if text.width + 2 * _PLATE_MARGIN > _MOST_COVERED * self._width(self.packed):
            text = self._written(f"1–{self.packed}")
        height = min(_LABEL_HEIGHT, self._tall)
        level = max(_PLATE_LEVEL * self._tall, height / 2)
        y, theme = self._thickness_of(1) / 2 - self._tall + level, self.theme
        area = Area.around(0, y, text.width + 2 * _PLATE_MARGIN, height)
        plate = Shape(shapes.box(area), theme.background, theme.accent, 2, Layer.TEXT)
        return Parts(plate=plate, text=text.at(0, y).set_z_index(Layer.TEXT + 0.1))

    def _written(self, text: str) -> Label:
        return self._palette.label(text, size=BODY, style="bold", color=self.theme.accent)

    def _levels_of(self, number: int) -> float:
        return self.lift / self.packed if number <= self.packed else 1
