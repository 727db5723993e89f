"""A solution played on its board, under its heading and its counter, and over its ruler."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

from manim import DOWN, LEFT, ORIGIN, Animation, Mobject

from hanoi_anim.mobjects.counter import MoveCounter
from hanoi_anim.mobjects.fast_forward import FastForward, moves_begun
from hanoi_anim.mobjects.heading import Heading
from hanoi_anim.mobjects.layout import GAP, LARGE, Area, line_height
from hanoi_anim.mobjects.motion import Appear, Change, Vanish
from hanoi_anim.mobjects.refusal import Sign
from hanoi_anim.mobjects.ruler_places import Places
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.sequences.board_over_ruler import BoardOverRuler
from hanoi_anim.stage.fitted import FittedScene
from hanoi_anim.stage.pacing import PACKING, TICK, largest_block, tasks_from

_PACKING_SHARE, _TICK_SHARE = 1 / 8, 0.3
_FADING, _TICK_SIZE = 0.3, 0.48


class SolutionRun:
    """Its steps follow `skipped` moves."""

    def __init__(self, scene: FittedScene, steps: Sequence[Transfer], skipped: int = 0) -> None:
        self._scene, self._steps = scene, steps
        target, rules = scene.options.target, scene.options.rules
        self._costs = costs = [step.cost_under(rules) for step in steps]
        self._counts = list(map(scene.words.number, costs))
        self._played = list(accumulate(costs, initial=skipped))
        """How many moves come before each step, and after the last."""
        head, body = scene.widest.cut_top(line_height(LARGE))
        self._places = Places(tasks_from(scene.start, target, rules), rules, largest_block(steps))
        self._view = BoardOverRuler(scene, self._places, steps, skipped, body)
        self._lit, self._is_packed = range(1, scene.disks + 1), False
        left, right = head.columns(1.4, 1)
        self._heading = Heading(left, scene.palette, rules)
        self._heading.name_the_goal(scene.disks, target)
        self._counter = MoveCounter(self._places.total, scene.words, scene.theme, right)
        self._counter.set_fill(scene.theme.ink).count(skipped)

    def open(self) -> None:
        self._view.open()
        self._scene.add(self._heading, self._counter)

    def play(self, steps: range, seconds: float) -> None:
        part, ruler = slice(steps.start, steps.stop), self._view.ruler
        transfers, costs, counts = self._steps[part], self._costs[part], self._counts[part]

        # Most frames show the same move as the one before.
        @lru_cache(maxsize=1)
        def show(index: int, begun: int) -> None:
            before = self._played[steps[index]]
            self._heading.describe(transfers[index])
            self._counter.count(before + begun)
            # A tower's step is under way as soon as it rises.
            ruler.display(before + max(begun, 1))

        def watch(index: int, share: float) -> None:
            show(index, moves_begun(costs[index], share))

        board, following = self._view.board, [self._heading, self._counter, ruler]
        self._scene.play(FastForward(board, transfers, counts, seconds, watch, following))

    def play_for_the_largest(self, steps: range, seconds: float) -> None:
        with self._view.board.disk(self._scene.disks).outlined(self._scene.theme.warm):
            self.play(steps, seconds)

    def play_all(self, seconds: float) -> None:
        """Any packing and unpacking comes out of these seconds."""
        scene, steps = self._scene, range(len(self._steps))
        if not self._places.skips:
            self.play(steps, seconds)
            return
        packing = scene.seconds(scene.frames(min(PACKING, _PACKING_SHARE * seconds)))
        self.pack(packing)
        self.play(steps, seconds - 2 * packing)
        self._come_to_rest()
        self._view.unpack(packing)
        self._is_packed = False

    def pack(self, seconds: float) -> None:
        self._view.pack(self._counter.number, self._lit, seconds)
        self._is_packed = True

    def show_the_goal(self, seconds: float) -> None:
        self._show_briefly(self._view.towers.ghost_of(self._scene.disks), seconds)

    def point_out_bars_and_boxes(self, seconds: float) -> None:
        self._view.ruler.rest(self._counter.number)
        for halos in self._view.ruler.halos():
            self._show_briefly(halos, seconds / 2)

    def show_what_is_left(self, seconds: float) -> None:
        """The largest disk stays grey until the last move: it takes no further part."""
        scene, disks, played = self._scene, self._scene.disks - 1, self._counter.number
        self._heading.name_the_goal(disks, scene.options.target)
        self._view.ruler.rest(played, lit=played)
        self._lit = self._lit[:-1]
        self._show_briefly(self._view.towers.ghost_of(disks), seconds, self._light_the_disks())

    def finish(self, seconds: float) -> None:
        """Once solved: a tick, a green counter, and the tower as it began."""
        scene, counter = self._scene, self._counter
        if self._played[-1] < self._places.total:
            return
        self._come_to_rest()
        sign = Sign(self._view.board, allowed=True).resize(_TICK_SIZE).next_to(counter, LEFT)
        if Area.of(sign).left < Area.of(self._heading).right + GAP:
            sign.set_opacity(0)
        if not seconds:
            scene.add(sign, counter.set_fill(scene.theme.good))
            return
        ticking = _TICK_SHARE * seconds if self._is_packed else TICK
        self._lit = range(1, scene.disks + 1)
        counted = Change(counter, lambda: counter.set_fill(scene.theme.good), ticking)
        ticked = Appear(sign, shift=DOWN / 10, run_time=ticking)
        scene.play(ticked, counted, self._light_the_disks(min(_FADING, ticking)))
        if self._is_packed:
            self._view.unpack(seconds - ticking)

    def _come_to_rest(self) -> None:
        if not self._scene.options.moves:
            self._heading.name_the_goal(self._scene.disks, self._scene.options.target)
        self._view.ruler.rest(self._places.total)

    def _light_the_disks(self, seconds: float = _FADING) -> Animation:
        board = self._view.board
        return Change(board.disks, lambda: board.light_only(self._lit), seconds)

    def _show_briefly(self, mobject: Mobject, seconds: float, *alongside: Animation) -> None:
        self._scene.play(Appear(mobject, shift=ORIGIN, run_time=_FADING), *alongside)
        self._scene.wait(seconds - 2 * _FADING)
        self._scene.play(Vanish(mobject, run_time=_FADING))
