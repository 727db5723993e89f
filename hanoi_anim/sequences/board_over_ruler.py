"""How a solution's board and its ruler share the frame, as the ruler comes and goes."""

from collections.abc import Sequence

from manim import ORIGIN, Animation, Mobject, VGroup

from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import GAP, HUGE, Area, Layer, line_height
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Change, Vanish, after
from hanoi_anim.mobjects.pack_ruler import PackRuler
from hanoi_anim.mobjects.packed_board import PACK_LEVELS
from hanoi_anim.mobjects.progress_ruler import ProgressRuler
from hanoi_anim.mobjects.ruler_places import RulerPlaces
from hanoi_anim.mobjects.text import Label
from hanoi_anim.mobjects.tween import shapes_in
from hanoi_anim.puzzle.model import Position
from hanoi_anim.puzzle.solver import Transfer, position_at
from hanoi_anim.sequences.solving_board import SolvingBoard
from hanoi_anim.stage.fitted import FittedScene

_TALLEST_RULER, _LOWEST_RULER, _RULER_TO_A_DISK, _TALLEST_BOARD = 3.35, 2.02, 0.12, 7.5
"""Each disk takes some height from the ruler."""
_STEADY_DISK, _ROUND_THE_DISKS = 0.36, 2.0
"""A growing pack's ruler takes the height that it frees, so the disks stay about this thick."""


class BoardOverRuler:
    """After `played` moves. With no ruler, the board has the whole area.

    The two take turns to move, so that they never overlap.
    """

    def __init__(self, scene: FittedScene, places: RulerPlaces, played: int, area: Area) -> None:
        self._scene, self._places, self._area = scene, places, area
        self.packed = 0
        """How many of the smallest disks are packed flat."""
        self.ruler: ProgressRuler | None = None
        self.pack_ruler: PackRuler | None = None
        """It stands for the ruler while the first skip is played bit by bit."""
        opening = position_at(scene.start, played, scene.options.target, places.rules)
        self.towers = self._towers_over(0, opening)

    @property
    def board(self) -> Board:
        return self.towers.board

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

    def point_the_way(self, move: Transfer) -> None:
        """For a solution of one move: an arrow along its flight, and the ghost that it covers."""
        board = self.board
        height = board.flight(move, board.position)[:, 1].max() - board.tip(move.source)[1]
        arrow = board.route(move.source, move.target, self._scene.theme.target, height)
        self._scene.add(arrow, self.towers.ghost_of(1).set_z_index(Layer.LINE))

    def bring_the_bars(self, played: int, seconds: float) -> None:
        """The ruler without its boxes."""
        towers, ruler = self._laid_out(played, has_ruler=True)
        assert ruler
        self._scene.play(Morph(self.towers, towers, 0.4 * seconds))
        self.towers, self.ruler = towers, ruler
        self._scene.play(Appear(ruler.bars(), shift=ORIGIN, run_time=0.25 * seconds))
        self._scene.wait(0.35 * seconds)

    def bring_the_first_bars(self, tower: Transfer, seconds: float) -> None:
        """The ruler shows only this tower's moves."""
        towers, ruler = self._over_the_bars_of(tower, played=0)
        self._scene.play(Morph(self.towers, towers, 0.7 * seconds))
        self._scene.play(Appear(ruler, shift=ORIGIN, run_time=0.3 * seconds))
        self.towers, self.pack_ruler = towers, ruler

    def grow_to(self, tower: Transfer, played: int, seconds: float) -> None:
        """The moves `played` were its first step, whose disks are now packed."""
        old, places = self.pack_ruler, self._places
        assert old
        self.packed = len(tower.disks) - 1
        last_total = places.steps[0].cost_under(places.rules)
        towers, ruler = self._over_the_bars_of(tower, played, last_total)
        packing = Morph(self.towers, towers, 0.7 * seconds)
        self._scene.play(packing, *old.growing_into(ruler, seconds))
        self._replace_with(towers, ruler)
        self.towers, self.pack_ruler = towers, ruler

    def pull_back(self, played: int, seconds: float) -> None:
        """From the pack's moves to all the bars."""
        self.packed = self._places.block
        (towers, ruler), pack = self._laid_out(played, has_ruler=True), self.pack_ruler
        assert ruler and pack
        self._scene.play(Morph(self.towers, towers, 0.2 * seconds))
        self._scene.play(*ruler.arriving_from(pack, 0.55 * seconds))
        self._scene.remove(*pack.get_family())
        self.towers, self.ruler, self.pack_ruler = towers, ruler, None
        self._scene.wait(0.25 * seconds)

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
        notes = Appear(ruler.notes, shift=ORIGIN, run_time=0.5 * each)
        scene.play(notes, self.lighting(scene.disks, 0.5 * each))
        self._replace_with(self.towers, ruler)

    def lighting(self, disks: int, seconds: float) -> Animation:
        """Any larger disk turns grey."""
        board = self.board
        return Change(board.disks, lambda: board.light_only(range(1, disks + 1)), seconds)

    def unpack(self, seconds: float) -> None:
        """The solved tower stands up again, and of the ruler only its counts stay, as their sum."""
        ruler, self.packed = self.ruler, 0
        assert ruler
        terms = ruler.notes.terms()
        height = line_height(HUGE) * bool(terms)
        towers = self._towers_over(height, self.board.position)
        total = self._sum(terms, self._split(height)[1]) if terms else None
        if seconds:
            leaving, moving = 0.25 * seconds, 0.75 * seconds
            kept = ruler.notes.counts() if total else []
            rest = Vanish(*(s for s in shapes_in(ruler) if s not in kept), run_time=leaving)
            adding = ruler.notes.adding_up(total, moving) if total else ()
            closing = Morph(self.towers, towers, moving), *adding
            self._scene.play(rest, *(after(leaving, each) for each in closing))
        self._replace_with(towers, total)
        self.towers, self.ruler = towers, None

    @property
    def _levels(self) -> int:
        """How many disks tall the tower is."""
        return self._scene.disks - (self.packed - PACK_LEVELS) * bool(self.packed)

    @property
    def _ruler_height(self) -> float:
        height = max(_LOWEST_RULER, _TALLEST_RULER - _RULER_TO_A_DISK * self._levels)
        return min(height, ProgressRuler.most_height(self._places))

    def _sum(self, terms: Sequence[str], strip: Area) -> Label:
        palette, warm = self._scene.palette, self._scene.theme.warm
        label = palette.label(*terms, color=warm, size=HUGE, style="bold", max_width=strip.width)
        return label.inside(strip)

    def _laid_out(self, played: int, has_ruler: bool) -> tuple[SolvingBoard, ProgressRuler | None]:
        if not has_ruler:
            return self._towers_over(0, self.board.position), None
        height = self._ruler_height
        ruler = ProgressRuler(self._places, self._split(height)[1], self._scene.palette)
        ruler.rest(played)
        return self._towers_over(height + GAP / 2, self.board.position), ruler

    def _over_the_bars_of(
        self, tower: Transfer, played: int, last_total: int | None = None
    ) -> tuple[SolvingBoard, PackRuler]:
        spare = self._area.height - _ROUND_THE_DISKS - _STEADY_DISK * self._levels
        height = PackRuler.height_for(tower, bool(last_total), min(spare, self._ruler_height))
        area, palette = self._split(height)[1], self._scene.palette
        ruler = PackRuler(tower, self._places.rules, area, palette, last_total)
        ruler.display(played)
        return self._towers_over(height + GAP / 2, self.board.position), ruler

    def _towers_over(self, height: float, position: Position) -> SolvingBoard:
        scene, room, block = self._scene, self._split(height)[0], self.packed
        if not block:
            return SolvingBoard.whole(scene, position, room)
        return SolvingBoard.packed(scene, position, room, block)

    def _split(self, height: float) -> tuple[Area, Area]:
        """For the board, and for a strip of this height under it."""
        spare = max(0, self._area.height - height - _TALLEST_BOARD)
        return self._area.inset(0, spare / 2).cut_bottom(height)

    def _replace_with(self, *mobjects: Mobject | None) -> None:
        new = list(filter(None, mobjects))
        # Parts that were animated one by one would otherwise be on the scene twice.
        for each in filter(None, [self.towers, self.ruler, self.pack_ruler, *new]):
            self._scene.remove(*each.get_family())
        self._scene.add(*new)
