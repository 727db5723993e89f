"""Moves played on a board, forward or back."""

from collections.abc import Callable, Iterable, Sequence

from manim import Mobject, Scene, VGroup
from manim.utils.rate_functions import smoothstep

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import Layer, point
from hanoi_anim.mobjects.motion import Drive, phase, split_progress
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.puzzle.model import Move, Peg, Position
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.support.errors import InputError

# A disk rests a moment before the next one leaves, so that each position can be read.
_LANDED = 0.92


class Flight:
    """One transfer from a position. The disks that stay are put in place only once."""

    def __init__(self, board: Board, position: Position, transfer: Transfer) -> None:
        self._board, self._disks = board.display(position), transfer.disks
        self._before, self._after = position, position.with_disks(transfer.disks, transfer.target)
        self._point_at = shapes.along(board.flight(transfer, position))

    def display(self, share: float) -> None:
        self._board.position = self._after if share >= 1 else self._before
        if 0 < share < 1:
            self._board.hold(self._disks, self._point_at(share))
        else:
            self._board.display(self._board.position)


class PlayMoves(Drive):
    """A run of moves or transfers, as one animation.

    `watch(index, share)` keeps the mobjects in `also` in step with the move under way.

    >>> self.play(PlayMoves(board, moves(3), seconds_each=0.5))
    """

    def __init__(
        self,
        board: Board,
        moves: Iterable[Move | Transfer],
        seconds_each: float = 0.8,
        *,
        run_time: float | None = None,
        watch: Callable[[int, float], object] | None = None,
        also: Sequence[Mobject] = (),
    ) -> None:
        self.transfers = [
            Transfer.single(*move) if isinstance(move, Move) else move for move in moves
        ]
        self._board, self._watch = board, watch
        self._index = 0
        self._flight: Flight | None = None
        self._positions = [board.position]
        for disks, source, target in self.transfers:
            if disks and self._positions[-1].peg_of(disks[-1]) != source:
                raise InputError(f"disk {disks[-1]} cannot leave {source.name}: it is not there.")
            self._positions.append(self._positions[-1].with_disks(disks, target))
        seconds = seconds_each * len(self.transfers) if run_time is None else run_time
        # Manim divides by the run time, even when there is no move to play.
        super().__init__(self._show_moves, board, *also, run_time=seconds or 0.01)

    def _show_moves(self, progress: float) -> None:
        if self.transfers:
            index, elapsed = split_progress(progress, len(self.transfers))
            share = smoothstep(phase(elapsed, 0, _LANDED))
            if self._flight is None or index != self._index:
                self._index = index
                self._flight = Flight(self._board, self._positions[index], self.transfers[index])
            self._flight.display(share)
            if self._watch:
                self._watch(index, share)


class Rewind(PlayMoves):
    """Undoes transfers, under the sign of a tape running back: these are not moves.

    The sign stands between two pegs, or `aside` where there is room beside the board.
    """

    def __init__(
        self, board: Board, transfers: Sequence[Transfer], run_time: float, aside: bool = False
    ) -> None:
        x, y, _ = (board.tip(Peg.B) + board.tip(Peg.C)) / 2 - point(0, 0.4)
        x = board.base.get_right()[0] + 0.9 if aside else x
        # On a plate, as a player's button: a wide disk may pass behind it.
        plate = Shape(shapes.pill(x, y, 1, 0.62), board.theme.warm)
        arrow = Shape(shapes.double_arrow(x - 0.03, y, -0.56), board.theme.background)
        self._sign = VGroup(plate, arrow)
        # The board may be in the overlay.
        self._sign.set_z_index(board.base.z_index + Layer.TAG - Layer.LINE)
        undone = [transfer.undone for transfer in reversed(transfers)]

        def watch(index: int, share: float) -> None:
            self._sign.set_opacity(float(index + share < len(undone)))

        super().__init__(board, undone, run_time=run_time, watch=watch, also=[self._sign])

    def clean_up_from_scene(self, scene: Scene) -> None:
        super().clean_up_from_scene(scene)
        scene.remove(*self._sign.get_family())
