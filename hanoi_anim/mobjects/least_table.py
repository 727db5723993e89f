"""The moves that any solution needs, as empty places, beside those that our method makes."""

import numpy as np
from manim import VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import GAP, Area, Layer
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.ruler import Ruler
from hanoi_anim.mobjects.shapes import Shape, blend
from hanoi_anim.mobjects.text import END, START, Span
from hanoi_anim.puzzle.recurrence import pieces
from hanoi_anim.puzzle.solver import move_count, moves
from hanoi_anim.settings.theme import Theme

_PITCH, _SIZE = 0.62, 64


def places(ruler: Ruler, part: range, color: str, theme: Theme) -> Shape:
    """An empty place for each of these bars, whatever its disk."""
    bars = (ruler.bar(index) for index in part)
    outlines = [shapes.box(bar._replace(top=bar.bottom + bar.width), 0.07) for bar in bars]
    return Shape(np.vstack(outlines), blend(theme.background, color, 0.22), color, 3, Layer.LINE)


def needed(ruler: Ruler, disks: int, theme: Theme) -> VGroup:
    """The places of the smaller tower, of the largest disk's move, and of the tower again."""
    return VGroup(
        places(ruler, part, theme.warm if copy_of is None else theme.good, theme)
        for part, copy_of in (pieces(disks) if disks else ())
        if part
    )


class LeastRow(VGroup):
    """The bound for n disks, worked out from the row above, its places, and our count."""

    def __init__(self, n: int, area: Area, palette: Palette) -> None:
        theme, count, above = palette.theme, move_count(n), move_count(max(n - 1, 0))
        left, middle, right = area.inset(GAP, 0).columns(5.3, 4.5, 2.5)
        half = Span(str(above), theme.good)
        worked = (half, "+", Span("1", theme.warm), "+", half, "=") if n else ()
        name = Span(f'"Min"({n})', theme.good)
        least = palette.formula(name, ">=", *worked, str(count), size=_SIZE, max_width=left.width)
        ours = palette.formula(f"M({n}) = {count}", size=_SIZE)
        strip = Area(middle.left, middle.left + _PITCH * count, area.y - 0.37 * _PITCH, area.top)
        self.needed = needed(Ruler(moves(n), strip, theme), n, theme)
        start = VGroup(Panel(area.inset(0, 0.06), theme), least.inside(left, START))
        super().__init__(start, *self.needed, ours.inside(right, END))
