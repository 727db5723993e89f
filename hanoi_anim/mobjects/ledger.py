"""The moves that each size of tower has taken, in rows that scroll up as a new size comes."""

from manim import VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import GAP, TITLE, Area, Layer, line_height, point
from hanoi_anim.mobjects.motion import phase
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.shapes import Shape, blend
from hanoi_anim.mobjects.text import END, START, text_width
from hanoi_anim.mobjects.tween import Look, shapes_in
from hanoi_anim.puzzle.solver import Transfer


class Ledger(VGroup):
    """For the top disks of `tower`, `rows` sizes at a time. The lowest row is the one under way."""

    def __init__(self, tower: Transfer, rows: int, area: Area, palette: Palette) -> None:
        (theme, words, _), self._rows = palette, rows
        self._pitch, self._theme = area.height / rows, theme
        lowest = area.cut_bottom(self._pitch)[1]
        line = lowest.inset(0.7 * GAP, 0)
        texts = {
            len(task.disks): (words.disks(len(task.disks)), words.moves(task.cost), "?")
            for task in tower.nested()
            if task.disks
        }
        longest = max(text_width(name + count, TITLE) for name, count, _ in texts.values())
        size = TITLE * min(1, (line.width - 1.5 * GAP) / longest, self._pitch / line_height(TITLE))
        self._cells = {
            disks: [
                palette.label(text, size=size).inside(line, align)
                for text, align in zip(row, (START, END, END), strict=True)
            ]
            for disks, row in texts.items()
        }
        cells = [cell for row in self._cells.values() for cell in row]
        tint = blend(theme.panel, theme.wood, 0.15)
        super().__init__(Shape(shapes.box(lowest), tint, layer=Layer.PANEL), *cells)
        self._homes = {shape: Look.of(shape) for shape in shapes_in(*cells)}
        self._shown: tuple[int, float, bool] | None = None

    def display(self, disks: int, arrived: float, is_counted: bool) -> None:
        """The row for `disks` has come so far into its place. Until it is counted, it asks."""
        if self._shown == (disks, arrived, is_counted):
            return
        self._shown = disks, arrived, is_counted
        for size, (name, count, question) in self._cells.items():
            rise = max(disks - size - 1 + arrived, 0)
            entering = phase(arrived, 0.6, 1) if size == disks else float(size < disks)
            opacity = entering * (1 - phase(rise, self._rows - 1, self._rows - 0.6))
            asks = size == disks and not is_counted
            for cell, shows in (name, True), (count, not asks), (question, asks):
                for shape in shapes_in(cell):
                    home = self._homes[shape].moved(1, point(0, rise * self._pitch))
                    home.faded(opacity * shows).put_on(shape)
                if size == disks and cell is not name:
                    cell.set_fill(self._theme.warm)
