"""A tower's many moves, skipped: it crosses as one block, under their count."""

from collections.abc import Callable, Sequence

import numpy as np
from manim import Mobject, Scene

from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.motion import phase
from hanoi_anim.mobjects.moves import Flight, PlayMoves
from hanoi_anim.mobjects.skip_sign import SkipSign
from hanoi_anim.puzzle.model import Position
from hanoi_anim.puzzle.solver import Transfer

_ANNOUNCED, _COUNTED, _NEARING = 0.02, (0.15, 0.85), (0.35, 0.6)
"""Shares of a skip's way."""
_SKIP_TO_A_MOVE = 1.6
"""A skip has more to follow, so it takes this much more of the time."""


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
        self.rate_func = _timing(transfers)

    def clean_up_from_scene(self, scene: Scene) -> None:
        super().clean_up_from_scene(scene)
        scene.remove(*self._sign.get_family())

    def _fly(self, position: Position, transfer: Transfer) -> Flight:
        self._sign.set_opacity(0)
        if len(transfer.disks) == 1:
            return super()._fly(position, transfer)
        self._sign.announce(position, transfer, self._counts[self._index])
        return _Skipping(self._board, position, transfer, self._sign)


def _timing(transfers: Sequence[Transfer]) -> Callable[[float], float]:
    """A rate function, for a run in which every transfer has an equal part of the progress."""
    times = np.cumsum([0, *(_SKIP_TO_A_MOVE if len(each.disks) > 1 else 1 for each in transfers)])
    reached = np.linspace(0, 1, len(times))
    return lambda progress: float(np.interp(progress * times[-1], times, reached))


def moves_begun(moves: int, share: float) -> int:
    """Of a transfer's. A tower's are counted while it travels."""
    return 1 if moves == 1 else int(moves * phase(share, *_COUNTED))


class _Skipping(Flight):
    def __init__(self, board: Board, position: Position, tower: Transfer, sign: SkipSign) -> None:
        super().__init__(board, position, tower)
        self._sign = sign

    def display(self, share: float) -> None:
        super().display(share)
        self._sign.display(phase(min(share, 1 - share), 0, _ANNOUNCED), phase(share, *_NEARING))
