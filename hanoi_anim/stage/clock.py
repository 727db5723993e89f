"""A Manim scene that counts time in whole frames, under any renderer."""

from manim import Animation, Camera, Scene, Wait

_HAIR = 1e-6


class ClockedScene(Scene):
    @property
    def cairo_camera(self) -> Camera:
        assert isinstance(self.camera, Camera), "these scenes need the Cairo renderer"
        return self.camera

    @property
    def fps(self) -> float:
        return self.cairo_camera.frame_rate

    @property
    def frame(self) -> int:
        """The number of frames so far."""
        return round(self.time * self.fps)

    def frames(self, seconds: float) -> int:
        return round(seconds * self.fps)

    def seconds(self, frames: int) -> float:
        return frames / self.fps

    def get_run_time(self, animations: list[Animation]) -> float:
        frames = max(1, self.frames(max(animation.run_time for animation in animations)))
        # Manim rounds a still wait down and anything else up; a hair's breadth cancels both.
        waiting = len(animations) == 1 and isinstance(animations[0], Wait)
        still = waiting and not self.should_update_mobjects()
        return (frames + (_HAIR if still else -_HAIR)) / self.fps
