from pathlib import Path
from typing import Any

import click

from hanoi_anim.cli import common
from hanoi_anim.cli import request as options
from hanoi_anim.cli.request import Request, scene_or_file


@click.command("gif", epilog="Example: hanoi-anim gif solution -n 4 --max-size 2MB")
@click.argument("scene")
@common.output_option("Default: media/SCENE.gif.")
@options.scene_options
@common.pegs_option
@options.picture_options("light", "960x540 at 25 frames a second")
@options.captions_option
@options.max_size_option
def command(scene: str, output: Path | None, **typed: Any) -> None:
    """Export one scene as a looping GIF for slides.

    SCENE is a name from 'hanoi-anim list', or my_file.py:MyScene.
    """
    from hanoi_anim.cli import clip

    request, info = Request(**typed), scene_or_file(scene)
    output = output or clip.default_output(info, request, "gif")
    common.extension(output, ["gif"])
    (job,) = request.make_jobs([info], clip.canvas_for(output, request))
    clip.write_clip(job, output, request)
