"""A solution played on its board, under its heading and its counter, and over its ruler."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

from manim import DOWN, LEFT, Animation, VGroup

from hanoi_anim.mobjects.counter import MoveCounter
from hanoi_anim.mobjects.fast_forward import FastForward, moves_begun
from hanoi_anim.mobjects.heading import Heading
from hanoi_anim.mobjects.layout import GAP, LARGE, Area, line_height
from hanoi_anim.mobjects.motion import Appear, Change, Glimpse, after
from hanoi_anim.mobjects.moves import PlayMoves
from hanoi_anim.mobjects.refusal import Sign
from hanoi_anim.mobjects.ruler_places import Places
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.sequences.board_over_ruler import BoardOverRuler
from hanoi_anim.stage.fitted import FittedScene
from hanoi_anim.stage.pacing import CALMEST, PACKING, TICK, first_moves, largest_block, tasks_from

_PACKING_SHARE, _TICK_SHARE = 1 / 8, 0.3
_FADING, _STANDING_UP, _TICK_SIZE = 0.3, 1.6, 0.48


class SolutionRun:
    """Its steps follow `skipped` moves."""

    def __init__(self, scene: FittedScene, steps: Sequence[Transfer], skipped: int = 0) -> None:
        self._scene, self._steps = scene, steps
        target, rules = scene.options.target, scene.options.rules
        costs = [step.cost_under(rules) for step in steps]
        self._counts = list(map(scene.words.number, costs))
        self._played = list(accumulate(costs, initial=skipped))
        """How many moves come before each step, and after the last."""
        head, body = scene.widest.cut_top(line_height(LARGE))
        self._places = Places(tasks_from(scene.start, target, rules), rules, largest_block(steps))
        self._view = BoardOverRuler(scene, self._places, steps, skipped, body)
        self._explains_the_ruler = False
        left, right = head.columns(1.4, 1)
        self._heading = Heading(left, scene.palette, rules)
        self._heading.name_the_goal(scene.disks, target)
        self._counter = MoveCounter(self._places.total, scene.words, scene.theme, right)
        self._counter.set_fill(scene.theme.ink).count(skipped)

    def open(self, explains_the_ruler: bool = False) -> None:
        """The ruler waits for its sentence, if it has one, or for a first step's packing."""
        self._explains_the_ruler = explains_the_ruler
        has_ruler = not explains_the_ruler and largest_block(self._steps[:1]) == 1
        self._view.rearrange(self._counter.number, 0, has_ruler)
        self._scene.add(self._heading, self._counter)

    def play(self, steps: range, seconds: float) -> None:
        part, ruler = slice(steps.start, steps.stop), self._view.ruler
        # The first moves of a skip may have been shown singly.
        played = [self._counter.number, *self._played[steps.start + 1 : steps.stop + 1]]
        transfers, counts = self._steps[part], self._counts[part]

        # Most frames show the same move as the one before.
        @lru_cache(maxsize=1)
        def show(index: int, begun: int) -> None:
            self._heading.describe(transfers[index])
            self._counter.count(played[index] + begun)
            if ruler:
                # A tower's step is under way as soon as it rises.
                ruler.display(played[index] + max(begun, 1))

        def watch(index: int, share: float) -> None:
            show(index, moves_begun(played[index + 1] - played[index], share))

        board, following = self._view.board, [self._heading, self._counter, *filter(None, [ruler])]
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

    def pack(self, seconds: float) -> None:
        view = self._view
        view.is_packed = True
        has_ruler = bool(view.ruler) or not self._explains_the_ruler
        view.rearrange(self._counter.number, seconds, has_ruler)

    def show_the_goal(self, seconds: float) -> None:
        """A first step that will be skipped is begun, so that some of its moves are seen."""
        scene, goal = self._scene, self._view.towers.ghost_of(self._scene.disks)
        moves = first_moves(self._steps[0], scene.options.rules, seconds)

        def watch(index: int, _: float) -> None:
            self._heading.describe(moves[index])
            self._counter.count(index + 1)

        following = [self._heading, self._counter]
        run_time = min(seconds, CALMEST * len(moves))
        playing = PlayMoves(self._view.board, moves, run_time=run_time, watch=watch, also=following)
        scene.play(Glimpse(goal, seconds), *[after(seconds - run_time, playing)] * bool(moves))

    def introduce_the_ruler(self, seconds: float) -> None:
        self._view.introduce_the_ruler(self._counter.number, seconds)

    def show_what_is_left(self, seconds: float) -> None:
        """The largest disk stays grey until the last move: it takes no further part."""
        scene, view, disks = self._scene, self._view, self._scene.disks - 1
        self._heading.name_the_goal(disks, scene.options.target)
        if view.ruler:
            view.ruler.light_what_is_left(self._counter.number)
        scene.play(Glimpse(view.towers.ghost_of(disks), seconds), self._lighting(disks, _FADING))

    def finish(self, seconds: float) -> None:
        """Once solved: a tick, a green counter, the sum of the steps, and the tower as it began."""
        scene, view, counter = self._scene, self._view, self._counter
        if self._played[-1] < self._places.total:
            return
        self._come_to_rest()
        sign = Sign(view.board, allowed=True).resize(_TICK_SIZE).next_to(counter, LEFT)
        if Area.of(sign).left < Area.of(self._heading).right + GAP:
            sign.set_opacity(0)
        results = VGroup(sign)
        if view.ruler and not view.is_packed and (total := view.ruler.notes.sum_in_its_box()):
            results.add(total)
        if not seconds:
            scene.add(results, counter.set_fill(scene.theme.good))
            return
        ticking = _TICK_SHARE * seconds if view.is_packed else TICK
        scene.play(
            Appear(results, shift=DOWN / 10, run_time=ticking),
            Change(counter, lambda: counter.set_fill(scene.theme.good), ticking),
            self._lighting(scene.disks, min(_FADING, ticking)),
        )
        if view.is_packed:
            view.unpack(standing := min(seconds - ticking, _STANDING_UP))
            scene.wait(seconds - ticking - standing)

    def _come_to_rest(self) -> None:
        if not self._scene.options.moves:
            self._heading.name_the_goal(self._scene.disks, self._scene.options.target)
        if self._view.ruler:
            self._view.ruler.rest(self._places.total)

    def _lighting(self, disks: int, seconds: float) -> Animation:
        """Any larger disk turns grey."""
        view = self._view
        view.lit = range(1, disks + 1)
        return Change(view.board.disks, lambda: view.board.light_only(view.lit), seconds)
