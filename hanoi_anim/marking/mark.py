"""Reads a student's file, plays its moves and reports."""

import sys
from pathlib import Path

from hanoi_anim.marking import evidence, sentences
from hanoi_anim.marking.report import Attempt, Report, Task
from hanoi_anim.notation.pegs import LETTERS, PegNames
from hanoi_anim.notation.reading.listed import (
    MAX_LIST_DISKS,
    MAX_MEGABYTES,
    MoveList,
    UnreadableError,
)
from hanoi_anim.notation.reading.naming import complete_names
from hanoi_anim.notation.reading.reader import read_moves
from hanoi_anim.puzzle.model import Position
from hanoi_anim.puzzle.slips import likely_slip
from hanoi_anim.puzzle.verdict import judge
from hanoi_anim.support.errors import InputError
from hanoi_anim.support.files import ReadError, read_stream, read_text
from hanoi_anim.wording.words import Wording

STANDARD_INPUT = "-"


def mark_file(file: str | Path, task: Task, words: Wording) -> Report:
    """A file that cannot be read raises nothing: its verdict is `unreadable`."""
    try:
        if str(file) == STANDARD_INPUT:
            text = read_stream(sys.stdin.buffer, MAX_MEGABYTES)
        else:
            text = read_text(Path(file), MAX_MEGABYTES)
    except ReadError as error:
        reason = words(f"check.file.{error.fault}", limit=MAX_MEGABYTES)
        return Report(str(file), None, words("check.cause.file", reason=reason))
    return mark_text(text, task, words, str(file))


def mark_text(text: str, task: Task, words: Wording, file: str = STANDARD_INPUT) -> Report:
    try:
        return _mark(read_moves(text, task.pegs, task.template), task, words, file)
    except UnreadableError as error:
        return Report(file, None, sentences.refusal(words, error))


def _mark(listed: MoveList, task: Task, words: Wording, file: str) -> Report:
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
    judgement = judge(start, task.target, steps)
    if judgement.first_illegal:
        evidence.refuse_if_repeated(listed, steps, judgement.first_illegal.number - 1)

    slip, slip_disks = None, disks
    if judgement.outcome != "optimal" and len(set(start.pegs)) == 1:
        slip = likely_slip(disks, start.pegs[0], task.target, steps)
        # A program that never moves the largest disk seems to have one disk fewer.
        if slip is None and basis == "inferred" and disks < MAX_LIST_DISKS:
            slip_disks += 1
            slip = likely_slip(slip_disks, task.source, task.target, steps)

    names = complete_names(listed.names, task.pegs.names if task.pegs else ())
    attempt = Attempt(start, task.target, listed.moves, judgement, _usable(names), slip)
    misnumbered = evidence.misnumbered(listed, steps, start)
    return Report(
        file,
        attempt,
        sentences.headline(words, attempt),
        tuple(sentences.details(words, attempt, slip_disks)),
        tuple(sentences.warnings(words, listed, attempt, misnumbered)),
        tuple(sentences.reading(words, listed, names, disks, basis)),
    )


def _usable(names: tuple[str | None, ...]) -> PegNames:
    try:
        return PegNames(tuple(name or "" for name in names))
    except InputError:
        return LETTERS
