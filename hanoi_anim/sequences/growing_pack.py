"""A solution's first skip, played bit by bit over its own bars."""

from collections.abc import Sequence

from manim import ORIGIN, Animation

from hanoi_anim.mobjects.motion import Appear
from hanoi_anim.mobjects.pack_ruler import COUNTS_ROOM, PackRuler
from hanoi_anim.mobjects.packed_board import PACK_LEVELS, packed_levels
from hanoi_anim.puzzle.model import Peg
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.sequences.solution_run import SolutionRun
from hanoi_anim.sequences.solving_board import SolvingBoard
from hanoi_anim.stage.fitted import FittedScene
from hanoi_anim.stage.introduction import (
    ALWAYS,
    FOLLOW,
    LARGER,
    ONWARD,
    OVERVIEW,
    PACKS,
    SINGLES,
    TWICE,
    WHOLE,
)
from hanoi_anim.stage.remark import Remark

_NUMBERED_LEVEL, _TALLEST_BARS, _STEADY_DISK, _ROUND_THE_DISKS = 0.285, 1.9, 0.39, 2.1
"""The bars take the height that the disks leave, when these are about this thick."""
_ZOOM, _CLOSING_UP, _READING, _ROOMY_STAGE = 0.9, 0.6, 1.4, 5.5
"""Seconds. In a shorter stage, they are cut in proportion."""
_NAMED_STAGE, _NEW_DISK_SHARE = 4.4, 0.24
"""A quicker stage has one heading, since those of its steps could not be read."""


class GrowingPack:
    """Tower after tower is completed and added up, each with one disk more."""

    def __init__(self, scene: FittedScene, run: SolutionRun) -> None:
        self._scene, self._run, self._view, self._rules = scene, run, run.view, scene.options.rules
        self._ruler: PackRuler
        self._fitted_pack = self._tallest = 0
        """The pack for which the pegs were last sized, and the levels that they hold."""
        self.shows = {
            SINGLES: self._play_the_top,
            FOLLOW: self._play_it_again,
            PACKS: self._start_skipping,
            **dict.fromkeys((TWICE, LARGER, ALWAYS, ONWARD), self._grow),
            WHOLE: self._pull_back,
            OVERVIEW: self._pull_back_to_the_boxes,
        }

    def _play_the_top(self, remark: Remark) -> None:
        scene, view, (tower,) = self._scene, self._view, remark.steps
        # With the room that the next tower's bars will need.
        self._make_room(scene.disks + 1, len(tower.disks) + 1)
        self._ruler = self._ruler_of(tower, [tower])
        scene.play(view.turning_into(view.towers_over(self._strip.height), 0.7 * remark.rest))
        scene.play(Appear(self._ruler, shift=ORIGIN, run_time=0.3 * remark.rest))
        self._run.play(list(tower.split(rules=self._rules)), remark.seconds, self._ruler)
        self._run.heading.describe(tower)

    def _play_it_again(self, remark: Remark) -> None:
        (tower,) = remark.steps
        moves = list(tower.split(rules=self._rules))[self._run.played :]
        self._complete(tower, moves, remark.seconds)

    def _start_skipping(self, remark: Remark) -> None:
        (tower,) = remark.steps
        self._make_room(self._tallest_stack(tower) + PACK_LEVELS, len(tower.disks))
        self._grow(remark)

    def _grow(self, remark: Remark) -> None:
        """Only the disk that joins the pack changes, until the pack would be hairlines."""
        scene, view, each = self._scene, self._view, remark.seconds / len(remark.steps)
        for tower in remark.steps:
            room, packed = view.room_over(self._strip.height), len(tower.disks) - 1
            if packed >= 2 * self._fitted_pack:
                self._fitted_pack, self._tallest = packed, self._tallest_stack(tower)
            towers = SolvingBoard.packed(scene, view.board.position, room, packed, self._tallest)
            self._complete(tower, tower.parts(self._rules)[1:], each, towers)

    def _complete(
        self,
        tower: Transfer,
        steps: Sequence[Transfer],
        seconds: float,
        towers: SolvingBoard | None = None,
    ) -> None:
        """Its `steps` are left to play, on new `towers` if there are any."""
        scene, old = self._scene, self._ruler
        ruler = self._ruler = self._ruler_of(tower, tower.parts(self._rules))
        ease = min(1, seconds / _ROOMY_STAGE)
        if not (names_them := seconds >= _NAMED_STAGE):
            self._run.heading.name_the_goal(len(tower.disks), tower.target)
        turning = [self._view.turning_into(towers, ease * _ZOOM)] if towers else []
        scene.remove(*old.get_family())
        self._change(*old.growing_into(ruler, ease * _ZOOM), *turning)
        moving = seconds - ease * (_ZOOM + _CLOSING_UP + _READING)
        # Among many, the new disk's move is the one to see.
        first = moving * max(_NEW_DISK_SHARE, 0.8 / len(steps))
        self._run.play(steps[:1], first, ruler, names_them)
        self._run.play(steps[1:], moving - first, ruler, names_them)
        if names_them:
            self._run.heading.describe(tower)
        scene.remove(*ruler.get_family()).add(ruler.bars)
        self._change(*ruler.adding_up(ease * _CLOSING_UP))
        scene.wait(ease * _READING)

    def _pull_back(self, remark: Remark) -> None:
        self._run.name_the_goal()
        self._view.pull_back(self._ruler, self._run.played, 0.55 * remark.rest)
        self._view.show_the_copies(self._run.played, 0.45 * remark.rest)

    def _pull_back_to_the_boxes(self, remark: Remark) -> None:
        self._run.name_the_goal()
        self._view.pull_back(self._ruler, self._run.played, 0.4 * remark.rest)
        self._run.introduce_the_boxes(0.6 * remark.rest)

    def _ruler_of(self, tower: Transfer, steps: Sequence[Transfer]) -> PackRuler:
        ruler = PackRuler(tower, steps, self._rules, self._strip, self._scene.palette)
        ruler.display(self._run.played)
        return ruler

    def _change(self, *changes: Animation) -> None:
        """They bring what they animate. The ruler is then on the scene once, and whole."""
        self._scene.play(*changes)
        self._scene.remove(*self._ruler.get_family()).add(self._ruler)

    def _make_room(self, disk_levels: int, bar_levels: int) -> None:
        spare = self._view.area.height - _ROUND_THE_DISKS - _STEADY_DISK * disk_levels
        bars = min(max(spare, _NUMBERED_LEVEL * bar_levels), _TALLEST_BARS)
        self._strip = self._view.strip(COUNTS_ROOM + bars)

    def _tallest_stack(self, tower: Transfer) -> int:
        """In levels, while it is completed. The last pack will lie on all the other disks."""
        position, packed = self._view.board.position, len(tower.disks) - 1
        heights = [packed_levels(self._scene.disks, len(self._run.steps[0].disks))]
        for step in tower.parts(self._rules):
            position = position.with_disks(step.disks, step.target)
            stacks = map(position.stack, Peg)
            heights += (packed_levels(len(stack), packed * (1 in stack)) for stack in stacks)
        return max(heights)
