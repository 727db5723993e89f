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

PACK_LEVELS, _MANY_OTHERS, _FEWEST_UNDER_A_PLATE = 2, 7, 4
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
        self._tall = lift * self._thickness
        self.plate: Parts | None = None
        """The label, if it lies on the pack."""
        if "digits" not in self.disk(packed).named:
            self._label = self._fitting_label()
            # Every pack has disk 1, so the label stays on it as the pack grows.
            self.disk(1).carry(self._label)
            self.display(position)

    def display(self, position: Position) -> Self:
        if self._label:
            self._label.set_opacity(float(len(set(position.pegs[: self.packed])) == 1))
        return super().display(position)

    def take_the_name_of(self, other: "PackedBoard") -> None:
        """Before it turns into the other, so that its plate is not blank on the way."""
        if self.plate and other.plate:
            self.plate.put(text=other.plate.named["text"].copy().move_to(self.plate.named["text"]))

    def _fitting_label(self) -> VMobject:
        """On the pack if it hides little, or else beside it, or else with no words."""
        text, width = (
            self._palette.words("solution.pack", last=self.packed),
            self._width(self.packed),
        )
        on_it, beside = self._written(text, MEDIUM), self._written(text, BODY)
        across, up = (on_it.width + 2 * _PLATE_MARGIN) / width, _PLATE_HEIGHT / self._tall
        if max(across, up) > _MOST_COVERED or self.packed < _FEWEST_UNDER_A_PLATE:
            if width + GAP + 2 * beside.width <= self._spacing:
                return beside.at((width + GAP) / 2, self._height_in_the_pack(0.55), START)
            on_it = self._written(f"1–{self.packed}", BODY)
        height, theme = min(_PLATE_HEIGHT, self._tall), self.theme
        y = self._height_in_the_pack(max(_PLATE_LEVEL, height / self._tall / 2))
        area = Area.around(0, y, on_it.width + 2 * _PLATE_MARGIN, height)
        plate = Shape(shapes.box(area), theme.background, theme.accent, 2, Layer.TEXT)
        self.plate = Parts(plate=plate, text=on_it.at(0, y).set_z_index(Layer.TEXT + 0.1))
        return self.plate

    def _written(self, text: str, size: float) -> Label:
        return self._palette.label(text, size=size, style="bold", color=self.theme.accent)

    def _height_in_the_pack(self, share: float) -> float:
        """Above the centre of its top disk."""
        return (share - 1) * self._tall + self._thickness_of(1) / 2

    def _levels_of(self, number: int) -> float:
        return self.lift / self.packed if number <= self.packed else 1
