from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from hanoi_anim.catalogue import SCENES
from hanoi_anim.cli import common
from hanoi_anim.cli import request as options
from hanoi_anim.cli.opening import open_file
from hanoi_anim.cli.request import QUALITIES, Request
from hanoi_anim.errors import InputError

LONGEST = 20


@click.command("preview", epilog="Example: hanoi-anim preview 4")
@click.argument("level", metavar="N", type=int, required=False)
@common.output_option("Default: media/preview-N.mp4.")
@common.no_open_option
@options.disks_option
@options.solution_options
@common.pegs_option
@options.picture_options("dark", "low, which is 480p15")
@options.captions_option
def command(level: int | None, output: Path | None, no_open: bool, **typed: Any) -> None:
    """Watch the solution for N disks (1 to 12), in 20 s at most."""
    from hanoi_anim.cli import clip

    request = Request(**typed)
    if level is not None:
        if request.disks not in (None, level):
            raise InputError("N and --disks disagree. Give only one.")
        request = replace(request, disks=level)
    if request.disks is None and request.start is None:
        raise InputError("Say which level, as in: hanoi-anim preview 4")
    disks = request.start.disks if request.start else request.disks
    output = output or common.MEDIA / f"preview-{disks}.mp4"
    canvas = clip.canvas_for(output, request, QUALITIES["low"])
    (job,) = request.make_jobs([SCENES["solution"]], canvas)
    # A little under the limit: each part of the clip is rounded to whole frames.
    job = replace(job, options=replace(job.options, longest=LONGEST - 2 / canvas.fps))
    clip.write_clip(job, output, replace(request, longest=LONGEST))
    if not no_open:
        open_file(output)
