"""The speech of every beat, made before drawing so that the picture can wait for it."""

import gc
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from hanoi_anim.stage.context import Speech
from hanoi_anim.stage.timeline import Beat
from hanoi_anim.support.cache import Cache, digest
from hanoi_anim.support.console import Report, echo
from hanoi_anim.support.errors import InputError
from hanoi_anim.voice import sound
from hanoi_anim.voice.spoken import spoken
from hanoi_anim.voice.voices import Recordings, Take, Voice
from hanoi_anim.wording.words import Wording

_FULL_SCALE = 1 << 15


@dataclass
class Narration:
    voice: Voice
    words: Wording
    cache: Cache
    scratch_file: Callable[[], Path]

    def __post_init__(self) -> None:
        self._takes: dict[tuple[str, str], tuple[Path, Speech]] = {}

    @property
    def recorded(self) -> Collection[str]:
        """The beats that the teacher has recorded."""
        return self.voice.keys if isinstance(self.voice, Recordings) else ()

    def record(self, beats: Sequence[Beat], report: Report) -> tuple[str, ...]:
        """Gives the keys of the beats that the voice lacks."""
        missing = self.voice.missing(list(dict.fromkeys(beat.key for beat in beats)))
        if missing and not self._takes:
            echo(f"No recording, so shown with captions: {', '.join(missing)}.", err=True)
        faults = []
        for done, beat in enumerate(beats, 1):
            if beat.key in missing:
                continue
            text, file = spoken(beat.text, self.words), self.scratch_file()
            prefixes = [spoken(beat.text[:offset], self.words) for _, offset in beat.marks]
            identity = self.voice.identity(beat.key, text)
            key = self.cache.key("speech", identity, text, prefixes, code=(__package__,))
            if not self.cache.fetch(key, file):
                take = self.voice.speak(beat.key, text, prefixes, self.scratch_file())
                try:
                    _save(take, [len(prefix) / (len(text) or 1) for prefix in prefixes], file)
                except InputError as error:
                    name = f"'{take.file}'" if isinstance(self.voice, Recordings) else beat.key
                    faults.append(f"{name}: {error}")
                    continue
                self.cache.store(key, file)
                # PyAV's filters and files are cycles with large buffers the collector cannot see.
                gc.collect()
                report("Speaking", done, len(beats))
            with np.load(file) as saved:
                speech = Speech(
                    len(saved["samples"]) / sound.RATE, tuple(saved["moments"].tolist())
                )
            self._takes[beat.key, beat.text] = file, speech
        if faults:
            raise InputError(f"Unusable sound for {'; '.join(faults)}. Record or word it again.")
        return tuple(missing)

    def timing(self, beats: Sequence[Beat], speed: float) -> dict[str, Speech]:
        """By key, on the clock of a scene played at `speed`. A key said twice gets the longer."""
        said = sorted(
            (self._takes[beat.key, beat.text][1], beat.key) for beat in self._voiced(beats)
        )
        return {
            key: Speech(seconds * speed, tuple(moment * speed for moment in moments))
            for (seconds, moments), key in said
        }

    def track(self, beats: Sequence[Beat], frames: int, fps: int, kind: str) -> Path:
        """A sound file for a film of this kind, with each beat's speech on its first frame."""

        def sample(frame: int) -> int:
            return round(frame * sound.RATE / fps)

        beats = self._voiced(beats)
        takes = [(beat.start, digest(self._file(beat))) for beat in beats]
        key, file = self.cache.key("track", takes, frames, fps, kind), self.scratch_file()
        if not self.cache.fetch(key, file):
            sounds = ((sample(beat.start), self._samples(beat)) for beat in beats)
            sound.write_track(file, kind, sounds, sample(frames))
            self.cache.store(key, file)
        return file

    def _voiced(self, beats: Sequence[Beat]) -> list[Beat]:
        return [beat for beat in beats if (beat.key, beat.text) in self._takes]

    def _file(self, beat: Beat) -> Path:
        return self._takes[beat.key, beat.text][0]

    def _samples(self, beat: Beat) -> sound.Samples:
        with np.load(self._file(beat)) as saved:
            return np.asarray(saved["samples"], np.float32) / np.float32(_FULL_SCALE)


def _save(take: Take, shares: list[float], path: Path) -> None:
    """Where the voice cannot time the marks, each falls at its share of the sentence."""
    samples, cut = sound.decode(take.file)
    spread = [cut + share * len(samples) / sound.RATE for share in shares]
    moments = np.maximum(np.array(take.moments or spread) - cut, 0)
    with path.open("wb") as file:
        np.savez(
            file, samples=(sound.levelled(samples) * _FULL_SCALE).astype(np.int16), moments=moments
        )
