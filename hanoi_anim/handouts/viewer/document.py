"""Fills the viewer's template, and hands its scripts the solution as a tree of calls."""

from collections.abc import Iterator
from pathlib import Path

from hanoi_anim.handouts.web.board_page import board_page
from hanoi_anim.notation.pegs import PegNames
from hanoi_anim.puzzle.model import Peg, Position, Rules
from hanoi_anim.puzzle.solver import Transfer, moves_left
from hanoi_anim.settings.theme import Theme
from hanoi_anim.wording.steps import step_keys
from hanoi_anim.wording.words import Wording


def viewer_page(
    words: Wording, theme: Theme, pegs: PegNames, start: Position, target: Peg, rules: Rules
) -> str:
    calls: dict[str, object] = {}
    root = _add_call(calls, start, target, rules)
    data = {
        "stacks": [start.stack(peg) for peg in Peg],
        "goal": target,
        "calls": calls,
        "root": root,
    }
    return board_page(
        Path(__file__).with_name("viewer.html"),
        words,
        theme,
        pegs,
        start.disks,
        data,
        heading=words("solution.title", disks=words.disks(start.disks), target=pegs[target]),
        goal=target,
        ways=list(_open_ways(rules)),
    )


def _add_call(calls: dict[str, object], start: Position, target: Peg, rules: Rules) -> str | None:
    """Describes the call that gathers these disks on `target`, and gives its name, if it moves any.

    A call that is made many times is described once, so there are only a few for each disk.
    """
    disk = max((n for n, peg in enumerate(start.pegs, 1) if peg != target), default=0)
    pegs = start.pegs[:disk]
    name = "".join(peg.name for peg in (*pegs, target))
    if disk and name not in calls:
        parts = Transfer.tower(disk, pegs[-1], target).parts(rules)
        steps: list[dict[str, object]] = []
        for index, (key, part) in enumerate(zip(step_keys(parts), parts, strict=True)):
            if index % 2:
                steps.append({"key": key, "move": part.as_move()._asdict()})
            else:
                found = Position.tower(disk - 1, part.source) if index else Position(pegs[:-1])
                steps.append({"key": key, "call": _add_call(calls, found, part.target, rules)})
        calls[name] = {
            "disk": disk,
            "source": pegs[-1],
            "target": target,
            "scattered": len(set(pegs)) > 1,
            "length": moves_left(Position(pegs), target, rules),
            "steps": steps,
        }
    return name if disk else None


def _open_ways(rules: Rules) -> Iterator[tuple[Peg, str, Peg]]:
    for source, target in rules.ways_to_show:
        two_way = rules.opens(target, source)
        if source < target or not two_way:
            yield source, "↔" if two_way else "→", target
