"""A student's file: a list of moves or, if the teacher says so, a program to run."""

import sys
from collections.abc import Iterator, Sequence
from functools import partial
from multiprocessing.pool import ThreadPool
from pathlib import Path

from hanoi_anim.marking.mark import STANDARD_INPUT, mark_text
from hanoi_anim.marking.mark_program import mark_program
from hanoi_anim.marking.report import Report, Task
from hanoi_anim.notation.reading import listed
from hanoi_anim.programs import isolation
from hanoi_anim.support.files import ReadError, read_stream, read_text
from hanoi_anim.support.machine import all_cores
from hanoi_anim.wording.words import Wording

_MOST_AT_ONCE = 4


def mark_files(files: Sequence[str], task: Task, words: Wording) -> Iterator[Report]:
    """In order. Programs run side by side; lists, which may be huge, are held one at a time."""
    mark = partial(mark_file, task=task, words=words)
    if task.runs_code:
        with ThreadPool(min(all_cores(), _MOST_AT_ONCE)) as threads:
            yield from threads.imap(mark, files)
    else:
        yield from map(mark, files)


def mark_file(file: str | Path, task: Task, words: Wording) -> Report:
    """A file that cannot be read raises nothing: its verdict is `unreadable`."""
    name = str(file)
    is_run = task.runs_code and (name == STANDARD_INPUT or name.lower().endswith((".py", ".pyw")))
    limit = isolation.MAX_MEGABYTES if is_run else listed.MAX_MEGABYTES
    try:
        if name == STANDARD_INPUT:
            text = read_stream(sys.stdin.buffer, limit)
        else:
            text = read_text(Path(file), limit)
    except ReadError as error:
        reason = words(f"check.file.{error.fault}", limit=limit)
        return Report(name, None, words("check.cause.file", reason=reason))
    return (mark_program if is_run and text.strip() else mark_text)(text, task, words, name)
