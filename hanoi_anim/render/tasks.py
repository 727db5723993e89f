"""What a worker does with a scene: read its options, measure it, and draw some of it."""

import io
from collections.abc import Callable
from itertools import chain
from pathlib import Path

from PIL import Image

from hanoi_anim.render.damage import Pixels, Rect
from hanoi_anim.render.gif_encoder import ClearGifEncoder, GifEncoder
from hanoi_anim.render.job import Codec, Job, Measure, Segment
from hanoi_anim.render.loading import blaming_user_code, find_class, scene_class
from hanoi_anim.render.packets import Packet, write_packets
from hanoi_anim.render.renderer import play_scene
from hanoi_anim.render.video_encoder import VideoEncoder
from hanoi_anim.settings.catalogue import SceneInfo
from hanoi_anim.settings.options import Options
from hanoi_anim.stage.scene import HanoiScene
from hanoi_anim.stage.timeline import Timeline


class PngEncoder:
    def __init__(self, clear: bool) -> None:
        self._clear = clear

    def encode(self, pixels: Pixels, damage: list[Rect], opens_clip: bool) -> list[Packet]:
        picture = io.BytesIO()
        image = Image.frombytes(
            "RGBa" if self._clear else "RGBX", pixels.shape[1::-1], pixels.tobytes()
        )
        image.convert("RGBA" if self._clear else "RGB").save(picture, "png")
        return [Packet(picture.getvalue(), True)]

    def end_segment(self) -> list[Packet]:
        return []


def class_options(scene: SceneInfo) -> Options:
    with blaming_user_code(scene):
        options = getattr(find_class(scene), "options", None)
    return options if isinstance(options, Options) else Options()


def measure(job: Job) -> Measure:
    with blaming_user_code(job.scene):
        scene, renderer = play_scene(scene_class(job), job.canvas)
    moving = tuple(renderer.moving)
    if isinstance(scene, HanoiScene):
        return Measure(scene.timeline, moving, tuple(sorted(scene.words.used)))
    return Measure(Timeline(type(scene).__name__, renderer.frames), moving, ())


def draw(
    job: Job, codec: Codec, segments: list[Segment], path: Path, count_frame: Callable[[], None]
) -> None:
    encoder = _encoder(codec, job)
    openings = {segment.frames[0] for segment in segments if segment.opens_clip}
    endings = {segment.frames[-1] for segment in segments}
    first = segments[0].frames[0]
    primer = [first - 1] if codec == "gif" and first not in openings else []

    with path.open("wb") as file, blaming_user_code(job.scene):

        def sink(frame: int, pixels: Pixels, damage: list[Rect]) -> None:
            if frame < first and isinstance(encoder, GifEncoder):
                encoder.prime(pixels)
                return
            write_packets(file, encoder.encode(pixels, damage, frame in openings))
            if frame in endings:
                write_packets(file, encoder.end_segment())
            count_frame()

        wanted = chain(primer, *(segment.frames for segment in segments))
        play_scene(scene_class(job), job.canvas, wanted, sink)


def _encoder(codec: Codec, job: Job) -> VideoEncoder | GifEncoder | PngEncoder:
    clear = job.options.is_clear
    if codec == "gif":
        return ClearGifEncoder(job.options.colors.background) if clear else GifEncoder()
    fades = job.scene.fades or job.context.dips_in or job.context.dips_out
    return PngEncoder(clear) if codec == "png" else VideoEncoder(codec, job.canvas, fades)
