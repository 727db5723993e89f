"""One level, solved."""

import math
from itertools import accumulate, pairwise

from manim import DOWN, ORIGIN

from hanoi_anim.mobjects.call_boxes import CallBoxes
from hanoi_anim.mobjects.layout import GAP, LARGE, line_height
from hanoi_anim.mobjects.motion import Appear, Change, Vanish, after
from hanoi_anim.mobjects.progress import Progress
from hanoi_anim.mobjects.restacking import Restack
from hanoi_anim.mobjects.ruler import PLAYHEAD
from hanoi_anim.puzzle.solver import Transfer, position_at
from hanoi_anim.sequences.solving_board import FOLDING, SolvingBoard
from hanoi_anim.settings.catalogue import SCENES
from hanoi_anim.stage.commentary import Remark, commentary
from hanoi_anim.stage.fitted import FittedScene
from hanoi_anim.stage.pacing import CALMEST, LEAD_IN, LOOP_HOLD, RESTACK, pace, tasks_from
from hanoi_anim.stage.scene import FINAL_HOLD
from hanoi_anim.stage.timeline import READING_SPEED, cues
from hanoi_anim.wording.marks import Sentence

LOOP_MOVE, ROOMY_LOOP = 0.8, 9
ROWS, TALLEST_ROW, RULER_SHARE = 4, 0.75, 0.3
TICK, FADING = 0.5, 0.3
ROUNDING = 12
"""The most frames that rounding adds to the remarks and the tick."""


class Solution(FittedScene):
    info = SCENES["solution"]

    @property
    def is_loop(self) -> bool:
        return self.options.bare

    @property
    def is_paced(self) -> bool:
        return bool(self.options.duration or self.options.move_seconds)

    def construct(self) -> None:
        # A short loop shortens its rests, to leave time for the moves.
        self.ease = min(1, (self.options.duration or math.inf) / ROOMY_LOOP) if self.is_loop else 1
        lead_in = self.seconds(int(LEAD_IN * self.ease * self.fps))
        ending = (LOOP_HOLD + RESTACK) * self.ease + self.seconds(2) if self.is_loop else FINAL_HOLD
        margins = lead_in + ending
        calmest = LOOP_MOVE if self.is_loop else CALMEST
        transfers, seconds = pace(self.start, self.options, self._context.longest, margins, calmest)
        self.skipped = self.options.moves.first - 1 if self.options.moves else 0
        self.opening = position_at(
            self.start, self.skipped, self.options.target, self.options.rules
        )
        if self.options.bare:
            self.loop(transfers, seconds, lead_in)
        else:
            self.lay_out(transfers)
            self.explain(seconds, lead_in, self._context.longest - margins)

    def loop(self, transfers: list[Transfer], seconds: float, lead_in: float) -> None:
        height = min(self.safe.height, 1.7 * self.safe.width)
        area = self.safe.inset(0, (self.safe.height - height) / 2)
        towers = SolvingBoard(self, self.opening, transfers, area)
        self.add(towers.shown)
        self.wait(lead_in)
        self.play(towers.play(transfers, seconds))
        self.remove(*towers.block.get_family())
        self.wait(LOOP_HOLD * self.ease)
        if transfers:
            self.play(Restack(towers.board, self.opening, self.frame_area.top, RESTACK * self.ease))

    def lay_out(self, transfers: list[Transfer]) -> None:
        target, rules = self.options.target, self.options.rules
        costs = (each.cost_under(rules) for each in transfers)
        self.transfers, self.played = transfers, list(accumulate(costs, initial=self.skipped))
        self.title = self.goal(self.disks)
        self.head, rest = self.safe.cut_top(line_height(LARGE))
        tasks = tasks_from(self.start, target, rules)
        block = max((len(each.disks) for each in transfers), default=1)
        largest = max((task.disks[-1] for task in tasks), default=1)
        packed = max(block, largest - ROWS + 1)
        height = min(RULER_SHARE * rest.height, (largest - packed + 1) * TALLEST_ROW)
        area, boxes = rest.cut_bottom(PLAYHEAD)[0].cut_bottom(height)
        self.towers = SolvingBoard(self, self.opening, transfers, area.cut_bottom(GAP / 2)[0])
        calls = CallBoxes(tasks, boxes, self.palette, rules, block, packed, alone=True)
        self.progress = Progress(calls, self.head, self.palette)
        self.progress.rest_at(self.skipped)
        self.progress.head(self.title)

    def explain(self, seconds: float, lead_in: float, longest: float) -> None:
        """At a teacher's own pace, or for a stretch, one sentence covers all the moves."""
        room = longest - TICK - self.seconds(ROUNDING)
        if self._context.remarks and not (self.is_paced or self.options.moves):
            margins = self.towers.margins
            talk = commentary(self.transfers, self.disks, seconds, room, self.reading_time, margins)
            if talk:
                self.talk_through(talk, lead_in)
                return
        key = "solution.caption"
        if self.options.moves:
            key = "solution.stretch" if len(self.transfers) > 1 else "solution.single"
        with self.say(Sentence(self.sentence(key)), key, reading=self.lone_reading_time(key)):
            self.add(self.towers.shown, self.progress)
            self.wait(lead_in)
            self.play_steps(range(len(self.transfers)), seconds)
            self.remove(*self.towers.block.get_family())
            self.sum_up()
            self.tick(has_time=not self.is_paced and seconds <= room)

    def talk_through(self, remarks: list[Remark], lead_in: float) -> None:
        towers, progress = self.towers, self.progress
        towers.start_in(self.safe._replace(top=self.head.bottom - GAP))
        self.add(towers.shown, progress.words)
        for remark in remarks:
            key, steps = remark.key, remark.steps
            with self.say(Sentence(self.sentence(key)), key, reading=self.reading_time(key)):
                if remark is remarks[0]:
                    self.wait(lead_in)
                if remark.rest:
                    show = self.show_the_goal if remark is remarks[0] else self.show_what_is_left
                    show(remark.rest)
                if 0 in steps:
                    ruler = Appear(progress.calls, run_time=FOLDING / 2)
                    towers.get_ready(self.transfers[0], after(FOLDING / 2, ruler))
                if steps:
                    self.play_steps(steps, remark.seconds)
                if remark is remarks[-1]:
                    self.sum_up()
                    towers.undo_the_block()
                    self.tick(has_time=True)

    def play_steps(self, steps: range, seconds: float) -> None:
        transfers, progress = [self.transfers[step] for step in steps], self.progress

        def watch(index: int, share: float) -> None:
            progress.follow(self.played[steps[index]], share)

        self.play(self.towers.play(transfers, seconds, watch, [progress]))

    def show_the_goal(self, seconds: float) -> None:
        goal = self.towers.ghost_of(self.disks)
        self.play(Appear(goal, shift=ORIGIN, run_time=FADING))
        self.wait(seconds - 2 * FADING)
        self.play(Vanish(goal, run_time=FADING))

    def show_what_is_left(self, seconds: float) -> None:
        largest, left = self.towers.board.disk(self.disks), self.towers.ghost_of(self.disks - 1)
        self.progress.head(self.goal(self.disks - 1))
        self.progress.look_ahead(self.disks - 1)
        dimming = Change(largest, lambda: largest.light(self.theme, False), FADING)
        self.play(Appear(left, shift=ORIGIN, run_time=FADING), dimming)
        self.wait(seconds - 2 * FADING)
        lighting = Change(largest, lambda: largest.light(self.theme, True), FADING)
        self.play(Vanish(left, run_time=FADING), lighting)

    @property
    def arrives(self) -> bool:
        return self.played[-1] == self.progress.calls.starts[-1]

    def sum_up(self) -> None:
        if self.arrives:
            self.progress.rest_at(self.played[-1])
        if not self.options.moves:
            self.progress.head(self.title)
            self.progress.add_up()

    def tick(self, has_time: bool) -> None:
        if not self.arrives:
            return
        sign, counter = (
            self.towers.tick(self.options.target, self.head.bottom),
            self.progress.counter,
        )
        if has_time:
            counted = Change(counter, lambda: counter.set_fill(self.theme.good), TICK)
            self.play(Appear(sign, shift=DOWN / 10, run_time=TICK), counted)
        else:
            self.add(sign, counter.set_fill(self.theme.good))

    def goal(self, disks: int) -> str:
        target = self.pegs[self.options.target]
        return self.words("solution.title", disks=self.words.disks(disks), target=target)

    def sentence(self, key: str) -> str:
        words, last = self.words, self.played[-1]
        facts = {"disks": words.disks(self.disks), "target": self.pegs[self.options.target]}
        first_hop = next((b - a for a, b in pairwise(self.played) if b - a > 1), 0)
        facts["hop"] = words.moves(first_hop)
        return words(key, moves=words.moves(last), first=self.skipped + 1, last=last, **facts)

    def reading_time(self, key: str) -> float:
        return len(self.sentence(key)) / READING_SPEED

    def lone_reading_time(self, key: str) -> float:
        """A pace that the teacher set comes first, as long as no words are lost to it."""
        if self.is_paced and len(cues(self.sentence(key), 0, 1)) == 1:
            return 0
        return self.reading_time(key) - FINAL_HOLD
