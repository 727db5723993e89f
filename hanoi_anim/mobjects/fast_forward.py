"""A tower's many moves, skipped: it shrinks, and crosses over their count."""

from collections.abc import Callable, Sequence

import numpy as np
from manim import Mobject, Scene, VGroup
from manim.typing import Point3D_Array
from manim.utils.rate_functions import smoothstep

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
_MINIATURE, _LEAST_WIDTH = 0.56, 0.45
"""Its height, and the share of its width that it keeps at least."""
_ANNOUNCED, _RISING, _CROSSING, _LANDING = 0.008, (0.02, 0.24), (0.24, 0.76), (0.76, 0.98)
"""Shares of a skip."""


class FastForward(PlayMoves):
    """Plays single moves as usual. A tower crosses in miniature, so as not to pass for a move.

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
        following = [self._sign, *also]
        super().__init__(board, transfers, run_time=run_time, watch=watch, also=following)

    def clean_up_from_scene(self, scene: Scene) -> None:
        super().clean_up_from_scene(scene)
        scene.remove(*self._sign.get_family())

    def _fly(self, position: Position, transfer: Transfer) -> Flight:
        self._sign.set_opacity(0)
        self._board.disks.set_opacity(1)
        if len(transfer.disks) == 1:
            return super()._fly(position, transfer)
        self._sign.announce(position, transfer, self._counts[self._index])
        return _Miniature(self._board, position, transfer, self._sign)


def moves_begun(moves: int, share: float) -> int:
    """Of a transfer's. A tower's are counted while it is on neither peg."""
    return 1 if moves == 1 else int(moves * phase(share, *_CROSSING))


class _Sign(VGroup):
    """An arrow from peg to peg over a count, and the ghost of the tower that it brings."""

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
        # Under the tower's way.
        plate = Area.around(x, top - _HEIGHT / 2, width, _HEIGHT)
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


class _Miniature(Flight):
    """The tower shrinks as it rises, to fit over the pegs. Its disks may start on any of them."""

    def __init__(self, board: Board, position: Position, tower: Transfer, sign: _Sign) -> None:
        super().__init__(board, position, tower)
        self._sign, self._tower = sign, [board.disk(number) for number in reversed(tower.disks)]
        self._is_in_the_way = any(position.peg_of(disk) == tower.target for disk in tower.disks)
        """Some of its disks are on the peg where the ghost is to stand."""
        self._starts, self._ends = (self._centres(each) for each in (position, self._after))
        thickness = self._ends[1, 1] - self._ends[0, 1]
        self._scale = min(1, _MINIATURE / (thickness * len(self._tower)))
        levels = (np.arange(len(self._tower)) + 0.5) * thickness * self._scale
        self._heights = board.tip(tower.target)[1] + GAP / 5 + levels

    def _centres(self, position: Position) -> Point3D_Array:
        self._board.display(position)
        return np.array([disk.body.get_center() for disk in self._tower])

    def display(self, share: float) -> None:
        self._board.position = self._after if share >= 1 else self._before
        risen, crossed, landed = (
            smoothstep(phase(share, *part)) for part in (_RISING, _CROSSING, _LANDING)
        )
        announced = phase(min(share, 1 - share), 0, _ANNOUNCED)
        self._sign.fade_to_opacity(announced, announced * (risen if self._is_in_the_way else 1))
        aloft, centres = risen - landed, self._starts + crossed * (self._ends - self._starts)
        centres[:, 1] += aloft * (self._heights - centres[:, 1])
        tall, wide = (
            1 + aloft * (end - 1) for end in (self._scale, max(self._scale, _LEAST_WIDTH))
        )
        for disk, centre in zip(self._tower, centres, strict=True):
            disk.place(centre, tall)
            disk.stretch(wide / tall, 0, about_point=centre)
            # Edges do not shrink and would hide the colours, and numbers could not be read.
            disk.body.set_stroke(opacity=1 - aloft)
            if digits := disk.named.get("digits"):
                digits.set_opacity(1 - phase(aloft, 0, 0.03))
