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
from hanoi_anim.mobjects.motion import Appear, Change, Vanish, after
from hanoi_anim.mobjects.packed_board import PACK_LEVELS
from hanoi_anim.mobjects.progress_ruler import ProgressRuler
from hanoi_anim.mobjects.refusal import Sign
from hanoi_anim.mobjects.ruler_places import Places
from hanoi_anim.puzzle.solver import Transfer, position_at
from hanoi_anim.sequences.solving_board import SolvingBoard
from hanoi_anim.stage.fitted import FittedScene
from hanoi_anim.stage.pacing import PACKING, largest_block, tasks_from

TICK = 0.5
_PACKING_SHARE = 1 / 8
_FADING, _TICK_SIZE = 0.3, 0.48
_TALLEST_RULER, _LOWEST_RULER, _RULER_TO_A_DISK, _TALLEST_BOARD = 3.1, 1.95, 0.12, 7.5
"""Each disk takes some height from the ruler."""
_RULER_ARRIVES = 0.65
"""When the board has risen out of its way."""


class SolutionRun:
    """Its steps follow `skipped` moves."""

    def __init__(self, scene: FittedScene, steps: Sequence[Transfer], skipped: int = 0) -> None:
        self._scene, self._steps = scene, steps
        target, rules = scene.options.target, scene.options.rules
        self._costs = costs = [step.cost_under(rules) for step in steps]
        self._counts = list(map(scene.words.number, costs))
        self._played = list(accumulate(costs, initial=skipped))
        """How many moves come before each step, and after the last."""
        self._head, self._body = scene.widest.cut_top(line_height(LARGE))
        self._places = Places(tasks_from(scene.start, target, rules), rules, largest_block(steps))
        self._lit = range(1, scene.disks + 1)
        left, right = self._head.columns(1.4, 1)
        self._heading = Heading(left, scene.palette, rules)
        self._heading.name_the_goal(scene.disks, target)
        self._counter = MoveCounter(self._places.total, scene.words, scene.theme, right)
        self._counter.set_fill(scene.theme.ink).count(skipped)
        opening = position_at(scene.start, skipped, target, rules)
        area, self._ruler = self._lay_out(scene.disks)
        # A tower that is packed before any move has the frame to itself until then.
        self._has_ruler = largest_block(steps[:1]) == 1
        self._towers = SolvingBoard.whole(scene, opening, area if self._has_ruler else self._body)

    def open(self) -> None:
        self._scene.add(
            self._towers, self._heading, self._counter, *[self._ruler] * self._has_ruler
        )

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
        if not self._places.skips:
            self.play(steps, seconds)
            return
        packing = scene.seconds(scene.frames(min(PACKING, _PACKING_SHARE * seconds)))
        self.pack(packing)
        self.play(steps, seconds - 2 * packing)
        self._unpack(packing)

    def pack(self, seconds: float) -> None:
        """The disks that are skipped. The board rests for any time that is left."""
        scene, position = self._scene, self._towers.board.position
        area, ruler = self._lay_out(scene.disks - self._places.block + PACK_LEVELS)
        packed = SolvingBoard.packed(scene, position, area, self._steps)
        packed.board.light_only(self._lit)
        end = scene.frame + scene.frames(seconds)
        self._turn_into(packed, ruler, min(seconds, PACKING))
        scene.wait(scene.seconds(max(0, end - scene.frame)))

    def show_the_goal(self, seconds: float) -> None:
        self._show_briefly(self._towers.ghost_of(self._scene.disks), seconds)

    def point_out_the_bars(self, seconds: float) -> None:
        self._ruler.rest(self._counter.number)
        for halos in self._ruler.halos():
            self._show_briefly(halos, seconds / 2)

    def show_what_is_left(self, seconds: float) -> None:
        """The largest disk stays grey until the last move: it takes no further part."""
        scene, disks, played = self._scene, self._scene.disks - 1, self._counter.number
        left = self._towers.ghost_of(disks)
        self._heading.name_the_goal(disks, scene.options.target)
        self._ruler.rest(played, lit=played)
        largest, self._lit = self._towers.board.disk(scene.disks), self._lit[:-1]
        dimming = Change(largest, lambda: largest.light(scene.theme, False), _FADING)
        self._show_briefly(left, seconds, dimming)

    def finish(self, seconds: float) -> None:
        """The sum of the steps. Once solved: a tick, a green counter, and the tower as it began."""
        scene, counter = self._scene, self._counter
        if not scene.options.moves:
            self._heading.name_the_goal(scene.disks, scene.options.target)
            if len(self._places.tasks) == 1:
                self._heading.add_up(self._places.tasks[0])
        if self._played[-1] < self._places.total:
            return
        self._ruler.rest(self._places.total)
        sign = Sign(self._towers.board, allowed=True).resize(_TICK_SIZE).next_to(counter, LEFT)
        if Area.of(sign).left < Area.of(self._heading).right + GAP:
            sign.set_opacity(0)
        if seconds:
            counted = Change(counter, lambda: counter.set_fill(scene.theme.good), TICK)
            ticked = Appear(sign, shift=DOWN / 10, run_time=TICK)
            self._unpack(seconds, ticked, counted)
        else:
            scene.add(sign, counter.set_fill(scene.theme.good))

    def _show_briefly(self, mobject: Mobject, seconds: float, *alongside: Animation) -> None:
        self._scene.play(Appear(mobject, shift=ORIGIN, run_time=_FADING), *alongside)
        self._scene.wait(seconds - 2 * _FADING)
        self._scene.play(Vanish(mobject, run_time=_FADING))

    def _lay_out(self, levels: int) -> tuple[Area, ProgressRuler]:
        """The room for a tower this many disks high, and the ruler under it."""
        height = max(_LOWEST_RULER, _TALLEST_RULER - _RULER_TO_A_DISK * levels)
        height = min(height, ProgressRuler.most_height(self._places))
        body = self._body.inset(0, max(0, self._body.height - height - _TALLEST_BOARD) / 2)
        area, strip = body.cut_bottom(height)
        ruler = ProgressRuler(self._places, strip, self._scene.palette)
        ruler.rest(self._counter.number)
        return area.cut_bottom(0.6 * GAP)[0], ruler

    def _unpack(self, seconds: float, *alongside: Animation) -> None:
        """After the last move, every disk is back in its colour and at its full height."""
        scene, (area, ruler) = self._scene, self._lay_out(self._scene.disks)
        build = SolvingBoard.standing if self._places.skips else SolvingBoard.whole
        self._turn_into(build(scene, self._towers.board.position, area), ruler, seconds, *alongside)

    def _turn_into(
        self, towers: SolvingBoard, ruler: ProgressRuler, seconds: float, *alongside: Animation
    ) -> None:
        scene = self._scene
        if not seconds:
            scene.remove(*self._towers.get_family(), *self._ruler.get_family()).add(towers, ruler)
        elif self._has_ruler:
            resizing = Morph(self._ruler, ruler, seconds)
            scene.play(Morph(self._towers, towers, seconds), resizing, *alongside)
        else:
            delay = _RULER_ARRIVES * seconds
            arriving = after(delay, Appear(ruler, shift=ORIGIN, run_time=seconds - delay))
            scene.play(Morph(self._towers, towers, seconds), arriving, *alongside)
        self._towers, self._ruler, self._has_ruler = towers, ruler, True
