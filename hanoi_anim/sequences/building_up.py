"""A tall tower's solution: down its plans to a few disks, then back up, one disk at a time."""

from collections.abc import Sequence

from manim import ORIGIN, Animation, VGroup, VMobject

from hanoi_anim.mobjects.block_board import BlockBoard, levels_for
from hanoi_anim.mobjects.blocks import Block
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Change, Glimpse
from hanoi_anim.mobjects.plan import goal_ghost
from hanoi_anim.mobjects.tower_ruler import TowerRuler
from hanoi_anim.mobjects.waiting_disks import tag_the_lowest_disks
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.sequences.solution_run import SolutionRun
from hanoi_anim.sequences.solving_board import SolvingBoard
from hanoi_anim.stage import build_up
from hanoi_anim.stage.build_up import PAUSE, SUM, ZOOM, nested_towers
from hanoi_anim.stage.fitted import FittedScene
from hanoi_anim.stage.pacing import TICK
from hanoi_anim.stage.remark import Remark

_LOWEST, _TALLEST, _STEADY_DISK, _ROUND_THE_DISKS = 2.2, 2.45, 0.34, 0.7
"""The ruler takes the height that the disks leave, when these are about this thick."""
_MAKING_ROOM, _FADING, _STANDING_UP, _CLOSING_UP = 1.0, 0.4, 1.2, 0.45
_RENAMING, _APART = 0.25, 0.15
_NEW_DISK, _BEFORE_THE_PAUSE = 0.9, 0.9
"""A tower's own move takes at least these seconds, or else this much of an even share."""
_QUICK_PACKING = 0.3
_MOST_DISKS_TAGGED, _FEW_TAGS = 8, 2
"""More disks are thin over the ruler, and all their tags would be a wall of text."""


class BuildingUp:
    """The title, the pegs' roles and the ruler are always those of one tower."""

    def __init__(self, scene: FittedScene, run: SolutionRun, whole: Transfer) -> None:
        self._scene, self._run, self._view, self._rules = scene, run, run.view, scene.options.rules
        self._whole, (_, *self._towers) = whole, nested_towers(whole, self._rules)
        spare = self._view.area.height - _ROUND_THE_DISKS - _STEADY_DISK * (scene.disks + 1)
        self._height = min(max(spare, _LOWEST), _TALLEST)
        strip = self._view.strip(self._height)
        self._ruler = TowerRuler(self._towers, self._rules, strip, scene.palette)
        self._title: VMobject = run.heading

    def show(self, remark: Remark) -> None:
        shows = {
            build_up.CAPTION: lambda remark: self._run.show_the_goal(remark.rest),
            **dict.fromkeys((build_up.PLAN, build_up.DEEPER), self._free),
            build_up.DOWN: self._tag_the_rest,
            **dict.fromkeys((build_up.SINGLES, build_up.FOLLOW), self._play_singly),
            **dict.fromkeys(build_up.HURRIED, self._hurry),
            build_up.SOLVED: self._stand_up,
        }
        shows.get(remark.key, self._grow)(remark)

    def _free(self, remark: Remark) -> None:
        """A shell and a ghost show the disks over a tower's lowest, and where they must go."""
        scene, board, (tower,) = self._scene, self._view.board, remark.steps
        tag = tag_the_lowest_disks(board, [tower], scene.palette)
        smaller = Glimpse(self._singling_out(tower.parts(self._rules)[0]), remark.rest)
        scene.play(smaller, Appear(tag, shift=ORIGIN, run_time=_FADING))

    def _singling_out(self, tower: Transfer) -> VGroup:
        board = self._view.board
        ghost = goal_ghost(board, tower).set_color(self._scene.theme.accent)
        return VGroup(Block(board, len(tower.disks)), ghost)

    def _tag_the_rest(self, remark: Remark) -> None:
        """From the bottom up. Then the board makes room for the smallest tower's ruler."""
        scene, first = self._scene, self._towers[0]
        tags = tag_the_lowest_disks(self._view.board, remark.steps[::-1], scene.palette)
        each = (remark.rest - _MAKING_ROOM - _FADING) / 2
        scene.play(Appear(*tags or [VGroup()], shift=ORIGIN, run_time=each))
        scene.play(Glimpse(self._singling_out(first), each), self._naming(first))
        towers = self._view.towers_over(self._height)
        scene.play(self._turning(towers, first, _MAKING_ROOM))
        scene.play(Appear(self._ruler, shift=ORIGIN, run_time=_FADING), self._run.tracking(_FADING))

    def _play_singly(self, remark: Remark) -> None:
        (tower,), run = remark.steps, self._run
        moves = list(tower.split(rules=self._rules))[run.played :]
        if remark.key == build_up.SINGLES:
            self._scene.wait(remark.rest)
            run.play_into_a_ghost(moves, remark.seconds, self._ruler)
            self._ruler.rest(run.played)
        else:
            self._complete(tower, moves, remark.seconds)

    def _grow(self, remark: Remark) -> None:
        """Its tower's first step is played already."""
        (tower,), ruler = remark.steps, self._ruler
        packing = self._packing(tower, ZOOM)
        self._scene.play(ruler.looking_at(tower, ZOOM), packing, self._naming(tower))
        self._complete(tower, tower.parts(self._rules)[1:], remark.seconds - ZOOM)

    def _complete(self, tower: Transfer, steps: Sequence[Transfer], seconds: float) -> None:
        """Its lowest disk arrives and loses its tag, the others follow, and all is added up."""
        own = max(index for index, step in enumerate(steps, 1) if tower.disks[-1] in step.disks)
        moving = seconds - PAUSE - SUM
        arriving = max(_NEW_DISK, _BEFORE_THE_PAUSE * moving * own / len(steps))
        self._run.play(steps[:own], arriving, self._ruler)
        tag = self._tag_of(tower)
        self._scene.play(Change(tag, lambda: tag.set_opacity(0), PAUSE))
        self._run.play(steps[own:], moving - arriving, self._ruler)
        self._add_up()

    def _hurry(self, remark: Remark) -> None:
        """Each new disk moves while the ruler pulls back, and the counts stay apart."""
        ruler, counts = self._ruler, [len(tower.parts(self._rules)) - 1 for tower in remark.steps]
        for tower, count in zip(remark.steps, counts, strict=True):
            _, move, *others = tower.parts(self._rules)
            self._scene.play(self._packing(tower, _QUICK_PACKING), self._naming(tower))
            self._run.play([move], ZOOM, ruler, also=[ruler.looking_at(tower, ZOOM)])
            tag, left = self._tag_of(tower), remark.seconds * count / sum(counts)
            if not any(move.disks == step.disks for step in others):
                tag.set_opacity(0)
            self._run.play(others, left - _QUICK_PACKING - ZOOM, ruler)
            tag.set_opacity(0)
            ruler.rest(self._run.played)

    def _tag_of(self, tower: Transfer) -> VMobject:
        return self._view.board.disk(len(tower.disks)).named.get("label", VGroup())

    def _packing(self, tower: Transfer, seconds: float) -> Animation:
        """All but its lowest disk become the block. The pegs are sized once, for every tower."""
        scene, view, packed = self._scene, self._view, len(tower.disks) - 1
        position = view.board.position
        if isinstance(view.board, BlockBoard):
            levels = view.board.room
            view.board.count(packed)
        else:
            levels = levels_for(self._towers[self._towers.index(tower) :], position, self._rules)
        room = view.room_over(self._height)
        towers = SolvingBoard.with_a_block(scene, position, room, packed, levels)
        return self._turning(towers, tower, seconds)

    def _turning(self, towers: SolvingBoard, tower: Transfer, seconds: float) -> Animation:
        """Into this board, with the `tower`'s roles, and tags on the disks yet to move."""
        waiting = [t for t in self._towers if t.cost_under(self._rules) > self._run.played]
        shown = _FEW_TAGS if self._scene.disks > _MOST_DISKS_TAGGED else None
        # On both boards, so that a new tag rides on its disk from the start.
        for board in (self._view.board, towers.board):
            tag_the_lowest_disks(board, waiting[:shown], self._scene.palette)
        return self._view.turning_into(towers.with_roles(tower, self._scene.words), seconds)

    def _naming(self, tower: Transfer) -> Animation:
        old, self._title = self._title, self._run.heading.title_of(tower)
        return Morph(old, self._title, _RENAMING)

    def _add_up(self) -> None:
        self._ruler.rest(self._run.played)
        self._scene.wait(_APART)
        self._scene.play(self._ruler.adding_up(_CLOSING_UP))
        self._scene.wait(SUM - _APART - _CLOSING_UP)

    def _stand_up(self, remark: Remark) -> None:
        self._run.tick(TICK, self._title)
        towers = self._view.towers_over(self._height)
        self._scene.play(self._turning(towers, self._whole, _STANDING_UP))
        self._scene.wait(remark.rest - TICK - _STANDING_UP)
