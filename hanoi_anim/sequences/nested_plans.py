"""Going into a plan's steps, and coming back out."""

from typing import NamedTuple

from manim import DOWN, ORIGIN, UP, Animation, AnimationGroup, Group, VGroup
from manim.typing import Vector3D

from hanoi_anim.mobjects.layout import FRAME, Area
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import (
    Appear,
    Arrive,
    Change,
    Recede,
    Timed,
    Vanish,
    timed,
)
from hanoi_anim.mobjects.moves import PlayMoves
from hanoi_anim.mobjects.plan import Plan, WaitingPlan, plan_title
from hanoi_anim.mobjects.plan_layout import WIDE
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.tween import refit
from hanoi_anim.stage.camera import LookAt, Swerve
from hanoi_anim.stage.chapter import Chapter
from hanoi_anim.stage.pacing import QUICKEST

_CLOSE = WIDE.board.inset(-0.6, -0.4)._replace(top=FRAME.top)

# Parts of the time on the way in. The way out plays them backwards.
_TRAVELLING, _TO_THE_CORNER, _OPENING = (0, 0.85), (0, 0.25), (0.3, 0.95)
# A panel's surface goes while it is small: filling the frame, its fade would weigh on a GIF.
_SURFACE, _BORDER = (0.1, 0.25), (0.48, 0.6)
# Gone before it would pass under the corner.
_HEADING = 0.38, 0.5
_MAKING_ROOM, _ONCE_CLEAR = (0, 0.14), (0.72, 0.95)
_SWERVE, _WIDEST_SWERVE, _SOONER = 0.04, 0.16, 0.07


class _Room(NamedTuple):
    """When what is around a panel fades, and when the inner plan's steps come."""

    around: tuple[float, float]
    steps: tuple[float, float]
    rise: float
    """How far those steps rise, in their own heights."""


_ROOMY, _CRAMPED = _Room((0.62, 0.8), (0.55, 1), 0.6), _Room((0.2, 0.4), (0.78, 1), 0)


class NestedPlans:
    """`plan` fills the frame. Those that it is a step of wait in the corner."""

    def __init__(self, scene: Chapter, plan: Plan) -> None:
        self._scene, self.plan = scene, plan
        self.corners: list[WaitingPlan] = []
        self._outer: list[tuple[Plan, int]] = []
        # In a tall frame, the camera cannot leave the other panels out. With no background, the
        # captions have no band for them to pass under.
        self._is_tall = plan.steps.each[0].area.width > plan.layout.frame.width / 2
        self._room = _CRAMPED if self._is_tall or scene.options.is_clear else _ROOMY

    def go_into(self, index: int, seconds: float, close: bool = False) -> None:
        """The camera enters a panel, which turns out to be a whole plan.

        With `close` it stops on the board. The steps then wait for `reveal_steps`.
        """
        scene, outer, step = self._scene, self.plan, self.plan.steps.each[index]
        corner = scene.overlay(WaitingPlan(outer, index, scene.palette))
        self.corners.append(corner)
        self._outer.append((outer, index))
        self.plan = inner = Plan(step.task, step.position, scene.palette, outer.layout)
        view = scene.view.cover(outer.layout.frame)
        seen, panel = view.framing(_CLOSE) if close else view.area, view.framing(step.area)
        refit(inner, seen, panel)
        parts = [
            (_TRAVELLING, Swerve(view, panel, self._swerve(index))),
            (_MAKING_ROOM, self._shift_the_older_cards(DOWN)),
            *self._to_the_corner(outer, index),
            (_SURFACE, Vanish(step.frame)),
            (self._border(), Vanish(step.frame.border())),
            (_HEADING, Vanish(step.heading, step.tick)),
            (self._room.around, Vanish(*outer.around(index))),
            (_OPENING, Morph(step.picture, inner.without_steps())),
        ]
        if not close:
            parts.append(
                (self._room.steps, Arrive(inner.steps, self._under(inner), fading=(0, 0.4)))
            )
        scene.play(timed(seconds, parts))
        # The picture stays the same, but every plan can be laid out at full size.
        refit(inner, panel, seen)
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
        title, border = self._fixed_title(self.plan), step.frame.border()
        parts = [
            (self._room.steps, Recede(inner.steps, self._under(inner), fading=(0, 0.4))),
            (_OPENING, Morph(inner.without_steps(), step.picture)),
            (self._room.around, Appear(Group(*self.plan.around(index)), shift=ORIGIN)),
            (_HEADING, Appear(Group(step.heading, step.tick), shift=ORIGIN)),
            (self._border(), Appear(border, shift=ORIGIN)),
            (_SURFACE, Appear(step.frame, shift=ORIGIN)),
            (_MAKING_ROOM, self._shift_the_older_cards(UP)),
            *self._from_the_corner(title, index),
            (_TRAVELLING, Swerve(scene.view, frame, self._swerve(index))),
        ]
        scene.play(timed(seconds, (((1 - end, 1 - start), each) for (start, end), each in parts)))
        self.corners.pop()
        scene.remove(border, *title.get_family()).add(self.plan.title)

    def _under(self, plan: Plan) -> Area:
        """Where its steps wait while its board fills the panel."""
        steps = Area.of(plan.steps)
        return Area.around(
            steps.x, steps.y - self._room.rise * steps.height, steps.width, steps.height
        )

    def _swerve(self, index: int) -> float:
        """The first step lies under the corner, so its plan would rise through the cards.

        A tall frame has no width to spare.
        """
        return 0 if index or self._is_tall else min(_SWERVE * len(self.corners), _WIDEST_SWERVE)

    def _border(self) -> tuple[float, float]:
        """The more cards there are, the sooner a panel's border would reach them."""
        sooner = _SOONER * max(0, len(self.corners) - 2)
        return _BORDER[0] - sooner, _BORDER[1] - sooner

    def _to_the_corner(self, plan: Plan, index: int) -> list[Timed]:
        """Towards the last step, the plan itself leaves by the corner. Its card comes after it."""
        card = self.corners[-1]
        if index:
            arriving = _ONCE_CLEAR, Appear(card, shift=DOWN / 2)
            return [(self._room.around, Vanish(plan.title)), arriving]
        self._scene.remove(plan.title)
        return [(_TO_THE_CORNER, Morph(self._fixed_title(plan), card))]

    def _from_the_corner(self, title: Parts, index: int) -> list[Timed]:
        card = self.corners[-1]
        if index:
            returning = self._room.around, Appear(self.plan.title, shift=ORIGIN)
            return [returning, (_ONCE_CLEAR, Vanish(card, shift=UP / 2))]
        return [(_TO_THE_CORNER, Morph(card, title))]

    def _shift_the_older_cards(self, way: Vector3D) -> Animation:
        """The newest is on top, level with the title that it comes from."""
        older, pitch = VGroup(self.corners[:-1]), self.plan.layout.corner_pitch
        return Change(older, lambda: older.shift(pitch * way))

    def _fixed_title(self, plan: Plan) -> Parts:
        """Its title where the camera cannot move it, to travel to the corner or from it."""
        title = plan_title(plan.task, self._scene.palette, plan.title_area)
        return self._scene.overlay(Parts(title=title))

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
        return AnimationGroup(PlayMoves(each, step.task.split(), seconds) for each in boards)

    def finish(self, index: int, seconds_each: float) -> None:
        """Lights a step and plays it. The last one has no next to bring its tick."""
        has_disks = self.plan.steps.each[index].task.disks
        self._scene.play(self.reach(index), *[self.moves(index, seconds_each)] if has_disks else [])
        if index == len(self.plan.steps.each) - 1:
            self.tick_every_step()

    def tick_every_step(self) -> None:
        self._scene.play(self.reach(None, done=len(self.plan.steps.each)))
        self._scene.wait(0.3)
