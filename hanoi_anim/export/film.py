"""Finished scenes end to end: what every exporter reads."""

from base64 import b64encode
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, chain
from pathlib import Path
from typing import NamedTuple

from hanoi_anim.render.job import Canvas
from hanoi_anim.render.packets import Packet, read_packets
from hanoi_anim.stage.timeline import Beat, Cue, Timeline


class Cover(NamedTuple):
    title: str
    subtitle: str
    logo: bytes | None
    """A PNG."""

    @property
    def logo_address(self) -> str | None:
        return f"data:image/png;base64,{b64encode(self.logo).decode()}" if self.logo else None


class Chapter(NamedTuple):
    title: str
    start: int
    end: int
    beats: list[Beat]


@dataclass(frozen=True)
class Film:
    canvas: Canvas
    timelines: list[Timeline]
    packet_files: list[list[Path]]
    """For each chapter."""

    @property
    def frames(self) -> int:
        return sum(timeline.frames for timeline in self.timelines)

    def packets(self) -> Iterator[Packet]:
        return read_packets(*chain(*self.packet_files))

    def seconds(self, frame: int) -> float:
        return frame / self.canvas.fps

    def chapters(self) -> Iterator[Chapter]:
        """With every frame counted from the start of the film."""
        starts = accumulate((timeline.frames for timeline in self.timelines), initial=0)
        for timeline, start in zip(self.timelines, starts, strict=False):
            beats = [beat.delayed(start) for beat in timeline.beats]
            yield Chapter(timeline.title, start, start + timeline.frames, beats)

    def beats(self) -> list[Beat]:
        return [beat for chapter in self.chapters() for beat in chapter.beats]

    def cues(self) -> list[Cue]:
        return [cue for beat in self.beats() for cue in beat.cues if cue.start < cue.end]

    def only(self, chapter: int) -> "Film":
        return Film(self.canvas, [self.timelines[chapter]], [self.packet_files[chapter]])
