"""A thin line that fills as a solution is played."""

from manim import VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import Area, Layer
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.settings.theme import Theme


class ProgressLine(VGroup):
    def __init__(self, area: Area, theme: Theme) -> None:
        self._area, self._done = area, Shape(shapes.NOTHING, theme.warm)
        track = Shape(shapes.box(area.inset(0, area.height / 3)), theme.wood, layer=Layer.LINE)
        super().__init__(track, self._done)

    def display(self, share: float) -> None:
        """It starts as a dot."""
        area = self._area
        done = area._replace(right=area.left + area.height + share * (area.width - area.height))
        self._done.reshape(shapes.box(done))
