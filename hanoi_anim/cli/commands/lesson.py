from pathlib import Path

import click

from hanoi_anim.cli.flags import SettingsCommand, announce, output_option
from hanoi_anim.settings.request import Request
from hanoi_anim.support.errors import InputError


@click.command(
    "lesson",
    SettingsCommand,
    epilog="Example: hanoi-anim lesson --lang fr --chapters rules,recursion",
)
@output_option("Default: media/lesson.mp4.")
@click.option("--list-beats", is_flag=True, help="Only print each key and its sentence.")
def command(request: Request, output: Path | None, list_beats: bool) -> None:
    """Render the lesson, with subtitles and a chapter list beside it."""
    from hanoi_anim.pipeline.lesson import lesson_beats, lesson_video

    if not list_beats:
        announce(lesson_video(request, output).files)
    elif output or request.is_typed("split") or request.is_typed("page"):
        raise InputError("--list-beats writes no file. Leave -o, --split and --page out.")
    else:
        for beat in lesson_beats(request):
            click.echo(f"{beat.key}\t{' '.join(beat.text.splitlines())}")
