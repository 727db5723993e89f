"""How far a solution has got: the current move, the counter and the ruler."""

from bisect import bisect_left, bisect_right

from manim import VGroup

from hanoi_anim.mobjects.call_boxes import CallBoxes
from hanoi_anim.mobjects.counter import MoveCounter
from hanoi_anim.mobjects.layout import MEDIUM, TITLE, Area
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.text import START, Readout, text_width
from hanoi_anim.puzzle.solver import Transfer


class Progress(VGroup):
    """The words stand in `head`. Each step of the first call is given its count as it ends."""

    def __init__(self, calls: CallBoxes, head: Area, palette: Palette) -> None:
        self.calls, self._palette, theme = calls, palette, palette.theme
        self._under_way = -1
        left, right = head.columns(1.4, 1)
        self._room = left.width
        self.counter = MoveCounter(calls.starts[-1], palette.words, theme, right)
        self.counter.set_fill(theme.ink)
        self._heading = Readout(
            left.left,
            left.y,
            color=theme.ink,
            size=TITLE,
            style="bold",
            align=START,
            max_width=left.width,
        )
        self._tallies = [
            (calls.starts[box.moves.stop], tally)
            for path, box in calls.boxes.items()
            if len(path) == 1 and (tally := calls.tally(path)).advance <= calls.room_in(box)[1]
        ]
        self.words = VGroup(self.counter, self._heading)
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

    def add_up(self, tower: Transfer, named: bool = False) -> None:
        """The sum of its steps makes the heading, if there is room."""
        rules, (theme, words, _) = self.calls.rules, self._palette
        costs = (words.number(part.cost_under(rules)) for part in tower.parts(rules))
        text = f"{' + '.join(costs)} = {words.moves(tower.cost_under(rules))}"
        with_name = words("step.cost", move=words.disks(len(tower.disks)), moves=text)
        fitting = filter(self._fits, [with_name, text] if named else [text])
        if len(tower.disks) > 1 and (heading := next(fitting, None)):
            self.write(heading, theme.warm)

    def write(self, text: str, color: str | None = None) -> None:
        self._heading.display(text).set_fill(color or self._palette.theme.ink)

    def follow(self, step: Transfer, played: int, share: float) -> None:
        """A move counts as it starts, and a hop's moves as it goes. `step` may be part of a bar."""
        starts, cost = self.calls.starts, step.cost_under(self.calls.rules)
        index = bisect_right(starts, played) - 1
        made = played + share * cost - starts[index]
        self.calls.play(index, made / (starts[index + 1] - starts[index]))
        self.counter.count(played + max(1, int(share * cost)))
        self._show_the_tallies(played + cost * (share == 1))
        if played != self._under_way:
            self._under_way = played
            self._color_the_titles()
            self._describe(step, cost)

    def _color_the_titles(self) -> None:
        """They lose their role colours, since the pegs keep theirs all through."""
        theme = self._palette.theme
        for path, title in self.calls.titles.items():
            title.set_fill(theme.ink if path in self.calls.lit else theme.muted)

    def _show_the_tallies(self, landed: int) -> None:
        for end, tally in self._tallies:
            tally.set_fill(opacity=float(landed >= end))

    def _fits(self, heading: str) -> bool:
        return text_width(heading, MEDIUM, "bold") < self._room

    def _describe(self, step: Transfer, cost: int) -> None:
        theme, words, pegs = self._palette
        move = pegs.compact.arrow(step.source, step.target)
        if len(step.disks) == 1:
            self.write(words("step.disk", disk=step.disks[0], move=move))
        else:
            # In the colour of the block's frame.
            disks = words("solution.range", last=step.disks[-1])
            costed = words("step.cost", move=move, moves=words.moves(cost))
            full, short = (words("step.tower", disks=disks, move=each) for each in (costed, move))
            self.write(full if self._fits(full) else short, theme.accent)
