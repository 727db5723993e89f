"""A long time beside a short one, to scale."""

from manim import VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import LEFT_EDGE, RIGHT_EDGE, STAGE, Area
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.temple import GOLD
from hanoi_anim.mobjects.text import END, START, Label
from hanoi_anim.settings.theme import Theme

_LONG_Y, _SHORT_Y, _HEIGHT, _NOTE_GAP = 0.85, -0.25, 0.7, 0.85


class AgeBars(VGroup):
    """`copies` of the short bar fill the length of the long one. The scene brings each part in."""

    def __init__(self, ratio: float, long_note: str, short_note: str, theme: Theme) -> None:
        self.unit = STAGE.width / ratio

        def bar(start: float, end: float, y: float, fill: str, stroke: str) -> Shape:
            left, right = (LEFT_EDGE + edge * self.unit for edge in (start, end))
            area = Area(left, right, y - _HEIGHT / 2, y + _HEIGHT / 2)
            return Shape(shapes.box(area, 0.05), fill, stroke, 2)

        self.long = bar(0, ratio, _LONG_Y, GOLD, theme.warm)
        self.short = bar(0, 1, _SHORT_Y, theme.accent, theme.accent)
        self.copies = VGroup(
            bar(copy, copy + 1, _SHORT_Y, theme.panel, theme.accent)
            for copy in range(1, int(ratio))
        )
        self.long_note = Label(long_note, color=theme.warm, size=50)
        self.short_note = Label(short_note, color=theme.accent, size=50, max_width=11)
        self.times = Label(f"× {int(ratio)}", color=theme.accent, size=64, style="bold")
        super().__init__(
            self.long,
            self.short,
            self.copies,
            self.long_note.at(LEFT_EDGE, _LONG_Y + _NOTE_GAP, START),
            self.short_note.at(LEFT_EDGE, _SHORT_Y - _NOTE_GAP, START),
            self.times.at(RIGHT_EDGE, _SHORT_Y - _NOTE_GAP, END),
        )
