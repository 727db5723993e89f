"""A ruler that looks at one tower at a time: its bars, its steps' boxes, and their sum."""

import math
from collections.abc import Container, Sequence

import numpy as np
from manim import VGroup
from manim.utils.rate_functions import smoothstep

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import GAP, MEDIUM, Area, Layer
from hanoi_anim.mobjects.motion import Drive
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.text import Readout
from hanoi_anim.mobjects.tower_bars import TowerBars
from hanoi_anim.mobjects.tower_boxes import TowerBoxes
from hanoi_anim.mobjects.tower_scale import PADDING
from hanoi_anim.mobjects.tower_sum import GatheredSum, RunningSum, TowerSum, sum_size
from hanoi_anim.mobjects.tower_view import TowerView
from hanoi_anim.mobjects.tween import Look, shapes_in
from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer

_SUM_ROW, _OVER_THE_SUM = 0.64, 0.02
_PLAYHEAD_WIDTH, _PLAYHEAD_HEIGHT, _UNDER_THE_BARS = 0.28, 0.18, 0.02


class TowerRuler(Parts):
    """Each of the `towers` begins the next. It opens on the first, unplayed.

    The `hurried` ones have no time to gather their sums.
    """

    def __init__(
        self,
        towers: Sequence[Transfer],
        rules: Rules,
        area: Area,
        palette: Palette,
        hurried: Container[Transfer] = (),
    ) -> None:
        self._towers, self._palette, theme = towers, palette, palette.theme
        disks = self._disks = np.array([m.disks[0] for m in towers[-1].split(rules=rules)])
        area, row = area.cut_bottom(_SUM_ROW)
        self._row = row = row.cut_top(_OVER_THE_SUM)[1]
        self._views = views = [TowerView.of(tower, rules, disks, area) for tower in towers]
        self._bars = [TowerBars(disk, disks, views, theme) for disk in towers[-1].disks]
        # The names would only be repeated for the towers in between.
        self._boxes = [
            TowerBoxes(view, rules, palette, named=view is views[0] or view is views[-1])
            for view in views
        ]
        self._sums: list[TowerSum] = []
        size = sum_size(views[-1], row.inset(PADDING, 0), palette)
        for tower, view in zip(towers, views, strict=True):
            before = self._sums[-1] if self._sums else None
            kind = RunningSum if tower in hurried else GatheredSum
            self._sums.append(kind(view, row, palette, size, before))
        self._playhead = Shape(shapes.NOTHING, theme.warm, layer=Layer.TAG)
        self._route = Readout(0, 0, color=theme.warm, size=MEDIUM, style="bold")
        super().__init__(boxes=VGroup(*self._boxes), bars=VGroup(*self._bars))
        self.put(sums=VGroup(*self._sums), playhead=self._playhead, route=self._route)
        self._seen, self._played = 0, 0.0
        self._step: Transfer | None = None
        self._near = range(len(views))
        self._draw(self._seen)

    def display(self, begun: int, step: Transfer) -> None:
        """So many moves are begun. The last of them is under way, as all or part of this `step`."""
        self._played, self._step = begun - 0.5, step
        self._show()

    def rest(self, played: int) -> None:
        self._played, self._step = played, None
        self._show()

    def looking_at(self, tower: Transfer, seconds: float) -> Drive:
        first, last = self._seen, self._towers.index(tower)
        self._seen = last

        def draw(share: float) -> None:
            self._draw(first + share * (last - first))

        return Drive(draw, self, run_time=seconds, rate_func=smoothstep)

    def adding_up(self, seconds: float) -> Drive:
        """The counts of the tower that it looks at close up as a sum."""
        terms = self._sums[self._seen]

        def close(share: float) -> None:
            terms.closed = share
            terms.display(self._played, 1, has_a_route=False)

        return Drive(close, terms, run_time=seconds)

    def sum(self) -> VGroup:
        """That of the tower that it looks at, as it now shows."""
        return VGroup(s for s in shapes_in(self._sums[self._seen]) if Look.of(s).shows)

    def _draw(self, level: float) -> None:
        """At the scale of the tower with this index, or between two."""
        below, above = self._views[math.floor(level)], self._views[math.ceil(level)]
        self._level, self._scale = level, below.scale.towards(above.scale, level % 1)
        self._edges = self._scale.edges(self._disks)
        # Only the towers on either side show. Those that just did are drawn once more, to hide.
        near = range(math.floor(level), math.ceil(level) + 1)
        self._near = range(min(near[0], self._near[0]), max(near[-1], self._near[-1]) + 1)
        for index in self._near:
            self._boxes[index].draw(self._scale, self._edges, 1 - abs(level - index))
        for bars in self._bars:
            bars.draw(self._scale, self._edges)
        self._show()
        self._near = near

    def _show(self) -> None:
        for bars in self._bars:
            bars.display(self._played)
        self._point_at_the_move()
        for index in self._near:
            self._boxes[index].display(self._played)
            nearness = 1 - abs(self._level - index)
            self._sums[index].display(self._played, nearness, bool(self._route.text))

    def _point_at_the_move(self) -> None:
        """Not during a zoom, when its bar may be out of sight."""
        self._playhead.reshape(shapes.NOTHING)
        self._route.display("")
        if not self._step or self._level != self._seen:
            return
        index, tip = int(self._played), self._scale.floor - _UNDER_THE_BARS
        x = float(self._edges[index : index + 2].mean())
        feet = ((x + side * _PLAYHEAD_WIDTH / 2, tip - _PLAYHEAD_HEIGHT) for side in (-1, 1))
        self._playhead.reshape(shapes.polygon((x, tip), *feet))
        if len(self._step.disks) > 1:
            # It is a skip's route, and not that of the bar pointed at.
            return
        route = self._palette.pegs.compact.arrow(self._step.source, self._step.target)
        if (terms := self._sums[self._seen]).closed:
            self._write_before(terms, self._step.disks[0], route)
        else:
            room = self._row.inset(self._route.display(route).width / 2 + PADDING, 0)
            self._route.put(min(max(x, room.left), room.right), room.y)

    def _write_before(self, terms: TowerSum, disk: int, route: str) -> None:
        """Where there is room beside that sum. Away from its bar, a route must name its disk."""
        width = self._route.display(self._palette.words("step.disk", disk=disk, move=route)).width
        self._route.put(self._row.left + PADDING + width / 2, self._row.y)
        if Area.of(self._route).right + GAP > Area.of(terms).left:
            self._route.display("")
