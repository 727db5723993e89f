"""The table laid on its side, with a domino on each row, and no last row."""

from itertools import pairwise

from manim import VGroup

from hanoi_anim.mobjects.dominoes import Dominoes
from hanoi_anim.mobjects.layout import BODY, GAP, SAFE, TITLE, line_height, point
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import END, Span, text_width
from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import move_count

_FOOT, _HORIZON, _HEIGHT = point(SAFE.left + 1.9, -1.75), point(SAFE.right, -1.75), 3.3
_SHRINK = 0.94


class DominoTable(Parts):
    """Its numbers go as far as they can be read. The scene brings in its `dominoes`."""

    def __init__(self, palette: Palette, rules: Rules) -> None:
        theme, words, _ = palette
        self.dominoes = Dominoes(_FOOT, _HEIGHT, theme, _HORIZON)
        self.rows: list[VGroup] = []
        self.counts = Parts()
        """Named as in the table that they come from."""
        for n, ((x, y, _), beyond) in enumerate(pairwise(self.dominoes.feet)):
            text, size = words.number(move_count(n, rules)), TITLE * _SHRINK**n
            upper, lower = (y - share * line_height(TITLE) for share in (0.8, 1.8))
            if size < BODY or text_width(text, size) > beyond[0] - x - GAP / 3:
                self.rows.append(
                    VGroup(palette.formula("dots.h", size=size).at(x + GAP / 2, upper))
                )
                break
            number = palette.label(str(n), color=theme.muted, size=size).at(x, upper)
            self.counts.put({("M", n): palette.label(text, size=size).at(x, lower)})
            self.rows.append(VGroup(number, self.counts.named["M", n]))
        self.heads = VGroup(
            palette.formula(Span(text, theme.muted), size=56).at(_FOOT[0] - 0.6, cell.get_y(), END)
            for text, cell in zip(("n", "M(n)"), self.rows[0], strict=True)
        )
        super().__init__(heads=self.heads, rows=VGroup(self.rows))
