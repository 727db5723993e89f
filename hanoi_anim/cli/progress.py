"""Progress with the time left, on standard error: a bar on a terminal, and lines in a log."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

from hanoi_anim.cli.main import silence

_SECONDS_BETWEEN_LINES = 5


@contextmanager
def progress() -> Iterator[Callable[[str, int, int], None]]:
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
        self._stage, self._began, self._printed = ("", 0), 0.0, 0.0

    def report(self, stage: str, done: int, total: int) -> None:
        now = time.monotonic()
        if self._stage != (stage, total):
            self._stage, self._began, self._printed = (stage, total), now, 0
        if done and (done == total or now > self._printed + _SECONDS_BETWEEN_LINES):
            left = (now - self._began) * (total - done) / done
            if done == total or now > self._began:
                _log(f"{stage}: {done / total:.0%}, {left:.0f} s left")
                self._printed = now


def _log(line: str) -> None:
    try:
        click.echo(line, err=True)
    except BrokenPipeError:
        # Nobody reads the log any more, but the files are still wanted.
        silence(sys.stderr)
