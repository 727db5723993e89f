from pathlib import Path

import click

from hanoi_anim.cli.flags import SettingsCommand, announce, output_option
from hanoi_anim.cli.opening import open_file
from hanoi_anim.settings.request import Request


@click.command("preview", SettingsCommand, epilog="Example: hanoi-anim preview 4")
@click.argument("n", required=False)
@output_option("Default: media/preview-N.mp4.")
def command(request: Request, output: Path | None) -> None:
    """Watch the solution for N disks (1 to 12), in 20 s at most."""
    from hanoi_anim.pipeline.clip import preview_clip

    clip = preview_clip(request, output)
    announce(clip.files)
    if not request.options.no_open:
        open_file(clip.path)
