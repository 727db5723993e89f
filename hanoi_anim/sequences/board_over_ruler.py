"""How a solution's board and its ruler share the frame, as the ruler comes and goes."""

from manim import ORIGIN, Animation, Mobject, VGroup

from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import GAP, Area, Layer
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Change, Vanish, after
from hanoi_anim.mobjects.packed_board import packed_levels
from hanoi_anim.mobjects.progress_ruler import BRACKET_ROOM, ProgressRuler
from hanoi_anim.mobjects.ruler_places import RulerPlaces
from hanoi_anim.mobjects.tween import shapes_but
from hanoi_anim.puzzle.model import Position
from hanoi_anim.puzzle.solver import Transfer, position_at
from hanoi_anim.sequences.solving_board import SolvingBoard
from hanoi_anim.stage.fitted import FittedScene

_TALLEST_RULER, _LOWEST_RULER, _RULER_TO_A_DISK, _TALLEST_BOARD = 3.7, 2.02, 0.16, 7.5
"""Each disk takes some height from the ruler."""
_CLOSED_RULER = 2.8


class BoardOverRuler:
    """After `played` moves. With no ruler, the board has the whole area.

    The two take turns to move, so that they never overlap.
    """

    def __init__(self, scene: FittedScene, places: RulerPlaces, played: int, area: Area) -> None:
        self._scene, self._places, self.area = scene, places, area
        self.packed = 0
        """How many of the smallest disks are packed flat."""
        self.ruler: ProgressRuler | None = None
        opening = position_at(scene.start, played, scene.options.target, places.rules)
        self.towers = self.towers_over(0, opening)

    @property
    def board(self) -> Board:
        return self.towers.board

    def strip(self, height: float) -> Area:
        """Under the board."""
        return self._split(height)[1]

    def room_over(self, strip: float) -> Area:
        """For the board, over a strip of this height."""
        return self._split(strip + GAP / 2 * bool(strip))[0]

    def towers_over(self, strip: float, position: Position | None = None) -> SolvingBoard:
        scene, room, position = self._scene, self.room_over(strip), position or self.board.position
        if not self.packed:
            return SolvingBoard.whole(scene, position, room)
        return SolvingBoard.packed(scene, position, room, self.packed)

    def rearrange(self, played: int, seconds: float, has_ruler: bool) -> None:
        """For the disks as they now are, packed or not."""
        towers, ruler = self._laid_out(played, has_ruler)
        if not seconds:
            self._replace_with(towers, ruler)
        elif ruler and not self.ruler:
            arriving = Appear(ruler, shift=ORIGIN, run_time=0.3 * seconds)
            self._scene.play(
                Morph(self.towers, towers, 0.7 * seconds), after(0.7 * seconds, arriving)
            )
        else:
            old, new = [self.towers, self.ruler], [towers, ruler]
            self._scene.play(Morph(VGroup(*filter(None, old)), VGroup(*filter(None, new)), seconds))
        self.towers, self.ruler = towers, ruler

    def way_of(self, move: Transfer) -> VGroup:
        """For a solution of one move: an arrow along its flight, and the ghost that it covers."""
        board = self.board
        height = board.flight(move, board.position)[:, 1].max() - board.tip(move.source)[1]
        arrow = board.route(move.source, move.target, self._scene.theme.target, height)
        return VGroup(arrow, self.towers.ghost_of(1).set_z_index(Layer.LINE))

    def bring_the_bars(self, played: int, seconds: float) -> None:
        """The ruler without its boxes."""
        towers, ruler = self._laid_out(played, has_ruler=True)
        assert ruler
        self._scene.play(self.turning_into(towers, 0.25 * seconds))
        self.ruler = ruler
        self._scene.play(
            Appear(
                VGroup(ruler.bars(), ruler.list_of_moves()), shift=ORIGIN, run_time=0.25 * seconds
            )
        )
        self._scene.wait(0.5 * seconds)

    def turning_into(self, towers: SolvingBoard, seconds: float) -> Animation:
        old, self.towers = self.towers, towers
        return Morph(old, towers, seconds)

    def bring_the_boxes(self, played: int, seconds: float) -> None:
        """Row by row, each lit in its turn with the disks of its towers."""
        scene, ruler = self._scene, self.ruler
        assert ruler
        rows = ruler.rows()
        each = seconds / (len(rows) + 0.5)
        for disks, row in rows.items():
            scene.play(ruler.bringing(row, 0.4 * each), self.lighting(disks, 0.4 * each))
            scene.wait(0.6 * each)
        ruler.rest(played)
        scene.play(ruler.annotating(0.5 * each), self.lighting(scene.disks, 0.5 * each))
        self._replace_with(self.towers, ruler)

    def lighting(self, disks: int, seconds: float) -> Animation:
        """Any larger disk turns grey."""
        board = self.board
        return Change(board.disks, lambda: board.light_only(range(1, disks + 1)), seconds)

    def close(self, seconds: float) -> None:
        """The solved tower stands up again. Of the ruler, the bars stay, over their counts."""
        ruler, self.packed = self.ruler, 0
        assert ruler
        height = min(self._ruler_height, _CLOSED_RULER)
        area = self.strip(height).cut_bottom(BRACKET_ROOM)[0]
        closed = ProgressRuler(self._places, area, self._scene.palette, is_boxed=False)
        closed.rest(self._places.total)
        towers, bars, total = self.towers_over(height), closed.bars(), closed.totals()
        if seconds:
            moving = 0.55 * seconds
            self._scene.remove(*ruler.get_family())
            self._scene.play(
                Vanish(shapes_but(ruler, ruler.bars()), run_time=0.2 * seconds),
                after(0.2 * seconds, Morph(self.towers, towers, moving)),
                after(0.2 * seconds, Morph(ruler.bars(), bars, moving)),
                after(0.7 * seconds, Appear(total, shift=ORIGIN, run_time=0.3 * seconds)),
            )
        self._replace_with(towers, bars, total)
        self.towers, self.ruler = towers, None

    @property
    def _ruler_height(self) -> float:
        levels = packed_levels(self._scene.disks, self.packed)
        height = max(_LOWEST_RULER, _TALLEST_RULER - _RULER_TO_A_DISK * levels)
        return min(height, ProgressRuler.most_height(self._places))

    def _laid_out(self, played: int, has_ruler: bool) -> tuple[SolvingBoard, ProgressRuler | None]:
        if not has_ruler:
            return self.towers_over(0), None
        height = self._ruler_height
        ruler = ProgressRuler(self._places, self.strip(height), self._scene.palette)
        ruler.rest(played)
        return self.towers_over(height), ruler

    def _split(self, height: float) -> tuple[Area, Area]:
        spare = max(0, self.area.height - height - _TALLEST_BOARD)
        return self.area.inset(0, spare / 2).cut_bottom(height)

    def _replace_with(self, *mobjects: Mobject | None) -> None:
        new = list(filter(None, mobjects))
        # Parts that were animated one by one would otherwise be on the scene twice.
        for each in filter(None, [self.towers, self.ruler, *new]):
            self._scene.remove(*each.get_family())
        self._scene.add(*new)
