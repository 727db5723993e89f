"""The teacher's own function, run once for all the scenes that show it."""

from pathlib import Path

from hanoi_anim.marking.mark_program import report_on
from hanoi_anim.marking.report import Task
from hanoi_anim.programs.examiner import Question
from hanoi_anim.programs.isolation import MAX_MEGABYTES, examine_apart
from hanoi_anim.programs.program import Program
from hanoi_anim.programs.tracing import program_of
from hanoi_anim.support.console import echo
from hanoi_anim.support.errors import InputError
from hanoi_anim.support.files import read_text
from hanoi_anim.support.typesetting import check_drawable
from hanoi_anim.wording.words import Wording

MAX_LINES, MAX_CHARACTERS = 32, 1600


def own_program(path: Path, function: str | None) -> Program:
    try:
        question = Question(read_text(path, MAX_MEGABYTES), function=function)
        finding = examine_apart(question, path.parent)
        trial = finding.trial
        if finding.crash or not trial or trial.verdict(question.disks) != "optimal":
            task = Task(source=trial.source, target=trial.target) if trial else Task()
            report = report_on(finding, question, task, Wording(), str(path))
            cause = report.message if report.verdict != "optimal" else "It has no recursive solver."
            raise InputError(
                f"only a recursive solver that makes the fewest moves is traced. {cause}"
            )
        program = program_of(question.text, trial)
        lines = program.code.lines
        if len(lines) > MAX_LINES or sum(map(len, lines)) > MAX_CHARACTERS:
            raise InputError(
                f"'{program.name}' is too long to be read on screen. "
                f"Cut it to {MAX_LINES} lines and {MAX_CHARACTERS:,} characters."
            )
    except InputError as error:
        raise InputError(f"--code {path}: {error}") from None
    printed = (line for run in program.runs.values() for event in run for line in event.printed)
    check_drawable({f"--code {path}": "".join({*"".join([*lines, *printed])})})
    if finding.rivals:
        others = ", ".join(finding.rivals)
        echo(f"Showing '{program.name}'. For another ({others}), give --function.", err=True)
    return program
