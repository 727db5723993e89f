"""A tall tower's solution: down its plans to a few disks, then back up, one disk at a time."""

from collections.abc import Sequence
from itertools import pairwise

from manim import ORIGIN, Animation, AnimationGroup, VGroup, VMobject

from hanoi_anim.mobjects.block_board import pile_labels
from hanoi_anim.mobjects.blocks import Block
from hanoi_anim.mobjects.in_play import InPlay, levels_for
from hanoi_anim.mobjects.layout import GAP, Area
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Arrive, Change, Glimpse, Pulse, Recede, Vanish
from hanoi_anim.mobjects.plan import goal_ghost
from hanoi_anim.mobjects.tower_ruler import TowerRuler
from hanoi_anim.mobjects.waiting_disks import tag_the_lowest_disks
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.sequences.solution_run import SolutionRun
from hanoi_anim.sequences.solving_board import SolvingBoard
from hanoi_anim.stage import build_up
from hanoi_anim.stage.build_up import HURRIED_ZOOM, JOINING, PAUSE, POINTING, SUM, ZOOM
from hanoi_anim.stage.fitted import FittedScene
from hanoi_anim.stage.pacing import TICK
from hanoi_anim.stage.remark import CAPTION, SOLVED, Remark

_RULER_HEIGHT, _SUM_ROW, _LARGER_SUM, _SWELLING = 2.2, 0.7, 1.3, 1.3
_MAKING_ROOM, _FADING, _STANDING_UP = 1.0, 0.4, 1.2
_TAGGING, _APART, _RENAMING = 1.5, 0.15, 0.25
_SOLID = 0, 0.01
"""A label's plate grows or shrinks. In a fade, the disks would show through it."""
_NEW_DISK, _BEFORE_THE_PAUSE = 0.9, 0.9
"""A tower's own move takes at least these seconds, or else this much of an even share."""


class BuildingUp:
    """The title, the pegs' roles and the ruler are always those of one tower."""

    def __init__(self, scene: FittedScene, run: SolutionRun, remarks: Sequence[Remark]) -> None:
        self._scene, self._run, self._view, self._rules = scene, run, run.view, scene.options.rules
        # The smallest tower is only a step of the next.
        _, *towers = (tower for remark in remarks if remark.seconds for tower in remark.towers)
        self._first, *_, self._whole = towers
        self._after = dict(pairwise(towers))
        stages = {tower: self._in_play_for(tower) for tower in towers}
        self._levels = levels_for(stages, scene.start, self._rules)
        self._in_play = stages[self._first]._replace(has_a_block=False)
        hurried = [tower for each in remarks if each.is_hurried for tower in each.towers]
        # Any higher, and the tallest bar would seem to belong to the middle peg.
        area = self._view.strip(_RULER_HEIGHT - GAP / 3)
        self._ruler = TowerRuler(towers, self._rules, area, scene.palette, hurried)
        self._title: VMobject = run.heading
        run.open(explains_the_ruler=True)
        self._view.towers.with_roles(self._whole, scene.words)

    def show(self, remark: Remark) -> None:
        shows = {
            CAPTION: lambda remark: self._run.show_the_goal(remark.rest),
            **dict.fromkeys((build_up.PLAN, build_up.DEEPER), self._free),
            build_up.DOWN: self._tag_the_rest,
            build_up.SINGLES: self._play_singly,
            SOLVED: self._stand_up,
        }
        shows.get(remark.key, self._hurry if remark.is_hurried else self._grow)(remark)

    def _free(self, remark: Remark) -> None:
        """A shell and a ghost show the disks over a tower's lowest, and where they must go."""
        scene, board, (tower,) = self._scene, self._view.board, remark.towers
        tag = tag_the_lowest_disks(board, [tower], scene.palette)
        smaller = Glimpse(self._singling_out(tower.parts(self._rules)[0]), remark.rest)
        scene.play(smaller, Appear(tag, shift=ORIGIN, run_time=_FADING))

    def _singling_out(self, tower: Transfer) -> VGroup:
        board = self._view.board
        ghost = goal_ghost(board, tower).set_color(self._scene.theme.accent)
        return VGroup(Block(board, len(tower.disks)), ghost)

    def _tag_the_rest(self, remark: Remark) -> None:
        """From the bottom up. Then the board makes room for the smallest tower's ruler."""
        scene, first = self._scene, self._first
        tags = tag_the_lowest_disks(self._view.board, remark.towers[::-1], scene.palette)
        scene.play(Appear(*tags or [VGroup()], shift=ORIGIN, run_time=_TAGGING))
        left = remark.rest - _TAGGING - _MAKING_ROOM - _FADING
        scene.play(Glimpse(self._singling_out(first), left))
        towers = self._playing(first)
        labels = pile_labels(towers.board, unless_on=self._view.board).set_opacity(0)
        scene.play(self._turning(towers, _MAKING_ROOM), self._naming(first))
        scene.play(
            Appear(self._ruler, shift=ORIGIN, run_time=_FADING),
            *(_opening(*label) for label in labels.set_opacity(1)),
            self._run.tracking(_FADING),
        )

    def _play_singly(self, remark: Remark) -> None:
        (tower,) = remark.towers
        self._scene.wait(remark.rest)
        moves = list(tower.split(rules=self._rules))
        self._run.play_into_a_ghost(moves, remark.seconds, self._ruler)
        self._ruler.rest(self._run.played)

    def _grow(self, remark: Remark) -> None:
        """Its first step is played. Its lowest disk arrives, the others follow, and all adds up."""
        (tower,) = remark.towers
        moving = (
            remark.seconds - self._open(tower, remark.key in build_up.POINTED_OUT) - PAUSE - SUM
        )
        steps = tower.parts(self._rules)[1:]
        own = max(index for index, step in enumerate(steps, 1) if tower.disks[-1] in step.disks)
        arriving = max(_NEW_DISK, _BEFORE_THE_PAUSE * moving * own / len(steps))
        # The last sum stays to the end, so the last jump can have the time for reading it.
        reading = SUM - _APART - JOINING
        spared = reading * (tower == self._whole)
        self._run.play(steps[:own], arriving, self._ruler)
        self._scene.wait(PAUSE + spared / 2)
        self._run.play(steps[own:], moving - arriving + spared / 2, self._ruler)
        self._ruler.rest(self._run.played)
        self._scene.wait(_APART)
        self._scene.play(self._ruler.adding_up(JOINING), self._completing(tower))
        self._scene.wait(reading - spared)

    def _hurry(self, remark: Remark) -> None:
        """Each is named as the ruler turns to it, and no disk rests once it arrives."""
        moving = remark.seconds / len(remark.towers) - HURRIED_ZOOM - JOINING
        for tower in remark.towers:
            self._announce(tower, HURRIED_ZOOM)
            self._run.play(tower.parts(self._rules)[1:], moving, self._ruler)
            self._ruler.rest(self._run.played)
            self._scene.play(self._completing(tower))

    def _open(self, tower: Transfer, points: bool) -> float:
        """It is named, and the ruler shows it. The first only gets its block. Gives the seconds."""
        scene = self._scene
        if tower == self._first:
            self._in_play = self._in_play_for(tower)
            scene.play(self._turning(self._playing(tower), JOINING))
            return JOINING
        self._announce(tower, ZOOM)
        if points:
            scene.play(Pulse(self._view.board.role(tower.target), _SWELLING, POINTING))
        return ZOOM + POINTING * points

    def _announce(self, tower: Transfer, seconds: float) -> None:
        """Its title, its roles and its ruler."""
        recasting = self._turning(self._playing(tower), _RENAMING)
        self._scene.play(recasting, self._naming(tower), self._ruler.looking_at(tower, seconds))

    def _completing(self, tower: Transfer) -> Animation:
        """All its disks become the block, and the next one thickens. The whole needs no block."""
        if tower == self._whole:
            return Vanish(self._view.board.disk(1).take("label"), run_time=JOINING)
        self._in_play = self._in_play_for(self._after[tower])
        return self._turning(self._playing(tower), JOINING)

    def _in_play_for(self, tower: Transfer) -> InPlay:
        return InPlay(self._scene.disks, len(self._whole.disks), len(tower.disks), True)

    def _playing(self, tower: Transfer) -> SolvingBoard:
        """The disks that are now in play, with the `tower`'s roles. The others are grey."""
        scene, position = self._scene, self._view.board.position
        room = self._view.room_over(_RULER_HEIGHT)
        towers = SolvingBoard.playing(scene, position, room, self._in_play, self._levels)
        towers.board.light_only(range(1, self._in_play.tower + 1))
        return towers.with_roles(tower, scene.words)

    def _turning(self, towers: SolvingBoard, seconds: float) -> Animation:
        labels = pile_labels(self._view.board, unless_on=towers.board)
        leaving = [_closing(label.take("plate"), label.take("text")) for label in labels]
        return AnimationGroup(self._view.turning_into(towers, seconds), *leaving)

    def _naming(self, tower: Transfer) -> Animation:
        old, self._title = self._title, self._run.heading.title_of(tower)
        return Morph(old, self._title, _RENAMING)

    def _stand_up(self, remark: Remark) -> None:
        """The ruler leaves its sum, so that the tower can end nearly as large as it began."""
        scene, ruler = self._scene, self._ruler
        total, row = ruler.sum(), self._view.strip(_SUM_ROW)
        scene.remove(ruler).add(*ruler)
        self._run.tick(TICK, self._title)
        scene.play(Vanish(ruler.named["boxes"], ruler.named["bars"], run_time=_FADING))
        towers = self._view.towers_over(_SUM_ROW).with_roles(self._whole, scene.words)
        scale = min(_LARGER_SUM, row.width / total.width)
        scene.play(
            self._turning(towers, _STANDING_UP),
            Change(total, lambda: total.scale(scale).move_to(row.centre), _STANDING_UP),
        )
        scene.wait(remark.rest - TICK - _FADING - _STANDING_UP)


def _opening(plate: VMobject, text: VMobject) -> Animation:
    """A label's words wait for their plate, so as to be neither tiny nor over disks."""
    growing = Arrive(plate, _dot(plate), _FADING / 4, _SOLID)
    return AnimationGroup(growing, Appear(text, shift=ORIGIN, run_time=_FADING / 4), lag_ratio=1)


def _closing(plate: VMobject, text: VMobject) -> Animation:
    shrinking = Recede(plate, _dot(plate), _RENAMING / 2, _SOLID)
    return AnimationGroup(Vanish(text, run_time=_RENAMING / 2), shrinking, lag_ratio=1)


def _dot(label: VMobject) -> Area:
    return Area.of(label).narrowed(0.01)
