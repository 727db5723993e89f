"""One level, solved."""

import math
from itertools import accumulate

from manim import DOWN, UP

from hanoi_anim.mobjects.blocks import TAG_ROOM, PlayBlocks
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.counter import MoveCounter
from hanoi_anim.mobjects.layout import GAP, TITLE, Area, line_height
from hanoi_anim.mobjects.motion import Appear, Change, Drive
from hanoi_anim.mobjects.open_ways import OpenWays
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.refusal import Sign
from hanoi_anim.mobjects.restacking import Restack
from hanoi_anim.mobjects.ruler import PLAYHEAD, Playhead, Ruler
from hanoi_anim.mobjects.text import START, Readout
from hanoi_anim.puzzle.solver import Transfer, moves_left, position_at, solve
from hanoi_anim.settings.catalogue import SCENES
from hanoi_anim.stage.commentary import commentary
from hanoi_anim.stage.fitted import FittedScene
from hanoi_anim.stage.pacing import CALMEST, LEAD_IN, LOOP_HOLD, RESTACK, pace
from hanoi_anim.stage.scene import FINAL_HOLD
from hanoi_anim.stage.timeline import READING_SPEED, cues
from hanoi_anim.wording.marks import Sentence

LOOP_MOVE, ROOMY_LOOP = 0.8, 9
TICK, ROOMY_CLIP = 0.5, 4
NUMBERED_DISKS = 4


class Solution(FittedScene):
    info = SCENES["solution"]

    @property
    def is_loop(self) -> bool:
        return self.options.bare

    @property
    def is_paced(self) -> bool:
        return bool(self.options.duration or self.options.move_seconds)

    def construct(self) -> None:
        # A short clip shortens its rests, to leave time for the moves.
        duration = self.options.duration or math.inf
        self.ease = min(1, duration / ROOMY_LOOP) if self.is_loop else 1
        self.ticking = self.seconds(int(TICK * self.fps)) * (duration >= ROOMY_CLIP)
        lead_in = self.seconds(int(LEAD_IN * self.ease * self.fps))
        restacking = (LOOP_HOLD + RESTACK) * self.ease + self.seconds(2)
        margins = lead_in + (restacking if self.is_loop else self.ticking + FINAL_HOLD)
        calmest = LOOP_MOVE if self.is_loop else CALMEST
        transfers, seconds = pace(self.start, self.options, self._context.longest, margins, calmest)
        self.skipped = self.options.moves.first - 1 if self.options.moves else 0
        self.opening = position_at(
            self.start, self.skipped, self.options.target, self.options.rules
        )
        if self.options.bare:
            self.loop(transfers, seconds, lead_in)
        else:
            self.explain(transfers, seconds, lead_in)

    def loop(self, transfers: list[Transfer], seconds: float, lead_in: float) -> None:
        height = min(self.safe.height, 1.7 * self.safe.width)
        board = self.board_for(transfers, self.safe.inset(0, (self.safe.height - height) / 2))
        self.wait(lead_in)
        self.play(PlayBlocks(board, transfers, self.words, seconds, rules=self.options.rules))
        self.wait(LOOP_HOLD * self.ease)
        if transfers:
            self.play(Restack(board, self.opening, self.frame_area.top, RESTACK * self.ease))

    def board_for(self, transfers: list[Transfer], area: Area) -> Board:
        """Adds it, with room above for the tallest block and its tag, and its open ways."""
        tallest = max((len(transfer.disks) for transfer in transfers), default=1)
        area = OpenWays.room_in(area.cut_top(TAG_ROOM * (tallest > 1))[1], self.options.rules)
        board = self.board(self.opening, area, lift=tallest)
        self.add(board, OpenWays(board, self.options.rules))
        return board

    def explain(self, transfers: list[Transfer], seconds: float, lead_in: float) -> None:
        target, rules = self.options.target, self.options.rules
        costs = [each.cost_under(rules) for each in transfers]
        played = list(accumulate(costs, initial=self.skipped))
        total = moves_left(self.start, target, rules)
        facts = {"disks": self.words.disks(self.disks), "target": self.pegs[target]}
        self.title = self.words("solution.title", **facts)

        top, rest = self.safe.cut_top(line_height(TITLE))
        is_numbered = self.disks <= NUMBERED_DISKS
        area, foot = rest.rows(3 if is_numbered or rest.width <= rest.height else 4.8, 1, gap=0.1)
        left, right = top.columns(1, 1)
        board = self.board_for(transfers, area)
        counter = MoveCounter(total, self.words, self.theme, right, size=TITLE)
        counter.count(played[0])
        ink, room = self.theme.ink, left.width
        current = Readout(
            left.left, left.y, color=ink, size=TITLE, style="bold", align=START, max_width=room
        )
        _, bars = foot.inset(GAP / 2, GAP / 3).cut_top(PLAYHEAD)
        ruler = Ruler(solve(self.start, target, rules), bars, self.theme, self.disks, is_numbered)
        playhead = Playhead(ruler, bars.top + 0.03, self.theme.warm)
        self.add(counter, current.display(self.title), ruler.display(played[0]))
        if total:
            self.add(Panel(foot, self.theme))

        descriptions = {each: self.describe(each) for each in set(transfers)}

        def watch(index: int, share: float) -> None:
            # A move counts as it starts, and a block's moves as it goes.
            count = played[index] + math.ceil(share * costs[index])
            counter.count(count)
            ruler.display(count)
            playhead.follow(played[index], share, costs[index])
            current.display(descriptions[transfers[index]])

        also = [counter, current, ruler, playhead]
        run = PlayBlocks(board, transfers, self.words, seconds, watch, also, rules)
        moves, first = self.words.moves(played[-1]), played[0] + 1
        beats = self.talk_over(run, **facts, moves=moves, first=first, last=played[-1])
        for index, (key, text, part) in enumerate(beats, 1):
            reading = self.reading_time(text) if len(beats) == 1 else 0
            with self.say(Sentence(text), key, reading=reading):
                self.wait(lead_in if index == 1 else 0)
                self.play(part)
                if index == len(beats):
                    self.remove(playhead, run.block)
                    current.display(current.text if self.options.moves else self.title)
                    if played[-1] == total:
                        self.tick(board, counter, top.bottom)
                    else:
                        self.wait(self.ticking)

    def talk_over(self, run: PlayBlocks, **facts: str | int) -> list[tuple[str, str, Drive]]:
        """Each sentence, with its key and its part of the run."""
        transfers, steps = run.transfers, range(len(run.transfers))

        def words(*names: str) -> dict[str, str]:
            return {key: self.words(key, **facts) for key in (f"solution.{n}" for n in names)}

        def alone(name: str) -> list[tuple[str, str, Drive]]:
            return [(key, text, run) for key, text in words(name).items()]

        if self.options.moves:
            return alone("stretch" if len(transfers) > 1 else "single")
        if self.is_paced or not transfers:
            return alone("caption")
        blocks = ["blocks"] if any(len(each.disks) > 1 for each in transfers) else []
        opening, clearing = words("caption", *blocks, "bars"), words("clear")
        closing = words("largest", "rebuild", "waits")
        arrival = max((step for step in steps if self.disks in transfers[step].disks), default=0)
        each = run.run_time / len(steps)
        before = commentary(opening | clearing, steps[:arrival], each)
        after = commentary(closing, steps[arrival:], each)
        shares = before | after if before and after else commentary(opening, steps, each)
        # In whole frames, so that the parts add up to the run.
        starts = [self.seconds(self.frames(step * each)) for step in range(len(steps) + 1)]
        return [
            (key, self.words(key, **facts), run.part(starts[share.start], starts[share.stop]))
            for key, share in shares.items()
        ] or alone("caption")

    def tick(self, board: Board, counter: MoveCounter, ceiling: float) -> None:
        """Over the finished tower. The shortest clips have no time to bring it in."""
        tip = board.tip(self.options.target)
        sign = Sign(board, allowed=True).scale_to_fit_height(min(1, 0.8 * (ceiling - tip[1])))
        sign.next_to(tip, UP, sign.height / 8)
        if self.ticking:
            counted = Change(counter, lambda: counter.set_fill(self.theme.good), self.ticking)
            self.play(Appear(sign, shift=DOWN / 10, run_time=self.ticking), counted)
        else:
            self.add(sign, counter.set_fill(self.theme.good))

    def reading_time(self, caption: str) -> float:
        """A pace that the teacher set comes first, as long as no words are lost to it."""
        if self.is_paced and len(cues(caption, 0, 1)) == 1:
            return 0
        return len(caption) / READING_SPEED - FINAL_HOLD

    def describe(self, transfer: Transfer) -> str:
        move = self.pegs.compact.arrow(transfer.source, transfer.target)
        if len(transfer.disks) > 1:
            return self.words("step.tower", disks=self.words.disks(len(transfer.disks)), move=move)
        return self.words("step.disk", disk=transfer.disks[0], move=move)
