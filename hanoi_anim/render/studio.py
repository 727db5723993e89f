"""The parent's side of rendering: shares the work among workers, and skips what is cached."""

import math
import multiprocessing
import os
import pickle
import shutil
import tempfile
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from dataclasses import replace
from itertools import count, groupby, pairwise
from pathlib import Path
from typing import Any, Self

from hanoi_anim.cache import Cache
from hanoi_anim.errors import RenderError
from hanoi_anim.render import worker
from hanoi_anim.render.job import Job, Plan, Segment, Shot

Report = Callable[[str, int, int], None]
"""Takes the name of a stage of the work, how much of it is done, and how much there is."""

_SEGMENT_SECONDS = 8
_POLL_SECONDS = 0.2
# Fewer frames than this are drawn sooner than another worker could start.
_FEWEST_FRAMES = 40
_WARMED_UP = 4


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Studio:
    """Owns the workers and the scratch folder, and leaves neither behind."""

    def __init__(self, cache: Cache, jobs: int, report: Report) -> None:
        self.cache, self.report, self._jobs = cache, report, jobs
        self._pool: ProcessPoolExecutor | None = None
        self._names = count()

    def __enter__(self) -> Self:
        self._scratch = Path(tempfile.mkdtemp(prefix="hanoi-anim-")).resolve()
        return self

    def __exit__(self, *_: object) -> None:
        for process in multiprocessing.active_children():
            process.kill()
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
        shutil.rmtree(self._scratch, ignore_errors=True)

    def scratch_file(self) -> Path:
        return self._scratch / str(next(self._names))

    def plan(self, jobs: Sequence[Job]) -> list[Plan]:
        """Rehearses each scene, which gives its timeline without drawing it."""
        keys = [self.cache.key("plan", job.scene, job.options, job.canvas.fps) for job in jobs]
        files = [self.scratch_file() for _ in jobs]
        cold = self._pool is None
        futures = {
            index: self._submit(worker.rehearse, job)
            for index, job in enumerate(jobs)
            if not self._cache_for(job).fetch(keys[index], files[index])
        }
        if cold and futures:
            # The pool starts a worker only for a task. Idle ones rehearse too, to be ready to draw.
            for _ in range(len(futures), min(self._jobs, _WARMED_UP)):
                self._submit(worker.rehearse, jobs[0])
        self._await(list(futures.values()), lambda: None)
        for index, future in futures.items():
            files[index].write_bytes(pickle.dumps(future.result()))
            self._cache_for(jobs[index]).store(keys[index], files[index])
        return [pickle.loads(file.read_bytes()) for file in files]

    def film(self, shots: Sequence[Shot]) -> list[Path]:
        """A reel for each shot."""
        reels = [self.scratch_file() for _ in shots]
        missing = [
            (shot, reel)
            for shot, reel in zip(shots, reels, strict=True)
            if not self._cache_for(shot.job).fetch(self._key(shot), reel)
        ]
        if missing:
            self._draw(missing)
        return reels

    def _draw(self, missing: list[tuple[Shot, Path]]) -> None:
        total = sum(len(clip) for shot, _ in missing for clip in shot.clips)
        share = max(total / self._jobs, _FEWEST_FRAMES)
        parts = [
            (shot, run, self.scratch_file())
            for shot, _ in missing
            for run in _divide(segments(shot), share)
        ]
        longest_first = sorted(parts, key=lambda part: -_length(part[1]))
        self._start_workers()
        # Read without the lock, which a worker may have died holding.
        drawn = self._frames_done.get_obj()
        before = drawn.value
        futures = [
            self._submit(worker.film, shot.job, shot.codec, run, file)
            for shot, run, file in longest_first
        ]
        self._await(
            futures, lambda: self.report("Drawing", min(drawn.value - before, total - 1), total)
        )
        self.report("Drawing", total, total)
        for shot, reel in missing:
            with reel.open("wb") as joined:
                for file in (file for owner, _, file in parts if owner is shot):
                    with file.open("rb") as part:
                        shutil.copyfileobj(part, joined)
                    file.unlink()
            self._cache_for(shot.job).store(self._key(shot), reel)

    def _key(self, shot: Shot) -> str:
        """Of a teacher's script, only the entries that this scene uses count."""
        job, words = shot.job, shot.job.options.wording()
        used = {key: words.entry(key) for key in shot.plan.wording_keys}
        options = replace(job.options, script=used)
        return self.cache.key("reel", replace(job, options=options), shot.codec, shot.clips)

    def _cache_for(self, job: Job) -> Cache:
        # A user's scene may depend on any file, so no key could be trusted.
        return self.cache if job.built_in else Cache(None)

    def _start_workers(self) -> ProcessPoolExecutor:
        if self._pool is None:
            context = multiprocessing.get_context("spawn")
            self._frames_done = context.Value("q", 0)
            self._pool = ProcessPoolExecutor(
                self._jobs, context, worker.start, (self._scratch, self._frames_done)
            )
        return self._pool

    def _submit(self, task: Callable[..., Any], *arguments: object) -> Future[Any]:
        try:
            return self._start_workers().submit(task, *arguments)
        except BrokenProcessPool as error:
            raise _worker_died() from error

    def _await(self, futures: list[Future[Any]], meanwhile: Callable[[], None]) -> None:
        pending = set(futures)
        while pending:
            finished, pending = wait(pending, _POLL_SECONDS, FIRST_EXCEPTION)
            try:
                for future in finished:
                    future.result()
            except BrokenProcessPool as error:
                raise _worker_died() from error
            meanwhile()


def _worker_died() -> RenderError:
    return RenderError(
        "A worker died, perhaps for lack of memory, and nothing was written. Try --jobs 1."
    )


def segments(shot: Shot) -> list[Segment]:
    """Cut the same way for any number of workers, so that the result is the same too."""
    found = []
    for clip in shot.clips:
        pieces = math.ceil(len(clip) / (_SEGMENT_SECONDS * shot.job.canvas.fps))
        if len(shot.clips) == 1 and len(clip) >= 2 * _FEWEST_FRAMES:
            # An even number, so that two workers finish together.
            pieces += pieces % 2
        edges = [clip.start + len(clip) * index // pieces for index in range(pieces + 1)]
        found += [Segment(range(a, b), a == clip.start) for a, b in pairwise(edges) if a < b]
    return found


def _divide(segments: list[Segment], share: float) -> list[list[Segment]]:
    """Even runs of segments, none much longer than one worker's share of all the work."""
    runs = min(math.ceil(_length(segments) / share - 0.01) or 1, len(segments))
    numbered = groupby(enumerate(segments), lambda item: item[0] * runs // len(segments))
    return [[segment for _, segment in run] for _, run in numbered]


def _length(segments: list[Segment]) -> int:
    return sum(len(segment.frames) for segment in segments)
