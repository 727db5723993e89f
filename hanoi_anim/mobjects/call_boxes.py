"""The ruler with the calls as nested boxes around their moves."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

import numpy as np

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import BODY, MEDIUM, TITLE, Area, line_height
from hanoi_anim.mobjects.outlines import Style
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.ruler import Playhead, Ruler
from hanoi_anim.mobjects.ruler_places import RulerPlaces
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import END, START, Label, Span
from hanoi_anim.puzzle.calls import CallPath
from hanoi_anim.puzzle.solver import Transfer

_PADDING, _NARROWEST, _EDGE = 0.12, 0.3, 0.02


class Box(NamedTuple):
    disks: int
    moves: range
    frame: Panel
    title: Label | None


class CallBoxes(Parts):
    """There is a row for each disk or, with fewer `rows`, the smallest disks share the lowest."""

    def __init__(
        self,
        places: RulerPlaces,
        area: Area,
        palette: Palette,
        rows: int = 0,
        fill: float = 0,
    ) -> None:
        super().__init__()
        self._places, self._palette = places, palette
        self._rows = area.rows(*[1] * (rows or places.largest), gap=0)[::-1]
        self._packed = packed = places.largest - len(self._rows) + 1
        height, theme = self._rows[0].height, palette.theme
        self._gap, self._padding = gap, padding = min(0.08, height / 8), min(0.08, height / 10)
        floor, trim = area.bottom + gap / 2 + padding, gap + 2 * padding
        bars = area._replace(bottom=floor, top=floor + area.height)
        self.ruler = Ruler(
            places.held,
            bars,
            theme,
            places.largest,
            numbered=True,
            trim=trim,
            fill=fill,
            packed=packed,
        )
        self.boxes = dict(self._boxes())
        for path, (*_, frame, title) in self.boxes.items():
            self.put({path: Parts(frame=frame, title=title) if title else Parts(frame=frame)})
        self._lit: list[CallPath] = []
        self._playhead = Playhead(self.ruler, area.top, theme.warm)
        self.put(ruler=self.ruler, playhead=self._playhead)

    def play(self, index: int | None) -> None:
        """Move `index` is under way, or none is."""
        self._playhead.reshape(shapes.NOTHING)
        if index is not None:
            reached = self._places.reached(index + 1)
            self._playhead.point_at(reached - 1)
            self.ruler.display(reached)
        self.light([] if index is None else self.around(index))

    def around(self, index: int) -> list[CallPath]:
        return [path for path, box in self.boxes.items() if index in box.moves]

    def light(self, paths: list[CallPath]) -> None:
        for path in set(paths) ^ set(self._lit):
            self.boxes[path].frame.light(path in paths)
        self._lit = paths

    def inside(self, moves: range, padded: bool = True) -> Area:
        """Of a box in the lowest row."""
        box = self._across(moves, 0)
        return box.inset(1.5 * self._padding, self._padding) if padded else box.inset(_EDGE)

    def tally(self, path: CallPath) -> Label:
        """The number of a call's moves, at the right of its box."""
        return self.note(path, *self._palette.words.moves_in_spans(len(self.boxes[path].moves)))

    def total(self, *terms: str) -> Label:
        """A sum that gives the first call's."""
        return self.note((), *terms, scale=1.35, margins=3)

    def _across(self, moves: range, disks: int) -> Area:
        row, places = self._rows[max(disks - self._packed, 0)], self._places.of(moves)
        left, right = (row.left + end * self.ruler.pitch for end in (places.start, places.stop))
        return row._replace(left=left, right=right).inset(0, self._gap / 2)

    def _own_bars(self, moves: range) -> Area:
        """From the first to the last move of the largest disk among these."""
        places = self._places.of(moves)
        disks = self.ruler.disks[places]
        own = np.flatnonzero(disks == disks.max()) + places.start
        return self.ruler.span(range(own[0], own[-1] + 1))

    def note(
        self,
        path: CallPath,
        *texts: str,
        style: Style = "bold",
        scale: float = 1,
        margins: float = 1,
    ) -> Label:
        """At the right of a call's box."""
        palette, area = self._palette, self.boxes[path].frame.area
        size, moves = scale * self._text_size(area), self.boxes[path].moves
        right = area.right - margins * self._margin(area)
        room = right - self._own_bars(moves).right - self._margin(area)
        label = palette.label(
            *texts, color=palette.theme.warm, size=size, style=style, max_width=room
        )
        return label.at(right, area.y, END)

    @staticmethod
    def _margin(area: Area) -> float:
        return max(_PADDING, 0.15 * area.height)

    @staticmethod
    def _text_size(area: Area) -> float:
        return TITLE if area.height > 1.2 else MEDIUM if area.height > line_height(MEDIUM) else BODY

    def _boxes(self) -> Iterator[tuple[CallPath, Box]]:
        found = []
        fullest: dict[int, int] = defaultdict(int)
        for path, call, moves in self._places.calls(self._packed):
            area, disks = self._across(moves, len(call.disks)), len(call.disks)
            # Round a thin bar, a box would only blur it.
            if area.width > _NARROWEST:
                titles = dict(self._titles(call, moves, area))
                # The titles of a row are all written one way, though their pegs differ in width.
                fullest[disks] = max(fullest[disks], min(titles, default=0))
                found.append((path, disks, moves, area, titles))
        for path, disks, moves, area, titles in found:
            title = next((titles[rank] for rank in titles if rank >= fullest[disks]), None)
            yield path, Box(disks, moves, Panel(area, self._palette.theme), title)

    def _titles(self, call: Transfer, moves: range, area: Area) -> Iterator[tuple[int, Label]]:
        """Those that fit before the bar of the call's own move, ranked from the fullest."""
        palette = self._palette
        holds_small_bars = self._packed > 1 and len(call.disks) <= self._packed
        if area.height > 0.75 * line_height(BODY) and not holds_small_bars:
            route, left = palette.route(call), area.left + self._margin(area)
            room = self._own_bars(moves).left - 0.6 * self._margin(area) - left
            ways = palette.task(call), route, [route[0], Span("→"), route[2]]
            size = self._text_size(area)
            for rank, (spans, each) in enumerate(product(ways, (size, min(size, MEDIUM), BODY))):
                label = palette.label(*spans, size=each)
                if label.advance <= room:
                    yield rank, label.at(left, area.y, START)
