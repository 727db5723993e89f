"""The lid of a puzzle's box, in lacquer and gold. Its colours are the same in both themes."""

import numpy as np
from manim import DOWN

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.gold_board import GOLD
from hanoi_anim.mobjects.layout import SAFE, TITLE, Layer
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.text import Label
from hanoi_anim.puzzle.model import Position
from hanoi_anim.settings.theme import DARK

_LID = SAFE.narrowed(10.2)
_NAME, _PICTURE, *NAME_LINES, NOTE = _LID.inset(0.5, 0.35).rows(1, 2.5, 1.1, 1.1, 0.8, gap=0.05)
SIGNATURE = NAME_LINES[1]._replace(bottom=NOTE.bottom).cut_top(0.5)[1]
"""Where the author's name stands while it is the only one."""


class PuzzleBox(Parts):
    """Its picture comes down to `foot`, and leaves the rest to its author."""

    def __init__(self, name: str, disks: int, foot: float) -> None:
        picture = _PICTURE._replace(bottom=foot)
        picture = picture.narrowed(3.1 * picture.height)
        lacquer = Shape(shapes.box(_LID, 0.2), "#000000", "#1A0608", 5, Layer.PANEL)
        borders = np.vstack([shapes.box(_LID.inset(margin), 0.1) for margin in (0.16, 0.25)])
        title = Label(name, color=GOLD, size=TITLE, style="bold", max_width=_NAME.width)
        super().__init__(
            lid=lacquer.shade(DOWN, "#6B1A22", "#3D0E14"),
            borders=Shape(borders, stroke=GOLD, width=2, layer=Layer.LINE),
            title=title.inside(_NAME),
            board=Board(Position.tower(disks), DARK, picture, None, lift=0),
        )
