"""The encoder's own time: the same segments, settings and processes, on frames that are ready."""

import multiprocessing
import time

import av

from hanoi_anim.render.job import Excerpt, FrameOrder
from hanoi_anim.render.loading import scene_class
from hanoi_anim.render.renderer import play_scene
from hanoi_anim.render.segments import segments
from hanoi_anim.render.tasks import measure
from hanoi_anim.render.video_codecs import open_encoder
from hanoi_anim.render.video_encoder import YuvPicture
from hanoi_anim.support.machine import all_cores
from tests.benchmarks.measure import Cost


def encoder_alone(job):
    measured = measure(job)
    frames = range(measured.timeline.frames)
    pending = segments(FrameOrder(Excerpt(job, measured, frames), "h264", (frames,)))
    context, seconds = multiprocessing.get_context("spawn"), 0
    while batch := pending[: all_cores()]:
        pending = pending[len(batch) :]
        barrier, times = context.Barrier(len(batch)), context.SimpleQueue()
        workers = [
            context.Process(target=_encode, args=(job, segment.frames, barrier, times))
            for segment in batch
        ]
        for worker in workers:
            worker.start()
        for worker in workers:
            worker.join()
            assert worker.exitcode == 0
        seconds += max(times.get() for _ in batch)
    return Cost(seconds, 0)


def _encode(job, wanted, barrier, times):
    picture, frames = YuvPicture(job.canvas), []

    def keep(number, pixels, damage):
        picture.update(pixels, damage)
        frames.append(av.VideoFrame.from_ndarray(picture.frame.to_ndarray().copy(), "yuv420p"))
        frames[-1].pts = number

    play_scene(scene_class(job), job.canvas, wanted, keep)
    barrier.wait(timeout=600)
    began = time.perf_counter()
    encoder = open_encoder("h264", job.canvas)
    for frame in [*frames, None]:
        encoder.encode(frame)
    times.put(time.perf_counter() - began)
