"""The ruler with the calls as nested boxes around their moves."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import BODY, MEDIUM, Area, line_height
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.ruler import Playhead, Ruler
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import END, START, Label, Span
from hanoi_anim.puzzle.calls import CallPath, nested_calls
from hanoi_anim.puzzle.solver import Transfer

_PADDING = 0.12


class Box(NamedTuple):
    task: Transfer
    moves: range
    frame: Panel


class CallBoxes(Parts):
    def __init__(self, task: Transfer, area: Area, palette: Palette) -> None:
        super().__init__()
        self._palette = palette
        rows = area.rows(*[1] * len(task.disks), gap=0)
        gap, padding = min(0.08, rows[0].height / 8), min(0.08, rows[0].height / 10)
        floor = area.bottom + gap / 2 + padding
        bars = area._replace(bottom=floor, top=floor + area.height)
        moves = (step.as_move() for step in task.split())
        self.ruler = Ruler(moves, bars, palette.theme, numbered=True, trim=gap + 2 * padding)
        self.boxes: dict[CallPath, Box] = {}
        for path, call, first in nested_calls(task):
            if call.disks:
                left = area.left + first * self.ruler.pitch
                row = rows[len(path)]._replace(left=left, right=left + call.cost * self.ruler.pitch)
                frame = Panel(row.inset(0, gap / 2), palette.theme)
                self.boxes[path] = Box(call, range(first, first + call.cost), frame)
                self.put({path: self._draw(self.boxes[path])})
        self._playhead = Playhead(self.ruler.x, area.top, palette.theme.warm)
        self.put(ruler=self.ruler, playhead=self._playhead)

    def play(self, index: int | None, share: float = 0) -> None:
        """Move `index` is under way, or none is."""
        self._playhead.reshape(shapes.NOTHING)
        if index is not None:
            self._playhead.follow(index, share)
            self.ruler.display(index + 1)
        for box in self.boxes.values():
            box.frame.light(index in box.moves)

    def tally(self, path: CallPath) -> Label:
        """The number of a call's moves, at the right of its box."""
        return self._note(path, [self._palette.words.moves(self.boxes[path].task.cost)], 1, 1)

    def total(self, *terms: str) -> Label:
        """A sum that gives the first call's."""
        return self._note((), terms, scale=1.35, margins=3)

    def _note(self, path: CallPath, texts: Sequence[str], scale: float, margins: int) -> Label:
        palette, area = self._palette, self.boxes[path].frame.area
        size = scale * self._text_size(area)
        label = palette.label(*texts, color=palette.theme.warm, size=size, style="bold")
        return label.at(area.right - margins * _PADDING, area.y, END)

    @staticmethod
    def _text_size(area: Area) -> float:
        return MEDIUM if area.height > line_height(MEDIUM) else BODY

    def _draw(self, box: Box) -> Parts:
        palette, area = self._palette, box.frame.area
        drawn = Parts(frame=box.frame)
        room = area.width / 2 - self.ruler.bar(0).width / 2 - 1.2 * _PADDING
        if area.height > 0.75 * line_height(BODY):
            route = palette.route(box.task)
            ways = palette.task(box.task), route, [route[0], Span("→"), route[2]]
            for spans, size in product(ways, (self._text_size(area), BODY)):
                label = palette.label(*spans, size=size)
                if label.advance <= room:
                    return drawn.put(title=label.at(area.left + _PADDING, area.y, START))
        return drawn
