"""Outlines in place of a ruler's bars, for moves that are counted but not known."""

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import Area, Layer
from hanoi_anim.mobjects.ruler import Ruler
from hanoi_anim.mobjects.shapes import Hollow, Parts
from hanoi_anim.puzzle.solver import moves
from hanoi_anim.settings.theme import Theme


class EmptyPlaces(Parts):
    """The first `count` places of the ruler for so many `disks`."""

    def __init__(self, count: int, disks: int, area: Area, theme: Theme) -> None:
        super().__init__()
        ruler = Ruler(moves(disks), area, theme, numbered=True)
        for index in range(count):
            outline = shapes.box(ruler.bar(index)._replace(top=area.top), 0.07)
            self.put({index: Hollow(outline, theme.good, 2.5, Layer.LINE)})
