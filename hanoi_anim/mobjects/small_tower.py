"""One peg with its tower, which stands for a number of disks."""

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.disk import Disk
from hanoi_anim.mobjects.layout import Area, Layer, point
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.settings.theme import Theme


class SmallTower(Parts):
    """It stands on the foot of `area`, whose width a tower of `most` disks fills."""

    def __init__(self, disks: int, most: int, area: Area, theme: Theme, thickness: float) -> None:
        base = area._replace(bottom=area.bottom - 0.08, top=area.bottom)
        height = min(area.height, (most + 0.5) * thickness)
        rod = area.narrowed(0.09)._replace(top=area.bottom + height)
        super().__init__(
            base=Shape(shapes.box(base, 0.04), theme.wood, layer=Layer.LINE),
            rod=Shape(shapes.box(rod, 0.04), theme.wood, layer=Layer.LINE),
        )
        for number in range(1, disks + 1):
            disk = Disk(number, area.width * (0.2 + 0.75 * number / most), thickness)
            rise = (disks - number + 0.5) * thickness
            disk.light(theme, True).place(point(area.x, area.bottom + rise), 1)
            self.put({number: disk})
