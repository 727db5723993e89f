"""A board whose smaller tower is packed flat, so that it has room to fly over the pegs."""

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import MEDIUM, Area, Layer
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.puzzle.model import Position

_MANY_OTHERS = 7
_PLATE_HEIGHT, _PLATE_MARGIN, _PLATE_LEVEL, _MOST_COVERED = 0.4, 0.12, 0.33, 0.62


class PackedBoard(Board):
    """Its `packed` smallest disks are together as tall as two others.

    Over many others, they are as tall as one, so that those keep their numbers.
    """

    def __init__(self, position: Position, area: Area, palette: Palette, packed: int) -> None:
        self._palette, self._packed = palette, packed
        lift = 1 if position.disks - packed >= _MANY_OTHERS else 2
        super().__init__(position, palette.theme, area, palette.pegs, lift)

    def label_the_pack(self) -> bool:
        """For disks that never part. False if they have numbers, or if a label would hide them."""
        lowest, tall, theme = self.disk(self._packed), self.lift * self._thickness, self.theme
        text = self._palette.words("solution.pack", last=self._packed)
        label = self._palette.label(text, size=MEDIUM, style="bold", color=theme.accent)
        y = _PLATE_LEVEL * tall - self._thickness_of(self._packed) / 2
        area = Area.around(0, y, label.width + 2 * _PLATE_MARGIN, _PLATE_HEIGHT)
        covered = max(area.width / lowest.width, area.height / tall)
        if "digits" in lowest.named or covered > _MOST_COVERED:
            return False
        plate = Shape(shapes.box(area), theme.background, theme.accent, 2, Layer.TEXT)
        lowest.carry(Parts(plate=plate, text=label.at(0, y).set_z_index(Layer.TEXT + 0.1)))
        self.display(self.position)
        return True

    def _levels_of(self, number: int) -> float:
        return self.lift / self._packed if number <= self._packed else 1
