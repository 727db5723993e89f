"""The colours, words and peg names that the parts of one picture share."""

import re
from typing import NamedTuple

from hanoi_anim.mobjects.layout import LARGE
from hanoi_anim.mobjects.outlines import Style
from hanoi_anim.mobjects.text import Formula, Label, Span
from hanoi_anim.notation.pegs import PegNames
from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.settings.theme import Theme
from hanoi_anim.wording.words import Wording

ARROW = Span(" → ")
_SLOT = "\0"


class Palette(NamedTuple):
    theme: Theme
    words: Wording
    pegs: PegNames

    def label(
        self,
        *spans: str | Span,
        color: str | None = None,
        size: float = LARGE,
        style: Style = "regular",
        max_width: float = 12.8,
    ) -> Label:
        ink = color or self.theme.ink
        return Label(*spans, color=ink, size=size, style=style, max_width=max_width)

    def formula(self, *spans: str | Span, size: float = LARGE, max_width: float = 12.8) -> Formula:
        return Formula(*spans, color=self.theme.ink, size=size, max_width=max_width)

    def unmistakable(self, name: str, key: str = "") -> str:
        """A peg's number is not left to pass for a disk's, except in a teacher's own text."""
        is_bare = name.isdigit() and not self.words.is_reworded(key)
        return self.words("solution.numbered_peg", peg=name) if is_bare else name

    def route(self, task: Transfer) -> list[Span]:
        """`A → C`, in the colours of the source and the target."""
        names, theme = self.pegs.compact, self.theme
        source, target = names[task.source], names[task.target]
        return [Span(source, theme.source), ARROW, Span(target, theme.target)]

    def task(self, task: Transfer, alone: bool = False) -> list[Span]:
        """`3 disks, A → B`, or for a disk that moves alone, `disk 4, A → C`."""
        size = task.disks[0] if alone else self.words.disks(len(task.disks))
        return self.step(size, self.route(task), alone)

    def step(self, size: int | str, route: list[Span], alone: bool) -> list[Span]:
        """As `task`, from its parts."""
        if alone:
            return _with_route(self.words("step.disk", disk=size, move=_SLOT), route)
        return _with_route(self.words("step.tower", disks=size, move=_SLOT), route)

    def cost(self, task: Transfer, rules: Rules) -> list[Span]:
        """`A → C: 8 moves`."""
        moves = self.words.moves(task.cost_under(rules))
        return _with_route(self.words("step.cost", move=_SLOT, moves=moves), self.route(task))

    def coloring(self, key: str, task: Transfer) -> list[Span]:
        """A text in bold, its `{source}` and `{target}` in the colours of those roles."""
        names = {role: self.pegs.short[peg] for role, peg in task.roles.items()}
        text = self.words(key, **{role: f"{_SLOT}{role}{_SLOT}" for role in names})
        return [
            Span(names[part], getattr(self.theme, part), "bold")
            if index % 2
            else Span(part, None, "bold")
            for index, part in enumerate(text.split(_SLOT))
            if part
        ]


def _with_route(text: str, route: list[Span]) -> list[Span]:
    before, slot, rest = text.partition(_SLOT)
    # A count is a span of its own, so that it alone changes from one title to the next.
    words = map(Span, re.findall(r"\d+|\D+", before))
    return [*words, *(route if slot else ()), Span(rest.replace(_SLOT, ""))]
