"""A tower's many moves, skipped: it crosses as one block, under their count."""

from collections.abc import Callable, Sequence

import numpy as np
from manim import Mobject, Scene
from manim.utils.rate_functions import smoothstep

from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.motion import phase
from hanoi_anim.mobjects.moves import Flight, PlayMoves
from hanoi_anim.mobjects.skip_sign import SkipSign
from hanoi_anim.puzzle.model import Position
from hanoi_anim.puzzle.solver import Transfer

_CLEARANCE = 0.15
"""Between a tower and the pegs that it crosses, in disks' thickness."""
_ANNOUNCED, _RISING, _CROSSING, _LANDING = 0.008, (0.02, 0.26), (0.26, 0.74), (0.74, 0.98)
"""Shares of a skip."""
_SKIP_TO_A_MOVE = 1.6
"""A skip has more to follow, so it takes this much more of the time."""
_READY = 0.07
"""Of a skip's time, before easing: it is announced, and has not begun to rise."""
_NEARING = (0.05, 0.5)
"""Shares of the way across."""


class FastForward(PlayMoves):
    """Plays single moves as usual. A tower crosses in a shell, so as not to pass for a move.

    `counts` has the words for the moves of each transfer. With a `pause`, the first tower waits
    that much longer in its shell before it rises.
    """

    def __init__(
        self,
        board: Board,
        transfers: Sequence[Transfer],
        counts: Sequence[str],
        run_time: float,
        watch: Callable[[int, float], object] | None = None,
        also: Sequence[Mobject] = (),
        pause: float = 0,
    ) -> None:
        self._counts, self._sign = counts, SkipSign(board)
        following = [self._sign, *also]
        super().__init__(board, transfers, run_time=run_time + pause, watch=watch, also=following)
        if transfers:
            self.rate_func = _timing(transfers, run_time, pause)

    def clean_up_from_scene(self, scene: Scene) -> None:
        super().clean_up_from_scene(scene)
        scene.remove(*self._sign.get_family())

    def _fly(self, position: Position, transfer: Transfer) -> Flight:
        self._sign.set_opacity(0)
        self._board.lower_the_pegs(0)
        if len(transfer.disks) == 1:
            return super()._fly(position, transfer)
        self._sign.announce(position, transfer, self._counts[self._index])
        return _Crossing(self._board, position, transfer, self._sign)


def _timing(
    transfers: Sequence[Transfer], seconds: float, pause: float
) -> Callable[[float], float]:
    """A rate function, for a run in which every transfer has an equal part of the progress."""
    weights = np.array([_SKIP_TO_A_MOVE if len(each.disks) > 1 else 1 for each in transfers])
    lengths = seconds * weights / weights.sum()
    ready = _READY * lengths[0]
    times = np.array([0, ready, ready + pause, *(pause + lengths.cumsum())])
    reached = np.array([0, _READY, _READY, *range(1, len(transfers) + 1)]) / len(transfers)
    return lambda progress: float(np.interp(progress * times[-1], times, reached))


def moves_begun(moves: int, share: float) -> int:
    """Of a transfer's. A tower's are counted while it is on neither peg."""
    return 1 if moves == 1 else int(moves * phase(share, *_CROSSING))


class _Crossing(Flight):
    """If the board has no room for the tower over its pegs, they fade down to the tower's foot."""

    def __init__(self, board: Board, position: Position, tower: Transfer, sign: SkipSign) -> None:
        super().__init__(board, position, tower)
        self._sign, disks = sign, len(tower.disks)
        self._start = board.slot(tower.source, len(position.stack(tower.source)) - disks)
        self._end = board.slot(tower.target, len(position.stack(tower.target)))
        thickness = board.slot(tower.source, 1)[1] - board.slot(tower.source, 0)[1]
        self._lowered = disks + _CLEARANCE if board.lift < disks else 0
        self._height = board.tip(tower.source)[1] + (0.5 + _CLEARANCE - self._lowered) * thickness

    def display(self, share: float) -> None:
        self._board.position = self._after if share >= 1 else self._before
        risen, crossed, landed = (
            smoothstep(phase(share, *part)) for part in (_RISING, _CROSSING, _LANDING)
        )
        aloft, lowest = risen - landed, self._start + crossed * (self._end - self._start)
        lowest[1] += aloft * (self._height - lowest[1])
        self._board.hold(self._disks, lowest)
        lowered = self._lowered if aloft else 0
        self._board.lower_the_pegs(lowered)
        announced = phase(min(share, 1 - share), 0, _ANNOUNCED)
        self._sign.display(announced, 1 - aloft if lowered else 0, phase(crossed, *_NEARING))
