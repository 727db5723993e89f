"""A tower's many moves, skipped: it crosses as one block, beside their count."""

from collections.abc import Callable, Sequence

import numpy as np
from manim import Mobject, Scene
from manim.typing import Point3D_Array
from manim.utils.rate_functions import smoothstep

from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import GAP
from hanoi_anim.mobjects.motion import phase
from hanoi_anim.mobjects.moves import Flight, PlayMoves
from hanoi_anim.mobjects.skip_sign import SkipSign
from hanoi_anim.puzzle.model import Position
from hanoi_anim.puzzle.solver import Transfer

_LOWEST_BLOCK, _STILL_NUMBERED = 0.56, 0.98
"""For a tower that is pressed flat: its least height, and the share at which numbers go."""
_ANNOUNCED, _RISING, _CROSSING, _LANDING = 0.008, (0.02, 0.26), (0.26, 0.74), (0.74, 0.98)
"""Shares of a skip."""


class FastForward(PlayMoves):
    """Plays single moves as usual. A tower crosses in a shell, so as not to pass for a move.

    `counts` has the words for the moves of each transfer.
    """

    def __init__(
        self,
        board: Board,
        transfers: Sequence[Transfer],
        counts: Sequence[str],
        run_time: float,
        watch: Callable[[int, float], object] | None = None,
        also: Sequence[Mobject] = (),
    ) -> None:
        self._counts, self._sign = counts, SkipSign(board)
        following = [self._sign, *also]
        super().__init__(board, transfers, run_time=run_time, watch=watch, also=following)

    def clean_up_from_scene(self, scene: Scene) -> None:
        super().clean_up_from_scene(scene)
        scene.remove(*self._sign.get_family())

    def _fly(self, position: Position, transfer: Transfer) -> Flight:
        self._sign.set_opacity(0)
        self._board.disks.set_opacity(1)
        if len(transfer.disks) == 1:
            return super()._fly(position, transfer)
        self._sign.announce(position, transfer, self._counts[self._index])
        return _Crossing(self._board, position, transfer, self._sign)


def moves_begun(moves: int, share: float) -> int:
    """Of a transfer's. A tower's are counted while it is on neither peg."""
    return 1 if moves == 1 else int(moves * phase(share, *_CROSSING))


class _Crossing(Flight):
    """Where there is too little room over the pegs, the tower is pressed flatter as it rises."""

    def __init__(self, board: Board, position: Position, tower: Transfer, sign: SkipSign) -> None:
        super().__init__(board, position, tower)
        self._sign, self._tower = sign, [board.disk(number) for number in reversed(tower.disks)]
        self._starts, self._ends = (self._centres(each) for each in (position, self._after))
        thickness = self._ends[1, 1] - self._ends[0, 1]
        fitting = max(board.lift, _LOWEST_BLOCK / thickness)
        self._scale = min(1, fitting / len(self._tower))
        levels = (np.arange(len(self._tower)) + 0.5) * thickness * self._scale
        self._heights = board.tip(tower.target)[1] + GAP / 5 + levels

    def _centres(self, position: Position) -> Point3D_Array:
        self._board.display(position)
        return np.array([disk.body.get_center() for disk in self._tower])

    def display(self, share: float) -> None:
        self._board.position = self._after if share >= 1 else self._before
        risen, crossed, landed = (
            smoothstep(phase(share, *part)) for part in (_RISING, _CROSSING, _LANDING)
        )
        aloft, centres = risen - landed, self._starts + crossed * (self._ends - self._starts)
        centres[:, 1] += aloft * (self._heights - centres[:, 1])
        tall = 1 + aloft * (self._scale - 1)
        # One or the other: the tag lies over the numbers.
        is_numbered = tall > _STILL_NUMBERED
        for disk, centre in zip(self._tower, centres, strict=True):
            disk.place(centre, 1)
            disk.stretch(tall, 1, about_point=centre)
            # Edges do not shrink, and would hide the colours.
            disk.body.set_stroke(opacity=tall)
            if digits := disk.named.get("digits"):
                digits.set_opacity(float(is_numbered))
        announced = phase(min(share, 1 - share), 0, _ANNOUNCED)
        self._sign.display(announced, arrow=1 - risen, tag=float(not is_numbered))
