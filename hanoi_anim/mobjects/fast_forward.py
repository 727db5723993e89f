"""Moves played in full, and runs of moves as a time-lapse under an arrow that counts them."""

import math
from collections.abc import Callable, Sequence

import numpy as np
from manim import Mobject, Scene, VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import GAP, MEDIUM, Area, Layer
from hanoi_anim.mobjects.motion import phase
from hanoi_anim.mobjects.moves import Flight, PlayMoves
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.text import Readout
from hanoi_anim.puzzle.model import Position, Rules
from hanoi_anim.puzzle.solver import Transfer, moves_left, position_at

_ARC, _TAG_HEIGHT, _SIGN = 0.28, 0.5, 0.17
_PICTURES_A_SECOND = 4.5
"""At most. A flash takes two pictures, so there are never three a second."""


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
        if opacity == self._arrow.get_stroke_opacity():
            return
        self.set_opacity(opacity)
        self._arrow.set_fill(opacity=0)
        # Or the arrow would show through the words.
        self._plate.set_fill(opacity=float(opacity > 0))


class TimeLapse(Flight):
    """In place of a tower's flight, the real positions along its shortest way."""

    def __init__(self, board: Board, position: Position, tower: Transfer, rules: Rules) -> None:
        super().__init__(board, position, tower)
        self._start = Position(position.pegs[: len(tower.disks)])
        self._target, self._rules = tower.target, rules
        self.cost = moves_left(self._start, tower.target, rules)

    def display(self, share: float) -> None:
        made = math.ceil(share * self.cost)
        smaller = position_at(self._start, made, self._target, self._rules).pegs
        self._board.display(Position(smaller + self._before.pegs[len(smaller) :]))


class FastForward(PlayMoves):
    """A single disk flies. A tower's moves go by in a time-lapse, under `tag(how many)`."""

    def __init__(
        self,
        board: Board,
        transfers: Sequence[Transfer],
        run_time: float,
        tag: Callable[[int], str],
        watch: Callable[[int, float], object] | None = None,
        also: Sequence[Mobject] = (),
        rules: Rules = Rules.CLASSIC,
    ) -> None:
        self._tag, self._rules, self._sign = tag, rules, SkipSign(board)
        # An odd number, or each picture would catch the smaller towers whole.
        most = int(_PICTURES_A_SECOND * run_time / max(len(transfers), 1))
        self._pictures = max(1, most - 1 + most % 2)
        super().__init__(board, transfers, run_time=run_time, watch=watch, also=[self._sign, *also])

    def _share(self, transfer: Transfer, elapsed: float) -> float:
        """It also sets the sign, which follows the time and not the moves."""
        is_skip = len(transfer.disks) > 1
        self._sign.reveal(is_skip * min(phase(elapsed, 0, 0.08), 1 - phase(elapsed, 0.92, 1)))
        if not is_skip:
            return super()._share(transfer, elapsed)
        return min(1, math.floor(elapsed * self._pictures + 0.7) / self._pictures)

    def _take_off(self, position: Position, transfer: Transfer) -> Flight:
        if len(transfer.disks) == 1:
            return super()._take_off(position, transfer)
        skip = TimeLapse(self._board, position, transfer, self._rules)
        self._sign.display(transfer, self._tag(skip.cost))
        return skip

    def clean_up_from_scene(self, scene: Scene) -> None:
        super().clean_up_from_scene(scene)
        scene.remove(self._sign)
