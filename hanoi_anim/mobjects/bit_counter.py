"""A number in binary, each bit over the disk that it stands for."""

from manim import VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import SMALL, Area, Layer, point
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.text import Label, Readout
from hanoi_anim.settings.theme import DISK_INK, Theme, disk_color
from hanoi_anim.wording.words import Wording

_BITS_Y, _TAGS_Y, _SUM_Y, _ROLL = 0.55, -0.6, 1.8, 0.3


class BitCounter(VGroup):
    def __init__(self, bits: int, area: Area, words: Wording, theme: Theme) -> None:
        pitch = min(1.2, area.width / bits)
        self._xs = [area.x + ((bits - 1) / 2 - bit) * pitch for bit in range(bits)]
        self._cells = [Panel(Area.around(x, _BITS_Y, pitch - 0.1, 1.4), theme) for x in self._xs]
        self._digits = [Readout(0, 0, color=theme.ink, size=110) for _ in self._xs]
        self.sum = Readout(area.x, _SUM_Y, color=theme.muted, size=42, max_width=area.width)
        self.tags = VGroup(
            VGroup(
                Shape(shapes.pill(x, _TAGS_Y, pitch - 0.14, 0.44), disk_color(disk), DISK_INK),
                Label(str(disk), color=DISK_INK, style="bold").at(x, _TAGS_Y),
            )
            for disk, x in enumerate(self._xs, 1)
        )
        self._pointer = Shape(shapes.NOTHING, stroke=theme.warm, width=4, layer=Layer.LINE)
        self._name = Readout(0, 0, color=theme.warm, size=SMALL + 6, style="bold", max_width=1.4)
        self._disk_word = words("binary.disk_heading")
        super().__init__(
            *self._cells, *self._digits, self.sum, self.tags, self._pointer, self._name
        )
        self.display(0, 1)

    def display(self, number: int, progress: float) -> None:
        """Part of the way from `number` - 1 to `number`: the bits that change roll over."""
        before = max(number - 1, 0)
        shown = number if progress >= 0.5 else before
        rising = (number & -number).bit_length() - 1
        for bit, (x, cell, digit) in enumerate(
            zip(self._xs, self._cells, self._digits, strict=True)
        ):
            turn = 2 * (progress - (progress >= 0.5)) if (before ^ number) >> bit & 1 else 0
            digit.display(str(shown >> bit & 1)).put(x, _BITS_Y + _ROLL * turn)
            digit.set_fill(opacity=1 - abs(turn))
            cell.light(bit == rising)
        powers = [str(1 << bit) for bit in reversed(range(len(self._xs))) if shown >> bit & 1]
        self.sum.display(f"{' + '.join(powers)} = {shown}" if len(powers) > 1 else str(shown))
        if number:
            tip, tail = (point(self._xs[rising], _TAGS_Y - drop) for drop in (0.34, 0.7))
            self._pointer.reshape(shapes.arrow_head(tip, tail))
            self._name.display(f"{self._disk_word} {rising + 1}").put(tail[0], tail[1] - 0.15)

    def point_at_nothing(self) -> None:
        for cell in self._cells:
            cell.light(False)
        self._pointer.reshape(shapes.NOTHING)
        self._name.display("")
