"""The ruler with the calls as nested boxes around their moves."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import BODY, MEDIUM, TITLE, Area, line_height
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.ruler import PLAYHEAD, Playhead, Ruler
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import END, START, Label, Span
from hanoi_anim.puzzle.calls import CallPath, nested_calls
from hanoi_anim.puzzle.solver import Transfer

_PADDING, _NARROWEST = 0.12, 0.3


class Box(NamedTuple):
    task: Transfer
    moves: range
    frame: Panel


class CallBoxes(Parts):
    """There is a row for each disk of `task`."""

    def __init__(self, task: Transfer, area: Area, palette: Palette) -> None:
        super().__init__()
        self._palette, theme, disks = palette, palette.theme, len(task.disks)
        rows = area.rows(*[1] * disks, gap=0)
        gap, padding = min(0.08, rows[0].height / 8), min(0.08, rows[0].height / 10)
        floor, trim = area.bottom + gap / 2 + padding, gap + 2 * padding
        bars = area._replace(bottom=floor, top=floor + area.height)
        moves = map(Transfer.as_move, task.split())
        self.ruler = Ruler(moves, bars, theme, numbered=True, trim=trim)
        self.boxes: dict[CallPath, Box] = {}
        for path, call, first in nested_calls(task):
            # Round a thin bar, a box would only blur it.
            if call.cost * self.ruler.pitch > _NARROWEST:
                own = range(first, first + call.cost)
                row = self._across(rows[disks - len(call.disks)], own.start, own.stop, gap)
                self.boxes[path] = box = Box(call, own, Panel(row, theme))
                self.put({path: (drawn := Parts(frame=box.frame))})
                if title := self._title(box):
                    drawn.put(title=title)
        self._lit: list[CallPath] = []
        self._playhead = Playhead(self.ruler, area.top, PLAYHEAD, theme.warm)
        self.put(ruler=self.ruler, playhead=self._playhead)

    def play(self, index: int | None) -> None:
        """Move `index` is under way, or none is."""
        self._playhead.reshape(shapes.NOTHING)
        if index is not None:
            self._playhead.point_at(index)
            self.ruler.display(index + 1)
        self._light([path for path, box in self.boxes.items() if index in box.moves])

    def _light(self, paths: list[CallPath]) -> None:
        for path in set(paths) ^ set(self._lit):
            self.boxes[path].frame.light(path in paths)
        self._lit = paths

    def tally(self, path: CallPath) -> Label:
        """The number of a call's moves, at the right of its box."""
        moves = self._palette.words.moves(self.boxes[path].task.cost)
        return self._note(path, [moves], 1, 1)

    def total(self, *terms: str) -> Label:
        """A sum that gives the first call's."""
        return self._note((), terms, scale=1.35, margins=3)

    def _across(self, row: Area, start: int, stop: int, gap: float) -> Area:
        left, right = (row.left + place * self.ruler.pitch for place in (start, stop))
        return row._replace(left=left, right=right).inset(0, gap / 2)

    def _note(self, path: CallPath, texts: Sequence[str], scale: float, margins: int) -> Label:
        palette, area = self._palette, self.boxes[path].frame.area
        size, moves = scale * self._text_size(area), self.boxes[path].moves
        right = area.right - margins * self._margin(area)
        room = right - self.ruler.bar(moves[len(moves) // 2]).right - self._margin(area)
        label = palette.label(
            *texts, color=palette.theme.warm, size=size, style="bold", max_width=room
        )
        return label.at(right, area.y, END)

    @staticmethod
    def _margin(area: Area) -> float:
        return max(_PADDING, 0.15 * area.height)

    @staticmethod
    def _text_size(area: Area) -> float:
        return TITLE if area.height > 1.2 else MEDIUM if area.height > line_height(MEDIUM) else BODY

    def _title(self, box: Box) -> Label | None:
        """The fullest that fits before the bar of the call's own move."""
        palette, area = self._palette, box.frame.area
        if area.height > 0.75 * line_height(BODY):
            route, middle = palette.route(box.task), box.moves[len(box.moves) // 2]
            left = area.left + self._margin(area)
            room = self.ruler.bar(middle).left - 0.6 * self._margin(area) - left
            ways = palette.task(box.task), route, [route[0], Span("→"), route[2]]
            size = self._text_size(area)
            for spans, each in product(ways, (size, min(size, MEDIUM), BODY)):
                label = palette.label(*spans, size=each)
                if label.advance <= room:
                    return label.at(left, area.y, START)
        return None
