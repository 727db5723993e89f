"""The task that the settings set for a student's file."""

from hanoi_anim.marking.report import Task
from hanoi_anim.notation.positions import first_position
from hanoi_anim.notation.reading.listed import MAX_LIST_DISKS
from hanoi_anim.notation.reading.template import Template
from hanoi_anim.puzzle.model import Peg
from hanoi_anim.settings.options import Options
from hanoi_anim.support.errors import InputError


def task_for(options: Options) -> Task:
    start = first_position(
        options.disks, options.start, options.source, options.target, options.pegs
    )
    is_set = options.start is not None or options.disks is not None
    if is_set and not 1 <= start.disks <= MAX_LIST_DISKS:
        flag = "--start" if options.start else "--disks"
        raise InputError(f"{flag} has {start.disks} disks. Give it 1 to {MAX_LIST_DISKS}.")
    try:
        template = None if options.template is None else Template(options.template)
    except InputError as error:
        raise InputError(f"--template: {error}") from None
    return Task(
        start=start if is_set else None,
        source=options.source or Peg.A,
        target=options.target,
        pegs=options.chosen.get("pegs"),
        template=template,
    )
