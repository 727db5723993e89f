"""The process that runs someone's file. It spares the file its waits, and opens no window."""

import os
import pickle
import signal
import sys
import threading
import time
from contextlib import suppress
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any, BinaryIO

from hanoi_anim.programs.examiner import examine
from hanoi_anim.programs.execution import MAX_OUTPUT
from hanoi_anim.programs.functions import unbound_names

MAX_MEMORY = 2**30
_WINDOWS = ("turtle", "tkinter", "pygame", "matplotlib", "pyxel", "winsound")
_leave = os._exit


def serve() -> None:
    parent = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    question, neighbours, answer, seconds = pickle.load(parent)
    threading.Thread(target=_end_with, args=(parent,), daemon=True).start()
    _limit(seconds)
    # Last, so that a classmate's random.py hides nothing.
    sys.path.append(str(neighbours))
    sys.meta_path.insert(0, _NoWindows(question.text))
    vars(time)["sleep"] = lambda seconds: None
    # What solvers ask of the shell is to clear the screen or to pause.
    vars(os).update(system=lambda command: 0, _exit=sys.exit)
    answer.write_bytes(pickle.dumps(examine(question)))
    _leave(0)


def _end_with(parent: BinaryIO) -> None:
    parent.read()
    if sys.platform != "win32":
        os.killpg(0, signal.SIGKILL)
    _leave(1)


def _limit(seconds: int) -> None:
    if sys.platform != "win32":
        import resource

        limits = {
            resource.RLIMIT_AS: MAX_MEMORY,
            resource.RLIMIT_FSIZE: 25 * MAX_OUTPUT,
            resource.RLIMIT_CPU: seconds + 2,
            resource.RLIMIT_CORE: 0,
        }
        for kind, most in limits.items():
            # macOS has no limit on memory.
            with suppress(ValueError, OSError):
                resource.setrlimit(kind, (most, most))


class _Blank(int):
    """Whatever a drawing module gives: it takes any call, and counts as zero."""

    def __call__(self, *arguments: object, **named: object) -> "_Blank":
        return self

    def __getattr__(self, name: str) -> "_Blank":
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __iter__(self) -> Any:
        return iter((self, self))

    def __getitem__(self, key: object) -> "_Blank":
        return self


class _NoWindows:
    """Imports a blank in place of each drawing module, installed or not."""

    def __init__(self, text: str) -> None:
        self._text = text

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        loader: Any = self
        return ModuleSpec(name, loader, is_package=True) if name.split(".")[0] in _WINDOWS else None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        vars(module).update(__getattr__=_Blank().__getattr__, __all__=unbound_names(self._text))
