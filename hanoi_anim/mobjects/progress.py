"""How far a solution has got: the current move, the counter and the ruler."""

from bisect import bisect_left

from manim import VGroup

from hanoi_anim.mobjects.call_boxes import CallBoxes
from hanoi_anim.mobjects.counter import MoveCounter
from hanoi_anim.mobjects.fast_forward import moves_begun
from hanoi_anim.mobjects.heading import Heading
from hanoi_anim.mobjects.layout import Area
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.puzzle.solver import Transfer


class Progress(VGroup):
    """The words stand in `head`. Each step of the first call is given its count as it ends."""

    def __init__(self, calls: CallBoxes, head: Area, palette: Palette) -> None:
        self.calls, self._palette, theme = calls, palette, palette.theme
        self._under_way = -1
        left, right = head.columns(1.4, 1)
        self.counter = MoveCounter(calls.starts[-1], palette.words, theme, right)
        self.counter.set_fill(theme.ink)
        self.heading = Heading(left, palette, calls.rules)
        self._tallies = [
            (calls.starts[box.moves.stop], tally)
            for path, box in calls.boxes.items()
            if len(path) == 1 and (tally := calls.tally(path)).advance <= calls.room_in(box)[1]
        ]
        self.words = VGroup(self.counter, self.heading)
        super().__init__(self.words, calls, *(each for _, each in self._tallies))

    def rest_at(self, played: int) -> None:
        self.calls.ruler.display(bisect_left(self.calls.starts, played))
        self.calls.play(None)
        self._color_the_titles()
        self.counter.count(played)
        self._show_the_tallies(played)

    def look_ahead(self, disks: int) -> None:
        """Lights only the last call for this many disks."""
        paths = [path for path, box in self.calls.boxes.items() if len(box.task.disks) == disks]
        self.calls.light(paths[-1:])
        self._color_the_titles()

    def follow(self, step: Transfer, played: int, share: float) -> None:
        """A move counts as it starts, and a hop's moves as it goes."""
        cost = step.cost_under(self.calls.rules)
        self.calls.play(bisect_left(self.calls.starts, played), share)
        self.counter.count(played + moves_begun(cost, share))
        self._show_the_tallies(played + cost * (share == 1))
        if played != self._under_way:
            self._under_way = played
            self._color_the_titles()
            self.heading.describe(step)

    def _color_the_titles(self) -> None:
        """They lose their role colours, since the pegs keep theirs all through."""
        theme = self._palette.theme
        for path, title in self.calls.titles.items():
            title.set_fill(theme.ink if path in self.calls.lit else theme.muted)

    def _show_the_tallies(self, landed: int) -> None:
        for end, tally in self._tallies:
            tally.set_fill(opacity=float(landed >= end))
