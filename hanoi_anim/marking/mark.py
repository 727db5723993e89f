"""Reads a student's file, plays its moves and reports."""

import re
from dataclasses import replace

from hanoi_anim.marking import evidence, sentences
from hanoi_anim.marking.report import Attempt, Report, Task
from hanoi_anim.notation.pegs import usable_names
from hanoi_anim.notation.reading.listed import (
    MAX_LIST_DISKS,
    MoveList,
    UnreadableError,
)
from hanoi_anim.notation.reading.naming import complete_names
from hanoi_anim.notation.reading.reader import read_moves
from hanoi_anim.puzzle.model import Position, Rules
from hanoi_anim.puzzle.slips import likely_slip
from hanoi_anim.puzzle.verdict import judge
from hanoi_anim.wording.words import Wording

STANDARD_INPUT = "-"
_PYTHON = re.compile(r"^[ \t]{0,40}(def \w+ ?\(|print ?\(|import \w)", re.MULTILINE)
# The innermost place, its lines of source, and the exception.
_TRACEBACK = re.compile(
    r'^  File ".{1,300}", line (?P<line>\d{1,9}).*\n'
    r"(?:(?:    |  \[).*\n){0,4}(?P<error>[A-Z][\w.]+.{0,200})",
    re.MULTILINE,
)


def mark_text(text: str, task: Task, words: Wording, file: str = STANDARD_INPUT) -> Report:
    crash = _TRACEBACK.search(text)
    try:
        if file.lower().endswith(".py") and _PYTHON.search(text) and not crash:
            raise UnreadableError("python")
        report = mark_list(read_moves(text, task.pegs, task.template), task, words, file)
    except UnreadableError as error:
        cause = UnreadableError("python") if _PYTHON.search(text) else error
        report = Report(file, None, sentences.refusal(words, cause))
    if crash:
        said = words(
            "check.traceback", line=crash["line"], error=sentences.printable(crash["error"])
        )
        if report.attempt:
            return replace(report, warnings=(said, *report.warnings))
        return replace(report, headline=said)
    return report


def mark_list(
    listed: MoveList,
    task: Task,
    words: Wording,
    file: str,
    finds_slips: bool = True,
    is_one_run: bool = False,
) -> Report:
    steps = [move[:2] for move in listed.moves]
    if task.start is not None:
        basis, disks = "given", task.start.disks
    elif listed.declared_disks:
        basis, disks = "declared", listed.declared_disks
    else:
        basis, disks = "inferred", evidence.infer_disks(listed, steps, task.source)
    if disks > MAX_LIST_DISKS:
        raise UnreadableError("too-many-disks", limit=MAX_LIST_DISKS)
    start = task.start or Position.tower(disks, task.source)

    # A tower that is only inferred from the moves must not limit the other way to read them.
    tallest = Position.tower(MAX_LIST_DISKS, task.source) if basis == "inferred" else start
    evidence.refuse_if_reversed(listed, steps, tallest)
    judgement = judge(start, task.target, steps, task.rules)
    # The known slips are those of the three-step recursion.
    finds_slips = finds_slips and task.rules is Rules.CLASSIC

    slip, slip_disks = None, disks
    if finds_slips and judgement.outcome != "optimal" and len(set(start.pegs)) == 1:
        slip = likely_slip(disks, start.pegs[0], task.target, steps)
        # A program that never moves the largest disk seems to have one disk fewer.
        if slip is None and basis == "inferred" and disks < MAX_LIST_DISKS:
            slip_disks += 1
            slip = likely_slip(slip_disks, task.source, task.target, steps)
    if judgement.first_illegal and not slip and not is_one_run:
        evidence.refuse_if_several_runs(listed, steps, start.pegs[0])
    if slip == "target-and-spare" and task.any_target:
        slip = None

    names = complete_names(listed.names, task.pegs.names if task.pegs else ())
    attempt = Attempt(start, task.target, listed.moves, judgement, usable_names(names), slip)
    misnumbered = evidence.misnumbered(listed, steps, start)
    return Report(
        file,
        attempt,
        sentences.headline(words, attempt),
        tuple(sentences.details(words, attempt, slip_disks)),
        tuple(sentences.warnings(words, listed, attempt, misnumbered)),
        tuple(sentences.reading(words, listed, names, disks, basis)),
    )
