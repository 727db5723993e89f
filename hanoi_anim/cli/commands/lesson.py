from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from hanoi_anim.cli import common
from hanoi_anim.cli import request as options
from hanoi_anim.cli.request import QUALITIES, Request, lesson_scenes
from hanoi_anim.errors import InputError
from hanoi_anim.render.job import VIDEO_CODECS, Job


@click.command("lesson", epilog="Example: hanoi-anim lesson --lang fr --chapters rules,recursion")
@common.output_option("Default: media/lesson.mp4.")
@options.chapters_option
@click.option("--split", is_flag=True, help="Also write a video for each chapter.")
@click.option("--page", is_flag=True, help="Also write a web page that plays the video.")
@click.option(
    "--list-beats", is_flag=True, help="Only print each key and sentence, to record them."
)
@options.voice_option("auto")
@options.scene_options
@common.pegs_option
@options.picture_options("dark", "high, which is 1080p30")
@options.captions_option
def command(
    output: Path | None,
    chapters: tuple[str, ...],
    split: bool,
    page: bool,
    list_beats: bool,
    **typed: Any,
) -> None:
    """Render the lesson, with subtitles and a chapter list beside it."""
    from hanoi_anim.cli.production import production
    from hanoi_anim.export.lesson_page.build import lesson_page
    from hanoi_anim.export.subtitles import chapter_list

    request = Request(**typed)
    if list_beats and (output or split or page):
        raise InputError("--list-beats writes no file. Leave -o, --split and --page out.")
    output = output or common.MEDIA / "lesson.mp4"
    kind = common.extension(output, VIDEO_CODECS)
    jobs = request.make_jobs(lesson_scenes(chapters), request.canvas(QUALITIES["high"]))
    if list_beats:
        _list_beats(jobs, replace(request, voice="none"))
        return
    listing, html = output.with_suffix(".chapters.txt"), output.with_suffix(".html")
    parts = [
        output.with_stem(f"{output.stem}-{number:02}-{name}")
        for number, name in enumerate(chapters if split else (), 1)
    ]
    beside = [output.with_suffix(".srt"), output.with_suffix(".vtt"), listing]
    with production(request, output, *beside, *parts, *([html] if page else [])) as run:
        film = run.film(jobs, VIDEO_CODECS[kind])
        run.write_video(output, film, kind, chapters=True)
        run.write_subtitles(output, film)
        run.outputs.write_text(listing, chapter_list(film))
        for index, part in enumerate(parts):
            run.write_video(part, film.only(index), kind)
        if page:
            run.outputs.write_text(html, lesson_page(film, output.name, jobs[0].options))


def _list_beats(jobs: list[Job], request: Request) -> None:
    from hanoi_anim.cli.production import production

    with production(request) as run:
        beats = [beat for _, plan in run.plan(jobs) for beat in plan.timeline.beats]
    for beat in beats:
        click.echo(f"{beat.key}\t{' '.join(beat.text.splitlines())}")
