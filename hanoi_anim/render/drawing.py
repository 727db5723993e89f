"""Measures and draws scenes: shares the work among the workers, and skips what is cached."""

import math
import pickle
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from hanoi_anim.render.job import FrameOrder, Job, Measure, Segment
from hanoi_anim.render.pool import Pool
from hanoi_anim.render.segments import FEWEST_FRAMES, ingredients, segments
from hanoi_anim.settings.catalogue import IN_THE_TEMPLE
from hanoi_anim.support.cache import Cache
from hanoi_anim.support.console import Report
from hanoi_anim.wording.words import Entry

Files = dict[Segment, Path]

_TEMPLE_EFFORT = 3


@dataclass
class Drawing:
    pool: Pool
    cache: Cache
    scratch_file: Callable[[], Path]
    report: Report

    def measure(self, jobs: Sequence[Job]) -> list[Measure]:
        """Plays each scene without drawing it, which gives its timeline."""
        kept = [self._kept_measure(job) for job in jobs]
        missing = [job for job, measure in zip(jobs, kept, strict=True) if not measure]
        # A second worker, which would be idle, sets the same text and is then ready to draw.
        repeats = 2 if len(jobs) == 1 and self.pool.size > 1 and jobs[0].scene.built_in else 1
        found = self.pool.map("measure", [(job,) for job in missing] * repeats)
        for job, measure in zip(missing, found, strict=False):
            file = self.scratch_file()
            file.write_bytes(pickle.dumps((_wording(job, measure), measure)))
            self._cache_for(job).store(self._measure_key(job), file)
        return [measure or found.pop(0) for measure in kept]

    def draw(self, orders: Sequence[FrameOrder]) -> list[list[Path]]:
        """For each order, its files of packets."""
        files = [{each: self.scratch_file() for each in segments(order)} for order in orders]
        missing = [
            (
                order,
                {each: file for each, file in wanted.items() if not self._fetch(order, each, file)},
            )
            for order, wanted in zip(orders, files, strict=True)
        ]
        if total := sum(_length(wanted) for _, wanted in missing):
            self._draw(missing, total)
        return [list(wanted.values()) for wanted in files]

    def _draw(self, missing: list[tuple[FrameOrder, Files]], total: int) -> None:
        share = max(total / self.pool.size, FEWEST_FRAMES)
        runs = [(order, run) for order, files in missing for run in _divide(files, share)]
        # The slowest first, so that no worker is left with a long run at the end.
        runs.sort(key=lambda each: -_effort(*each))
        self.pool.map(
            "draw",
            [(order.excerpt.job, order.codec, run) for order, run in runs],
            lambda drawn: self.report("Drawing", min(drawn, total - 1), total),
        )
        self.report("Drawing", total, total)
        for order, files in missing:
            for segment, file in files.items():
                self._cache_for(order.excerpt.job).store(self._key(order, segment), file)

    def _fetch(self, order: FrameOrder, segment: Segment, file: Path) -> bool:
        return self._cache_for(order.excerpt.job).fetch(self._key(order, segment), file)

    def _key(self, order: FrameOrder, segment: Segment) -> str:
        return self.cache.key("frames", *ingredients(order, segment))

    def _kept_measure(self, job: Job) -> Measure | None:
        """Only the measure tells which of a script's words count, so they are checked after."""
        if not self._cache_for(job).fetch(self._measure_key(job), file := self.scratch_file()):
            return None
        wording, measure = pickle.loads(file.read_bytes())
        return measure if wording == _wording(job, measure) else None

    def _measure_key(self, job: Job) -> str:
        return self.cache.key("measure", job.knowing(script={}))

    def _cache_for(self, job: Job) -> Cache:
        # A user's scene may depend on any file, so no key could be trusted.
        return self.cache if job.scene.built_in else Cache(None)


def _wording(job: Job, measure: Measure) -> list[Entry]:
    words = job.context.wording(job.options.lang)
    return [words.entry(key) for key in measure.label_keys + measure.sentence_keys]


def _divide(files: Files, share: float) -> list[Files]:
    """Even runs of segments, none much longer than one worker's share of all the work."""
    total, done = _length(files), 0
    runs: list[Files] = [{} for _ in range(math.ceil(total / share - 0.01) or 1)]
    for segment, file in files.items():
        runs[(done + len(segment.frames) // 2) * len(runs) // total][segment] = file
        done += len(segment.frames)
    return [run for run in runs if run]


def _effort(order: FrameOrder, files: Files) -> int:
    is_painted = order.excerpt.job.scene.name in IN_THE_TEMPLE
    return _length(files) * (_TEMPLE_EFFORT if is_painted else 1)


def _length(files: Files) -> int:
    return sum(len(segment.frames) for segment in files)
