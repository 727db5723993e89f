"""The encoder's own time: the same segments, settings and processes, on frames that are ready."""

import multiprocessing
import time

import av

from hanoi_anim.render.job import Shot
from hanoi_anim.render.loading import scene_class
from hanoi_anim.render.renderer import perform
from hanoi_anim.render.studio import all_cores, segments
from hanoi_anim.render.tasks import rehearse
from hanoi_anim.render.video_encoder import YuvPicture, open_encoder
from tests.benchmarks.measure import Cost


def encoder_alone(job):
    pending = segments(Shot.whole(job, rehearse(job), "h264"))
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

    perform(scene_class(job), job.canvas, wanted, keep)
    barrier.wait(timeout=600)
    began = time.perf_counter()
    encoder = open_encoder("h264", job.canvas)
    for frame in [*frames, None]:
        encoder.encode(frame)
    times.put(time.perf_counter() - began)
