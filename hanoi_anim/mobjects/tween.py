"""How a shape looks at one moment, and the way from one look to another."""

from collections.abc import Iterable
from typing import Any, NamedTuple, Self

import numpy as np
from manim import Mobject, VGroup, VMobject
from manim.typing import FloatRGBA_Array, Point3D, Point3D_Array

from hanoi_anim.mobjects.layout import Area

FAINTEST = 0.1
"""A fade skips lower opacities. An encoder would miss such slight steps, and keep a smudge."""


class Look(NamedTuple):
    points: Point3D_Array
    fill: FloatRGBA_Array
    stroke: FloatRGBA_Array
    width: float

    @classmethod
    def of(cls, shape: VMobject) -> Self:
        fill, stroke = shape.fill_rgbas.copy(), shape.stroke_rgbas.copy()
        return cls(shape.points.copy(), fill, stroke, shape.stroke_width)

    @property
    def shows(self) -> bool:
        stroked = self.width and self.stroke[:, 3].any()
        return bool(len(self.points) and (self.fill[:, 3].any() or stroked))

    def faded(self, opacity: float = 0) -> "Look":
        kept = 1, 1, 1, opacity
        return self._replace(fill=self.fill * kept, stroke=self.stroke * kept)

    def moved(self, scale: float, shift: Point3D) -> "Look":
        return self._replace(points=self.points * scale + shift, width=self.width * scale)

    def flattened(self, y: float) -> "Look":
        return self._replace(points=self.points * (1, 0, 1) + (0, y, 0))

    def put_on(self, shape: VMobject) -> None:
        shape.points, shape.stroke_width = self.points.copy(), self.width
        shape.fill_rgbas, shape.stroke_rgbas = self.fill.copy(), self.stroke.copy()


class Tween:
    """Sets only what differs between the two looks, so another animation can set the rest."""

    def __init__(
        self, shape: VMobject, first: Look, last: Look, during: tuple[float, float] = (0, 1)
    ):
        self.shape, self.during = shape, during
        self._journey: Point3D | None = None
        self._hidden_at = [end for end, look in enumerate((first, last)) if not look.shows]
        if len(first.points) != len(last.points):
            first_points, last_points = _aligned(first.points, last.points)
            first, last = first._replace(points=first_points), last._replace(points=last_points)
        names = ("points", "fill_rgbas", "stroke_rgbas", "stroke_width")
        pairs: Iterable[tuple[str, Any, Any]] = zip(names, first, last, strict=True)
        self._changes = [pair for pair in pairs if not np.array_equal(*pair[1:])]

    def __bool__(self) -> bool:
        return bool(self._changes)

    def round_a_corner(self, journey: Point3D) -> Self:
        """It belongs to something that goes so far: up or down first, and then across."""
        self._journey = journey
        return self

    def show(self, share: float, by_axis: Point3D | None = None) -> None:
        """`by_axis` gives the points a share of their own in each direction."""
        colored = next((end for end in self._hidden_at if abs(share - end) < FAINTEST), share)
        for name, start, end in self._changes:
            done = colored if name != "points" else share if by_axis is None else by_axis
            value = start * (1 - done) + end * done
            if name == "points" and self._journey is not None:
                value += self._journey * (share**3 - share, 1 - (1 - share) ** 3 - share, 0)
            setattr(self.shape, name, value)


def _aligned(first: Point3D_Array, last: Point3D_Array) -> tuple[Point3D_Array, Point3D_Array]:
    """As many points in each. A simple outline starts and turns as the other does, or it twists."""
    start, end = VMobject().set_points(first), VMobject().set_points(last)
    start.align_points(end)
    first, last = start.points, end.points
    if len(start.get_subpaths()) > 1:
        return first, last
    ways = (np.roll(way, i, 0) for way in (last, last[::-1]) for i in range(0, len(last), 4))
    return first, min(ways, key=lambda way: float(np.square(way - first).sum()))


def shapes_in(*mobjects: Mobject) -> list[VMobject]:
    found = (part for mobject in mobjects for part in mobject.get_family())
    return list(
        dict.fromkeys(part for part in found if isinstance(part, VMobject) and len(part.points))
    )


def shapes_but(whole: Mobject, *apart: Mobject) -> VGroup:
    taken = set(shapes_in(*apart))
    return VGroup(shape for shape in shapes_in(whole) if shape not in taken)


def refit(mobject: Mobject, source: Area, target: Area) -> None:
    """Scales and shifts it as would bring `source` onto `target`. Strokes scale too."""
    scale = target.width / source.width
    for shape in shapes_in(mobject):
        Look.of(shape).moved(scale, target.centre - source.centre * scale).put_on(shape)
