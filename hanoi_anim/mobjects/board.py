"""The board: three pegs and their disks."""

from functools import lru_cache
from typing import Self

import numpy as np
from manim import VGroup
from manim.typing import Point3D, Point3D_Array

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import LARGE, MAIN, PX, SMALL, Area, Layer, point
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.text import Label
from hanoi_anim.notation.pegs import LETTERS, PegNames
from hanoi_anim.puzzle.model import Peg, Position
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.settings.theme import DARK, DISK_INK, Theme, disk_color

_THICKEST, _THINNEST_NUMBERED = 0.52, 0.235
_BASE, _NAMES, _CLEARANCE, _ARC = 0.13, 0.56, 0.05, 0.32


class Disk(VGroup):
    def __init__(self, number: int, width: float, thickness: float, color: str) -> None:
        outline = shapes.pill(0, 0, width, thickness * 0.95)
        self.body = Shape(outline, color, DISK_INK, width=min(2.2, thickness * 8))
        super().__init__(self.body)
        self.number = number
        if thickness >= _THINNEST_NUMBERED:
            size = max(SMALL, 0.6 * thickness / PX)
            self.add(*Label(str(number), color=DISK_INK, size=size, style="bold"))
        self._centred = [part.points.copy() for part in self]

    def place(self, centre: Point3D, scale: float) -> None:
        # From the pristine points, so that a frame never depends on those drawn before it.
        for part, points in zip(self.submobjects, self._centred, strict=True):
            part.points = points * scale + centre


class Board(VGroup):
    """Fills `area`, with room above the pegs for `lift` disks in flight.

    It may be shifted and scaled like any mobject. `capacity` sizes it for a taller tower.
    """

    def __init__(
        self,
        position: Position,
        theme: Theme = DARK,
        area: Area = MAIN,
        pegs: PegNames | None = LETTERS,
        lift: int = 1,
        capacity: int = 0,
    ) -> None:
        super().__init__()
        self.position, self.theme = position, theme
        self._capacity = max(capacity, position.disks, 1)
        self._spacing = area.width / 3
        self._floor = area.bottom + _BASE + (_NAMES if pegs else 0)
        self._middle = area.x
        room = area.top - self._floor - _CLEARANCE - _ARC
        peg_disks = max(self._capacity, 2) + 0.6
        self._thickness = min(_THICKEST, self._spacing / 5.2, room / (peg_disks + lift))
        spare_room = room - self._thickness * (peg_disks + lift)
        self._peg_height = self._thickness * peg_disks + min(spare_room * 0.6, 0.8)

        under = Area(area.left, area.right, self._floor - _BASE, self._floor)
        self.base = Shape(shapes.box(under), theme.wood, layer=Layer.LINE)
        self._landmarks = self.base.points[[0, 12]].copy()
        self.rods = VGroup(*(self._rod(peg) for peg in Peg))
        self.names = VGroup(*(self._name(peg, pegs[peg]) for peg in Peg if pegs))
        self.disks = VGroup(*(self._disk(number) for number in range(1, position.disks + 1)))
        self.add(self.base, self.rods, self.names, self.disks)
        self.display(position)

    def disk(self, number: int) -> Disk:
        disk = self.disks[number - 1]
        assert isinstance(disk, Disk)
        return disk

    def display(self, position: Position) -> Self:
        """Puts every disk at rest."""
        self.position = position
        scale, offset = self._placement()
        levels = [0, 0, 0]
        for number in range(position.disks, 0, -1):
            peg = position.peg_of(number)
            self.disk(number).place(self._slot(peg, levels[peg]) * scale + offset, scale)
            levels[peg] += 1
        return self

    def hold(self, disks: range | tuple[int, ...], lowest: Point3D) -> None:
        """Puts disks anywhere, stacked on the largest, whose centre is at `lowest`."""
        scale, _ = self._placement()
        for level, number in enumerate(sorted(disks, reverse=True)):
            self.disk(number).place(lowest + point(0, level * self._thickness * scale), scale)

    def slot(self, peg: Peg, level: float) -> Point3D:
        """The centre of a disk that lies on `level` others."""
        return self._to_scene(self._slot(peg, level))

    def tip(self, peg: Peg) -> Point3D:
        return self._to_scene(point(self._x(peg), self._floor + self._peg_height))

    def flight(self, transfer: Transfer, position: Position) -> Point3D_Array:
        """The path of the largest disk carried: up and clear of the pegs, across, and down."""
        below = position.stack(transfer.source).index(transfer.disks[-1])
        start = self._slot(transfer.source, below)
        end = self._slot(transfer.target, len(position.stack(transfer.target)))
        clear = self._floor + self._peg_height + self._thickness / 2 + _CLEARANCE
        return self._to_scene(np.vstack([start, _arch(start[0], end[0], clear, _ARC), end]))

    def ghost(self, disks: range, peg: Peg, level: int = 0) -> Shape:
        """Dashed outlines, where these disks would lie."""
        outlines = []
        for height, number in enumerate(reversed(disks), level):
            x, y, _ = self._slot(peg, height)
            outline = shapes.pill(x, y, self._width(number), self._thickness * 0.86)
            outlines.append(shapes.dashed(outline))
        return Shape(self._to_scene(np.vstack(outlines)), stroke=self.theme.muted, layer=Layer.LINE)

    def route(self, source: Peg, target: Peg, color: str, height: float = 0.6) -> Shape:
        """A dashed arrow from the tip of one peg to the tip of another."""
        above = self._floor + self._peg_height + 0.14
        path = _arch(self._x(source), self._x(target), above, height)
        head = shapes.arrow_head(path[-1], path[-4])
        points = np.vstack([shapes.dashed(shapes.polyline(path)), head])
        return Shape(self._to_scene(points), stroke=color, width=3.5, layer=Layer.LINE)

    def _rod(self, peg: Peg) -> Shape:
        height = self._peg_height + _BASE
        area = shapes.around(self._x(peg), self._floor - _BASE + height / 2, 0.11, height)
        return Shape(shapes.box(area), self.theme.wood, layer=Layer.LINE)

    def _name(self, peg: Peg, name: str) -> Label:
        label = Label(
            name, color=self.theme.ink, size=LARGE, style="bold", max_width=self._spacing - 0.15
        )
        return label.at(self._x(peg), self._floor - _BASE - 0.3)

    def _disk(self, number: int) -> Disk:
        return Disk(number, self._width(number), self._thickness, disk_color(number))

    def _width(self, number: int) -> float:
        widest = 0.9 * self._spacing
        narrowest = widest * max(0.2, 1.6 / (self._capacity + 1.6))
        return narrowest + (widest - narrowest) * (number - 1) / max(self._capacity - 1, 1)

    def _x(self, peg: Peg) -> float:
        return self._middle + (peg - Peg.B) * self._spacing

    def _slot(self, peg: Peg, level: float) -> Point3D:
        return point(self._x(peg), self._floor + (level + 0.5) * self._thickness)

    def _placement(self) -> tuple[float, Point3D]:
        """How the board has been scaled and shifted since it was built, read from its base."""
        (first, second), now = self._landmarks, self.base.points
        scale = float((now[12, 0] - now[0, 0]) / (second[0] - first[0]))
        return scale, now[0] - first * scale

    def _to_scene(self, points: Point3D_Array) -> Point3D_Array:
        scale, offset = self._placement()
        return points * scale + offset


@lru_cache(maxsize=64)
def _arch(start: float, end: float, foot: float, height: float) -> Point3D_Array:
    angles = np.linspace(0, np.pi, 41)
    x = start + (end - start) * (1 - np.cos(angles)) / 2
    return np.column_stack([x, foot + height * np.sin(angles) ** 0.7, np.zeros(len(x))])
