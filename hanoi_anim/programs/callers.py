"""Ways to call a solver that the file itself does not call, the likeliest first."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import permutations, product
from typing import Any

from hanoi_anim.programs.functions import Function
from hanoi_anim.programs.stacks import lists_in
from hanoi_anim.puzzle.model import Rules

Namespace = dict[str, Any]
Caller = Callable[[Namespace, int], object]
"""Calls the solver, or something that does, for a number of disks."""

_NAMES: tuple[Sequence[Any], ...] = ("ABC", (1, 2, 3), (0, 1, 2))


def callers(solver: Function, functions: Sequence[Function], rules: Rules) -> Iterator[Caller]:
    for each in functions:
        wanted = [name for name in each.required if name != each.receiver]
        if each is not solver and each.mentions(solver) and len(wanted) <= 1 and not each.is_nested:
            yield partial(_call_its_caller, each, len(wanted))
    if solver.is_nested:
        return
    pegs = [name for name in solver.pegs if name in solver.required][:3]
    plain = [name for name in solver.required if name not in (solver.count, solver.receiver)]
    if rules is not Rules.CLASSIC and len(pegs) == 2 and len(plain) == 3:
        # Between neighbours, the middle peg keeps its place in every call.
        for order in permutations(range(3)):
            yield partial(_call, solver, dict(zip(plain, order, strict=True)), 0, 0)
    orders = list(permutations(range(3))) if len(pegs) == 3 else [(0, 2)[: len(pegs)]]
    others = set(solver.required) - {*pegs, solver.count, solver.receiver}
    kinds = [*range(len(_NAMES)), None] if pegs else [0]
    for kind, filler, order in product(kinds, range(4 if others else 1), orders):
        yield partial(_call, solver, dict(zip(pegs, order, strict=True)), kind, filler)


def _call_its_caller(function: Function, arguments: int, namespace: Namespace, disks: int) -> None:
    result = _find(function, namespace, disks)(*[disks] * arguments)
    if isinstance(result, Iterator):
        list(result)


def _call(
    solver: Function,
    places: dict[str, int],
    kind: int | None,
    filler: int,
    namespace: Namespace,
    disks: int,
) -> None:
    """With no `kind` of name, the pegs are lists, or objects that hold one."""
    stacks: list[list[int]] = [list(range(disks, 0, -1)), [], []]
    pegs: Sequence[Any] = stacks if kind is None else _NAMES[kind]
    if solver.receiver in places:
        pegs = [_instance(namespace[solver.owner or ""], name) for name in _NAMES[kind or 0]]
        next(iter(lists_in({"peg": pegs[0]}).values())).extend(stacks[0])
    # Any other parameter may be a record of the moves, the pegs by name or by rank, or a total.
    fillers: Sequence[object] = [], dict(zip(_NAMES[kind or 0], stacks, strict=True)), stacks, 0
    values: Namespace = dict.fromkeys(solver.required, fillers[filler])
    values |= {name: pegs[place] for name, place in places.items()} | {solver.count or "": disks}
    receiver = values.pop(solver.receiver or "", None)
    if solver.receiver in places:
        getattr(receiver, solver.name)(**values)
    else:
        _find(solver, namespace, disks)(**values)


def _find(function: Function, namespace: Namespace, disks: int) -> Any:
    if function.owner is None:
        return namespace[function.name]
    owner = namespace[function.owner]
    if function.name == "__init__":
        return owner
    return getattr(_instance(owner, disks) if function.receiver else owner, function.name)


def _instance(owner: Any, argument: object) -> Any:
    with suppress(TypeError):
        return owner(argument)
    return owner()
