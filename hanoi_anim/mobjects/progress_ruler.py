"""A whole solution's ruler as its progress bar, inside the boxes of its largest calls."""

from collections.abc import Iterable
from itertools import accumulate

import numpy as np

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.call_boxes import CallBoxes
from hanoi_anim.mobjects.layout import BODY, Area, Layer, line_height
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.ruler import PLAYHEAD, Playhead, Ruler, closed_up
from hanoi_anim.mobjects.ruler_places import Places
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.text import Label
from hanoi_anim.puzzle.calls import CallPath
from hanoi_anim.puzzle.solver import Transfer

_UNDER, _FILL_AMONG_SKIPS, _WIDEST_PLACE, _HALO = 0.6 * PLAYHEAD, 0.76, 6.4, 0.045
_LOWEST_ROW, _TALLEST_ROW, _LEVELS_IN_A_SKIP = line_height(BODY), 0.8, 5


class ProgressRuler(Parts):
    """A skip's moves are tiny bars in its box. A main step has its name, then its count."""

    def __init__(self, places: Places, area: Area, palette: Palette) -> None:
        self._places, self._palette, theme = places, palette, palette.theme
        area = closed_up(area.cut_bottom(_UNDER)[0], max(len(places.moves), 1), _WIDEST_PLACE)
        rows = min(places.largest - places.block + 1, int(area.height / _LOWEST_ROW))
        fill = _FILL_AMONG_SKIPS * bool(places.skips)
        self._calls = calls = CallBoxes(places, area, palette, rows, fill)
        self._skips = {moves: self._skip(tower, moves) for moves, tower in places.skips.items()}
        main = [path for path, box in calls.boxes.items() if len(path) == 1 and box.title]
        self._tallies = self._legible((path, calls.tally(path)) for path in main)
        names = self._legible(map(self._step_name, main))
        # One step is not named without the others.
        self._names = names if len(names) == len(places.main_costs[::2]) else {}
        self._playhead = Playhead(calls.ruler, area.bottom + 0.04, -0.8 * PLAYHEAD, theme.warm)
        super().__init__(calls=calls, skips=Parts(self._skips), playhead=self._playhead)
        self.put(tallies=Parts(self._tallies), names=Parts(self._names))
        self.terms = self._terms()
        """Those of the sum of the main steps, then its result. A scattered start has none."""
        self.sum = calls.total(*self.terms) if self.terms and () in calls.boxes else None
        if self.sum and self.sum.size < BODY:
            self.sum = None
        self.put({"sum": self.sum} if self.sum else {})

    @staticmethod
    def most_height(places: Places) -> float:
        return _UNDER + _TALLEST_ROW * (places.largest - places.block + 1)

    def display(self, begun: int) -> None:
        """So many moves are begun, and the last of them is under way."""
        self.rest(begun, lit=begun - 1)
        self._playhead.point_at(self._places.reached(begun) - 1)
        for moves, skip in self._skips.items():
            if begun - 1 in moves:
                self._playhead.put(skip.x(begun - 1 - moves.start))

    def rest(self, played: int, lit: int = -1) -> None:
        """With no playhead. The boxes around move `lit`, counted from 0, stand out."""
        calls, theme = self._calls, self._palette.theme
        self._playhead.reshape(shapes.NOTHING)
        calls.ruler.display(self._places.reached(played))
        calls.light(lit)
        for moves, skip in self._skips.items():
            skip.display(min(max(played - moves.start, 0), len(moves)))
        for path, (moves, _, title) in calls.boxes.items():
            color = theme.ink if lit in moves or played == self._places.total else theme.muted
            is_done = played >= moves.stop
            if title:
                title.set_fill(color)
            if path in self._names:
                self._names[path].set_fill(color, float(not is_done))
            if path in self._tallies:
                self._tallies[path].set_opacity(float(is_done))
        if self.sum:
            ends = [*accumulate(self._places.main_costs), self._places.total]
            for term, end in zip(self.sum, ends[-len(self.sum) :], strict=True):
                term.set_opacity(float(played >= end))

    def halos(self) -> tuple[Shape, Shape]:
        """Around the bars, and around the boxes."""
        ruler, warm = self._calls.ruler, self._palette.theme.warm

        def around(areas: Iterable[Area], layer: Layer) -> Shape:
            outlines = [shapes.NOTHING, *(shapes.box(area, 0.12) for area in areas)]
            return Shape(np.vstack(outlines), stroke=warm, width=4, layer=layer)

        bars = (ruler.bar(index).inset(-_HALO) for index, disk in enumerate(ruler.disks) if disk)
        boxes = (box.frame.area for box in self._calls.boxes.values())
        return around(bars, Layer.TAG), around(boxes, Layer.LINE)

    def _terms(self) -> list[str]:
        words, costs = self._palette.words, self._places.main_costs
        result = words.moves(self._places.total)
        if len(costs) < 2:
            return [result] * len(costs)
        first, *others = map(words.number, costs)
        return [first, *(f" + {cost}" for cost in others), f" = {result}"]

    def _skip(self, tower: Transfer, moves: range) -> Ruler:
        block, theme = self._places.block, self._palette.theme
        made = map(Transfer.as_move, tower.split(rules=self._places.rules))
        packed = max(1, block - _LEVELS_IN_A_SKIP + 1)
        return Ruler(made, self._calls.inside(moves), theme, block, packed=packed)

    def _step_name(self, path: CallPath) -> tuple[CallPath, Label]:
        moves = self._calls.boxes[path].moves
        is_last = moves.stop == self._places.total
        key = "step.rebuild" if is_last else "step.clear_again" if moves.start else "step.clear"
        return path, self._calls.note(path, self._palette.words(key), style="italic")

    @staticmethod
    def _legible(notes: Iterable[tuple[CallPath, Label]]) -> dict[CallPath, Label]:
        """A note shrinks to fit its box."""
        return {path: note for path, note in notes if note.size >= BODY}
