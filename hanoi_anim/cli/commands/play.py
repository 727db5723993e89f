from pathlib import Path

import click

from hanoi_anim.cli import common
from hanoi_anim.cli.opening import open_file
from hanoi_anim.errors import InputError
from hanoi_anim.export.game.document import LEVELS, game_page
from hanoi_anim.files import Outputs
from hanoi_anim.notation.pegs import LETTERS, PegNames
from hanoi_anim.theme import THEMES

DEFAULT_OUTPUT = common.MEDIA / "game.html"


def _level(text: str) -> int:
    if text.strip() not in map(str, LEVELS):
        raise InputError(f"{text!r} is not a level. Choose from {LEVELS[0]} to {LEVELS[-1]}.")
    return int(text)


@click.command("play", epilog="Example: hanoi-anim play 4 --lang fr -o jeu.html")
@click.argument("level", type=common.Parsed("[LEVEL]", _level), default=3)
@common.output_option(f"The page to write. Default: {DEFAULT_OUTPUT}.")
@common.no_open_option
@common.lang_option
@common.script_option
@common.theme_option("light")
@common.pegs_option
def command(
    level: int,
    output: Path | None,
    no_open: bool,
    lang: str | None,
    script: Path | None,
    theme: str,
    pegs: PegNames | None,
) -> None:
    """Write the game as one HTML file, and open it.

    It has ten levels and starts on LEVEL (default: 3). It needs no network, so you can hand it out.
    """
    path = output or DEFAULT_OUTPUT
    common.extension(path, ("html", "htm"))
    page = game_page(common.wording(lang, script), THEMES[theme], pegs or LETTERS, level)
    with Outputs() as outputs:
        outputs.write_text(path, page)
    common.announce(outputs.paths)
    if not no_open:
        open_file(path)
