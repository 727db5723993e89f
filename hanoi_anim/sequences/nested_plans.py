"""Going into a plan's steps, and coming back out."""

from manim import DOWN, ORIGIN, Animation, Group

from hanoi_anim.mobjects.layout import FRAME
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Change, Vanish, after
from hanoi_anim.mobjects.moves import PlayMoves
from hanoi_anim.mobjects.plan import Plan, WaitingPlan
from hanoi_anim.mobjects.tween import refit
from hanoi_anim.stage.camera import LookAt
from hanoi_anim.stage.chapter import Chapter
from hanoi_anim.stage.pacing import QUICKEST


class NestedPlans:
    """`plan` fills the frame. Those that it is a step of wait in the corner."""

    def __init__(self, scene: Chapter, plan: Plan) -> None:
        self._scene, self.plan = scene, plan
        self.corners: list[WaitingPlan] = []
        self._outer: list[tuple[Plan, int]] = []

    def go_into(self, index: int, seconds: float) -> None:
        """The camera enters a panel, which turns out to be a whole plan."""
        scene, outer, step = self._scene, self.plan, self.plan.steps.each[index]
        corner = scene.overlay(WaitingPlan(outer.task, index, len(self.corners), scene.palette))
        self.corners.append(corner)
        self._outer.append((outer, index))
        self.plan = Plan(step.task, step.position, scene.palette)
        refit(self.plan, FRAME, step.area)
        scene.play(
            LookAt(scene.view, step.area, run_time=seconds),
            Morph(step.picture, self.plan, seconds),
            after(0.5 * seconds, Vanish(*outer.around(index), run_time=0.3 * seconds)),
            after(0.75 * seconds, Appear(corner, shift=0.3 * DOWN, run_time=0.25 * seconds)),
        )
        # The picture stays the same, but every plan can be laid out at full size.
        refit(self.plan, step.area, FRAME)
        scene.view.cover(FRAME)

    def come_out(self, seconds: float) -> None:
        """The finished plan shrinks back into its panel, in the plan that was waiting."""
        scene, inner = self._scene, self.plan
        self.plan, index = self._outer.pop()
        step = self.plan.steps.reach(None, done=index + 1).each[index]
        for board in (self.plan.board, step.board):
            board.display(inner.board.position)
        refit(inner, FRAME, step.area)
        scene.view.cover(step.area)
        around = Appear(Group(*self.plan.around(index)), shift=ORIGIN, run_time=0.3 * seconds)
        scene.play(
            LookAt(scene.view, FRAME, run_time=seconds),
            Morph(inner, step.picture, seconds),
            after(0.2 * seconds, around),
            Vanish(self.corners.pop(), run_time=0.25 * seconds),
        )

    def reach(self, index: int | None, done: int | None = None) -> Animation:
        steps = self.plan.steps
        return Change(steps, lambda: steps.reach(index, done), 0.35)

    def moves(self, index: int, seconds_each: float) -> Animation:
        """A step, disk by disk. A long one hurries."""
        task = self.plan.steps.each[index].task
        return PlayMoves(self.plan.board, task.split(), seconds_each if task.cost < 4 else QUICKEST)

    def finish(self, index: int, seconds_each: float) -> None:
        self._scene.play(self.reach(index), self.moves(index, seconds_each))
