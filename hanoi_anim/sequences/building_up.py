"""A tall tower's solution: down its plans to a few disks, then back up, one disk at a time."""

from collections.abc import Sequence

from manim import ORIGIN, Animation, VGroup, VMobject

from hanoi_anim.mobjects.block_board import BlockBoard, InPlay, levels_for
from hanoi_anim.mobjects.blocks import Block
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Change, Glimpse, Vanish
from hanoi_anim.mobjects.plan import goal_ghost
from hanoi_anim.mobjects.tower_ruler import TowerRuler
from hanoi_anim.mobjects.waiting_disks import tag_the_lowest_disks
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.sequences.solution_run import SolutionRun
from hanoi_anim.sequences.solving_board import SolvingBoard
from hanoi_anim.stage import build_up
from hanoi_anim.stage.build_up import PAUSE, SUM, ZOOM
from hanoi_anim.stage.fitted import FittedScene
from hanoi_anim.stage.pacing import TICK
from hanoi_anim.stage.remark import CAPTION, SOLVED, Remark

_RULER_HEIGHT, _SUM_ROW, _LARGER_SUM = 2.2, 0.7, 1.3
_MAKING_ROOM, _FADING, _STANDING_UP, _CLOSING_UP = 1.0, 0.4, 1.2, 0.45
_RENAMING, _APART = 0.25, 0.15
_NEW_DISK, _BEFORE_THE_PAUSE = 0.9, 0.9
"""A tower's own move takes at least these seconds, or else this much of an even share."""
_QUICK_PACKING = 0.3


class BuildingUp:
    """The title, the pegs' roles and the ruler are always those of one tower."""

    def __init__(self, scene: FittedScene, run: SolutionRun, remarks: Sequence[Remark]) -> None:
        self._scene, self._run, self._view, self._rules = scene, run, run.view, scene.options.rules
        _, *self._towers = (
            tower for remark in remarks if remark.seconds for tower in remark.towers
        )
        singly = sum(remark.key == build_up.FOLLOW for remark in remarks)
        self._levels = levels_for(self._towers, scene.start, self._rules, singly)
        strip = self._view.strip(_RULER_HEIGHT)
        self._ruler = TowerRuler(self._towers, self._rules, strip, scene.palette)
        self._title: VMobject = run.heading
        run.open(explains_the_ruler=True)

    def show(self, remark: Remark) -> None:
        shows = {
            CAPTION: lambda remark: self._run.show_the_goal(remark.rest),
            **dict.fromkeys((build_up.PLAN, build_up.DEEPER), self._free),
            build_up.DOWN: self._tag_the_rest,
            **dict.fromkeys((build_up.SINGLES, build_up.FOLLOW), self._play_singly),
            **dict.fromkeys(build_up.HURRIED, self._hurry),
            SOLVED: self._stand_up,
        }
        shows.get(remark.key, self._grow)(remark)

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
        scene, first = self._scene, self._towers[0]
        tags = tag_the_lowest_disks(self._view.board, remark.towers[::-1], scene.palette)
        each = (remark.rest - _MAKING_ROOM - _FADING) / 2
        scene.play(Appear(*tags or [VGroup()], shift=ORIGIN, run_time=each))
        scene.play(Glimpse(self._singling_out(first), each), self._naming(first))
        towers = self._playing(first, packed=0)
        assert isinstance(towers.board, BlockBoard)
        # They wait for their plates, which cover the disks.
        words = towers.board.idle_words.set_opacity(0)
        scene.play(self._turning(towers, first, _MAKING_ROOM))
        parts = self._ruler, words.set_opacity(1)
        arriving = (Appear(part, shift=ORIGIN, run_time=_FADING) for part in parts)
        scene.play(*arriving, self._run.tracking(_FADING))

    def _play_singly(self, remark: Remark) -> None:
        (tower,), run = remark.towers, self._run
        moves = list(tower.split(rules=self._rules))[run.played :]
        if remark.key == build_up.SINGLES:
            self._scene.wait(remark.rest)
            run.play_into_a_ghost(moves, remark.seconds, self._ruler)
            self._ruler.rest(run.played)
        else:
            self._complete(tower, moves, remark.seconds)

    def _grow(self, remark: Remark) -> None:
        """Its tower's first step is played already."""
        (tower,), ruler = remark.towers, self._ruler
        packing = self._packing(tower, ZOOM)
        self._scene.play(ruler.looking_at(tower, ZOOM), packing, self._naming(tower))
        self._complete(tower, tower.parts(self._rules)[1:], remark.seconds - ZOOM)

    def _complete(self, tower: Transfer, steps: Sequence[Transfer], seconds: float) -> None:
        """Its lowest disk arrives, the others follow, and all is added up."""
        own = max(index for index, step in enumerate(steps, 1) if tower.disks[-1] in step.disks)
        moving = seconds - PAUSE - SUM
        arriving = max(_NEW_DISK, _BEFORE_THE_PAUSE * moving * own / len(steps))
        self._run.play(steps[:own], arriving, self._ruler)
        self._scene.wait(PAUSE)
        self._run.play(steps[own:], moving - arriving, self._ruler)
        self._add_up()

    def _hurry(self, remark: Remark) -> None:
        """Each new disk moves while the ruler pulls back, and the counts stay apart."""
        ruler, counts = self._ruler, [len(tower.parts(self._rules)) - 1 for tower in remark.towers]
        for tower, count in zip(remark.towers, counts, strict=True):
            _, move, *others = tower.parts(self._rules)
            self._scene.play(self._packing(tower, _QUICK_PACKING), self._naming(tower))
            self._run.play([move], ZOOM, ruler, also=[ruler.looking_at(tower, ZOOM)])
            left = remark.seconds * count / sum(counts) - _QUICK_PACKING - ZOOM
            self._run.play(others, left, ruler)
            ruler.rest(self._run.played)

    def _packing(self, tower: Transfer, seconds: float) -> Animation:
        """All but its lowest disk become the block."""
        return self._turning(self._playing(tower, len(tower.disks) - 1), tower, seconds)

    def _playing(self, tower: Transfer, packed: int) -> SolvingBoard:
        position, room = self._view.board.position, self._view.room_over(_RULER_HEIGHT)
        in_play = InPlay(position.disks, len(self._towers[-1].disks), len(tower.disks), packed)
        return SolvingBoard.playing(self._scene, position, room, in_play, self._levels)

    def _turning(self, towers: SolvingBoard, tower: Transfer, seconds: float) -> Animation:
        """Into this board, with the `tower`'s roles."""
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
        """The ruler leaves its sum, so that the tower can end nearly as large as it began."""
        scene, ruler = self._scene, self._ruler
        total, row = ruler.sum(), self._view.strip(_SUM_ROW)
        scene.remove(ruler).add(*ruler)
        self._run.tick(TICK, self._title)
        scene.play(Vanish(ruler.named["boxes"], ruler.named["bars"], run_time=_FADING))
        scale = min(_LARGER_SUM, row.width / total.width)
        scene.play(
            self._turning(self._view.towers_over(_SUM_ROW), self._towers[-1], _STANDING_UP),
            Change(total, lambda: total.scale(scale).move_to(row.centre), _STANDING_UP),
        )
        scene.wait(remark.rest - TICK - _FADING - _STANDING_UP)
