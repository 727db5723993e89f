"""Every position as a dot and every move as a line: the Sierpiński graph."""

from itertools import product

import numpy as np
from manim import VGroup
from manim.typing import Point3D, Point3D_Array

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import Layer
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.puzzle.model import Peg, Position, other
from hanoi_anim.puzzle.solver import move_count
from hanoi_anim.settings.theme import Theme


def place(position: Position, corners: Point3D_Array) -> Point3D:
    """`corners` are the three whole towers. Neighbours come out all the same distance apart."""
    for disk in range(position.disks, 0, -1):
        peg = position.peg_of(disk)
        # Each copy is mirrored: the largest disk leaves for one peg when the rest are on the other.
        mirror = [each if each == peg else other(peg, each) for each in Peg]
        corners = shrunk(corners, peg, disk)[mirror]
    return np.array(corners[0])


def shrunk(corners: Point3D_Array, peg: Peg, disks: int) -> Point3D_Array:
    """The corners of the copy in which the largest of `disks` is on `peg`."""
    share = move_count(disks - 1) / move_count(disks)
    return np.array(corners[peg] + (corners - corners[peg]) * share)


class PositionGraph(VGroup):
    def __init__(self, disks: int, corners: Point3D_Array, theme: Theme, dot: float) -> None:
        positions = [Position(pegs) for pegs in product(Peg, repeat=disks)]
        self.places = {position: place(position, corners) for position in positions}
        lines: dict[bool, list[Point3D_Array]] = {False: [shapes.NOTHING], True: []}
        for position in positions:
            for disk, source, target in position.legal_moves():
                if source < target:
                    ends = self.places[position], self.places[position.play(source, target)]
                    lines[disk == disks].append(shapes.polyline(ends))
        self.lines, self.bridges = (
            Shape(np.vstack(lines[largest]), stroke=theme.wood, width=2.5, layer=Layer.LINE)
            for largest in (False, True)
        )
        circle = shapes.pill(0, 0, dot, dot)
        self.dots = Shape(
            np.vstack([circle + centre for centre in self.places.values()]), theme.ink
        )
        super().__init__(self.lines, self.bridges, self.dots)
