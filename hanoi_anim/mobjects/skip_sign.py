"""What is drawn around a tower while its moves are skipped."""

from manim import VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.blocks import Block
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import GAP, MEDIUM, Area, Layer
from hanoi_anim.mobjects.plan import goal_ghost
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.text import START, Readout, text_width
from hanoi_anim.mobjects.tween import Look
from hanoi_anim.puzzle.model import Position
from hanoi_anim.puzzle.solver import Transfer

_HEIGHT, _SYMBOL, _UNDER = 0.46, 0.4, 0.04
SIGN_ROOM = _UNDER + _HEIGHT - GAP / 4
"""Above a board, beyond its margin."""


class SkipSign(VGroup):
    """A tower's shell, the count of moves that rides on it, and its ghost where it will land."""

    def __init__(self, board: Board) -> None:
        self._board, theme = board, board.theme
        self._ghost = Shape(shapes.NOTHING, layer=Layer.HIGHLIGHT)
        self._shell = Block(board, 0)
        self._tinted = Look.of(self._shell)
        self._plate = Shape(shapes.NOTHING, theme.background, theme.accent, 2.5, Layer.TAG)
        self._symbol = Shape(shapes.NOTHING, theme.accent, layer=Layer.TAG_TEXT)
        self._count = Readout(0, 0, color=theme.accent, size=MEDIUM, style="bold", align=START)
        self._count.set_z_index(Layer.TAG_TEXT)
        super().__init__(self._ghost, self._shell, self._plate, self._symbol, self._count)

    def announce(self, position: Position, tower: Transfer, text: str) -> None:
        board = self._board
        self._outline = Look.of(goal_ghost(board, tower, position).set_color(board.theme.accent))
        self._shell.follow(board, len(tower.disks))
        self._count.display(text)
        self._width = text_width(text, MEDIUM, "bold") + _SYMBOL + 1.5 * GAP

    def display(self, opacity: float, arrived: float) -> None:
        """The ghost fades as the tower has more `arrived`."""
        self.set_opacity(opacity)
        self._outline.faded(opacity * (1 - arrived)).put_on(self._ghost)
        self._tinted.faded(opacity).put_on(self._shell)
        self._shell.follow(self._board, self._shell.disks)
        top = Area.of(self._board.disk(1).body)
        inner = Area.of(self._board.base).inset(self._width / 2, 0)
        x, y = min(max(top.x, inner.left), inner.right), top.top + _UNDER + _HEIGHT / 2
        plate = Area.around(x, y, self._width, _HEIGHT)
        self._plate.reshape(shapes.box(plate))
        left = plate.left + 0.6 * GAP
        self._symbol.reshape(shapes.double_arrow(left + _SYMBOL / 2, y, _SYMBOL))
        self._count.put(left + _SYMBOL + 0.3 * GAP, y)
