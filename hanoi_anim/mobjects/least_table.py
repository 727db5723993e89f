"""The moves that any solution needs, as empty places, beside those that our method makes."""

import numpy as np
from manim import VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import Area, Layer
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.ruler import Ruler
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.text import START, Span
from hanoi_anim.puzzle.recurrence import pieces
from hanoi_anim.puzzle.solver import move_count, moves

LAST_ROW = 4
_LEVEL = 0.29


def places(ruler: Ruler, part: range, color: str) -> Shape:
    """A dashed place for each of these bars, whatever its disk."""
    bars = (ruler.bar(index) for index in part)
    outlines = (shapes.box(bar._replace(top=bar.bottom + bar.width), 0.06) for bar in bars)
    dashes = np.vstack([shapes.NOTHING, *(shapes.dashed(each, count=8) for each in outlines)])
    return Shape(dashes, stroke=color, width=3, layer=Layer.LINE)


class LeastRow:
    """`needed` has the places of the three parts, and `ruler` the bars that fill them."""

    def __init__(self, n: int, area: Area, palette: Palette) -> None:
        theme, count = palette.theme, move_count(n)
        left, middle, right = area.columns(3, 7.2, 2.6)
        least = palette.formula(Span(f'"Min"({n})', theme.good), ">=", str(count), size=58)
        y = area.bottom + 0.27
        self.least = least.at(left.left, y, START)
        self.ours = palette.formula(f"M({n}) = {count}", size=58).at(right.left, y, START)
        end, foot = middle.left + middle.width * count / move_count(LAST_ROW), area.bottom + 0.08
        self.ruler = Ruler(moves(n), Area(middle.left, end, foot, foot + (n + 0.3) * _LEVEL), theme)
        self._parts = [
            (part, theme.warm if copy_of is None else theme.good)
            for part, copy_of in (pieces(n) if n else ())
            if part
        ]
        self.needed = VGroup(places(self.ruler, *part) for part in self._parts)
        self._palette = palette

    def counts(self) -> VGroup:
        """Over each part, its number of places."""
        counts = VGroup()
        for (part, color), shown in zip(self._parts, self.needed, strict=True):
            area = Area.of(shown)
            line = shapes.bracket(area.left, area.right, area.top + 0.2, -0.1)
            label = self._palette.label(str(len(part)), color=color).at(area.x, area.top + 0.5)
            counts.add(VGroup(Shape(line, stroke=color, width=3.5), label))
        return counts
