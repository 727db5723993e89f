"""One level, solved."""

import math
from itertools import accumulate

from manim import DOWN, ORIGIN, UP, VMobject

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.blocks import Block
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.fast_forward import FastForward
from hanoi_anim.mobjects.layout import GAP, TITLE, Area, line_height
from hanoi_anim.mobjects.motion import Appear, Change, Vanish
from hanoi_anim.mobjects.open_ways import OpenWays
from hanoi_anim.mobjects.progress import NUMBERED_DISKS, Progress
from hanoi_anim.mobjects.refusal import Sign
from hanoi_anim.mobjects.restacking import Restack
from hanoi_anim.puzzle.solver import Transfer, moves_left, position_at, solve
from hanoi_anim.settings.catalogue import SCENES
from hanoi_anim.stage.commentary import Remark, commentary
from hanoi_anim.stage.fitted import FittedScene
from hanoi_anim.stage.pacing import CALMEST, LEAD_IN, LOOP_HOLD, RESTACK, pace
from hanoi_anim.stage.scene import FINAL_HOLD
from hanoi_anim.stage.timeline import READING_SPEED, cues
from hanoi_anim.wording.marks import Sentence

LOOP_MOVE, ROOMY_LOOP = 0.8, 9
TICK, FADING = 0.5, 0.3
OUTLINED_DISKS = 6
"""The outlines of more disks would run into each other."""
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
        board = self.board_for(transfers, self.safe.inset(0, (self.safe.height - height) / 2))
        self.wait(lead_in)
        self.play(FastForward(board, transfers, seconds, self.cost))
        self.wait(LOOP_HOLD * self.ease)
        if transfers:
            self.play(Restack(board, self.opening, self.frame_area.top, RESTACK * self.ease))

    def board_for(self, transfers: list[Transfer], area: Area) -> Board:
        """Adds it, with its open ways, and room for the sign over a skip."""
        skips = any(len(transfer.disks) > 1 for transfer in transfers)
        room = OpenWays.room_in(area.cut_top(0.8 * GAP * skips)[1], self.options.rules)
        board = self.board(self.opening, room)
        self.add(board, OpenWays(board, self.options.rules))
        return board

    def lay_out(self, transfers: list[Transfer]) -> None:
        target, rules = self.options.target, self.options.rules
        costs = (each.cost_under(rules) for each in transfers)
        self.transfers, self.played = transfers, list(accumulate(costs, initial=self.skipped))
        self.title = self.goal(self.disks)
        self.head, rest = self.safe.cut_top(line_height(TITLE))
        is_deep = self.disks <= NUMBERED_DISKS or rest.width <= rest.height
        area, foot = rest.rows(3 if is_deep else 5.1, 1, gap=0.1)
        self.towers = self.board_for(transfers, area)
        for part in self.towers.rods[target], self.towers.names[target]:
            part.set_fill(self.theme.target)
        moves = list(solve(self.start, target, rules))
        self.progress = Progress(moves, self.disks, rules, self.head, foot, self.palette)
        self.progress.count(self.skipped)
        self.progress.head(self.title)
        self.add(self.progress.panel, self.progress)

    def explain(self, seconds: float, lead_in: float, longest: float) -> None:
        """At a teacher's own pace, or for a stretch, one sentence covers all the moves."""
        talk, key, room = [], "solution.caption", longest - TICK - self.seconds(ROUNDING)
        if self.options.moves:
            key = "solution.stretch" if len(self.transfers) > 1 else "solution.single"
        elif self._context.remarks and not self.is_paced:
            talk = commentary(self.transfers, self.disks, seconds, room, self.reading_time)
        remarks = talk or [Remark(key, range(len(self.transfers)), seconds)]
        has_time = bool(talk) or (not self.is_paced and seconds <= room)
        for remark in remarks:
            reading = self.reading_time(remark.key) if talk else self.lone_reading_time(key)
            with self.say(Sentence(self.sentence(remark.key)), remark.key, reading=reading):
                if remark is remarks[0]:
                    self.wait(lead_in)
                if remark.rest and remark is remarks[0]:
                    self.show_the_goal(remark.rest)
                elif remark.rest:
                    self.show_what_is_left(remark.rest)
                if remark.steps or not talk:
                    self.play_steps(remark.steps, remark.seconds)
                if remark is remarks[-1]:
                    self.finish(has_time)

    def play_steps(self, steps: range, seconds: float) -> None:
        transfers, progress = [self.transfers[step] for step in steps], self.progress

        def watch(index: int, share: float) -> None:
            progress.follow(transfers[index], self.played[steps[index]], share)

        self.play(FastForward(self.towers, transfers, seconds, self.cost, watch, [progress]))

    def show_the_goal(self, seconds: float) -> None:
        goal = self.ghost_of(self.disks)
        self.play(Appear(goal, shift=ORIGIN, run_time=FADING))
        self.wait(max(0, seconds - 2 * FADING))
        self.play(Vanish(goal, run_time=FADING))

    def show_what_is_left(self, seconds: float) -> None:
        board, disks = self.towers, self.disks - 1
        left = Block(board, disks), self.ghost_of(disks)
        largest = board.disk(self.disks)
        self.progress.head(self.goal(disks))
        dimming = Change(largest, lambda: largest.light(self.theme, False), FADING)
        self.play(Appear(*left, shift=ORIGIN, run_time=FADING), dimming)
        self.wait(seconds - 2 * FADING)
        lighting = Change(largest, lambda: largest.light(self.theme, True), FADING)
        self.play(Vanish(*left, run_time=FADING), lighting)

    def ghost_of(self, disks: int) -> VMobject:
        """Where the smallest of the disks will end."""
        board, target, rest = self.towers, self.options.target, range(1, disks + 1)
        ghost = board.ghost(rest, target, level=self.disks - disks)
        if len(rest) > OUTLINED_DISKS:
            rows = Area.of(ghost).rows(*[1] * len(rest), gap=0)
            steps = [row.narrowed(board.disk(n).width) for n, row in zip(rest, rows, strict=True)]
            down = [(step.right, y) for step in steps for y in (step.top, step.bottom)]
            up = [(step.left, y) for step in reversed(steps) for y in (step.bottom, step.top)]
            ghost.reshape(shapes.polygon(*down, *up)).set_stroke(width=3)
        return ghost

    def finish(self, has_time: bool) -> None:
        """A tick over the finished tower."""
        target, counter = self.options.target, self.progress.counter
        self.remove(self.progress.playheads)
        if not self.options.moves:
            self.progress.head(self.title)
        if self.played[-1] < moves_left(self.start, target, self.options.rules):
            return
        tip = self.towers.tip(target)
        height = min(1, 0.8 * (self.head.bottom - tip[1]))
        sign = Sign(self.towers, allowed=True).scale_to_fit_height(height)
        sign.next_to(tip, UP, height / 8)
        if has_time:
            counted = Change(counter, lambda: counter.set_fill(self.theme.good), TICK)
            self.play(Appear(sign, shift=DOWN / 10, run_time=TICK), counted)
        else:
            self.add(sign, counter.set_fill(self.theme.good))

    def cost(self, tower: Transfer) -> str:
        return self.words.moves(tower.cost_under(self.options.rules))

    def goal(self, disks: int) -> str:
        target = self.pegs[self.options.target]
        return self.words("solution.title", disks=self.words.disks(disks), target=target)

    def sentence(self, key: str) -> str:
        words, last = self.words, self.played[-1]
        facts = {"disks": words.disks(self.disks), "target": self.pegs[self.options.target]}
        return words(key, moves=words.moves(last), first=self.skipped + 1, last=last, **facts)

    def reading_time(self, key: str) -> float:
        return len(self.sentence(key)) / READING_SPEED

    def lone_reading_time(self, key: str) -> float:
        """A pace that the teacher set comes first, as long as no words are lost to it."""
        if self.is_paced and len(cues(self.sentence(key), 0, 1)) == 1:
            return 0
        return self.reading_time(key) - FINAL_HOLD
