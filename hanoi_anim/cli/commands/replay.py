from pathlib import Path

import click

from hanoi_anim.cli.flags import SettingsCommand, announce, output_option, run_option
from hanoi_anim.settings.request import Request


@click.command(
    "replay", SettingsCommand, epilog="Example: hanoi-anim replay moves.txt -n 3 -o mistake.gif"
)
@click.argument("file")
@output_option("Ends in .mp4, .webm, .gif or .png. Default: media/replay-FILE.mp4.")
@run_option()
def command(request: Request, file: str, output: Path | None, runs_code: bool) -> None:
    """Replay a student's moves, up to 12 disks, and show where they go wrong.

    FILE is read as 'hanoi-anim check' reads it. '-' is standard input.
    """
    from hanoi_anim.pipeline.student_replay import replay_clip

    announce(replay_clip(request, file, output, runs_code).files)
