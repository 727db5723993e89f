"""The two things a worker does with a scene: measure it, and turn some of it into a reel."""

import io
from collections.abc import Callable
from itertools import chain
from pathlib import Path

from PIL import Image

from hanoi_anim.render.damage import Pixels, Rect
from hanoi_anim.render.gif_encoder import GifEncoder
from hanoi_anim.render.job import Canvas, Codec, Job, Plan, Segment
from hanoi_anim.render.loading import blaming_user_code, scene_class
from hanoi_anim.render.reel import Packet, write_packets
from hanoi_anim.render.renderer import perform
from hanoi_anim.render.video_encoder import VideoEncoder
from hanoi_anim.stage.scene import HanoiScene
from hanoi_anim.timeline import Timeline


class PngEncoder:
    def encode(self, pixels: Pixels, damage: list[Rect], opens_clip: bool) -> list[Packet]:
        picture = io.BytesIO()
        Image.fromarray(pixels).convert("RGB").save(picture, "png")
        return [Packet(picture.getvalue(), True)]

    def end_segment(self) -> list[Packet]:
        return []


def rehearse(job: Job) -> Plan:
    with blaming_user_code(job):
        scene, renderer = perform(scene_class(job), job.canvas)
    if isinstance(scene, HanoiScene):
        return Plan(scene.timeline, renderer.moving_frames, tuple(sorted(scene.words.used)))
    return Plan(Timeline(type(scene).__name__, renderer.frames), renderer.moving_frames, ())


def film(
    job: Job, codec: Codec, segments: list[Segment], reel: Path, count_frame: Callable[[], None]
) -> None:
    encoder = _encoder(codec, job.canvas)
    openings = {segment.frames[0] for segment in segments if segment.opens_clip}
    endings = {segment.frames[-1] for segment in segments}
    first = segments[0].frames[0]
    primer = [first - 1] if codec == "gif" and first not in openings else []

    with reel.open("wb") as file, blaming_user_code(job):

        def sink(frame: int, pixels: Pixels, damage: list[Rect]) -> None:
            if frame < first and isinstance(encoder, GifEncoder):
                encoder.prime(pixels)
                return
            write_packets(file, encoder.encode(pixels, damage, frame in openings))
            if frame in endings:
                write_packets(file, encoder.end_segment())
            count_frame()

        wanted = chain(primer, *(segment.frames for segment in segments))
        perform(scene_class(job), job.canvas, wanted, sink)


def _encoder(codec: Codec, canvas: Canvas) -> VideoEncoder | GifEncoder | PngEncoder:
    if codec == "gif":
        return GifEncoder()
    return PngEncoder() if codec == "png" else VideoEncoder(codec, canvas)
