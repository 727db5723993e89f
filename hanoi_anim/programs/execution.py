"""Runs a file one statement at a time, within limits, so that its functions can be watched."""

import __future__

import ast
import builtins
import io
import sys
import traceback
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager, redirect_stdout
from types import FrameType
from typing import Any, Literal, NamedTuple

from hanoi_anim.programs.functions import Function, functions_in

FILENAME = "<program>"
MAX_OUTPUT = 4_000_000
_MOST_LINES, _MOST_ANSWERS, _WATCHER = 200_000, 20, "__watch__"

Cause = Literal["no-base-case", "never-shrinks", "depth", "loop", "output", "memory", "time"]


class Failure(NamedTuple):
    verdict: Literal["error", "endless"]
    line: int | None
    cause: str
    """The exception's name, or a Cause."""
    message: str = ""


class Stop(BaseException):
    """Ends the program from outside: it has reached a limit, or shown what was wanted."""

    def __init__(self, cause: Cause | None = None) -> None:
        self.cause = cause


class Source:
    """A file, parsed. Each function is decorated, so that an Execution may stand in for it."""

    def __init__(self, text: str) -> None:
        compile(text, FILENAME, "exec", dont_inherit=True)
        self.tree = ast.parse(text)
        self.functions = list(functions_in(self.tree))
        for index, function in enumerate(self.functions):
            watcher = ast.Subscript(ast.Name(_WATCHER, ast.Load()), ast.Constant(index), ast.Load())
            function.node.decorator_list.append(watcher)
        for node in ast.walk(self.tree):
            # These would catch Stop.
            if isinstance(node, ast.ExceptHandler) and (
                node.type is None or ast.unparse(node.type) == "BaseException"
            ):
                node.type = ast.Name("Exception", ast.Load())
        ast.fix_missing_locations(self.tree)


class Execution:
    """One run, in a namespace of its own. Whatever it asks for, it is told `disks`."""

    def __init__(self, source: Source, disks: int) -> None:
        self.source, self.disks = source, disks
        self.answers = self.statement = 0
        self.lines_left, self._room = _MOST_LINES, MAX_OUTPUT
        self.failures: dict[int, Failure] = {}
        """By statement."""
        self.is_over, self.exits_at = False, len(source.tree.body)
        watchers = [lambda f, each=each: self.watch(each, f) for each in source.functions]
        self.namespace: dict[str, Any] = {
            "__name__": "__main__",
            "__file__": "program.py",
            "__builtins__": {**vars(builtins), "input": self._answer, _WATCHER: watchers},
        }

    def run_the_file(self, skip: Collection[int] = ()) -> None:
        """It goes on after a statement that fails: the solver may be defined further down."""
        for self.statement, node in enumerate(self.source.tree.body):  # noqa: B020
            if self.statement not in skip and not self.is_over:
                flags = __future__.annotations.compiler_flag
                code = compile(ast.Module([node], []), FILENAME, "exec", flags, dont_inherit=True)
                with self.running():
                    exec(code, self.namespace)

    @contextmanager
    def running(self) -> Iterator[None]:
        tracer, keyboard, arguments = sys.gettrace(), sys.stdin, sys.argv
        sys.stdin, sys.argv = _Keyboard(self._answer), ["program.py", str(self.disks)]
        self.lines_left = _MOST_LINES
        try:
            with redirect_stdout(_Screen(self._write)):
                sys.settrace(self._trace)
                try:
                    yield
                finally:
                    sys.settrace(tracer)
        except (Exception, Stop, SystemExit, KeyboardInterrupt) as error:
            if failure := self.failure(error):
                self.failures[self.statement] = failure
        finally:
            sys.stdin, sys.argv = keyboard, arguments

    def failure(self, error: BaseException) -> Failure | None:
        frames = traceback.walk_tb(error.__traceback__)
        lines = [line for frame, line in frames if frame.f_code.co_filename == FILENAME]
        line = lines[-1] if lines else None
        if isinstance(error, Stop):
            return Failure("endless", line, error.cause) if error.cause else None
        if isinstance(error, MemoryError | RecursionError):
            return Failure("endless", line, "memory" if isinstance(error, MemoryError) else "depth")
        if isinstance(error, SystemExit):
            self.exits_at = min(self.exits_at, self.statement)
            return None
        return Failure("error", line, type(error).__name__, str(error)[:200])

    def watch(self, function: Function, real: Callable[..., Any]) -> Callable[..., Any]:
        """What the program gets in place of a function that it defines."""
        return real

    def reach(self, frame: FrameType) -> None:
        """A line is about to run."""

    def show(self, text: str) -> None:
        """The program prints."""

    def _trace(self, frame: FrameType, event: str, argument: object) -> Any:
        if frame.f_code.co_filename != FILENAME:
            return None
        if event == "line":
            self.lines_left -= 1
            if self.lines_left < 0:
                raise Stop("loop")
            self.reach(frame)
        return self._trace

    def _write(self, text: str) -> None:
        self._room -= len(text)
        if self._room < 0:
            raise Stop("output")
        self.show(text)

    def _answer(self, prompt: object = "") -> str:
        self.answers += 1
        # A solver may wait for Enter after each move. A menu may never take this answer.
        if self.answers > _MOST_ANSWERS + 2 ** (self.disks + 1):
            raise Stop("loop")
        return str(self.disks)


class _Screen(io.TextIOWrapper):
    def __init__(self, write: Callable[[str], None]) -> None:
        super().__init__(io.BytesIO(), "utf-8")
        self._write = write

    def write(self, text: str, /) -> int:
        self._write(text)
        return len(text)


class _Keyboard(io.TextIOBase):
    def __init__(self, answer: Callable[[], str]) -> None:
        self._answer = answer

    def readline(self, size: int = -1, /) -> str:  # type: ignore[override]
        return self._answer() + "\n"

    def read(self, size: int | None = -1, /) -> str:
        return self.readline()
