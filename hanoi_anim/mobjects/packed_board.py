"""A board whose smaller tower is packed flat, so that it has room to fly over the pegs."""

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import BODY, MEDIUM, Area, Layer
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.puzzle.model import Position

_MANY_OTHERS = 7
_PLATE_HEIGHT, _PLATE_MARGIN, _PLATE_LEVEL = 0.4, 0.12, 0.36


class PackedBoard(Board):
    """Its `packed` smallest disks are together as tall as two others.

    Over many others, they are as tall as one, so that those keep their numbers.
    """

    def __init__(self, position: Position, area: Area, palette: Palette, packed: int) -> None:
        self._palette, self._packed = palette, packed
        lift = 1 if position.disks - packed >= _MANY_OTHERS else 2
        super().__init__(position, palette.theme, area, palette.pegs, lift)

    def label_the_pack(self) -> None:
        """For disks that never part, in place of the numbers that they are too thin to carry."""
        lowest, palette = self.disk(self._packed), self._palette
        if "digits" in lowest.named:
            return
        tall, text = self.lift * self._thickness, palette.words("solution.pack", last=self._packed)
        height = min(_PLATE_HEIGHT, tall)
        size = MEDIUM if height == _PLATE_HEIGHT else BODY
        label = palette.label(text, size=size, style="bold", color=self.theme.accent)
        y = max(_PLATE_LEVEL * tall, height / 2) - self._thickness_of(self._packed) / 2
        area = Area.around(0, y, label.width + 2 * _PLATE_MARGIN, height)
        plate = Shape(shapes.box(area), self.theme.background, self.theme.accent, 2, Layer.TAG)
        lowest.carry(label=Parts(plate=plate, text=label.at(0, y).set_z_index(Layer.TAG_TEXT)))
        self.display(self.position)

    def _levels_of(self, number: int) -> float:
        return self.lift / self._packed if number <= self._packed else 1
