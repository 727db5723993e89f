"""The words over a solution: its goal, the step under way, or the sum of its steps."""

from collections.abc import Sequence

from hanoi_anim.mobjects.layout import MEDIUM, TITLE, Area
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.text import START, Label, Readout, text_width
from hanoi_anim.puzzle.model import Peg, Rules
from hanoi_anim.puzzle.solver import Transfer


class Heading(Readout):
    def __init__(self, area: Area, palette: Palette, rules: Rules) -> None:
        self._area, self._palette, self._rules = area, palette, rules
        super().__init__(
            area.left,
            area.y,
            color=palette.theme.ink,
            size=TITLE,
            style="bold",
            align=START,
            max_width=area.width,
        )

    def name_the_goal(self, disks: int, target: Peg) -> None:
        theme, words, pegs = self._palette
        peg = self._palette.unmistakable(pegs[target], "solution.title")
        text = words("solution.title", disks=words.disks(disks), target=peg)
        self.display(text).set_fill(theme.ink)

    def title_of(self, task: Transfer) -> Label:
        """To take its place, with the pegs in the colours of their roles."""
        spans, width = self._palette.task(task), self._area.width
        title = self._palette.label(*spans, size=TITLE, style="bold", max_width=width)
        return title.inside(self._area, START)

    def describe(self, step: Transfer) -> None:
        theme, words, pegs = self._palette
        move = pegs.compact.arrow(step.source, step.target)
        if len(step.disks) == 1:
            self.display(words("step.disk", disk=step.disks[0], move=move)).set_fill(theme.ink)
        else:
            # In the colour of the skip's sign.
            moves = words.moves(step.cost_under(self._rules))
            move = words("step.cost", move=move, moves=moves)
            disks = words("solution.range", last=step.disks[-1])
            self.display(words("step.tower", disks=disks, move=move)).set_fill(theme.accent)

    def add_up(self, terms: Sequence[str]) -> None:
        """If there is room."""
        if terms and text_width(text := "".join(terms), MEDIUM, "bold") < self._max_width:
            self.display(text).set_fill(self._palette.theme.warm)
