"""Disks that change place without making a move."""

from collections.abc import Callable

from manim import Animation, AnimationGroup, Wait
from manim.utils.rate_functions import smoothstep, there_and_back

from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import point
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Drive, phase
from hanoi_anim.puzzle.model import Peg, Position


class Hop(Drive):
    """The top disks of a peg rise a little, and land again."""

    def __init__(self, board: Board, disks: range, run_time: float = 1.1) -> None:
        position, peg = board.position, board.position.peg_of(disks[-1])
        level = position.stack(peg).index(disks[-1])

        def show(height: float) -> None:
            board.display(position).hold(disks, board.slot(peg, level + 0.7 * height))

        super().__init__(show, board, run_time=run_time, rate_func=there_and_back)


class Restack(Drive):
    """The disks leave by the top of the frame, and come down in another position."""

    def __init__(self, board: Board, position: Position, top: float, run_time: float) -> None:
        before, height = board.position, top - board.base.get_y()

        def show(progress: float) -> None:
            board.display(before if progress < 0.5 else position)
            board.disks.shift(point(0, height * (1 - abs(2 * progress - 1)) ** 2))

        super().__init__(show, board, run_time=run_time)


class SlideBack(Drive):
    """The pegs go by as on a belt, until the last one is the first. No disk leaves its peg."""

    def __init__(self, board: Board, run_time: float) -> None:
        solved, places = board.position, [rod.get_x() for rod in board.rods]
        spacing = places[1] - places[0]

        def show(progress: float) -> None:
            is_back = progress == 1
            gone = 0 if is_back else 2 * progress
            board.display(Position.tower(solved.disks) if is_back else solved)
            board.disks.shift(point(-gone * spacing, 0))
            # Or the tower would seem to stop on the middle peg.
            board.names.set_fill(opacity=1 - phase(min(progress, 1 - progress), 0, 0.1))
            for peg, rod in zip(Peg, board.rods, strict=True):
                # From the middle of the base. A peg fades at one end, and comes in at the other.
                place = (peg - gone + 0.5) % 3 - 1.5
                rod.set_x(places[1] + place * spacing)
                rod.set_fill(opacity=phase(1.5 - abs(place), 0.05, 0.4))

        super().__init__(show, board, run_time=run_time, rate_func=smoothstep)


class GrowTower(AnimationGroup):
    """A solved tower slides back to the start, where the new board's larger disks lift it.

    `alongside(seconds)` is played as it grows.
    """

    def __init__(
        self,
        old: Board,
        new: Board,
        run_time: float,
        alongside: Callable[[float], Animation] = Wait,
    ) -> None:
        solved, disks = old.position, old.position.disks
        sliding, seconds = SlideBack(old, 0.65 * run_time), 0.35 * run_time
        growing = AnimationGroup(
            Morph(old.display(Position.tower(disks)), new, seconds), alongside(seconds)
        )
        old.display(solved)
        super().__init__(sliding, growing, lag_ratio=1, run_time=run_time)


class Reset(Drive):
    """The disks fade from where they are and come back in another position: no move is shown."""

    def __init__(self, board: Board, position: Position, run_time: float = 0.7) -> None:
        before = board.position
        moved = [
            board.disk(number)
            for number in range(1, position.disks + 1)
            if before.pegs[number - 1 :] != position.pegs[number - 1 :]
        ]

        def show(progress: float) -> None:
            board.display(before if progress < 0.5 else position)
            for disk in moved:
                disk.set_opacity(smoothstep(abs(2 * progress - 1)))

        super().__init__(show, board, run_time=run_time)
