"""Arrows between the pegs' names, for rules that close some ways."""

import numpy as np
from manim import VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import GAP, Area, Layer, point
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.puzzle.model import Peg, Rules

_HEAD, _LONGEST = 0.15, 1.6


class OpenWays(VGroup):
    """Empty when every way is open.

    >>> self.add(board, OpenWays(board, Rules.ADJACENT))
    """

    def __init__(self, board: Board, rules: Rules, backwards: bool = False) -> None:
        super().__init__()
        for pegs in rules.ways_to_show:
            start, end = (Area.of(board.names[peg]) for peg in pegs[:: -1 if backwards else 1])
            way = _between(start, end) if Peg.B in pegs else _round_below(start, end)
            arrow = shapes.arrow(shapes.polyline(way), _HEAD)
            self.add(Shape(arrow, stroke=board.theme.accent, width=4, layer=Layer.LINE))

    @staticmethod
    def room_in(area: Area, rules: Rules) -> Area:
        """What is left for the board, over the arrow that goes round."""
        return area.cut_bottom(1.25 * GAP * (rules is Rules.CYCLIC))[0]


def _between(start: Area, end: Area) -> list[np.ndarray]:
    left, right = sorted((start, end))
    half = (
        min(_LONGEST, max(right.left - left.right - GAP, 2 * _HEAD)) / 2 * np.sign(end.x - start.x)
    )
    middle = point((left.right + right.left) / 2, (start.y + end.y) / 2)
    return [middle - point(half, 0), middle + point(half, 0)]


def _round_below(start: Area, end: Area) -> list[np.ndarray]:
    top = min(start.bottom, end.bottom) - GAP / 2
    return [
        point(start.x, top),
        point(start.x, top - GAP),
        point(end.x, top - GAP),
        point(end.x, top),
    ]


class WithWays(Parts):
    """A board and the arrows that show its open ways."""

    def __init__(self, board: Board, rules: Rules) -> None:
        self.board, self.ways = board, OpenWays(board, rules)
        super().__init__(board=board, ways=self.ways)
