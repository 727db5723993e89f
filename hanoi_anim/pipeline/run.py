"""One render: its workers, its scratch folder and its outputs, and the steps that use them."""

import math
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import cached_property
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from hanoi_anim.export import subtitles
from hanoi_anim.export.film import Cover, Film
from hanoi_anim.pipeline.selection import select
from hanoi_anim.programs.program import Program
from hanoi_anim.render.drawing import Drawing
from hanoi_anim.render.job import Codec, Excerpt, FrameOrder, Job
from hanoi_anim.render.pool import Pool
from hanoi_anim.settings.catalogue import LOOPS, REMARKS, SceneInfo
from hanoi_anim.settings.options import Options
from hanoi_anim.settings.request import Request
from hanoi_anim.settings.values import MAX_SECONDS, Captions
from hanoi_anim.support.cache import Cache, cache_folder
from hanoi_anim.support.console import Report, echo, progress
from hanoi_anim.support.errors import InputError, RenderError
from hanoi_anim.support.machine import all_cores
from hanoi_anim.support.outputs import Outputs
from hanoi_anim.voice.voices import find_voice
from hanoi_anim.wording.words import Wording

if TYPE_CHECKING:
    from hanoi_anim.voice.narration import Narration

_TIMING_ATTEMPTS = 6


@contextmanager
def running(request: Request, longest: int = MAX_SECONDS) -> Iterator["Run"]:
    """The outputs appear when the block ends. Nothing else is left, however it ends."""
    try:
        with (
            Outputs(request.inputs) as outputs,
            TemporaryDirectory(prefix="hanoi-anim-", ignore_cleanup_errors=True) as folder,
            closing(Pool(request.options.jobs or all_cores(), Path(folder).resolve())) as pool,
            progress() as report,
        ):
            yield Run(request, outputs, Path(folder).resolve(), pool, report, longest)
    except OSError as error:
        raise RenderError(f"{error.strerror or error}. Earlier files are unchanged.") from error


class Run:
    def __init__(
        self,
        request: Request,
        outputs: Outputs,
        scratch: Path,
        pool: Pool,
        report: Report,
        longest: int,
    ) -> None:
        self.request, self.outputs, self._longest = request, outputs, longest
        self.options = request.options
        """Those of the film as a whole."""
        self._scratch_files = (scratch / str(number) for number in count())
        cache = Cache(None if self.options.no_cache else cache_folder())
        self.drawing = Drawing(pool, cache, self.scratch_file, report)
        self._narration: Narration | None = None
        self._programs: dict[tuple[Path, str | None], Program] = {}
        self._class_options: dict[SceneInfo, Options] = {}

    @property
    def words(self) -> Wording:
        return self.request.script.wording(self.options.lang)

    @cached_property
    def logo(self) -> bytes | None:
        from hanoi_anim.support.logo import read_logo

        return read_logo(self.options.logo) if self.options.logo else None

    def program(self, options: Options) -> Program | None:
        if not options.code:
            self.request.refuse("function", "the built-in code, without --code")
            return None
        from hanoi_anim.pipeline.own_code import own_program

        if (key := (options.code, options.function)) not in self._programs:
            self._programs[key] = own_program(*key)
        return self._programs[key]

    @property
    def cover(self) -> Cover:
        title = self.options.title or self.words("common.title")
        return Cover(title, self.options.subtitle or "", self.logo)

    def scratch_file(self) -> Path:
        return next(self._scratch_files)

    def scene_options(self, scene: SceneInfo) -> Options:
        """A user's class may have options of its own, which only a worker can read."""
        if scene.built_in:
            return self.options
        if scene not in self._class_options:
            (self._class_options[scene],) = self.drawing.pool.map("class_options", [(scene,)])
        return self._captioned(self.request.over(self._class_options[scene]))

    def find_voice(self) -> None:
        try:
            voice = find_voice(self.options.voice, self.words.locale, self.options.speed)
        except InputError as error:
            if self.options.voice != "auto":
                raise
            echo(f"No narration. {error} Or use --voice espeak.", err=True)
            return
        if voice:
            from hanoi_anim.voice.narration import Narration

            self._narration = Narration(voice, self.words, self.drawing.cache, self.scratch_file)
            self.options = self._captioned(self.options)

    def _captioned(self, options: Options) -> Options:
        """With a voice, the picture need not carry the words."""
        return Options(captions="soft").updated(options.chosen) if self._narration else options

    def plan(self, jobs: Sequence[Job]) -> list[Excerpt]:
        """What to draw of each job, once it waits for its speech."""
        jobs = [self._timed(job) if job.scene in LOOPS else job for job in jobs]
        if self._has_own_caption_alone():
            jobs = [job.knowing(remarks=False) for job in jobs]
        excerpts = self._measure(jobs)
        if narration := self._narration:
            said = [beat for excerpt in excerpts for beat in excerpt.timeline.beats]
            unvoiced = narration.record(said, self.drawing.report)
            said_in = {excerpt.job.scene: excerpt.timeline.beats for excerpt in excerpts}

            def with_speech(job: Job) -> Job:
                speech = narration.timing(said_in.get(job.scene, ()), job.canvas.speed)
                return job.knowing(speech=speech, unvoiced=unvoiced)

            excerpts = self._measure(list(map(with_speech, jobs)))
        return excerpts

    def film(self, excerpts: Sequence[Excerpt], codec: Codec) -> Film:
        files = self.drawing.draw([FrameOrder(each, codec, (each.frames,)) for each in excerpts])
        return Film(excerpts[0].job.canvas, [each.timeline for each in excerpts], files)

    def write_video(self, path: Path, film: Film, kind: str, chapters: bool = False) -> None:
        from hanoi_anim.export.video import write_video

        sound = None
        if self._narration:
            sound = self._narration.track(film.beats(), film.frames, film.canvas.fps, kind)
        soft = self.options.captions is Captions.SOFT
        language = {"en": "eng", "fr": "fra"}.get(self.words.locale[:2], "und")
        write_video(self.outputs.draft(path), film, kind, sound, language, soft, chapters)

    def write_subtitles(self, video: Path, film: Film) -> None:
        self.outputs.write(video.with_suffix(".srt"), subtitles.subrip(film))
        self.outputs.write(video.with_suffix(".vtt"), subtitles.webvtt(film))

    def _has_own_caption_alone(self) -> bool:
        """A teacher who wrote or recorded only a solution's caption meant it for the whole clip."""
        recorded = self._narration.recorded if self._narration else ()
        return any(
            "solution.caption" in own and not any(key in own for key in REMARKS)
            for own in (self.words.overrides, recorded)
        )

    def _timed(self, loop: Job) -> Job:
        """A loop gets its --duration by playing faster or slower, and then resting."""
        if not (loop.options.duration and (seconds := self.options.duration)):
            return loop
        free = replace(loop, options=loop.options.without("duration"))
        # Each animation is rounded to whole frames, so the first guess may be a little too long.
        for attempt in range(_TIMING_ATTEMPTS):
            excess = self.drawing.measure([free])[0].timeline.frames / free.canvas.fps / seconds
            if attempt and excess <= 1:
                break
            speed = free.canvas.speed * excess * (1 + 0.01 * attempt)
            free = replace(free, canvas=replace(free.canvas, speed=speed))
        stated = {"duration": seconds * free.canvas.speed}
        return replace(free, options=free.options.model_copy(update=stated))

    def _measure(self, jobs: Sequence[Job]) -> list[Excerpt]:
        measured = list(zip(jobs, self.drawing.measure(jobs), strict=True))
        excerpts = select(measured, self.options, self.request.is_typed)
        fps = jobs[0].canvas.fps
        seconds = sum(len(excerpt.frames) for excerpt in excerpts) / fps
        if seconds > (longest := self._longest):
            limit = f"{longest // 3600} hours" if longest >= 3600 else f"{longest} s"
            raise InputError(
                f"That would last {subtitles.clock(seconds)}, and this command's limit is {limit}. "
                "Use fewer disks, or a shorter --move-seconds or --duration."
            )
        for job, measure in measured:
            asked, needed = self.options.duration, measure.timeline.frames / fps
            what = "this loop" if job.scene in LOOPS else "its sentence"
            if job.scene.built_in and job.options.duration and asked and needed > asked + 1 / fps:
                raise InputError(
                    f"--duration {asked:g} is too short for {what}: "
                    f"give {math.ceil(needed)} or more."
                )
        return excerpts
