from pathlib import Path

import click

from hanoi_anim.cli.flags import SettingsCommand, announce, output_option
from hanoi_anim.settings.catalogue import find_scene
from hanoi_anim.settings.request import Request


@click.command(
    "render", SettingsCommand, epilog="Example: hanoi-anim render recursion -n 5 -o recursion.mp4"
)
@click.argument("scene")
@output_option("Ends in .mp4, .webm, .gif or .png. Default: media/SCENE.mp4.")
def command(request: Request, scene: str, output: Path | None) -> None:
    """Render one scene as a video, a GIF or a still.

    SCENE is a name from 'hanoi-anim list', or my_file.py:MyScene.
    """
    from hanoi_anim.pipeline.clip import scene_clip

    announce(scene_clip(request, find_scene(scene), output).files)
