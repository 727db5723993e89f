"""The camera: a view onto the world, an overlay that stays in place, and room for captions."""

from typing import Any, Self

import cairo
import numpy as np
from manim import LEFT, Camera, Mobject, ValueTracker, VMobject
from manim.typing import PixelArray, Point3D_Array
from manim.utils.rate_functions import smootherstep

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import FRAME, Area, Layer
from hanoi_anim.mobjects.motion import Drive
from hanoi_anim.mobjects.paints import Painted
from hanoi_anim.mobjects.shapes import Shape

BAND = 1.0
"""The height of the strip that captions and questions take."""

_HALF = (Layer.SCREEN - Layer.OVERLAY) / 2


class View(Shape):
    """The part of the world that is shown. Shift or scale it like any mobject.

    >>> self.play(self.view.animate.scale(0.5).move_to(board.disk(1)))
    """

    def __init__(self) -> None:
        super().__init__(shapes.box(FRAME, 0))

    @property
    def area(self) -> Area:
        return Area.of(self)

    def cover(self, area: Area) -> Self:
        return self.reshape(shapes.box(area, 0))

    def framing(self, subject: Mobject | Area, margin: float = 0) -> Area:
        """The smallest area of its own shape that holds the subject."""
        area = (subject if isinstance(subject, Area) else Area.of(subject)).inset(-margin)
        scale = max(area.width / self.width, area.height / self.height)
        return Area.around(area.x, area.y, self.width * scale, self.height * scale)


class LookAt(Drive):
    """The view goes to a mobject or an area, zooming at an even rate.

    >>> self.play(LookAt(self.view, board.disk(1), margin=1))
    """

    def __init__(
        self, view: View, subject: Mobject | Area, margin: float = 0, run_time: float = 1.6
    ):
        first, last = view.area, view.framing(subject, margin)
        ratio = last.width / first.width

        def show(progress: float) -> None:
            # Tying the pan to the zoom keeps one point of the picture still.
            share = progress if abs(ratio - 1) < 1e-3 else (ratio**progress - 1) / (ratio - 1)
            view.cover(
                Area(*(a * (1 - share) + b * share for a, b in zip(first, last, strict=True)))
            )

        super().__init__(show, view, run_time=run_time, rate_func=smootherstep)


class Swerve(LookAt):
    """On its way, the view swings left by this `share` of its width, to keep a corner clear."""

    def __init__(self, view: View, subject: Area, share: float) -> None:
        super().__init__(view, subject)
        self._view, self._share = view, share

    def interpolate_mobject(self, alpha: float) -> None:
        super().interpolate_mobject(alpha)
        self._view.shift(self._share * self._view.width * np.sin(np.pi * alpha) ** 2 * LEFT)


def depth(mobject: Mobject) -> int:
    """0 in the world, 1 in the overlay, 2 on the screen."""
    return int(mobject.z_index > Layer.OVERLAY - _HALF) + (mobject.z_index > Layer.SCREEN - _HALF)


def lift(mobject: Mobject, layer: Layer) -> None:
    """Takes a mobject of the world to the overlay or the screen."""
    for part in mobject.get_family():
        if not depth(part):
            part.z_index += layer


class StageCamera(Camera):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.view = View()
        self.screen = FRAME
        """The part of the frame that is used."""
        self.home = FRAME
        """The area that the overlay is drawn in, and that the view starts on."""
        self.room = ValueTracker(0)
        """From 0 to 1: how much of the band is kept clear."""

    def matrices(self) -> list[cairo.Matrix]:
        """From Manim's units to pixels, for each `depth`."""
        stage = self.screen._replace(bottom=self.screen.bottom + BAND * self.room.get_value())
        pixels = self.pixel_width / self.frame_width

        def fitting(area: Area, place: Area) -> cairo.Matrix:
            scale = min(place.width / area.width, place.height / area.height)
            x = self.pixel_width / 2 + (place.x - area.x * scale) * pixels
            y = self.pixel_height / 2 - (place.y - area.y * scale) * pixels
            return cairo.Matrix(scale * pixels, 0, 0, -scale * pixels, x, y)

        return [fitting(self.view.area, stage), fitting(self.home, stage), fitting(FRAME, FRAME)]

    def display_multiple_non_background_colored_vmobjects(
        self, vmobjects: Any, pixel_array: PixelArray
    ) -> None:
        context, matrices = self.get_cairo_context(pixel_array), self.matrices()
        for vmobject in vmobjects:
            context.set_matrix(matrices[depth(vmobject)])
            context.new_path()
            self.display_vectorized(vmobject, context)

    def apply_fill(self, ctx: "cairo.Context[Any]", vmobject: VMobject) -> Self:
        if not isinstance(vmobject, Painted):
            return super().apply_fill(ctx, vmobject)
        vmobject.paint(ctx)
        return self

    def set_cairo_context_color(
        self, ctx: "cairo.Context[Any]", rgbas: Any, vmobject: VMobject
    ) -> Self:
        """As Manim does it, on plain floats rather than array items."""
        colors = [
            (blue, green, red, alpha) for red, green, blue, alpha in np.asarray(rgbas).tolist()
        ]
        if len(colors) == 1:
            ctx.set_source_rgba(*colors[0])
            return self
        start, end = vmobject.get_gradient_start_and_end_points()
        gradient = cairo.LinearGradient(start[0], start[1], end[0], end[1])
        for index, color in enumerate(colors):
            gradient.add_color_stop_rgba(index / (len(colors) - 1), *color)
        ctx.set_source(gradient)
        return self

    def points_to_subpixel_coords(self, mobject: Mobject, points: Point3D_Array) -> Any:
        """Images and point clouds follow the view too."""
        matrix = self.matrices()[depth(mobject)]
        return np.asarray(points)[:, :2] * (matrix.xx, matrix.yy) + (matrix.x0, matrix.y0)
