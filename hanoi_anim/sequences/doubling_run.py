"""A tall tower's solution, in which the only moves skipped are those of a tower already moved."""

from hanoi_anim.mobjects.counter import CountedShare
from hanoi_anim.mobjects.doubling_ruler import DoublingRuler
from hanoi_anim.mobjects.fast_forward import moves_made
from hanoi_anim.mobjects.heading import Heading
from hanoi_anim.mobjects.layout import GAP, LARGE, line_height
from hanoi_anim.mobjects.morph import Morph, Replace
from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.sequences.goal import FADING, ghost_of, show_for, tick_off
from hanoi_anim.sequences.solving_board import SolvingBoard
from hanoi_anim.stage.fitted import FittedScene
from hanoi_anim.stage.staging import FIRST_MOVES, MOVED_IN_FULL, Staging

_RULER, _TALLEST_BOARD = 1.6, 7
_SLIDING = 0.2, 0.8
"""The bars that stay slide once the others have all but gone, and before new ones show."""
_SKIP, _REST = 2.1, 0.12
"""A fast forward takes as long as so many moves, and ends with this share of it at rest."""


class DoublingRun:
    """Each time that a new disk moves, the ruler so far closes up into a first half."""

    def __init__(self, scene: FittedScene, staging: Staging) -> None:
        self._scene, self._steps = scene, staging.steps
        whole = Transfer.tower(scene.disks, scene.start.peg_of(1), scene.options.target)
        self._tops = {len(top.disks): top for top in whole.nested()}
        self._head, body = scene.widest.cut_top(line_height(LARGE))
        body = body.inset(0, max(0, body.height - _RULER - _TALLEST_BOARD) / 2)
        area, self._strip = body.cut_bottom(_RULER)
        self._towers = SolvingBoard(scene, scene.start, area.cut_bottom(GAP / 4)[0])
        left, right = self._head.columns(1.6, 1)
        self._heading = Heading(left, scene.palette, Rules.CLASSIC)
        self._count = CountedShare(whole.cost, scene.words, scene.theme, right)
        self._ruler = DoublingRuler(whole, self._strip, scene.palette).display(0)

    def open(self) -> None:
        self._heading.name_the_goal(self._scene.disks, self._scene.options.target)
        self._scene.add(self._towers, self._heading, self._count, self._ruler)

    def show_the_goal(self, seconds: float) -> None:
        """The whole ruler then gives way to that of the first moves."""
        scene, whole, first = self._scene, self._ruler, self._tops[MOVED_IN_FULL]
        self._ruler = DoublingRuler(first, self._strip, scene.palette, halves=False).display(0)
        ghost = ghost_of(self._towers.board, scene.disks, scene.options.target)
        show_for(scene, seconds, ghost, Replace(whole, self._ruler, FADING))

    def play(self, steps: range, seconds: float) -> None:
        if steps.stop <= FIRST_MOVES:
            self._move_one_by_one(seconds)
            return
        transfers = self._steps[steps.start : steps.stop]
        shares = [1 if len(step.disks) == 1 else _SKIP for step in transfers]
        for step, share in zip(transfers, shares, strict=True):
            play = self._move_a_new_disk if len(step.disks) == 1 else self._skip
            play(step, seconds * share / sum(shares))

    def finish(self, has_time: bool) -> None:
        tick_off(self._scene, self._towers.board, self._count.counter, self._head.bottom, has_time)

    def _move_one_by_one(self, seconds: float) -> None:
        def watch(index: int, _: float) -> None:
            self._heading.describe(self._steps[index])
            self._show(index + 1)

        following = [self._heading, self._count, self._ruler]
        self._scene.play(self._towers.play(self._steps[:FIRST_MOVES], seconds, watch, following))

    def _move_a_new_disk(self, move: Transfer, seconds: float) -> None:
        tower = self._tops[move.disks[0]]
        before, self._ruler = self._ruler, DoublingRuler(tower, self._strip, self._scene.palette)
        self._heading.add_up(tower, named=True)
        self._show(tower.steps()[0].cost + 1)
        closing_up = Morph(before, self._ruler, min(seconds, 1.2)).moving(_SLIDING, _SLIDING)
        self._scene.play(self._towers.play([move], seconds), closing_up)

    def _skip(self, tower: Transfer, seconds: float) -> None:
        def watch(_: int, share: float) -> None:
            self._show(tower.cost + 1 + moves_made(tower.cost, share))

        following = [self._count, self._ruler]
        self._scene.play(self._towers.play([tower], seconds * (1 - _REST), watch, following))
        self._scene.wait(seconds * _REST)

    def _show(self, played: int) -> None:
        self._count.display(played)
        self._ruler.display(played)
