"""A rounded surface."""

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import GAP, TITLE, Area, Layer
from hanoi_anim.mobjects.shapes import Parts, Shape, blend
from hanoi_anim.mobjects.text import Formula
from hanoi_anim.settings.theme import Theme


class Panel(Shape):
    def __init__(self, area: Area, theme: Theme, radius: float = 0.12) -> None:
        super().__init__(shapes.box(area, radius), theme.card, theme.card, layer=Layer.PANEL)
        self.area, self._theme = area, theme
        self._edge = blend(theme.panel, theme.wood, 0.6)
        self.light(False)

    def light(self, lit: bool, color: str | None = None) -> "Panel":
        if lit:
            return self.set_stroke(color or self._theme.warm, 3.6)
        return self.set_stroke(self._edge, 1.6)

    def border(self) -> "Panel":
        """Its outline alone."""
        return self.copy().set_fill(opacity=0).set_z_index(Layer.HIGHLIGHT)


def framed(formula: Formula, theme: Theme) -> Parts:
    """A result to keep. Its margin is in proportion to its size."""
    margin = GAP * formula.size / TITLE
    return Parts(frame=Panel(Area.of(formula).inset(-margin), theme).light(True), formula=formula)
