"""A solution played on its board, under its heading and over its ruler."""

from collections.abc import Sequence
from itertools import accumulate

from manim import DOWN, ORIGIN, VGroup

from hanoi_anim.mobjects.call_boxes import CallBoxes
from hanoi_anim.mobjects.folded_board import height_for_numbers
from hanoi_anim.mobjects.layout import GAP, LARGE, line_height
from hanoi_anim.mobjects.motion import Appear, Change, Vanish, after
from hanoi_anim.mobjects.progress import Progress
from hanoi_anim.mobjects.ruler import PLAYHEAD, Ruler
from hanoi_anim.puzzle.solver import Transfer, position_at
from hanoi_anim.sequences.solving_board import EASING, RESTING, TAGGING, SolvingBoard
from hanoi_anim.stage.fitted import FittedScene
from hanoi_anim.stage.pacing import tasks_from

TICK = 0.5
_FADING = 0.3
_ROWS, _TALLEST_ROW, _RULER_SHARE = 4, 0.75, 0.3
_LOWEST_STRIP = 0.3
_ROW_OVER_HOPS = 0.5
"""Lower, since a block needs the height to fly."""


class SolutionRun:
    """`transfers` follow `skipped` moves. `lead_up`, if any, is played in place of the first."""

    def __init__(
        self,
        scene: FittedScene,
        transfers: list[Transfer],
        skipped: int = 0,
        lead_up: Sequence[Transfer] = (),
    ) -> None:
        self._scene, target, rules = scene, scene.options.target, scene.options.rules
        self.steps, self.lead = [*lead_up, *transfers[bool(lead_up) :]], len(lead_up)
        self.played = list(accumulate((s.cost_under(rules) for s in self.steps), initial=skipped))
        """How many moves come before each step, and after the last."""
        hops = (index for index, step in enumerate(self.steps) if len(step.disks) > 1)
        self.first_hop = next(hops, None)
        self._head, self._large = scene.safe.cut_top(line_height(LARGE))
        tasks = tasks_from(scene.start, target, rules)
        block = max((len(each.disks) for each in transfers), default=1)
        largest = max((task.disks[-1] for task in tasks), default=1)
        packed = max(block, largest - _ROWS + 1)
        tallest = (largest - packed + 1) * (_ROW_OVER_HOPS if block > 1 else _TALLEST_ROW)
        area, boxes = self._large.cut_bottom(PLAYHEAD)[0].cut_bottom(
            min(_RULER_SHARE * self._large.height, tallest)
        )
        opening = position_at(scene.start, skipped, target, rules)
        self._towers = SolvingBoard(scene, opening, transfers, area.cut_bottom(GAP / 2)[0])
        calls = CallBoxes(tasks, boxes, scene.palette, rules, block, packed, alone=True)
        self._progress = Progress(calls, self._head, scene.palette)
        self._progress.rest_at(skipped)
        self._progress.head(self._goal(scene.disks))
        self._has_ruler = False
        self._strip: Ruler | None = None

    @property
    def pauses(self) -> dict[int, float]:
        """After `open_large`, the most seconds that the board takes before a step, or to end."""
        has_blocks = self.first_hop is not None
        easing = EASING + (TAGGING + RESTING) * has_blocks
        pauses = {len(self.steps): EASING * has_blocks}
        if self.lead and self.first_hop:
            pauses[self.first_hop] = easing
        return pauses | {self.lead: easing}

    def open(self) -> None:
        self._has_ruler = True
        self._scene.add(self._towers.shown, self._progress)

    def open_large(self) -> None:
        """Until the lead-up is over, the board has the ruler's room, but for a strip of its own."""
        scene, towers = self._scene, self._towers
        if self.lead:
            spare = self._large.height - height_for_numbers(2 * scene.disks - 3) - 0.65 * GAP
            self._large, strip = self._large.cut_bottom(
                min(_TALLEST_ROW, max(spare, _LOWEST_STRIP))
            )
            moves = map(Transfer.as_move, self._progress.calls.steps[0].split())
            self._strip = Ruler(moves, strip, scene.theme).display(0)
            scene.add(self._strip)
        towers.shown = towers.whole(self._large.cut_top(GAP)[1], min(self.lead, 1))
        scene.add(towers.shown, self._progress.words)

    def play(self, steps: range, seconds: float) -> None:
        towers, progress = self._towers, self._progress
        transfers = self.steps[steps.start : steps.stop]
        if steps.start == self.lead and not self._has_ruler:
            self._bring_in_the_ruler()
        elif steps.start == self.first_hop and self._strip:
            towers.make_room(transfers[0], self._large)
        strip = self._strip

        def watch(index: int, share: float) -> None:
            progress.follow(transfers[index], self.played[steps[index]], share)
            if strip:
                strip.display(progress.counter.number)

        following = [progress.words, strip] if strip else [progress]
        self._scene.play(towers.play(transfers, seconds, watch, following))

    def _bring_in_the_ruler(self) -> None:
        """The lead-up's strip shrinks into its first bar."""
        progress, calls, strip = self._progress, self._progress.calls, self._strip
        progress.rest_at(self.played[self.lead])
        progress.head(self._goal(self._scene.disks))
        arriving = [after(0.7 * EASING, Appear(calls, shift=ORIGIN, run_time=0.3 * EASING))]
        if strip:
            shrinking = Change(strip, lambda: strip.replace(calls.hops[0], stretch=True), EASING)
            arriving.append(shrinking)
        self._towers.get_ready(self.steps[self.lead], arriving, VGroup([strip] if strip else []))
        self._has_ruler, self._strip = True, None

    def show_the_goal(self, seconds: float) -> None:
        scene = self._scene
        goal = self._towers.ghost_of(scene.disks)
        scene.play(Appear(goal, shift=ORIGIN, run_time=_FADING))
        scene.wait(seconds - 2 * _FADING)
        scene.play(Vanish(goal, run_time=_FADING))

    def show_what_is_left(self, seconds: float) -> None:
        scene, disks = self._scene, self._scene.disks - 1
        largest, left = self._towers.board.disk(scene.disks), self._towers.ghost_of(disks)
        self._progress.head(self._goal(disks))
        self._progress.look_ahead(disks)
        dimming = Change(largest, lambda: largest.light(scene.theme, False), _FADING)
        scene.play(Appear(left, shift=ORIGIN, run_time=_FADING), dimming)
        scene.wait(seconds - 2 * _FADING)
        lighting = Change(largest, lambda: largest.light(scene.theme, True), _FADING)
        scene.play(Vanish(left, run_time=_FADING), lighting)

    def finish(self, unfolds: bool, has_time: bool) -> None:
        """The sum of the steps, and a tick by the tower, if it has arrived."""
        scene, towers, progress = self._scene, self._towers, self._progress
        if not scene.options.moves:
            progress.head(self._goal(scene.disks))
            progress.add_up()
        if self.played[-1] < progress.calls.starts[-1]:
            return
        progress.rest_at(self.played[-1])
        if unfolds:
            towers.undo_the_block()
        scene.remove(*towers.block.get_family())
        sign, counter = towers.tick(scene.options.target, self._head.bottom), progress.counter
        if has_time:
            counted = Change(counter, lambda: counter.set_fill(scene.theme.good), TICK)
            scene.play(Appear(sign, shift=DOWN / 10, run_time=TICK), counted)
        else:
            scene.add(sign, counter.set_fill(scene.theme.good))

    def _goal(self, disks: int) -> str:
        words, target = self._scene.words, self._scene.pegs[self._scene.options.target]
        return words("solution.title", disks=words.disks(disks), target=target)
