"""Finds a scene's class, among ours or in a user's file."""

import inspect
import runpy
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from manim import Scene

from hanoi_anim.render.job import Job
from hanoi_anim.render.renderer import first_picture
from hanoi_anim.settings.catalogue import SceneInfo
from hanoi_anim.support.errors import InputError, nearest


def find_class(scene: SceneInfo) -> type[Scene]:
    if isinstance(scene.location, type):
        if not issubclass(scene.location, Scene):
            raise InputError(f"{scene.name} is not a Manim scene. Derive it from HanoiScene.")
        return scene.location
    source, _, name = scene.location.rpartition(":")
    if scene.built_in:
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
    return scenes[name]


def scene_class(job: Job) -> type[Scene]:
    """The job's scene, with its options set."""
    found, context = find_class(job.scene), job.context
    attributes: dict[str, object] = {"options": job.options, "_context": context}
    if context.successor:
        following = Job(*context.successor, job.canvas, replace(context, successor=None))
        attributes["_successor"] = lambda: first_picture(scene_class(following))
    return type(found.__name__, (found,), attributes)


@contextmanager
def blaming_user_code(scene: SceneInfo) -> Iterator[None]:
    """Reports a fault in a user's scene by its file and line. Ours keep their traceback."""
    try:
        yield
    except Exception as error:
        sources = _sources(scene)
        frames = traceback.extract_tb(error.__traceback__)
        places = [(frame.filename, frame.lineno) for frame in frames if frame.filename in sources]
        if isinstance(error, SyntaxError) and error.filename:
            places.append((error.filename, error.lineno))
        if scene.built_in or not places or (isinstance(error, OSError) and not error.filename):
            raise
        file, line = places[-1]
        # A class that was sent whole comes with its line numbers, but not its file's name.
        file = file if isinstance(scene.location, str) else scene.name
        raise InputError(f"{file}, line {line}: {type(error).__name__}: {error}") from None


def _sources(scene: SceneInfo) -> set[str]:
    """The user's files, or notebook cells, that the scene is written in."""
    if isinstance(scene.location, str):
        return {scene.location.rpartition(":")[0]}
    return {
        method.__code__.co_filename
        for _, method in inspect.getmembers(scene.location, inspect.isfunction)
        if method.__module__.partition(".")[0] not in ("manim", "hanoi_anim")
    }
