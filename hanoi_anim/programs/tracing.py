"""The solver's events as the states of a running program: one for each line that it reaches."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal, NamedTuple

from hanoi_anim.programs.built_in import Line, Purpose
from hanoi_anim.puzzle.calls import Call, Event
from hanoi_anim.puzzle.model import Move, Position

Kind = Literal["enter", "line", "move", "over", "resume"]


class Frame(NamedTuple):
    call: Call
    line: int


class State(NamedTuple):
    """`over` and `resume` run no line: a call has ended, then its caller is about to go on."""

    kind: Kind
    stack: tuple[Frame, ...]
    position: Position
    calls: int
    moves: int
    finished: frozenset[Call]
    move: Move | None


def states(events: Iterable[Event], program: Sequence[Line], start: Position) -> Iterator[State]:
    lines = {line.purpose: index for index, line in enumerate(program)}
    base_case = int("base-move" in lines)
    stack: list[Frame] = []
    position, calls, moves, finished = start, 0, 0, frozenset[Call]()

    def state(kind: Kind, move: Move | None = None) -> State:
        return State(kind, tuple(stack), position, calls, moves, finished, move)

    def reach(purpose: Purpose, kind: Kind = "line", move: Move | None = None) -> State:
        stack[-1] = Frame(stack[-1].call, lines[purpose])
        return state(kind, move)

    for event in events:
        if isinstance(event, Call):
            if stack:
                yield reach("rebuild" if event.path[-1] else "clear")
            stack.append(Frame(event, lines["def"]))
            calls += 1
            yield state("enter")
            yield reach("test")
            if event.disks > base_case and "spare" in lines:
                yield reach("spare")
        elif isinstance(event, Move):
            position, moves = position.play(event.source, event.target), moves + 1
            yield reach("move" if event.disk > base_case else "base-move", "move", event)
        else:
            if event.call.disks == base_case == 1:
                yield reach("return")
            finished |= {event.call}
            yield state("over")
            stack.pop()
            if stack:
                yield state("resume")
