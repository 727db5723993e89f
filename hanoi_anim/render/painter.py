"""Redraws only what changed, and gives the very pixels that the camera itself would."""

import math
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import cairo
import numpy as np
import numpy.typing as npt
from manim import Camera, Mobject, MovingCamera, ValueTracker, VMobject
from manim.typing import PixelArray

from hanoi_anim.mobjects.layout import Layer
from hanoi_anim.render.damage import Rect, merge
from hanoi_anim.stage.camera import StageCamera, depth

# Cairo's default: a mitred corner may reach this many half-widths beyond its point.
_MITER_LIMIT = 10
_FLAT_CAMERAS = (Camera, MovingCamera, StageCamera)


@dataclass(slots=True, eq=False)
class _Drawn:
    points: bytes
    matrix: cairo.Matrix
    style: tuple[Any, ...]
    extent: list[float]
    """Left, bottom, right and top, in Manim's units. Empty while the shape does not show."""
    rect: Rect | None
    path: cairo.Path | None = None


class Painter:
    """Compares each shape with the previous frame's, and repaints the rectangles they differ in.

    Shapes are painted whole on a draft, and only the rectangles are copied to the camera's pixels:
    clipping would be quicker, but Cairo smooths a clipped edge a little differently.
    """

    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._whole = Rect(0, 0, camera.pixel_width, camera.pixel_height)
        self._draft = camera.pixel_array.copy()
        self._drawn: dict[VMobject, _Drawn] = {}
        self._background: PixelArray | None = None
        self._scenery: list[_Drawn] = []
        self._kept, self._is_kept = np.empty_like(self._draft), False

    def redraw(self, mobjects: Iterable[Mobject]) -> list[Rect]:
        """Brings the camera's pixels up to date, and says where they may have changed."""
        camera, leaves = self._camera, _leaves(mobjects)
        shapes = [
            leaf for leaf in leaves if isinstance(leaf, VMobject) and not leaf.background_image
        ]
        if len(shapes) < len(leaves) or type(camera) not in _FLAT_CAMERAS:
            # Images, point clouds and 3D take Manim's own way.
            camera.reset().capture_mobjects(leaves)
            self._background = None
            return [self._whole]
        context = camera.get_cairo_context(self._draft)
        matrices = (
            camera.matrices() if isinstance(camera, StageCamera) else [context.get_matrix()] * 3
        )
        damage = merge(self._compare(shapes, matrices))
        if self._background is not camera.background:
            self._background, self._scenery, damage = camera.background, [], [self._whole]
        if damage:
            self._repaint(shapes, damage)
        return damage

    def _compare(self, shapes: list[VMobject], matrices: list[cairo.Matrix]) -> list[Rect]:
        before, now = self._drawn, {}
        changed = []
        for shape in shapes:
            points, style, matrix = shape.points.tobytes(), _style(shape), matrices[depth(shape)]
            drawn = old = before.get(shape)
            same = old if old and old.points == points else None
            if drawn is None or not same or same.matrix != matrix or same.style != style:
                extent = ((same and same.extent) or _extent(shape)) if _is_seen(shape) else []
                path = same.path if same and same.matrix == matrix else None
                rect = self._bounds(shape, extent, matrix) if extent else None
                drawn = _Drawn(points, matrix, style, extent, rect, path)
                changed += [drawn, old]
            now[shape] = drawn
        if list(before) != list(now):
            changed += [old for shape, old in before.items() if shape not in now]
            # Of two shapes that traded places in the stacking order, one at least changed rank.
            kept = now.keys() & before.keys()
            ranks = zip(*([s for s in order if s in kept] for order in (before, now)), strict=True)
            changed += [now[shape] for was, shape in ranks if was is not shape]
        self._drawn = now
        return [drawn.rect for drawn in changed if drawn and drawn.rect]

    def _repaint(self, shapes: list[VMobject], damage: list[Rect]) -> None:
        pixels = self._camera.pixel_array
        # When all is repainted, no draft is needed.
        canvas = pixels if damage == [self._whole] else self._draft
        under, covered = self._backdrop(shapes)
        for rect in damage:
            canvas[rect.slices] = under[rect.slices]
        self._paint(canvas, shapes[covered:], damage)
        for rect in damage if canvas is self._draft else ():
            pixels[rect.slices] = canvas[rect.slices]

    def _backdrop(self, shapes: list[VMobject]) -> tuple[PixelArray, int]:
        """What to paint on, and how many shapes it shows. Scenery at rest is painted only once."""
        assert self._background is not None
        count = bisect_left(shapes, float(Layer.FIGURE), key=lambda shape: shape.z_index)
        scenery = [self._drawn[shape] for shape in shapes[:count]]
        if not scenery or scenery != self._scenery:
            self._scenery, self._is_kept = scenery, False
            return self._background, 0
        if not self._is_kept:
            self._kept[:], self._is_kept = self._background, True
            self._paint(self._kept, shapes[:count], [self._whole])
        return self._kept, count

    def _paint(self, canvas: PixelArray, shapes: list[VMobject], damage: list[Rect]) -> None:
        camera = self._camera
        context = camera.get_cairo_context(canvas)
        for shape in shapes:
            drawn = self._drawn[shape]
            if drawn.rect and any(map(drawn.rect.touches, damage)):
                context.set_matrix(drawn.matrix)
                context.new_path()
                if drawn.path is None:
                    _trace(context, shape)
                    drawn.path = context.copy_path()
                else:
                    context.append_path(drawn.path)
                if shape.background_stroke_width:
                    camera.apply_stroke(context, shape, background=True)
                if _shows(shape.fill_rgbas):
                    camera.apply_fill(context, shape)
                if shape.stroke_width:
                    camera.apply_stroke(context, shape)

    def _bounds(self, shape: VMobject, extent: list[float], matrix: cairo.Matrix) -> Rect | None:
        left, bottom, right, top = extent
        width = max(shape.stroke_width, shape.background_stroke_width)
        mitred = shape.joint_type.name in ("AUTO", "MITER")
        reach = (
            width * self._camera.cairo_line_width_multiple / 2 * (_MITER_LIMIT if mitred else 1.5)
        )
        scale, centre_x, centre_y = matrix.xx, matrix.x0, matrix.y0
        margin = reach * scale + 2
        return Rect(
            int(centre_x + left * scale - margin),
            int(centre_y - top * -matrix.yy - margin),
            int(centre_x + right * scale + margin) + 1,
            int(centre_y - bottom * -matrix.yy + margin) + 1,
        ).within(self._whole)


def _is_seen(shape: VMobject) -> bool:
    stroked = shape.stroke_width and _shows(shape.stroke_rgbas)
    return bool(stroked or shape.background_stroke_width or _shows(shape.fill_rgbas))


def _extent(shape: VMobject) -> list[float]:
    axes = np.ascontiguousarray(shape.points.T[:2])
    extent: list[float] = axes.min(axis=1).tolist() + axes.max(axis=1).tolist()
    return extent if math.isfinite(sum(extent)) else []


def _trace(context: "cairo.Context[Any]", shape: VMobject) -> None:
    """What Camera.set_cairo_context_path does, on plain floats rather than array items."""
    whole_curves = len(shape.points) // 4 * 4
    curves = shape.points[:whole_curves, :2].reshape(-1, 8).tolist()
    same, curve_to = shape.consider_points_equals_2d, context.curve_to
    start, x, y = None, math.nan, math.nan
    for x0, y0, x1, y1, x2, y2, x3, y3 in curves:
        if (x0 != x or y0 != y) and not same((x, y), (x0, y0)):
            if start and same(start, (x, y)):
                context.close_path()
            start = x0, y0
            context.move_to(x0, y0)
        curve_to(x1, y1, x2, y2, x3, y3)
        x, y = x3, y3
    if start and same(start, (x, y)):
        context.close_path()


def _shows(rgbas: npt.NDArray[np.float64]) -> bool:
    return bool(rgbas[0, 3] or (len(rgbas) > 1 and rgbas[:, 3].any()))


def _leaves(mobjects: Iterable[Mobject]) -> list[Mobject]:
    """What Camera.get_mobjects_to_display gives, in a single pass."""
    found: dict[Mobject, None] = {}
    for root in reversed(list(mobjects)):
        family: dict[Mobject, None] = {}
        _gather(root, family)
        found.update(dict.fromkeys(reversed(family)))
    leaves = list(reversed(found))
    leaves.sort(key=lambda leaf: leaf.z_index)
    return leaves


def _gather(mobject: Mobject, family: dict[Mobject, None]) -> None:
    if len(mobject.points) and not isinstance(mobject, ValueTracker):
        family.pop(mobject, None)
        family[mobject] = None
    for child in mobject.submobjects:
        _gather(child, family)


def _style(shape: VMobject) -> tuple[Any, ...]:
    return (
        shape.fill_rgbas.tobytes(),
        shape.stroke_rgbas.tobytes(),
        shape.background_stroke_width and shape.background_stroke_rgbas.tobytes(),
        shape.stroke_width,
        shape.background_stroke_width,
        shape.joint_type,
        shape.cap_style,
        len(shape.fill_rgbas) + len(shape.stroke_rgbas) > 2 and tuple(shape.sheen_direction),
    )
