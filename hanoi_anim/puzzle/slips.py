"""Recognises the usual slips in a recursive solver, by running solvers that have them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import permutations, product

from hanoi_anim.puzzle.model import Peg, other
from hanoi_anim.puzzle.verdict import Step

SOURCE, SPARE, TARGET = ROLES = range(3)

Roles = tuple[int, ...]
"""What a call passes on as source, spare and target, in terms of its own three pegs."""


@dataclass(frozen=True)
class _Solver:
    """By default, the correct one."""

    first: Roles | None = (SOURCE, TARGET, SPARE)
    move: Roles | None = (SOURCE, TARGET)
    second: Roles | None = (SPARE, SOURCE, TARGET)
    order: tuple[str, ...] = ("first", "move", "second")


_CORRECT = _Solver()


def likely_slip(disks: int, source: Peg, target: Peg, steps: Sequence[Step]) -> str | None:
    """The name of the simplest slip that prints exactly these steps, if there is one."""
    if source == target or not steps:
        return None
    printed = bytes(_code(*step) for step in steps)
    pegs = (source, other(source, target), target)
    if printed == _run(_CORRECT, _CORRECT, disks, pegs):
        return None
    return next((name for name, output in _outputs(disks, pegs) if output == printed), None)


def _outputs(disks: int, pegs: tuple[Peg, ...]) -> Iterator[tuple[str, bytes]]:
    swapped = (pegs[SOURCE], pegs[TARGET], pegs[SPARE])
    yield "target-and-spare", _run(_CORRECT, _CORRECT, disks, swapped)
    yield "base-case-moves", _run(_CORRECT, _CORRECT, disks + 1, pegs)
    # With fewer disks, too many programs print the same few moves.
    if disks < 2:
        return
    yield "base-case-silent", _run(_CORRECT, _CORRECT, disks - 1, pegs)
    for name, solver in _faulty_solvers():
        yield name, _run(solver, solver, disks, pegs)
        yield name, _run(solver, solver, disks, pegs, base_case=1)
        # A hanoi4 that calls a correct hanoi3 has the slip at its top level only.
        yield name, _run(solver, _CORRECT, disks, pegs)


def _faulty_solvers() -> Iterator[tuple[str, _Solver]]:
    yield "first-call-missing", replace(_CORRECT, first=None)
    yield "second-call-missing", replace(_CORRECT, second=None)
    yield "move-missing", replace(_CORRECT, move=None)
    for roles in product(ROLES, repeat=3):
        yield "first-call-arguments", replace(_CORRECT, first=roles)
        yield "second-call-arguments", replace(_CORRECT, second=roles)
    for pair in permutations(ROLES, 2):
        yield "move-arguments", replace(_CORRECT, move=pair)
    for order in permutations(_CORRECT.order):
        yield "steps-order", replace(_CORRECT, order=order)
    for first, second in product(permutations(ROLES), repeat=2):
        yield "both-calls-arguments", replace(_CORRECT, first=first, second=second)


def _run(
    top: _Solver, below: _Solver, disks: int, pegs: tuple[Peg, ...], base_case: int = 0
) -> bytes:
    """One byte a move. Calls repeat, so even a million moves cost only a few joins."""

    @cache
    def call(height: int, pegs: tuple[Peg, ...]) -> bytes:
        if height <= base_case:
            return bytes([_code(pegs[SOURCE], pegs[TARGET])] * height)
        solver = top if height == disks else below
        output = b""
        for part in solver.order:
            if roles := getattr(solver, part):
                passed = tuple(pegs[role] for role in roles)
                output += bytes([_code(*passed)]) if part == "move" else call(height - 1, passed)
        return output

    output = call(disks, pegs)
    call.cache_clear()
    return output


def _code(source: Peg, target: Peg) -> int:
    return len(ROLES) * source + target
