"""A tower's many moves, of which only each disk's first take-off and last landing are shown."""

from collections.abc import Callable, Sequence

import numpy as np
from manim import Mobject, Scene, VGroup
from manim.utils.rate_functions import smoothstep

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import GAP, MEDIUM, Area, Layer, point
from hanoi_anim.mobjects.motion import phase, staggered
from hanoi_anim.mobjects.moves import Flight, PlayMoves
from hanoi_anim.mobjects.shapes import Shape, blend
from hanoi_anim.mobjects.text import START, Readout, text_width
from hanoi_anim.puzzle.model import Position
from hanoi_anim.puzzle.solver import Transfer

_HEIGHT, _ARROW, _LAG, _FADING, _SETTLED = 0.52, 0.2, 0.18, 0.005, 0.93
_RISEN = 0.66
"""The share of the time in which disks rise or come down. In the rest, they cross."""
_MINIATURE, _LARGEST = 0.52, 0.55
"""The most height that a tower takes over the pegs, and the scale of its width there."""


class FastForward(PlayMoves):
    """Plays single moves as usual, and a tower's over a sign, with `count(tower)` on it.

    Its disks rise, the smallest first, cross in miniature, and come down, the largest first.
    That is the order in which they really leave their peg, and reach their place.
    """

    def __init__(
        self,
        board: Board,
        transfers: Sequence[Transfer],
        count: Callable[[Transfer], str],
        run_time: float,
        watch: Callable[[int, float], object] | None = None,
        also: Sequence[Mobject] = (),
    ) -> None:
        self._count, self._sign = count, _Sign(board)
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
        self._sign.announce(position, transfer, self._count(transfer))
        return _Stream(self._board, position, transfer, self._sign)


def moves_begun(moves: int, share: float) -> int:
    """Of a transfer's. The count is whole as soon as the last disk seems to rest."""
    return max(1, int(moves * phase(share, 0, _SETTLED)))


class _Sign(VGroup):
    """Half way along a tower's route, level with the pegs' tips. The tower's ghost awaits it."""

    def __init__(self, board: Board) -> None:
        self._board, theme = board, board.theme
        tint = blend(theme.background, theme.accent, 0.12)
        self._ghost = Shape(shapes.NOTHING, tint, theme.accent, 1, Layer.HIGHLIGHT)
        self._plate = Shape(shapes.NOTHING, theme.background, theme.accent, 2.5, Layer.TAG)
        self._arrows = Shape(shapes.NOTHING, theme.accent, layer=Layer.TAG_TEXT)
        self._text = Readout(0, 0, color=theme.accent, size=MEDIUM, style="bold", align=START)
        self._text.set_z_index(Layer.TAG_TEXT)
        super().__init__(self._ghost, self._plate, self._arrows, self._text)

    def announce(self, position: Position, tower: Transfer, text: str) -> None:
        board = self._board.display(position.with_disks(tower.disks, tower.target))
        self._ghost.reshape(np.vstack([board.disk(number).body.points for number in tower.disks]))
        x, top, _ = (board.tip(tower.source) + board.tip(tower.target)) / 2
        width = (
            2 * _ARROW + 1.2 * GAP + (text_width(text, MEDIUM, "bold") + 0.3 * GAP if text else 0)
        )
        plate = Area.around(x, top - _HEIGHT / 2 - GAP / 5, width, _HEIGHT)
        self._plate.reshape(shapes.box(plate))
        left, y = plate.left + 0.6 * GAP, plate.y
        arrows = (
            shapes.polygon((x, y - 0.14), (x + _ARROW, y), (x, y + 0.14))
            for x in (left, left + _ARROW)
        )
        self._arrows.reshape(np.vstack(list(arrows)))
        self._text.display(text).put(left + 2 * _ARROW + 0.3 * GAP, y)


class _Stream(Flight):
    def __init__(self, board: Board, position: Position, tower: Transfer, sign: _Sign) -> None:
        super().__init__(board, position, tower)
        self._sign, self._tips = sign, (board.tip(tower.source), board.tip(tower.target))
        self._thickness = (board.slot(tower.source, 1) - board.slot(tower.source, 0))[1]
        self._smallest = min(_LARGEST, _MINIATURE / self._thickness / len(tower.disks))
        self._homes = [
            [board.slot(peg, stand.stack(peg).index(disk))[1] for disk in tower.disks]
            for stand, peg in ((self._before, tower.source), (self._after, tower.target))
        ]

    def display(self, share: float) -> None:
        self._board.position = self._after if share >= 1 else self._before
        # The second half is the first, run backwards on the other peg.
        inward, homes = 1 - abs(2 * share - 1), self._homes[int(share > 0.5)]
        self._sign.set_opacity(phase(inward, 0, _FADING))
        (start, top, _), (end, _, _) = self._tips
        x = start + (end - start) * smoothstep(phase(share, _RISEN / 2, 1 - _RISEN / 2))
        turns, smallest = staggered(len(self._disks), _LAG), point(_LARGEST, self._smallest)
        for number, home, turn in zip(self._disks, homes, turns, strict=True):
            level = self._disks.stop - number - 0.5
            gathered = top + GAP / 5 + level * self._thickness * self._smallest
            left = (gathered - home) * (1 - smoothstep(phase(inward / _RISEN, *turn)))
            # It shrinks as it joins the others, so that all of them fit over the pegs.
            size = phase(left, 0, min(gathered - home, 2 * self._thickness))
            disk = self._board.disk(number)
            disk.place(point(x, gathered - left), smallest + (1 - smallest) * size)
            disk.show_its_number(size == 1)
