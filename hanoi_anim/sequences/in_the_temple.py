"""What the scenes that are set in the temple share."""

from manim import VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.carrier import Carrier
from hanoi_anim.mobjects.gold_board import GOLD, GoldBoard
from hanoi_anim.mobjects.layout import GAP, Area, Layer, point
from hanoi_anim.mobjects.outlines import Style
from hanoi_anim.mobjects.priest import WHITE, Priest
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.temple import GALLERY_Y, MOONLIGHT, NIGHT, Building, Sky
from hanoi_anim.mobjects.text import Label, Span
from hanoi_anim.puzzle.model import Peg
from hanoi_anim.stage.chapter import Chapter

_CLOSE = 1.75


class InTheTemple(Chapter):
    def setup(self) -> None:
        super().setup()
        # A question has a plate of its own, so the floor may show around it.
        if not self._keeps_band:
            self._band.set_fill(opacity=0)

    def build_the_temple(self) -> None:
        self.sky, self.gold = Sky(), GoldBoard()
        self.carrier = Carrier(self.gold)
        novice, elder = Priest(1.7, WHITE, Layer.FIGURE), Priest(3.1, WHITE, Layer.TAG, True)
        novice.pose(point(6.1, GALLERY_Y), -1, point(5.78, GALLERY_Y + 1.2))
        elder.pose(point(1.42, -3.75), -1)
        self.add(self.sky, Building(), self.carrier, novice, self.gold, elder)

    def close_on(self, peg: Peg, level: float, aside: float = 0.6) -> Area:
        x, y, _ = self.gold.slot(peg, level)
        return Area.around(x + aside, y, 2 * _CLOSE, 2 * _CLOSE)

    def plate(self, area: Area) -> Shape:
        """Keeps text readable over the temple."""
        return self.overlay(Shape(shapes.box(area), NIGHT, GOLD, 2, Layer.PANEL))

    def on_a_plate(self, label: Label) -> VGroup:
        return VGroup(self.plate(Area.of(label).inset(-GAP)), label)

    def night_label(
        self, *spans: str | Span, size: float, color: str = MOONLIGHT, style: Style = "regular"
    ) -> Label:
        return self.overlay(self.label(*spans, color=color, size=size, style=style))
