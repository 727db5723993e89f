"""Disks that change place without making a move."""

from manim import AnimationGroup, Mobject
from manim.utils.rate_functions import smoothstep, there_and_back

from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import point
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Drive
from hanoi_anim.mobjects.moves import Rewind
from hanoi_anim.puzzle.model import Peg, Position
from hanoi_anim.puzzle.solver import Transfer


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


class GrowTower(AnimationGroup):
    """A solved tower is wound back to its start, where the new board's larger disks lift it.

    To a board that stands elsewhere, it goes across and then up, round what lies between.
    The first of the mobjects `alongside` turns into the second on the same way.
    """

    def __init__(
        self,
        old: Board,
        new: Board,
        run_time: float,
        alongside: tuple[Mobject, Mobject],
    ) -> None:
        solved, disks = old.position, old.position.disks
        played = [Transfer.tower(disks, Peg.A, solved.peg_of(1))] if disks else []
        rewinding = [Rewind(old, played, 0.55 * run_time)] if played else []
        pairs = [(old.display(Position.tower(disks)), new), alongside]
        is_far = abs(new.base.get_x() - old.base.get_x()) > old.base.width / 2
        turns = ((0, 0.75), (0.3, 1)) if is_far else ((0, 1), (0, 1))
        growing = AnimationGroup(*(Morph(*pair, 0.45 * run_time).moving(*turns) for pair in pairs))
        old.display(solved)
        super().__init__(*rewinding, growing, lag_ratio=1, run_time=run_time)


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
