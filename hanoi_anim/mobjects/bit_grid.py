"""The counts in binary, each stood upright, laid over the ruler."""

from manim import VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.digit_counter import digits_of
from hanoi_anim.mobjects.disk import naming_disk
from hanoi_anim.mobjects.layout import BODY, GAP, LARGE, MEDIUM, PX, TITLE, Area, Layer, line_height
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.ruler import Ruler
from hanoi_anim.mobjects.shapes import Parts, Shape, blend
from hanoi_anim.puzzle.solver import moves
from hanoi_anim.settings.theme import DISK_INK

_NAMES_WIDTH, _TALLEST_ROW, _DISK_HEIGHT = 1.0, 2.1, 0.45


class BitGrid(Parts):
    """A column for each move, and a row for each disk's bit. `ruler` is left to the scene to add.

    A move's bar reaches just to the bit that has turned to 1.
    """

    def __init__(self, disks: int, area: Area, palette: Palette) -> None:
        self._theme = theme = palette.theme
        head, body = area.cut_top(line_height(LARGE))
        body = body.cut_bottom(min(body.height, disks * _TALLEST_ROW))[1]
        head = head._replace(bottom=body.top, top=body.top + head.height)
        names, bars = body.columns(_NAMES_WIDTH, body.width - _NAMES_WIDTH, gap=GAP / 2)
        self.ruler = ruler = Ruler(moves(disks), bars, theme, trim=GAP / 2)
        self._rows = bars.rows(*[1] * disks, gap=0)[::-1]
        size = min(TITLE, max(BODY, 1.2 * ruler.pitch / PX))
        self.columns = [
            VGroup(
                palette.label(str(bit), size=size).at(ruler.x(index), row.y)
                for bit, row in zip(digits_of(index + 1, disks, 2), self._rows, strict=True)
            )
            for index in range(len(ruler.disks))
        ]
        # Where the counts would touch, only the larger disks' moves have theirs.
        self.counts = VGroup(
            palette.label(str(index + 1), color=theme.muted, size=MEDIUM).at(ruler.x(index), head.y)
            for index, disk in enumerate(ruler.disks)
            if 2 ** (disk - 1) * ruler.pitch > 0.6
        )
        self.disks = VGroup(
            naming_disk(number, disks, cell, _DISK_HEIGHT, theme)
            for number, cell in enumerate(names.rows(*[1] * disks, gap=0)[::-1], 1)
        )
        super().__init__(columns=VGroup(self.columns), counts=self.counts, disks=self.disks)

    def colour(self, columns: int) -> None:
        """So many get their bar. The bits on it turn dark, and those above it step back."""
        self.ruler.display(columns, ahead=False)
        for index, (column, disk) in enumerate(zip(self.columns, self.ruler.disks, strict=True)):
            column[:disk].set_fill(DISK_INK if index < columns else self._theme.ink)
            column[disk:].set_fill(self._theme.muted if index < columns else self._theme.ink)

    def panel(self, moves: range, bits: range, color: str, inner: bool = False) -> Shape:
        """Behind these bits of these moves, both counted from 0."""
        half, margin = self.ruler.pitch / 2, GAP / 3 * inner
        left, right = self.ruler.x(moves[0]) - half, self.ruler.x(moves[-1]) + half
        area = Area(left, right, self._rows[bits[0]].bottom - 0.7 * GAP, self._rows[bits[-1]].top)
        outline = shapes.box(area.inset(half * 0.12 * inner, margin), 0.1)
        tint = blend(self._theme.background, color, 0.24 if inner else 0.12)
        return Shape(
            outline, tint, color, 1.4 if inner else 2.4, Layer.HIGHLIGHT if inner else Layer.PANEL
        )
