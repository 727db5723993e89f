"""The board of the legend: a brass slab, three diamond needles and 64 disks of gold."""

from typing import Self

import numpy as np
from manim import DOWN, RIGHT, VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.disk import Disk
from hanoi_anim.mobjects.layout import Area, Layer, point
from hanoi_anim.mobjects.paints import Glow
from hanoi_anim.mobjects.shapes import Hollow, Parts, Shape, blend
from hanoi_anim.mobjects.temple import LAMPLIGHT, MOONLIGHT
from hanoi_anim.puzzle.model import MAX_DISKS, Peg, Position
from hanoi_anim.settings.theme import DARK

GOLD = "#F3C14F"
_SHEEN = ("#7E5410", "#C9962A", "#FFE08A", "#E2A92C", "#A8751A", "#6F480C")
_TOP, _SEAM, _DIAMOND, _SOCKET = "#FFEBA8", "#4E3005", "#D8F3FF", "#654718"
_IN_SHADOW = tuple(blend(color, _SEAM, 0.5) for color in (_TOP, *_SHEEN))
_FLATNESS = 0.13
RIM = _FLATNESS / 2
"""How far the front of a disk hangs under its sides, as a share of its width."""


def _rim(width: float, y: float) -> np.ndarray:
    """The front of a disk's lower edge."""
    half, low = width / 2, y - 2 / 3 * _FLATNESS * width
    return shapes.curves((-half, y), (-half, low), (half, low), (half, y))


class GoldDisk(Disk):
    """Seen from a little above."""

    def shine(self, lit: bool) -> None:
        top, *side = (_TOP, *_SHEEN) if lit else _IN_SHADOW
        self.body.shade(RIGHT, *side)
        self.named["top"].set_fill(top)

    def _draw(self, area: Area) -> Shape:
        half, rim = area.width / 2, _rim(area.width, area.bottom)
        sides = [point(half, area.bottom), point(half, area.top), point(-half, area.top)]
        outline = np.vstack([rim, shapes.polyline([*sides, point(-half, area.bottom)])])
        body = Shape(outline, GOLD, _SEAM, width=1.4).shade(RIGHT, *_SHEEN)
        self.put(
            body=body, top=Shape(shapes.oval(0, area.top, area.width, _FLATNESS * area.width), _TOP)
        )
        return body


class _Slice(Parts):
    """A disk's other parts arrive on it, and not as a second tower where it will land."""

    anchor = "face"


def sliced(tower: VGroup, disks: int) -> Parts:
    """Gold disks from the top down, in groups that each turn into one ordinary disk."""
    slices = np.array_split(range(len(tower)), disks)
    return Parts(
        {n: _Slice(face=tower[part[0] : part[-1] + 1]) for n, part in enumerate(slices, 1)}
    )


class GoldBoard(Board):
    def __init__(self) -> None:
        area = Area(-5.85, 5.85, -2.85, 1.76)
        super().__init__(Position.tower(MAX_DISKS), DARK, area, pegs=None, capacity=MAX_DISKS + 8)
        # Each disk hides the top of the one under it.
        for disk in range(1, MAX_DISKS + 1):
            self.disk(disk).set_z_index(Layer.SHAPE + 0.19 - disk / 1000)
        self.base.set_opacity(0)
        top = shapes.polygon((-5.8, -2.25), (5.8, -2.25), (6.7, -3.2), (-6.7, -3.2))
        self.slab = VGroup(
            Shape(top, GOLD, layer=Layer.PANEL).shade(DOWN, "#7F5E29", "#AD8239"),
            Shape(shapes.box(Area(-6.7, 6.7, -3.42, -3.2), 0), "#5C4118", layer=Layer.PANEL),
        )
        feet = (self._slot(peg, -0.5) for peg in Peg)
        self.slab.add(
            *(Shape(shapes.oval(x, y, 0.34, 0.08), _SOCKET, layer=Layer.PANEL) for x, y, _ in feet)
        )
        tips = (self.tip(peg) for peg in Peg)
        self.glints = VGroup(Glow(x, y, 0.4, MOONLIGHT, 0.7, Layer.HIGHLIGHT) for x, y, _ in tips)
        self.put(slab=self.slab, glints=self.glints)

    def light(self, disks: range) -> Self:
        """Only these disks stay bright."""
        for disk in self.disks:
            assert isinstance(disk, GoldDisk)
            disk.shine(disk.number in disks)
        return self

    def silhouette(self, peg: Peg) -> Shape:
        """The ghost of the whole tower on a needle."""
        foot, top = self.slot(peg, 0), self.slot(peg, MAX_DISKS)
        wide, narrow = (point(self._width(disk) / 2, 0) for disk in (MAX_DISKS, 1))
        sides = shapes.polyline([foot + wide, top + narrow, top - narrow, foot - wide])
        outline = np.vstack([sides, _rim(self._width(MAX_DISKS), 0) + foot])
        return Hollow(outline, LAMPLIGHT, 2.5)

    def tower(self, peg: Peg, disks: int = MAX_DISKS) -> VGroup:
        """Copies of the top disks, as they would stand in the whole tower on a needle."""
        before = self.position
        top = self.display(Position.tower(MAX_DISKS, peg)).disks.submobjects[:disks]
        copies = VGroup(disk.copy() for disk in top)
        self.display(before)
        return copies

    def as_tower_of(self, disks: int) -> Parts:
        """Its parts, named so that they turn into an ordinary board of so many disks."""
        tower = VGroup(map(self.disk, self.position.stack(Peg.A)[::-1]))
        return self.without_disks().put(disks=sliced(tower, disks))

    def without_disks(self) -> Parts:
        return Parts(base=self.slab, rods=self.rods)

    def _rod(self, peg: Peg) -> Shape:
        (x, foot, _), tip = self._slot(peg, -0.5), self._floor + self._peg_height
        side = [(0.05, foot), (0.028, tip - 0.15)]
        corners = [*side, (0, tip), *((-half, y) for half, y in reversed(side))]
        return Shape(shapes.polygon(*corners) + point(x, 0), _DIAMOND, layer=Layer.LINE)

    def _disk(self, number: int) -> Disk:
        return GoldDisk(number, self._width(number), self._thickness * 1.05)

    def _width(self, number: float) -> float:
        return 0.62 + (0.98 * self._spacing - 0.62) * number / MAX_DISKS
