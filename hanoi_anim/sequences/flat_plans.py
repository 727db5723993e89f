"""A plan and all those inside it, laid flat as boxes around the ruler, and played move by move."""

from collections.abc import Iterator

from manim import ORIGIN, Animation, AnimationGroup, VGroup, VMobject

from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.call_boxes import CallBoxes
from hanoi_anim.mobjects.layout import BODY, FRAME, GAP, LARGE, SAFE, line_height
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Change, Glimpse, Pulse, Vanish, after
from hanoi_anim.mobjects.move_list import MoveRow
from hanoi_anim.mobjects.moves import PlayMoves, Rewind
from hanoi_anim.mobjects.plan import Plan
from hanoi_anim.mobjects.plan_layout import WIDE
from hanoi_anim.mobjects.plan_tree import PlanTree
from hanoi_anim.mobjects.ruler_places import RulerPlaces
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.tween import refit, shapes_but
from hanoi_anim.puzzle.recurrence import pieces
from hanoi_anim.stage.camera import LookAt
from hanoi_anim.stage.chapter import Chapter
from hanoi_anim.stage.pacing import MOVES_TO_A_SENTENCE, QUICKEST

_ABOVE, _BELOW = SAFE.rows(1, 1, gap=0.25)
_BOARD = WIDE.board._replace(bottom=_ABOVE.bottom, top=_ABOVE.top)
_BOXES, _NAMES = _BELOW.cut_bottom(line_height(BODY))
_REWINDING = 1.1


def _emptied(plan: Parts) -> Parts:
    return Parts({name: plan.named[name] for name in ("frame", "title")})


class FlatPlans:
    def __init__(self, scene: Chapter, plan: Plan) -> None:
        self._scene, self._plan = scene, plan
        size = LARGE if scene.disks < 4 else BODY
        self._listed = MoveRow(plan.task.split(), _NAMES, scene.palette, size)
        area = _BOXES if self._listed.labels else _BELOW
        self._calls = CallBoxes(RulerPlaces([plan.task]), area, scene.palette)
        self._board = scene.board(area=_BOARD)

    def lay_out(self, finished: Board, above: VMobject) -> None:
        """What is written `above` the board makes way for its rewind."""
        scene, calls = self._scene, self._calls
        tree = PlanTree(self._plan.task, scene.start, scene.palette)
        boxes = Parts({path: calls.named[path] for path in calls.boxes if path})
        # The disk of each step 2 stands up as its bar.
        every = calls.ruler.taken_apart()
        bars = Parts({index: every[index] for index in tree.moved})
        with scene.beat("recursion.flat"):
            rewinding = Rewind(finished, self._plan.task.steps(), _REWINDING, aside=True)
            scene.play(Vanish(above, run_time=0.2), after(0.1, rewinding), *self._undo_the_panels())
            scene.on("back", *self._pull_back(finished, tree))
            scene.on("own", *(Pulse(disk, 1.2, 1.1) for disk in tree.moved.values()))
            scene.wait(scene.time_left(1.2) + 0.4)
        with scene.beat("recursion.flatten"):
            # The sketches leave first, or the titles would slide over them.
            cards = Parts({path: _emptied(plan) for path, plan in tree.plans.items()})
            old, moved = VGroup(cards, tree.board), Parts(tree.moved)
            leaving = Vanish(scene.world_but(old, moved), run_time=0.3)
            flattening = after(0.15, Morph(old, VGroup(boxes, self._board), 1.15))
            standing = after(0.4, Morph(moved, bars, 1.15))
            outermost = Appear(calls.named[()], shift=ORIGIN, run_time=0.3)
            scene.on("flat", leaving, flattening, standing, after(1.3, outermost))
            if (seconds := scene.time_to("bar")) > 0.5:
                scene.play(Glimpse(self._outlines(), seconds, 0.25))
            scene.on("bar", Appear(calls.ruler, self._listed, shift=ORIGIN, run_time=0.8))
            scene.remove(*bars.get_family())
            scene.on("taller", self._single_out(scene.disks))
            scene.wait(scene.time_left(0.8) - 0.3)
            scene.play(self._single_out(None))

    def _undo_the_panels(self) -> Iterator[Animation]:
        """Each as the board undoes its step. They have no room for a block to fly."""
        steps = self._plan.steps
        yield Change(
            VGroup(VGroup(s.tick, s.frame) for s in steps.each),
            lambda: steps.reach(None, done=0),
            0.6,
        )
        for turn, step in enumerate(reversed(steps.each)):
            disks = VGroup(map(step.board.disk, step.task.disks))
            leaving = Vanish(disks.copy(), run_time=0.2)
            step.board.display(step.position)
            arriving = after(0.15, Appear(disks, shift=ORIGIN, run_time=0.2))
            yield after(0.1 + turn * _REWINDING / 3, AnimationGroup(leaving, arriving))

    def _outlines(self) -> VGroup:
        return VGroup(box.frame.border().light(True) for box in self._calls.boxes.values())

    def _single_out(self, disk: int | None) -> Animation:
        """A disk and its bars. With None, all are lit."""
        board, ruler = self._board, self._calls.ruler

        def change() -> None:
            board.light_only([disk] if disk else self._plan.task.disks)
            ruler.single_out(disk)

        return Change(VGroup(board.disks, ruler), change, 0.3)

    def _pull_back(self, board: Board, tree: PlanTree) -> tuple[Animation, ...]:
        """The plan on screen turns out to be the top of the tree."""
        scene, (first, middle, last) = self._scene, self._plan.steps.each
        top = FRAME._replace(bottom=tree.rows[1].bottom - GAP)
        seen = top.narrowed(top.height * FRAME.width / FRAME.height)
        refit(scene.world_but(), FRAME, seen)
        scene.view.cover(seen)
        disk = middle.board.disk(scene.disks)
        old = VGroup(board, disk, first.as_a_card(), last.as_a_card())
        new = VGroup(tree.board, tree.largest, tree.plans[0,], tree.plans[1,])
        rest = shapes_but(VGroup(tree.title, tree.steps[()]), new)
        lower = (
            after(0.6 + 0.9 * len(path), tree.unfold(path, 0.8)) for path in tree.steps if path
        )
        return (
            LookAt(scene.view, FRAME, run_time=1.5),
            Vanish(scene.world_but(old), run_time=0.3),
            Morph(old, new, 1.5),
            after(1.1, Appear(rest, shift=ORIGIN, run_time=0.4)),
            *lower,
        )

    def play_every_move(self) -> None:
        scene, calls, total = self._scene, self._calls, self._plan.task.cost
        clear, largest, rebuild = (piece.moves for piece in pieces(scene.disks))
        count = calls.total(str(len(clear)), " + 1", f" + {len(rebuild)}", f" = {total}")
        self._start_on(clear, "recursion.boxes")
        with scene.beat("recursion.real", half=len(clear)):
            self._follow(clear[-MOVES_TO_A_SENTENCE:], 3.6)
            scene.play(Appear(count[0], calls.tally((0,)), run_time=0.4))
            self._follow(largest, 1, Appear(count[1]))
        self._start_on(rebuild, "recursion.twin")
        with scene.beat("recursion.total", half=len(rebuild), moves=scene.words.moves(total)):
            self._follow(rebuild[-MOVES_TO_A_SENTENCE:], 3.2)
            scene.play(Appear(count[2], calls.tally((1,)), run_time=0.4))
            calls.play(None)
            self._listed.light(None)
            scene.play(Appear(count[3], run_time=0.3))
            scene.play(Pulse(count, 1.25, 0.8))
            scene.wait(0.4)
        bars = calls.ruler.taken_apart()
        scene.remove(*calls.ruler.get_family()).add(bars)
        scene.carry(clear=bars[: clear.stop], rebuild=bars[rebuild.start :])

    def _start_on(self, step: range, key: str) -> None:
        """The moves that its own sentence has no time for."""
        if early := step[:-MOVES_TO_A_SENTENCE]:
            with self._scene.beat(key):
                self._follow(early, 0)

    def _follow(self, part: range, seconds: float, *meanwhile: Animation) -> None:
        calls, listed = self._calls, self._listed

        def watch(index: int, _: float) -> None:
            calls.play(part[index])
            listed.light(part[index])

        if part.start == 0:
            self._scene.play(calls.ruler.dimming(0.3))
        run, each = listed.moves[part.start : part.stop], max(seconds / len(part), QUICKEST)
        playing = PlayMoves(self._board, run, min(each, 1.1), watch=watch, also=[calls, listed])
        self._scene.play(playing, *meanwhile)
