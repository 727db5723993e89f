"""Turns a right solver's recordings into a Program. The built-in listings come this way too."""

import ast
import textwrap
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from hanoi_anim.programs.finding import Trial
from hanoi_anim.programs.functions import Function
from hanoi_anim.programs.program import MIDDLE_CALL, Event, Excerpt, Frame, Program
from hanoi_anim.programs.recorder import Step
from hanoi_anim.puzzle.calls import Call
from hanoi_anim.puzzle.solver import Transfer, moves
from hanoi_anim.support.errors import InputError

_PLACES = {0: (), 2: (0, 1), 3: (0, MIDDLE_CALL, 1)}
"""In a path, for each number of calls that a call may make."""


@dataclass
class _Node:
    """A call, with its steps by their rank in the recording."""

    values: tuple[str, ...]
    steps: list["tuple[int, Step] | _Node"] = field(default_factory=list)

    @property
    def children(self) -> list["_Node"]:
        return [step for step in self.steps if isinstance(step, _Node)]


def excerpt(text: str, function: Function, roles: dict[str, str] | None = None) -> Excerpt:
    lines = text.split("\n")[function.line - 1 : function.node.end_lineno]
    shown = textwrap.dedent("\n".join(line.expandtabs(4).rstrip() for line in lines))
    return Excerpt(
        tuple(shown.split("\n")), function.line, roles or {function.count or "": "count"}
    )


def program_of(text: str, trial: Trial) -> Program:
    """With a run for each number of disks that the function solves in the fewest moves."""
    function, sizes = trial.function, [n for n in trial.moves if trial.verdict(n) == "optimal"]
    trees = {size: _tree(trial.recordings[size].steps) for size in sorted(sizes)}
    roles = _roles(function, trees[max(sizes)])
    runs = {size: tuple(_Run(trial, size).events(tree)) for size, tree in trees.items()}
    shown = [name for name in function.parameters if name in roles]
    calls = dict(zip(_PLACES.get(len(function.own_calls), ()), function.own_calls, strict=False))
    arguments = {
        place: tuple(ast.unparse(function.passed(call).get(n, ast.Name(n))) for n in shown)
        for place, call in calls.items()
    }
    purposes = _purposes(function, runs[max(sizes)])
    if spare := _spare_variable(function, roles):
        roles[spare.id], purposes["spare"] = "spare", spare.lineno - function.line
    is_named = all(trial.names)
    return Program(
        function.name,
        excerpt(text, function, roles),
        tuple(roles[name] for name in shown),
        purposes,
        arguments,
        runs,
        tuple(map(str, trial.names)) if is_named else None,
    )


def _tree(steps: list[Step]) -> _Node:
    stack = [_Node(())]
    for rank, step in enumerate(steps):
        if step.kind == "enter":
            stack[-1].steps.append(node := _Node(step.values))
            stack.append(node)
        stack[-1].steps.append((rank, step))
        if step.kind == "leave":
            stack.pop()
    return stack[0].children[0]


def _roles(function: Function, root: _Node) -> dict[str, str]:
    """The source stays in place in the first call, the target in the last, the spare in neither."""
    if len(root.children) < 2:
        raise _another_shape()
    first, last = root.children[0].values, root.children[-1].values
    roles = {function.count or "": "count"}
    for index, (name, value) in enumerate(zip(function.parameters, root.values, strict=True)):
        if name in function.pegs:
            kept = first[index] == value, last[index] == value
            role = {(True, False): "source", (False, True): "target", (False, False): "spare"}
            roles |= {name: role[kept]} if kept in role else {}
    if not {"source", "target"} <= set(roles.values()):
        raise _another_shape()
    return roles


def _purposes(function: Function, events: tuple[Event, ...]) -> dict[str, int]:
    purposes = {"def": 0}
    own = [event for event in events if event.frame.call.depth == 1]
    resumed = [event.frame.line for event in own if event.kind == "resume"]
    base_case = next(event.frame.call for event in events if event.kind == "over")
    for call, line in (event.frame for event in events):
        # Of the tests that lead to the first call, the last one run is the one that stops it.
        if call == base_case and line <= resumed[0] and function.line + line in function.test_lines:
            purposes["test"] = line
    moving = [event.frame.line for event in events if event.move]
    largest = next((event.frame.line for event in own if event.move), resumed[1])
    purposes |= {"base-move": moving[0]} if moving[0] != largest else {}
    return purposes | {"clear": resumed[0], "move": largest, "rebuild": resumed[-1]}


def _spare_variable(function: Function, roles: dict[str, str]) -> ast.Name | None:
    """Where the third peg is worked out, in a function that is given only two."""
    target = next(name for name, role in roles.items() if role == "target")
    passed = ast.unparse(function.passed(function.own_calls[0]).get(target, ast.Name(target)))
    names = (node for node in ast.walk(function.node) if isinstance(node, ast.Name))
    stored = (name for name in names if isinstance(name.ctx, ast.Store) and name.id == passed)
    return None if passed in roles else next(stored, None)


class _Run:
    def __init__(self, trial: Trial, disks: int) -> None:
        self._first_line, self._count = trial.function.line, trial.function.count or ""
        self._count_at = trial.function.parameters.index(self._count)
        self._call = Call(disks, trial.source, trial.target)
        self._made = list(
            zip(trial.moves[disks], moves(disks, trial.source, trial.target), strict=True)
        )
        self._printed: dict[int, list[str]] = defaultdict(list)
        for moment, text in trial.recordings[disks].printed:
            self._printed[moment.step] += [text] * bool(text.strip())

    def events(self, node: _Node, call: Call | None = None) -> Iterator[Event]:
        call, children = call or self._call, node.children
        is_whole = len(children) in _PLACES and (call.disks > 0 if children else call.disks < 2)
        if not is_whole or node.values[self._count_at] != str(call.disks):
            raise _another_shape()
        places, line = list(_PLACES[len(children)]), 0
        owes_a_move = call.disks > 0 and len(children) < 3
        for item in node.steps:
            is_due = owes_a_move and len(places) < 2
            rank, step = (-1, None) if isinstance(item, _Node) else item
            # A move that is returned may be put together only later, with those around it.
            is_late = step is None or step.kind == "leave"
            is_made = is_due and (is_late or self._made[0][0].moment.step == rank)
            if step and step.kind == "line":
                line = step.line - self._first_line
            printed = tuple(self._printed[rank])
            if is_made:
                (_, move), owes_a_move = self._made.pop(0), False
                yield Event("move", Frame(call, line), move, () if is_late else printed)
            if isinstance(item, _Node):
                yield from self.events(item, _inner(call, places.pop(0)))
                yield Event("resume", Frame(call, line))
            elif step and step.kind == "leave":
                yield Event("over", Frame(call, line), None, printed, "".join(step.values))
            elif step and not is_made:
                yield Event(
                    "enter" if step.kind == "enter" else "line", Frame(call, line), None, printed
                )


def _inner(call: Call, place: int) -> Call:
    clear, largest, rebuild = Transfer.tower(call.disks, call.source, call.target).steps()
    disks, source, target = (clear, rebuild, largest)[place]
    return Call(len(disks), source, target, (*call.path, place))


def _another_shape() -> InputError:
    return InputError(
        "its moves are right, but it is not the three-step recursion that the scene explains: "
        "a call for one disk fewer, a move, and a second call, down to one disk or none."
    )
