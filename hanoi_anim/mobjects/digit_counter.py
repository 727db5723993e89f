"""A counter in base 2 or 3, with one digit for each disk."""

from manim import VGroup

from hanoi_anim.mobjects.disk import naming_disk
from hanoi_anim.mobjects.layout import GAP, HUGE, LARGE, Area, line_height
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import Readout

_WIDEST_CELL, _CELL_HEIGHT, _ROLL, _DIGIT_SIZE, _DISK_HEIGHT = 1.6, 2.2, 0.35, 176, 0.55


def digits_of(number: int, count: int, base: int) -> list[int]:
    """The units first, as the disks go."""
    return [number // base**place % base for place in range(count)]


class DigitCounter(Parts):
    """Each digit stands over its disk, under the number that they make together.

    >>> DigitCounter(4, 2, Area(0, 6), self.palette).display(11)
    """

    def __init__(self, disks: int, base: int, area: Area, palette: Palette) -> None:
        self._base, self._palette, theme = base, palette, palette.theme
        pitch = min(_WIDEST_CELL, area.width / disks)
        row = Area.around(area.x, area.y - GAP, pitch * disks, _CELL_HEIGHT)
        self._cells = row.columns(*[1] * disks, gap=GAP / 2)[::-1]
        self.frames = VGroup(Panel(cell, theme) for cell in self._cells)
        self.digits = [
            Readout(0, 0, color=theme.ink, size=_DIGIT_SIZE, max_width=pitch) for _ in self._cells
        ]
        under = (
            cell._replace(top=cell.bottom, bottom=cell.bottom - 4 * GAP) for cell in self._cells
        )
        self.disks = VGroup(
            naming_disk(number, disks, cell, _DISK_HEIGHT, theme)
            for number, cell in enumerate(under, 1)
        )
        above = row.top + line_height(LARGE) * 2, row.top + line_height(LARGE) * 0.65
        self.count = Readout(area.x, above[0], color=theme.ink, size=HUGE, max_width=area.width)
        self.worth = VGroup(
            palette.label(f"×{base**place}", size=58, max_width=pitch).at(cell.x, above[1])
            for place, cell in enumerate(self._cells)
        )
        super().__init__(
            frames=self.frames,
            digits=VGroup(self.digits),
            disks=self.disks,
            worth=self.worth,
            count=self.count,
        )
        self.display(0)

    def display(self, number: int, progress: float = 1) -> None:
        """Part of the way from `number` - 1 to `number`: the digits that change roll over."""
        theme, shown = self._palette.theme, number if progress >= 0.5 else max(number - 1, 0)
        before, after = (
            digits_of(n, len(self._cells), self._base) for n in (max(number - 1, 0), number)
        )
        parts = zip(self._cells, self.frames, self.digits, self.disks, before, after, strict=True)
        for cell, frame, digit, disk, old, new in parts:
            ink = theme.disk_ink(disk.number)
            turn = 2 * (progress - (progress >= 0.5)) * (old != new)
            digit.display(str(new if shown == number else old)).put(cell.x, cell.y + _ROLL * turn)
            digit.set_fill(ink if new > old and shown == number else theme.ink, 1 - abs(turn))
            frame.light(new > old, ink)
            disk.light(theme, new > old or not number)
        self.count.display(self._palette.words.moves(shown))

    def rest(self) -> None:
        """No digit stands out."""
        for frame, digit, disk in zip(self.frames, self.digits, self.disks, strict=True):
            disk.light(self._palette.theme, True)
            frame.light(False)
            digit.set_fill(self._palette.theme.ink)
