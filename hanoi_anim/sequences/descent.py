"""Down a tall tower's plans, to the few disks that must move first."""

from collections.abc import Iterator, Sequence

from manim import LEFT, ORIGIN, Animation, VGroup

from hanoi_anim.mobjects.layout import BODY, Area
from hanoi_anim.mobjects.motion import Appear, Change, Drive, Glimpse, Vanish, after, split_progress
from hanoi_anim.mobjects.plan import goal_ghost
from hanoi_anim.mobjects.text import START, Label
from hanoi_anim.mobjects.tower_ruler import TowerRuler
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.sequences.solution_run import SolutionRun
from hanoi_anim.stage.build_up import ZOOM
from hanoi_anim.stage.fitted import FittedScene

_FADING, _DIVE, _ARRIVED, _BESIDE = 0.4, 2.9, 0.5, 0.14
_SLIDE = 0.1 * LEFT


class Descent:
    """Each of the `towers` is the first step of the next. The board must keep its size meanwhile.

    A tag beside each one's lowest disk says where it must go.
    """

    def __init__(
        self, scene: FittedScene, run: SolutionRun, ruler: TowerRuler, towers: Sequence[Transfer]
    ) -> None:
        self._scene, self._run, self._ruler, self._towers = scene, run, ruler, towers
        self._board = run.view.board
        self._untagged = 0
        tags = list(map(self._tag, towers))
        self._tags = VGroup(*(tags if all(map(self._has_room, tags)) else []))

    def show_the_plan(self, seconds: float) -> None:
        """The whole tower's first step."""
        boxes = Appear(self._ruler.boxes, shift=ORIGIN, run_time=_FADING)
        self._set_aside(self._towers[-2], seconds, boxes)

    def go_down(self, seconds: float) -> None:
        """One plan further, then all the way."""
        scene, (*lower, reached, second, _) = self._scene, self._towers
        looking = self._ruler.looking_at(second, ZOOM)
        tags = Appear(self._tags[len(lower) :], shift=_SLIDE, run_time=_FADING)
        grey = self._greying(len(second.disks) + 1, _FADING)
        self._set_aside(reached, seconds - _DIVE - _ARRIVED, looking, tags, grey)
        scene.play(self._ruler.looking_at(self._towers[1], _DIVE), *self._passing(reached, lower))
        scene.play(self._run.view.towers.casting(lower[0], _ARRIVED))

    def untagging(self, towers: int) -> Animation:
        """So many, from the smallest, are under way and lose their tags."""
        leaving = VGroup(tag for tag in self._tags[self._untagged : towers])
        self._untagged = towers
        return Vanish(leaving, run_time=_FADING)

    def _set_aside(self, tower: Transfer, seconds: float, *also: Animation) -> None:
        """A ghost shows where it must go, to free the disk under it."""
        scene = self._scene
        self._run.heading.name_the_goal(len(tower.disks), tower.target)
        casting = self._run.view.towers.casting(tower, _FADING)
        with self._board.disk(len(tower.disks) + 1).outlined(scene.theme.warm):
            scene.play(Glimpse(goal_ghost(self._board, tower), seconds), casting, *also)

    def _passing(self, reached: Transfer, lower: Sequence[Transfer]) -> Iterator[Animation]:
        """Each in turn has the heading and its tag, and greys a disk."""
        run, passed = self._run, [reached, *reversed(lower)]
        each = _DIVE / len(passed)
        fading = min(_FADING, each)

        def name(progress: float) -> None:
            tower = passed[split_progress(progress, len(passed))[0]]
            run.heading.name_the_goal(len(tower.disks), tower.target)

        yield Drive(name, run.heading, run_time=_DIVE)
        # The roles would swap too quickly to be read.
        yield run.view.towers.casting(None, _FADING)
        for turn, tower in enumerate(passed):
            yield after(turn * each, self._greying(len(tower.disks) + 1, fading))
        for turn, tag in enumerate(reversed(self._tags[: len(lower)]), 1):
            yield after(turn * each, Appear(tag, shift=_SLIDE, run_time=fading))

    def _greying(self, number: int, seconds: float) -> Animation:
        disk = self._board.disk(number)
        return Change(disk, lambda: disk.light(self._scene.theme, lit=False), seconds)

    def _tag(self, tower: Transfer) -> Label:
        palette, disk = self._scene.palette, Area.of(self._board.disk(len(tower.disks)).body)
        text = f"→ {palette.pegs.compact[tower.target]}"
        return palette.label(text, size=BODY, style="bold").at(disk.right + _BESIDE, disk.y, START)

    def _has_room(self, tag: Label) -> bool:
        """Inside the frame, and clear of the tag over it and of any disk on the next peg."""
        board, own = self._board, Area.of(tag)
        # The disks of the two smallest towers move while tags still show.
        visitor = board.disk(len(self._towers[1].disks)).body.width
        pegs = (Area.around(rod.get_x(), own.y, visitor, 1) for rod in board.rods)
        others = *pegs, *(Area.of(board.disk(number).body) for number in board.disks.named)
        in_the_way = (each.left for each in others if each.x > own.left and each.top > own.bottom)
        is_low = own.height < board.disk(1).body.height
        return is_low and own.right + _BESIDE < min(in_the_way, default=self._run.view.area.right)
