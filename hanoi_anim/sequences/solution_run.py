"""A solution played on its board, under its heading and over its ruler."""

from itertools import accumulate

from manim import DOWN, ORIGIN, Animation, VGroup

from hanoi_anim.mobjects.call_boxes import CallBoxes
from hanoi_anim.mobjects.folded_board import least_height
from hanoi_anim.mobjects.layout import GAP, LARGE, line_height
from hanoi_anim.mobjects.motion import Appear, Change, Vanish, after
from hanoi_anim.mobjects.progress import Progress
from hanoi_anim.mobjects.ruler import PLAYHEAD
from hanoi_anim.puzzle.solver import position_at
from hanoi_anim.sequences.solving_board import SolvingBoard
from hanoi_anim.stage.fitted import FittedScene
from hanoi_anim.stage.pacing import tasks_from
from hanoi_anim.stage.staging import EASING, Staging

TICK = 0.5
_FADING = 0.3
_ROWS, _LOWEST_ROW, _TALLEST_ROW, _RULER_SHARE = 4, 0.38, 0.75, 0.31
_ROW_OVER_HOPS = 0.5
"""Lower, since a block needs the height to fly."""


class SolutionRun:
    """Its steps follow `skipped` moves."""

    def __init__(self, scene: FittedScene, staging: Staging, skipped: int = 0) -> None:
        self.scene, self.staging = scene, staging
        target, rules = scene.options.target, scene.options.rules
        self.played = list(
            accumulate((s.cost_under(rules) for s in staging.steps), initial=skipped)
        )
        """How many moves come before each step, and after the last."""
        self._head, self.body = scene.safe.cut_top(line_height(LARGE))
        tasks = tasks_from(scene.start, target, rules)
        block = max((len(each.disks) for each in staging.transfers), default=1)
        largest = max((task.disks[-1] for task in tasks), default=1)
        packed = max(block, largest - _ROWS + 1)
        room, _ = self.body.cut_bottom(PLAYHEAD)
        area, boxes = room.cut_bottom(self._ruler_height(room.height, largest - packed + 1, block))
        opening = position_at(scene.start, skipped, target, rules)
        self.towers = SolvingBoard(scene, opening, staging.transfers, area.cut_bottom(GAP / 2)[0])
        calls = CallBoxes(tasks, boxes, scene.palette, rules, block, packed, alone=True)
        self.progress = Progress(calls, self._head, scene.palette)
        self.progress.rest_at(skipped)
        self.progress.write(self._goal(scene.disks))

    def _ruler_height(self, room: float, rows: int, block: int) -> float:
        """The disks' numbers come first."""
        wanted = min(_RULER_SHARE * room, rows * (_ROW_OVER_HOPS if block > 1 else _TALLEST_ROW))
        spare = room - least_height(self.scene.disks, block) - 1.7 * GAP
        return min(wanted, max(spare, rows * _LOWEST_ROW))

    def open(self) -> None:
        if self.staging.opens_large:
            self.towers.shown = self.towers.whole(self.body.cut_top(GAP)[1])
            self.scene.add(self.towers.shown, self.progress.words)
        else:
            self.scene.add(self.towers.shown, self.progress)

    def play(self, steps: range, seconds: float) -> None:
        transfers = self.staging.steps[steps.start : steps.stop]
        if self.staging.opens_large and steps.start == len(self.staging.lead_up):
            self.progress.rest_at(self.played[steps.start])
            self.progress.write(self._goal(self.scene.disks))
            ruler = Appear(self.progress.calls, shift=ORIGIN, run_time=0.3 * EASING)
            joining, joined = self.into_the_ruler()
            self.towers.get_ready(transfers[0], [after(0.7 * EASING, ruler), *joining], joined)

        def watch(index: int, share: float) -> None:
            self.progress.follow(transfers[index], self.played[steps[index]], share)

        self.scene.play(self.towers.play(transfers, seconds, watch, [self.progress]))

    def into_the_ruler(self) -> tuple[list[Animation], VGroup]:
        """What is played as the ruler arrives, and what then leaves."""
        return [], VGroup()

    def show_the_goal(self, seconds: float) -> None:
        scene = self.scene
        goal = self.towers.ghost_of(scene.disks)
        scene.play(Appear(goal, shift=ORIGIN, run_time=_FADING))
        scene.wait(seconds - 2 * _FADING)
        scene.play(Vanish(goal, run_time=_FADING))

    def show_what_is_left(self, seconds: float) -> None:
        scene, disks = self.scene, self.scene.disks - 1
        largest, left = self.towers.board.disk(scene.disks), self.towers.ghost_of(disks)
        self.progress.write(self._goal(disks))
        self.progress.look_ahead(disks)
        dimming = Change(largest, lambda: largest.light(scene.theme, False), _FADING)
        # The block is smaller than the tower that is left, and must not be taken for it.
        block = self.towers.block
        scene.play(
            Appear(left, shift=ORIGIN, run_time=_FADING), Vanish(block, run_time=_FADING), dimming
        )
        scene.wait(seconds - 2 * _FADING)
        lighting = Change(largest, lambda: largest.light(scene.theme, True), _FADING)
        scene.play(
            Vanish(left, run_time=_FADING), Appear(block, shift=ORIGIN, run_time=_FADING), lighting
        )

    def finish(self, has_time: bool) -> None:
        """The sum of the steps, and a tick by the tower, if it has arrived."""
        scene, towers, progress = self.scene, self.towers, self.progress
        if not scene.options.moves:
            progress.write(self._goal(scene.disks))
            if whole := progress.calls.boxes.get(()):
                progress.add_up(whole.task)
        if self.played[-1] < progress.calls.starts[-1]:
            return
        progress.rest_at(self.played[-1])
        if self.staging.opens_large:
            towers.undo_the_block()
        scene.remove(*towers.block.get_family())
        sign, counter = towers.tick(scene.options.target, self._head.bottom), progress.counter
        if has_time:
            counted = Change(counter, lambda: counter.set_fill(scene.theme.good), TICK)
            scene.play(Appear(sign, shift=DOWN / 10, run_time=TICK), counted)
        else:
            scene.add(sign, counter.set_fill(scene.theme.good))

    def _goal(self, disks: int) -> str:
        words, target = self.scene.words, self.scene.pegs[self.scene.options.target]
        return words("solution.title", disks=words.disks(disks), target=target)
