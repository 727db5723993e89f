"""How a solution's board and its ruler share the frame, before, during and after its skips."""

from collections.abc import Container, Sequence

from manim import ORIGIN, Mobject, VGroup

from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import GAP, HUGE, Area, line_height
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Vanish, after
from hanoi_anim.mobjects.packed_board import PACK_LEVELS
from hanoi_anim.mobjects.progress_ruler import ProgressRuler
from hanoi_anim.mobjects.ruler_places import Places
from hanoi_anim.mobjects.tween import shapes_in
from hanoi_anim.puzzle.solver import Transfer, position_at
from hanoi_anim.sequences.solving_board import SolvingBoard
from hanoi_anim.stage.fitted import FittedScene
from hanoi_anim.stage.pacing import largest_block

_TALLEST_RULER, _LOWEST_RULER, _RULER_TO_A_DISK, _TALLEST_BOARD = 3.1, 1.95, 0.12, 7.5
"""Each disk takes some height from the ruler."""
_RULER_ARRIVES, _RULER_GONE = 0.7, 0.3
"""Shares of the time. The ruler and the board take turns, so that they never overlap."""


class BoardOverRuler:
    """For `steps` that follow `played` moves. A tower too tall to play has the frame to itself."""

    def __init__(
        self, scene: FittedScene, places: Places, steps: Sequence[Transfer], played: int, area: Area
    ) -> None:
        self._scene, self._places, self._steps, self._area = scene, places, steps, area
        opening = position_at(scene.start, played, scene.options.target, places.rules)
        room, self.ruler = self._lay_out(scene.disks, played)
        self._has_ruler = largest_block(steps[:1]) == 1
        room = room if self._has_ruler else self._split(0)[0]
        self.towers = SolvingBoard.whole(scene, opening, room)

    @property
    def board(self) -> Board:
        return self.towers.board

    def open(self) -> None:
        self._scene.add(self.towers)
        if self._has_ruler:
            self._scene.add(self.ruler)

    def pack(self, played: int, lit: Container[int], seconds: float) -> None:
        """The ruler takes the room that the skipped disks give up."""
        scene = self._scene
        room, ruler = self._lay_out(scene.disks - self._places.block + PACK_LEVELS, played)
        towers = SolvingBoard.packed(scene, self.board.position, room, self._steps)
        towers.board.light_only(lit)
        if not seconds:
            self._replace_with(towers, ruler)
        elif self._has_ruler:
            scene.play(Morph(VGroup(self.towers, self.ruler), VGroup(towers, ruler), seconds))
        else:
            rising = _RULER_ARRIVES * seconds
            arriving = Appear(ruler, shift=ORIGIN, run_time=seconds - rising)
            scene.play(Morph(self.towers, towers, rising), after(rising, arriving))
        self.towers, self.ruler, self._has_ruler = towers, ruler, True

    def unpack(self, seconds: float) -> None:
        """The solved tower stands up again, and of the ruler only its sum stays."""
        scene, ruler = self._scene, self.ruler
        room, strip = self._split(line_height(HUGE) * bool(ruler.terms))
        towers, total = SolvingBoard.whole(scene, self.board.position, room), self._sum_in(strip)
        if not seconds:
            self._replace_with(towers, total)
        else:
            gone, kept = _RULER_GONE * seconds, ruler.sum or VGroup()
            rest = (shape for shape in shapes_in(ruler) if shape not in kept)
            leaving = Vanish(*rest, run_time=gone)
            standing = Morph(VGroup(self.towers, kept), VGroup(towers, total), seconds - gone)
            scene.play(leaving, after(gone, standing))
        self.towers = towers

    def _sum_in(self, strip: Area) -> VGroup:
        terms, palette = self.ruler.terms, self._scene.palette
        if not terms:
            return VGroup()
        warm, room = palette.theme.warm, strip.width
        return palette.label(*terms, color=warm, size=HUGE, style="bold", max_width=room).inside(
            strip
        )

    def _lay_out(self, levels: int, played: int) -> tuple[Area, ProgressRuler]:
        """The room for a tower this many disks high, and the ruler under it."""
        height = max(_LOWEST_RULER, _TALLEST_RULER - _RULER_TO_A_DISK * levels)
        room, strip = self._split(min(height, ProgressRuler.most_height(self._places)))
        ruler = ProgressRuler(self._places, strip, self._scene.palette)
        ruler.rest(played)
        return room.cut_bottom(0.6 * GAP)[0], ruler

    def _split(self, height: float) -> tuple[Area, Area]:
        """For the board, and for a strip of this height under it."""
        spare = max(0, self._area.height - height - _TALLEST_BOARD)
        return self._area.inset(0, spare / 2).cut_bottom(height)

    def _replace_with(self, *mobjects: Mobject) -> None:
        self._scene.remove(*self.towers.get_family(), *self.ruler.get_family()).add(*mobjects)
