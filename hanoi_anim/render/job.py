"""What the workers are asked for, and what they answer. All plain data."""

from dataclasses import dataclass
from typing import Literal

from hanoi_anim.options import Options
from hanoi_anim.timeline import Timeline

Codec = Literal["h264", "vp9", "gif", "png"]
VIDEO_CODECS: dict[str, Codec] = {"mp4": "h264", "webm": "vp9"}


@dataclass(frozen=True)
class Canvas:
    width: int
    height: int
    fps: int


@dataclass(frozen=True)
class Job:
    scene: str
    """`module:Class` in hanoi_anim.scenes, or `/path/to/file.py:Class`."""
    options: Options
    canvas: Canvas

    @property
    def built_in(self) -> bool:
        return not self.scene.rpartition(":")[0].lower().endswith(".py")


@dataclass(frozen=True)
class Plan:
    """What a rehearsal found."""

    timeline: Timeline
    moving_frames: int
    """At most this many frames differ from the one before."""
    wording_keys: tuple[str, ...]


@dataclass(frozen=True)
class Shot:
    """Frames to draw and encode. Each clip can be played without the others."""

    job: Job
    plan: Plan
    codec: Codec
    clips: tuple[range, ...]

    @classmethod
    def whole(cls, job: Job, plan: Plan, codec: Codec) -> "Shot":
        return cls(job, plan, codec, (range(plan.timeline.frames),))


@dataclass(frozen=True)
class Segment:
    """Frames that get an encoder of their own, so that any worker can take them."""

    frames: range
    opens_clip: bool
