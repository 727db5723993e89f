"""A ruler that looks at one tower at a time: its bars, its steps' boxes, and their sum."""

import math
from collections.abc import Container, Sequence

import numpy as np
from manim import VGroup
from manim.utils.rate_functions import smoothstep

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import MEDIUM, Area, Layer
from hanoi_anim.mobjects.motion import Drive
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.text import Readout
from hanoi_anim.mobjects.tower_bars import TowerBars
from hanoi_anim.mobjects.tower_boxes import TowerBoxes
from hanoi_anim.mobjects.tower_scale import PADDING
from hanoi_anim.mobjects.tower_sum import GatheredSum, RunningSum, TowerSum, sum_size
from hanoi_anim.mobjects.tower_view import TowerView, filling_the_ruler
from hanoi_anim.mobjects.tween import Look, shapes_in
from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer

_SUM_ROW, _OVER_THE_SUM = 0.64, 0.02
_PLAYHEAD_WIDTH, _PLAYHEAD_HEIGHT, _UNDER_THE_BARS = 0.28, 0.18, 0.02


class TowerRuler(Parts):
    """Each of the `towers` begins the next. It opens on the first, unplayed.

    A `hurried` tower may be seen at the scale of the next, as its first step.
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
        every = {tower: TowerView.of(tower, rules, disks, area) for tower in towers}
        self._views = views = [every[tower] for tower in filling_the_ruler(towers, hurried)]
        self._levels = [sum(view.total < own.total for view in views) for own in every.values()]
        self._bars = [TowerBars(disk, disks, views, theme) for disk in towers[-1].disks]
        # The names would only be repeated for the towers in between.
        self._boxes = [
            TowerBoxes(view, rules, palette, named=view is views[0] or view is views[-1])
            for view in views
        ]
        self._sums: list[TowerSum] = []
        size = sum_size(views[-1], row.inset(PADDING, 0), palette)
        for (tower, view), level in zip(every.items(), self._levels, strict=True):
            before = self._sums[-1] if self._sums else None
            if tower in hurried:
                ends = views[level].edges[[0, view.total]]
                self._sums.append(RunningSum(view, row, palette, size, before).put_under(*ends))
            else:
                self._sums.append(GatheredSum(view, row, palette, size, before))
        self._playhead = Shape(shapes.NOTHING, theme.warm, layer=Layer.TAG)
        self._route = Readout(0, 0, color=theme.warm, size=MEDIUM, style="bold")
        super().__init__(boxes=VGroup(*self._boxes), bars=VGroup(*self._bars))
        self.put(sums=VGroup(*self._sums), playhead=self._playhead, route=self._route)
        self._seen, self._played = 0, 0.0
        self._step: Transfer | None = None
        self._draw(0)
        self._turn(0)

    def display(self, begun: int, step: Transfer) -> None:
        """So many moves are begun. The last of them is under way, as all or part of this `step`."""
        self._played, self._step = begun - 0.5, step
        self._show()

    def rest(self, played: int) -> None:
        self._played, self._step = played, None
        self._show()

    def looking_at(self, tower: Transfer, seconds: float) -> Drive:
        """The next one. It pulls back if it must, and carries the last total over."""
        first, last = self._seen, self._towers.index(tower)
        self._seen, (near, far) = last, (self._levels[first], self._levels[last])

        def turn(share: float) -> None:
            if far != near:
                self._draw(near + share * (far - near))
            self._turn(first + share * (last - first))

        return Drive(turn, self, run_time=seconds, rate_func=smoothstep)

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
        """At the scale of the view with this index, or between two. It shows at the next turn."""
        below, above = self._views[math.floor(level)], self._views[math.ceil(level)]
        self._scale = below.scale.towards(above.scale, level % 1)
        self._edges = self._scale.edges(self._disks)
        for index, boxes in enumerate(self._boxes):
            boxes.draw(self._scale, self._edges, 1 - abs(level - index))
        for bars in self._bars:
            bars.draw(self._scale, self._edges)

    def _turn(self, focus: float) -> None:
        """To the sum of the tower with this index, or between two."""
        self._focus = focus
        self._show()

    def _show(self) -> None:
        for part in (*self._bars, *self._boxes):
            part.display(self._played)
        self._point_at_the_move()
        for index, terms in enumerate(self._sums):
            terms.display(self._played, 1 - abs(self._focus - index), bool(self._route.text))

    def _point_at_the_move(self) -> None:
        """Not during a zoom, when its bar may be out of sight."""
        self._playhead.reshape(shapes.NOTHING)
        self._route.display("")
        if not self._step or self._focus != self._seen:
            return
        index, tip = int(self._played), self._scale.floor - _UNDER_THE_BARS
        x = float(self._edges[index : index + 2].mean())
        feet = ((x + side * _PLAYHEAD_WIDTH / 2, tip - _PLAYHEAD_HEIGHT) for side in (-1, 1))
        self._playhead.reshape(shapes.polygon((x, tip), *feet))
        if len(self._step.disks) > 1 or self._sums[self._seen].closed:
            # A skip's route is not that of the bar pointed at, and a sum leaves no room for one.
            return
        route = self._palette.pegs.compact.arrow(self._step.source, self._step.target)
        room = self._row.inset(self._route.display(route).width / 2 + PADDING, 0)
        self._route.put(min(max(x, room.left), room.right), room.y)
