"""A solution played on its board, under its heading and its counter, and over its ruler."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

from manim import DOWN, LEFT, ORIGIN, Animation, Mobject

from hanoi_anim.mobjects.counter import MoveCounter
from hanoi_anim.mobjects.fast_forward import FastForward, moves_begun
from hanoi_anim.mobjects.heading import Heading
from hanoi_anim.mobjects.layout import GAP, LARGE, Area, line_height
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Change, Vanish
from hanoi_anim.mobjects.progress_ruler import UNDER_THE_BARS, ProgressRuler
from hanoi_anim.mobjects.refusal import Sign
from hanoi_anim.puzzle.solver import Transfer, position_at
from hanoi_anim.sequences.solving_board import SolvingBoard
from hanoi_anim.stage.fitted import FittedScene
from hanoi_anim.stage.pacing import PACKING, largest_block, tasks_from

TICK = 0.5
_PACKING_SHARE = 1 / 8
_FADING, _TICK_SIZE, _TALLEST_LEVEL = 0.3, 0.48, 0.95
_TALLEST_BARS, _LOWEST_BARS, _BARS_TO_A_DISK, _TALLEST_BOARD = 1.9, 1.05, 0.1, 7.5
"""Each disk takes some height from the bars."""


class SolutionRun:
    """Its steps follow `skipped` moves."""

    def __init__(self, scene: FittedScene, steps: Sequence[Transfer], skipped: int = 0) -> None:
        self._scene, self._steps = scene, steps
        target, rules = scene.options.target, scene.options.rules
        self._costs = costs = [step.cost_under(rules) for step in steps]
        self._counts = list(map(scene.words.number, costs))
        self._played = list(accumulate(costs, initial=skipped))
        """How many moves come before each step, and after the last."""
        self._head, body = scene.widest.cut_top(line_height(LARGE))
        bars = max(_LOWEST_BARS, _TALLEST_BARS - _BARS_TO_A_DISK * scene.disks)
        bars = min(bars, _TALLEST_LEVEL * scene.disks)
        body = body.inset(0, max(0, body.height - bars - UNDER_THE_BARS - _TALLEST_BOARD) / 2)
        area, strip = body.cut_bottom(bars + UNDER_THE_BARS)
        opening = position_at(scene.start, skipped, target, rules)
        self._area = area.cut_bottom(0.8 * GAP)[0]
        self._towers = SolvingBoard.whole(scene, opening, self._area)
        self._lit = range(1, scene.disks + 1)
        self._tasks = tasks_from(scene.start, target, rules)
        self._block = largest_block(steps)
        self._ruler = ProgressRuler(self._tasks, self._block, rules, strip, scene.palette)
        left, right = self._head.columns(1.4, 1)
        self._heading = Heading(left, scene.palette, rules)
        self._counter = MoveCounter(self._ruler.total, scene.words, scene.theme, right)
        self._counter.set_fill(scene.theme.ink).count(skipped)
        self._ruler.display(skipped, is_moving=False)
        self._heading.name_the_goal(scene.disks, target)

    def open(self) -> None:
        self._scene.add(self._towers, self._heading, self._counter, self._ruler)

    def play(self, steps: range, seconds: float) -> None:
        part = slice(steps.start, steps.stop)
        transfers, costs, counts = self._steps[part], self._costs[part], self._counts[part]

        # Most frames show the same move as the one before.
        @lru_cache(maxsize=1)
        def show(index: int, begun: int) -> None:
            before = self._played[steps[index]]
            self._heading.describe(transfers[index])
            self._counter.count(before + begun)
            # A tower's step is under way as soon as it rises.
            self._ruler.display(before + max(begun, 1))

        def watch(index: int, share: float) -> None:
            show(index, moves_begun(costs[index], share))

        following = [self._heading, self._counter, self._ruler]
        board = self._towers.board
        self._scene.play(FastForward(board, transfers, counts, seconds, watch, following))

    def play_all(self, seconds: float) -> None:
        """Any packing and unpacking comes out of these seconds."""
        scene, steps = self._scene, range(len(self._steps))
        if self._block == 1:
            self.play(steps, seconds)
            return
        packing = scene.seconds(scene.frames(min(PACKING, _PACKING_SHARE * seconds)))
        self.pack(packing)
        self.play(steps, seconds - 2 * packing)
        self._turn_into(self._whole_board(), packing)

    def pack(self, seconds: float) -> None:
        """The disks that are skipped. The board rests for any time that is left."""
        scene, position = self._scene, self._towers.board.position
        packed = SolvingBoard.packed(scene, position, self._area, self._steps)
        packed.board.light_only(self._lit)
        end = scene.frame + scene.frames(seconds)
        self._turn_into(packed, min(seconds, PACKING))
        scene.wait(scene.seconds(max(0, end - scene.frame)))

    def show_the_goal(self, seconds: float) -> None:
        self._show_briefly(self._towers.ghost_of(self._scene.disks), seconds)

    def point_out_bars_and_boxes(self, seconds: float) -> None:
        for halos in self._ruler.halos():
            self._show_briefly(halos, seconds / 2)

    def show_what_is_left(self, seconds: float) -> None:
        """The largest disk stays grey until the last move: it takes no further part."""
        scene, disks, played = self._scene, self._scene.disks - 1, self._counter.number
        left = self._towers.ghost_of(disks)
        self._heading.name_the_goal(disks, scene.options.target)
        self._ruler.display(played, is_moving=False)
        self._ruler.light(played + 1, played)
        largest, self._lit = self._towers.board.disk(scene.disks), self._lit[:-1]
        dimming = Change(largest, lambda: largest.light(scene.theme, False), _FADING)
        self._show_briefly(left, seconds, dimming)

    def finish(self, seconds: float) -> None:
        """The sum of the steps. Once solved: a tick, a green counter, and the tower as it began."""
        scene, counter = self._scene, self._counter
        if not scene.options.moves:
            self._heading.name_the_goal(scene.disks, scene.options.target)
            if len(self._tasks) == 1:
                self._heading.add_up(self._tasks[0])
        if self._played[-1] < self._ruler.total:
            return
        self._ruler.display(self._ruler.total, is_moving=False)
        sign = Sign(self._towers.board, allowed=True).resize(_TICK_SIZE).next_to(counter, LEFT)
        if Area.of(sign).left < Area.of(self._heading).right + GAP:
            sign.set_opacity(0)
        if seconds:
            counted = Change(counter, lambda: counter.set_fill(scene.theme.good), TICK)
            ticked = Appear(sign, shift=DOWN / 10, run_time=TICK)
            self._turn_into(self._whole_board(), seconds, ticked, counted)
        else:
            scene.add(sign, counter.set_fill(scene.theme.good))

    def _show_briefly(self, mobject: Mobject, seconds: float, *alongside: Animation) -> None:
        self._scene.play(Appear(mobject, shift=ORIGIN, run_time=_FADING), *alongside)
        self._scene.wait(seconds - 2 * _FADING)
        self._scene.play(Vanish(mobject, run_time=_FADING))

    def _whole_board(self) -> SolvingBoard:
        return SolvingBoard.whole(self._scene, self._towers.board.position, self._area)

    def _turn_into(self, towers: SolvingBoard, seconds: float, *alongside: Animation) -> None:
        scene, old, self._towers = self._scene, self._towers, towers
        if seconds:
            scene.play(Morph(old, towers, seconds), *alongside)
        else:
            scene.remove(*old.get_family()).add(towers)
