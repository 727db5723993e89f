"""The ruler with the calls as nested boxes around their moves."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, product
from typing import NamedTuple

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.hop_bar import HopBar
from hanoi_anim.mobjects.layout import BODY, MEDIUM, Area, line_height
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.ruler import PLAYHEAD, Playhead, Ruler
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import END, START, Label, Span
from hanoi_anim.puzzle.calls import CallPath, nested_calls
from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer

_PADDING = 0.12


class Box(NamedTuple):
    task: Transfer
    moves: range
    """The ruler's places. A block's hop takes one."""
    frame: Panel


class CallBoxes(Parts):
    """For `tasks`, one after the other. A tower of up to `block` disks hops, in a bar of its own.

    There is a row for each disk, but the `packed` smallest share the lowest.
    If it is `alone`, with no moves written under it, the playhead goes there. A bare route would
    then be read as a move, so only the boxes that have room to count their disks are drawn.
    """

    def __init__(
        self,
        tasks: Sequence[Transfer],
        area: Area,
        palette: Palette,
        rules: Rules = Rules.CLASSIC,
        block: int = 1,
        packed: int = 1,
        alone: bool = False,
    ) -> None:
        super().__init__()
        self._palette, self.rules, theme = palette, rules, palette.theme
        self._is_alone = alone
        self.steps = [step for task in tasks for step in task.split(block, rules)]
        self.starts = list(accumulate((step.cost_under(rules) for step in self.steps), initial=0))
        """How many moves come before each step."""
        largest = max((task.disks[-1] for task in tasks), default=1)
        rows = area.rows(*[1] * (largest - packed + 1), gap=0)
        gap, padding = min(0.08, rows[0].height / 8), min(0.08, rows[0].height / 10)
        floor, trim = area.bottom + gap / 2 + padding, gap + 2 * padding
        bars = area._replace(bottom=floor, top=floor + area.height)
        moves = (step.as_move() if len(step.disks) == 1 else None for step in self.steps)
        self.ruler = Ruler(moves, bars, theme, largest, numbered=True, trim=trim, packed=packed)
        self.hops: dict[int, HopBar] = {}
        for index, step in enumerate(self.steps):
            if len(step.disks) > 1:
                place = self._across(rows[-1], index, index + 1, gap)
                self.hops[index] = HopBar(len(step.disks), step.cost_under(rules), place, palette)
        self.boxes: dict[CallPath, Box] = {}
        self.titles: dict[CallPath, Label] = {}
        # A block's own call is its bar.
        least = max(packed, block + 1) if block > 1 else packed
        for path, call, places in self._calls(tasks, least):
            row = self._across(rows[largest - len(call.disks)], places.start, places.stop, gap)
            box = Box(call, places, Panel(row, theme))
            drawn = Parts(frame=box.frame)
            if title := self._title(box):
                self.titles[path] = title
                drawn.put(title=title)
            if title or not alone:
                self.boxes[path] = box
                self.put({path: drawn})
        self.lit: list[CallPath] = []
        y, height = (area.bottom, -PLAYHEAD) if alone else (area.top, PLAYHEAD)
        self._playhead = Playhead(self.ruler, y, height, theme.warm)
        self.put(ruler=self.ruler, hops=Parts(self.hops), playhead=self._playhead)

    def play(self, index: int | None, share: float = 0) -> None:
        """Step `index` is under way, or none is."""
        self._playhead.reshape(shapes.NOTHING)
        if index is not None:
            self._playhead.point_at(index)
            self.ruler.display(index + 1)
            for place, hop in self.hops.items():
                hop.fill(share if place == index else place < index)
        self.light([path for path, box in self.boxes.items() if index in box.moves])

    def light(self, paths: list[CallPath]) -> None:
        for path in set(paths) ^ set(self.lit):
            self.boxes[path].frame.light(path in paths)
        self.lit = paths

    def tally(self, path: CallPath) -> Label:
        """The number of a call's moves, at the right of its box."""
        moves = self._palette.words.moves(self.boxes[path].task.cost_under(self.rules))
        return self._note(path, [moves], 1, 1)

    def total(self, *terms: str) -> Label:
        """A sum that gives the first call's."""
        return self._note((), terms, scale=1.35, margins=3)

    def room_in(self, box: Box) -> tuple[float, float]:
        """The widths left for text before the bars that reach a box, and after them."""
        area, disks = box.frame.area, len(box.task.disks)
        tallest = [index for index in box.moves if self.ruler.disks[index] == disks]
        taken = self.ruler.span(range(tallest[0], tallest[-1] + 1)).inset(-1.6 * _PADDING)
        return taken.left - area.left, area.right - taken.right

    def _calls(
        self, tasks: Sequence[Transfer], least: int
    ) -> Iterator[tuple[CallPath, Transfer, range]]:
        place_at = {moves: index for index, moves in enumerate(self.starts)}
        before = 0
        for index, task in enumerate(tasks):
            root = (index,) if len(tasks) > 1 else ()
            for path, call, first in nested_calls(task, root, before, self.rules, least):
                last = first + call.cost_under(self.rules)
                yield path, call, range(place_at[first], place_at[last])
            before += task.cost_under(self.rules)

    def _across(self, row: Area, start: int, stop: int, gap: float) -> Area:
        left, right = (row.left + place * self.ruler.pitch for place in (start, stop))
        return row._replace(left=left, right=right).inset(0, gap / 2)

    def _note(self, path: CallPath, texts: Sequence[str], scale: float, margins: int) -> Label:
        palette, area = self._palette, self.boxes[path].frame.area
        size = scale * self._text_size(area)
        label = palette.label(*texts, color=palette.theme.warm, size=size, style="bold")
        return label.at(area.right - margins * _PADDING, area.y, END)

    @staticmethod
    def _text_size(area: Area) -> float:
        return MEDIUM if area.height > line_height(MEDIUM) else BODY

    def _title(self, box: Box) -> Label | None:
        """The fullest that fits. Alone, the lowest row is left to its bars, which may be packed."""
        palette, area = self._palette, box.frame.area
        is_for_bars = self._is_alone and area.bottom <= self.ruler.area.bottom
        if area.height > 0.75 * line_height(BODY) and not is_for_bars:
            route, room = palette.route(box.task), self.room_in(box)[0]
            briefer = [route, [route[0], Span("→"), route[2]]]
            if self._is_alone:
                briefer = [[Span(palette.words.disks(len(box.task.disks)))]]
            ways = palette.task(box.task), *briefer
            for spans, size in product(ways, (self._text_size(area), BODY)):
                label = palette.label(*spans, size=size)
                if label.advance <= room:
                    return label.at(area.left + _PADDING, area.y, START)
        return None
