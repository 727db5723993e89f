from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from hanoi_anim.catalogue import REPLAY
from hanoi_anim.cli import common, reading
from hanoi_anim.cli import request as options
from hanoi_anim.cli.main import echo
from hanoi_anim.cli.request import Request
from hanoi_anim.errors import InputError
from hanoi_anim.notation.pegs import LETTERS

_READING = ("disks", "start", "source", "target", "template")


@click.command("replay", epilog="Example: hanoi-anim replay moves.txt -n 3 -o mistake.gif")
@click.argument("file")
@common.output_option("Ends in .mp4, .webm, .gif or .png. Default: media/replay-FILE.mp4.")
@reading.options
@options.picture_options("dark", "high, which is 1080p30")
@options.captions_option
@options.voice_option("none")
@options.at_option
@options.max_size_option
def command(file: str, output: Path | None, **typed: Any) -> None:
    """Replay a student's moves, up to 12 disks, and show where they go wrong.

    FILE is read as 'hanoi-anim check' reads it. '-' is standard input.
    """
    from hanoi_anim.cli import clip
    from hanoi_anim.marking.mark import mark_file
    from hanoi_anim.marking.storyline import storyline
    from hanoi_anim.typesetting import drawable

    task = reading.task(pegs=typed["pegs"], **{name: typed.pop(name) for name in _READING})
    request = Request(**typed)
    name = "replay" if file == "-" else f"replay-{Path(file).stem}"
    output = output or common.MEDIA / f"{name}.{'mp4' if request.at is None else 'png'}"
    canvas = clip.canvas_for(output, request)

    report = mark_file(file, task, request.words)
    if (attempt := report.attempt) is None:
        raise InputError(f"{file}: {report.message}")
    REPLAY.check_disks(attempt.start.disks)
    for line in (report.message, *report.notes):
        echo(line, err=True)
    story = storyline(attempt, drawable)
    if story != storyline(attempt):
        echo("An ellipsis stands for the characters that no font has.", err=True)
    names = " ".join(attempt.pegs.names)
    pegs = attempt.pegs if drawable(names) == names else LETTERS
    (job,) = request.make_jobs([REPLAY], canvas)
    shown = replace(
        job.options, replay=story, start=attempt.start, target=attempt.target, pegs=pegs
    )
    clip.write_clip(replace(job, options=shown), output, request)
