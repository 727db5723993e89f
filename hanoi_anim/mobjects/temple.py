"""The temple of the legend, and its board of gold disks."""

import random

import numpy as np
from manim import Transform, VGroup
from manim.utils.rate_functions import ease_in_quad

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.board import Board, Disk
from hanoi_anim.mobjects.layout import Area, Layer, point
from hanoi_anim.mobjects.motion import phase
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.puzzle.model import MAX_DISKS, Peg, Position
from hanoi_anim.settings.theme import Theme

GOLD = "#F3C14F"
_DEEP_GOLD, _GOLD_EDGE = "#D69A27", "#7A5210"
_BRASS = ("#B47C3B", "#96652E", "#7D5527")
_X, _HALF, _FLOOR, _STEP = -2.5, 3.75, -2.05, 0.17


class GoldBoard(Board):
    def __init__(self, theme: Theme) -> None:
        area = Area(_X - _HALF + 0.25, _X + _HALF - 0.25, _FLOOR - 0.13, 1.75)
        super().__init__(Position.tower(MAX_DISKS), theme, area, pegs=None)
        self.base.set_color(_BRASS[0])
        self.rods.set_color(theme.accent)
        for rod in self.rods:
            rod.stretch(0.5, 0)

    def pour(self, disks: int, progress: float) -> int:
        """The smallest disks slide down the first needle. Gives the number that have landed."""
        tip, falling, landed = self.tip(Peg.A), 0.2, MAX_DISKS - disks
        for turn, level in enumerate(range(MAX_DISKS - disks, MAX_DISKS)):
            start = (1 - falling) * turn / disks
            share = phase(progress, start, start + falling)
            above = tip + point(0, 0.5)
            centre = above + (self.slot(Peg.A, level) - above) * ease_in_quad(share)
            self.disk(MAX_DISKS - level).place(centre, min(1, 3 * share))
            landed += share == 1
        return landed

    def light_top(self, disks: int) -> Transform:
        """Only the smallest disks stay gold."""
        lit = self.disks.copy()
        for number, disk in enumerate(lit, 1):
            disk.set_fill(gold(number) if number <= disks else self.theme.wood)
        return Transform(self.disks, lit)

    def silhouette(self, peg: Peg) -> Shape:
        """The dashed outline of the whole tower on a needle."""
        foot, top = self.slot(peg, 0), self.slot(peg, MAX_DISKS)
        wide, narrow = (point(self._width(disk) / 2, 0) for disk in (MAX_DISKS, 1))
        corners = [foot - wide, top - narrow, top + narrow, foot + wide]
        return Shape(
            shapes.dashed(shapes.polyline(corners)), stroke=self.theme.warm, layer=Layer.LINE
        )

    def _disk(self, number: int) -> Disk:
        disk = Disk(number, self._width(number), self._thickness * 1.1, gold(number))
        disk.body.set_stroke(_GOLD_EDGE, width=0.7)
        return disk

    def _width(self, number: int) -> float:
        return 0.26 + (0.95 * self._spacing - 0.26) * number / MAX_DISKS


def gold(disk: int) -> str:
    return GOLD if disk % 2 else _DEEP_GOLD


class Temple(VGroup):
    def __init__(self, theme: Theme) -> None:
        self.board = GoldBoard(theme)
        self.dome = Shape(_dome(), theme.panel, theme.warm, width=2.5, layer=Layer.PANEL)
        steps = [Shape(shapes.box(_step(level), 0.04), color) for level, color in enumerate(_BRASS)]
        stars = Shape(_stars(), theme.wood, layer=Layer.PANEL)
        super().__init__(stars, *_moon(theme), self.dome, *steps, self.board)


def _step(level: int) -> Area:
    reach, top = _HALF - 0.2 + 0.2 * level, _FLOOR - level * _STEP
    return Area(_X - reach, _X + reach, top - _STEP, top)


def _dome() -> np.ndarray:
    foot = _FLOOR - 2 * _STEP
    wall = shapes.polyline([point(-_HALF, foot), point(-_HALF, 0.55)])
    curve = [point(-_HALF, 0.55), point(-_HALF, 2.6), point(-0.9, 2.4), point(0, 3.4)]
    left = np.vstack([wall, curve])
    return np.vstack([left + point(_X, 0), left[::-1] * (-1, 1, 1) + point(_X, 0)])


def _stars() -> np.ndarray:
    """In the sky around the dome, and nowhere behind the text."""
    chance = random.Random(1883)
    places = [(chance.uniform(-6.6, 6.6), chance.uniform(1.4, 3.65)) for _ in range(110)]
    sizes = (chance.uniform(0.02, 0.05) for _ in places)
    return np.vstack(
        [
            shapes.pill(x, y, size, size)
            for (x, y), size in zip(places, sizes, strict=True)
            if x < 1.4 or y > 2.75
        ]
    )


def _moon(theme: Theme) -> list[Shape]:
    return [
        Shape(shapes.pill(-5.85, 3.05, 0.62, 0.62), theme.warm, layer=Layer.PANEL),
        Shape(shapes.pill(-5.7, 3.13, 0.56, 0.56), theme.background, layer=Layer.PANEL),
    ]
