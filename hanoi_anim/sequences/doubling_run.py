"""A tall tower's solution, in which the only moves skipped are those of a tower already moved."""

from collections.abc import Sequence

from hanoi_anim.mobjects.counter import MoveCounter
from hanoi_anim.mobjects.doubling_ruler import DoublingRuler
from hanoi_anim.mobjects.fast_forward import moves_begun
from hanoi_anim.mobjects.heading import Heading
from hanoi_anim.mobjects.layout import GAP, LARGE, line_height
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.sequences.goal import ghost_of, show_for, tick_off
from hanoi_anim.sequences.solving_board import SolvingBoard
from hanoi_anim.stage.fitted import FittedScene
from hanoi_anim.stage.staging import FIRST_MOVES, MOVED_IN_FULL, Staging

_RULER, _TALLEST_BOARD = 1.5, 7
_SLIDING = 0, 0.7
"""The old bars are in place before the new ones show."""
_SKIP, _REST = 1.9, 0.25
"""In times that a new disk takes: the fast forward of those that follow it, and the rest after."""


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
        self._counter = MoveCounter(whole.cost, scene.words, scene.theme, right)
        self._counter.set_fill(scene.theme.ink)
        first = self._tops[MOVED_IN_FULL]
        self._ruler = DoublingRuler(first, self._strip, scene.palette, halves=False).display(0)

    def open(self) -> None:
        self._heading.name_the_goal(self._scene.disks, self._scene.options.target)
        self._scene.add(self._towers, self._heading, self._counter, self._ruler)

    def show_the_goal(self, seconds: float) -> None:
        scene = self._scene
        show_for(scene, seconds, ghost_of(self._towers.board, scene.disks, scene.options.target))

    def play(self, steps: range, seconds: float) -> None:
        transfers = self._steps[steps.start : steps.stop]
        if steps.stop <= FIRST_MOVES:
            self._follow(transfers, 0, seconds)
            return
        each = seconds / sum(1 if len(step.disks) == 1 else _SKIP + _REST for step in transfers)
        for step in transfers:
            if len(step.disks) == 1:
                self._move_a_new_disk(step, each)
            else:
                self._follow([step], step.cost + 1, _SKIP * each)
                self._scene.wait(_REST * each)

    def finish(self, has_time: bool) -> None:
        self._heading.add_up(self._tops[self._scene.disks])
        tick_off(self._scene, self._towers.board, self._counter, self._head.bottom, has_time)

    def _move_a_new_disk(self, move: Transfer, seconds: float) -> None:
        tower = self._tops[move.disks[0]]
        before, self._ruler = self._ruler, DoublingRuler(tower, self._strip, self._scene.palette)
        self._show(move, tower.steps()[0].cost + 1)
        closing_up = Morph(before, self._ruler, min(seconds, 1.2)).moving(_SLIDING, _SLIDING)
        self._scene.play(self._towers.play([move], seconds), closing_up)

    def _follow(self, transfers: Sequence[Transfer], played: int, seconds: float) -> None:
        """Single moves or one tower's, after so many."""

        def watch(index: int, share: float) -> None:
            step = transfers[index]
            self._show(step, played + index + moves_begun(step.cost, share))

        following = [self._heading, self._counter, self._ruler]
        self._scene.play(self._towers.play(transfers, seconds, watch, following))

    def _show(self, step: Transfer, played: int) -> None:
        if played != self._counter.number:
            self._heading.describe(step)
            self._counter.count(played)
            self._ruler.display(played)
