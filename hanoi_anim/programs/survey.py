"""The file, run as it is: which functions it calls, what it prints, and where it fails."""

import ast
import inspect
import sys
from collections.abc import Callable
from functools import wraps
from typing import Any, NamedTuple

from hanoi_anim.programs.execution import FILENAME, Execution, Failure, Source
from hanoi_anim.programs.functions import Function, names_in

_NOT_ITS_FAULT = ("ModuleNotFoundError", "FileNotFoundError", "PermissionError", "EOFError")


class FirstCall(NamedTuple):
    statement: int
    line: int | None


class Survey(Execution):
    def __init__(self, source: Source, disks: int) -> None:
        super().__init__(source, disks)
        self.calls: dict[Function, list[FirstCall]] = {}
        """The first call in each statement that makes one."""
        self._printed: list[str] = []
        self.run_the_file()

    @property
    def output(self) -> str:
        return "".join(self._printed)

    @property
    def missing_module(self) -> Failure | None:
        return next((f for f in self.failures.values() if f.cause == "ModuleNotFoundError"), None)

    @property
    def takes_input(self) -> bool:
        return bool(self.answers or "argv" in self._attributes or "argparse" in self._names)

    def crash(self, before: Function | None = None) -> Failure | None:
        """Its first failure, unless the answers given to it or this machine may be the cause."""
        statement, failure = next(iter(self.failures.items()), (0, None))
        if failure is None or failure.cause in _NOT_ITS_FAULT or statement > self.exits_at:
            return None
        if before in self.calls and self.calls[before][0].statement <= statement:
            return None
        is_plain = failure.cause == "NameError" or "argument" in failure.message
        return failure if is_plain or not self.takes_input else None

    def watch(self, function: Function, real: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(real)
        def noted(*arguments: Any, **named: Any) -> Any:
            calls = self.calls.get(function, [])
            if not calls or calls[-1].statement != self.statement:
                caller = sys._getframe(1)
                line = caller.f_lineno if caller.f_code.co_filename == FILENAME else None
                # A call with the wrong arguments is the caller's fault, and is no call.
                bound(real, arguments, named)
                self.calls[function] = [*calls, FirstCall(self.statement, line)]
            return real(*arguments, **named)

        return noted

    def show(self, text: str) -> None:
        self._printed.append(text)

    @property
    def _names(self) -> set[str]:
        return names_in(self.source.tree)

    @property
    def _attributes(self) -> set[str]:
        nodes = ast.walk(self.source.tree)
        return self._names | {node.attr for node in nodes if isinstance(node, ast.Attribute)}


def bound(real: Callable[..., Any], arguments: Any, named: Any) -> inspect.BoundArguments:
    try:
        values = inspect.signature(real).bind(*arguments, **named)
    except TypeError as error:
        raise TypeError(f"{real.__name__}(): {error}") from None
    values.apply_defaults()
    return values
