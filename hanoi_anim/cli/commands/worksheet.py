from pathlib import Path

import click

from hanoi_anim.catalogue import parse_chapters
from hanoi_anim.cli import common
from hanoi_anim.errors import InputError
from hanoi_anim.export.paper.steps import STEPS, steps_of
from hanoi_anim.files import Outputs
from hanoi_anim.notation.pegs import LETTERS, PegNames
from hanoi_anim.theme import THEMES

MAX_SEED = 999_999_999


def _parse_seed(text: str) -> int:
    digits = text.strip()
    if not (digits.isdecimal() and len(digits) <= len(str(MAX_SEED))):
        raise InputError(f"give a whole number from 0 to {MAX_SEED}, not {text!r}.")
    return int(digits)


@click.command("worksheet", epilog="Example: hanoi-anim worksheet --lang fr --seed 2 --answers")
@common.output_option("A .pdf file. Default: media/worksheet-LANG.pdf, with the seed and 'key'.")
@click.option("--answers", is_flag=True, help="The key, on the same layout.")
@click.option(
    "--seed",
    type=common.Parsed("K", _parse_seed),
    help="Another position and other blank columns. The same K gives the same sheet.",
)
@click.option("--paper", type=common.one_of(("a4", "letter")), default="a4", show_default=True)
@click.option(
    "--chapters",
    type=common.Parsed("NAMES", parse_chapters),
    help="Only the steps of these chapters of the lesson: rules,table.",
)
@common.lang_option
@common.theme_option("light")
@common.pegs_option
@common.script_option
def command(
    output: Path | None,
    answers: bool,
    seed: int | None,
    paper: str,
    chapters: tuple[str, ...] | None,
    lang: str | None,
    theme: str,
    pegs: PegNames | None,
    script: Path | None,
) -> None:
    """Make a printable worksheet, or its key."""
    from hanoi_anim.export.paper.worksheet import worksheet

    words = common.wording(lang, script)
    steps = STEPS if chapters is None else steps_of(chapters)
    if seed is not None and not any(step.seeded for step in steps):
        raise InputError("--seed changes no step of these chapters. Leave it out.")
    if output is None:
        version, key = "" if seed is None else f"-{seed}", "-key" if answers else ""
        output = common.MEDIA / f"worksheet-{words.locale}{version}{key}.pdf"
    common.extension(output, ("pdf",))
    sheet = worksheet(
        words, pegs or LETTERS, THEMES[theme], paper=paper, steps=steps, seed=seed, answers=answers
    )
    with Outputs() as outputs:
        outputs.draft(output).write_bytes(sheet)
    common.announce(outputs.paths)
