"""Beside the table, a tower that gains a disk for each row and makes that row's moves."""

from manim import Animation, AnimationGroup, Wait

from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import GAP, SAFE, Area
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.moves import ChangeTower, PlayMoves
from hanoi_anim.mobjects.open_ways import OpenWays, WithWays
from hanoi_anim.mobjects.plan import as_shown
from hanoi_anim.puzzle.model import Peg, Position, Rules, other
from hanoi_anim.puzzle.recurrence import piece_tasks
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.stage.chapter import Chapter
from hanoi_anim.stage.pacing import QUICKEST

# Where the short rows leave room.
BESIDE, CORNER = Area(1.4, SAFE.right, -1, 3.1), Area(1.4, SAFE.right, 0.95, SAFE.top + GAP / 2)


class GrowingTower:
    """The camera leaves it in place. It goes there and back in turn, unless back is shorter."""

    def __init__(self, scene: Chapter, most: int, area: Area) -> None:
        self._scene, self._most, self._rules = scene, most, scene.options.rules
        self._one_way, self._peg = self._rules is Rules.CYCLIC, Peg.C
        self.shown = self._board(0, area)

    def add_disk(self, area: Area, seconds: float) -> Animation:
        self._peg = Peg.A if self._one_way else other(self._peg, Peg.B)
        old, new = self.shown, self._board(self.shown.board.position.disks + 1, area)
        self.shown = new
        if not self._one_way:
            return Morph(old, new, seconds)
        ways = Morph(old.ways, new.ways, seconds)
        return AnimationGroup(ChangeTower(old.board, new.board, seconds), ways)

    def step(self, index: int, seconds: float) -> Animation:
        """Plays a piece of the row."""
        board = self.shown.board
        task = Transfer.tower(board.position.disks, self._peg, other(self._peg, Peg.B))
        piece, _ = list(piece_tasks(task, self._rules))[index]
        if not piece.disks:
            return Wait(0.1)
        ways = as_shown(piece, self._rules)
        return PlayMoves(board, ways, max(seconds / len(ways), QUICKEST))

    def _board(self, disks: int, area: Area) -> WithWays:
        scene, room = self._scene, max(disks, min(self._most, 3))
        pegs = scene.pegs if self._rules.ways_to_show else None
        area, lift = OpenWays.room_in(area, self._rules), 1 if self._one_way else room - 1
        board = Board(Position.tower(disks, self._peg), scene.theme, area, pegs, lift, room)
        return scene.overlay(WithWays(board, self._rules))
