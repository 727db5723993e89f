"""Redraws only what changed, and gives the very pixels that the camera itself would."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import cairo
import numpy as np
import numpy.typing as npt
from manim import Camera, Mobject, MovingCamera, ValueTracker, VMobject

from hanoi_anim.render.damage import Rect, merge
from hanoi_anim.stage.camera import StageCamera, depth

# Cairo's default: a mitred corner may reach this many half-widths beyond its point.
_MITER_LIMIT = 10
_FLAT_CAMERAS = (Camera, MovingCamera, StageCamera)


@dataclass(slots=True)
class _Drawn:
    points: bytes
    matrix: cairo.Matrix
    style: tuple[Any, ...]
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
        self._backdrop: object = None

    def redraw(self, mobjects: Iterable[Mobject]) -> list[Rect]:
        """Brings the camera's pixels up to date, and says where they may have changed."""
        camera, leaves = self._camera, _leaves(mobjects)
        shapes = [
            leaf for leaf in leaves if isinstance(leaf, VMobject) and not leaf.background_image
        ]
        if len(shapes) < len(leaves) or type(camera) not in _FLAT_CAMERAS:
            # Images, point clouds and 3D take Manim's own way.
            camera.reset().capture_mobjects(leaves)
            self._backdrop = None
            return [self._whole]
        context = camera.get_cairo_context(self._draft)
        matrices = (
            camera.matrices() if isinstance(camera, StageCamera) else [context.get_matrix()] * 3
        )
        damage = merge(self._compare(shapes, matrices))
        if self._backdrop is not camera.background:
            self._backdrop, damage = camera.background, [self._whole]
        if damage:
            self._repaint(context, shapes, damage)
        return damage

    def _compare(self, shapes: list[VMobject], matrices: list[cairo.Matrix]) -> list[Rect]:
        before, now = self._drawn, {}
        changed = []
        for shape in shapes:
            points, style, matrix = shape.points.tobytes(), _style(shape), matrices[depth(shape)]
            drawn = old = before.get(shape)
            in_place = old is not None and old.points == points and old.matrix == matrix
            if drawn is None or not in_place or drawn.style != style:
                path = old.path if old and in_place else None
                drawn = _Drawn(points, matrix, style, self._bounds(shape, matrix), path)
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

    def _repaint(
        self, context: "cairo.Context[Any]", shapes: list[VMobject], damage: list[Rect]
    ) -> None:
        camera = self._camera
        assert camera.background is not None
        for rect in damage:
            self._draft[rect.slices] = camera.background[rect.slices]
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
        for rect in damage:
            camera.pixel_array[rect.slices] = self._draft[rect.slices]

    def _bounds(self, shape: VMobject, matrix: cairo.Matrix) -> Rect | None:
        width = max(shape.stroke_width, shape.background_stroke_width)
        if not (
            (width and _shows(shape.stroke_rgbas))
            or shape.background_stroke_width
            or _shows(shape.fill_rgbas)
        ):
            return None
        axes = np.ascontiguousarray(shape.points.T)
        (left, bottom, _), (right, top, _) = axes.min(axis=1).tolist(), axes.max(axis=1).tolist()
        if not math.isfinite(left + bottom + right + top):
            return None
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
