"""The options that say how to read a student's moves, for `check` and `replay`."""

from typing import TYPE_CHECKING

import click

from hanoi_anim.cli import common
from hanoi_anim.errors import InputError
from hanoi_anim.notation.pegs import LETTERS, PegNames
from hanoi_anim.notation.reading.listed import MAX_LIST_DISKS
from hanoi_anim.puzzle.model import Peg, Position

if TYPE_CHECKING:
    from hanoi_anim.marking.report import Task

disks_option = click.option(
    "-n",
    "--disks",
    type=click.IntRange(1, MAX_LIST_DISKS),
    metavar="N",
    help="The number of disks set. Default: what the file states, or its moves show.",
)
template_option = click.option(
    "--template",
    metavar="TEXT",
    help='How a move is written, if it is not found: "Move {disk} from {source} to {target}".',
)
options = common.together(
    disks_option,
    common.start_option,
    common.source_option,
    common.target_option,
    common.pegs_option,
    template_option,
)


def task(
    disks: int | None,
    start: Position | None,
    source: str | None,
    target: str | None,
    pegs: PegNames | None,
    template: str | None,
) -> "Task":
    """The values of `options`, checked against each other."""
    from hanoi_anim.marking.report import Task
    from hanoi_anim.notation.reading.template import Template

    names = pegs or LETTERS
    position, goal = common.puzzle(disks, start, source, target, names)
    if start is not None and not 1 <= start.disks <= MAX_LIST_DISKS:
        raise InputError(f"--start has {start.disks} disks. Give it 1 to {MAX_LIST_DISKS}.")
    try:
        pattern = None if template is None else Template(template)
    except InputError as error:
        raise InputError(f"--template: {error}") from None
    return Task(
        start=position if position.disks else None,
        source=Peg.A if source is None else names.find(source),
        target=goal,
        pegs=pegs,
        template=pattern,
    )
