"""What is drawn around a tower while its moves are skipped."""

import numpy as np
from manim import VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.blocks import Block
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import GAP, MEDIUM, Area, Layer
from hanoi_anim.mobjects.plan import goal_ghost
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.text import START, Readout, text_width
from hanoi_anim.mobjects.tween import Look
from hanoi_anim.puzzle.model import Peg, Position, other
from hanoi_anim.puzzle.solver import Transfer

_HEIGHT, _TRIANGLE, _ARCH = 0.52, 0.2, 0.36


class SkipSign(VGroup):
    """A tower's shell, its arrow, its ghost where it will land, and its count of moves."""

    def __init__(self, board: Board) -> None:
        self._board, theme = board, board.theme
        self._ghost = Shape(shapes.NOTHING, layer=Layer.HIGHLIGHT)
        self._shell = Block(board, 0)
        self._tinted = Look.of(self._shell)
        self._arrow = Shape(shapes.NOTHING, stroke=theme.accent, width=4, layer=Layer.LINE)
        self._plate = Shape(shapes.NOTHING, theme.background, theme.accent, 2.5, Layer.TAG)
        self._symbol = Shape(shapes.NOTHING, theme.accent, layer=Layer.TAG_TEXT)
        self._count = Readout(0, 0, color=theme.accent, size=MEDIUM, style="bold", align=START)
        self._tag_plate = Shape(shapes.NOTHING, theme.background, layer=Layer.TAG)
        self._tag = Readout(0, 0, color=theme.ink, style="bold")
        VGroup(self._count, self._tag).set_z_index(Layer.TAG_TEXT)
        counting, tag = (self._plate, self._symbol, self._count), (self._tag_plate, self._tag)
        super().__init__(self._ghost, self._shell, self._arrow, *counting, *tag)

    def announce(self, position: Position, tower: Transfer, text: str) -> None:
        board, (_, source, target) = self._board, tower
        self._outline = Look.of(goal_ghost(board, tower, position).set_color(board.theme.accent))
        self._arrow.reshape(board.route(source, target, board.theme.accent, _ARCH).points)
        self._shell.follow(board, len(tower.disks))
        spare = other(source, target)
        width = text_width(text, MEDIUM, "bold") + 2 * _TRIANGLE + 1.5 * GAP
        # Out of the tower's way: over the spare peg, or under its tip if the tower passes there.
        (x, top, _), inner = board.tip(spare), Area.of(board.base).inset(width / 2, 0)
        y = top - _HEIGHT / 2 if spare is Peg.B else top + _HEIGHT / 2 + GAP / 5
        plate = Area.around(min(max(x, inner.left), inner.right), y, width, _HEIGHT)
        self._plate.reshape(shapes.box(plate))
        left, y = plate.left + 0.6 * GAP, plate.y
        triangles = (
            shapes.polygon((x, y - 0.14), (x + _TRIANGLE, y), (x, y + 0.14))
            for x in (left, left + _TRIANGLE)
        )
        self._symbol.reshape(np.vstack(list(triangles)))
        self._count.display(text).put(left + 2 * _TRIANGLE + 0.3 * GAP, y)

    def display(self, opacity: float, arrow: float, tag: float) -> None:
        """The last two are the shares of that opacity that the arrow and the shell's tag have."""
        self.set_opacity(opacity)
        self._outline.faded(opacity).put_on(self._ghost)
        self._tinted.faded(opacity).put_on(self._shell)
        self._shell.follow(self._board, self._shell.disks)
        block = Area.of(self._shell)
        self._tag.display(f"1–{self._shell.disks}").put(block.x, block.y).set_opacity(opacity * tag)
        self._tag_plate.reshape(shapes.box(Area.of(self._tag).inset(-0.08))).set_opacity(
            opacity * tag
        )
        self._arrow.set_fill(opacity=0).set_stroke(opacity=opacity * arrow)
