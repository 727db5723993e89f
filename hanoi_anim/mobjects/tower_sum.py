"""A tower's count: each step's under its bars, and then all closed up as a sum."""

from manim import VGroup, VMobject
from manim.utils.rate_functions import smoothstep

from hanoi_anim.mobjects.layout import Area
from hanoi_anim.mobjects.motion import fade, phase
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.ruler_counts import count_label, sum_spans
from hanoi_anim.mobjects.shapes import blend
from hanoi_anim.mobjects.text import text_width
from hanoi_anim.mobjects.tower_view import Step, TowerView

_LARGEST, _FOR_A_ROUTE = 54, 0.9
_LEAVING, _SLIDING = (0.8, 1), (0.2, 1)
"""How near the ruler is to the tower's own scale, as the sum fades and its first count slides."""
_UNITS_LEAVING, _GATHERING, _SIGNS_COMING = (0.8, 1), (0.2, 0.8), (0.78, 1)
"""Parts of the time for which it closes up."""


class _Count(VGroup):
    """A step's moves, written under its bars. Its `term` stands for it as the sum closes up."""

    def __init__(self, step: Step, term: VMobject, cell: Area, palette: Palette, size: float):
        theme, self.moves = palette.theme, step.moves
        self._ink = theme.accent if step.is_a_tower else theme.disk_ink(step.task.disks[0])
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


class TowerSum(VGroup):
    """In a `row` under the bars. Its first count is the total `before`, and slides from there."""

    def __init__(
        self, view: TowerView, row: Area, palette: Palette, size: float, before: "TowerSum | None"
    ) -> None:
        self._theme, self._before = palette.theme, before
        spans = sum_spans([len(step.moves) for step in view.steps], palette.words)
        line = palette.label(*spans, color=palette.theme.warm, size=size, style="bold").inside(row)
        terms = line.submobjects[: 2 * len(view.steps) : 2]
        self._signs = VGroup(span for span in line if span not in terms)
        self.total = line.spans_with(palette.words.number(view.total))
        self._counts = [
            _Count(step, term, Area(*step.ends(view.edges), row.bottom, row.top), palette, size)
            for step, term in zip(view.steps, terms, strict=True)
        ]
        self.closed = 0.0
        """How far the counts have closed up."""
        super().__init__(line, *self._counts)

    def display(self, played: float, nearness: float, has_a_route: bool) -> None:
        """The first count shows once its step is over, and the others as theirs begin.

        Those make way for a move's route. `nearness` is 1 at the tower's own scale.
        """
        opacity, (first, *later) = fade(nearness, *_LEAVING), self._counts
        first.display(opacity * (first.moves.stop <= played), self.closed)
        is_arriving = 0 < nearness < 1 and played < later[-1].moves.stop
        for count in later:
            shows = count.moves.start < played and not has_a_route and not is_arriving
            count.display(opacity * (shows or bool(self.closed)), self.closed)
        self._signs.set_fill(opacity=opacity * fade(self.closed, *_SIGNS_COMING))
        if self._before and self._before.closed and is_arriving:
            self._take_over(self._before.total, phase(nearness, *_SLIDING))

    def _take_over(self, total: VGroup, share: float) -> None:
        theme, first = self._theme, self._counts[0]
        first.set_fill(opacity=fade(share, 0.98, 1))
        first.number.set_x(Area.of(total).x * (1 - share) + first.home * share)
        first.number.set_fill(blend(theme.warm, theme.accent, round(share, 1)), 1)
        total.set_fill(opacity=0)


def sum_size(view: TowerView, row: Area, palette: Palette) -> float:
    """At which this sum fits in the row."""
    spans = sum_spans([len(step.moves) for step in view.steps], palette.words)
    return min(_LARGEST, row.width / text_width("".join(spans), 1, "bold"))
