"""One level, solved."""

import math

from hanoi_anim.mobjects.fast_forward import FastForward
from hanoi_anim.mobjects.restacking import Restack
from hanoi_anim.puzzle.solver import Transfer, position_at
from hanoi_anim.sequences.building_up import BuildingUp
from hanoi_anim.sequences.solution_run import SolutionRun
from hanoi_anim.sequences.solving_board import SolvingBoard
from hanoi_anim.settings.catalogue import SCENES
from hanoi_anim.stage.build_up import build_up
from hanoi_anim.stage.commentary import ON_THE_RULER, SOLVED, Commentary
from hanoi_anim.stage.fitted import FittedScene
from hanoi_anim.stage.pacing import (
    CALMEST,
    LEAD_IN,
    LOOP_HOLD,
    PACKING,
    RESTACK,
    TICK,
    largest_block,
    pace,
    tasks_from,
)
from hanoi_anim.stage.remark import Remark
from hanoi_anim.stage.scene import FINAL_HOLD
from hanoi_anim.stage.solution_words import SolutionWords
from hanoi_anim.stage.timeline import cues
from hanoi_anim.wording.marks import Sentence

LOOP_MOVE, ROOMY_LOOP = 0.8, 9
LEEWAY = 0.578
"""A build-up may add this share to the longest clip, which then stays within a minute."""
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
        counts = [self.words.moves(step.cost_under(self.options.rules)) for step in transfers]
        self.play(FastForward(towers.board, transfers, counts, seconds))
        self.wait(LOOP_HOLD * self.ease)
        if transfers:
            self.play(Restack(towers.board, opening, self.frame_area.top, RESTACK * self.ease))

    def explain(
        self, transfers: list[Transfer], seconds: float, lead_in: float, longest: float
    ) -> None:
        """At a teacher's own pace, or for a stretch, one sentence covers all the moves."""
        room = longest - TICK - self.seconds(ROUNDING)
        if self._context.remarks and not (self.is_paced or self.options.moves):
            words = SolutionWords(self, transfers)
            if largest_block(transfers) > 1 and (remarks := self.build_up_within(room, words)):
                self.tell_the_build_up(transfers, remarks, lead_in)
                return
            each = seconds / max(len(transfers), 1)
            commentary = Commentary(
                transfers, self.disks, self.options.rules, each, words.reading_time
            )
            if remarks := commentary.remarks(room):
                self.talk_through(transfers, remarks, lead_in)
                return
        key = "solution.caption"
        if self.options.moves:
            key = "solution.stretch" if len(transfers) > 1 else "solution.single"
        run = SolutionRun(self, transfers, self.skipped)
        words = SolutionWords(self, transfers, self.skipped)
        with self.say(Sentence(words.sentence(key)), key, reading=self.lone_time(words, key)):
            run.open()
            self.wait(lead_in)
            run.play_all(seconds)
            run.finish(TICK if not self.is_paced and seconds <= room else 0)

    def build_up_within(self, room: float, words: SolutionWords) -> list[Remark]:
        """A video has one, if the disks to move are one tower and there is time."""
        rules = self.options.rules
        whole, *others = tasks_from(self.start, self.options.target, rules)
        if others or not self._context.builds_up:
            return []
        # Its last sentence has the time for the tick.
        longest = room + TICK + self._context.longest * LEEWAY
        return build_up(whole, rules, lambda r: words.reading_time(r.key, r.steps), longest)

    def tell_the_build_up(
        self, steps: list[Transfer], remarks: list[Remark], lead_in: float
    ) -> None:
        run, words = SolutionRun(self, steps), SolutionWords(self, steps)
        run.open(explains_the_ruler=True)
        building = BuildingUp(self, run, remarks)
        for remark in remarks:
            key, towers = remark.key, remark.steps
            sentence = Sentence(words.sentence(key, towers))
            with self.say(sentence, key, reading=words.reading_time(key, towers)):
                if remark is remarks[0]:
                    self.wait(lead_in)
                building.show(remark)

    def talk_through(self, steps: list[Transfer], remarks: list[Remark], lead_in: float) -> None:
        run, words = SolutionRun(self, steps), SolutionWords(self, steps)
        run.open(explains_the_ruler=any(r.key in ON_THE_RULER and r.rest for r in remarks))
        shows = {
            "solution.caption": run.show_the_goal,
            "solution.blocks": run.pack,
            "solution.skips": run.pack,
            "solution.bars": run.introduce_the_ruler,
            "solution.hops": run.introduce_the_ruler,
            "solution.gather": run.show_where_the_others_go,
            "solution.rebuild": run.show_what_is_left,
            SOLVED: run.finish,
        }
        plays = {
            "solution.clear": run.play_for_the_largest,
            "solution.aside": run.play_into_a_ghost,
            "solution.largest": run.play_for_the_largest,
        }
        for remark in remarks:
            key = remark.key
            with self.say(Sentence(words.sentence(key)), key, reading=words.reading_time(key)):
                if remark is remarks[0]:
                    self.wait(lead_in)
                if remark.rest:
                    shows[key](remark.rest)
                if remark.steps:
                    plays.get(key, run.play)(remark.steps, remark.seconds)
                if remark is remarks[-1] and key != SOLVED:
                    run.finish(PACKING)

    def lone_time(self, words: SolutionWords, key: str) -> float:
        """To read its one sentence. A teacher's pace comes first, if no words are lost to it."""
        if self.is_paced and len(cues(words.sentence(key), 0, 1)) == 1:
            return 0
        return words.reading_time(key) - FINAL_HOLD
