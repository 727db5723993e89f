"""Draws scenes in this process, and decodes what the commands wrote."""

from dataclasses import replace
from pathlib import Path

import av
import numpy as np
from PIL import Image, ImageSequence

from hanoi_anim.catalogue import REPLAY, SCENES
from hanoi_anim.options import Options
from hanoi_anim.render.job import Canvas, Job
from hanoi_anim.render.loading import scene_class
from hanoi_anim.render.renderer import perform

EVERY_SCENE = {**SCENES, REPLAY.name: REPLAY}
SMALL = ("--size", "320x180", "--fps", "5")


def scene(name, **options):
    return scene_class(Job(EVERY_SCENE[name].location, replace(Options(), **options), None))


def rehearsed(name, fps=10, **options):
    return perform(scene(name, **options), Canvas(64, 36, fps))[0]


def drawn(scene_type, canvas, wanted):
    frames = []
    perform(scene_type, canvas, wanted, lambda _, pixels, __: frames.append(pixels[..., :3].copy()))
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
