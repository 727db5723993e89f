"""A camera that redraws only what changed, and gives the very pixels that Manim's would."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import cairo
import numpy as np
from manim import Camera, Mobject, VMobject

from hanoi_anim.render.damage import Rect, merge

# Cairo's default: a mitred corner may reach this many half-widths beyond its point.
_MITER_LIMIT = 10


@dataclass(slots=True)
class _Drawn:
    points: bytes
    style: tuple[Any, ...]
    rect: Rect | None
    path: cairo.Path | None = None


class DamageCamera(Camera):
    """Compares each shape with the previous frame's, and repaints the rectangles they differ in.

    Shapes are painted whole on a draft, and only the rectangles are copied to `pixel_array`:
    clipping would be quicker, but Cairo smooths a clipped edge a little differently.
    """

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self._whole = Rect(0, 0, self.pixel_width, self.pixel_height)
        self._draft = self.pixel_array.copy()
        self._drawn: dict[VMobject, _Drawn] = {}
        self._backdrop: object = None

    def redraw(self, mobjects: Iterable[Mobject]) -> list[Rect]:
        """Brings `pixel_array` up to date, and says where it may have changed."""
        leaves = _leaves(mobjects)
        shapes = [
            leaf for leaf in leaves if isinstance(leaf, VMobject) and not leaf.background_image
        ]
        if len(shapes) < len(leaves):
            # Images and point clouds take Manim's own way.
            self.reset().capture_mobjects(leaves, include_submobjects=False)
            self._backdrop = None
            return [self._whole]
        damage = merge(self._compare(shapes))
        if self._backdrop is not self.background:
            self._backdrop, damage = self.background, [self._whole]
        if damage:
            self._repaint(shapes, damage)
        return damage

    def _compare(self, shapes: list[VMobject]) -> list[Rect]:
        before, now = self._drawn, {}
        changed = []
        for shape in shapes:
            points, style = shape.points.tobytes(), _style(shape)
            drawn = old = before.get(shape)
            if drawn is None or drawn.points != points or drawn.style != style:
                path = old.path if old and old.points == points else None
                drawn = _Drawn(points, style, self._bounds(shape), path)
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
        assert self.background is not None
        for rect in damage:
            self._draft[rect.slices] = self.background[rect.slices]
        context = self.get_cairo_context(self._draft)
        for shape in shapes:
            drawn = self._drawn[shape]
            if drawn.rect and any(map(drawn.rect.touches, damage)):
                context.new_path()
                if drawn.path is None:
                    self.set_cairo_context_path(context, shape)
                    drawn.path = context.copy_path()
                else:
                    context.append_path(drawn.path)
                self.apply_stroke(context, shape, background=True)
                self.apply_fill(context, shape)
                self.apply_stroke(context, shape)
        for rect in damage:
            self.pixel_array[rect.slices] = self._draft[rect.slices]

    def _bounds(self, shape: VMobject) -> Rect | None:
        width = max(shape.stroke_width, shape.background_stroke_width)
        if not (width or shape.fill_rgbas[:, 3].any()):
            return None
        xs, ys = shape.points[:, 0], shape.points[:, 1]
        box = np.array([xs.min(), -ys.max(), xs.max(), -ys.min()])
        if not np.isfinite(box).all():
            return None
        mitred = shape.joint_type.name in ("AUTO", "MITER")
        reach = width * self.cairo_line_width_multiple / 2 * (_MITER_LIMIT if mitred else 1.5)
        scale = self.pixel_width / self.frame_width
        centre_x, centre_y = self.pixel_width / 2, self.pixel_height / 2
        left, top, right, bottom = (box * scale).tolist()
        margin = reach * scale + 2
        return Rect(
            int(left + centre_x - margin),
            int(top + centre_y - margin),
            int(right + centre_x + margin) + 1,
            int(bottom + centre_y + margin) + 1,
        ).within(self._whole)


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
    if len(mobject.points):
        family.pop(mobject, None)
        family[mobject] = None
    for child in mobject.submobjects:
        _gather(child, family)


def _style(shape: VMobject) -> tuple[Any, ...]:
    return (
        shape.fill_rgbas.tobytes(),
        shape.stroke_rgbas.tobytes(),
        shape.background_stroke_rgbas.tobytes(),
        shape.stroke_width,
        shape.background_stroke_width,
        shape.joint_type,
        shape.cap_style,
        np.asarray(shape.sheen_direction).tobytes(),
    )
