from pathlib import Path

import click

from hanoi_anim.cli.flags import SettingsCommand, announce, output_option
from hanoi_anim.settings.catalogue import find_scene
from hanoi_anim.settings.request import Request


@click.command(
    "gif", SettingsCommand, epilog="Example: hanoi-anim gif solution -n 4 --max-size 2MB"
)
@click.argument("scene")
@output_option("Default: media/SCENE.gif.")
def command(request: Request, scene: str, output: Path | None) -> None:
    """Export one scene as a looping GIF for slides.

    SCENE is a name from 'hanoi-anim list', or my_file.py:MyScene.
    """
    from hanoi_anim.pipeline.clip import scene_clip

    announce(scene_clip(request, find_scene(scene), output).files)
