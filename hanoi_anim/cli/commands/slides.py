from dataclasses import replace
from itertools import zip_longest
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from hanoi_anim.cli import common
from hanoi_anim.cli import request as options
from hanoi_anim.cli.request import QUALITIES, Request, lesson_scenes
from hanoi_anim.errors import InputError
from hanoi_anim.render.job import Codec, Job, Shot
from hanoi_anim.theme import THEMES

if TYPE_CHECKING:
    from hanoi_anim.cli.production import Production
    from hanoi_anim.export.deck.slides import Deck


@click.command("slides", epilog="Example: hanoi-anim slides --lang fr -o cours.pptx")
@common.output_option("Ends in .pptx, .pdf or .html. Default: media/lesson.pptx.")
@options.chapters_option
@click.option(
    "--media",
    type=common.one_of(["mp4", "gif"]),
    help="For a .pptx: gif suits Google Slides and LibreOffice. Default: mp4.",
)
@options.scene_options
@common.pegs_option
@options.picture_options("light", "high, which is 1080p30; for GIFs, 960x540")
def command(
    output: Path | None, chapters: tuple[str, ...], media: str | None, **typed: Any
) -> None:
    """Cut the lesson into slides, to talk over."""
    from hanoi_anim.cli.clip import gif_canvas
    from hanoi_anim.cli.production import production

    request = Request(captions="none", **typed)
    output = output or common.MEDIA / "lesson.pptx"
    kind = common.extension(output, ["pptx", "pdf", "html"])
    if media and kind != "pptx":
        raise InputError(f"--media has no effect on a .{kind} file. Leave it out, or change -o.")
    canvas = gif_canvas(request) if media == "gif" else request.canvas(QUALITIES["high"])
    jobs = [
        replace(job, options=replace(job.options, countdowns=False))
        for job in request.make_jobs(lesson_scenes(chapters), canvas)
    ]
    with production(request, output) as run:
        deck = _deck(run, jobs, None if kind == "pdf" else "gif" if media == "gif" else "h264")
        draft, scratch = run.outputs.draft(output), run.studio.scratch_file()
        if kind == "pptx":
            from hanoi_anim.export.deck.powerpoint import write_powerpoint

            write_powerpoint(draft, deck, media or "mp4", scratch)
        elif kind == "pdf":
            from hanoi_anim.export.deck.pdf import write_pdf

            write_pdf(draft, deck, scratch)
        else:
            from hanoi_anim.export.deck.web import web_deck

            run.outputs.write_text(output, web_deck(deck, scratch))


def _deck(run: "Production", jobs: list[Job], codec: Codec | None) -> "Deck":
    from hanoi_anim.export.deck.slides import Deck, chapter_slides, cut

    request, planned = run.request, run.plan(jobs)
    stills = run.studio.film(
        [
            Shot(job, plan, "png", tuple(clip[-1:] for clip in cut(plan.timeline)))
            for job, plan in planned
        ]
    )
    clips = run.studio.film(
        [Shot(job, plan, codec, cut(plan.timeline)) for job, plan in planned if codec]
    )
    slides = [
        slide
        for (_, plan), still, clip in zip_longest(planned, stills, clips)
        for slide in chapter_slides(plan.timeline, still, clip, request.words)
    ]
    return Deck(slides, jobs[0].canvas, THEMES[request.theme], request.words)
