from pathlib import Path
from typing import Any

import click

from hanoi_anim.cli import common
from hanoi_anim.cli import request as options
from hanoi_anim.cli.request import Request, scene_or_file


@click.command("render", epilog="Example: hanoi-anim render recursion -n 5 -o recursion.mp4")
@click.argument("scene")
@common.output_option("Ends in .mp4, .webm, .gif or .png. Default: media/SCENE.mp4.")
@options.scene_options
@common.pegs_option
@options.picture_options("dark", "high, which is 1080p30")
@options.captions_option
@options.voice_option("none")
@options.at_option
@options.max_size_option
def command(scene: str, output: Path | None, **typed: Any) -> None:
    """Render one scene as a video, a GIF or a still.

    SCENE is a name from 'hanoi-anim list', or my_file.py:MyScene.
    """
    from hanoi_anim.cli import clip

    request, info = Request(**typed), scene_or_file(scene)
    output = output or clip.default_output(info, request, "mp4" if request.at is None else "png")
    (job,) = request.make_jobs([info], clip.canvas_for(output, request))
    clip.write_clip(job, output, request)
