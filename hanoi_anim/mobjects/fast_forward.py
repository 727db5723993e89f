"""Moves played in full, and runs of moves skipped under an arrow that counts them."""

from collections.abc import Callable, Sequence

import numpy as np
from manim import Mobject, Scene, VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import GAP, MEDIUM, Area, Layer
from hanoi_anim.mobjects.motion import phase, staggered
from hanoi_anim.mobjects.moves import Flight, PlayMoves
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.text import Readout
from hanoi_anim.puzzle.model import Position
from hanoi_anim.puzzle.solver import Transfer

_ARC, _TAG_HEIGHT, _SIGN = 0.36, 0.5, 0.17


class SkipSign(VGroup):
    """An arrow between two pegs, with a fast-forward sign and some words on it."""

    def __init__(self, board: Board) -> None:
        theme, self._board = board.theme, board
        self._arrow = Shape(shapes.NOTHING, stroke=theme.accent, width=4, layer=Layer.LINE)
        self._plate = Shape(shapes.NOTHING, theme.background, theme.accent, 2, Layer.TAG)
        self._heads = Shape(shapes.NOTHING, theme.accent, layer=Layer.TAG_TEXT)
        self._text = Readout(0, 0, color=theme.accent, size=MEDIUM, style="bold")
        super().__init__(self._arrow, self._plate, self._heads, self._text)
        self._text.set_z_index(Layer.TAG_TEXT)

    def display(self, transfer: Transfer, text: str) -> None:
        route = self._board.route(transfer.source, transfer.target, "#000000", _ARC)
        x, y = Area.of(route).x, Area.of(route).top
        self._arrow.reshape(route.points)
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
        self._arrow.set_fill(opacity=0)
        # Or the arrow would show through the words.
        self._plate.set_fill(opacity=float(opacity > 0))


class Skip(Flight):
    """A tower's disks fade from their peg, smallest first, and come in on another in reverse."""

    def display(self, share: float) -> None:
        board, count = self._board, len(self._disks)
        board.display(self._before if share < 0.5 else self._after)
        gone = 1 - abs(2 * share - 1)
        for number, during in zip(self._disks, staggered(count, 0.6), strict=True):
            board.disk(number).set_opacity(1 - phase(gone, *during))


class FastForward(PlayMoves):
    """A single disk flies. A tower's moves are skipped, under the words that `tag` gives."""

    def __init__(
        self,
        board: Board,
        transfers: Sequence[Transfer],
        run_time: float,
        tag: Callable[[Transfer], str],
        watch: Callable[[int, float], object] | None = None,
        also: Sequence[Mobject] = (),
    ) -> None:
        self._tag, self._sign = tag, SkipSign(board)

        def follow(index: int, share: float) -> None:
            if isinstance(self._flight, Skip):
                self._sign.reveal(min(phase(share, 0, 0.03), 1 - phase(share, 0.97, 1)))
            if watch:
                watch(index, share)

        also = [self._sign, *also]
        super().__init__(board, transfers, run_time=run_time, watch=follow, also=also)

    def _take_off(self, position: Position, transfer: Transfer) -> Flight:
        if isinstance(self._flight, Skip):
            # Its last frame may not have been drawn.
            self._flight.display(1)
            self._sign.reveal(0)
        if len(transfer.disks) == 1:
            return super()._take_off(position, transfer)
        self._sign.display(transfer, self._tag(transfer))
        return Skip(self._board, position, transfer)

    def clean_up_from_scene(self, scene: Scene) -> None:
        super().clean_up_from_scene(scene)
        scene.remove(self._sign)
