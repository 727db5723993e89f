"""The sign that two pegs have traded roles."""

from collections.abc import Iterable

import numpy as np

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import Area, point
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.puzzle.model import Peg


def swap_sign(board: Board, pegs: Iterable[Peg]) -> Shape:
    """An arrow with two heads, between two neighbours that have traded roles."""
    pair = sorted(pegs)
    left, right = (Area.of(board.role(peg)) for peg in pair)
    if right.left - left.right < 0.7:
        # Long names leave no room between them.
        left, right = (Area.of(board.rods[peg]) for peg in pair)
    ends = point((left.right + right.left) / 2, left.y) + np.outer((-1, 1), point(0.3, 0))
    heads = shapes.arrow_head(ends[0], ends[1], 0.12), shapes.arrow_head(ends[1], ends[0], 0.12)
    return Shape(np.vstack([shapes.polyline(ends), *heads]), stroke=board.theme.warm, width=3.5)
