"""Follows one call of a function, for a number of disks: its lines, its calls and what it does."""

import inspect
import reprlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import wraps
from types import FrameType
from typing import Any, Literal, NamedTuple

from hanoi_anim.programs.execution import Cause, Execution, Failure, Source, Stop
from hanoi_anim.programs.functions import Function
from hanoi_anim.programs.stacks import Place, StackWatch, lists_in, resize_the_tower
from hanoi_anim.programs.survey import bound

MAX_DEPTH = 200
_HELPER_LINES, _NEWEST_ITEMS = 2_000_000, 64


class Step(NamedTuple):
    kind: Literal["enter", "line", "leave"]
    line: int
    values: tuple[str, ...] = ()
    """On entering, one for each parameter. On leaving, what is returned, if anything."""


class Moment(NamedTuple):
    step: int
    line: int


@dataclass
class Recording:
    """A move may be printed, given (returned, yielded or put on a list), or carried."""

    steps: list[Step] = field(default_factory=list)
    printed: list[tuple[Moment, str]] = field(default_factory=list)
    given: list[tuple[Moment, str]] = field(default_factory=list)
    carried: list[tuple[Moment, Place, Place]] = field(default_factory=list)
    failure: Failure | None = None
    asked: int | None = None
    """The number of disks that the program's own call had."""
    holds_lists: bool = False
    """They may have been made for the program's own number of disks."""


@dataclass
class _Call:
    count: object
    line: int
    frame: FrameType | None = None


class Recorder(Execution):
    """It takes over the first call of `function` from statement `first` on, and ends there."""

    def __init__(
        self, source: Source, function: Function, disks: int, sets_disks: bool, first: int
    ) -> None:
        super().__init__(source, disks)
        self.recording, self._first, self._function = Recording(), first, function
        self._sets_disks = sets_disks
        self._stack: list[_Call] = []
        self._unfinished_line = ""
        self._first_seen: dict[int, tuple[Moment, object]] = {}
        # Enough for a solver that makes four calls where two would do.
        self._most_steps = 8000 + 40 * 4 ** min(disks if sets_disks else 5, 6)

    def watch(self, function: Function, real: Callable[..., Any]) -> Callable[..., Any]:
        if function is not self._function:
            return real
        self._code = real.__code__

        def plain(values: inspect.BoundArguments) -> Any:
            with self._call(values) as result:
                result.append(real(*values.args, **values.kwargs))
            return result[0]

        def lazy(values: inspect.BoundArguments) -> Iterator[object]:
            with self._call(values):
                for item in real(*values.args, **values.kwargs):
                    self._see([item])
                    yield item

        follow = lazy if inspect.isgeneratorfunction(real) else plain

        @wraps(real)
        def watched(*arguments: Any, **named: Any) -> Any:
            if self.statement < self._first:
                return real(*arguments, **named)
            values = bound(real, arguments, named)
            if self.recording.steps:
                return follow(values)
            self._begin(values, real)
            result = follow(values)
            self._end(list(result) if isinstance(result, Iterator) else result)
            raise Stop

        return watched

    def reach(self, frame: FrameType) -> None:
        # While a generator is under way, those that called it only pass its items on.
        if self._stack and frame.f_code is self._code and self._stack[-1].frame in (None, frame):
            self._stack[-1].frame = frame
            self._look()
            self._stack[-1].line = frame.f_lineno
            self._step(Step("line", frame.f_lineno))

    def show(self, text: str) -> None:
        if self._stack:
            *lines, self._unfinished_line = (self._unfinished_line + text).split("\n")
            self.recording.printed += [(self._now, line) for line in lines]

    def failure(self, error: BaseException) -> Failure | None:
        failure = super().failure(error)
        if self.recording.steps:
            self.is_over, self.recording.failure = True, failure
        return failure

    def _begin(self, values: inspect.BoundArguments, real: Callable[..., Any]) -> None:
        count = self._function.count or ""
        asked = values.arguments.get(count)
        # Any other kind of value is left, so that a forgotten int() still shows.
        if type(asked) is int:
            self.recording.asked = asked
            values.arguments[count] = self.disks if self._sets_disks else asked
        self._roots = {**values.arguments, **inspect.getclosurevars(real).nonlocals}
        lists = self._lists()
        if self._sets_disks:
            resize_the_tower(lists, self.disks)
        self.recording.holds_lists = len(lists) >= 3
        self._watch, self.lines_left = StackWatch(lists), _HELPER_LINES

    def _end(self, result: Any) -> None:
        recording, lists = self.recording, self._lists()
        last = Moment(len(recording.steps) - 1, self._function.line)
        if self._unfinished_line:
            recording.printed.append((last, self._unfinished_line))
        if not self._watch.saw_every_move(lists):
            recording.carried.clear()
        if isinstance(result, tuple):
            # Such as the moves and their number.
            result = next((each for each in result if isinstance(each, list)), list(result))
        items = result.splitlines() if isinstance(result, str) else result
        for item in items if isinstance(items, list) and items else self._watch.added(lists):
            moment = self._first_seen.get(id(item), (last,))[0]
            recording.given.append((moment, " ".join(str(item).splitlines())))

    @contextmanager
    def _call(self, values: inspect.BoundArguments) -> Iterator[list[object]]:
        self._look()
        self._stack.append(
            _Call(values.arguments.get(self._function.count or ""), self._function.line)
        )
        shown = tuple(_token(values.arguments[name]) for name in self._function.parameters)
        self._step(Step("enter", self._function.line, shown))
        if len(self._stack) > MAX_DEPTH:
            raise Stop(self._why_so_deep())
        result: list[object] = []
        yield result
        self._look(*result)
        returned = tuple(reprlib.repr(value) for value in result if value is not None)
        self._step(Step("leave", self._stack.pop().line, returned))

    def _why_so_deep(self) -> Cause:
        counts = [call.count for call in self._stack[-20:] if isinstance(call.count, int | float)]
        if counts and counts[-1] < min(counts[0], 0):
            return "no-base-case"
        return "never-shrinks" if counts and counts[-1] >= counts[0] else "depth"

    def _step(self, step: Step) -> None:
        self.recording.steps.append(step)
        if len(self.recording.steps) > self._most_steps:
            raise Stop("loop")

    def _look(self, *results: object) -> None:
        """Notes what the last step did to the lists."""
        if self._stack:
            lists, frame = self._lists(), self._stack[-1].frame
            if move := self._watch.move(lists):
                self.recording.carried.append((self._now, *move))
            for each in (*lists.values(), *(frame.f_locals.values() if frame else ()), *results):
                if isinstance(each, list):
                    self._see(each[-_NEWEST_ITEMS:])

    def _see(self, items: list[Any]) -> None:
        for item in items:
            if id(item) not in self._first_seen:
                # The item is kept, or else another could get its id.
                self._first_seen[id(item)] = self._now, item

    def _lists(self) -> dict[Place, Any]:
        # Globals first: where the pegs are one list of three, that says which is which.
        return lists_in(self.namespace | {f"({name})": v for name, v in self._roots.items()})

    @property
    def _now(self) -> Moment:
        return Moment(len(self.recording.steps) - 1, self._stack[-1].line)


def _token(value: object) -> str:
    """A name or a number as it is written, and anything else by its identity."""
    return repr(value)[:40] if isinstance(value, str | int) else f"#{id(value)}"
