"""A tower's many moves, skipped: it crosses as one block, beside their count."""

from collections.abc import Callable, Sequence

import numpy as np
from manim import Mobject, Scene, VGroup
from manim.typing import Point3D_Array
from manim.utils.rate_functions import smoothstep

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.blocks import Block
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import GAP, MEDIUM, Area, Layer
from hanoi_anim.mobjects.motion import phase
from hanoi_anim.mobjects.moves import Flight, PlayMoves
from hanoi_anim.mobjects.plan import goal_ghost
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.text import START, Readout, text_width
from hanoi_anim.mobjects.tween import Look
from hanoi_anim.puzzle.model import Peg, Position, other
from hanoi_anim.puzzle.solver import Transfer

_HEIGHT, _ARROW, _ARCH = 0.52, 0.2, 0.36
_LOWEST_BLOCK, _LEAST_WIDTH = 0.56, 0.45
"""For a tower that must shrink: its height, and the share of its width, at the least."""
_ANNOUNCED, _RISING, _CROSSING, _LANDING = 0.008, (0.02, 0.26), (0.26, 0.74), (0.74, 0.98)
"""Shares of a skip."""


class FastForward(PlayMoves):
    """Plays single moves as usual. A tower crosses in a shell, so as not to pass for a move.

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
        return _Crossing(self._board, position, transfer, self._sign)


def moves_begun(moves: int, share: float) -> int:
    """Of a transfer's. A tower's are counted while it is on neither peg."""
    return 1 if moves == 1 else int(moves * phase(share, *_CROSSING))


class _Sign(VGroup):
    """A tower's shell, its arrow, its ghost where it will land, and its count of moves."""

    def __init__(self, board: Board) -> None:
        self._board, theme = board, board.theme
        self._ghost = Shape(shapes.NOTHING, layer=Layer.HIGHLIGHT)
        self._shell, self._disks = Block(board, 0), 0
        self._tinted = Look.of(self._shell)
        self._route = Shape(shapes.NOTHING, stroke=theme.accent, width=4, layer=Layer.LINE)
        self._plate = Shape(shapes.NOTHING, theme.background, theme.accent, 2.5, Layer.TAG)
        self._arrows = Shape(shapes.NOTHING, theme.accent, layer=Layer.TAG_TEXT)
        self._text = Readout(0, 0, color=theme.accent, size=MEDIUM, style="bold", align=START)
        self._text.set_z_index(Layer.TAG_TEXT)
        super().__init__(self._ghost, self._shell, self._route)
        self.add(self._plate, self._arrows, self._text)

    def announce(self, position: Position, tower: Transfer, text: str) -> None:
        board, (_, source, target) = self._board, tower
        self._outline = Look.of(goal_ghost(board, tower, position).set_color(board.theme.accent))
        self._route.reshape(board.route(source, target, board.theme.accent, _ARCH).points)
        self._disks, spare = len(tower.disks), other(source, target)
        width = text_width(text, MEDIUM, "bold") + 2 * _ARROW + 1.5 * GAP
        # Out of the tower's way: over the spare peg, or under its tip if the tower passes there.
        (x, top, _), inner = board.tip(spare), Area.of(board.base).inset(width / 2, 0)
        y = top - _HEIGHT / 2 if spare is Peg.B else top + _HEIGHT / 2 + GAP / 5
        plate = Area.around(min(max(x, inner.left), inner.right), y, width, _HEIGHT)
        self._plate.reshape(shapes.box(plate))
        left, y = plate.left + 0.6 * GAP, plate.y
        arrows = (
            shapes.polygon((x, y - 0.14), (x + _ARROW, y), (x, y + 0.14))
            for x in (left, left + _ARROW)
        )
        self._arrows.reshape(np.vstack(list(arrows)))
        self._text.display(text).put(left + 2 * _ARROW + 0.3 * GAP, y)

    def display(self, opacity: float, arrow: float) -> None:
        """`arrow` is its own share of that opacity."""
        self.set_opacity(opacity)
        self._outline.faded(opacity).put_on(self._ghost)
        self._tinted.faded(opacity).put_on(self._shell)
        self._shell.follow(self._board, self._disks)
        self._route.set_fill(opacity=0).set_stroke(opacity=opacity * arrow)


class _Crossing(Flight):
    """Where there is too little room over the pegs, the tower shrinks as it rises."""

    def __init__(self, board: Board, position: Position, tower: Transfer, sign: _Sign) -> None:
        super().__init__(board, position, tower)
        self._sign, self._tower = sign, [board.disk(number) for number in reversed(tower.disks)]
        self._starts, self._ends = (self._centres(each) for each in (position, self._after))
        thickness = self._ends[1, 1] - self._ends[0, 1]
        room = max(board.lift, _LOWEST_BLOCK / thickness)
        self._scale = min(1, room / len(self._tower))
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
        aloft, centres = risen - landed, self._starts + crossed * (self._ends - self._starts)
        centres[:, 1] += aloft * (self._heights - centres[:, 1])
        tall, wide = (
            1 + aloft * (end - 1) for end in (self._scale, max(self._scale, _LEAST_WIDTH))
        )
        for disk, centre in zip(self._tower, centres, strict=True):
            disk.place(centre, tall)
            disk.stretch(wide / tall, 0, about_point=centre)
            # Edges do not shrink and would hide the colours, and numbers could not be read.
            disk.body.set_stroke(opacity=tall)
            if digits := disk.named.get("digits"):
                digits.set_opacity(phase(tall, 0.98, 1))
        self._sign.display(phase(min(share, 1 - share), 0, _ANNOUNCED), 1 - risen)
