"""Cuts timelines into slides at their stops."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from hanoi_anim.export.film import Cover
from hanoi_anim.render.job import Canvas
from hanoi_anim.render.packets import Packet, read_packets
from hanoi_anim.settings.theme import Theme
from hanoi_anim.stage.timeline import Timeline
from hanoi_anim.wording.words import Wording


@dataclass(frozen=True)
class Slide:
    title: str
    notes: tuple[str, ...]
    description: str
    still: bytes
    """Its last frame, as a PNG."""
    clip: list[Packet]


@dataclass(frozen=True)
class Deck:
    slides: Sequence[Slide]
    canvas: Canvas
    theme: Theme
    words: Wording
    cover: Cover


def cut(timeline: Timeline) -> tuple[range, ...]:
    """The frames of each slide. A stretch in which nothing is said joins its neighbour."""
    edges = [0]
    for stop in timeline.stops:
        starts = [beat.start for beat in timeline.beats]
        if any(edges[-1] <= start < stop for start in starts) and starts[-1] >= stop:
            edges.append(stop)
    return tuple(map(range, edges, [*edges[1:], timeline.frames]))


def chapter_slides(
    timeline: Timeline, stills: Sequence[Path], clips: Sequence[Path], words: Wording
) -> Iterator[Slide]:
    """The files hold a still, and a clip, for each range of `cut`."""
    ranges, packets = cut(timeline), read_packets(*clips)
    for number, (frames, still) in enumerate(zip(ranges, read_packets(*stills), strict=True), 1):
        notes = tuple(beat.text for beat in timeline.beats if beat.start in frames)
        title = timeline.title
        if len(ranges) > 1:
            title = words("slides.part", title=title, number=number, total=len(ranges))
        description = words("slides.picture", text=" ".join(notes))
        yield Slide(title, notes, description, still.data, list(islice(packets, len(frames))))
