"""Notes and progress on standard error: a bar on a terminal, and lines in a log."""

import errno
import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TextIO

import click

Report = Callable[[str, int, int], None]
"""Takes the name of a stage of the work, how much of it is done, and how much there is."""

_SECONDS_BETWEEN_LINES = 5


def echo(line: str = "", err: bool = False) -> None:
    """For work that must go on to its files or its exit status when nobody reads any more."""
    try:
        click.echo(line, err=err)
    except OSError as error:
        if not is_closed_pipe(error):
            raise
        silence(sys.stderr if err else sys.stdout)


def is_closed_pipe(error: OSError) -> bool:
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or on_windows


def silence(stream: TextIO) -> None:
    """Python flushes a closed pipe once more at exit, which would fail again, aloud."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


@contextmanager
def progress() -> Iterator[Report]:
    if not sys.stderr.isatty():
        yield _Lines().report
        return

    from rich.console import Console
    from rich.progress import Progress, TaskID

    tasks: dict[tuple[str, int], TaskID] = {}
    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bars:

        def report(stage: str, done: int, total: int) -> None:
            if (stage, total) not in tasks:
                tasks[stage, total] = bars.add_task(stage, total=total)
            bars.update(tasks[stage, total], completed=done, visible=done < total)

        yield report


class _Lines:
    def __init__(self) -> None:
        self._stage, self._began = ("", 0), 0.0
        self._next_line = 0.0

    def report(self, stage: str, done: int, total: int) -> None:
        now = time.monotonic()
        if self._stage != (stage, total):
            self._stage, self._began, self._next_line = (stage, total), now, now
        if done == total or (done and now > self._next_line):
            left = (now - self._began) * (total - done) / done
            echo(f"{stage}: {done / total:.0%}, {left:.0f} s left", err=True)
            self._next_line = now + _SECONDS_BETWEEN_LINES
