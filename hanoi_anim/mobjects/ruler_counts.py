"""How the moves of a solution's steps are counted under their bars."""

from collections.abc import Sequence

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import Area, Layer
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.text import Label
from hanoi_anim.wording.words import Wording

_DROP, _RISE = 0.17, 0.085


def count_label(moves: int, room: float, palette: Palette, size: float) -> Label:
    """With its unit, if there is room. Several moves have no text if not even their number has."""
    theme, words, _ = palette
    color = theme.accent if moves > 1 else theme.ink
    texts = words.moves_in_spans(moves), [words.number(moves)], ["1" * (moves == 1)]
    labels = [Label(*text, color=color, size=size, style="bold") for text in texts]
    return next((label for label in labels if label.advance <= room), labels[-1])


def bracket_under(bars: Area, color: str) -> Shape:
    outline = shapes.bracket(bars.left, bars.right, bars.bottom - _DROP, _RISE)
    return Shape(outline, stroke=color, width=3, layer=Layer.LINE)


def sum_spans(costs: Sequence[int], words: Wording) -> list[str]:
    """Each number is a span of its own, with a sign between each two. No costs have no sum."""
    terms = [each for cost in costs for each in (" + ", words.number(cost))][1:]
    return [*terms, " = ", *words.moves_in_spans(sum(costs))] if costs else []
