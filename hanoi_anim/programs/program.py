"""A program as the scenes show it: its text, and what it does at each step. All plain data."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from hanoi_anim.puzzle.calls import Call
from hanoi_anim.puzzle.model import Move, Position

Kind = Literal["enter", "line", "move", "over", "resume"]
STEP_LINES = "clear", "move", "rebuild"
"""The purposes of the lines that make the three steps."""
MIDDLE_CALL = 2
"""In a call's path: the largest disk's move, where it is made by a call for one disk."""


class Frame(NamedTuple):
    call: Call
    line: int
    """From 0, at the function's first line."""


class Event(NamedTuple):
    """`over` and `resume` run no line: a call has ended, then its caller is about to go on."""

    kind: Kind
    frame: Frame
    move: Move | None = None
    printed: tuple[str, ...] = ()
    returned: str = ""


class State(NamedTuple):
    kind: Kind
    stack: tuple[Frame, ...]
    position: Position
    calls: int
    moves: int
    finished: frozenset[Call]
    move: Move | None
    printed: tuple[str, ...]
    """Every line so far."""
    returned: str
    last_ended: Call | None
    """The latest call to end, if none has begun since."""


class Excerpt(NamedTuple):
    """A function, word for word."""

    lines: tuple[str, ...]
    first_line: int
    roles: Mapping[str, str]
    """For the names that have one: count, source, spare or target."""


@dataclass(frozen=True)
class Program:
    name: str
    code: Excerpt
    parameters: tuple[str, ...]
    """The roles of those that a card shows, in order."""
    purposes: Mapping[str, int]
    """The lines that are known as def, test, base-move, spare, clear, move and rebuild."""
    arguments: Mapping[int, tuple[str, ...]]
    """As written, for each of the function's own calls, by its place in a call's path."""
    runs: Mapping[int, tuple[Event, ...]]
    """By the number of disks."""
    peg_names: tuple[str, ...] | None

    @property
    def count_name(self) -> str:
        """Of the parameter that holds the number of disks."""
        return next(name for name, role in self.code.roles.items() if role == "count")

    @property
    def named_lines(self) -> dict[str, str]:
        """By purpose, so that they turn into another program's."""
        names = {line: purpose for purpose, line in self.purposes.items()}
        return {names.get(i, f"line {i}"): text for i, text in enumerate(self.code.lines)}

    def deepest(self, disks: int) -> State:
        """When the stack is first at its tallest: on the test for the base case, if it has one."""
        test = self.purposes.get("test")
        return max(self.states(disks), key=lambda at: (len(at.stack), at.stack[-1].line == test))

    def states(self, disks: int) -> Iterator[State]:
        events = self.runs[disks]
        stack: list[Frame] = []
        position = Position.tower(disks, events[0].frame.call.source)
        calls, moves, finished, printed = 0, 0, frozenset[Call](), tuple[str, ...]()
        ended = None
        for kind, frame, move, lines, returned in events:
            stack[frame.call.depth - 1 :] = [frame]
            calls, printed = calls + (kind == "enter"), printed + lines
            if move:
                position, moves = position.play(move.source, move.target), moves + 1
            if kind == "over":
                finished, ended = finished | {frame.call}, frame.call
            elif kind == "enter":
                ended = None
            yield State(
                kind, tuple(stack), position, calls, moves, finished, move, printed, returned, ended
            )
