"""Smaller towers that travel whole, in a shell."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np
from manim import Mobject, Scene, VGroup
from manim.typing import Point3D_Array

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import BODY, Area, Layer, point
from hanoi_anim.mobjects.moves import PlayMoves
from hanoi_anim.mobjects.ruler import Ruler
from hanoi_anim.mobjects.shapes import Hollow, Shape
from hanoi_anim.mobjects.text import Readout, text_width
from hanoi_anim.puzzle.solver import Transfer

TAG_ROOM = 0.45
"""Above a board, for the tag of a block in flight."""


class Block(Hollow):
    """A shell that makes the smallest disks one thing. With no disk, it is empty."""

    def __init__(self, board: Board, disks: int) -> None:
        super().__init__(shapes.NOTHING, board.theme.accent, 3, Layer.SHAPE)
        self.follow(board, disks)

    def follow(self, board: Board, disks: int) -> None:
        self.disks = disks
        if not disks:
            self.points = shapes.NOTHING
            return
        top, bottom = (Area.of(board.disk(number).body) for number in (1, disks))
        # Rounded, so that the shell is the same wherever the block was first seen.
        sizes = np.round([top.width, bottom.width, bottom.height, top.top - bottom.bottom], 6)
        self.points = shell(*sizes.tolist()) + point(bottom.x, bottom.bottom)


@lru_cache(maxsize=64)
def shell(narrowest: float, widest: float, thickness: float, height: float) -> Point3D_Array:
    """Round a tower that stands on the origin, and whose lowest disk has this `thickness`."""
    margin = 0.05 + 0.13 * thickness
    foot, head = widest / 2 + margin, narrowest / 2 + margin
    side = [(foot, 0.0), (foot, thickness), (head, height + margin)]
    # Around one disk, it has no shoulder.
    side = side if narrowest < widest else side[::2]
    return shapes.rounded([*side, *((-x, y) for x, y in reversed(side))], 0.4 * thickness)


class TaggedBlock(VGroup):
    """A block under a tag."""

    def __init__(self, board: Board) -> None:
        theme = board.theme
        self.disks, self._frame = 0, Block(board, 0)
        self._plate = Shape(shapes.NOTHING, theme.background, theme.accent, 2, Layer.TAG)
        self._text = Readout(0, 0, color=theme.accent, size=BODY, style="bold")
        super().__init__(self._frame, self._plate, self._text.set_z_index(Layer.TAG_TEXT))

    def follow(self, board: Board, disks: int, text: str = "") -> None:
        """Without `text`, the tag keeps its words. With no words or no disk, it does not show."""
        self.disks = disks
        self._frame.follow(board, disks)
        if not disks:
            self._text.display("")
            self._plate.reshape(shapes.NOTHING)
        if not (disks and (text := text or self._text.text)):
            return
        top = board.disk(1).body.points
        x, y = (top[:, 0].min() + top[:, 0].max()) / 2, top[:, 1].max() + 0.3
        width = text_width(text, BODY, "bold") + 0.2
        self._text.display(text).put(x, y)
        self._plate.reshape(shapes.box(Area.around(x, y, width, 0.42), 0.1))


class CarryBlock(PlayMoves):
    """Plays transfers, and keeps the block's shell on its disks. With `release`, it then goes."""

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

    def __init__(self, board: Board, step: Transfer, ruler: Ruler, run_time: float) -> None:
        def count(_: int, share: float) -> None:
            ruler.display(math.ceil(share * step.cost))

        block = Block(board, len(step.disks) if step.disks[0] == 1 else 0)
        super().__init__(board, block, [step], run_time, count, [ruler], release=True)
