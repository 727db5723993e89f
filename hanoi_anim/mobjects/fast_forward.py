"""Moves played in full, and runs of moves skipped: their tower hops as one block, under a sign."""

from collections.abc import Callable, Sequence

import numpy as np
from manim import Mobject, Scene, VGroup
from manim.utils.rate_functions import smoothstep

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.blocks import Block
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import GAP, MEDIUM, Area, Layer
from hanoi_anim.mobjects.motion import phase
from hanoi_anim.mobjects.moves import Flight, PlayMoves
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.text import Readout
from hanoi_anim.puzzle.model import Position
from hanoi_anim.puzzle.solver import Transfer

_TAG_HEIGHT, _SIGN = 0.5, 0.17
_SINKING = 0.14
"""The share of a skip that the pegs take to sink, and to rise again."""


class SkipSign(VGroup):
    """A frame round a block, under a fast-forward sign and some words."""

    def __init__(self, board: Board) -> None:
        theme, self._board = board.theme, board
        self._frame = Block(board, 0)
        self._plate = Shape(shapes.NOTHING, theme.background, theme.accent, 2, Layer.TAG)
        self._heads = Shape(shapes.NOTHING, theme.accent, layer=Layer.TAG_TEXT)
        self._text = Readout(0, 0, color=theme.accent, size=MEDIUM, style="bold")
        super().__init__(self._frame, self._plate, self._heads, self._text)
        self._text.set_z_index(Layer.TAG_TEXT)

    def follow(self, disks: int, text: str) -> None:
        self._frame.follow(self._board, disks)
        top = Area.of(self._board.disk(1).body)
        x, y = top.x, top.top + _TAG_HEIGHT / 2 + 0.04
        words = Area.of(self._text.display(text).put(x + 1.3 * _SIGN, y))
        left = words.left - 2.6 * _SIGN
        heads = (
            shapes.polygon((at, y + 0.7 * _SIGN), (at + _SIGN, y), (at, y - 0.7 * _SIGN))
            for at in (left, left + _SIGN)
        )
        self._heads.reshape(np.vstack(list(heads)))
        plate = Area.around(x, y, words.right - left + 1.4 * GAP, _TAG_HEIGHT)
        self._plate.reshape(shapes.box(plate, _TAG_HEIGHT))

    def reveal(self, opacity: float) -> None:
        self.set_opacity(opacity)
        self._frame.set_fill(opacity=0)


class FastForward(PlayMoves):
    """A single disk flies. A tower hops under the words of `tag`.

    The pegs sink to let it by, so the board needs no more headroom for a tower than for a disk.
    """

    def __init__(
        self,
        board: Board,
        transfers: Sequence[Transfer],
        run_time: float,
        tag: Callable[[Transfer], str],
        watch: Callable[[int, float], object] | None = None,
        also: Sequence[Mobject] = (),
    ) -> None:
        self._sign, self._sunk = SkipSign(board), 0.0

        def follow(index: int, share: float) -> None:
            if self._sunk:
                self._sign.follow(len(transfers[index].disks), tag(transfers[index]))
            if watch:
                watch(index, share)

        super().__init__(
            board, transfers, run_time=run_time, watch=follow, also=[self._sign, *also]
        )

    def _share(self, transfer: Transfer, elapsed: float) -> float:
        """It also sets the pegs and the sign, which follow the time and not the flight."""
        is_skip = len(transfer.disks) > 1
        sunk = is_skip * smoothstep(phase(min(elapsed, 1 - elapsed), 0, _SINKING))
        if sunk or self._sunk:
            self._sunk = sunk
            self._board.sink_the_pegs(len(transfer.disks), sunk)
            self._sign.reveal(sunk)
        if not is_skip:
            return super()._share(transfer, elapsed)
        return smoothstep(phase(elapsed, _SINKING, 1 - _SINKING))

    def _take_off(self, position: Position, transfer: Transfer) -> Flight:
        return Flight(self._board, position, transfer, over_sunk_pegs=len(transfer.disks) > 1)

    def clean_up_from_scene(self, scene: Scene) -> None:
        super().clean_up_from_scene(scene)
        scene.remove(self._sign)
