"""A ruler that looks at one tower at a time: its bars, in its box and those of its steps."""

import math
from collections.abc import Sequence

import numpy as np
from manim import VGroup
from manim.utils.rate_functions import smoothstep

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import Area, Layer
from hanoi_anim.mobjects.motion import Drive
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.tower_bars import TowerBars
from hanoi_anim.mobjects.tower_boxes import TowerBoxes
from hanoi_anim.mobjects.tower_scale import TowerScale
from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer

_PLAYHEAD, _UNDER_THE_BARS = 0.15, 0.03
"""Half its width, and the gap over its tip."""


class TowerRuler(Parts):
    """Each of the `towers` is the first step of the next. It opens on the last, unplayed."""

    def __init__(self, towers: Sequence[Transfer], rules: Rules, area: Area, palette: Palette):
        self._towers, self._seen, self._played = towers, len(towers) - 1, 0.0
        whole, theme = towers[-1], palette.theme
        self._disks = disks = np.array([move.disks[0] for move in whole.split(rules=rules)])
        self._scales = [
            TowerScale.of(disks[: tower.cost_under(rules)], len(whole.disks), area)
            for tower in towers
        ]
        self._bars = [TowerBars(disk, disks, self._scales, theme) for disk in whole.disks]
        self.boxes = TowerBoxes(dict(zip(towers, self._scales, strict=True)), disks, rules, palette)
        self._playhead = Shape(shapes.NOTHING, theme.warm, layer=Layer.TAG)
        self.bars = VGroup(Panel(area, theme), *self._bars)
        super().__init__(bars=self.bars, boxes=self.boxes, playhead=self._playhead)
        self._draw(self._seen, self._seen, 1)

    def display(self, begun: int) -> None:
        """So many moves are begun, and the last of them is under way."""
        self.rest(begun - 0.5)
        x = self._edges[begun - 1 : begun + 1].mean()
        scale = self._scales[self._seen]
        corners = ((x + side * _PLAYHEAD, scale.area.bottom) for side in (-1, 1))
        self._playhead.reshape(shapes.polygon((x, scale.floor - _UNDER_THE_BARS), *corners))

    def rest(self, played: float) -> None:
        self._played = played
        self._playhead.reshape(shapes.NOTHING)
        self.boxes.display(played)
        for bars in self._bars:
            bars.display(played)

    def looking_at(self, tower: Transfer, seconds: float) -> Drive:
        """It passes through the scale of each tower on the way."""
        first, last = self._seen, self._towers.index(tower)
        self._seen = last
        return Drive(
            lambda share: self._draw(first, last, share),
            self,
            run_time=seconds,
            rate_func=smoothstep,
        )

    def _draw(self, first: int, last: int, share: float) -> None:
        """On the way from one tower to another."""
        level = first + share * (last - first)
        below, above = self._scales[math.floor(level)], self._scales[math.ceil(level)]
        scale = below.towards(above, level % 1)
        self._edges = scale.edges(self._disks)
        nearness = {tower: 1 - abs(level - index) for index, tower in enumerate(self._towers)}
        self.boxes.draw(scale, self._edges, nearness, {self._towers[first], self._towers[last]})
        for bars in self._bars:
            bars.draw(scale, self._edges)
        self.rest(self._played)
