"""A tower's many moves, skipped: it crosses as one block, with their count."""

from collections.abc import Callable, Sequence

import numpy as np
from manim import Mobject, Scene

from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.moves import PlayMoves
from hanoi_anim.mobjects.skip_sign import SkipSign
from hanoi_anim.puzzle.solver import Transfer

_SKIP_TO_A_MOVE = 1.6
"""A skip has more to follow, so it takes this much more of the time."""


class FastForward(PlayMoves):
    """Plays single moves as usual. A tower crosses under a sign, so as not to pass for a move.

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
        self._sign = SkipSign(board)

        def follow(index: int, share: float) -> None:
            if len(transfers[index].disks) > 1 and 0 < share < 1:
                self._sign.display(self._positions[index], transfers[index], counts[index])
            else:
                self._sign.hide()
            if watch:
                watch(index, share)

        following = [self._sign, *also]
        super().__init__(board, transfers, run_time=run_time, watch=follow, also=following)
        self.rate_func = _timing(transfers)

    def clean_up_from_scene(self, scene: Scene) -> None:
        super().clean_up_from_scene(scene)
        scene.remove(*self._sign.get_family())


def _timing(transfers: Sequence[Transfer]) -> Callable[[float], float]:
    """A rate function, for a run in which every transfer has an equal part of the progress."""
    times = np.cumsum([0, *(_SKIP_TO_A_MOVE if len(each.disks) > 1 else 1 for each in transfers)])
    reached = np.linspace(0, 1, len(times))
    return lambda progress: float(np.interp(progress * times[-1], times, reached))


def moves_begun(moves: int, share: float) -> int:
    """Of a transfer's. A tower's are counted while it travels."""
    return 1 if moves == 1 else int(moves * share)
