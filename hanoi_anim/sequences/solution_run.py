"""A solution played on its board, under its heading and its counter, and over its ruler."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

from manim import LEFT, ORIGIN, Animation, VGroup, VMobject

from hanoi_anim.mobjects.counter import MoveCounter
from hanoi_anim.mobjects.fast_forward import FastForward, moves_begun
from hanoi_anim.mobjects.heading import Heading
from hanoi_anim.mobjects.layout import GAP, LARGE, Area, line_height
from hanoi_anim.mobjects.motion import Appear, Change, Glimpse, Vanish
from hanoi_anim.mobjects.plan import goal_ghost
from hanoi_anim.mobjects.progress_line import ProgressLine
from hanoi_anim.mobjects.refusal import Sign
from hanoi_anim.mobjects.ruler_counts import sum_spans
from hanoi_anim.mobjects.ruler_places import RulerPlaces
from hanoi_anim.mobjects.skip_sign import count_for
from hanoi_anim.mobjects.tower_ruler import TowerRuler
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.sequences.board_over_ruler import BoardOverRuler
from hanoi_anim.stage.fitted import FittedScene
from hanoi_anim.stage.pacing import CLOSING, PACKING, TICK, largest_block, tasks_from

_PACKING_SHARE, _TICK_SHARE, _BARS_SHARE = 1 / 8, 0.27, 0.36
_FADING, _STANDING_UP, _TICK_SIZE = 0.3, 1.6, 0.48
_LINE_HEIGHT = 0.07


class SolutionRun:
    """Its steps follow `skipped` moves."""

    def __init__(self, scene: FittedScene, steps: Sequence[Transfer], skipped: int = 0) -> None:
        self._scene, self.steps = scene, steps
        target, rules = scene.options.target, scene.options.rules
        self._last = skipped + sum(step.cost_under(rules) for step in steps)
        head, body = scene.widest.cut_top(line_height(LARGE))
        self._places = RulerPlaces(
            tasks_from(scene.start, target, rules), rules, largest_block(steps)
        )
        self.view = BoardOverRuler(scene, self._places, skipped, body)
        self._explains_the_ruler, self._way = False, VGroup()
        left, right = head.columns(1.4, 1)
        self.heading = Heading(left, scene.palette, rules)
        self.heading.name_the_goal(scene.disks, target)
        self._counter = MoveCounter(self._places.total, scene.words, scene.theme, right)
        self._counter.count(self._last)
        self._head, self._widest_count = head, Area.of(self._counter)
        self._counter.set_fill(scene.theme.ink).count(skipped)
        self._progress: ProgressLine | None = None

    @property
    def played(self) -> int:
        return self._counter.number

    def open(self, explains_the_ruler: bool = False) -> None:
        """The ruler waits for its sentence, or for a first step's packing. One move needs none."""
        self._explains_the_ruler = explains_the_ruler
        waits = explains_the_ruler or largest_block(self.steps[:1]) > 1
        self.view.rearrange(self.played, 0, self._places.total > 1 and not waits)
        self._scene.add(self.heading, self._counter)
        if self._places.total == 1:
            self._way.add(self.view.way_of(self.steps[0]))
            self._scene.add(self._way)

    def tracking(self, seconds: float) -> Animation:
        """A line under the counter shows the progress, for a ruler that has only some moves."""
        bottom = self._head.bottom - _LINE_HEIGHT / 2
        line = self._widest_count._replace(bottom=bottom, top=bottom + _LINE_HEIGHT)
        self._progress = ProgressLine(line, self._scene.theme)
        self._progress.display(self.played / self._last)
        return Appear(self._progress, shift=ORIGIN, run_time=seconds)

    def name_the_goal(self) -> None:
        self.heading.name_the_goal(self._scene.disks, self._scene.options.target)

    def play(
        self,
        steps: Sequence[Transfer],
        seconds: float,
        over: TowerRuler | None = None,
        also: Sequence[Animation] = (),
    ) -> None:
        """From where the counter stands. The heading and the ruler follow them, or `over` does."""
        costs = [step.cost_under(self._places.rules) for step in steps]
        played = list(accumulate(costs, initial=self.played))

        # Most frames show the same move as the one before.
        @lru_cache(maxsize=1)
        def show(index: int, moves: int) -> None:
            self._counter.count(played[index] + moves)
            # A tower's step is under way as soon as it rises.
            begun = played[index] + max(moves, 1)
            if self._progress:
                self._progress.display(self.played / self._last)
            if over:
                over.display(begun, steps[index])
                return
            self.heading.describe(steps[index])
            if self.view.ruler:
                self.view.ruler.display(begun)

        def watch(index: int, share: float) -> None:
            show(index, moves_begun(costs[index], share))

        counts = [count_for(self.view.board, cost, self._scene.words) for cost in costs]
        shown = [over] if over else [self.heading, self.view.ruler]
        following = [self._counter, *filter(None, [*shown, self._progress])]
        playing = FastForward(self.view.board, steps, counts, seconds, watch, following)
        self._scene.play(playing, *also)

    def play_into_a_ghost(
        self, steps: Sequence[Transfer], seconds: float, over: TowerRuler | None = None
    ) -> None:
        """They move a tower, whose ghost waits where it will end."""
        board, disks = self.view.board, max(step.disks[-1] for step in steps)
        tower = Transfer.tower(disks, steps[0].source, steps[-1].target)
        ghost = goal_ghost(board, tower).set_color(board.theme.accent)
        self.play(steps, seconds, over, also=[Glimpse(ghost, seconds)])

    def play_for_the_largest(self, steps: Sequence[Transfer], seconds: float) -> None:
        with self.view.board.disk(self._scene.disks).outlined(self._scene.theme.warm):
            self.play(steps, seconds)

    def play_all(self, seconds: float) -> None:
        """Any packing and unpacking comes out of these seconds."""
        scene, steps = self._scene, self.steps
        if not self._places.skips:
            self.play(steps, seconds)
            return
        packing = scene.seconds(scene.frames(min(PACKING, _PACKING_SHARE * seconds)))
        self.pack(packing)
        self.play(steps, seconds - 2 * packing)
        self._come_to_rest()
        self.view.close(packing)

    def pack(self, seconds: float) -> None:
        view = self.view
        view.packed = self._places.block
        has_ruler = bool(view.ruler) or not self._explains_the_ruler
        view.rearrange(self.played, seconds, has_ruler)

    def show_the_goal(self, seconds: float) -> None:
        self._scene.play(Glimpse(self.view.towers.ghost_of(self._scene.disks), seconds))

    def show_where_the_others_go(self, seconds: float) -> None:
        """For the largest disk's one move."""
        scene, board = self._scene, self.view.board
        (move,) = (step for step in self.steps if scene.disks in step.disks)
        ghost = board.ghost(range(1, scene.disks), move.roles["spare"])
        self.heading.name_the_goal(scene.disks - 1, move.roles["spare"])
        if self.view.ruler:
            before = sum(
                s.cost_under(scene.options.rules) for s in self.steps[: self.steps.index(move)]
            )
            self.view.ruler.light_the_box_of(range(before), self.played)
        with board.disk(scene.disks).outlined(scene.theme.warm):
            scene.play(Glimpse(ghost.set_color(scene.theme.accent), seconds))

    def introduce_the_ruler(self, seconds: float) -> None:
        """Its bars, then its boxes, as one sentence names each."""
        self.view.bring_the_bars(self.played, _BARS_SHARE * seconds)
        self.view.bring_the_boxes(self.played, (1 - _BARS_SHARE) * seconds)

    def show_what_is_left(self, seconds: float) -> None:
        """The largest disk is grey for these seconds: it takes no further part."""
        scene, view, disks = self._scene, self.view, self._scene.disks - 1
        self.heading.name_the_goal(disks, scene.options.target)
        if view.ruler:
            view.ruler.light_the_box_of(range(self.played, self._places.total), self.played)
        ghost = Glimpse(view.towers.ghost_of(disks), seconds - _FADING)
        scene.play(ghost, view.lighting(disks, _FADING))
        scene.play(view.lighting(scene.disks, _FADING))

    def finish(self, seconds: float) -> None:
        """Once solved: a tick, a green counter, the sum of the steps, and the tower as it began.

        After skips, or if there is time, the boxes make way for the steps' counts.
        """
        scene, view = self._scene, self.view
        if self._last < self._places.total:
            return
        self._come_to_rest()
        terms = sum_spans(self._places.main_costs, scene.words) if self._last > 1 else []
        closes = bool(view.packed) or (bool(terms) and seconds >= CLOSING)
        total = view.ruler.notes.sum_in_its_box() if view.ruler and not closes else None
        if not total:
            self.heading.add_up(terms)
        ticking = _TICK_SHARE * seconds if closes else TICK * bool(seconds)
        self.tick(ticking, self.heading, *filter(None, [total]))
        if closes and seconds:
            view.close(standing := min(seconds - ticking, _STANDING_UP))
            scene.wait(seconds - ticking - standing)

    def tick(self, seconds: float, title: VMobject, *also: VMobject) -> None:
        """Beside the counter, which turns green, if the `title` leaves room."""
        scene, counter, results = self._scene, self._counter, VGroup(*also)
        sign = Sign(self.view.board, allowed=True).resize(_TICK_SIZE).next_to(counter, LEFT)
        if Area.of(sign).left > Area.of(title).right + GAP:
            results.add(sign)
        if not seconds:
            scene.remove(self._way).add(results, counter.set_fill(scene.theme.good))
            return
        counted = VGroup(counter, *filter(None, [self._progress]))
        scene.play(
            Appear(results, shift=ORIGIN, run_time=seconds),
            Vanish(self._way, run_time=seconds),
            Change(counted, lambda: counted.set_fill(scene.theme.good), seconds),
        )

    def _come_to_rest(self) -> None:
        if not self._scene.options.moves:
            self.name_the_goal()
        if self.view.ruler:
            self.view.ruler.rest(self._places.total)
