"""A tall tower's solution: down its plans to a few disks, then back up, one disk at a time."""

from manim import ORIGIN

from hanoi_anim.mobjects.block_board import BlockBoard, Levels
from hanoi_anim.mobjects.motion import Appear
from hanoi_anim.mobjects.ruler_counts import sum_spans
from hanoi_anim.mobjects.tower_ruler import TowerRuler
from hanoi_anim.puzzle.model import Peg
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.sequences.descent import Descent
from hanoi_anim.sequences.solution_run import SolutionRun
from hanoi_anim.sequences.solving_board import SolvingBoard
from hanoi_anim.stage import build_up
from hanoi_anim.stage.build_up import SUM, ZOOM, nested_towers
from hanoi_anim.stage.fitted import FittedScene
from hanoi_anim.stage.pacing import TICK
from hanoi_anim.stage.remark import Remark

_LOWEST, _TALLEST, _STEADY_DISK, _ROUND_THE_DISKS = 2.0, 2.2, 0.34, 0.8
"""The ruler takes the height that the disks leave, when these are about this thick."""
_MAKING_ROOM, _FADING, _STANDING_UP, _SLOWEST_STEP = 1.0, 0.4, 1.2, 1.5
_BLOCK_LEVELS = 3, 2


class BuildingUp:
    """The ruler looks at the tower that is being completed, whose smaller tower is skipped."""

    def __init__(self, scene: FittedScene, run: SolutionRun, whole: Transfer) -> None:
        self._scene, self._run, self._view, self._rules = scene, run, run.view, scene.options.rules
        self._towers = nested_towers(whole, self._rules)
        spare = self._view.area.height - _ROUND_THE_DISKS - _STEADY_DISK * (scene.disks + 1)
        self._height = min(max(spare, _LOWEST), _TALLEST)
        strip = self._view.strip(self._height)
        self._ruler = TowerRuler(self._towers[1:], self._rules, strip, scene.palette)
        self._descent: Descent
        self._levels: Levels | None = None

    def show(self, remark: Remark) -> None:
        shows = {
            build_up.CAPTION: self._show_the_goal,
            build_up.PLAN: lambda remark: self._descent.show_the_plan(remark.rest),
            build_up.DEEPER: lambda remark: self._descent.go_down(remark.rest),
            build_up.SINGLES: self._play_the_top,
            build_up.FOLLOW: self._play_it_again,
            build_up.SOLVED: self._stand_up,
        }
        shows.get(remark.key, self._grow)(remark)

    def _show_the_goal(self, remark: Remark) -> None:
        """The bars come as the sentence counts the moves."""
        scene = self._scene
        self._run.show_the_goal(remark.rest - _MAKING_ROOM - _FADING)
        self._unpack(_MAKING_ROOM)
        scene.play(Appear(self._ruler.bars, shift=ORIGIN, run_time=_FADING))
        self._descent = Descent(scene, self._run, self._ruler, self._towers)

    def _play_the_top(self, remark: Remark) -> None:
        (tower,), run = remark.steps, self._run
        self._scene.play(self._descent.untagging(1))
        run.play_into_a_ghost(self._moves_left(tower), remark.seconds - _FADING, self._ruler)
        self._ruler.rest(run.played)

    def _play_it_again(self, remark: Remark) -> None:
        scene, view, (tower,) = self._scene, self._view, remark.steps
        self._run.heading.name_the_goal(len(tower.disks), tower.target)
        casting, untagging = view.towers.casting(tower, _FADING), self._descent.untagging(2)
        scene.play(view.lighting(scene.disks, _FADING), casting, untagging)
        self._run.play(self._moves_left(tower), remark.seconds - _FADING - SUM, self._ruler)
        self._add_up(tower, SUM)

    def _moves_left(self, tower: Transfer) -> list[Transfer]:
        return list(tower.split(rules=self._rules))[self._run.played :]

    def _grow(self, remark: Remark) -> None:
        """A tower's time is in proportion to its steps."""
        counts = [len(tower.parts(self._rules)) for tower in remark.steps]
        for tower, count in zip(remark.steps, counts, strict=True):
            self._complete(tower, remark.seconds * count / sum(counts))

    def _complete(self, tower: Transfer, seconds: float) -> None:
        """Its first step is played already. That one's sum stays while the ruler pulls back."""
        scene, view, (_, *steps) = self._scene, self._view, tower.parts(self._rules)
        moving = min(seconds - ZOOM - SUM, _SLOWEST_STEP * len(steps))
        pulling_back = ZOOM + (seconds - ZOOM - SUM - moving) / 3
        untagging = [] if self._levels else [self._descent.untagging(len(self._towers))]
        self._levels = self._levels or self._levels_from(tower)
        room, packed = view.room_over(self._height), len(tower.disks) - 1
        if isinstance(view.board, BlockBoard):
            view.board.count(packed)
        towers = SolvingBoard.with_a_block(scene, view.board.position, room, packed, self._levels)
        packing = view.turning_into(towers.with_roles(tower, scene.words), pulling_back)
        scene.play(self._ruler.looking_at(tower, pulling_back), packing, *untagging)
        self._run.play(steps, moving, self._ruler)
        self._add_up(tower, seconds - pulling_back - moving)

    def _add_up(self, tower: Transfer, seconds: float) -> None:
        self._ruler.rest(self._run.played)
        costs = [step.cost_under(self._rules) for step in tower.parts(self._rules)]
        self._run.heading.add_up(sum_spans(costs, self._scene.words))
        self._scene.wait(seconds)

    def _stand_up(self, remark: Remark) -> None:
        self._run.tick(TICK)
        self._unpack(_STANDING_UP)
        self._scene.wait(remark.rest - TICK - _STANDING_UP)

    def _unpack(self, seconds: float) -> None:
        """Every disk shows, over the ruler's place."""
        scene, view = self._scene, self._view
        towers = view.towers_over(self._height).with_roles(self._towers[-1], scene.words)
        scene.play(view.turning_into(towers, seconds))

    def _levels_from(self, first: Transfer) -> Levels:
        """For this tower and all the later ones. A lower block, if the disks would get thinner."""
        *others, lowest = (Levels(self._tallest_stack(first, each), each) for each in _BLOCK_LEVELS)
        return next((each for each in others if sum(each) <= self._scene.disks + 1), lowest)

    def _tallest_stack(self, first: Transfer, block: int) -> int:
        """In levels, while the block takes at most so many."""
        position, heights = self._view.board.position, []
        for tower in self._towers[self._towers.index(first) :]:
            saved = max(0, len(tower.disks) - 1 - block)
            for step in tower.parts(self._rules):
                position = position.with_disks(step.disks, step.target)
                heights += [len(s) - saved * (1 in s) for s in map(position.stack, Peg)]
        return max(heights)
