"""One level, solved."""

import math
from collections.abc import Callable

from hanoi_anim.mobjects.fast_forward import FastForward
from hanoi_anim.mobjects.restacking import Restack
from hanoi_anim.puzzle.solver import Transfer, position_at
from hanoi_anim.sequences.building_up import BuildingUp
from hanoi_anim.sequences.commenting import Commenting
from hanoi_anim.sequences.solution_run import SolutionRun
from hanoi_anim.sequences.solving_board import SolvingBoard
from hanoi_anim.settings.catalogue import SCENES
from hanoi_anim.stage.build_up import build_up
from hanoi_anim.stage.commentary import Commentary
from hanoi_anim.stage.fitted import FittedScene
from hanoi_anim.stage.pacing import (
    CALMEST,
    LEAD_IN,
    LOOP_HOLD,
    RESTACK,
    TICK,
    largest_block,
    pace,
    tasks_from,
)
from hanoi_anim.stage.remark import CAPTION, Remark
from hanoi_anim.stage.scene import FINAL_HOLD
from hanoi_anim.stage.solution_words import SolutionWords
from hanoi_anim.stage.timeline import cues
from hanoi_anim.wording.marks import Sentence

LOOP_MOVE, ROOMY_LOOP = 0.8, 9
LEEWAY = 0.578
"""A video may add this share to the longest clip, which then stays within a minute."""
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

    @property
    def leeway(self) -> float:
        return self._context.longest * LEEWAY * self._context.builds_up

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
        run = SolutionRun(self, transfers, self.skipped)
        words = SolutionWords(self, transfers, self.skipped)
        if self._context.remarks and not (self.is_paced or self.options.moves):
            if largest_block(transfers) > 1 and (remarks := self.build_up_within(room, words)):
                self.tell(remarks, words, BuildingUp(self, run, remarks).show, lead_in)
                return
            each = seconds / max(len(transfers), 1)
            commentary = Commentary(
                transfers, self.disks, self.options.rules, each, words.reading_time
            )
            # Rather than leave one sentence over all the moves, a video runs longer.
            if remarks := commentary.remarks(room) or commentary.remarks(room + self.leeway):
                self.tell(remarks, words, Commenting(run, remarks).show, lead_in)
                return
        key = CAPTION
        if self.options.moves:
            key = "solution.stretch" if len(transfers) > 1 else "solution.single"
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
        longest = room + TICK + self.leeway
        return build_up(whole, rules, lambda r: words.reading_time(r.key, r.towers), longest)

    def tell(
        self,
        remarks: list[Remark],
        words: SolutionWords,
        show: Callable[[Remark], None],
        lead_in: float,
    ) -> None:
        for remark in remarks:
            key, towers = remark.key, remark.towers
            sentence = Sentence(words.sentence(key, towers))
            with self.say(sentence, key, reading=words.reading_time(key, towers)):
                if remark is remarks[0]:
                    self.wait(lead_in)
                show(remark)

    def lone_time(self, words: SolutionWords, key: str) -> float:
        """To read its one sentence. A teacher's pace comes first, if no words are lost to it."""
        if self.is_paced and len(cues(words.sentence(key), 0, 1)) == 1:
            return 0
        return words.reading_time(key) - FINAL_HOLD
