"""Disks that change place without making a move."""

from manim import AnimationGroup, Scene
from manim.utils.rate_functions import smoothstep, there_and_back

from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import point
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Drive, Vanish, after
from hanoi_anim.puzzle.model import Position

# A disk rests a moment before the next one leaves, so that each position can be read.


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


class ChangeTower(AnimationGroup):
    """One board turns into another. Its disks lift off the pegs, and the other's come down."""

    def __init__(self, old: Board, new: Board, run_time: float) -> None:
        self._old, self._new = old, new
        rise, half = point(0, old.rods.height / 2), run_time / 2
        super().__init__(
            Vanish(old.disks, shift=rise, run_time=half),
            Morph(old.without_disks(), new.without_disks(), run_time),
            after(half, Appear(new.disks, shift=-rise, run_time=half)),
        )

    def clean_up_from_scene(self, scene: Scene) -> None:
        super().clean_up_from_scene(scene)
        scene.remove(*self._old.get_family()).add(self._new)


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
