"""The moves that any solution needs, as empty places, beside those that our method makes."""

import numpy as np
from manim import VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import HUGE, Area, Layer
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.ruler import Ruler
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.text import END, START, Span
from hanoi_anim.puzzle.recurrence import pieces
from hanoi_anim.puzzle.solver import move_count, moves
from hanoi_anim.settings.theme import Theme

_PITCH = 0.76


def places(ruler: Ruler, part: range, color: str) -> Shape:
    """A dashed place for each of these bars, whatever its disk."""
    bars = (ruler.bar(index) for index in part)
    outlines = (shapes.box(bar._replace(top=bar.bottom + bar.width), 0.06) for bar in bars)
    dashes = np.vstack([shapes.NOTHING, *(shapes.dashed(each, count=8) for each in outlines)])
    return Shape(dashes, stroke=color, width=3, layer=Layer.LINE)


def needed(ruler: Ruler, disks: int, theme: Theme) -> VGroup:
    """The places of the smaller tower, of the largest disk's move, and of the tower again."""
    return VGroup(
        places(ruler, part, theme.warm if copy_of is None else theme.good)
        for part, copy_of in (pieces(disks) if disks else ())
        if part
    )


class LeastRow(VGroup):
    """The bound for n disks, its places, and our count."""

    def __init__(self, n: int, area: Area, palette: Palette) -> None:
        theme, count = palette.theme, move_count(n)
        left, middle, right = area.columns(3.9, 5.6, 3.3)
        least = palette.formula(Span(f'"Min"({n})', theme.good), ">=", str(count), size=HUGE)
        ours = palette.formula(f"M({n}) = {count}", size=HUGE)
        strip = Area(middle.left, middle.left + _PITCH * count, area.y - 0.37 * _PITCH, area.top)
        self.needed = needed(Ruler(moves(n), strip, theme), n, theme)
        super().__init__(least.inside(left, START), *self.needed, ours.inside(right, END))
