"""Every position as a dot and every move as a line: the Sierpiński graph."""

import math
from collections.abc import Iterable, Sequence

import numpy as np
from manim import ORIGIN, Animation, AnimationGroup, VGroup, Wait
from manim.typing import Point3D, Point3D_Array
from manim.utils.rate_functions import smoothstep

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import Area, Layer, point
from hanoi_anim.mobjects.motion import Appear, Drive, Vanish, phase
from hanoi_anim.mobjects.shapes import Parts, Shape, blend
from hanoi_anim.mobjects.tween import Look, shapes_in
from hanoi_anim.puzzle.graph import Link, links, positions
from hanoi_anim.puzzle.model import Peg, Position, Rules, other
from hanoi_anim.puzzle.solver import move_count
from hanoi_anim.settings.theme import Theme, disk_color, readable

DOT, POINT = 0.76, 0.26
"""The width of a dot with a board and without, as a share of the distance between two."""
_SLOPE, _STROKE_UNITS = np.sqrt(3) / 2, 100
# The board in a dot of width 1.
_SPACING, _FLOOR, _ROD_TOP, _ROD, _THICKEST, _NARROWEST = 0.29, -0.19, 0.24, 0.02, 0.135, 0.15


class PositionMap:
    """Draws the map for `disks` to fit `area`, with the tower on the first peg at its top.

    The maps for fewer or more disks have the same top and the same scale, so each holds the last.

    >>> self.add(PositionMap(3, SAFE, self.theme).drawn(positions(3)))
    """

    def __init__(self, disks: int, area: Area, theme: Theme) -> None:
        self._disks, self._theme, side = disks, theme, move_count(disks)
        self.pitch = min(area.width / (side + 1), area.height / (side * _SLOPE + 1))
        self._top = point(area.x, area.y + side * _SLOPE * self.pitch / 2)

    def place(self, position: Position) -> Point3D:
        # Each copy is mirrored: the largest disk leaves for one peg when the rest are on the other.
        turned = (-1) ** ((position.disks - self._disks) % 2)
        ways = np.array([point(0, 0), point(-turned / 2, -_SLOPE), point(turned / 2, -_SLOPE)])
        corners = self._top + ways * self.pitch * move_count(position.disks)
        for disk in range(position.disks, 0, -1):
            peg, share = position.peg_of(disk), move_count(disk - 1) / move_count(disk)
            mirror = [each if each == peg else other(peg, each) for each in Peg]
            corners = (corners[peg] + (corners - corners[peg]) * share)[mirror]
        return np.array(corners[0])

    def dot(self, position: Position) -> Area:
        x, y, _ = self.place(position)
        return Area.around(x, y, DOT * self.pitch, DOT * self.pitch)

    def area(self, disks: int) -> Area:
        """What the map for so many disks takes."""
        top, *feet = (self.dot(Position.tower(disks, peg)) for peg in Peg)
        return Area(min(feet).left, max(feet).right, feet[0].bottom, top.top)

    def drawn(self, shown: Sequence[Position]) -> Parts:
        """These positions, and the moves between them."""
        return Parts(dots=self.dots(shown), lines=self.lines(links(shown)))

    def dots(self, shown: Sequence[Position]) -> Parts:
        """Each holds a small board. Their like parts are one shape, which is quick to draw."""
        theme, edge, places = self._theme, self._width(0.014), list(map(self.place, shown))

        def in_each(areas: Iterable[Area], radius: float) -> Point3D_Array:
            outlines = (shapes.box(area, radius) * DOT * self.pitch for area in areas)
            return np.vstack([each + at for each, at in zip(outlines, places, strict=True)])

        def wooden(area: Area) -> Shape:
            return Shape(in_each([area] * len(shown), 1), theme.wood, layer=Layer.TEXT)

        disks = Parts()
        for disk in range(1, shown[0].disks + 1):
            bodies, color = in_each((_disk(each, disk) for each in shown), 0.04), disk_color(disk)
            disks.put({disk: Parts(face=Shape(bodies, color, _edge(color), edge / 2, Layer.TAG))})
        plates = in_each([Area.around(0, 0, 1, 1)] * len(shown), 1)
        xs = ((peg - Peg.B) * _SPACING for peg in Peg)
        return Parts(
            plates=Shape(plates, theme.panel, theme.wood, edge),
            base=wooden(Area(-1.5 * _SPACING, 1.5 * _SPACING, _FLOOR - _ROD, _FLOOR)),
            rods=VGroup(
                wooden(Area(x - _ROD / 2, x + _ROD / 2, _FLOOR - _ROD, _ROD_TOP)) for x in xs
            ),
            disks=disks,
        )

    def points(self, shown: Sequence[Position]) -> Parts:
        """The dots, shrunk to plain points."""
        size = POINT * self.pitch
        outlines = [shapes.pill(x, y, size, size) for x, y, _ in map(self.place, shown)]
        return Parts(plates=Shape(np.vstack([shapes.NOTHING, *outlines]), self._theme.ink))

    def lines(self, shown: Iterable[Link], width: float = 0.08) -> Parts:
        """Each in the colour of the disk that moves."""
        by_disk: dict[int, list[Point3D_Array]] = {}
        for start, move, end in shown:
            path = shapes.polyline([self.place(start), self.place(end)])
            by_disk.setdefault(move.disk, []).append(path)
        lines = Parts()
        for disk, paths in sorted(by_disk.items()):
            points, color = np.vstack(paths), readable(disk_color(disk), self._theme.background, 3)
            lines.put({disk: Shape(points, None, color, self._width(width), Layer.LINE)})
        return lines

    def ring(self, position: Position) -> Shape:
        outline = shapes.box(self.dot(position), self.pitch)
        return Shape(outline, None, self._theme.ink, self._width(0.04), Layer.TAG)

    def outline(self, disks: int, larger: tuple[Peg, ...] = (), width: float = 0.4) -> Shape:
        """Round the map for so many disks, or round its copy with `larger` disks on these pegs."""
        corners = np.array([self.place(Position((peg,) * disks + larger)) for peg in Peg])
        middle, arc = corners.mean(0), np.linspace(-np.pi / 3, np.pi / 3, 13)
        # From the top, anticlockwise, a third of a circle round each corner.
        turns = sorted(
            (math.atan2(y - middle[1], x - middle[0]) % math.tau, x, y) for x, y, _ in corners
        )
        radius = max(0.3, 1.2 * width) * self.pitch
        bends = [
            point(x + radius * math.cos(angle), y + radius * math.sin(angle))
            for turn, x, y in turns
            for angle in turn + arc
        ]
        path = shapes.polyline([*bends, bends[0]])
        return Shape(path, None, self._theme.accent, self._width(width), Layer.TAG)

    def restrict(self, drawn: Parts, disks: int, rules: Rules) -> Animation:
        """In a whole map, the lines that these rules close go, and one-way lines get a sign."""
        left, heads = links(positions(disks), rules), [shapes.NOTHING]
        for start, move, end in left:
            if not rules.opens(move.target, move.source):
                tail, tip = self.place(start), self.place(end)
                heads.append(shapes.arrow_head(tail + 0.56 * (tip - tail), tail, 0.12 * self.pitch))
        signs = Shape(np.vstack(heads), None, self._theme.ink, self._width(0.04), Layer.TEXT)
        crosses = [
            shapes.cross(0, 0, 0.24 * self.pitch) + (self.place(start) + self.place(end)) / 2
            for start, (_, source, target), end in links(positions(disks))
            if not (rules.opens(source, target) or rules.opens(target, source))
        ]
        doomed = Shape(
            np.vstack([shapes.NOTHING, *crosses]),
            None,
            self._theme.bad,
            self._width(0.07),
            Layer.TAG,
        )
        return AnimationGroup(
            Appear(VGroup(self.lines(left), signs, doomed), shift=ORIGIN, run_time=0.5),
            Wait(1.5),
            Vanish(drawn.named["lines"], doomed, run_time=1),
            lag_ratio=1,
        )

    def _width(self, share: float) -> float:
        """Of a stroke, from its share of the distance between two dots."""
        return share * self.pitch * _STROKE_UNITS


class CopyMap(Drive):
    """Part of a map comes to its place from its original. It turns, but its boards stay upright."""

    def __init__(self, original: Parts, copy: Parts, count: int, run_time: float) -> None:
        pairs = zip(shapes_in(original), shapes_in(copy), strict=True)
        ways = {shape: (first.points, Look.of(shape)) for first, shape in pairs}
        dots = copy.named["dots"]
        assert isinstance(dots, Parts)
        upright, (first, last) = set(shapes_in(dots)), ways[dots.named["plates"]]
        starts, ends = (points.reshape(count, -1, 3).mean(1) for points in (first, last.points))

        def show(progress: float) -> None:
            share = smoothstep(progress)
            centres = starts + (ends - starts) * share
            middle = centres.mean(0)
            # On straight paths, its dots would crowd together half way.
            spread = np.linalg.norm(starts - starts.mean(0)) / np.linalg.norm(centres - middle) - 1
            for shape, (start, look) in ways.items():
                points = start + (look.points - start) * share
                outward = (
                    np.repeat(centres, len(points) // count, 0) if shape in upright else points
                )
                moved = look._replace(points=points + (outward - middle) * spread)
                moved.faded(smoothstep(phase(progress, 0.1, 0.6))).put_on(shape)

        super().__init__(show, copy, run_time=run_time)


def _disk(position: Position, disk: int) -> Area:
    peg, count = position.peg_of(disk), max(position.disks, 2)
    thickness = min(_THICKEST, (_ROD_TOP - _FLOOR) / (count + 0.3))
    width = _NARROWEST + (_SPACING - _NARROWEST) * (disk - 1) / (count - 1)
    y = _FLOOR + (position.stack(peg).index(disk) + 0.5) * thickness
    return Area.around((peg - Peg.B) * _SPACING, y, width, 0.95 * thickness)


def _edge(color: str) -> str:
    return blend(color, "#000000", 0.55)
