"""What is written in the boxes of a tower and of its smaller towers: tasks, names and counts."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise, product, starmap
from typing import NamedTuple

import numpy as np

from hanoi_anim.mobjects.layout import BODY, MEDIUM
from hanoi_anim.mobjects.outlines import Style
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.step_notes import step_name
from hanoi_anim.mobjects.text import END, START, Label, text_width
from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer

MARGIN = 0.08
"""From the end of a tower's bars to its words."""
_SIZES = MEDIUM, BODY


class Call(NamedTuple):
    task: Transfer
    moves: range

    @property
    def disks(self) -> int:
        return len(self.task.disks)

    @property
    def is_a_tower(self) -> bool:
        return self.task.disks[0] == 1


class Text(NamedTuple):
    words: str
    size: float
    style: Style
    color: str

    @property
    def width(self) -> float:
        return text_width(self.words, self.size, self.style)

    def written(self, palette: Palette) -> Label:
        return palette.label(self.words, color=self.color, size=self.size, style=self.style)


class Note(NamedTuple):
    """At one end of a call's box. It shows while the moves played are from `since` to `until`."""

    call: Call
    text: Text
    end: float
    since: float = 0
    until: float = math.inf


def steps_of(tower: Transfer, rules: Rules) -> list[Call]:
    """For a tower that starts with the first move."""
    parts = tower.parts(rules)
    ends = accumulate((part.cost_under(rules) for part in parts), initial=0)
    return list(map(Call, parts, starmap(range, pairwise(ends))))


class TowerNotes:
    """For the `disks` that move in turn between these `edges`. What has no room is left out."""

    def __init__(self, disks: np.ndarray, edges: np.ndarray, palette: Palette) -> None:
        self._disks, self._edges, self._palette = disks, edges, palette

    def of(self, whole: Call, towers: Sequence[Call]) -> Iterator[Note]:
        """Each has a title and, once played, a count. Till then, the `towers` have a name.

        Until the first move, a legend says what the bars are.
        """
        for row in ([whole], towers):
            yield from self._titles(row)
            yield from self._counts(row)
        theme, words, _ = self._palette
        names = [step_name(call.moves, len(whole.moves), words) for call in towers]
        for call, text in self._fitted(towers, [names], END, "italic", theme.muted):
            yield Note(call, text, END, until=call.moves.stop)
        places = np.diff(self._edges[: whole.moves.stop + 1])
        legend = words("solution.legend" if places.all() else "solution.coarse_legend")
        for call, text in self._fitted([whole], [[legend]], END, "italic", theme.muted):
            yield Note(call, text, END, until=0.5)

    def _counts(self, calls: Sequence[Call]) -> Iterator[Note]:
        theme, words, _ = self._palette
        ways = ([say(len(call.moves)) for call in calls] for say in (words.moves, words.number))
        for call, text in self._fitted(calls, ways, END, "bold", theme.warm):
            yield Note(call, text, END, since=call.moves.stop)

    def _titles(self, calls: Sequence[Call]) -> Iterator[Note]:
        palette = self._palette
        ways = (
            ["".join(span.text for span in write(call.task)) for call in calls]
            for write in (palette.task, palette.route)
        )
        for call, text in self._fitted(calls, ways, START, "regular", palette.theme.ink):
            yield Note(call, text, START)

    def _fitted(
        self,
        calls: Sequence[Call],
        ways: Iterable[Sequence[str]],
        end: float,
        style: Style,
        color: str,
    ) -> list[tuple[Call, Text]]:
        """A row is all written one way: the first that fits."""
        for way, size in product(ways, _SIZES):
            row = list(zip(calls, (Text(words, size, style, color) for words in way), strict=True))
            if all(text.width <= self._room(call, end) for call, text in row):
                return row
        return []

    def _room(self, call: Call, end: float) -> float:
        """Between that end and the nearest move of its largest disk."""
        moves, edges = call.moves, self._edges
        own = np.flatnonzero(self._disks[moves.start : moves.stop] == call.disks) + moves.start
        first, last = (moves.start, own[0]) if end == START else (own[-1] + 1, moves.stop)
        return float(edges[last] - edges[first]) - MARGIN
