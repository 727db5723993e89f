"""Sound as samples: decoded from anything, levelled, and encoded as one track."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import chain
from pathlib import Path
from typing import Any

import av
import numpy as np
import numpy.typing as npt
from av.audio.stream import AudioStream

from hanoi_anim.support.errors import InputError

Samples = npt.NDArray[np.float32]
"""Mono, at RATE."""

RATE = 48_000
LOUDNESS = -16
MAX_SECONDS = 600

# The ceiling leaves room for the overshoot of lossy encoding.
_CEILING, _SILENCE, _ONSET = 0.75, 1e-3, 0.02
_SLACK = 512
_FORMATS = "wav,mp3,mov,ogg,flac,aac,matroska"
_ENCODERS = {"mp4": ("aac", {"aac_coder": "fast"}), "webm": ("libopus", {})}


def decode(path: Path) -> tuple[Samples, float]:
    """A sound file without the silence around it, and the seconds cut from its start.

    The error says what is wrong, not where.
    """
    resampler = av.AudioResampler("flt", "mono", RATE)
    chunks, length = [np.zeros(0, np.float32)], 0
    try:
        # Only real sound formats: a playlist renamed .mp3 must not lead to other files.
        with av.open(str(path.resolve()), options={"format_whitelist": _FORMATS}) as file:
            if not file.streams.audio:
                raise InputError("it holds no sound")
            for frame in chain(file.decode(audio=0), [None]):
                for converted in resampler.resample(frame):
                    chunks.append(converted.to_ndarray()[0].astype(np.float32))
                    length += converted.samples
                if length > MAX_SECONDS * RATE:
                    raise InputError(f"it lasts over {MAX_SECONDS // 60} minutes")
            promised = (file.duration or 0) / av.time_base
            exact = file.format.name != "mp3"
    except (av.FFmpegError, ValueError) as error:
        if isinstance(error, InputError):
            raise
        raise InputError("it is empty or damaged") from error
    samples = np.concatenate(chunks)
    if _is_cut_short(path.read_bytes()) or (exact and length / RATE < promised - 0.5):
        raise InputError("it is cut short")
    peak = np.abs(samples).max(initial=0)
    if not _SILENCE < peak < np.inf:
        raise InputError("it is silent")
    heard = np.flatnonzero(np.abs(samples) > _ONSET * peak)
    start = max(int(heard[0]) - RATE // 200, 0)
    return samples[start : heard[-1] + RATE // 20], start / RATE


def _is_cut_short(data: bytes) -> bool:
    """FFmpeg plays these formats without a word when they end early, though each gives its size."""
    if data.startswith(b"RIFF"):
        size, left_unknown = int.from_bytes(data[4:8], "little"), 0x7FFF0000
        return len(data) + _SLACK < size < left_unknown
    if data.startswith(b"OggS"):
        page = data[data.rfind(b"OggS") :]
        return len(page) < 27 or len(page) < 27 + page[26] + sum(page[27 : 27 + page[26]])
    mp3_header = re.search(rb"\0(?:Xing|Info)\0\0\0\x0f.{4}(.{4})", data, re.DOTALL)
    return bool(mp3_header and len(data) + _SLACK < int.from_bytes(mp3_header[1], "big"))


def levelled(samples: Samples) -> Samples:
    """At LOUDNESS, with its peaks under the ceiling."""
    samples = samples / np.abs(samples).max()
    # Limiting takes a little loudness away, so the gain is measured again after it.
    for _ in range(3):
        gain = np.float32(10 ** ((LOUDNESS - max(_loudness(samples), -60)) / 20))
        frames = _filtered(samples * gain, "alimiter", f"limit={_CEILING}:level=false:latency=true")
        samples = np.concatenate([frame.to_ndarray()[0] for frame in frames], dtype=np.float32)
    return samples


def _loudness(samples: Samples) -> float:
    # The meter needs whole blocks: a very short sound is measured as if repeated.
    frames = _filtered(np.resize(samples, max(len(samples), RATE)), "ebur128", "metadata=1")
    readings = [frame.metadata.get("lavfi.r128.I") for frame in frames]
    return float([reading for reading in readings if reading][-1])


def _filtered(samples: Samples, name: str, arguments: str) -> Iterator[Any]:
    graph = av.filter.Graph()
    source = graph.add_abuffer(sample_rate=RATE, format="flt", layout="mono")
    steps = graph.add(name, arguments), graph.add("aformat", "flt"), graph.add("abuffersink")
    graph.link_nodes(source, *steps).configure()
    graph.push(_frame(samples, 0))
    graph.push(None)
    with suppress(EOFError):
        while True:
            yield graph.pull()


def write_track(path: Path, kind: str, sounds: Iterable[tuple[int, Samples]], length: int) -> None:
    """Each sound at its sample, in order, with silence between."""
    codec, options = _ENCODERS[kind]
    with av.open(str(path), "w", format=kind) as file:
        stream = file.add_stream(codec, rate=RATE, options=options, layout="mono")
        assert isinstance(stream, AudioStream)
        stream.bit_rate = 64_000
        written = 0
        for chunk in _with_silences(sounds, length):
            file.mux(stream.encode(_frame(chunk, written)))
            written += len(chunk)
        file.mux(stream.encode(None))


def _with_silences(sounds: Iterable[tuple[int, Samples]], length: int) -> Iterator[Samples]:
    position = 0
    for start, samples in chain(sounds, [(length, np.zeros(0, np.float32))]):
        for second in range(position, start, RATE):
            yield np.zeros(min(RATE, start - second), np.float32)
        if len(samples):
            yield samples
        position = start + len(samples)


def _frame(samples: Samples, start: int) -> av.AudioFrame:
    frame = av.AudioFrame.from_ndarray(samples[None].astype(np.float32), "flt", "mono")
    frame.sample_rate, frame.time_base, frame.pts = RATE, Fraction(1, RATE), start
    return frame
