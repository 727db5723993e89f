"""A tower's many moves, skipped: it fades from one peg into the other, under their count."""

from collections.abc import Callable, Sequence

import numpy as np
from manim import Mobject, Scene, VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import GAP, MEDIUM, Area, Layer
from hanoi_anim.mobjects.motion import phase
from hanoi_anim.mobjects.moves import Flight, PlayMoves
from hanoi_anim.mobjects.plan import goal_ghost
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.text import START, Readout, text_width
from hanoi_anim.mobjects.tween import Look
from hanoi_anim.puzzle.model import Position
from hanoi_anim.puzzle.solver import Transfer

_HEIGHT, _ARROW, _ARCH = 0.52, 0.2, 0.36
_ANNOUNCED, _LEAVING, _ARRIVING = 0.008, (0.3, 0.52), (0.48, 0.7)
"""Shares of a skip. The tower has all but gone when it starts to arrive, so it is never double."""


class FastForward(PlayMoves):
    """Plays single moves as usual. A tower is never lifted, since that would break the rules.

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
        self._counts, self._sign = counts, _Sign(board)
        size = max((len(each.disks) for each in transfers if len(each.disks) > 1), default=0)
        self._left = VGroup(board.disk(number).copy() for number in range(1, size + 1))
        following = [self._sign, self._left, *also]
        super().__init__(board, transfers, run_time=run_time, watch=watch, also=following)

    def clean_up_from_scene(self, scene: Scene) -> None:
        super().clean_up_from_scene(scene)
        scene.remove(*self._sign.get_family(), *self._left.get_family())

    def _fly(self, position: Position, transfer: Transfer) -> Flight:
        VGroup(self._sign, self._left).set_opacity(0)
        self._board.disks.set_opacity(1)
        if len(transfer.disks) == 1:
            return super()._fly(position, transfer)
        self._sign.announce(position, transfer, self._counts[self._index])
        return _Dissolve(self._board, position, transfer, self._sign, self._left)


def moves_begun(moves: int, share: float) -> int:
    """Of a transfer's. A tower's are counted while it is on neither peg."""
    return max(1, int(moves * phase(share, sum(_LEAVING) / 2, sum(_ARRIVING) / 2)))


class _Sign(VGroup):
    """An arrow from peg to peg under a count, and the ghost of the tower that it brings."""

    def __init__(self, board: Board) -> None:
        self._board, theme = board, board.theme
        self._ghost = Shape(shapes.NOTHING, layer=Layer.HIGHLIGHT)
        self._route = Shape(shapes.NOTHING, stroke=theme.accent, width=4, layer=Layer.LINE)
        self._plate = Shape(shapes.NOTHING, theme.background, theme.accent, 2.5, Layer.TAG)
        self._arrows = Shape(shapes.NOTHING, theme.accent, layer=Layer.TAG_TEXT)
        self._text = Readout(0, 0, color=theme.accent, size=MEDIUM, style="bold", align=START)
        self._text.set_z_index(Layer.TAG_TEXT)
        super().__init__(self._ghost, self._route, self._plate, self._arrows, self._text)

    def announce(self, position: Position, tower: Transfer, text: str) -> None:
        board, (_, source, target) = self._board, tower
        self._outline = Look.of(goal_ghost(board, tower, position).set_color(board.theme.accent))
        self._route.reshape(board.route(source, target, board.theme.accent, _ARCH).points)
        x, top, _ = (board.tip(source) + board.tip(target)) / 2
        width = text_width(text, MEDIUM, "bold") + 2 * _ARROW + 1.5 * GAP
        # On a short arrow, it would hide the head.
        is_short = self._route.width < width + 4 * GAP
        y = top - _HEIGHT / 2 if is_short else top + _ARCH - 0.04
        plate = Area.around(x, y, width, _HEIGHT)
        self._plate.reshape(shapes.box(plate))
        left, y = plate.left + 0.6 * GAP, plate.y
        arrows = (
            shapes.polygon((x, y - 0.14), (x + _ARROW, y), (x, y + 0.14))
            for x in (left, left + _ARROW)
        )
        self._arrows.reshape(np.vstack(list(arrows)))
        self._text.display(text).put(left + 2 * _ARROW + 0.3 * GAP, y)

    def fade_to_opacity(self, opacity: float, ghost: float) -> None:
        self.set_opacity(opacity)
        self._outline.faded(ghost).put_on(self._ghost)
        self._route.set_fill(opacity=0)


class _Dissolve(Flight):
    """`left` are copies, which stay behind while the disks themselves fade in."""

    def __init__(
        self, board: Board, position: Position, tower: Transfer, sign: _Sign, left: VGroup
    ) -> None:
        super().__init__(board, position, tower)
        self._sign, self._left = sign, VGroup(*left[: len(tower.disks)])
        self._tower = VGroup(map(board.disk, tower.disks))
        for copy, number in zip(self._left, tower.disks, strict=True):
            copy.place(board.disk(number).body.get_center(), 1)
        self._is_in_the_way = any(position.peg_of(disk) == tower.target for disk in tower.disks)
        """Some of its disks are on the peg where the ghost is to stand."""
        board.display(self._after)

    def display(self, share: float) -> None:
        self._board.position = self._after if share >= 1 else self._before
        # Not eased: the encoder would skip the last faint steps, and leave a smudge.
        gone, arrived = (phase(share, *part) for part in (_LEAVING, _ARRIVING))
        announced = phase(min(share, 1 - share), 0, _ANNOUNCED)
        self._sign.fade_to_opacity(announced, announced * (gone if self._is_in_the_way else 1))
        self._left.set_opacity(1 - gone)
        self._tower.set_opacity(arrived)
