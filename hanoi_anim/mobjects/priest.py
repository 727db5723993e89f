"""A priest of the legend, in profile.

This is a drawing: the figure is 1 tall, and faces right from between its feet.
"""

import math

import numpy as np
from manim import RIGHT, VGroup
from manim.typing import Point3D, Point3D_Array

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import Layer, point
from hanoi_anim.mobjects.shapes import Shape, blend

SAFFRON, WHITE = ("#D9621E", "#F6B042"), ("#E4D6BA", "#C2461F")
"""Robes: the cloth and the shawl."""
RESTING_HAND, PRAYING_HAND = point(0.06, 0.41), point(0.2, 0.7)

_SKIN, _FAR_SKIN, _DARK, _BEARD = "#B87847", "#8A5430", "#2A1A14", "#EFE9DC"
_SHOULDER, _BONE, _WAIST, _SEAT = point(-0.005, 0.755), 0.185, 0.55, point(0, -0.4)

# fmt: off
_HEAD = shapes.curves(
    (-0.035, 0.855), (-0.078, 0.89), (-0.072, 0.985), (0.005, 0.99),
    (0.05, 0.992), (0.072, 0.965), (0.073, 0.928),
    (0.076, 0.915), (0.094, 0.897), (0.09, 0.89),
    (0.087, 0.885), (0.079, 0.886), (0.076, 0.882),
    (0.078, 0.86), (0.072, 0.842), (0.052, 0.84),
    (0.03, 0.838), (-0.01, 0.845), (-0.035, 0.855),
)
_CHEST = shapes.curves(
    (-0.065, 0.52), (-0.07, 0.62), (-0.11, 0.74), (-0.05, 0.8),
    (-0.035, 0.815), (-0.03, 0.84), (-0.033, 0.87),
    (-0.01, 0.87), (0.01, 0.87), (0.03, 0.86),
    (0.025, 0.83), (0.025, 0.81), (0.04, 0.795),
    (0.1, 0.73), (0.07, 0.62), (0.075, 0.52),
)
_SHAWL = shapes.curves(
    (0.032, 0.803), (0.06, 0.79), (0.08, 0.755), (0.084, 0.71),
    (0.075, 0.59), (0.02, 0.5), (-0.092, 0.455),
    (-0.094, 0.51), (-0.088, 0.56), (-0.078, 0.6),
    (-0.01, 0.63), (0.035, 0.71), (0.032, 0.803),
)
_SHAWL_END = shapes.curves(
    (-0.03, 0.815), (-0.11, 0.8), (-0.135, 0.62), (-0.155, 0.42),
    (-0.13, 0.41), (-0.1, 0.42), (-0.06, 0.45),
)
_SKIRT = shapes.curves(
    (-0.075, 0.6), (-0.11, 0.48), (-0.095, 0.25), (-0.125, 0.06),
    (-0.05, 0.035), (0.03, 0.07), (0.115, 0.05),
    (0.095, 0.25), (0.105, 0.45), (0.08, 0.64),
)
_SKIRT_FOLDS = np.vstack([
    shapes.curves((0.06, 0.48), (0.045, 0.34), (0.0, 0.22), (-0.07, 0.15)),
    shapes.curves((0.045, 0.46), (0.02, 0.39), (-0.02, 0.34), (-0.07, 0.31)),
    shapes.curves((0.07, 0.42), (0.065, 0.3), (0.05, 0.18), (0.045, 0.08)),
])
_LAP = shapes.curves(
    (-0.078, 0.6), (-0.11, 0.53), (-0.15, 0.42), (-0.09, 0.4),
    (0.0, 0.395), (0.15, 0.395), (0.25, 0.4),
    (0.32, 0.41), (0.31, 0.5), (0.24, 0.515),
    (0.15, 0.535), (0.085, 0.53), (0.08, 0.64),
)
_LAP_FOLDS = np.vstack([
    shapes.curves((0.25, 0.46), (0.18, 0.465), (0.1, 0.45), (0.03, 0.42)),
    shapes.curves((0.13, 0.505), (0.07, 0.49), (0.02, 0.47), (-0.03, 0.435)),
])
_LONG_BEARD = shapes.curves(
    (0.012, 0.895), (0.035, 0.872), (0.06, 0.885), (0.08, 0.878),
    (0.095, 0.84), (0.095, 0.8), (0.08, 0.76),
    (0.035, 0.79), (0.005, 0.84), (0.012, 0.895),
)
_HAIR = shapes.curves(
    (0.058, 0.972), (0.01, 1.02), (-0.1, 0.98), (-0.052, 0.872),
    (-0.03, 0.88), (-0.02, 0.91), (0.012, 0.925),
    (0.025, 0.94), (0.025, 0.965), (0.058, 0.972),
)
_EYE = shapes.curves((0.04, 0.922), (0.046, 0.915), (0.055, 0.915), (0.062, 0.921))
# fmt: on


class Priest(VGroup):
    """An elder has a beard, and sits."""

    def __init__(
        self, height: float, robe: tuple[str, str], layer: Layer, is_elder: bool = False
    ) -> None:
        self._height, self._is_elder, (cloth, shawl) = height, is_elder, robe
        hair, shade = _BEARD if is_elder else _DARK, blend(cloth, _DARK, 0.35)
        gown, folds = (_LAP, _LAP_FOLDS) if is_elder else (_SKIRT, _SKIRT_FOLDS)
        self._body = [
            Shape(_SHAWL_END, blend(shawl, _DARK, 0.25)),
            Shape(_CHEST, _SKIN).shade(RIGHT, _FAR_SKIN, _SKIN),
            Shape(gown, cloth).shade(RIGHT, shade, cloth, cloth),
            Shape(folds, stroke=shade, width=0.8 * height),
            Shape(_SHAWL, shawl),
            Shape(_HEAD, _SKIN),
            Shape(_HAIR, hair),
            Shape(shapes.oval(-0.035, 1.005, 0.06, 0.055), hair),
            Shape(shapes.oval(0, 0.903, 0.024, 0.034), _FAR_SKIN),
            Shape(_EYE, stroke=_DARK, width=0.6 * height),
            *([Shape(_LONG_BEARD, _BEARD)] if is_elder else []),
        ]
        self._outlines = [part.points for part in self._body]
        self._shadow = Shape(shapes.NOTHING, "#000000").set_fill(opacity=0.35)
        self._feet, self._arms = (
            [Shape(shapes.NOTHING, color) for color in (_FAR_SKIN, _SKIN)] for _ in range(2)
        )
        self._arms[1].set_stroke(_FAR_SKIN, 0.4 * height)
        super().__init__(self._shadow, self._arms[0], *self._feet, *self._body, self._arms[1])
        self.set_z_index(layer)

    def pose(
        self, feet: Point3D, facing: float = 1, hands: Point3D | None = None, stride: float = 0
    ) -> None:
        """`hands` is a point of the scene. `stride` is from -1 to 1. `facing` gives only a sign."""
        scale = np.array([math.copysign(1, facing), 1, 1]) * self._height
        rise = _SEAT if self._is_elder else point(0, -0.012 * abs(stride))
        for part, outline in zip(self._body, self._outlines, strict=True):
            # A step spreads the hem.
            spread = 1 + 0.45 * abs(stride) * (1 - outline[:, 1:2] / _WAIST).clip(0) * RIGHT
            part.points = (outline * spread + rise) * scale + feet
        rest = PRAYING_HAND if self._is_elder else RESTING_HAND
        hand = rest if hands is None else (hands - feet) / scale - rise
        for side, foot, arm in zip((-1, 1), self._feet, self._arms, strict=True):
            swing = point(-0.07 * side * stride * (hands is None), 0) - point(0.012, 0.008) * side
            arm.points = (_arm(hand + swing) + rise) * scale + feet
            if not self._is_elder:
                foot.points = _foot(side * (0.1 * stride - 0.02)) * scale + feet
        ground = (0.07, 0, 0.6, 0.06) if self._is_elder else (0, -0.012, 0.36, 0.024)
        self._shadow.points = shapes.oval(*ground) * scale + feet


def _foot(x: float) -> Point3D_Array:
    corners = (-0.025, 0.09), (-0.035, 0), (0.11, 0), (0.025, 0.04), (0.02, 0.09)
    return shapes.rounded(corners, 0.02) + point(x, 0)


def _arm(hand: Point3D) -> Point3D_Array:
    """It narrows from the shoulder to the wrist. The elbow bends down and back."""
    reach = hand - _SHOULDER
    length = float(np.linalg.norm(reach))
    bend = math.sqrt(max(_BONE**2 - length**2 / 4, 0)) * point(reach[1], -reach[0]) / length
    elbow = _SHOULDER + reach / 2 + bend
    upper, lower = (way / np.linalg.norm(way) for way in (elbow - _SHOULDER, hand - elbow))
    at_the_elbow = (upper + lower) / (1 + upper @ lower)
    joints = (
        (_SHOULDER - 0.035 * upper, upper, 0.036),
        (elbow, at_the_elbow, 0.023),
        (hand - 0.045 * lower, lower, 0.014),
        (hand - 0.01 * lower, lower, 0.022),
        (hand + 0.035 * lower, lower, 0.008),
    )
    sides = [(joint[:2], half * np.array([-way[1], way[0]])) for joint, way, half in joints]
    left, right = ([tuple(joint + sign * side) for joint, side in sides] for sign in (1, -1))
    return shapes.rounded([*left, *reversed(right)], 0.035)
