from pathlib import Path

import click

from hanoi_anim.cli.flags import SettingsCommand, output_option
from hanoi_anim.cli.opening import open_file
from hanoi_anim.handouts.game.document import LEVELS, game_page
from hanoi_anim.settings.request import Request
from hanoi_anim.settings.theme import THEMES
from hanoi_anim.support.errors import InputError
from hanoi_anim.support.files import MEDIA, extension
from hanoi_anim.support.outputs import write_file


@click.command("play", SettingsCommand, epilog="Example: hanoi-anim play 4 --lang fr -o jeu.html")
@click.argument("level", default="3")
@output_option("The page to write. Default: media/game.html.")
def command(request: Request, level: str, output: Path | None) -> None:
    """Write the game as one HTML file, and open it.

    It has ten levels and starts on LEVEL (default: 3). It needs no network, so you can hand it out.
    """
    if level.strip() not in map(str, LEVELS):
        raise InputError(f"{level!r} is not a level. Choose from {LEVELS[0]} to {LEVELS[-1]}.")
    options, output = request.options, output or MEDIA / "game.html"
    extension(output, ("html", "htm"))
    page = game_page(request.words, THEMES[options.theme], options.pegs, int(level))
    click.echo(write_file(output, page, request.inputs))
    if not options.no_open:
        open_file(output)
