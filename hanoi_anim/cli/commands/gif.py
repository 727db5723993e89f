from pathlib import Path

import click

from hanoi_anim.cli.flags import SettingsCommand, announce, output_option
from hanoi_anim.puzzle.model import Rules
from hanoi_anim.settings.catalogue import MATCHING_LOOPS, find_scene
from hanoi_anim.settings.request import Request
from hanoi_anim.support.console import echo


@click.command("gif", SettingsCommand, epilog="Example: hanoi-anim gif steps --background white")
@click.argument("scene", required=False)
@click.option("--all", "every_loop", is_flag=True, help="Write every loop, and their alt texts.")
@output_option("Default: media/SCENE.gif, or with --all the folder media/loops.")
def command(request: Request, scene: str | None, every_loop: bool, output: Path | None) -> None:
    """Export a loop, or any scene, as a GIF for slides.

    SCENE is a name from 'hanoi-anim list', or my_file.py:MyScene.
    """
    from hanoi_anim.pipeline.clip import scene_clip
    from hanoi_anim.pipeline.loop_set import loop_set

    if every_loop == (scene is not None):
        raise click.UsageError("Name a scene, or give --all, as in: hanoi-anim gif steps")
    if scene is None:
        announce(loop_set(request, output))
        return
    found = find_scene(scene)
    announce(scene_clip(request, found, output).files)
    if found.built_in and not request.options.beats and (loop := MATCHING_LOOPS.get(found.name)):
        if request.options.rules is not Rules.CLASSIC and "rules" in found.uses:
            loop += f" --rules {request.options.rules}"
        echo(f"This is a whole chapter. For a slide, try 'gif {loop}', or --beats.", err=True)
