"""Draws scenes in this process, and decodes what the commands wrote."""

from pathlib import Path

import av
import numpy as np
from PIL import Image, ImageSequence

from hanoi_anim.render.job import Canvas, Job
from hanoi_anim.render.loading import scene_class
from hanoi_anim.render.renderer import play_scene
from hanoi_anim.settings.catalogue import REPLAY, SCENES
from hanoi_anim.settings.options import Options
from hanoi_anim.stage.context import Context

EVERY_SCENE = {**SCENES, REPLAY.name: REPLAY}
SMALL = ("--size", "320x180", "--fps", "5")


KINDS = [
    ("wav", "pcm_s16le", 8000, "mono"),
    ("MP3", "libmp3lame", 44100, "stereo"),
    ("m4a", "aac", 22050, "mono"),
    ("ogg", "libopus", 48000, "stereo"),
]


def record(path, seconds=1.0, level=0.1, kind=KINDS[0]):
    """A tone, after some silence."""
    _, codec, rate, layout = kind
    tone = level * np.sin(2 * np.pi * 440 * np.arange(seconds * rate) / rate)
    samples = np.concatenate([np.zeros(rate // 2), tone]).astype(np.float32)
    with av.open(str(path), "w") as file:
        stream = file.add_stream(codec, rate=rate, layout=layout)
        frame = av.AudioFrame.from_ndarray(samples[None], "flt", "mono")
        frame.sample_rate, frame.pts = rate, 0
        file.mux([*stream.encode(frame), *stream.encode(None)])


def scene(name, **values):
    """Takes settings, and what the pipeline would have worked out."""
    worked_out = {key: values.pop(key) for key in vars(Context()) if key in values}
    return scene_class(Job(EVERY_SCENE[name], Options(**values), None, Context(**worked_out)))


def measured(name, fps=10, **options):
    return play_scene(scene(name, **options), Canvas(64, 36, fps))[0]


def lateness(name, **values):
    """For each mark that a scene waits for, the seconds by which the picture is late for it."""
    late = {}

    class Timed(scene(name, **values)):
        def until(self, mark, early=0):
            if not early:
                behind = self.seconds(self.frame - self._marks[mark])
                late.setdefault((len(self._beats), mark), behind)
            super().until(mark, early)

    beats = play_scene(Timed, Canvas(64, 36, 30))[0].timeline.beats
    return {f"{beats[index].key}@{mark}": round(time, 2) for (index, mark), time in late.items()}


def drawn(scene_type, canvas, wanted):
    frames = []
    play_scene(
        scene_type, canvas, wanted, lambda _, pixels, __: frames.append(pixels[..., :3].copy())
    )
    return frames


def video_frames(path):
    with av.open(str(path)) as container:
        for frame in container.decode(video=0):
            yield frame.to_ndarray(format="rgb24", src_colorspace="ITU709")


def gif_images(path):
    """Each picture, with its delay in milliseconds."""
    with Image.open(path) as gif:
        for image in ImageSequence.Iterator(gif):
            yield np.asarray(image.convert("RGB")), image.info["duration"]


def gif_frames(path, fps):
    for picture, delay in gif_images(path):
        yield from [picture] * round(delay * fps / 1000)


def luma(rgb):
    return 16 + rgb @ np.array([0.2126, 0.7152, 0.0722]) * 219 / 255


def psnr(errors):
    return 10 * np.log10(255**2 / max(np.mean(list(errors)), 1e-12))


def squared_error(first, second):
    return np.mean(np.square(first.astype(float) - second))


def names_in(folder):
    return sorted(path.name for path in Path(folder).iterdir())
