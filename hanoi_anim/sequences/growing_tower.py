"""Next to the table, a tower that gains a disk for each row and makes that row's moves."""

from manim import Animation, AnimationGroup, Wait

from hanoi_anim.mobjects.blocks import Block, CarryBlock
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import GAP, SAFE, Area
from hanoi_anim.mobjects.motion import Change
from hanoi_anim.mobjects.open_ways import OpenWays, WithWays
from hanoi_anim.mobjects.plan import as_shown
from hanoi_anim.mobjects.restacking import GrowTower
from hanoi_anim.puzzle.model import Peg, Position, Rules
from hanoi_anim.puzzle.recurrence import piece_tasks, pieces, trip_back
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.stage.chapter import Chapter
from hanoi_anim.stage.pacing import QUICKEST

# Where the short rows leave room.
CORNER = Area(1.4, SAFE.right, 0.7, SAFE.top - GAP / 2)


class GrowingTower:
    def __init__(self, scene: Chapter, area: Area, disks: int = 0, is_named: bool = True) -> None:
        self._scene, self._rules = scene, scene.options.rules
        self.shown = self._board(disks, area, is_named)

    def add_disk(self, area: Area, seconds: float) -> Animation:
        old, new = self.shown, self._board(self.shown.board.position.disks + 1, area)
        self.shown = new
        return GrowTower(old.board, new.board, seconds, (old.ways, new.ways))

    def step(self, index: int, seconds: float) -> Animation:
        """Plays a piece of the row."""
        board = self.shown.board
        disks = board.position.disks
        piece, _ = list(piece_tasks(Transfer.tower(disks, Peg.A, Peg.C), self._rules))[index]
        if not piece.disks:
            return Wait(0.1)
        ways = as_shown(piece, self._rules)
        carried, run_time = len(ways[0].disks), max(seconds, QUICKEST * len(ways))
        block = Block(board, carried if carried > 1 else 0)
        run = CarryBlock(board, block, ways, run_time, release=True)
        if self._rules is not Rules.CYCLIC or not self.shown.ways:
            return run
        back = min(self.shown.ways, key=lambda way: way.get_y())
        is_back = pieces(disks, self._rules)[index].moves.start in trip_back(disks, self._rules)
        color = self._scene.theme.warm if is_back else self._scene.theme.accent
        return AnimationGroup(
            run, Change(back, lambda: back.set_stroke(color, 4 + 3 * is_back), 0.2)
        )

    def _board(self, disks: int, area: Area, is_named: bool = True) -> WithWays:
        """The open ways are drawn between the names, so they go with them."""
        scene, room = self._scene, max(disks, 2)
        rules, pegs = (self._rules, scene.pegs) if is_named else (Rules.CLASSIC, None)
        area, lift = OpenWays.room_in(area, rules), 1 if rules is Rules.CYCLIC else room - 1
        board = Board(Position.tower(disks), scene.theme, area, pegs, lift, room)
        return WithWays(board, rules)
