"""Finds a job's scene class, among ours or in a user's file."""

import runpy
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from manim import Scene

from hanoi_anim.errors import InputError, nearest
from hanoi_anim.options import Options
from hanoi_anim.render.job import Job


def scene_class(job: Job) -> type[Scene]:
    """The job's scene, with its options set."""
    source, _, name = job.scene.rpartition(":")
    if job.built_in:
        names = vars(import_module(f"hanoi_anim.scenes.{source}"))
    else:
        # As the manim command does, so that the file can import its neighbours.
        sys.path.insert(0, str(Path(source).parent))
        names = runpy.run_path(source, run_name="user_scene")
    scenes = {
        key: value
        for key, value in names.items()
        if isinstance(value, type) and issubclass(value, Scene)
    }
    if name not in scenes:
        raise InputError(f"{Path(source).name} has no scene {name!r}.{nearest(name, scenes)}")
    # The class's own options stand wherever the command line left the default.
    default, own = vars(Options()), getattr(scenes[name], "options", None)
    typed = {field: value for field, value in vars(job.options).items() if value != default[field]}
    options = replace(own, **typed) if isinstance(own, Options) else job.options
    return type(name, (scenes[name],), {"options": options})


@contextmanager
def blaming_user_code(job: Job) -> Iterator[None]:
    """Reports a fault in a user's scene by its file and line. Ours keep their traceback."""
    try:
        yield
    except Exception as error:
        source = job.scene.rpartition(":")[0]
        frames = traceback.extract_tb(error.__traceback__)
        lines = [frame.lineno for frame in frames if frame.filename == source]
        if isinstance(error, SyntaxError):
            lines.append(error.lineno)
        if job.built_in or not lines or (isinstance(error, OSError) and not error.filename):
            raise
        raise InputError(f"{source}, line {lines[-1]}: {type(error).__name__}: {error}") from None
