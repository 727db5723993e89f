"""Going into a plan's steps, and coming back out."""

from manim import LEFT, ORIGIN, RIGHT, Animation, AnimationGroup, Group, VGroup

from hanoi_anim.mobjects.layout import FRAME, Area
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Arrive, Change, Recede, Vanish, timed
from hanoi_anim.mobjects.moves import PlayMoves
from hanoi_anim.mobjects.plan import Plan, WaitingPlan
from hanoi_anim.mobjects.plan_layout import WIDE
from hanoi_anim.mobjects.tween import refit
from hanoi_anim.stage.camera import LookAt
from hanoi_anim.stage.chapter import Chapter
from hanoi_anim.stage.pacing import QUICKEST

_CLOSE = WIDE.board.inset(-0.6, -0.4)._replace(top=FRAME.top)
# Parts of the time on the way in. What is around a panel stays until the camera has left it out.
_TRAVELLING, _AROUND, _OPENING, _RISING = (0, 0.85), (0.62, 0.8), (0.3, 0.95), (0.45, 1)
# The corner is cleared for the journey, or the picture would pass under it.
_CLEARING, _RETURNING = (0, 0.12), (0.82, 1)


def _under(plan: Plan) -> Area:
    """Where its steps wait while its board fills the panel."""
    steps = Area.of(plan.steps)
    return Area.around(steps.x, steps.y - steps.height, steps.width, steps.height)


class NestedPlans:
    """`plan` fills the frame. Those that it is a step of wait in the corner."""

    def __init__(self, scene: Chapter, plan: Plan) -> None:
        self._scene, self.plan = scene, plan
        self.corners: list[WaitingPlan] = []
        self._outer: list[tuple[Plan, int]] = []

    def go_into(
        self, index: int, seconds: float, close: bool = False, trading: bool = False
    ) -> None:
        """The camera enters a panel, which turns out to be a whole plan.

        With `close` it stops on the board, and the steps wait for `reveal_steps`.
        With `trading` the pegs keep the outer plan's words, until the scene recasts them.
        """
        scene, outer, step = self._scene, self.plan, self.plan.steps.each[index]
        self._outer.append((outer, index))
        waiting = self._renew_the_corner()
        self.plan = Plan(step.task, step.position, scene.palette, outer.layout)
        if trading:
            self.plan.board.name_the_roles(outer.task)
        view = scene.view.cover(outer.layout.frame)
        seen, panel = view.framing(_CLOSE) if close else view.area, view.framing(step.area)
        refit(self.plan, seen, panel)
        parts = [
            (_TRAVELLING, LookAt(view, panel)),
            (_CLEARING, Vanish(waiting)),
            (_AROUND, Vanish(*outer.around(index))),
            (_OPENING, Morph(step.picture, self.plan.without_steps())),
            (_RETURNING, Appear(VGroup(self.corners), shift=RIGHT / 3)),
        ]
        if not close:
            parts.append((_RISING, Arrive(self.plan.steps, _under(self.plan), fading=(0, 0.4))))
        scene.play(timed(seconds, parts))
        # The picture stays the same, but every plan can be laid out at full size.
        refit(self.plan, panel, seen)
        view.cover(seen)

    def reveal_steps(self) -> tuple[Animation, ...]:
        return LookAt(self._scene.view, FRAME, run_time=1.2), Appear(*self.plan.steps, run_time=1.2)

    def come_out(self, seconds: float, finished: bool = True) -> None:
        """The plan shrinks back into its panel, in the plan that was waiting."""
        scene, inner = self._scene, self.plan
        self.plan, index = self._outer.pop()
        step = self.plan.steps.reach(None, done=index + finished).each[index]
        for board in (self.plan.board, step.board):
            board.display(inner.board.position)
        frame, panel = inner.layout.frame, scene.view.framing(step.area)
        refit(inner, frame, panel)
        scene.view.cover(panel)
        leaving = self._renew_the_corner()
        parts = [
            (_RETURNING, Vanish(leaving, shift=LEFT / 3)),
            (_RISING, Recede(inner.steps, _under(inner), fading=(0, 0.4))),
            (_OPENING, Morph(inner.without_steps(), step.picture)),
            (_AROUND, Appear(Group(*self.plan.around(index)), shift=ORIGIN)),
            (_CLEARING, Appear(VGroup(self.corners), shift=ORIGIN)),
            (_TRAVELLING, LookAt(scene.view, frame)),
        ]
        scene.play(timed(seconds, (((1 - end, 1 - start), each) for (start, end), each in parts)))

    def _renew_the_corner(self) -> VGroup:
        """A card for each plan that now waits. Gives the cards that these replace."""
        scene, old = self._scene, VGroup(self.corners)
        self.corners = [
            scene.overlay(WaitingPlan(plan, index, row, scene.palette))
            for row, (plan, index) in enumerate(self._outer)
        ]
        return old

    def light_the_corner(self, lit: bool) -> Animation:
        frame = self.corners[-1].frame
        return Change(frame, lambda: frame.light(lit), 0.25)

    def reach(self, index: int | None, done: int | None = None) -> Animation:
        steps = self.plan.steps
        return Change(steps, lambda: steps.reach(index, done), 0.35)

    def moves(self, index: int, seconds_each: float) -> Animation:
        """A step, disk by disk. A long one hurries. Its panel follows, and keeps the result."""
        step = self.plan.steps.each[index]
        seconds = seconds_each if step.task.cost < 4 else QUICKEST
        boards = self.plan.board, step.board
        return AnimationGroup(PlayMoves(board, step.task.split(), seconds) for board in boards)

    def finish(self, index: int, seconds_each: float) -> None:
        """Lights a step and plays it. The last one has no next to bring its tick."""
        has_disks = self.plan.steps.each[index].task.disks
        self._scene.play(self.reach(index), *[self.moves(index, seconds_each)] if has_disks else [])
        if index == len(self.plan.steps.each) - 1:
            self.tick_every_step()

    def tick_every_step(self) -> None:
        self._scene.play(self.reach(None, done=len(self.plan.steps.each)))
        self._scene.wait(0.3)
