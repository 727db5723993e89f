"""Moves written out in columns."""

from collections.abc import Iterable, Sequence

from manim import VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.cards import Panel
from hanoi_anim.mobjects.layout import Area, Layer, point
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.text import Label
from hanoi_anim.notation.pegs import PegNames
from hanoi_anim.puzzle.model import Move
from hanoi_anim.settings.theme import Theme

_PITCH, _HEAD, _WIDTH = 0.5, 0.72, 1.26


class MoveColumn(VGroup):
    """A heading over some moves, hanging from (x, top)."""

    def __init__(
        self,
        heading: str,
        moves: Iterable[Move],
        x: float,
        top: float,
        pegs: PegNames,
        theme: Theme,
    ) -> None:
        self.moves = list(moves)
        bottom = top - _HEAD - len(self.moves) * _PITCH - 0.08
        self.panel = Panel(Area(x - _WIDTH / 2, x + _WIDTH / 2, bottom, top), theme)
        heading_label = Label(heading, color=theme.accent, size=34, style="bold", max_width=1.2)
        self.rows = VGroup(
            Label(pegs.short.arrow(source, target), color=theme.ink, size=36, max_width=1.15).at(
                x, top - _HEAD - (index + 0.5) * _PITCH
            )
            for index, (_, source, target) in enumerate(self.moves)
        )
        under = [point(x + side * (_WIDTH / 2 - 0.1), top - _HEAD + 0.08) for side in (-1, 1)]
        rule = Shape(shapes.polyline(under), stroke=theme.wood, width=1.5)
        self.head = VGroup(self.panel, heading_label.at(x, top - _HEAD / 2 + 0.03), rule)
        super().__init__(self.head, self.rows)


class RowMarker(Shape):
    """Lights the row that is being played."""

    def __init__(self, rows: Sequence[Label] | VGroup, theme: Theme) -> None:
        super().__init__(shapes.NOTHING, theme.highlight, theme.warm, 2, Layer.HIGHLIGHT)
        self._centres = [row.get_center() for row in rows]

    def follow(self, index: int, share: float) -> None:
        x, y, _ = self._centres[index]
        self.reshape(shapes.box(shapes.around(x, y, _WIDTH - 0.08, _PITCH - 0.04), 0.1))
