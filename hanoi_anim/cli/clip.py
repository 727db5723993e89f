"""One scene to one file, in the format that the file's name asks for."""

from dataclasses import replace
from pathlib import Path

from hanoi_anim.catalogue import SceneInfo
from hanoi_anim.cli import common
from hanoi_anim.cli.main import echo
from hanoi_anim.cli.production import Production, production
from hanoi_anim.cli.request import QUALITIES, Request
from hanoi_anim.errors import InputError
from hanoi_anim.export import gif
from hanoi_anim.render.job import VIDEO_CODECS, Canvas, Job, Shot
from hanoi_anim.render.reel import read_packets

FORMATS = (*VIDEO_CODECS, "gif", "png")
GIF_CANVAS = Canvas(960, 540, gif.RATES[0])


def default_output(scene: SceneInfo, request: Request, kind: str) -> Path:
    disks = "" if request.disks is None else f"-{request.disks}"
    return common.MEDIA / f"{scene.name}{disks}.{kind}"


def canvas_for(output: Path, request: Request, default: Canvas | None = None) -> Canvas:
    """Also refuses the options that this format would ignore."""
    kind = common.extension(output, FORMATS)
    misplaced = {
        "--at": request.at is not None and kind != "png",
        "--max-size": request.max_size is not None and kind != "gif",
        "--captions soft": request.captions == "soft" and kind not in VIDEO_CODECS,
        "--voice": request.voice.strip().lower() != "none" and kind not in VIDEO_CODECS,
    }
    for flag in filter(misplaced.get, misplaced):
        raise InputError(f"{flag} has no effect on a .{kind} file. Leave it out, or change -o.")
    return gif_canvas(request) if kind == "gif" else request.canvas(default or QUALITIES["high"])


def gif_canvas(request: Request) -> Canvas:
    canvas = request.canvas(GIF_CANVAS)
    if canvas.fps > gif.MAX_FPS:
        raise InputError(f"A GIF plays at most {gif.MAX_FPS} frames a second. Lower --fps.")
    return canvas if request.fps else replace(canvas, fps=min(canvas.fps, GIF_CANVAS.fps))


def write_clip(job: Job, output: Path, request: Request) -> None:
    kind = common.extension(output, FORMATS)
    with production(request, output) as run:
        if kind == "png":
            _write_still(run, job, output)
        elif kind == "gif":
            _write_gif(run, job, output)
        else:
            film = run.film([job], VIDEO_CODECS[kind])
            run.write_video(output, film, kind)
            if request.captions == "soft":
                run.write_subtitles(output, film)


def _write_still(run: Production, job: Job, output: Path) -> None:
    ((job, plan),) = run.plan([job])
    frames, fps, at = plan.timeline.frames, job.canvas.fps, run.request.at
    if at is not None and at > frames / fps:
        raise InputError(f"--at {at:g} is past the end: this scene lasts {frames / fps:.1f} s.")
    frame = frames - 1 if at is None else min(int(at * fps + 1e-6), frames - 1)
    reels = run.studio.film([Shot(job, plan, "png", (range(frame, frame + 1),))])
    run.outputs.draft(output).write_bytes(next(read_packets(*reels)).data)


def _write_gif(run: Production, job: Job, output: Path) -> None:
    request, draft = run.request, run.outputs.draft(output)
    if not (request.fps or request.move_seconds):
        job = _within_frame_limit(run, job)
    while True:
        gif.write_gif(draft, job.canvas, read_packets(*run.film([job], "gif").reels))
        size = draft.stat().st_size
        if request.max_size is None or size <= request.max_size:
            return
        slowest = 1 / request.move_seconds if request.move_seconds else 0
        canvas = gif.smaller(job.canvas, request.max_size / size, slowest)
        found = f"{size / 1000:,.0f} kB at {_describe(job.canvas)}"
        if canvas is None:
            raise InputError(f"It is still {found}. Raise --max-size, or make the clip shorter.")
        echo(f"Too large: {found}. Lowering to {_describe(canvas)}.", err=True)
        job = replace(job, canvas=canvas)


def _within_frame_limit(run: Production, job: Job) -> Job:
    """Google Slides refuses a GIF of more frames."""
    asked = job.canvas.fps
    for fps in (rate for rate in (*gif.RATES, 2, 1) if rate <= asked):
        job = replace(job, canvas=replace(job.canvas, fps=fps))
        if run.plan([job])[0][1].moving_frames <= gif.MAX_FRAMES:
            break
    if job.canvas.fps != asked:
        echo(f"Using {job.canvas.fps} fps, to keep within {gif.MAX_FRAMES:,} frames.", err=True)
    return job


def _describe(canvas: Canvas) -> str:
    return f"{canvas.width}x{canvas.height}, {canvas.fps} fps"
