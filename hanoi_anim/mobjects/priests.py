"""The priests of the legend, and how they carry the disks."""

import math
from collections.abc import Callable
from functools import cache, partial

import numpy as np
from manim import RIGHT, VGroup
from manim.typing import Point3D
from manim.utils.rate_functions import smoothstep

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.gold_board import GoldBoard
from hanoi_anim.mobjects.layout import Layer, point
from hanoi_anim.mobjects.motion import Drive, phase
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.temple import GALLERY_Y, LAMPLIGHT
from hanoi_anim.puzzle.model import MAX_DISKS, Move, Peg, Position
from hanoi_anim.puzzle.solver import move_at, position_at

_SKIN, _FAR_SKIN, _HAIR = "#9A6238", "#7C4C2A", "#2A1A14"
_ROBES = (("#B8481E", "#EE8A2E"), ("#C9B79A", "#E07B28"))
# In heights of the figure, which faces right from between its feet.
_SHOULDER, _RESTING_HAND, _BONE = point(0.01, 0.74), point(0.11, 0.47), 0.2
_REACH, _HEIGHT, _FETCHING = 0.72, 1.75, 0.28
_TOWER = Position.tower(MAX_DISKS)
# Every frame asks again.
_position_after, _move = cache(partial(position_at, _TOWER)), cache(partial(move_at, _TOWER))


class Priest(VGroup):
    def __init__(self, height: float, robe: int, layer: Layer) -> None:
        self._height, (cloth, band) = height, _ROBES[robe]
        gown = shapes.curves(
            (-0.15, 0.04), (-0.13, 0.4), (-0.14, 0.62), (-0.1, 0.75),
            (-0.06, 0.81), (0.06, 0.81), (0.1, 0.74),
            (0.12, 0.55), (0.12, 0.3), (0.15, 0.04),
            (0.05, 0.02), (-0.05, 0.02), (-0.15, 0.04),
        )  # fmt: skip
        sash = shapes.curves(
            (-0.09, 0.76), (0, 0.66), (0.09, 0.5), (0.125, 0.34),
            (0.127, 0.3), (0.13, 0.25), (0.134, 0.2),
            (0.05, 0.42), (-0.04, 0.56), (-0.118, 0.66),
        )  # fmt: skip
        self._body = [
            Shape(shapes.pill(0, 0.81, 0.06, 0.1), _FAR_SKIN),
            Shape(gown, cloth).shade(RIGHT, shapes.blend(cloth, _HAIR, 0.3), cloth, cloth),
            Shape(sash, band),
            Shape(shapes.oval(-0.005, 0.915, 0.155, 0.16), _HAIR),
            Shape(shapes.oval(-0.045, 1, 0.07, 0.06), _HAIR),
            Shape(shapes.oval(0.018, 0.895, 0.135, 0.155), _SKIN),
            Shape(shapes.oval(0.085, 0.89, 0.03, 0.035), _SKIN),
            Shape(shapes.oval(0.052, 0.912, 0.016, 0.012), _HAIR),
        ]
        self._outlines = [part.points for part in self._body]
        self._feet = [Shape(shapes.NOTHING, color) for color in (_FAR_SKIN, _SKIN)]
        self._arms = [
            Shape(shapes.NOTHING, stroke=c, width=4.6 * height) for c in (_FAR_SKIN, _SKIN)
        ]
        super().__init__(self._arms[0], *self._feet, *self._body, self._arms[1])
        self.set_z_index(layer)

    def pose(
        self, feet: Point3D, facing: float = 1, hands: Point3D | None = None, stride: float = 0
    ) -> None:
        """`hands` is a point of the scene. `stride` is from -1 to 1. `facing` gives only a sign."""
        scale = np.array([math.copysign(1, facing), 1, 1]) * self._height
        lift = point(0, 0.012 * abs(stride))
        for part, outline in zip(self._body, self._outlines, strict=True):
            part.points = (outline + lift) * scale + feet
        hand = _RESTING_HAND if hands is None else (hands - feet) / scale
        for side, foot, arm in zip((-1, 1), self._feet, self._arms, strict=True):
            foot.points = shapes.oval(0.04 + 0.08 * side * stride, 0.018, 0.12, 0.04) * scale + feet
            arm.points = shapes.polyline(_arm(hand - point(0.015, 0.012) * side)) * scale + feet


def _arm(hand: Point3D) -> list[Point3D]:
    """Shoulder, elbow and hand. The elbow bends down."""
    reach = hand - _SHOULDER
    length = float(np.linalg.norm(reach))
    bend = math.sqrt(max(_BONE**2 - length**2 / 4, 0)) * point(reach[1], -reach[0]) / length
    return [_SHOULDER, _SHOULDER + reach / 2 + bend, hand]


class Carrier(VGroup):
    """The priest on the gallery. What is out of his reach, he raises and lowers on a cord."""

    def __init__(self, board: GoldBoard) -> None:
        self._board, self._priest = board, Priest(_HEIGHT, 0, Layer.FIGURE)
        self._cord = Shape(shapes.NOTHING, stroke=LAMPLIGHT, width=2, layer=Layer.TEXT)
        super().__init__(self._priest, self._cord)
        self.display(0)

    def carry(
        self, start: float, end: float, run_time: float, watch: Callable[[int], object] = int
    ) -> Drive:
        """Plays the solution between two counts of moves. `watch` is told how many are made."""

        def show(progress: float) -> None:
            made = start + (end - start) * progress
            self.display(made)
            watch(int(made))

        return Drive(show, self, self._board, run_time=run_time)

    def walk_back(self, run_time: float) -> Drive:
        """After the first move: he returns to the tower, on which the first disk reappears."""

        def show(progress: float) -> None:
            self._board.display(_TOWER).disk(1).set_opacity(smoothstep(phase(progress, 0, 0.6)))
            self._fetch(1, progress)

        return Drive(show, self, self._board, run_time=run_time)

    def display(self, made: float) -> None:
        played, share = int(made), made % 1
        self._board.display(_position_after(played))
        self._cord.reshape(shapes.NOTHING)
        fetching = _FETCHING if played else 0
        if share < fetching:
            self._fetch(played, share / fetching)
        else:
            self._carry(played, phase(share, fetching, 1))

    def _fetch(self, played: int, share: float) -> None:
        """He turns, walks to the next disk with empty hands, and turns toward its needle."""
        last, following = _move(played), _move(played + 1)
        start, goal = self._stand(last.target, last), self._stand(following.source, following)
        heading = np.sign(goal[0] - start[0]) or _facing(last)
        facing = np.interp(
            share, (0, 0.12, 0.88, 1), (_facing(last), heading, heading, _facing(following))
        )
        walk = smoothstep(phase(share, 0.08, 0.92))
        feet = start + (goal - start) * walk
        self._priest.pose(feet, float(facing), None, _stride(feet, walk))

    def _carry(self, played: int, share: float) -> None:
        board, move = self._board, _move(played + 1)
        disk, source, target = move
        start = board.slot(source, len(board.position.stack(source)) - 1)
        end = board.slot(target, len(board.position.stack(target)))
        above, across = (board.tip(peg) + point(0, 0.16) for peg in (source, target))
        rise, walk, fall = (
            smoothstep(phase(share, *part)) for part in ((0.06, 0.28), (0.28, 0.75), (0.75, 0.95))
        )
        centre = start + (above - start) * rise + (across - above) * walk + (end - across) * fall
        board.hold((disk,), centre)

        facing, stand = _facing(move), self._stand(source, move)
        feet = stand + (self._stand(target, move) - stand) * walk
        rim = centre - point(facing * board.disk(disk).width / 2, 0)
        hold = point(rim[0], max(rim[1], board.tip(source)[1] - 0.55))
        grip = smoothstep(phase(share, 0, 0.06)) - smoothstep(phase(share, 0.95, 1))
        rest = feet + _RESTING_HAND * (facing, 1, 1) * _HEIGHT
        hands = rest + (hold - rest) * grip
        self._priest.pose(feet, facing, hands, _stride(feet, walk))
        if grip and hold[1] > rim[1] + 0.1:
            self._cord.reshape(shapes.polyline([hands, hands + (rim - hands) * grip]))

    def _stand(self, peg: Peg, move: Move) -> Point3D:
        return point(self._board.tip(peg)[0] - _REACH * _facing(move), GALLERY_Y)


def _facing(move: Move) -> int:
    return 1 if move.target > move.source else -1


def _stride(feet: Point3D, share: float) -> float:
    return math.sin(6 * feet[0]) * min(1, 10 * share, 10 * (1 - share))
