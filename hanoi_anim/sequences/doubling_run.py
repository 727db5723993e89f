"""A tall tower's solution, in which a block hops only once a tower of its size has been moved."""

from itertools import accumulate

from manim import ORIGIN

from hanoi_anim.mobjects.blocks import Block
from hanoi_anim.mobjects.doubling_progress import DoublingProgress, Places
from hanoi_anim.mobjects.folded_board import height_for_numbers
from hanoi_anim.mobjects.layout import GAP, Area
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Change, Vanish
from hanoi_anim.mobjects.moves import PlayMoves
from hanoi_anim.mobjects.tween import refit
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.sequences.goal import FADING, ghost_of, mark_the_target, show_for, tick_off
from hanoi_anim.stage.fitted import FittedScene
from hanoi_anim.stage.staging import FIRST_MOVES, MOVED_IN_FULL, RESTING, TAGGING, ZOOMING, Staging

_FIRST_RULER, _LAST_RULER = 1.2, 2.05


class DoublingRun:
    """The board keeps its shape. It is seen close for the first moves, and again at the end."""

    def __init__(self, scene: FittedScene, staging: Staging) -> None:
        self._scene, self._staging = scene, staging
        self._tower = Transfer.tower(scene.disks, scene.start.peg_of(1), scene.options.target)
        self._played = list(accumulate((step.cost for step in staging.steps), initial=0))
        self._for_hops = Places.for_hops(scene.widest)
        room = self._for_hops.board.cut_top(min(2 * GAP, _spare_height(scene)))[1]
        self._board = mark_the_target(scene.board(scene.start, room, scene.disks - 1), scene)
        self._drawn_back = Area.of(self._board)
        self._block = Block(self._board, 0)
        first = Places.over_a_ruler(scene.widest, _FIRST_RULER)
        self._progress = self._counting(range(MOVED_IN_FULL, MOVED_IN_FULL + 1), first, sums=False)
        self._bring_close(first.board, levels=1)

    @staticmethod
    def has_room(scene: FittedScene) -> bool:
        """For every disk to keep its number, with the largest block in flight."""
        return _spare_height(scene) >= GAP / 2

    def open(self) -> None:
        self._progress.heading.name_the_goal(self._scene.disks, self._tower.target)
        self._scene.add(self._board, self._progress.heading, self._progress.counter)

    def show_the_goal(self, seconds: float) -> None:
        scene = self._scene
        ruler = Appear(self._progress.ruler, run_time=FADING)
        show_for(scene, seconds, ghost_of(self._board, scene.disks, self._tower.target), ruler)

    def play(self, steps: range, seconds: float) -> None:
        scene, transfers = self._scene, self._staging.steps[steps.start : steps.stop]

        def watch(index: int, share: float) -> None:
            step = transfers[index]
            self._progress.follow(step, self._played[steps[index]], share)
            if steps.start >= FIRST_MOVES:
                # While a larger disk moves, the block stands whole on the third peg.
                self._block.follow(self._board, step.disks[-1] - (len(step.disks) == 1))

        following = [self._progress, self._block]
        scene.play(PlayMoves(self._board, transfers, run_time=seconds, watch=watch, also=following))
        if steps.stop == FIRST_MOVES:
            self._draw_back()

    def finish(self, has_time: bool) -> None:
        scene, disks = self._scene, self._scene.disks
        places = Places.over_a_ruler(scene.widest, _LAST_RULER)
        before, self._progress = self._progress, self._counting(range(disks, disks + 1), places)
        self._stand_before(len(self._staging.steps))
        closing = Change(self._board, lambda: self._bring_close(places.board, levels=0), ZOOMING)
        scene.play(
            Vanish(self._block, run_time=TAGGING / 2),
            closing.in_two_turns(across_first=False),
            Morph(before, self._progress, ZOOMING).in_two_turns(across_first=False),
        )
        tick_off(scene, self._board, self._progress.counter, places.board.top, has_time)

    def _draw_back(self) -> None:
        board, sizes = self._board, range(MOVED_IN_FULL, self._scene.disks + 1)
        before, self._progress = self._progress, self._counting(sizes, self._for_hops)
        self._stand_before(FIRST_MOVES)
        leaving = Change(board, lambda: refit(board, Area.of(board), self._drawn_back), ZOOMING)
        self._scene.play(
            leaving.in_two_turns(across_first=True),
            Morph(before, self._progress, ZOOMING).in_two_turns(across_first=True),
        )
        self._block.follow(board, MOVED_IN_FULL)
        self._scene.play(Appear(self._block, shift=ORIGIN, run_time=TAGGING))
        self._scene.wait(RESTING)

    def _stand_before(self, step: int) -> None:
        self._progress.follow(self._staging.steps[step - 1], self._played[step - 1], 1)
        self._progress.heading.name_the_goal(self._scene.disks, self._tower.target)

    def _counting(self, sizes: range, places: Places, sums: bool = True) -> DoublingProgress:
        return DoublingProgress(self._tower, sizes, places, self._scene.palette, sums)

    def _bring_close(self, area: Area, levels: int) -> None:
        """With room for so many `levels` of disks over the pegs."""
        seen = Area.of(self._board)
        height = seen.height + levels * self._board.disk(1).height + 1.5 * GAP
        scale = min(area.height / height, area.width / seen.width)
        foot = area.y - scale * height / 2
        place = Area.around(area.x, foot + scale * seen.height / 2, scale * seen.width, 0)
        refit(self._board, seen, place)


def _spare_height(scene: FittedScene) -> float:
    return Places.for_hops(scene.widest).board.height - height_for_numbers(2 * scene.disks - 1)
