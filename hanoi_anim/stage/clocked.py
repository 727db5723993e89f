"""A Manim scene with our camera, that counts time in whole frames under any renderer."""

from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeVar

from manim import Animation, Mobject, MovingCameraScene, Scene, Wait

from hanoi_anim.mobjects.layout import Layer
from hanoi_anim.stage.camera import StageCamera, View, lift
from hanoi_anim.support.errors import InputError

_HAIR = 1e-6

AnyMobject = TypeVar("AnyMobject", bound=Mobject)


class ClockedScene(Scene):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        if isinstance(self, MovingCameraScene):
            raise InputError("A HanoiScene has its own camera: move self.view, not camera.frame.")
        kwargs.setdefault("camera_class", StageCamera)
        super().__init__(*args, **kwargs)
        self._timed: list[tuple[range, Callable[[int], object]]] = []

    @property
    def _stage(self) -> StageCamera:
        assert isinstance(self.camera, StageCamera), "these scenes need the Cairo renderer"
        return self.camera

    @cached_property
    def view(self) -> View:
        # Not a property, so that a user's scene may keep the name for something of its own.
        return self._stage.view

    def overlay(self, mobject: AnyMobject) -> AnyMobject:
        """Fixes a mobject to the frame, over the world. Add or animate it as usual."""
        lift(mobject, Layer.OVERLAY)
        return mobject

    @property
    def fps(self) -> float:
        return self._stage.frame_rate

    @property
    def frame(self) -> int:
        """The number of frames so far."""
        return round(self.time * self.fps)

    def frames(self, seconds: float) -> int:
        return round(seconds * self.fps)

    def seconds(self, frames: int) -> float:
        return frames / self.fps

    def _meanwhile(self, frames: range, show: Callable[[int], object]) -> None:
        """Calls `show(frame)`, whatever is being played, on these frames and on the next one."""
        self._timed.append((frames, show))

    def get_run_time(self, animations: list[Animation]) -> float:
        frames = max(1, self.frames(max(animation.run_time for animation in animations)))
        # Manim rounds a still wait down and anything else up; a hair's breadth cancels both.
        waiting = len(animations) == 1 and isinstance(animations[0], Wait)
        still = waiting and not self.should_update_mobjects()
        return (frames + (_HAIR if still else -_HAIR)) / self.fps

    def wait(
        self,
        duration: float = 1,
        stop_condition: Callable[[], bool] | None = None,
        frozen_frame: bool | None = None,
    ) -> None:
        """A still wait draws one frame, so it is cut around what happens meanwhile."""
        if stop_condition:
            super().wait(duration, stop_condition, frozen_frame)
            return
        end = self.frame + self.frames(duration)
        edges = {edge for frames, _ in self._timed for edge in (frames.start, frames.stop)}
        for edge in [*sorted(edge for edge in edges if edge < end), end]:
            if edge > self.frame:
                busy = any(self.frame in frames for frames, _ in self._timed)
                seconds = self.seconds(edge - self.frame)
                self.play(Wait(seconds, frozen_frame=False if busy else frozen_frame))

    def begin_animations(self) -> None:
        self._catch_up()
        super().begin_animations()

    def update_to_time(self, t: float) -> None:
        super().update_to_time(t)
        self._catch_up()

    def get_moving_mobjects(self, *animations: Animation) -> list[Mobject]:
        """Tells Manim's own renderer when it cannot keep a still background."""
        moving = {part for animation in animations for part in animation.mobject.get_family()}
        if self._timed or not moving.isdisjoint((self._stage.view, self._stage.room)):
            return self.get_mobject_family_members()
        return super().get_moving_mobjects(*animations)

    def _catch_up(self) -> None:
        for frames, show in self._timed:
            if frames.start <= self.frame:
                show(min(self.frame, frames.stop))
        self._timed = [timed for timed in self._timed if timed[0].stop > self.frame]
