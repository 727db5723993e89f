from pathlib import Path

import click

from hanoi_anim.cli.flags import SettingsCommand, output_option
from hanoi_anim.handouts.paper.steps import STEPS, steps_of
from hanoi_anim.settings.request import Request
from hanoi_anim.settings.theme import THEMES
from hanoi_anim.support.errors import InputError
from hanoi_anim.support.files import MEDIA, extension
from hanoi_anim.support.outputs import write_file


@click.command(
    "worksheet",
    SettingsCommand,
    epilog="Example: hanoi-anim worksheet --lang fr --seed 2 --answers",
)
@output_option("A .pdf file. Default: media/worksheet-LANG.pdf, with the seed and 'key'.")
def command(request: Request, output: Path | None) -> None:
    """Make a printable worksheet, or its key."""
    from hanoi_anim.handouts.paper.worksheet import worksheet

    options, words = request.options, request.words
    chapters, seed = [scene.name for scene in options.chapters], options.seed
    has_steps = any(chapter in step.chapters for step in STEPS for chapter in chapters)
    steps = steps_of(chapters) if has_steps or request.is_typed("chapters") else STEPS
    if not any(step.seeded for step in steps):
        if request.is_typed("seed"):
            raise InputError("--seed changes no step of these chapters. Leave it out.")
        seed = None
    if output is None:
        version, key = "" if seed is None else f"-{seed}", "-key" if options.answers else ""
        output = MEDIA / f"worksheet-{words.locale}{version}{key}.pdf"
    extension(output, ("pdf",))
    sheet = worksheet(
        words,
        options.pegs,
        THEMES[options.theme],
        paper=options.paper,
        steps=steps,
        seed=seed,
        answers=options.answers,
    )
    click.echo(write_file(output, sheet, request.inputs))
