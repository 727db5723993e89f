"""Flat shapes, each a single path, so that they are quick to copy and to draw."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, Self

import numpy as np
from manim import CapStyleType, LineJointType, ManimColor, VGroup, VMobject
from manim.typing import Point3D, Point3D_Array, Vector3D

from hanoi_anim.mobjects.layout import Area, Layer, point

_TINT = 0.15
_HANDLE = 0.5523  # The length of a Bézier handle that best fits a quarter of the unit circle.
_THIRDS = np.linspace(0, 1, 4)[:, None]
_THROUGH_FOUR = np.array([[6, 0, 0, 0], [-5, 18, -9, 2], [2, -9, 18, -5], [0, 0, 0, 6]]) / 6
_BARELY_BEGUN = 0.005


class Shape(VMobject):
    def __init__(
        self,
        points: Point3D_Array,
        fill: str | None = None,
        stroke: str | None = None,
        width: float = 2.5,
        layer: Layer = Layer.SHAPE,
    ) -> None:
        self._inks = _rgba(fill or stroke, bool(fill)), _rgba(stroke or fill, True)
        super().__init__(
            fill_opacity=1 if fill else 0,
            stroke_width=width if stroke else 0,
            cap_style=CapStyleType.ROUND,
            joint_type=LineJointType.ROUND,
            z_index=layer,
        )
        self.points = np.array(points, dtype=float)

    def init_colors(self, propagate_colors: bool = True) -> Self:
        # Through Manim's setters, this is most of the time that a scene takes to build.
        self.fill_rgbas, self.stroke_rgbas = (np.array([ink]) for ink in self._inks)
        self.background_stroke_rgbas = np.array([_rgba("#000000", True)])
        return self

    def get_points_defining_boundary(self) -> Point3D_Array:
        # No handle leaves the box of these paths, and VMobject's version loops in Python.
        return self.get_all_points()

    def pointwise_become_partial(self, vmobject: VMobject, a: float, b: float) -> Self:
        # Before `Create` has drawn any of it, its round cap would show as a dot.
        self.stroke_rgbas[:, 3] = vmobject.stroke_rgbas[:, 3] * (b - a > _BARELY_BEGUN)
        return super().pointwise_become_partial(vmobject, a, b)

    def reshape(self, points: Point3D_Array) -> Self:
        self.points = points
        return self

    def shade(self, direction: Vector3D, *colors: str) -> Self:
        """Fills it with a gradient that runs across it in `direction`."""
        self.fill_rgbas = np.array([ManimColor(color).to_rgba() for color in colors])
        self.sheen_direction = direction
        return self

    def get_gradient_start_and_end_points(self) -> tuple[Point3D, Point3D]:
        low, high = self.points.min(0), self.points.max(0)
        reach = (high - low) / 2 * self.sheen_direction
        return (low + high) / 2 - reach, (low + high) / 2 + reach


class Hollow(Shape):
    """An outline, tinted inside: an empty place, or a shell around something."""

    def __init__(
        self, points: Point3D_Array, color: str, width: float = 2, layer: Layer = Layer.HIGHLIGHT
    ) -> None:
        super().__init__(points, color, color, width, layer)
        self.fill_rgbas[:, 3] = _TINT

    def pointwise_become_partial(self, vmobject: VMobject, a: float, b: float) -> Self:
        """While `Create` draws it, the tint waits for the outline to close."""
        self.fill_rgbas[:, 3] = vmobject.fill_rgbas[:, 3] * np.interp(b - a, (0.9, 1), (0, 1))
        return super().pointwise_become_partial(vmobject, a, b)


class Parts(VGroup):
    """A group whose members have names, by which `Morph` pairs them with another's."""

    anchor: str | None = None
    """The member that others travel with, when they have no pair."""

    def __init__(self, parts: Mapping[Any, VMobject] | None = None, **more: VMobject) -> None:
        super().__init__()
        self.named: dict[Any, VMobject] = {}
        self.put(parts, **more)

    def put(self, parts: Mapping[Any, VMobject] | None = None, **more: VMobject) -> Self:
        self.named.update(parts or {}, **more)
        self.submobjects = list(self.named.values())
        return self

    def anchored_on(self, name: str) -> Self:
        self.anchor = name
        return self

    def take(self, name: str) -> VMobject:
        part = self.named.pop(name)
        self.put()
        return part


@cache
def _rgba(color: str | None, is_opaque: bool) -> tuple[float, ...]:
    return *ManimColor(color or "#FFFFFF").to_rgb().tolist(), float(is_opaque)


@cache
def blend(first: str, second: str, share: float) -> str:
    return ManimColor(first).interpolate(ManimColor(second), share).to_hex()


NOTHING = np.zeros((0, 3))


def box(area: Area, radius: float = 0.14) -> Point3D_Array:
    """A rounded rectangle. Any large radius gives a pill."""
    radius = min(radius, area.width / 2, area.height / 2)
    quarter = radius * np.array([1, 1 + _HANDLE * 1j, _HANDLE + 1j, 1j])
    left, right = area.left + radius, area.right - radius
    bottom, top = area.bottom + radius, area.top - radius
    centres = complex(right, top), complex(left, top), complex(left, bottom), complex(right, bottom)
    arcs = np.array([centre + quarter * 1j**turn for turn, centre in enumerate(centres)])
    sides = arcs[:, -1:] + (np.roll(arcs[:, :1], -1) - arcs[:, -1:]) * _THIRDS.T
    flat = np.hstack([arcs, sides]).ravel()
    return np.column_stack([flat.real, flat.imag, np.zeros(len(flat))])


def pill(x: float, y: float, width: float, height: float) -> Point3D_Array:
    return box(Area.around(x, y, width, height), height)


def oval(x: float, y: float, width: float, height: float) -> Point3D_Array:
    return pill(0, 0, 1, 1) * (width, height, 1) + point(x, y)


def double_arrow(x: float, y: float, width: float) -> Point3D_Array:
    """A tape player's sign for fast forward or, with a negative width, for rewind."""
    half, rise = width / 2, 0.34 * abs(width)
    return np.vstack(
        [polygon((at, y - rise), (at + half, y), (at, y + rise)) for at in (x - half, x)]
    )


def polygon(*corners: tuple[float, float]) -> Point3D_Array:
    return polyline([point(*corner) for corner in (*corners, corners[0])])


def rounded(corners: Sequence[tuple[float, float]], reach: float) -> Point3D_Array:
    """A polygon whose sides start to bend this far from each corner."""
    tips = np.array([point(*corner) for corner in corners])
    ways = [np.roll(tips, step, 0) - tips for step in (1, -1)]
    back, on = (
        way * np.minimum(0.5, reach / np.linalg.norm(way, axis=1, keepdims=True)) for way in ways
    )
    bends = np.stack([tips + back, tips + back / 3, tips + on / 3, tips + on], axis=1)
    sides = segments(tips + on, np.roll(tips + back, -1, 0)).reshape(-1, 4, 3)
    return np.hstack([bends, sides]).reshape(-1, 3)


def curves(*chain: tuple[float, float]) -> Point3D_Array:
    """Bézier curves end to end: a start, then two handles and an end for each."""
    points = np.array([point(*each) for each in chain])
    return np.vstack([points[start : start + 4] for start in range(0, len(points) - 1, 3)])


def bracket(left: float, right: float, y: float, rise: float = 0.14) -> Point3D_Array:
    """Under a stretch, with its two ends turned up."""
    return polyline(
        [point(left, y + rise), point(left, y), point(right, y), point(right, y + rise)]
    )


def segments(starts: Point3D_Array, ends: Point3D_Array) -> Point3D_Array:
    return (starts[:, None] + (ends - starts)[:, None] * _THIRDS).reshape(-1, 3)


def polyline(corners: Sequence[Point3D] | Point3D_Array) -> Point3D_Array:
    path = np.asarray(corners)
    return segments(path[:-1], path[1:])


def along(corners: Point3D_Array) -> Callable[[float | Point3D_Array], Point3D_Array]:
    """Gives the points at any shares of a polyline's length."""
    lengths = _lengths(corners)
    reached, axes = lengths / lengths[-1], corners.T.copy()
    return lambda shares: np.array([np.interp(shares, reached, axis) for axis in axes]).T


def dashed(curves: Point3D_Array, period: float = 0.15, count: int = 0) -> Point3D_Array:
    t = np.linspace(0, 1, 24)[:, None]
    weights = np.hstack([(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3])
    corners = (weights @ curves.reshape(-1, 4, 3)).reshape(-1, 3)
    count = count or max(1, round(_lengths(corners)[-1] / period))
    starts = np.arange(count) / count
    # Each dash is the curve through four points of the path, so that it bends with it.
    through = along(corners)((starts[:, None] + _THIRDS.T / (2 * count)).ravel())
    return np.asarray(_THROUGH_FOUR @ through.reshape(-1, 4, 3)).reshape(-1, 3)


def arrow_head(tip: Point3D, behind: Point3D, size: float = 0.18) -> Point3D_Array:
    back = (behind - tip) / np.linalg.norm(behind - tip) * size
    side = point(-back[1], back[0]) * 0.65
    return polyline([tip + back + side, tip, tip + back - side])


def arrow(curve: Point3D_Array, head: float = 0.18) -> Point3D_Array:
    return np.vstack([curve, arrow_head(curve[-1], curve[-2], head)])


def tick(x: float, y: float, size: float = 0.3) -> Point3D_Array:
    corners = np.array([point(-0.5, 0), point(-0.15, -0.38), point(0.5, 0.42)])
    return polyline(corners * size + point(x, y))


def cross(x: float, y: float, size: float = 0.3) -> Point3D_Array:
    tips = np.array([point(-0.5, 0.5), point(0.5, 0.5)]) * size
    return segments(tips, -tips) + point(x, y)


def shrunk_to(outline: Point3D_Array, edge: float) -> Point3D_Array:
    """From its bottom left corner, until it ends at `edge`: it is never seen cut."""
    corner = outline.min(axis=0)
    return np.asarray(corner + (outline - corner) * (edge - corner[0]) / np.ptp(outline[:, 0]))


def _lengths(corners: Point3D_Array) -> Point3D_Array:
    return np.concatenate([[0], np.linalg.norm(np.diff(corners, axis=0), axis=1).cumsum()])
