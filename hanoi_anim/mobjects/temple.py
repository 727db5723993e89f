"""The temple of Benares at dusk, under its sky. The hall fills the frame, and the dome is above.

This is a drawing: its numbers are coordinates, and its colours are the same in both themes.
"""

import random

import numpy as np
from manim import DOWN, RIGHT, UP, VGroup
from manim.typing import Point3D_Array

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import FRAME, Area, Layer, point
from hanoi_anim.mobjects.paints import Glow
from hanoi_anim.mobjects.shapes import Shape

NIGHT, MOONLIGHT, LAMPLIGHT = "#12143A", "#F6EFD8", "#FFC46B"
GALLERY_Y = 0.1

MOONLIT_SKY = Area.around(0, 18, FRAME.width, FRAME.height)
OPEN_SKY = Area.around(-38, 10.5, 3.5 * FRAME.width, 3.5 * FRAME.height)
"""Beside the temple, with the town along its foot."""
WHOLE_TEMPLE = Area(-10, 10, -4.5, 13)

_HORIZON, _ROOF, _HALF_WIDTH, _EDGE = -1.9, 4.7, 8.6, 68
_ARCHES, _ARCH_WIDTH, _HALO = (-4.7, 0, 4.7), 3.95, 1.5
_MOONS = {MOONLIT_SKY: (4.3, 19.2, 1.7), WHOLE_TEMPLE: (8.6, 10.6, 1.7), FRAME: (4.95, 2.3, 0.85)}
"""Where the moon stands for each view, and its width. Being far away, it follows the camera."""
WALL, _STONE, _TRIM, _SKYLINE = "#201622", "#33242E", "#5A3D2B", "#241F4A"
_MARIGOLDS = "#B9561C", "#D9952B"


class Sky(VGroup):
    def __init__(self) -> None:
        low, high = Area(-_EDGE, _EDGE, _HORIZON, 4.6), Area(-_EDGE, _EDGE, 4.5, 25)
        dusk = ("#C0665F", "#6B4273", "#332F6D", "#26265A", "#1A1C48", NIGHT)
        x, y, width = _MOONS[FRAME]
        self.moon = Shape(shapes.pill(x, y, width, width), MOONLIGHT)
        self._halo = Glow(x, y, _HALO * width, MOONLIGHT, 0.35, Layer.SKY)
        super().__init__(
            Shape(shapes.box(high, 0), NIGHT),
            Shape(shapes.box(low, 0), NIGHT).shade(UP, *dusk),
            *_stars(),
            self._halo,
            self.moon,
        )
        self.set_z_index(Layer.SKY)
        town = (Shape(_skyline(*stretch), _SKYLINE) for stretch in ((-18, 18), (-_EDGE, -18.3)))
        self.add(*(part.set_z_index(Layer.SKY + 0.2) for part in town))

    def place_the_moon(self, view: Area) -> None:
        x, y, width = _MOONS[view]
        self.moon.reshape(shapes.pill(x, y, width, width))
        self._halo.reshape(shapes.pill(x, y, 2 * _HALO * width, 2 * _HALO * width))


class Doom(VGroup):
    """The sky of the world's end, as seen from the hall: red, starless, its moon eclipsed."""

    def __init__(self) -> None:
        x, y, width = _MOONS[FRAME]
        sky = Shape(shapes.box(Area(-_HALF_WIDTH, _HALF_WIDTH, _HORIZON, _ROOF), 0), NIGHT)
        super().__init__(
            sky.shade(UP, "#F0762B", "#9C2418", "#3D0A10", "#12050A"),
            Glow(x, y, 1.5, "#FF7A33", 1, Layer.SKY),
            Shape(shapes.pill(x, y, width, width), "#12050A", "#FFB067", 3),
        )
        self.set_z_index(Layer.SKY + 0.1)


class Galaxy(VGroup):
    """Two arms of stars, seen at a slant."""

    def __init__(self) -> None:
        chance, stars = random.Random(138), []
        for out in np.linspace(0.12, 1, 150):
            for side in (-1.5, 1.5):
                x, y = (side * out * f(6.5 * out) + chance.gauss(0, 0.06) for f in (np.cos, np.sin))
                size = chance.uniform(0.02, 0.085 - 0.04 * out)
                stars.append(shapes.pill(x, 0.75 * y + 0.2 * x, size, size))
        super().__init__(
            Glow(0, 0, 1.5, "#6FA8FF", 0.55, Layer.FIGURE),
            Glow(0, 0, 0.55, MOONLIGHT, 1, Layer.FIGURE),
            Shape(np.vstack(stars), "#E8E9FF"),
        )


class Building(VGroup):
    def __init__(self) -> None:
        front = Area(-_HALF_WIDTH, _HALF_WIDTH, _HORIZON, _ROOF)
        arches = np.vstack([_arch(x) for x in _ARCHES])
        cornice = Area(-_HALF_WIDTH - 0.4, _HALF_WIDTH + 0.4, _ROOF - 0.1, _ROOF + 0.3)
        super().__init__(
            *_dome(0, 6.4, 4.6),
            *_dome(-6.6, 2.6, 2.1),
            *_dome(6.6, 2.6, 2.1),
            Shape(np.vstack([shapes.box(front, 0), arches]), WALL),
            *_facade(),
            Shape(shapes.box(cornice, 0.08), _TRIM),
            *(part for x in (-7.05, -2.35, 2.35, 7.05) for part in _pillar(x)),
            Shape(arches, stroke=_TRIM, width=8),
            Shape(shapes.box(Area(-_EDGE, _EDGE, -8, _HORIZON), 0), "#241A1E", _TRIM, 3),
            *_gallery(),
            *_garlands(),
            Glow(-3.6, -1.2, 4.6, LAMPLIGHT, 0.5, Layer.BUILDING),
        )
        self.set_z_index(Layer.BUILDING)


def _stars() -> list[Shape]:
    chance = random.Random(1883)

    def scatter(count: int, size: float, color: str) -> list[Shape]:
        # In patches, so that those out of view are not drawn.
        patches: dict[tuple[float, float], list[Point3D_Array]] = {}
        for _ in range(count):
            x, y = chance.uniform(-19, 16), chance.uniform(0.8, 23)
            # No bright one where text goes: it would pass for an accent or a point.
            if x > OPEN_SKY.right + 2.1:
                patches.setdefault((x // 8, y // 5), []).append(shapes.pill(x, y, size, size))
        return [Shape(np.vstack(stars), color) for stars in patches.values()]

    near = [*scatter(460, 0.028, "#8E92C4"), *scatter(190, 0.045, "#E8E9FF")]
    places = ((chance.uniform(*OPEN_SKY[:2]), chance.uniform(2, OPEN_SKY.top)) for _ in range(260))
    faint = np.vstack([shapes.pill(x, y, 0.09, 0.09) for x, y in places])
    return [*near, Shape(faint, "#5D62A0")]


def _skyline(x: float, right: float) -> Point3D_Array:
    chance, spires = random.Random(64), []
    while x < right:
        half, top = chance.uniform(0.22, 0.42), _HORIZON + chance.uniform(0.45, 1.35)
        waist = (top + _HORIZON) / 2
        side = shapes.curves((half, _HORIZON), (half, waist), (0.8 * half, top - 0.1), (0.012, top))
        mast = shapes.polyline([point(0.012, top), point(0, top + 0.25)])
        spires.append(_mirrored(np.vstack([side, mast])) + point(x + half, 0))
        x += 2 * half + chance.uniform(0.03, 0.2)
    return np.vstack(spires)


def _mirrored(right_side: Point3D_Array) -> Point3D_Array:
    return np.vstack([right_side, right_side[::-1] * (-1, 1, 1)])


def _arch(x: float) -> Point3D_Array:
    """Drawn the other way round than the wall, so that it is a hole in it."""
    half = _ARCH_WIDTH / 2
    jamb = shapes.polyline([point(half, _HORIZON), point(half, 1.5)])
    curve = shapes.curves((half, 1.5), (half, 2.7), (0.6, 2.75), (0, 3.5))
    return _mirrored(np.vstack([jamb, curve]))[::-1] + point(x, 0)


def _facade() -> list[Shape]:
    """Seen only from outside: a frieze of lamps in their niches, and a pilaster at each end."""
    niche = _arch(0) * (0.085, 0.075, 1) + point(0, 4.27)
    niches = np.vstack([niche + point(x, 0) for x in np.linspace(-7.7, 7.7, 23)])
    ledge = Area(-_HALF_WIDTH, _HALF_WIDTH, 4.02, 4.1)
    ends = (Area(x - 0.22, x + 0.22, _HORIZON, _ROOF) for x in (-_HALF_WIDTH, _HALF_WIDTH))
    return [
        Shape(niches, LAMPLIGHT),
        Shape(shapes.box(ledge, 0), _TRIM),
        *(Shape(shapes.box(end, 0), _STONE, _TRIM, 5) for end in ends),
    ]


def _pillar(x: float) -> list[Shape]:
    shaft = Area.around(x, -0.2, 0.6, 3.3)
    return [
        Shape(shapes.box(shaft, 0), _STONE).shade(RIGHT, WALL, _STONE, WALL),
        *(Shape(shapes.box(Area.around(x, y, 0.85, 0.2), 0.03), _TRIM) for y in (1.45, -1.8)),
    ]


def _dome(x: float, width: float, height: float) -> list[Shape]:
    half, foot = width / 2, _ROOF + 0.3 + 0.12 * height
    bulb = shapes.curves((0.85, 0), (1.25, 0.45), (0.45, 0.7), (0, 1)) * (half, height, 1)
    drum = Area(x - 0.88 * half, x + 0.88 * half, _ROOF, foot + 0.02)
    finial = shapes.polygon((-0.03, 0.95), (0.03, 0.95), (0, 1.2)) * (half, height, 1)
    gilt = ("#6E4A1C", "#C9962F", "#F1CB6A", "#A87423", "#5E3E17")
    return [
        Shape(finial + point(x, foot), gilt[2]),
        Shape(_mirrored(bulb) + point(x, foot), gilt[0]).shade(RIGHT, *gilt),
        Shape(shapes.box(drum, 0), _STONE, _TRIM, 5),
    ]


def _gallery() -> list[Shape]:
    """The walkway from which the priests reach the tips of the needles."""
    left, right, rail = -_HALF_WIDTH, _HALF_WIDTH, GALLERY_Y + 0.5
    posts = np.array([point(x, GALLERY_Y) for x in np.linspace(left, right, 59)])
    railing = [shapes.segments(posts, posts + 0.5 * UP), shapes.bracket(left, right, rail, 0)]
    deck = Area(left, right, GALLERY_Y - 0.17, GALLERY_Y)
    return [
        Shape(np.vstack(railing), stroke=_TRIM, width=2.5),
        Shape(shapes.box(deck, 0), _TRIM).shade(DOWN, "#7A5636", "#3E2A20"),
    ]


def _garlands() -> list[Shape]:
    """Marigolds of two colours, in swags under the gallery."""
    xs = np.linspace(-7.05, 7.05, 145)
    ys = GALLERY_Y - 0.15 - 0.36 * np.abs(np.sin(np.pi * xs / 2.35))
    flowers = [shapes.pill(x, y, 0.115, 0.115) for x, y in zip(xs, ys, strict=True)]
    return [Shape(np.vstack(flowers[i::2]), color) for i, color in enumerate(_MARIGOLDS)]
