from pathlib import Path

import click

from hanoi_anim.cli import common
from hanoi_anim.errors import InputError
from hanoi_anim.files import Outputs
from hanoi_anim.notation.pegs import LETTERS, PegNames
from hanoi_anim.puzzle.model import Position
from hanoi_anim.theme import THEMES


@click.command("board", epilog="Example: hanoi-anim board 5/4,3/2,1 --steps -o solution.pdf")
@click.argument("position", type=common.POSITION)
@common.output_option("A .svg, .png or .pdf file. Default: media/board.svg or media/steps.svg.")
@click.option("--steps", is_flag=True, help="The whole solution from there, up to 63 moves.")
@common.target_option
@click.option("--transparent", is_flag=True, help="No background.")
@common.lang_option
@common.theme_option("light")
@common.pegs_option
@common.script_option
def command(
    position: Position,
    output: Path | None,
    steps: bool,
    target: str | None,
    transparent: bool,
    lang: str | None,
    theme: str,
    pegs: PegNames | None,
    script: Path | None,
) -> None:
    """Draw a position, or the whole solution from it.

    POSITION is three stacks from left to right, each from bottom to top: 5/4,3/2,1.
    """
    from hanoi_anim.export.paper.picture import FORMATS, picture

    if target is not None and not steps:
        raise InputError("--to is the goal of --steps. Add --steps, or leave --to out.")
    names = pegs or LETTERS
    _, goal = common.puzzle(None, position, None, target, names)
    output = output or common.MEDIA / ("steps.svg" if steps else "board.svg")
    drawn = picture(
        position,
        FORMATS[common.extension(output, FORMATS)],
        common.wording(lang, script),
        names,
        THEMES[theme],
        goal=goal if steps else None,
        transparent=transparent,
    )
    with Outputs() as outputs:
        outputs.draft(output).write_bytes(drawn)
    common.announce(outputs.paths)
