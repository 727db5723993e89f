"""Beside the table, a tower that gains a disk for each row and makes that row's three steps."""

from manim import Animation, Wait

from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import Area
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.moves import PlayMoves
from hanoi_anim.puzzle.model import Peg, Position, other
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.stage.chapter import Chapter


class GrowingTower:
    """It goes there and back in turn, so it is never rewound. The camera leaves it in place."""

    def __init__(self, scene: Chapter, most: int, area: Area) -> None:
        self._scene, self._most, self._peg = scene, most, Peg.C
        self.board = self._board(0, area)

    def add_disk(self, area: Area, seconds: float) -> Animation:
        """The largest comes under the others, where the last row left them."""
        self._peg = other(self._peg, Peg.B)
        old, self.board = self.board, self._board(self.board.position.disks + 1, area)
        return Morph(old, self.board, seconds)

    def step(self, index: int, seconds: float) -> Animation:
        task = Transfer.tower(self.board.position.disks, self._peg, other(self._peg, Peg.B))
        step = task.steps()[index]
        return PlayMoves(self.board, [step], seconds) if step.disks else Wait(0.1)

    def _board(self, disks: int, area: Area) -> Board:
        tower, theme = Position.tower(disks, self._peg), self._scene.theme
        room = max(disks, min(self._most, 3))
        return self._scene.overlay(Board(tower, theme, area, None, room - 1, room))
