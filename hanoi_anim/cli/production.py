"""One run of a drawing command: speech first, then the timeline, the frames and the files."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from hanoi_anim.cache import Cache, cache_folder
from hanoi_anim.cli import common
from hanoi_anim.cli.main import echo
from hanoi_anim.cli.progress import progress
from hanoi_anim.cli.request import Request
from hanoi_anim.errors import InputError
from hanoi_anim.export import subtitles
from hanoi_anim.export.film import Film
from hanoi_anim.files import Outputs
from hanoi_anim.render.job import Codec, Job, Plan, Shot
from hanoi_anim.render.studio import Studio, all_cores
from hanoi_anim.voice.voices import Voice, find_voice

if TYPE_CHECKING:
    from hanoi_anim.voice.narration import Narration


@contextmanager
def production(request: Request, *paths: Path) -> Iterator["Production"]:
    """Claims `paths` before any work, and prints all that was written once it is in place."""
    cache = Cache(None if request.no_cache else cache_folder())
    with Outputs() as outputs:
        for path in paths:
            outputs.draft(path)
        voice = _voice(request)
        with progress() as report, Studio(cache, request.jobs or all_cores(), report) as studio:
            yield Production(request, studio, outputs, voice)
    common.announce(outputs.paths)


def _voice(request: Request) -> Voice | None:
    locale = request.words.locale
    try:
        return find_voice(request.voice, locale)
    except InputError as error:
        if request.voice.strip().lower() != "auto":
            raise
        echo(f"No narration. {error} Or use --voice espeak.", err=True)
        return None


class Production:
    def __init__(
        self, request: Request, studio: Studio, outputs: Outputs, voice: Voice | None
    ) -> None:
        self.request, self.studio, self.outputs = request, studio, outputs
        self._narration: Narration | None = None
        if voice:
            from hanoi_anim.voice import narration

            self._narration = narration.Narration(
                voice, request.words, studio.cache, studio.scratch_file
            )

    def plan(self, jobs: Sequence[Job]) -> list[tuple[Job, Plan]]:
        """The jobs, told how long their speech lasts, with their timelines."""
        plans = self._rehearse(jobs)
        if narration := self._narration:
            beats = [plan.timeline.beats for plan in plans]
            narration.record([beat for chapter in beats for beat in chapter], self.studio.report)
            jobs = [
                replace(job, options=replace(job.options, speech_seconds=narration.seconds(said)))
                for job, said in zip(jobs, beats, strict=True)
            ]
            plans = self._rehearse(jobs)
        return list(zip(jobs, plans, strict=True))

    def film(self, jobs: Sequence[Job], codec: Codec) -> Film:
        shots = [Shot.whole(job, plan, codec) for job, plan in self.plan(jobs)]
        reels = self.studio.film(shots)
        return Film(jobs[0].canvas, [shot.plan.timeline for shot in shots], reels)

    def write_video(self, path: Path, film: Film, kind: str, chapters: bool = False) -> None:
        from hanoi_anim.export.video import write_video

        sound = None
        if self._narration:
            sound = self._narration.track(film.beats(), film.frames, film.canvas.fps, kind)
        soft = self.request.captions == "soft"
        language = {"en": "eng", "fr": "fra"}.get(self.request.words.locale[:2], "und")
        write_video(
            self.outputs.draft(path), film, kind, sound, language if soft else None, chapters
        )

    def write_subtitles(self, video: Path, film: Film) -> None:
        self.outputs.write_text(video.with_suffix(".srt"), subtitles.subrip(film))
        self.outputs.write_text(video.with_suffix(".vtt"), subtitles.webvtt(film))

    def _rehearse(self, jobs: Sequence[Job]) -> list[Plan]:
        plans = self.studio.plan(jobs)
        seconds = sum(plan.timeline.frames for plan in plans) / jobs[0].canvas.fps
        if seconds > (longest := self.request.longest):
            limit = f"{longest // 3600} hours" if longest >= 3600 else f"{longest} s"
            raise InputError(
                f"That would last {subtitles.clock(seconds)}, and this command's limit is {limit}. "
                "Use fewer disks, or a shorter --move-seconds or --duration."
            )
        for job, plan in zip(jobs, plans, strict=True):
            asked, needed = job.options.duration, plan.timeline.frames / job.canvas.fps
            if job.built_in and asked and needed > asked + 1 / job.canvas.fps:
                raise InputError(
                    f"--duration {asked:g} is too short for its sentence: "
                    f"give {math.ceil(needed)} or more."
                )
        return plans
