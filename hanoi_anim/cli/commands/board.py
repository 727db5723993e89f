from pathlib import Path

import click

from hanoi_anim.cli.flags import SettingsCommand, output_option
from hanoi_anim.notation.positions import parse_position
from hanoi_anim.settings.request import Request
from hanoi_anim.settings.theme import THEMES
from hanoi_anim.support.errors import InputError
from hanoi_anim.support.files import MEDIA, extension
from hanoi_anim.support.outputs import write_file


@click.command(
    "board", SettingsCommand, epilog="Example: hanoi-anim board 5/4,3/2,1 --steps -o solution.pdf"
)
@click.argument("position")
@output_option("A .svg, .png or .pdf file. Default: media/board.svg or media/steps.svg.")
@click.option("--steps", is_flag=True, help="The whole solution from there, up to 63 moves.")
def command(request: Request, position: str, output: Path | None, steps: bool) -> None:
    """Draw a position, or the whole solution from it.

    POSITION is three stacks from left to right, each from bottom to top: 5/4,3/2,1.
    """
    from hanoi_anim.handouts.paper.picture import FORMATS, picture

    if request.is_typed("target") and not steps:
        raise InputError("--to is the goal of --steps. Add --steps, or leave --to out.")
    options, output = request.options, output or MEDIA / ("steps.svg" if steps else "board.svg")
    drawn = picture(
        parse_position(position),
        FORMATS[extension(output, FORMATS)],
        request.words,
        options.pegs,
        THEMES[options.theme],
        goal=options.target if steps else None,
        transparent=options.transparent,
    )
    click.echo(write_file(output, drawn, request.inputs))
