"""What is drawn on and around a tower while its moves are skipped."""

from functools import lru_cache

from manim import VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.blocks import Block
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import BODY, GAP, Area, Layer
from hanoi_anim.mobjects.plan import goal_ghost
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.skipping_board import SkippingBoard
from hanoi_anim.mobjects.text import START, Readout, text_width
from hanoi_anim.mobjects.tween import Look
from hanoi_anim.puzzle.model import Position
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.wording.words import Wording

_HEIGHT, _SYMBOL, _UNDER = 0.42, 0.29, 0.04
SIGN_ROOM = _UNDER + _HEIGHT - GAP / 4
"""Above a board, beyond its margin, for a tower with no label."""


class SkipSign(VGroup):
    """A tower's shell, its count of moves, and its ghost where it will land.

    The count replaces a pack's label. A tower with none has the count on top.
    """

    def __init__(self, board: Board) -> None:
        self._board, theme = board, board.theme
        self._skipping = board if isinstance(board, SkippingBoard) else None
        self._ghost = Shape(shapes.NOTHING, layer=Layer.HIGHLIGHT)
        # A ghost stays the same throughout its tower's flight.
        self._ghost_of = lru_cache(maxsize=1)(self._draw_ghost)
        self._shell = Block(board, 0)
        self._plate = Shape(shapes.NOTHING, theme.accent, theme.background, 2.5, Layer.TAG)
        self._symbol = Shape(shapes.NOTHING, theme.background, layer=Layer.TAG_TEXT)
        self._count = Readout(0, 0, color=theme.background, size=BODY, style="bold", align=START)
        self._count.set_z_index(Layer.TAG_TEXT)
        super().__init__(self._ghost, self._shell, self._plate, self._symbol, self._count)

    def display(self, position: Position, tower: Transfer, count: str) -> None:
        """Where the tower is now, on its way from `position`."""
        board, skipping = self._board, self._skipping
        self._ghost_of(position, tower).put_on(self._ghost)
        if not (skipping and skipping.has_a_shell):
            self._shell.follow(board, len(tower.disks))
        width = _width_for(count)
        top = Area.of(board.disk(1).body)
        x, y = top.x, top.top + _UNDER + _HEIGHT / 2
        if skipping and len(tower.disks) == skipping.packed:
            x, y = skipping.give_up_the_label(width) or (x, y)
        overhang = skipping.overhang if skipping else 0
        inner = Area.of(board.base).inset(width / 2 - overhang, 0)
        plate = Area.around(min(max(x, inner.left), inner.right), y, width, _HEIGHT)
        self._plate.reshape(shapes.box(plate))
        left = plate.left + 0.4 * GAP
        self._symbol.reshape(shapes.double_arrow(left + _SYMBOL / 2, plate.y, _SYMBOL))
        self._count.display(count).put(left + _SYMBOL + 0.3 * GAP, plate.y)

    def hide(self) -> None:
        self._count.display("")
        for shape in (self._ghost, self._shell, self._plate, self._symbol):
            shape.reshape(shapes.NOTHING)

    def _draw_ghost(self, position: Position, tower: Transfer) -> Look:
        board = self._board
        return Look.of(goal_ghost(board, tower, position).set_color(board.theme.accent))


def count_for(board: Board, moves: int, words: Wording) -> str:
    """With its unit, where the sign has the room."""
    room = board.room_for_a_sign if isinstance(board, SkippingBoard) else 0
    return words.moves(moves) if _width_for(words.moves(moves)) <= room else words.number(moves)


def _width_for(count: str) -> float:
    return text_width(count, BODY, "bold") + _SYMBOL + 1.1 * GAP
