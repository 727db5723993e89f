"""What a worker does with a scene: read its options, measure it, and draw some of it."""

import io
from collections.abc import Callable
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
        labels, sentences = (tuple(sorted(keys)) for keys in (scene.words.used, scene.words.said))
        return Measure(scene.timeline, moving, labels, sentences)
    return Measure(Timeline(type(scene).__name__, renderer.frames), moving)


def draw(
    job: Job, codec: Codec, files: dict[Segment, Path], count_frame: Callable[[], None]
) -> None:
    """Writes each segment's packets to its file. The segments are in order."""
    encoder, waiting = _encoder(codec, job), list(files)
    packets: list[Packet] = []
    wanted = {frame for segment in files for frame in segment.frames}
    if codec == "gif":
        # An image holds only what differs from the frame before.
        wanted |= {segment.frames.start - 1 for segment in files if not segment.opens_clip}

    def sink(frame: int, pixels: Pixels, damage: list[Rect]) -> None:
        frames, opens_clip = segment = waiting[0]
        if frame not in frames and isinstance(encoder, GifEncoder):
            encoder.prime(pixels)
            return
        packets.extend(encoder.encode(pixels, damage, opens_clip and frame == frames[0]))
        if frame == frames[-1]:
            write_packets(files[segment], packets + encoder.end_segment())
            packets.clear()
            del waiting[0]
        count_frame()

    with blaming_user_code(job.scene):
        play_scene(scene_class(job), job.canvas, sorted(wanted), sink)


def _encoder(codec: Codec, job: Job) -> VideoEncoder | GifEncoder | PngEncoder:
    clear = job.options.is_clear
    if codec == "gif":
        return ClearGifEncoder(job.options.colors.background) if clear else GifEncoder()
    return PngEncoder(clear) if codec == "png" else VideoEncoder(codec, job.canvas)
