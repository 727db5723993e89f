from pathlib import Path

import click

from hanoi_anim.cli.flags import SettingsCommand, output_option
from hanoi_anim.settings.request import Request


@click.command(
    "slides", SettingsCommand, epilog="Example: hanoi-anim slides --lang fr -o cours.pptx"
)
@output_option("Ends in .pptx, .pdf or .html. Default: media/lesson.pptx.")
def command(request: Request, output: Path | None) -> None:
    """Cut the lesson into slides, to talk over."""
    from hanoi_anim.pipeline.deck import lesson_deck

    click.echo(lesson_deck(request, output))
