"""The speech of every beat, made before drawing so that the picture can wait for it."""

import gc
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from hanoi_anim.stage.timeline import Beat
from hanoi_anim.support.cache import Cache, digest
from hanoi_anim.support.console import Report
from hanoi_anim.support.errors import InputError
from hanoi_anim.voice import sound
from hanoi_anim.voice.spoken import spoken
from hanoi_anim.voice.voices import Recordings, Voice
from hanoi_anim.wording.words import Wording

_FULL_SCALE = 1 << 15


@dataclass
class Narration:
    voice: Voice
    words: Wording
    cache: Cache
    scratch_file: Callable[[], Path]

    def __post_init__(self) -> None:
        self._takes: dict[tuple[str, str], Path] = {}

    def record(self, beats: Sequence[Beat], report: Report) -> None:
        self.voice.check(list(dict.fromkeys(beat.key for beat in beats)))
        faults = []
        for done, beat in enumerate(beats, 1):
            text, take = spoken(beat.text, self.words), self.scratch_file()
            self._takes[beat.key, beat.text] = take
            key = self.cache.key("speech", self.voice.identity(beat.key, text))
            if self.cache.fetch(key, take):
                continue
            file = self.voice.speak(beat.key, text, self.scratch_file())
            try:
                samples = sound.levelled(sound.decode(file))
            except InputError as error:
                name = f"'{file}'" if isinstance(self.voice, Recordings) else beat.key
                faults.append(f"{name}: {error}")
                continue
            take.write_bytes((samples * _FULL_SCALE).astype(np.int16).tobytes())
            self.cache.store(key, take)
            # PyAV's filters and files are cycles that hold large buffers the collector cannot see.
            gc.collect()
            report("Speaking", done, len(beats))
        if faults:
            raise InputError(f"Unusable sound for {'; '.join(faults)}. Record or word it again.")

    def seconds(self, beats: Sequence[Beat], speed: float) -> dict[str, float]:
        """By key, on the clock of a scene played at `speed`. A key said twice gets the longer."""
        lengths = sorted((len(self._samples(beat)) / sound.RATE, beat.key) for beat in beats)
        return {key: seconds * speed for seconds, key in lengths}

    def track(self, beats: Sequence[Beat], frames: int, fps: int, kind: str) -> Path:
        """A sound file for a film of this kind, with each beat's speech on its first frame."""

        def sample(frame: int) -> int:
            return round(frame * sound.RATE / fps)

        takes = [(beat.start, digest(self._take(beat))) for beat in beats]
        key, file = self.cache.key("track", takes, frames, fps, kind), self.scratch_file()
        if not self.cache.fetch(key, file):
            sounds = ((sample(beat.start), self._samples(beat)) for beat in beats)
            sound.write_track(file, kind, sounds, sample(frames))
            self.cache.store(key, file)
        return file

    def _take(self, beat: Beat) -> Path:
        return self._takes[beat.key, beat.text]

    def _samples(self, beat: Beat) -> sound.Samples:
        return np.fromfile(self._take(beat), np.int16).astype(np.float32) / np.float32(_FULL_SCALE)
