from pathlib import Path

import click

from hanoi_anim.cli.flags import SettingsCommand, announce, output_option
from hanoi_anim.cli.opening import open_file
from hanoi_anim.settings.request import Request
from hanoi_anim.support.errors import InputError


@click.command("preview", SettingsCommand, epilog="Example: hanoi-anim preview 8 --step")
@click.argument("n", required=False)
@click.option("--step", is_flag=True, help="A page to step through, in place of a video.")
@output_option("Default: media/preview-N.mp4, or .html with --step.")
def command(request: Request, step: bool, output: Path | None) -> None:
    """Watch the solution for N disks (1 to 12) in 20 s at most, or step through it."""
    if request.options.start is None and request.options.disks is None:
        raise InputError("Say which level, as in: hanoi-anim preview 4")
    if step or (output and output.suffix.lower() in (".html", ".htm")):
        from hanoi_anim.pipeline.viewer import write_viewer

        files: tuple[Path, ...] = (write_viewer(request, output),)
    else:
        from hanoi_anim.pipeline.clip import preview_clip

        files = preview_clip(request, output).files
    announce(files)
    if not request.options.no_open:
        open_file(files[0])
