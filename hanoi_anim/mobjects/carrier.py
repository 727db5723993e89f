"""The priest on the gallery, who carries the disks."""

import math
from collections.abc import Callable
from functools import cache, partial

import numpy as np
from manim import VGroup
from manim.typing import Point3D
from manim.utils.rate_functions import smoothstep

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.gold_board import GoldBoard
from hanoi_anim.mobjects.layout import Layer, point
from hanoi_anim.mobjects.motion import Drive, phase
from hanoi_anim.mobjects.priest import RESTING_HAND, SAFFRON, Priest
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.temple import GALLERY_Y, LAMPLIGHT
from hanoi_anim.puzzle.model import MAX_DISKS, Move, Peg, Position
from hanoi_anim.puzzle.solver import move_at, position_at

_REACH, _HEIGHT, _FETCHING = 0.8, 1.9, 0.28
_TOWER = Position.tower(MAX_DISKS)
# Every frame asks again.
_position_after, _move = cache(partial(position_at, _TOWER)), cache(partial(move_at, _TOWER))


class Carrier(VGroup):
    """What is out of his reach, he raises and lowers on a cord."""

    def __init__(self, board: GoldBoard) -> None:
        # Behind the needles as behind the disks, or he would seem to stand in the tower.
        self._board, self._priest = board, Priest(_HEIGHT, SAFFRON, Layer.HIGHLIGHT)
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
        rest = feet + RESTING_HAND * (facing, 1, 1) * _HEIGHT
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
