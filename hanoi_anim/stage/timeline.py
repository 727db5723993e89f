"""What a scene said and when, in whole frames. Exporters read this and know nothing of scenes."""

import re
from dataclasses import dataclass, replace
from itertools import accumulate

from hanoi_anim.wording.marks import Mark

LINE_LENGTH = 42
READING_SPEED = 15
"""Characters a second."""
TITLE_SECONDS = 2.8
_PAUSES = dict.fromkeys(".?!", 0.7) | {":": 0.55} | dict.fromkeys(",;", 0.35)
"""How uneven two halves may be, for a cut to fall after this sign."""


@dataclass(frozen=True)
class Cue:
    """One caption: at most two lines."""

    lines: tuple[str, ...]
    start: int
    end: int

    @property
    def text(self) -> str:
        return " ".join(self.lines)


@dataclass(frozen=True)
class Beat:
    """One sentence, and the frames that go with it."""

    key: str
    text: str
    start: int
    end: int
    cues: tuple[Cue, ...]
    countdown: int | None = None
    """For a question, the frame at which it has been asked and the class thinks."""
    marks: tuple[Mark, ...] = ()

    def delayed(self, frames: int) -> "Beat":
        return replace(
            self,
            start=self.start + frames,
            end=self.end + frames,
            cues=tuple(Cue(cue.lines, cue.start + frames, cue.end + frames) for cue in self.cues),
            countdown=None if self.countdown is None else self.countdown + frames,
        )


@dataclass(frozen=True)
class Timeline:
    title: str
    frames: int
    beats: tuple[Beat, ...] = ()
    stops: tuple[int, ...] = ()
    """Where a teacher with slides would pause: the first frame after each pause."""
    skipped: tuple[str, ...] = ()
    """The keys of the beats that were left out."""

    def within(self, frames: range) -> "Timeline":
        """The timeline of a clip of these frames."""
        beats = tuple(beat.delayed(-frames.start) for beat in self.beats if beat.start in frames)
        stops = tuple(stop - frames.start for stop in self.stops if stop - 1 in frames)
        return replace(self, frames=len(frames), beats=beats, stops=stops)


def cues(text: str, start: int, frames: int) -> tuple[Cue, ...]:
    """A sentence as captions, which share its frames by their length."""
    parts = _captions(_words(text))
    lengths = [0, *accumulate(len(" ".join(lines)) for lines in parts)]
    edges = [start + round(frames * length / (lengths[-1] or 1)) for length in lengths]
    return tuple(map(Cue, parts, edges, edges[1:]))


def _words(text: str) -> list[str]:
    # Not str.split, which would also break at no-break spaces.
    return re.findall(rf"[^ \t\r\n\u0085\u2028\u2029]{{1,{LINE_LENGTH}}}", text)


def _captions(words: list[str]) -> list[tuple[str, ...]]:
    if len(line := " ".join(words)) <= LINE_LENGTH:
        return [(line,)]
    # Long texts are cut near the middle, where the two halves stay the most even.
    middle = len(words) // 2
    cuts = range(max(1, middle - LINE_LENGTH), min(len(words), middle + LINE_LENGTH))
    halves = [(" ".join(words[:cut]), " ".join(words[cut:])) for cut in cuts]
    if fitting := [pair for pair in halves if max(map(len, pair)) <= LINE_LENGTH]:
        return [min(fitting, key=_awkwardness)]
    first, second = min(halves, key=_awkwardness)
    return _captions(_words(first)) + _captions(_words(second))


def _awkwardness(halves: tuple[str, str]) -> float:
    first, second = halves
    pause = _PAUSES.get(first[-1], 0)
    return abs(len(first) - len(second)) / (len(first) + len(second)) - pause
