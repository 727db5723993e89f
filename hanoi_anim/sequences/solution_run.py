"""A solution played on its board, under its heading and over its ruler."""

from itertools import accumulate

from manim import ORIGIN

from hanoi_anim.mobjects.call_boxes import CallBoxes
from hanoi_anim.mobjects.disk import THINNEST_NUMBERED
from hanoi_anim.mobjects.layout import GAP, LARGE, line_height
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Change, Vanish, after
from hanoi_anim.mobjects.progress import Progress
from hanoi_anim.mobjects.ruler import PLAYHEAD
from hanoi_anim.puzzle.solver import position_at
from hanoi_anim.sequences.goal import FADING, ghost_of, show_for, tick_off
from hanoi_anim.sequences.solving_board import SolvingBoard
from hanoi_anim.stage.fitted import FittedScene
from hanoi_anim.stage.pacing import tasks_from
from hanoi_anim.stage.staging import EASING, Staging

_ROWS, _LOWEST_ROW, _TALLEST_ROW, _RULER_SHARE = 4, 0.38, 0.75, 0.35
_ROW_OF_HOPS = 0.55
"""Lower, since such a tower is tall."""
_MARGINS = 1.5
"""The height that the base, the pegs' names and tips, and the gaps around the board take."""


class SolutionRun:
    """Its steps follow `skipped` moves."""

    def __init__(self, scene: FittedScene, staging: Staging, skipped: int = 0) -> None:
        self.scene, self.staging = scene, staging
        target, rules = scene.options.target, scene.options.rules
        self.played = list(
            accumulate((s.cost_under(rules) for s in staging.steps), initial=skipped)
        )
        """How many moves come before each step, and after the last."""
        self._head, self.body = scene.widest.cut_top(line_height(LARGE))
        tasks = tasks_from(scene.start, target, rules)
        block = max((len(each.disks) for each in staging.steps), default=1)
        largest = max((task.disks[-1] for task in tasks), default=1)
        packed = max(block, largest - _ROWS + 1)
        room, _ = self.body.cut_bottom(PLAYHEAD)
        area, boxes = room.cut_bottom(self._ruler_height(room.height, largest - packed + 1))
        opening = position_at(scene.start, skipped, target, rules)
        self.towers = SolvingBoard(scene, opening, area.cut_bottom(GAP / 2)[0])
        self._first = self.towers
        if staging.opens_large:
            self._first = SolvingBoard(scene, opening, self.body)
        calls = CallBoxes(tasks, boxes, scene.palette, rules, block, packed, alone=True)
        self.progress = Progress(calls, self._head, scene.palette)
        self.progress.rest_at(skipped)
        self.progress.heading.name_the_goal(scene.disks, target)

    def _ruler_height(self, room: float, rows: int) -> float:
        """The disks' numbers come first."""
        row = _ROW_OF_HOPS if self.staging.hops else _TALLEST_ROW
        wanted = min(_RULER_SHARE * room, rows * row)
        spare = room - (self.scene.disks + 1) * THINNEST_NUMBERED - _MARGINS
        return min(wanted, max(spare, rows * _LOWEST_ROW))

    def open(self) -> None:
        is_alone = self.staging.opens_large
        self.scene.add(self._first, self.progress.words if is_alone else self.progress)

    def play(self, steps: range, seconds: float) -> None:
        transfers = self.staging.steps[steps.start : steps.stop]
        if self.staging.opens_large and steps.start == 0:
            ruler = Appear(self.progress.calls, shift=ORIGIN, run_time=0.3 * EASING)
            self.scene.play(Morph(self._first, self.towers, EASING), after(0.7 * EASING, ruler))

        def watch(index: int, share: float) -> None:
            self.progress.follow(transfers[index], self.played[steps[index]], share)

        self.scene.play(self.towers.play(transfers, seconds, watch, [self.progress]))

    def show_the_goal(self, seconds: float) -> None:
        scene = self.scene
        show_for(scene, seconds, ghost_of(self._first.board, scene.disks, scene.options.target))

    def show_what_is_left(self, seconds: float) -> None:
        scene, disks = self.scene, self.scene.disks - 1
        board, target = self.towers.board, scene.options.target
        largest, left = board.disk(scene.disks), ghost_of(board, disks, target)
        self.progress.heading.name_the_goal(disks, target)
        self.progress.look_ahead(disks)
        dimming = Change(largest, lambda: largest.light(scene.theme, False), FADING)
        scene.play(Appear(left, shift=ORIGIN, run_time=FADING), dimming)
        scene.wait(seconds - 2 * FADING)
        lighting = Change(largest, lambda: largest.light(scene.theme, True), FADING)
        scene.play(Vanish(left, run_time=FADING), lighting)

    def finish(self, has_time: bool) -> None:
        """The sum of the steps, and a tick by the tower, if it has arrived."""
        scene, towers, progress = self.scene, self.towers, self.progress
        if not scene.options.moves:
            progress.heading.name_the_goal(scene.disks, scene.options.target)
            if whole := progress.calls.boxes.get(()):
                progress.heading.add_up(whole.task)
        if self.played[-1] < progress.calls.starts[-1]:
            return
        progress.rest_at(self.played[-1])
        tick_off(scene, towers.board, progress.counter, self._head.bottom, has_time)
