"""The task that the settings set for a student's file."""

from hanoi_anim.marking.report import Task
from hanoi_anim.notation.positions import first_position
from hanoi_anim.notation.reading.listed import MAX_LIST_DISKS
from hanoi_anim.notation.reading.template import Template
from hanoi_anim.programs.examiner import MAX_DISKS
from hanoi_anim.puzzle.model import Peg
from hanoi_anim.settings.request import Request
from hanoi_anim.support.errors import InputError


def task_for(request: Request, runs_code: bool) -> Task:
    options = request.options
    if not runs_code:
        request.refuse("function", "a file that is not run with --run")
    start = first_position(
        options.disks, options.start, options.source, options.target, options.pegs
    )
    is_set = options.start is not None or options.disks is not None
    if is_set and not 1 <= start.disks <= MAX_LIST_DISKS:
        flag = "--start" if options.start else "--disks"
        raise InputError(f"{flag} has {start.disks} disks. Give it 1 to {MAX_LIST_DISKS}.")
    if runs_code and options.start:
        raise InputError("A program is run on a tower. Give -n in place of --start.")
    if runs_code and start.disks > MAX_DISKS:
        raise InputError(f"--run takes at most {MAX_DISKS} disks, not {start.disks}.")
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
        rules=options.rules,
        runs_code=runs_code,
        function=options.function,
        any_target="target" not in options.chosen,
    )
