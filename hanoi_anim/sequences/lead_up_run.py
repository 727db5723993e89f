"""A tall tower's solution, whose first block is worked out before any like it hops."""

from manim import Animation, VGroup

from hanoi_anim.mobjects.doubling_ruler import DoublingRuler
from hanoi_anim.mobjects.folded_board import height_for_numbers
from hanoi_anim.mobjects.layout import GAP
from hanoi_anim.mobjects.motion import Change
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.sequences.solution_run import SolutionRun
from hanoi_anim.stage.fitted import FittedScene
from hanoi_anim.stage.staging import EASING, MOVED_IN_FULL, Staging

_LOWEST_STRIP, _TALLEST_STRIP = 0.3, 0.9


class LeadUpRun(SolutionRun):
    """Until then, the board is large, over a strip of the moves so far."""

    def __init__(self, scene: FittedScene, staging: Staging) -> None:
        super().__init__(scene, staging)
        levels = scene.disks + len(staging.lead_up[-1].disks)
        spare = self.body.height - self.towers.headroom - height_for_numbers(levels)
        height = min(_TALLEST_STRIP, max(spare, _LOWEST_STRIP))
        self._over_the_strip, strip = self.body.cut_bottom(height)
        self._strip = DoublingRuler(staging.transfers[0], MOVED_IN_FULL, strip, scene.theme)

    def open(self) -> None:
        self.towers.shown = self.towers.whole(self._over_the_strip.cut_top(GAP)[1], lift=1)
        self.scene.add(self.towers.shown, self.progress.words, self._strip)

    def play(self, steps: range, seconds: float) -> None:
        if steps.start >= len(self.staging.lead_up):
            super().play(steps, seconds)
            return
        transfers = self.staging.steps[steps.start : steps.stop]
        if steps.start == self.staging.hops[0]:
            self.towers.make_room(transfers[0], self._over_the_strip)

        def watch(index: int, share: float) -> None:
            self._follow(transfers[index], self.played[steps[index]], share)

        following = self.progress.words, self._strip
        self.scene.play(self.towers.play(transfers, seconds, watch, following))

    def into_the_ruler(self) -> tuple[list[Animation], VGroup]:
        """The strip shrinks into the first hop's bar."""
        strip, bar = self._strip, self.progress.calls.hops[0]
        return [Change(strip, lambda: strip.replace(bar, stretch=True), EASING)], strip

    def _follow(self, step: Transfer, played: int, share: float) -> None:
        """A new disk and the hop that follows it share one heading: the sum that they complete."""
        progress = self.progress
        progress.follow(step, played, share)
        self._strip.display(progress.counter.number, share)
        if (disks := progress.counter.number.bit_length()) > MOVED_IN_FULL:
            tower = Transfer.tower(disks, step.source, step.target)
            progress.add_up(tower, named=True)
