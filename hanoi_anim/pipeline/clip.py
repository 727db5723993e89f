"""One scene to one file, in the format that the file's name asks for."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from hanoi_anim.export import gif
from hanoi_anim.pipeline.jobs import canvas_for, keep_opaque, make_jobs
from hanoi_anim.pipeline.result import Rendered
from hanoi_anim.pipeline.run import Run, running
from hanoi_anim.render.job import VIDEO_CODECS, Canvas, Excerpt, FrameOrder, Job
from hanoi_anim.render.packets import read_packets
from hanoi_anim.settings.catalogue import IN_THE_TEMPLE, LOOPS, SCENES, SceneInfo
from hanoi_anim.settings.request import Request
from hanoi_anim.settings.values import MAX_SECONDS, Captions
from hanoi_anim.stage.context import Context
from hanoi_anim.support.console import echo
from hanoi_anim.support.errors import InputError
from hanoi_anim.support.files import MEDIA, extension

LONGEST_PREVIEW = 20


def scene_clip(request: Request, scene: SceneInfo, output: Path | None) -> Rendered:
    disks = f"-{request.options.disks}" if request.is_typed("disks") else ""
    with running(request) as run:
        run.outputs.inputs += filter(None, [scene.file])
        run.options = run.scene_options(scene)
        if scene.built_in and scene.name in IN_THE_TEMPLE:
            request.refuse("background", "the temple, which fills the frame")
            run.options = run.options.without("background")
        if scene in LOOPS or (run.options.bare and "bare" in scene.settings):
            drop_the_words(run)
        return write_clip(
            run,
            output or default_output(request, f"{scene.name}{disks}"),
            lambda canvas: make_jobs(run, [scene], canvas, Context())[0],
            scene.gif_rate,
        )


def preview_clip(request: Request, output: Path | None) -> Rendered:
    start, disks = request.options.start, request.options.disks

    def job(canvas: Canvas) -> Job:
        # A little under the limit: each part of the clip is rounded to whole frames.
        context = Context(longest=LONGEST_PREVIEW - 2 / canvas.fps, builds_up=False)
        return make_jobs(run, [SCENES["solution"]], canvas, context)[0]

    # Moves that were asked for are all shown, however long that takes.
    with running(request, MAX_SECONDS if request.options.moves else LONGEST_PREVIEW) as run:
        # A pace saved for the lesson could pass the limit.
        saved = {name for name in ("duration", "move_seconds") if not request.is_typed(name)}
        run.options = run.options.without(*saved)
        name = f"preview-{start.disks if start else disks}"
        return write_clip(run, output or default_output(request, name), job)


def default_output(request: Request, name: str) -> Path:
    kind = "gif" if request.command == "gif" else "png" if request.is_typed("at") else "mp4"
    return MEDIA / f"{name}.{kind}"


def write_clip(
    run: Run, output: Path, job_for: Callable[[Canvas], Job], gif_rate: int = gif.RATES[0]
) -> Rendered:
    formats = ["gif"] if run.request.command == "gif" else [*VIDEO_CODECS, "gif", "png"]
    kind = extension(output, formats)
    drop_what_the_format_lacks(run, kind)
    canvas = canvas_for(run, gif_rate if kind == "gif" else None)
    run.outputs.draft(output)
    run.find_voice()
    if run.options.captions is Captions.SOFT:
        run.outputs.beside(output.with_suffix(".srt"), output.with_suffix(".vtt"))
    job = job_for(canvas)
    if kind == "png":
        seconds = _write_still(run, job, output)
    elif kind == "gif":
        seconds = write_gif(run, job, output)
    else:
        film = run.film(run.plan([job]), "png" if run.options.is_clear else VIDEO_CODECS[kind])
        run.write_video(output, film, kind)
        if run.options.captions is Captions.SOFT:
            run.write_subtitles(output, film)
        seconds = film.seconds(film.frames)
    return Rendered(output, tuple(run.outputs.paths), seconds)


def drop_the_words(run: Run) -> None:
    options = run.options
    given = {
        "beats": options.beats,
        "skip": options.skip,
        "captions": options.captions is not Captions.NONE,
        "voice": options.voice != "none",
    }
    for name in filter(given.get, given):
        run.request.refuse(name, "a loop, which has no sentences")
    run.options = options.without(*given).updated({"captions": "none", "voice": "none"})


def drop_what_the_format_lacks(run: Run, kind: str) -> None:
    options, is_video = run.options, kind in VIDEO_CODECS
    unused = {
        "at": kind != "png",
        "max_size": kind != "gif",
        "captions": options.captions is Captions.SOFT and not is_video,
        "voice": options.voice != "none" and not is_video,
    }
    for name in filter(unused.get, unused):
        run.request.refuse(name, f"a .{kind} file", "soft" if name == "captions" else "")
    run.options = options.without(*filter(unused.get, unused))
    if kind == "mp4":
        keep_opaque(run, "An MP4")


def _write_still(run: Run, job: Job, output: Path) -> float:
    (excerpt,) = run.plan([job])
    frames, fps, at = len(excerpt.frames), job.canvas.fps, run.options.at
    if at is not None and at > frames / fps:
        raise InputError(f"--at {at:g} is past the end: this scene lasts {frames / fps:.1f} s.")
    index = frames - 1 if at is None else min(int(at * fps + 1e-6), frames - 1)
    (files,) = run.drawing.draw([FrameOrder(excerpt, "png", (excerpt.frames[index : index + 1],))])
    run.outputs.write(output, next(read_packets(*files)).data)
    return 0


def write_gif(run: Run, job: Job, output: Path) -> float:
    options, draft = run.options, run.outputs.draft(output)
    job = job.knowing(builds_up=False)
    move_seconds = options.move_seconds if job.options.move_seconds else None
    if not (options.fps or move_seconds):
        (job,) = within_frame_limit(run, [job], lambda excerpt: [excerpt.frames])
    while True:
        film = run.film(run.plan([job]), "gif")
        gif.write_gif(draft, job.canvas, film.packets())
        size = draft.stat().st_size
        if options.max_size is None or size <= options.max_size:
            return film.seconds(film.frames)
        slowest = 1 / move_seconds if move_seconds else 0
        canvas = gif.smaller(job.canvas, options.max_size / size, slowest)
        found = f"{size / 1000:,.0f} kB at {_describe(job.canvas)}"
        if canvas is None:
            raise InputError(f"It is still {found}. Raise --max-size, or make the clip shorter.")
        echo(f"Too large: {found}. Lowering to {_describe(canvas)}.", err=True)
        job = replace(job, canvas=canvas)


def within_frame_limit(
    run: Run, jobs: Sequence[Job], clips: Callable[[Excerpt], Iterable[range]]
) -> list[Job]:
    """At a rate that keeps each clip within the images that Google Slides takes in a GIF."""
    asked = jobs[0].canvas.fps
    for fps in (rate for rate in (*gif.RATES, 2, 1) if rate <= asked):
        jobs = [replace(job, canvas=replace(job.canvas, fps=fps)) for job in jobs]
        parts = (replace(each, frames=clip) for each in run.plan(jobs) for clip in clips(each))
        if all(part.moving_frames <= gif.MAX_FRAMES for part in parts):
            break
    if fps != asked:
        echo(f"Using {fps} fps, to keep within {gif.MAX_FRAMES:,} frames.", err=True)
    return list(jobs)


def _describe(canvas: Canvas) -> str:
    return f"{canvas.width}x{canvas.height}, {canvas.fps} fps"
