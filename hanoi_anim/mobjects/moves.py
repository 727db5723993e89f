"""What happens on a board: moves, blocks that travel whole, and moves that are refused."""

import math
from collections.abc import Callable, Iterable, Sequence

import numpy as np
from manim import AnimationGroup, Mobject, Scene, VGroup
from manim.utils.rate_functions import smoothstep, there_and_back

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import BODY, Area, Layer, point
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Drive, Vanish, after, phase, split_progress
from hanoi_anim.mobjects.ruler import Ruler
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.text import Readout
from hanoi_anim.puzzle.model import Move, Peg, Position, Rules
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.support.errors import InputError
from hanoi_anim.wording.words import Wording

# A disk rests a moment before the next one leaves, so that each position can be read.
_LANDED = 0.92
TAG_ROOM = 0.45
"""Above a board, for the tag of a block in flight."""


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
    """Undoes transfers, under the sign of a tape running back: these are not moves."""

    def __init__(self, board: Board, transfers: Sequence[Transfer], run_time: float) -> None:
        x, y, _ = (board.tip(Peg.B) + board.tip(Peg.C)) / 2 - point(0, 0.3)
        heads = (
            shapes.polygon((left, y), (left + 0.4, y + 0.25), (left + 0.4, y - 0.25))
            for left in (x - 0.4, x)
        )
        self._sign = Shape(np.vstack(list(heads)), board.theme.warm, layer=Layer.TAG)
        undone = [transfer.undone for transfer in reversed(transfers)]
        super().__init__(board, undone, run_time=run_time, also=[self._sign])

    def clean_up_from_scene(self, scene: Scene) -> None:
        super().clean_up_from_scene(scene)
        scene.remove(self._sign)


class Block(Shape):
    """A dashed frame that makes the smallest disks one thing. With no disk, it is empty."""

    def __init__(self, board: Board, disks: int) -> None:
        super().__init__(shapes.NOTHING, stroke=board.theme.accent, width=3, layer=Layer.TAG)
        self._frames: dict[int, np.ndarray] = {}
        self.follow(board, disks)

    def follow(self, board: Board, disks: int) -> None:
        self.disks = disks
        if not disks:
            self.points = shapes.NOTHING
            return
        top, bottom = board.disk(1).body.points, board.disk(disks).body.points
        corner = bottom.min(axis=0)
        if disks not in self._frames:
            width, height = np.ptp(bottom[:, 0]), top[:, 1].max() - corner[1]
            # Rounded, so that the frame is the same wherever the block was first seen.
            frame = Area(-0.1, round(width, 6) + 0.1, -0.01, round(height, 6) + 0.09)
            self._frames[disks] = shapes.dashed(shapes.box(frame))
        self.points = self._frames[disks] + corner


class TaggedBlock(VGroup):
    """A block under a tag."""

    def __init__(self, board: Board) -> None:
        theme = board.theme
        self.disks, self._frame = 0, Block(board, 0)
        self._plate = Shape(shapes.NOTHING, theme.background, theme.accent, 2, Layer.TAG)
        self._text = Readout(0, 0, color=theme.accent, size=BODY, style="bold")
        super().__init__(self._frame, self._plate, self._text.set_z_index(Layer.TAG_TEXT))

    def follow(self, board: Board, disks: int, text: str = "") -> None:
        """Without `text`, the tag keeps its words."""
        self.disks = disks
        self._frame.follow(board, disks)
        top = board.disk(1).body.points
        x, y = (top[:, 0].min() + top[:, 0].max()) / 2, top[:, 1].max() + 0.3
        self._text.display(text or self._text.text).put(x, y)
        width = np.ptp(self._text.points[:, 0]) + 0.24
        self._plate.reshape(shapes.box(Area.around(x, y, width, 0.42), 0.1))


class CarryBlock(PlayMoves):
    """Plays transfers, and keeps the block's frame on its disks. With `release`, it then goes."""

    def __init__(
        self,
        board: Board,
        block: Block | TaggedBlock,
        transfers: Sequence[Transfer],
        run_time: float = 1.5,
        watch: Callable[[int, float], object] | None = None,
        also: Sequence[Mobject] = (),
        release: bool = False,
    ) -> None:
        self._released = [block] if release else []

        def follow(index: int, share: float) -> None:
            if block.disks:
                block.follow(board, block.disks)
            if watch:
                watch(index, share)

        super().__init__(board, transfers, run_time=run_time, watch=follow, also=[block, *also])

    def clean_up_from_scene(self, scene: Scene) -> None:
        super().clean_up_from_scene(scene)
        scene.remove(*self._released)


class CarryAlong(CarryBlock):
    """A tower travels whole, while a ruler counts each of its moves."""

    def __init__(
        self, board: Board, step: Transfer, ruler: Ruler, run_time: float, ahead: bool = True
    ) -> None:
        def count(_: int, share: float) -> None:
            ruler.display(math.ceil(share * step.cost), ahead)

        block = Block(board, len(step.disks) if step.disks[0] == 1 else 0)
        super().__init__(board, block, [step], run_time, count, [ruler], release=True)


class PlayBlocks(PlayMoves):
    """A run in which each tower that travels whole is framed, and tagged with its moves."""

    def __init__(
        self,
        board: Board,
        transfers: Sequence[Transfer],
        words: Wording,
        run_time: float,
        watch: Callable[[int, float], object] | None = None,
        also: Sequence[Mobject] = (),
        rules: Rules = Rules.CLASSIC,
    ) -> None:
        self._block = block = TaggedBlock(board)
        # A block stays framed while a larger disk moves.
        framed = list(transfers)
        for index in range(1, len(framed)):
            if len(framed[index].disks) == 1:
                framed[index] = framed[index - 1]

        def retag(index: int, share: float) -> None:
            if (disks := len(framed[index].disks)) > 1:
                block.follow(board, disks, words.moves(framed[index].cost_under(rules)))
            if watch:
                watch(index, share)

        super().__init__(board, transfers, run_time=run_time, watch=retag, also=[block, *also])

    def clean_up_from_scene(self, scene: Scene) -> None:
        super().clean_up_from_scene(scene)
        scene.remove(self._block)


class Sign(VGroup):
    """A tick for what is allowed, or a cross."""

    def __init__(self, board: Board, allowed: bool) -> None:
        theme = board.theme
        mark = shapes.tick(0, 0, 0.32) if allowed else shapes.cross(0, 0, 0.28)
        super().__init__(
            Shape(
                shapes.pill(0, 0, 0.7, 0.7), theme.good if allowed else theme.bad, layer=Layer.TAG
            ),
            Shape(mark, stroke=theme.background, width=8, layer=Layer.TAG_TEXT),
        )


class Refuse(Drive):
    """An illegal transfer is tried, shakes under a cross, and is undone, unless it must `stay`."""

    def __init__(
        self,
        board: Board,
        transfer: Transfer,
        run_time: float = 3,
        stay: bool = False,
        rules: Rules = Rules.CLASSIC,
    ) -> None:
        position, largest = board.position, transfer.disks[-1]
        stack = position.stack(transfer.source)
        self._board, self._position, self._stay = board, position, stay
        self._carried = stack[stack.index(largest) :]
        self._path = board.flight(transfer, position)
        if len(self._carried) > len(transfer.disks):
            # It is under other disks, and can only heave at them.
            self._path = np.array([self._path[0], self._path[0] + point(0, 0.16)])
        elif transfer.source == transfer.target:
            self._path = self._path[:2]
        elif len(self._carried) > 1:
            self._path = self._path[: len(self._path) // 2]
        elif not rules.opens(transfer.source, transfer.target):
            self._path = self._path[:-1]
        else:
            self._path[-1, 1] = min(self._path[-1, 1] + 0.3, self._path[-2, 1])
        self.sign = Sign(board, allowed=False)
        disk = board.disk(largest)
        self.sign.scale(max(1, 2.2 * disk.height))
        beside = point(disk.width + 0.6 * self.sign.width, disk.height + 0.7 * self.sign.width) / 2
        if len(self._carried) > len(transfer.disks):
            # Any higher, it would stand beside a disk that is not at fault.
            beside = point(disk.width + 1.3 * self.sign.width, 0.3 * self.sign.width) / 2
        if self._path[-1, 0] > board.base.get_x():
            beside[0] *= -1
        self._sign_points = [part.points.copy() for part in self.sign]
        self._sign_centre = self._path[-1] + beside
        super().__init__(self._show_attempt, board, self.sign, run_time=run_time)

    def _show_attempt(self, progress: float) -> None:
        back = 0 if self._stay else phase(progress, 0.75, 1)
        share = smoothstep(phase(progress, 0, 0.3)) - smoothstep(back)
        shake = 0.05 * math.sin(4 * math.pi * phase(progress, 0.3, 0.55))
        self._board.display(self._position)
        self._board.hold(self._carried, shapes.along(self._path)(share) + point(shake, 0))
        size = smoothstep(phase(progress, 0.28, 0.36)) - smoothstep(phase(back, 0, 0.3))
        for part, points in zip(self.sign, self._sign_points, strict=True):
            part.points = points * size + self._sign_centre if size else shapes.NOTHING

    def clean_up_from_scene(self, scene: Scene) -> None:
        super().clean_up_from_scene(scene)
        if not self._stay:
            scene.remove(self.sign)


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
