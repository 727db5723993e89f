"""MP4 and WebM: puts encoded frames, sound, subtitles and chapters in one file."""

import heapq
import struct
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from fractions import Fraction
from pathlib import Path
from typing import Any

import av
from av.container import OutputContainer
from av.stream import Stream
from av.video.frame import PictureType
from av.video.stream import VideoStream

from hanoi_anim.export.film import Film
from hanoi_anim.export.subtitles import defused
from hanoi_anim.render.job import VIDEO_CODECS, Canvas
from hanoi_anim.render.packets import Packet
from hanoi_anim.render.video_codecs import ENCODERS, configure
from hanoi_anim.settings.values import TRANSPARENT

# The mov_text encoder takes its default style from an ASS header, and will not open without one.
_SUBTITLE_HEADER = b"""[Script Info]
ScriptType: v4.00+

[V4+ Styles]
Format: Name, Fontname, Fontsize, PrimaryColour, Alignment
Style: Default,Arial,16,&Hffffff,2

[Events]
Format: Layer, Start, End, Style, Text
"""


def write_video(
    path: Path,
    film: Film,
    kind: str,
    sound: Path | None,
    language: str,
    subtitles: bool,
    chapters: bool,
) -> None:
    """`language` has three letters. Only an MP4 gets a track for `subtitles`."""
    with ExitStack() as stack:
        container = stack.enter_context(_open(path, kind))
        video = _clear_video if film.canvas.background == TRANSPARENT else _video
        tracks = [video(container, kind, film.canvas, film.packets())]
        if sound:
            source = stack.enter_context(av.open(sound))
            stream = container.add_stream_from_template(source.streams.audio[0])
            stream.metadata["language"] = language
            tracks.append(_copied(source.demux(audio=0), stream))
        if subtitles and kind == "mp4" and film.cues():
            tracks.append(_subtitles(container, film, language))
        if chapters:
            container.set_chapters(_chapters(film))
        for packet in heapq.merge(*tracks, key=lambda packet: packet.pts * packet.time_base):
            container.mux(packet)


def write_clip(path: Path, canvas: Canvas, packets: Iterable[Packet]) -> None:
    """A bare MP4."""
    with _open(path, "mp4") as container:
        for packet in _video(container, "mp4", canvas, packets):
            container.mux(packet)


def _open(path: Path, kind: str) -> OutputContainer:
    options = {"movflags": "+faststart"} if kind == "mp4" else {}
    # An absolute path, or FFmpeg would take a folder named "a:b" for a protocol.
    return av.open(str(path.resolve()), "w", format=kind, container_options=options)


def _add_video_stream(container: OutputContainer, kind: str, canvas: Canvas) -> VideoStream:
    stream = container.add_stream(ENCODERS[VIDEO_CODECS[kind]], rate=canvas.fps)
    assert isinstance(stream, VideoStream)
    configure(stream.codec_context, VIDEO_CODECS[kind], canvas)
    return stream


def _video(
    container: OutputContainer, kind: str, canvas: Canvas, packets: Iterable[Packet]
) -> Iterator[Any]:
    # This encoder is given no frame: set up like the workers', it supplies the stream's header.
    stream = _add_video_stream(container, kind, canvas)
    return (
        _packet(data, stream, range(frame, frame + 1), canvas.fps, keyframe)
        for frame, (data, keyframe) in enumerate(packets)
    )


def _clear_video(
    container: OutputContainer, kind: str, canvas: Canvas, pictures: Iterable[Packet]
) -> Iterator[Any]:
    """From PNG pictures: VP9's opacity travels beside a packet, where the cache would lose it."""
    stream = _add_video_stream(container, kind, canvas)
    stream.pix_fmt = "yuva420p"
    decoder = av.CodecContext.create("png", "r")
    decoder.thread_count = 1

    def encoded() -> Iterator[Any]:
        for number, picture in enumerate(pictures):
            # Or else the decoder would add it to the picture before.
            (packet := av.Packet(picture.data)).is_keyframe = True
            (drawn,) = decoder.decode(packet)
            frame = drawn.reformat(
                format="yuva420p", dst_colorspace="ITU709", dst_color_range="MPEG"
            )
            frame.pts, frame.time_base, frame.pict_type = (
                number,
                Fraction(1, canvas.fps),
                PictureType.NONE,
            )
            yield from stream.encode(frame)
        yield from stream.encode(None)

    return encoded()


def _subtitles(container: OutputContainer, film: Film, language: str) -> Iterator[Any]:
    stream = container.add_stream("mov_text")
    stream.metadata["language"] = language
    # In any coarser base, the muxer rounds each cue short, and fills the gap with an empty one.
    stream.time_base = stream.codec_context.time_base = Fraction(1, film.canvas.fps * 48_000)
    stream.codec_context.subtitle_header = _SUBTITLE_HEADER

    def sample(text: str, frames: range) -> Any:
        data = defused(text).encode()
        return _packet(struct.pack(">H", len(data)) + data, stream, frames, film.canvas.fps, True)

    return (sample("\n".join(cue.lines), range(cue.start, cue.end)) for cue in film.cues())


def _packet(data: bytes, stream: Stream, frames: range, fps: int, keyframe: bool) -> Any:
    packet = av.Packet(data)
    packet.stream, packet.time_base, packet.is_keyframe = stream, Fraction(1, fps), keyframe
    packet.pts = packet.dts = frames.start
    packet.duration = len(frames)
    return packet


def _copied(packets: Iterable[Any], stream: Stream) -> Iterator[Any]:
    for packet in packets:
        if packet.pts is not None:
            packet.stream = stream
            yield packet


def _chapters(film: Film) -> list[Any]:
    return [
        {
            "id": number,
            "start": chapter.start,
            "end": chapter.end,
            "time_base": Fraction(1, film.canvas.fps),
            "metadata": {"title": chapter.title},
        }
        for number, chapter in enumerate(film.chapters(), 1)
    ]
