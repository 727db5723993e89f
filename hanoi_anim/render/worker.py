"""A worker process: starts Manim apart from the user's settings, then takes tasks.

It answers a task with None for each frame drawn, then with its result in a tuple, or its error.
"""

import gc
import logging
import os
import pickle
import sys
import threading
import traceback
from contextlib import chdir
from pathlib import Path
from queue import SimpleQueue
from typing import BinaryIO

from hanoi_anim.render.deferred import deferring_imports
from hanoi_anim.support.errors import InputError, RenderError


def serve() -> None:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # Whatever a user's scene reads or prints must not touch those two.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    waiting: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_listen, args=(requests, waiting), daemon=True).start()
    # Modules live as long as the worker: the collector would walk them for nothing.
    gc.disable()
    _import_manim(Path(sys.argv[1]))
    from hanoi_anim.render import tasks

    def reply(message: object) -> None:
        try:
            pickle.dump(message, replies)
            replies.flush()
        except BrokenPipeError:
            os._exit(1)

    gc.freeze()
    gc.enable()
    while message := waiting.get():
        try:
            name, arguments = pickle.loads(message)
            counting = [lambda: reply(None)] if name == "draw" else []
            answer: object = (getattr(tasks, name)(*arguments, *counting),)
        except InputError as error:
            answer = InputError(str(error))
        except OSError as error:
            answer = error
        except Exception:
            answer = RenderError(f"A worker failed. {traceback.format_exc()}")
        sys.stdout.flush()
        reply(answer)
        # A scene is full of cycles, so its frames would otherwise pile up from task to task.
        gc.collect()


def _listen(requests: BinaryIO, waiting: SimpleQueue[bytes]) -> None:
    """Ends the process with its parent, even in the middle of a task."""
    try:
        while True:
            waiting.put(pickle.load(requests))
    finally:
        os._exit(1)


def _import_manim(folder: Path) -> None:
    """Importing Manim reads manim.cfg in the working and home folders: give it empty ones."""
    environment = dict(os.environ)
    os.environ.update(HOME=str(folder), USERPROFILE=str(folder))
    logging.disable()
    with chdir(folder), deferring_imports():
        import manim
    os.environ.clear()
    os.environ.update(environment)
    # Its text caches are unsafe across processes, so each worker has its own.
    if set("{}") & set(str(folder)):
        # It would fill the braces as a template, and they cannot be escaped.
        os.chdir(folder)
        folder = Path()
    manim.config.media_dir = str(folder)
