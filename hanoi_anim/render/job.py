"""What the workers are asked for, and what they answer. All plain data."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple

from hanoi_anim.settings.catalogue import SceneInfo
from hanoi_anim.settings.options import Options
from hanoi_anim.stage.context import Context
from hanoi_anim.stage.timeline import Timeline

Codec = Literal["h264", "vp9", "gif", "png"]
VIDEO_CODECS: dict[str, Codec] = {"mp4": "h264", "webm": "vp9"}


@dataclass(frozen=True)
class Canvas:
    width: int
    height: int
    fps: int
    speed: float = 1
    """Seconds of the scene's clock in a second of the film."""
    quantiser: int = 25
    """H.264's: the higher, the smaller and the coarser."""
    background: str | None = None
    """As the teacher gave it. A plain Manim scene has no settings to read it from."""


@dataclass(frozen=True)
class Job:
    scene: SceneInfo
    options: Options
    canvas: Canvas
    context: Context = field(default_factory=Context)

    def knowing(self, **facts: Any) -> "Job":
        return replace(self, context=replace(self.context, **facts))


@dataclass(frozen=True)
class Measure:
    """What playing a scene without drawing it finds."""

    timeline: Timeline
    moving: tuple[range, ...]
    """The frames that may differ from the one before."""
    label_keys: tuple[str, ...] = ()
    """The wording that any frame may show."""
    sentence_keys: tuple[str, ...] = ()


@dataclass(frozen=True)
class Excerpt:
    """A job, measured, and the frames of it that are wanted."""

    job: Job
    measure: Measure
    frames: range

    @property
    def timeline(self) -> Timeline:
        return self.measure.timeline.within(self.frames)

    @property
    def moving_frames(self) -> int:
        return sum(frame in self.frames for run in self.measure.moving for frame in run)


@dataclass(frozen=True)
class FrameOrder:
    """Frames to draw and encode. Each clip can be played without the others."""

    excerpt: Excerpt
    codec: Codec
    clips: tuple[range, ...]


class Segment(NamedTuple):
    """Frames that get an encoder of their own, so that any worker can take them."""

    frames: range
    opens_clip: bool
