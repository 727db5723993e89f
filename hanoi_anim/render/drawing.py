"""Measures and draws scenes: shares the work among the workers, and skips what is cached."""

import math
import pickle
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from pathlib import Path

from hanoi_anim.render.job import FrameOrder, Job, Measure, Segment
from hanoi_anim.render.pool import Pool
from hanoi_anim.support.cache import Cache
from hanoi_anim.support.console import Report

_SEGMENT_SECONDS = 8
# Fewer frames than this are drawn sooner than another worker could start.
_FEWEST_FRAMES = 40


@dataclass
class Drawing:
    pool: Pool
    cache: Cache
    scratch_file: Callable[[], Path]
    report: Report

    def measure(self, jobs: Sequence[Job]) -> list[Measure]:
        """Plays each scene without drawing it, which gives its timeline."""
        files = [self.scratch_file() for _ in jobs]
        missing = [
            (job, key, file)
            for job, file in zip(jobs, files, strict=True)
            if not self._cache_for(job).fetch(key := self.cache.key("measure", job), file)
        ]
        found = self.pool.map("measure", [(job,) for job, _, _ in missing])
        for (job, key, file), measure in zip(missing, found, strict=True):
            file.write_bytes(pickle.dumps(measure))
            self._cache_for(job).store(key, file)
        return [pickle.loads(file.read_bytes()) for file in files]

    def draw(self, orders: Sequence[FrameOrder]) -> list[Path]:
        """A file of packets for each order."""
        files = [self.scratch_file() for _ in orders]
        missing = [
            (order, file)
            for order, file in zip(orders, files, strict=True)
            if not self._cache_for(order.excerpt.job).fetch(self._key(order), file)
        ]
        if missing:
            self._draw(missing)
        return files

    def _draw(self, missing: list[tuple[FrameOrder, Path]]) -> None:
        total = sum(len(clip) for order, _ in missing for clip in order.clips)
        share = max(total / self.pool.size, _FEWEST_FRAMES)
        parts = [
            (order, run, self.scratch_file())
            for order, _ in missing
            for run in _divide(segments(order), share)
        ]
        longest_first = sorted(parts, key=lambda part: -_length(part[1]))
        self.pool.map(
            "draw",
            [(order.excerpt.job, order.codec, run, file) for order, run, file in longest_first],
            lambda drawn: self.report("Drawing", min(drawn, total - 1), total),
        )
        self.report("Drawing", total, total)
        for order, path in missing:
            with path.open("wb") as joined:
                for file in (file for owner, _, file in parts if owner is order):
                    with file.open("rb") as part:
                        shutil.copyfileobj(part, joined)
                    file.unlink()
            self._cache_for(order.excerpt.job).store(self._key(order), path)

    def _key(self, order: FrameOrder) -> str:
        """Of a teacher's script and skipped beats, only those of this scene count."""
        job, measure = order.excerpt.job, order.excerpt.measure
        words = job.context.wording(job.options.lang)
        job = replace(
            job,
            options=job.options.model_copy(update={"skip": measure.timeline.skipped}),
            context=replace(job.context, script={k: words.entry(k) for k in measure.wording_keys}),
        )
        return self.cache.key("frames", job, order.codec, order.clips)

    def _cache_for(self, job: Job) -> Cache:
        # A user's scene may depend on any file, so no key could be trusted.
        return self.cache if job.scene.built_in else Cache(None)


def segments(order: FrameOrder) -> list[Segment]:
    """Cut the same way for any number of workers, so that the result is the same too."""
    found = []
    for clip in order.clips:
        pieces = math.ceil(len(clip) / (_SEGMENT_SECONDS * order.excerpt.job.canvas.fps))
        if len(order.clips) == 1 and len(clip) >= 2 * _FEWEST_FRAMES:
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
