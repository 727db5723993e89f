"""A tower's many moves, of which only each disk's first take-off and last landing are shown."""

from collections.abc import Callable, Sequence

import numpy as np
from manim import Mobject, Scene, VGroup
from manim.typing import Point3D_Array
from manim.utils.rate_functions import smoothstep

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import GAP, MEDIUM, Area, Layer
from hanoi_anim.mobjects.motion import phase, staggered
from hanoi_anim.mobjects.moves import Flight, PlayMoves
from hanoi_anim.mobjects.shapes import Shape, blend
from hanoi_anim.mobjects.text import START, Readout, text_width
from hanoi_anim.puzzle.model import Position, Rules
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.wording.words import Wording

_HEIGHT, _ARROW, _SMALLEST, _LAG, _FADING = 0.52, 0.2, 0.12, 0.18, 0.04


class FastForward(PlayMoves):
    """Plays single moves as usual, and a tower's through a sign that counts them.

    Its disks go into the sign, the smallest first, and come out of it, the largest first.
    That is the order in which they really leave their peg, and reach their place.
    """

    def __init__(
        self,
        board: Board,
        transfers: Sequence[Transfer],
        words: Wording,
        rules: Rules,
        run_time: float,
        watch: Callable[[int, float], object] | None = None,
        also: Sequence[Mobject] = (),
    ) -> None:
        self._words, self._rules, self._sign = words, rules, _Sign(board)
        super().__init__(board, transfers, run_time=run_time, watch=watch, also=[self._sign, *also])

    def clean_up_from_scene(self, scene: Scene) -> None:
        super().clean_up_from_scene(scene)
        scene.remove(*self._sign.get_family())

    def _fly(self, position: Position, transfer: Transfer) -> Flight:
        self._sign.set_opacity(0)
        for number in range(1, position.disks + 1):
            self._board.disk(number).show_its_number(True)
        if len(transfer.disks) == 1:
            return super()._fly(position, transfer)
        self._sign.announce(position, transfer, self._words.moves(transfer.cost_under(self._rules)))
        return _Stream(self._board, position, transfer, self._sign)


class _Sign(VGroup):
    """Over the pegs, half way along a tower's route. Where the tower will stand is its ghost."""

    def __init__(self, board: Board) -> None:
        self._board, theme = board, board.theme
        tint = blend(theme.background, theme.accent, 0.12)
        self._ghost = Shape(shapes.NOTHING, tint, theme.accent, 1, Layer.HIGHLIGHT)
        self._plate = Shape(shapes.NOTHING, theme.accent, layer=Layer.TAG)
        self._arrows = Shape(shapes.NOTHING, theme.background, layer=Layer.TAG_TEXT)
        self._text = Readout(0, 0, color=theme.background, size=MEDIUM, style="bold", align=START)
        self._text.set_z_index(Layer.TAG_TEXT)
        super().__init__(self._ghost, self._plate, self._arrows, self._text)

    def announce(self, position: Position, tower: Transfer, text: str) -> None:
        board = self._board.display(position.with_disks(tower.disks, tower.target))
        self._ghost.reshape(np.vstack([board.disk(number).body.points for number in tower.disks]))
        path = board.flight(Transfer.single(1, tower.source, tower.target), position)
        x, y, _ = path[len(path) // 2]
        width = text_width(text, MEDIUM, "bold") + 2 * _ARROW + 2 * GAP
        plate = Area.around(x, y - GAP / 3, width, _HEIGHT)
        self._plate.reshape(shapes.box(plate, _HEIGHT))
        left, y = plate.left + 0.85 * GAP, plate.y
        arrows = (
            shapes.polygon((x, y - 0.14), (x + _ARROW, y), (x, y + 0.14))
            for x in (left, left + _ARROW)
        )
        self._arrows.reshape(np.vstack(list(arrows)))
        self._text.display(text).put(left + 2 * _ARROW + 0.35 * GAP, y)


class _Stream(Flight):
    def __init__(self, board: Board, position: Position, tower: Transfer, sign: _Sign) -> None:
        super().__init__(board, position, tower)
        self._sign, self._ways = sign, []
        for disk in tower.disks:
            move = Transfer.single(disk, tower.source, tower.target)
            landing = position.with_disks(range(disk + 1, tower.disks.stop), tower.target)
            paths = board.flight(move, position), board.flight(move, landing)[::-1]
            self._ways.append([path[: len(path) // 2 + 1] for path in paths])

    def display(self, share: float) -> None:
        self._board.position = self._after if share >= 1 else self._before
        # The second half is the first, run backwards from the other peg.
        inward, turns = 1 - abs(2 * share - 1), staggered(len(self._disks), _LAG)
        self._sign.set_opacity(phase(inward, 0, _FADING))
        for disk, paths, turn in zip(self._disks, self._ways, turns, strict=True):
            self._carry(disk, paths[int(share > 0.5)], smoothstep(phase(inward, *turn)))

    def _carry(self, number: int, path: Point3D_Array, share: float) -> None:
        """Once clear of its peg, it shrinks, so as to hide behind the sign."""
        disk, centre = self._board.disk(number), shapes.along(path)(share)
        across = round(abs((centre[0] - path[0, 0]) / (path[-1, 0] - path[0, 0])), 9)
        disk.place(centre, 1 - (1 - _SMALLEST) * across**0.3)
        disk.show_its_number(not across)
