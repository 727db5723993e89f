"""The lesson cut into slides."""

from dataclasses import replace
from itertools import zip_longest
from pathlib import Path

from hanoi_anim.export.deck.contents import Deck, chapter_slides, cut
from hanoi_anim.export.gif import RATES
from hanoi_anim.pipeline.clip import within_frame_limit
from hanoi_anim.pipeline.jobs import canvas_for, keep_opaque, make_jobs
from hanoi_anim.pipeline.run import Run, running
from hanoi_anim.render.job import Codec, FrameOrder
from hanoi_anim.settings.catalogue import SCENES, TITLES
from hanoi_anim.settings.request import Request
from hanoi_anim.stage.context import Context
from hanoi_anim.support.files import MEDIA, extension

# Coarser than a video, since a deck is often sent by mail.
_QUANTISER = 32


def lesson_deck(request: Request, output: Path | None) -> Path:
    output = output or MEDIA / "lesson.pptx"
    kind = extension(output, ["pptx", "pdf", "html"])
    if kind != "pptx":
        request.refuse("media", f"a .{kind} file")
    with running(request) as run:
        draft, scratch = run.outputs.draft(output), run.scratch_file()
        if kind == "pptx":
            from hanoi_anim.export.deck.powerpoint import write_powerpoint

            media = run.options.media
            write_powerpoint(draft, _deck(run, "gif" if media == "gif" else "h264"), media, scratch)
        elif kind == "pdf":
            from hanoi_anim.export.deck.pdf import write_pdf

            write_pdf(draft, _deck(run, None), scratch)
        else:
            from hanoi_anim.export.deck.web import web_deck

            run.outputs.write(output, web_deck(_deck(run, "h264"), scratch))
    return output


def _deck(run: Run, codec: Codec | None) -> Deck:
    keep_opaque(run, "A deck")
    canvas = replace(canvas_for(run, RATES[0] if codec == "gif" else None), quantiser=_QUANTISER)
    cover = run.cover
    chapters, opening = run.options.chapters, SCENES["opening"]
    if opening not in chapters and any(getattr(run.options, name) for name in TITLES):
        chapters = (opening, *chapters)
    jobs = make_jobs(run, chapters, canvas, Context(countdowns=False))
    if codec == "gif":
        jobs = [job.knowing(builds_up=False) for job in jobs]
        if not run.options.fps:
            jobs = within_frame_limit(run, jobs, lambda excerpt: cut(excerpt.timeline))
    excerpts = run.plan(jobs)
    stills = run.drawing.draw(
        [
            FrameOrder(each, "png", tuple(clip[-1:] for clip in cut(each.timeline)))
            for each in excerpts
        ]
    )
    clips = run.drawing.draw(
        [FrameOrder(each, codec, cut(each.timeline)) for each in excerpts if codec]
    )
    slides = [
        slide
        for excerpt, still, clip in zip_longest(excerpts, stills, clips)
        for slide in chapter_slides(excerpt.timeline, still, clip or (), run.words)
    ]
    return Deck(slides, jobs[0].canvas, run.options.colors, run.words, cover)
