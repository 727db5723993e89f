"""One level, solved."""

from functools import cache
from itertools import accumulate

from hanoi_anim.mobjects.counter import MoveCounter
from hanoi_anim.mobjects.layout import LEFT_EDGE, RIGHT_EDGE, TITLE_Y, Area
from hanoi_anim.mobjects.moves import PlayBlocks
from hanoi_anim.mobjects.step_progress import StepProgress
from hanoi_anim.mobjects.text import Readout
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.settings.catalogue import SCENES
from hanoi_anim.stage.pacing import pace
from hanoi_anim.stage.scene import FINAL_HOLD, HanoiScene
from hanoi_anim.stage.timeline import READING_SPEED, cues

LEAD_IN = 0.6


class Solution(HanoiScene):
    info = SCENES["solution"]

    def construct(self) -> None:
        lead_in = self.seconds(int(LEAD_IN * self.fps))
        transfers, seconds = pace(
            self.start, self.options, self._context.longest, lead_in + FINAL_HOLD
        )
        played = [0, *accumulate(transfer.cost for transfer in transfers)]
        tallest = max((len(transfer.disks) for transfer in transfers), default=1)
        facts = {"disks": self.words.disks(self.disks), "target": self.pegs[self.options.target]}

        self.heading(self.words("solution.title", **facts), max_width=5)
        area = Area(LEFT_EDGE, RIGHT_EDGE, -2.1, 2.85 if tallest == 1 else 2.4)
        board = self.board(area=area, lift=tallest)
        counter = MoveCounter(played[-1], self.words, self.theme)
        current = Readout(0.9, TITLE_Y, color=self.theme.accent, size=42, max_width=4)
        progress = StepProgress(transfers, self.words, self.theme)
        self.add(board, counter, current, progress)

        describe = cache(self.describe)

        def watch(index: int, share: float) -> None:
            # A single move counts as it starts; a block's moves count only once they are made.
            counted = share >= 1 or (share > 0 and transfers[index].cost == 1)
            counter.count(played[index + counted])
            progress.display(played[index + counted])
            current.display(describe(transfers[index]))

        caption = self.words("solution.caption", moves=self.words.moves(played[-1]), **facts)
        with self.say(caption, "solution.caption", reading=self.reading_time(caption)):
            self.wait(lead_in)
            also = [counter, current, progress]
            self.play(PlayBlocks(board, transfers, self.words, seconds, watch, also))
            self.remove(current)

    def reading_time(self, caption: str) -> float:
        """A pace that the teacher set comes first, as long as no words are lost to it."""
        paced = self.options.duration or self.options.move_seconds
        if paced and len(cues(caption, 0, 1)) == 1:
            return 0
        return len(caption) / READING_SPEED - FINAL_HOLD

    def describe(self, transfer: Transfer) -> str:
        move = self.pegs.compact.arrow(transfer.source, transfer.target)
        if len(transfer.disks) > 1:
            return self.words("step.tower", disks=self.words.disks(len(transfer.disks)), move=move)
        return self.words("step.disk", disk=transfer.disks[0], move=move)
