"""Several scenes as one video, with the files that go beside it."""

from pathlib import Path

from hanoi_anim.export.lesson_page.build import lesson_page
from hanoi_anim.export.subtitles import chapter_list, youtube_fault
from hanoi_anim.pipeline.jobs import canvas_for, joined, keep_opaque, make_jobs
from hanoi_anim.pipeline.result import Rendered
from hanoi_anim.pipeline.run import Run, running
from hanoi_anim.render.job import VIDEO_CODECS, Excerpt
from hanoi_anim.settings.request import Request
from hanoi_anim.stage.context import Context
from hanoi_anim.stage.timeline import Beat
from hanoi_anim.support.console import echo
from hanoi_anim.support.files import MEDIA, extension


def lesson_video(request: Request, output: Path | None) -> Rendered:
    output, options = output or MEDIA / "lesson.mp4", request.options
    kind = extension(output, VIDEO_CODECS)
    listing, page = output.with_suffix(".chapters.txt"), output.with_suffix(".html")
    with running(request) as run:
        run.outputs.draft(output)
        run.outputs.beside(output.with_suffix(".srt"), output.with_suffix(".vtt"), listing)
        if options.page:
            run.outputs.beside(page)
        cover = run.cover
        run.find_voice()
        excerpts = _plan(run)
        parts = [
            output.with_stem(f"{output.stem}-{number:02}-{excerpt.job.scene.name}")
            for number, excerpt in enumerate(excerpts if options.split else (), 1)
        ]
        run.outputs.beside(*parts)

        film = run.film(excerpts, VIDEO_CODECS[kind])
        run.write_video(output, film, kind, chapters=True)
        run.write_subtitles(output, film)
        run.outputs.write(listing, chapter_list(film))
        if fault := youtube_fault(film):
            echo(f"YouTube will ignore '{listing}': {fault}.", err=True)
        for index, part in enumerate(parts):
            run.write_video(part, film.only(index), kind)
        if options.page:
            run.outputs.write(page, lesson_page(film, output.name, run.options, run.words, cover))
    return Rendered(output, tuple(run.outputs.paths), film.seconds(film.frames))


def lesson_beats(request: Request) -> list[Beat]:
    with running(request) as run:
        return [beat for excerpt in _plan(run) for beat in excerpt.timeline.beats]


def _plan(run: Run) -> list[Excerpt]:
    keep_opaque(run, "A lesson")
    return run.plan(joined(make_jobs(run, run.options.chapters, canvas_for(run), Context())))
