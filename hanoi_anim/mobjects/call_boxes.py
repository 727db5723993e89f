"""The ruler with the calls as nested boxes around their moves: the call tree, laid flat."""

from collections.abc import Collection, Iterator
from itertools import product
from typing import NamedTuple, Self

from manim import VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import BODY, Area, Layer, line_height
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.ruler import Ruler
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.text import END, START, Label, Span
from hanoi_anim.puzzle.solver import Transfer

Path = tuple[int, ...]
"""From the first call: 0 is a first sub-call, 1 a second."""

_PADDING = 0.12


class Box(NamedTuple):
    task: Transfer
    moves: range
    area: Area


class CallBoxes(Parts):
    """`with_empty` adds a row for the calls that have no disk, and so no bar."""

    def __init__(
        self, task: Transfer, area: Area, palette: Palette, with_empty: bool = False
    ) -> None:
        super().__init__()
        self._palette, disks = palette, len(task.disks)
        rows = area.rows(*[1] * (disks + with_empty), gap=0)
        gap = rows[0].height / 4.5 if with_empty else min(0.08, rows[0].height / 8)
        padding = min(0.08, rows[0].height / 10)
        # An empty call sits between two moves, so the outermost stick out by half a move.
        margin = area.width / (task.cost + 0.5) / 4 * with_empty
        bars = area.inset(margin, 0)._replace(bottom=rows[disks - 1].bottom + gap / 2 + padding)
        bars = bars._replace(top=bars.bottom + disks * rows[0].height)
        moves = (step.as_move() for step in task.split())
        self.ruler = Ruler(
            moves, bars, palette.theme, numbered=True, trim=gap + 2 * padding, slim=with_empty
        )
        self.boxes: dict[Path, Box] = {}
        for path, call, first in _calls(task, (), 0):
            if len(path) < len(rows):
                left = bars.left + first * self.ruler.pitch - margin
                right = bars.left + (first + call.cost) * self.ruler.pitch + margin
                box = (
                    rows[len(path)]
                    ._replace(left=left, right=right)
                    .inset(min(gap / 4, margin / 4), gap / 2)
                )
                self.boxes[path] = Box(call, range(first, first + call.cost), box)
                drawn = self._draw(self.boxes[path])
                if path and with_empty:
                    stem = Area.around(box.x, box.top + gap / 2, 0.035, gap)
                    drawn.put(
                        stem=Shape(shapes.box(stem, 0), palette.theme.muted, layer=Layer.LINE)
                    )
                self.put({path: drawn})
        self._top = area.top
        self._playhead = Shape(shapes.NOTHING, palette.theme.warm, layer=Layer.TAG)
        self.put(ruler=self.ruler, playhead=self._playhead)
        self.light(())

    def light(self, paths: Collection[Path], made: Collection[Path] | None = None) -> Self:
        """Outlines the calls under way. With `made`, only those calls are shown."""
        for path in self.boxes:
            frame, *labels = self.named[path]
            shown = float(made is None or path in made)
            assert isinstance(frame, Panel)
            frame.light(path in paths).set_opacity(shown)
            VGroup(*labels).set_fill(opacity=shown)
        return self

    def play(self, index: int | None, share: float = 0) -> None:
        """Move `index` is under way, or none is."""
        self._playhead.reshape(shapes.NOTHING)
        if index is not None:
            x = self.ruler.display(index + 1).x(max(0, index - 1 + min(1, 3 * share)))
            self._playhead.reshape(
                shapes.polygon(
                    (x, self._top), (x + 0.14, self._top + 0.2), (x - 0.14, self._top + 0.2)
                )
            )
        self.light([path for path, box in self.boxes.items() if index in box.moves])

    def tally(self, path: Path, *spans: str) -> Label:
        """The number of a call's moves, or a sum that gives it, at the right of its box."""
        task, _, area = self.boxes[path]
        palette, size = self._palette, self._text_size(area)
        texts, size = (spans, 1.35 * size) if spans else ([palette.words.moves(task.cost)], size)
        label = palette.label(*texts, color=palette.theme.warm, size=size, style="bold")
        return label.at(area.right - _PADDING * (3 if spans else 1), area.y, END)

    @staticmethod
    def _text_size(area: Area) -> float:
        return 44 if area.height > line_height(44) else BODY

    def _draw(self, box: Box) -> Parts:
        palette, area = self._palette, box.area
        drawn = Parts(frame=Panel(area, palette.theme))
        room = area.width / 2 - self.ruler.bar(0).width / 2 - 1.2 * _PADDING
        if area.height > 0.75 * line_height(BODY):
            if not box.task.disks:
                label = palette.label("0", size=BODY, color=palette.theme.muted).inside(area)
                return drawn.put(title=label) if label.width < area.width - _PADDING else drawn
            route = palette.route(box.task)
            ways = palette.task(box.task), route, [route[0], Span("→"), route[2]]
            for spans, size in product(ways, (self._text_size(area), BODY)):
                label = palette.label(*spans, size=size)
                if label.advance <= room:
                    return drawn.put(title=label.at(area.left + _PADDING, area.y, START))
        return drawn


def _calls(task: Transfer, path: Path, first: int) -> Iterator[tuple[Path, Transfer, int]]:
    """Every call, with the number of moves made before it."""
    yield path, task, first
    if task.disks:
        clear, _, rebuild = task.steps()
        yield from _calls(clear, (*path, 0), first)
        yield from _calls(rebuild, (*path, 1), first + clear.cost + 1)
