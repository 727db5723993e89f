"""The sign that two pegs have traded roles."""

from collections.abc import Iterable

import numpy as np

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import GAP, Area, point
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.puzzle.model import Peg

_DIP = 0.24


def swap_sign(board: Board, pegs: Iterable[Peg]) -> Shape:
    """An arrow with two heads. Between the outer pegs, it goes under the middle one's name."""
    pair = sorted(pegs)
    left, right = (Area.of(board.role(peg)) for peg in pair)
    if Peg.B not in pair:
        y = left.bottom - GAP / 5
        line = shapes.curves(
            (left.x, y), (left.right, y - _DIP), (right.left, y - _DIP), (right.x, y)
        )
    else:
        if right.left - left.right < 0.7:
            # Long names leave no room between them.
            left, right = (Area.of(board.rods[peg]) for peg in pair)
        middle = point((left.right + right.left) / 2, left.y)
        line = shapes.polyline(middle + np.outer((-1, 1), point(0.3, 0)))
    heads = shapes.arrow_head(line[0], line[1], 0.12), shapes.arrow_head(line[-1], line[-2], 0.12)
    return Shape(np.vstack([line, *heads]), stroke=board.theme.warm, width=3.5)
