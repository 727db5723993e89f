"""A function's tower in a box, around the smaller tower that it leaves to a call."""

from collections.abc import Sequence

from manim import VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.disk import Disk
from hanoi_anim.mobjects.layout import GAP, MEDIUM, Area, Layer, line_height, point
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.shapes import Parts, Shape

_THICKNESS, _NARROWEST, _NAME_HEIGHT = 0.41, 0.9, 1.1 * line_height(MEDIUM)
_SPLIT = 0.16


class SplitTower(Parts):
    """`names` are the two boxes', the outer first. A tower of `most` disks fills the area."""

    def __init__(
        self, disks: int, most: int, names: Sequence[str], area: Area, palette: Palette
    ) -> None:
        theme, widest, stack = palette.theme, area.width - 2 * GAP, VGroup()
        height = disks * _THICKNESS + _SPLIT + 2 * _NAME_HEIGHT + GAP
        outer = Area.around(area.x, area.y, area.width, height)
        foot = outer.bottom + 0.7 * GAP
        for number in range(1, disks + 1):
            width = _NARROWEST + (widest - _NARROWEST) * (number - 1) / (most - 1)
            disk = Disk(number, width, _THICKNESS).light(theme, True)
            rise = (disks - number + 0.5) * _THICKNESS + _SPLIT * (number < disks)
            disk.place(point(area.x, foot + rise), 1)
            stack.add(disk)
        inner = outer.inset(0.7 * GAP)._replace(
            bottom=foot + _THICKNESS + _SPLIT / 2, top=outer.top - _NAME_HEIGHT
        )
        labels = VGroup(
            palette.label(name, color=color, size=MEDIUM, style="mono").inside(
                box.cut_top(_NAME_HEIGHT)[0]
            )
            for name, color, box in zip(
                names, (theme.ink, theme.accent), (outer, inner), strict=True
            )
        )
        dashes = Shape(shapes.dashed(shapes.box(inner)), None, theme.accent, 3, Layer.TAG)
        super().__init__(outer=Panel(outer, theme), inner=dashes, disks=stack, names=labels)
