"""On a ruler, the many moves that a block makes in one hop."""

from manim import VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import BODY, Area, Layer
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.shapes import Shape, blend
from hanoi_anim.mobjects.text import text_width

_FILLED, _RADIUS = 0.4, 0.07


class HopBar(VGroup):
    """Dashed like the block's own frame. It fills as its moves are counted."""

    def __init__(self, disks: int, moves: int, area: Area, palette: Palette) -> None:
        theme, self._area, self._share = palette.theme, area, 0.0
        tint = blend(theme.panel, theme.accent, _FILLED)
        self._filled = Shape(shapes.NOTHING, tint, layer=Layer.HIGHLIGHT)
        frame = Shape(shapes.dashed(shapes.box(area, _RADIUS)), stroke=theme.accent, width=2)
        super().__init__(self._filled, frame)
        for text in palette.words.moves(moves), palette.words("solution.tag", last=disks):
            if text_width(text, BODY) < area.width - _RADIUS:
                self.add(palette.label(text, size=BODY).inside(area))
                break

    def fill(self, share: float) -> None:
        if share != self._share:
            self._share = share
            part = self._area._replace(right=self._area.left + share * self._area.width)
            outline = shapes.box(part, min(_RADIUS, part.width / 2)) if share else shapes.NOTHING
            self._filled.reshape(outline)
