"""Shapes that are filled with more than a colour or a straight gradient."""

import io
from functools import lru_cache
from typing import Any

import cairo
from PIL import Image

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import Area, Layer
from hanoi_anim.mobjects.shapes import Shape

_GLOW_SIDE = 96


class Painted(Shape):
    def paint(self, context: "cairo.Context[Any]") -> None:
        """Fills the current path. Manim's pixels have red where Cairo expects blue."""
        raise NotImplementedError


class Glow(Painted):
    """Light that fades away from a point."""

    def __init__(
        self, x: float, y: float, radius: float, color: str, strength: float, layer: Layer
    ):
        super().__init__(shapes.pill(x, y, 2 * radius, 2 * radius), color, layer=layer)
        self.set_fill(opacity=strength)

    def paint(self, context: "cairo.Context[Any]") -> None:
        _stretch(context, _light(*self.fill_rgbas[0].tolist()), Area.of(self))


class Picture(Painted):
    """A PNG, as large as fits. Unlike an ImageMobject, it is redrawn only when it changes."""

    def __init__(self, png: bytes, area: Area) -> None:
        image = Image.open(io.BytesIO(png)).convert("RGBA").convert("RGBa")
        self._size, self._pixels = image.size, bytearray(image.tobytes())
        scale = min(area.width / image.width, area.height / image.height)
        fitted = Area.around(area.x, area.y, image.width * scale, image.height * scale)
        super().__init__(shapes.box(fitted, 0), "#FFFFFF")

    def paint(self, context: "cairo.Context[Any]") -> None:
        surface = cairo.ImageSurface.create_for_data(
            memoryview(self._pixels), cairo.FORMAT_ARGB32, *self._size
        )
        _stretch(context, surface, Area.of(self), self.fill_rgbas[0, 3])


@lru_cache(maxsize=8)
def _light(red: float, green: float, blue: float, strength: float) -> cairo.ImageSurface:
    """Small: Cairo stretches a picture many times faster than it works out a round gradient."""
    surface, radius = (
        cairo.ImageSurface(cairo.FORMAT_ARGB32, _GLOW_SIDE, _GLOW_SIDE),
        _GLOW_SIDE / 2,
    )
    light = cairo.RadialGradient(radius, radius, 0, radius, radius, radius)
    for share in (0, 0.25, 0.5, 0.75, 1):
        light.add_color_stop_rgba(share, blue, green, red, strength * (1 - share) ** 2)
    context = cairo.Context(surface)
    context.set_source(light)
    context.paint()
    return surface


def _stretch(
    context: "cairo.Context[Any]", surface: cairo.ImageSurface, area: Area, opacity: float = 1
) -> None:
    context.save()
    context.translate(area.left, area.top)
    context.scale(area.width / surface.get_width(), -area.height / surface.get_height())
    context.set_source_surface(surface)
    context.paint_with_alpha(opacity)
    context.restore()
