"""A solution played beside a counter, whose rising digit names the disk that moves."""

from itertools import islice

from manim import Animation, AnimationGroup, LaggedStart

from hanoi_anim.mobjects.digit_counter import DigitCounter
from hanoi_anim.mobjects.layout import Area
from hanoi_anim.mobjects.motion import Pulse
from hanoi_anim.mobjects.moves import PlayMoves
from hanoi_anim.mobjects.ruler import Ruler
from hanoi_anim.puzzle.recurrence import counting_base
from hanoi_anim.puzzle.solver import moves
from hanoi_anim.stage.chapter import Chapter


class CountedMoves:
    def __init__(self, scene: Chapter, area: Area, ruler: Ruler | None = None) -> None:
        """`ruler` shows the progress."""
        (left, right), self._ruler = area.columns(1.35, 1, gap=0.5), ruler
        self._disks, self._rules, self.played = scene.disks, scene.options.rules, 0
        self.board = scene.board(area=left)
        self.counter = DigitCounter(scene.disks, counting_base(self._rules), right, scene.palette)

    def match_digits_and_disks(self, seconds: float) -> Animation:
        pairs = (
            AnimationGroup(Pulse(name, 1.3), Pulse(disk, 1.12))
            for name, disk in zip(self.counter.disks, self.board.disks, strict=True)
        )
        return LaggedStart(*pairs, lag_ratio=0.7, run_time=seconds)

    def count_to(self, last: int, seconds_each: float) -> Animation:
        before, self.played = self.played, last

        def watch(index: int, share: float) -> None:
            self.counter.display(before + index + 1, min(1, 3 * share**0.6))
            if self._ruler:
                self._ruler.display(before + index + 1)

        run = islice(moves(self._disks, rules=self._rules), before, last)
        also = [self.counter, *filter(None, [self._ruler])]
        return PlayMoves(self.board, run, seconds_each, watch=watch, also=also)
