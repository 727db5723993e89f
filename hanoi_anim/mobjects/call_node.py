"""One call in the call tree."""

import numpy as np

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.call_stack import Card
from hanoi_anim.mobjects.layout import Area, Layer
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.shapes import Parts, Shape, blend
from hanoi_anim.mobjects.text import Label
from hanoi_anim.mobjects.tween import shapes_in
from hanoi_anim.settings.theme import Theme

DOT = 0.15
"""The size of a card that has no room for text."""


class Node(Parts):
    """A call's card, and the branch from its caller's. With no text, a dot."""

    anchor = "frame"

    def __init__(self, area: Area, call: Label | None, caller: Area | None, palette: Palette):
        self.area, self._theme = area, palette.theme
        self.frame = Panel(area, palette.theme, min(0.12, area.width / 2))
        self.branch = Shape(shapes.NOTHING, stroke=palette.theme.wood, layer=Layer.LINE)
        if caller:
            # It leaves the caller as nearly over the call as it can.
            reach = 0.42 * caller.width
            x, y = np.clip(area.x, caller.x - reach, caller.x + reach), caller.bottom
            bend = 0.8 * (y - area.top)
            handles = (x, y - bend), (area.x, area.top + bend)
            self.branch.reshape(shapes.curves((x, y), *handles, (area.x, area.top)))
        super().__init__(frame=self.frame, branch=self.branch)
        self._inks = {span: span.get_fill_color() for span in shapes_in(call)} if call else {}
        if call:
            # Named by its text: one that is cut short must not slide through the whole one.
            self.put({call.text: call.inside(area)})
        else:
            self.frame.set_fill(palette.theme.wood)

    def bring_forward(self) -> None:
        """Over the bars. Its branch stays behind them."""
        self.set_z_index(Layer.TAG_TEXT).frame.set_z_index(Layer.TAG)
        self.branch.set_z_index(Layer.LINE)

    def come_from(self, card: Card) -> Morph:
        """That card of the stack becomes its own."""
        own = Parts({name: part for name, part in self.named.items() if part is not self.branch})
        old = Parts({card.call.text: card.call}, frame=card.frame)
        return Morph(old.anchored_on("frame"), own.anchored_on("frame"))

    def mark(self, light: str | None, made: bool) -> None:
        """A call that has no light is over, and loses its colours."""
        if self._inks:
            tint(self.frame, light, self._theme)
        self.frame.light(bool(light), light)
        for span, ink in self._inks.items():
            span.set_fill(ink if light else self._theme.muted)
        self.branch.set_stroke(light or self._theme.wood, 3.6 if light else 2.4)
        self.set_fill(opacity=float(made)).set_stroke(opacity=float(made))
        self.branch.set_fill(opacity=0)


def tint(card: Panel, light: str | None, theme: Theme) -> Panel:
    """The card of a call under way glows a little. One that has ended is hollow."""
    return card.set_fill(blend(theme.card, light, 0.1) if light else theme.background)


def stack_lights(depth: int, theme: Theme) -> list[str]:
    """From the first call to the latest, which alone is running."""
    return [theme.warm if level == depth - 1 else theme.ink for level in range(depth)]
