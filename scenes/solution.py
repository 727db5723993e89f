"""One level, solved."""

import math

from hanoi_anim.mobjects.fast_forward import FastForward
from hanoi_anim.mobjects.restacking import Restack
from hanoi_anim.puzzle.solver import Transfer, position_at
from hanoi_anim.sequences.solution_run import SolutionRun
from hanoi_anim.sequences.solving_board import SolvingBoard
from hanoi_anim.settings.catalogue import SCENES
from hanoi_anim.stage.commentary import ON_THE_RULER, SOLVED, Commentary
from hanoi_anim.stage.fitted import FittedScene
from hanoi_anim.stage.introduction import GROWING
from hanoi_anim.stage.pacing import (
    CALMEST,
    LEAD_IN,
    LOOP_HOLD,
    PACKING,
    RESTACK,
    TICK,
    UNPACKING,
    first_pack,
    largest_block,
    pace,
)
from hanoi_anim.stage.remark import Remark
from hanoi_anim.stage.scene import FINAL_HOLD
from hanoi_anim.stage.timeline import READING_SPEED, cues
from hanoi_anim.wording.marks import Sentence

LOOP_MOVE, ROOMY_LOOP = 0.8, 9
LEEWAY = 0.57
"""An introduction may add this share to the longest clip, which then stays within a minute."""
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
        self.transfers = transfers
        self.costs = [transfer.cost_under(self.options.rules) for transfer in transfers]
        self.skipped = self.options.moves.first - 1 if self.options.moves else 0
        if self.options.bare:
            self.loop(transfers, seconds, lead_in)
        else:
            self.explain(transfers, seconds, lead_in, self._context.longest - margins)

    def loop(self, transfers: list[Transfer], seconds: float, lead_in: float) -> None:
        height = min(self.safe.height, 1.7 * self.safe.width)
        area = self.safe.inset(0, (self.safe.height - height) / 2)
        opening = position_at(self.start, self.skipped, self.options.target, self.options.rules)
        towers = SolvingBoard.whole(self, opening, area, largest_block(transfers))
        self.add(towers)
        self.wait(lead_in)
        counts = list(map(self.words.moves, self.costs))
        self.play(FastForward(towers.board, transfers, counts, seconds))
        self.wait(LOOP_HOLD * self.ease)
        if transfers:
            self.play(Restack(towers.board, opening, self.frame_area.top, RESTACK * self.ease))

    def explain(
        self, transfers: list[Transfer], seconds: float, lead_in: float, longest: float
    ) -> None:
        """At a teacher's own pace, or for a stretch, one sentence covers all the moves."""
        room = longest - TICK - self.seconds(ROUNDING)
        key = "solution.caption"
        if self._context.remarks and not (self.is_paced or self.options.moves):
            each, rules = seconds / max(len(transfers), 1), self.options.rules
            spare = self._context.longest * LEEWAY * self._context.introduces_skips
            commentary = Commentary(transfers, self.disks, rules, each, self.reading_time)
            if remarks := commentary.remarks(room, spare):
                self.talk_through(SolutionRun(self, transfers), remarks, lead_in)
                return
        if self.options.moves:
            key = "solution.stretch" if len(transfers) > 1 else "solution.single"
        run = SolutionRun(self, transfers, skipped=self.skipped)
        with self.say(Sentence(self.sentence(key)), key, reading=self.lone_reading_time(key)):
            run.open()
            self.wait(lead_in)
            run.play_all(seconds)
            run.finish(TICK if not self.is_paced and seconds <= room else 0)

    def talk_through(self, run: SolutionRun, remarks: list[Remark], lead_in: float) -> None:
        run.open(explains_the_ruler=any(r.key in ON_THE_RULER and r.rest for r in remarks))
        shows = {
            "solution.caption": run.show_the_goal,
            "solution.singles": run.show_the_first_bars,
            "solution.whole": run.pull_back,
            "solution.boxes": run.introduce_the_boxes,
            "solution.blocks": run.pack,
            "solution.skips": run.pack,
            "solution.bars": run.introduce_the_ruler,
            "solution.hops": run.introduce_the_ruler,
            "solution.rebuild": run.show_what_is_left,
        }
        plays = {
            **dict.fromkeys(GROWING, run.grow_the_pack),
            "solution.clear": run.play_for_the_largest,
            "solution.largest": run.play_for_the_largest,
        }
        for remark in remarks:
            key = remark.key
            with self.say(Sentence(self.sentence(key)), key, reading=self.reading_time(key)):
                if remark is remarks[0]:
                    self.wait(lead_in)
                if remark.rest:
                    shows[key](remark.rest)
                if remark.steps:
                    plays.get(key, run.play)(remark.steps, remark.seconds)
                if remark is remarks[-1]:
                    run.finish(UNPACKING if key == SOLVED else PACKING)

    def sentence(self, key: str) -> str:
        words, last = self.words, self.skipped + sum(self.costs)
        skip = next((step for step in self.transfers if len(step.disks) > 1), None)
        if skip and key in ("solution.singles", "solution.packs"):
            skip = first_pack(skip, self.options.rules)
        facts = {
            "disks": words.disks(self.disks),
            "largest": str(self.disks),
            "target": self.pegs[self.options.target],
            "hop": words.moves(skip.cost_under(self.options.rules) if skip else 0),
            "top": str(len(skip.disks) if skip else 0),
        }
        return words(key, moves=words.moves(last), first=self.skipped + 1, last=last, **facts)

    def reading_time(self, key: str) -> float:
        return len(self.sentence(key)) / READING_SPEED

    def lone_reading_time(self, key: str) -> float:
        """A pace that the teacher set comes first, as long as no words are lost to it."""
        if self.is_paced and len(cues(self.sentence(key), 0, 1)) == 1:
            return 0
        return self.reading_time(key) - FINAL_HOLD
