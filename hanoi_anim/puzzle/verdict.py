"""Plays a list of moves and says how it ends."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from hanoi_anim.puzzle.model import Move, Peg, Position, Rule, Rules
from hanoi_anim.puzzle.solver import moves_left, solve

Step = tuple[Peg, Peg]
"""A source and a target: a move that nobody has checked yet."""

Outcome = Literal["optimal", "solved", "wrong-peg", "unfinished", "illegal"]


class Illegal(NamedTuple):
    number: int
    rule: Rule


@dataclass(frozen=True)
class Judgement:
    """Moves are numbered from 1. Play stops before the first illegal one."""

    outcome: Outcome
    minimum: int
    first_illegal: Illegal | None
    first_wasted: int | None
    end: Position
    moves_needed: int
    next_move: Move | None


def play(
    start: Position, steps: Iterable[Step], rules: Rules = Rules.CLASSIC
) -> tuple[list[int], Position]:
    """The disk that each step moves, up to the first illegal one, and the position reached."""
    stacks = [list(start.stack(peg)) for peg in Peg]
    moved = []
    for source, target in steps:
        leaving, landing = stacks[source], stacks[target]
        tops = leaving[-1] if leaving else None, landing[-1] if landing else None
        if rules.broken(source, target, *tops):
            break
        landing.append(leaving.pop())
        moved.append(landing[-1])
    return moved, Position.from_stacks(stacks)


def judge(
    start: Position, target: Peg, steps: Sequence[Step], rules: Rules = Rules.CLASSIC
) -> Judgement:
    moved, end = play(start, steps, rules)
    played, needed = len(moved), moves_left(end, target, rules)
    rule = end.broken_rule(*steps[played], rules) if played < len(steps) else None
    wasted = _first_wasted(start, target, steps[:played], rules)
    outcome: Outcome
    if rule:
        outcome = "illegal"
    elif not needed:
        outcome = "solved" if wasted else "optimal"
    elif len(set(end.pegs)) == 1 and end != start:
        outcome = "wrong-peg"
    else:
        outcome = "unfinished"
    return Judgement(
        outcome=outcome,
        minimum=moves_left(start, target, rules),
        first_illegal=Illegal(played + 1, rule) if rule else None,
        first_wasted=wasted,
        end=end,
        moves_needed=needed,
        next_move=next(solve(end, target, rules), None),
    )


def _first_wasted(start: Position, target: Peg, steps: Sequence[Step], rules: Rules) -> int | None:
    # The shortest way to a tower is unique, so the first move off it is the first wasted.
    shortest = solve(start, target, rules)
    for number, step in enumerate(steps, 1):
        best = next(shortest, None)
        if best is None or best[1:] != step:
            return number
    return None
