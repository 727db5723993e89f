"""A tall tower's solution: down its plans to a few disks, then back up, one disk at a time."""

from collections.abc import Sequence

from manim import ORIGIN, Animation, AnimationGroup, VGroup, VMobject

from hanoi_anim.mobjects.block_board import pile_labels
from hanoi_anim.mobjects.blocks import Block
from hanoi_anim.mobjects.in_play import InPlay, levels_for
from hanoi_anim.mobjects.morph import Morph, Replace
from hanoi_anim.mobjects.motion import Appear, Change, Glimpse, Vanish
from hanoi_anim.mobjects.plan import goal_ghost
from hanoi_anim.mobjects.tower_ruler import TowerRuler
from hanoi_anim.mobjects.waiting_disks import tag_the_lowest_disks
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.sequences.solution_run import SolutionRun
from hanoi_anim.sequences.solving_board import SolvingBoard
from hanoi_anim.stage import build_up
from hanoi_anim.stage.build_up import JOINING, PAUSE, SUM, ZOOM
from hanoi_anim.stage.fitted import FittedScene
from hanoi_anim.stage.pacing import TICK
from hanoi_anim.stage.remark import CAPTION, SOLVED, Remark

_RULER_HEIGHT, _SUM_ROW, _LARGER_SUM = 2.2, 0.7, 1.3
_MAKING_ROOM, _FADING, _STANDING_UP, _CLOSING_UP = 1.0, 0.4, 1.2, 0.45
_TAGGING, _RENAMING, _APART = 1.1, 0.25, 0.15
_NEW_DISK, _BEFORE_THE_PAUSE = 0.9, 0.9
"""A tower's own move takes at least these seconds, or else this much of an even share."""


class BuildingUp:
    """The title, the pegs' roles and the ruler are always those of one tower."""

    def __init__(self, scene: FittedScene, run: SolutionRun, remarks: Sequence[Remark]) -> None:
        self._scene, self._run, self._view, self._rules = scene, run, run.view, scene.options.rules
        self._stages = _stages_of(remarks, scene.disks)
        self._towers = {len(tower.disks): tower for tower in self._stages}
        *_, self._whole = self._stages
        self._levels = levels_for(self._stages, scene.start, self._rules)
        seen = list(dict.fromkeys(map(self._seen_with, self._stages)))
        self._ruler = TowerRuler(seen, self._rules, self._view.strip(_RULER_HEIGHT), scene.palette)
        self._title: VMobject = run.heading
        self._goal: VMobject = VGroup()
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
        scene, first = self._scene, self._towers[min(self._towers)]
        tags = tag_the_lowest_disks(self._view.board, remark.towers[::-1], scene.palette)
        scene.play(Appear(*tags or [VGroup()], shift=ORIGIN, run_time=_TAGGING))
        left = remark.rest - _TAGGING - _MAKING_ROOM - _FADING
        scene.play(Glimpse(self._singling_out(first), left), self._naming(first))
        towers = self._playing(first, has_a_block=False)
        # A label's words wait for its plate to cover the disks.
        labels = pile_labels(towers.board, unless_on=self._view.board)
        words = VGroup(label.named["text"] for label in labels).set_opacity(0)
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
        (tower,) = remark.towers
        left = remark.seconds - self._open(tower)
        self._complete(tower, tower.parts(self._rules)[1:], left)

    def _complete(self, tower: Transfer, steps: Sequence[Transfer], seconds: float) -> None:
        """Its lowest disk arrives, the others follow, and all is added up."""
        own = max(index for index, step in enumerate(steps, 1) if tower.disks[-1] in step.disks)
        moving = seconds - PAUSE - SUM
        arriving = max(_NEW_DISK, _BEFORE_THE_PAUSE * moving * own / len(steps))
        # The last sum stays to the end, so the last jump can have the time for reading it.
        reading = SUM - _APART - _CLOSING_UP
        spared = reading * (tower == self._whole)
        self._run.play(steps[:own], arriving, self._ruler)
        self._scene.wait(PAUSE + spared / 2)
        self._run.play(steps[own:], moving - arriving + spared / 2, self._ruler)
        self._ruler.rest(self._run.played)
        self._scene.wait(_APART)
        self._scene.play(self._ruler.adding_up(_CLOSING_UP))
        self._scene.wait(reading - spared)

    def _hurry(self, remark: Remark) -> None:
        """No disk rests once it arrives, and the counts stay apart."""
        moving = remark.seconds - ZOOM - JOINING * (len(remark.towers) - 1)
        for tower in remark.towers:
            self._open(tower)
            self._run.play(tower.parts(self._rules)[1:], moving / len(remark.towers), self._ruler)
            self._ruler.rest(self._run.played)

    def _open(self, tower: Transfer) -> float:
        """All but its lowest disk become the block, and the ruler shows it. Gives the seconds."""
        seen, towers = self._seen_with(tower), self._playing(tower)
        if self._ruler.tower == seen:
            self._scene.play(self._turning(towers, seen, JOINING))
            return JOINING
        zoom = self._ruler.looking_at(seen, ZOOM)
        self._scene.play(zoom, self._turning(towers, seen, ZOOM), self._naming(seen))
        return ZOOM

    def _seen_with(self, tower: Transfer) -> Transfer:
        return self._towers[self._stages[tower].tower]

    def _playing(self, tower: Transfer, has_a_block: bool = True) -> SolvingBoard:
        position, room = self._view.board.position, self._view.room_over(_RULER_HEIGHT)
        in_play = self._stages[tower]
        in_play = in_play._replace(packed=in_play.packed * has_a_block)
        return SolvingBoard.playing(self._scene, position, room, in_play, self._levels)

    def _turning(self, towers: SolvingBoard, tower: Transfer, seconds: float) -> Animation:
        """Into this board, with the `tower`'s roles."""
        # A label's words leave before its plate lets the disks show through.
        labels = pile_labels(self._view.board, unless_on=towers.board)
        words = VGroup(label.take("text") for label in labels)
        turning = self._view.turning_into(towers.with_roles(tower, self._scene.words), seconds)
        return AnimationGroup(turning, Vanish(words, run_time=seconds / 10))

    def _naming(self, tower: Transfer) -> Animation:
        """The goal stays in sight for as long as the title is that of a smaller tower."""
        old, self._title = self._title, self._run.heading.title_of(tower)
        was, self._goal = self._goal, VGroup()
        if tower != self._whole:
            self._goal = was or self._run.goal_beside(self._run.heading.title_of(self._whole))
        stays = was is self._goal
        goal = [] if stays else [Replace(was, self._goal, _FADING)]
        return AnimationGroup(Morph(old, self._title, _RENAMING), *goal)

    def _stand_up(self, remark: Remark) -> None:
        """The ruler leaves its sum, so that the tower can end nearly as large as it began."""
        scene, ruler = self._scene, self._ruler
        total, row = ruler.sum(), self._view.strip(_SUM_ROW)
        scene.remove(ruler).add(*ruler)
        self._run.tick(TICK, self._title)
        scene.play(Vanish(ruler.named["boxes"], ruler.named["bars"], run_time=_FADING))
        scale = min(_LARGER_SUM, row.width / total.width)
        scene.play(
            self._turning(self._view.towers_over(_SUM_ROW), self._whole, _STANDING_UP),
            Change(total, lambda: total.scale(scale).move_to(row.centre), _STANDING_UP),
        )
        scene.wait(remark.rest - TICK - _FADING - _STANDING_UP)


def _stages_of(remarks: Sequence[Remark], disks: int) -> dict[Transfer, InPlay]:
    """By the towers that are completed in turn. The smallest is only a step of the next."""
    _, *played = (remark for remark in remarks if remark.seconds)
    last = len(played[-1].towers[-1].disks)
    return {
        tower: InPlay(
            disks,
            last,
            remark.in_view or len(tower.disks),
            0 if remark.key == build_up.FOLLOW else len(tower.disks) - 1,
        )
        for remark in played
        for tower in remark.towers
    }
