"""A solution's first skip, played bit by bit over its own bars."""

from collections.abc import Sequence

from manim import ORIGIN, Animation, Mobject

from hanoi_anim.mobjects.motion import Appear
from hanoi_anim.mobjects.pack_ruler import COUNTS_ROOM, PackRuler
from hanoi_anim.mobjects.packed_board import PACK_LEVELS
from hanoi_anim.mobjects.summed_ruler import SummedRuler
from hanoi_anim.puzzle.model import Peg
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.sequences.solution_run import SolutionRun
from hanoi_anim.sequences.solving_board import SolvingBoard
from hanoi_anim.stage.fitted import FittedScene
from hanoi_anim.stage.introduction import (
    ADDING_UP,
    FOLLOW,
    LARGER,
    ONWARD,
    PACKS,
    SINGLES,
    TWICE,
    WHOLE,
    towers_by_sentence,
)
from hanoi_anim.stage.remark import Remark

_NUMBERED_LEVEL, _TALLEST_BARS, _STEADY_DISK, _ROUND_THE_DISKS = 0.285, 1.9, 0.39, 2.1
"""The bars take the height that the disks leave, when these are about this thick."""
_CLOSING_UP, _NEW_DISK = 0.6, 0.24


class GrowingPack:
    """The board makes room once for the bars, and once for the pack. Then only the pack changes."""

    def __init__(self, scene: FittedScene, run: SolutionRun) -> None:
        self._scene, self._run, self._view, self._rules = scene, run, run.view, scene.options.rules
        self._towers = towers_by_sentence(run.steps[0], self._rules)
        self._ruler: PackRuler
        self.shows = {
            SINGLES: self._play_the_top,
            FOLLOW: self._play_it_again,
            PACKS: self._skip_it,
            TWICE: self._grow,
            LARGER: self._grow,
            WHOLE: self._pull_back,
        }

    def _play_the_top(self, remark: Remark) -> None:
        scene, view, (tower,) = self._scene, self._view, remark.steps
        height = self._height_under(scene.disks + 1, _NUMBERED_LEVEL * (len(tower.disks) + 1))
        self._strip, towers = view.strip(height), view.towers_over(height)
        self._ruler = SummedRuler(tower, [tower], self._rules, self._strip, scene.palette)
        self._ruler.display(0)
        self._family = self._ruler.get_family()
        scene.play(view.turning_into(towers, 0.7 * remark.rest))
        scene.play(Appear(self._ruler, shift=ORIGIN, run_time=0.3 * remark.rest))
        self._run.play(list(tower.split(rules=self._rules)), remark.seconds, self._ruler)
        self._run.heading.describe(tower)

    def _play_it_again(self, remark: Remark) -> None:
        (tower,) = remark.steps
        moves = list(tower.split(rules=self._rules))[self._run.played :]
        self._play_and_add_up(remark, moves)

    def _skip_it(self, remark: Remark) -> None:
        scene, view, (tower,) = self._scene, self._view, remark.steps
        tallest = self._tallest_stack()
        height = self._height_under(tallest + PACK_LEVELS, _NUMBERED_LEVEL * len(tower.disks))
        self._strip, room = view.strip(height), view.room_over(height)
        packed = len(tower.disks) - 1
        towers = SolvingBoard.packed(scene, view.board.position, room, packed, tallest)
        self._play_and_add_up(remark, tower.parts(self._rules)[1:], towers)

    def _grow(self, remark: Remark) -> None:
        (tower,) = remark.steps
        towers = self._view.towers.repacked(len(tower.disks) - 1)
        self._play_and_add_up(remark, tower.parts(self._rules)[1:], towers)

    def _play_and_add_up(
        self, remark: Remark, steps: Sequence[Transfer], towers: SolvingBoard | None = None
    ) -> None:
        scene, (tower,) = self._scene, remark.steps
        parts = tower.parts(self._rules)
        ruler = SummedRuler(tower, parts, self._rules, self._strip, scene.palette)
        ruler.display(self._run.played)
        turning = [self._view.turning_into(towers, 0.7 * remark.rest)] if towers else []
        self._hand_over(ruler, *self._ruler.growing_into(ruler, remark.rest), *turning)
        # The new disk's move is the one to see.
        moving = remark.seconds - ADDING_UP
        first = max(_NEW_DISK * moving, moving / (len(steps) + 1))
        self._run.play(steps[:1], first, ruler)
        self._run.play(steps[1:], moving - first, ruler)
        self._run.heading.describe(tower)
        self._hand_over(ruler, *ruler.adding_up(_CLOSING_UP), keeping=ruler.bars)
        scene.wait(ADDING_UP - _CLOSING_UP)

    def _pull_back(self, remark: Remark) -> None:
        self._run.name_the_goal()
        self._view.pull_back(self._ruler, self._run.played, remark.rest)

    def _hand_over(
        self, ruler: PackRuler, *changes: Animation, keeping: Mobject | None = None
    ) -> None:
        """The `changes` bring what they animate. The ruler is on the scene once, and whole."""
        scene = self._scene
        scene.remove(*self._family)
        scene.add(*filter(None, [keeping]))
        scene.play(*changes)
        self._ruler, self._family = ruler, ruler.get_family()
        scene.remove(*self._family)
        scene.add(ruler)

    def _height_under(self, levels: int, least: float) -> float:
        spare = self._view.area.height - _ROUND_THE_DISKS - _STEADY_DISK * levels
        return COUNTS_ROOM + min(max(spare, least), _TALLEST_BARS)

    def _tallest_stack(self) -> int:
        """In levels, from the first pack on."""
        scene, position, towers = self._scene, self._view.board.position, self._towers
        first = self._run.steps[0]
        # The pack may come to lie on all the other disks.
        heights = [scene.disks - len(first.disks) + PACK_LEVELS]
        for tower in towers[PACKS] if ONWARD in towers else dict.fromkeys([*towers[PACKS], first]):
            packed = len(tower.disks) - 1
            for step in tower.parts(self._rules):
                position = position.with_disks(step.disks, step.target)
                stacks = map(position.stack, Peg)
                heights += (len(s) - (packed - PACK_LEVELS) * (1 in s) for s in stacks)
        return max(heights)
