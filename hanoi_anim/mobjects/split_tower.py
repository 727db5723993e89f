"""A function's tower in a box, around the smaller tower that it leaves to a call."""

from collections.abc import Sequence

from manim import VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.disk import Disk
from hanoi_anim.mobjects.layout import GAP, MEDIUM, Area, line_height, point
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.shapes import Hollow, Parts

_NARROWEST, _NAME_HEIGHT = 0.9, 1.1 * line_height(MEDIUM)
_SPLIT = 0.16


class SplitTower(Parts):
    """`names` are the two boxes', the outer first. A tower of `most` disks fills the area."""

    def __init__(
        self, disks: int, most: int, names: Sequence[str], area: Area, palette: Palette
    ) -> None:
        theme, widest, stack = palette.theme, area.width - 2 * GAP, VGroup()
        # The shorter tower keeps the taller one's disks.
        thickness = (area.height - _SPLIT - 2 * _NAME_HEIGHT - 1.2 * GAP) / most
        foot = area.bottom + 0.8 * GAP
        for number in range(1, disks + 1):
            width = _NARROWEST + (widest - _NARROWEST) * (number - 1) / (most - 1)
            disk = Disk(number, width, thickness).light(theme, True)
            rise = (disks - number + 0.5) * thickness + _SPLIT * (number < disks)
            disk.place(point(area.x, foot + rise), 1)
            stack.add(disk)
        named = area.cut_top(GAP / 4)[1]
        inner = named.inset(GAP, 0).cut_top(_NAME_HEIGHT)[1]
        inner = inner._replace(bottom=foot + thickness + _SPLIT / 2)
        labels = VGroup(
            palette.label(name, color=color, size=MEDIUM, style="mono").inside(
                box.cut_top(_NAME_HEIGHT)[0]
            )
            for name, color, box in zip(
                names, (theme.ink, theme.accent), (named, inner), strict=True
            )
        )
        shell = Hollow(shapes.box(inner), theme.accent)
        super().__init__(outer=Panel(area, theme), inner=shell, disks=stack, names=labels)
