"""A tower on its own, seen as its largest disk under a smaller tower."""

from manim import VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.disk import Disk
from hanoi_anim.mobjects.layout import LARGE, Area, Layer, line_height, point
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.text import Label
from hanoi_anim.settings.theme import Theme

_THICKNESS, _NARROWEST = 0.46, 0.9


class SplitTower(Parts):
    """`name` stands over the smaller tower. One of `most` disks is as wide as the area."""

    def __init__(self, disks: int, most: int, name: Label, area: Area, theme: Theme) -> None:
        foot, stack = area.y - (disks * _THICKNESS + line_height(LARGE)) / 2, VGroup()
        for number in range(1, disks + 1):
            width = _NARROWEST + (area.width - _NARROWEST) * (number - 1) / (most - 1)
            disk = Disk(number, width, _THICKNESS).light(theme, True)
            disk.place(point(area.x, foot + (disks - number + 0.5) * _THICKNESS), 1)
            stack.add(disk)
        block = Area.of(stack[:-1]).inset(-0.12, 0)
        block = block._replace(top=block.top + 0.1)
        frame = Shape(shapes.dashed(shapes.box(block)), None, theme.accent, 3, Layer.TAG)
        name.at(area.x, block.top + 0.6 * line_height(LARGE))
        self.block = VGroup(*stack[:-1], frame, name)
        super().__init__(disks=stack, frame=frame, name=name)
