"""A binary counter beside the board: the bit that turns to 1 names the disk that moves."""

from itertools import islice

from manim import AnimationGroup, LaggedStart

from hanoi_anim.mobjects.bit_counter import BitCounter
from hanoi_anim.mobjects.counter import MoveCounter
from hanoi_anim.mobjects.layout import LEFT_EDGE, RIGHT_EDGE, Area
from hanoi_anim.mobjects.motion import Pulse
from hanoi_anim.mobjects.moves import PlayMoves
from hanoi_anim.puzzle.solver import move_count, moves
from hanoi_anim.settings.catalogue import SCENES
from hanoi_anim.stage.scene import HanoiScene


class Binary(HanoiScene):
    info = SCENES["binary"]

    def construct(self) -> None:
        total, half = move_count(self.disks), move_count(self.disks - 1)
        self.heading(self.words("binary.title"))
        self.towers = self.board(area=Area(LEFT_EDGE, 0.7))
        self.bits = BitCounter(self.disks, Area(1.2, RIGHT_EDGE), self.words, self.theme)
        self.counter = MoveCounter(total, self.words, self.theme)
        self.played = 0
        self.add(self.towers, self.bits, self.counter)

        with self.beat("binary.start"):
            pairs = (
                AnimationGroup(Pulse(tag), Pulse(disk, 1.1))
                for tag, disk in zip(self.bits.tags, self.towers.disks, strict=True)
            )
            self.play(LaggedStart(*pairs, lag_ratio=0.8, run_time=self.time_left()))
        with self.beat("binary.flip"):
            self.count_to(min(2, half), 2)
        with self.beat("binary.names"):
            self.count_to(half, min(1.2, max(0.5, 8 / half)))
        self.bits.point_at_nothing()
        self.ask("binary.question", move=half + 1)
        with self.beat("binary.carry"):
            self.count_to(half + 1, 3.5)
        with self.beat("binary.again"):
            self.count_to(total, min(2, max(0.45, 6 / half)))
        self.bits.point_at_nothing()
        with self.beat("binary.full", moves=self.words.moves(total)):
            self.play(Pulse(self.bits.sum, run_time=1.6))
            self.play(Pulse(self.towers.disks, 1.06, 1.4))

    def count_to(self, last: int, seconds_each: float) -> None:
        before, self.played = self.played, last

        def watch(index: int, share: float) -> None:
            self.bits.display(before + index + 1, min(1, 3 * share**0.6))
            self.counter.count(before + index + (share > 0))

        if run := list(islice(moves(self.disks), before, last)):
            also = [self.bits, self.counter]
            self.play(PlayMoves(self.towers, run, seconds_each, watch=watch, also=also))
        else:
            self.play(Pulse(self.towers.disk(1)), Pulse(self.bits.tags[0]))
