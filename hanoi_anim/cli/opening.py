"""Hands a finished file to the user's player or browser."""

import os
import sys
from pathlib import Path

import click


def has_display() -> bool:
    return sys.platform in ("darwin", "win32") or any(
        os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY")
    )


def open_file(path: Path) -> None:
    if has_display() and click.launch(str(path.resolve())):
        click.echo("No program could open it: open the file yourself.", err=True)
