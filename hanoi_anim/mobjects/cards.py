"""Panels, and the column of three cards that several scenes keep beside the board."""

from collections.abc import Sequence

from manim import LEFT, Animation, AnimationGroup, ManimColor, VGroup, VMobject

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import BODY, LARGE, SIDE, SMALL, Area, Layer
from hanoi_anim.mobjects.motion import Appear, Drive
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.text import START, Label
from hanoi_anim.settings.theme import Theme

_HEIGHT, _PITCH, _TOP = 1.1, 1.27, 2.35


def blend(first: str, second: str, share: float) -> ManimColor:
    return ManimColor(first).interpolate(ManimColor(second), share)


class Panel(Shape):
    """A rounded surface that can light up."""

    def __init__(self, area: Area, theme: Theme, radius: float = 0.14) -> None:
        super().__init__(shapes.box(area, radius), theme.panel, theme.panel, layer=Layer.PANEL)
        self.area, self._theme, self.glow = area, theme, 0.0

    def light(self, glow: float) -> None:
        if glow != self.glow:
            self.glow, theme = glow, self._theme
            self.set_fill(blend(theme.panel, theme.highlight, glow))
            self.set_stroke(blend(theme.panel, theme.warm, glow))


class Light(Drive):
    """Lights one of the panels, or none, and puts the others out."""

    def __init__(self, panels: Sequence[Panel], lit: int | None, run_time: float = 0.35) -> None:
        before = [panel.glow for panel in panels]

        def show(progress: float) -> None:
            for index, (panel, glow) in enumerate(zip(panels, before, strict=True)):
                panel.light(glow + ((index == lit) - glow) * progress)

        super().__init__(show, *panels, run_time=run_time)


class Card(VGroup):
    """Card `index` of the side column: a number, a heading, and a line below it."""

    def __init__(self, index: int, heading: str, theme: Theme) -> None:
        top = _TOP - index * _PITCH
        self.area, self._theme = Area(SIDE.left, SIDE.right, top - _HEIGHT, top), theme
        self.panel = Panel(self.area, theme)
        self.number = Label(str(index + 1), color=theme.ink, size=LARGE, style="bold")
        self.number.at(SIDE.left + 0.36, self.area.y)
        self.text_x, self.detail_y = SIDE.left + 0.72, self.area.y - 0.23
        self._room = SIDE.right - self.text_x - 0.12
        self.heading = Label(
            heading, color=theme.ink, size=BODY, style="bold", max_width=self._room
        )
        self.heading.at(self.text_x, self.area.y + 0.2, START)
        super().__init__(self.panel, self.number, self.heading)

    def detail(self, text: str) -> Label:
        """A second line that fits this card. The scene brings it in."""
        label = Label(text, color=self._theme.muted, size=SMALL + 2, max_width=self._room)
        return label.at(self.text_x, self.detail_y, START)

    def tick(self) -> Shape:
        """A mark to take the number's place once the step is done."""
        mark = shapes.tick(SIDE.left + 0.36, self.area.y)
        return Shape(mark, stroke=self._theme.good, width=5)


class Cards(VGroup):
    def __init__(self, headings: Sequence[str], theme: Theme) -> None:
        self.each = [Card(index, heading, theme) for index, heading in enumerate(headings)]
        super().__init__(*self.each)

    def bring(self, index: int, detail: VMobject) -> Animation:
        """Card `index` slides in, lit, and the one before it goes out."""
        self.each[index].panel.light(1)
        entrance = Appear(VGroup(self.each[index], detail), shift=0.3 * LEFT, run_time=0.5)
        return AnimationGroup(entrance, Light([card.panel for card in self.each[:index]], None))

    def light(self, index: int | None) -> Light:
        return Light([card.panel for card in self.each], index)


class Gauge(VGroup):
    """A row of numbers under the cards, of which one is lit."""

    def __init__(self, numbers: Sequence[int], meaning: str, theme: Theme) -> None:
        y = -1.85
        pitch = SIDE.width / max(len(numbers), 5)
        left = SIDE.x - pitch * (len(numbers) - 1) / 2
        areas = [shapes.around(left + i * pitch, y, pitch - 0.1, 0.62) for i in range(len(numbers))]
        self._panels = [Panel(area, theme) for area in areas]
        labels = (
            Label(str(number), color=theme.ink, size=BODY, style="bold").at(area.x, y)
            for number, area in zip(numbers, areas, strict=True)
        )
        note = Label(meaning, color=theme.muted, size=SMALL, max_width=SIDE.width)
        super().__init__(*self._panels, *labels, note.at(SIDE.x, y - 0.57))

    def light(self, index: int | None) -> Light:
        return Light(self._panels, index)
