"""A worker process: starts Manim apart from the user's settings, then takes tasks."""

import gc
import logging
import multiprocessing
import os
import signal
import sys
import threading
from contextlib import chdir
from multiprocessing.sharedctypes import Synchronized
from pathlib import Path

from hanoi_anim.render.job import Codec, Job, Plan, Segment

_frames_done: "Synchronized[int]"


def start(scratch: Path, frames_done: "Synchronized[int]") -> None:
    global _frames_done
    _frames_done = frames_done
    # Ctrl-C reaches the whole process group; the parent alone decides what happens then.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    # Standard output is for the paths written, whatever a user's scene prints.
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    # The workers already fill the cores.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    folder = scratch / f"worker-{os.getpid()}"
    folder.mkdir()
    _import_manim(folder)
    # Manim's modules live as long as the worker: spare the collector from walking them.
    gc.freeze()


def rehearse(job: Job) -> Plan:
    from hanoi_anim.render import tasks

    _free_last_scene()
    return tasks.rehearse(job)


def film(job: Job, codec: Codec, segments: list[Segment], reel: Path) -> None:
    from hanoi_anim.render import tasks

    _free_last_scene()
    tasks.film(job, codec, segments, reel, _count_frame)


def _free_last_scene() -> None:
    """A scene is full of cycles, so its frames would otherwise pile up from task to task."""
    gc.collect()


def _count_frame() -> None:
    with _frames_done.get_lock():
        _frames_done.value += 1


def _import_manim(folder: Path) -> None:
    """Importing Manim reads manim.cfg in the working and home folders: give it empty ones."""
    environment = dict(os.environ)
    os.environ.update(HOME=str(folder), USERPROFILE=str(folder))
    logging.disable()
    with chdir(folder):
        import manim
    os.environ.clear()
    os.environ.update(environment)
    # Its text caches are unsafe across processes, so each worker has its own.
    if set("{}") & set(str(folder)):
        # It would fill the braces as a template, and they cannot be escaped.
        os.chdir(folder)
        folder = Path()
    manim.config.media_dir = str(folder)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
