"""A tower's count, as the sum of its steps' moves."""

from abc import ABC, abstractmethod

from manim import VGroup, VMobject
from manim.utils.rate_functions import smoothstep

from hanoi_anim.mobjects.layout import Area
from hanoi_anim.mobjects.motion import fade, phase
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.ruler_counts import count_label, sum_spans
from hanoi_anim.mobjects.shapes import blend
from hanoi_anim.mobjects.text import text_width
from hanoi_anim.mobjects.tower_view import Step, TowerView
from hanoi_anim.settings.theme import Theme

_LARGEST, _FOR_A_ROUTE = 54, 0.9
_LEAVING, _SLIDING = (0.8, 1), (0.2, 0.85)
"""How near the ruler is to the tower's own scale, as the sum fades and its first count slides."""
_UNITS_LEAVING, _GATHERING, _SIGNS_COMING = (0.8, 1), (0.2, 0.8), (0.78, 1)
"""Parts of the time for which it closes up."""


class _Count(VGroup):
    """A step's moves, written under its bars. Its `term` stands for it as the sum closes up."""

    def __init__(self, step: Step, term: VMobject, cell: Area, palette: Palette, size: float):
        self.moves, self._ink = step.moves, _ink_of(step, palette.theme)
        label = count_label(len(step.moves), cell.width - _FOR_A_ROUTE, palette, size).inside(cell)
        self.number = label.spans_with(palette.words.number(len(step.moves)))
        self.home = Area.of(self.number).x if self.number else cell.x
        self._term, self._gathered = term.set_fill(self._ink), term.get_x()
        super().__init__(*label)

    def display(self, opacity: float, closed: float) -> None:
        share = smoothstep(phase(closed, *_GATHERING))
        self.set_fill(self._ink, opacity * fade(1 - closed, *_UNITS_LEAVING))
        self.number.set_x(self.home).set_fill(opacity=opacity * (not closed))
        self._term.set_x(self.home * (1 - share) + self._gathered * share)
        self._term.set_fill(opacity=opacity * bool(closed))


class TowerSum(VGroup, ABC):
    """In a `row` under the bars. Its first count is the total `before`, and slides from there."""

    closed: float
    """How far its counts have closed up into one line."""

    def __init__(
        self, view: TowerView, row: Area, palette: Palette, size: float, before: "TowerSum | None"
    ) -> None:
        self._theme, self._before, self._steps = palette.theme, before, view.steps
        spans = sum_spans([len(step.moves) for step in view.steps], palette.words)
        line = palette.label(*spans, color=palette.theme.warm, size=size, style="bold").inside(row)
        self._terms = line.submobjects[: 2 * len(view.steps) : 2]
        self._signs = VGroup(span for span in line if span not in self._terms)
        self.total = line.spans_with(palette.words.number(view.total))
        super().__init__(line)

    @abstractmethod
    def display(self, played: float, nearness: float, has_a_route: bool) -> None:
        """`nearness` is 1 while the ruler looks at its tower, and 0 at the one before or after."""

    def _is_arriving(self, played: float, nearness: float) -> bool:
        return 0 < nearness < 1 and played < self._steps[-1].moves.stop

    def _take_over(self, number: VMobject, home: float, nearness: float) -> None:
        """The `number` stands in for the total before, on its way to its `home`."""
        if self._before and self._before.closed:
            theme, total, share = self._theme, self._before.total, phase(nearness, *_SLIDING)
            number.set_x(Area.of(total).x * (1 - share) + home * share)
            number.set_fill(blend(theme.warm, theme.accent, round(share, 1)), 1)
            total.set_fill(opacity=0)


class GatheredSum(TowerSum):
    """Each step has its count under its bars, until they close up."""

    def __init__(
        self, view: TowerView, row: Area, palette: Palette, size: float, before: TowerSum | None
    ) -> None:
        super().__init__(view, row, palette, size, before)
        self._counts = [
            _Count(step, term, Area(*step.ends(view.edges), row.bottom, row.top), palette, size)
            for step, term in zip(view.steps, self._terms, strict=True)
        ]
        self.closed = 0.0
        self.add(*self._counts)

    def display(self, played: float, nearness: float, has_a_route: bool) -> None:
        """The first count shows once its step is over, and the others as theirs begin.

        Those make way for a move's route.
        """
        opacity, (first, *later) = fade(nearness, *_LEAVING), self._counts
        first.display(opacity * (first.moves.stop <= played), self.closed)
        is_arriving = self._is_arriving(played, nearness)
        for count in later:
            shows = count.moves.start < played and not has_a_route and not is_arriving
            count.display(opacity * (shows or bool(self.closed)), self.closed)
        self._signs.set_fill(opacity=opacity * fade(self.closed, *_SIGNS_COMING))
        if is_arriving:
            first.set_fill(opacity=opacity)
            self._take_over(first.number, first.home, nearness)


class RunningSum(TowerSum):
    """A hurried tower's is whole from the start, to be read in time. It lights as it is played."""

    def __init__(
        self, view: TowerView, row: Area, palette: Palette, size: float, before: TowerSum | None
    ) -> None:
        super().__init__(view, row, palette, size, before)
        self.closed, self._home = 1.0, self._terms[0].get_x()

    def display(self, played: float, nearness: float, has_a_route: bool) -> None:
        theme, opacity = self._theme, fade(nearness, *_LEAVING)
        is_done = played > self._steps[-1].moves.stop - 1
        self._signs.set_fill(theme.warm if is_done else theme.muted, opacity)
        for step, term in zip(self._steps, self._terms, strict=True):
            is_begun = step.moves.start < played
            term.set_fill(_ink_of(step, theme) if is_begun else theme.muted, opacity)
        first = self._terms[0].set_x(self._home)
        if self._is_arriving(played, nearness):
            self._take_over(first, self._home, nearness)


def _ink_of(step: Step, theme: Theme) -> str:
    return theme.accent if step.is_a_tower else theme.disk_ink(step.task.disks[0])


def sum_size(view: TowerView, row: Area, palette: Palette) -> float:
    """At which this sum fits in the row."""
    spans = sum_spans([len(step.moves) for step in view.steps], palette.words)
    return min(_LARGEST, row.width / text_width("".join(spans), 1, "bold"))
