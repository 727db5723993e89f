"""Finds the moves in what a function did, and which peg is which."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from hanoi_anim.notation.pegs import PegNames
from hanoi_anim.notation.reading.listed import MoveList, UnreadableError
from hanoi_anim.notation.reading.naming import complete_names
from hanoi_anim.notation.reading.reader import read_moves
from hanoi_anim.notation.reading.template import Template
from hanoi_anim.programs.finding import AS_WRITTEN, RIGHT, Made, Trial
from hanoi_anim.programs.recorder import Moment
from hanoi_anim.programs.stacks import Place
from hanoi_anim.puzzle.model import Peg, other
from hanoi_anim.support.errors import InputError

Lines = dict[int, list[tuple[Moment, str]]]
_KEYS = ("012", "123", "ABC", "abc")
_LONGEST_READ = 20_000


def readings(
    trial: Trial, disks: int, pegs: PegNames | None, template: Template | None
) -> Iterator[Trial]:
    """The trial with its moves, once for each way in which it may have made them."""
    runs = trial.recordings
    if runs[disks].carried:
        yield _aimed(_carried(trial), disks)
    read = partial(_written, trial, disks, partial(read_moves, template=template), pegs)
    if runs[disks].printed:
        yield replace(read({n: run.printed for n, run in runs.items()}), is_printed=True)
    if runs[disks].given:
        yield read({n: run.given for n, run in runs.items()})


def _carried(trial: Trial) -> Trial:
    runs = trial.recordings
    places = list(
        dict.fromkeys(p for run in runs.values() for _, *ends in run.carried for p in ends)
    )
    keys = {place: _key(place, places) for place in places}
    naming = next((names for names in _KEYS if set(keys.values()) <= set(names)), None)
    pegs = {p: Peg(naming.index(keys[p]) if naming else i % 3) for i, p in enumerate(places)}
    moves = {
        disks: [
            Made(pegs[source], pegs[target], moment, "") for moment, source, target in run.carried
        ]
        for disks, run in runs.items()
    }
    if naming:
        return replace(trial, moves=moves, names=tuple(naming))
    return _placed_by_role(replace(trial, moves=moves))


def _key(place: Place, places: list[Place]) -> str:
    """What tells a peg from the others in the list or the dictionary that holds them all."""
    differing = (i for i in range(len(place)) if len({each[: i + 1] for each in places}) > 1)
    index = next(differing, 0)
    return str(place[index]) if index else ""


def _written(
    trial: Trial, disks: int, read: Callable[..., MoveList], pegs: PegNames | None, lines: Lines
) -> Trial:
    # The lines of a run that never ends are all alike.
    lines = {size: each[:_LONGEST_READ] for size, each in lines.items()}
    try:
        listed, moves = _read_each(lines, disks, partial(read, pegs=pegs))
    except UnreadableError as error:
        with suppress(InputError):
            if error.cause == "peg-order" and pegs is None:
                found = PegNames.parse(str(error.details["names"]))
                named = _written(trial, disks, read, found, lines)
                asked = replace(named, source=trial.source, target=trial.target)
                return named if named.refusal else _placed_by_role(asked)
        return replace(trial, refusal=error)
    names = complete_names(listed.names, pegs.names if pegs else ())
    forward = _aimed(replace(trial, moves=moves, names=names), disks)
    if (
        disks == AS_WRITTEN
        or forward.verdict(disks) in RIGHT
        or (listed.direction_is_stated and not listed.direction_is_doubtful)
    ):
        return forward
    turned = {
        n: [m._replace(source=m.target, target=m.source) for m in each] for n, each in moves.items()
    }
    is_backward = _aimed(replace(forward, moves=turned), disks).verdict(disks) in RIGHT
    return replace(trial, refusal=UnreadableError("direction")) if is_backward else forward


def _read_each(
    lines: Lines, disks: int, read: Callable[[str], MoveList]
) -> tuple[MoveList, dict[int, list[Made]]]:
    """Together if they can be: one or two moves alone do not show which numbers are the pegs."""

    def together(*sizes: int) -> tuple[MoveList, dict[int, list[Made]]]:
        rows = [(size, *line) for size in sizes for line in lines[size]]
        listed = read("\n".join(text.replace("\r", " ") for *_, text in rows))
        moves: dict[int, list[Made]] = {size: [] for size in sizes}
        for source, target, line, text in listed.moves:
            size, moment, _ = rows[line - 1]
            moves[size].append(Made(source, target, moment, text))
        return listed, moves

    with suppress(UnreadableError):
        listed, moves = together(*sorted(lines, reverse=True))
        # A line that is passed over for being unlike the rest may be the only move.
        if all(moves[size] or not lines[size] for size in lines):
            return listed, moves
    listed, moves = together(disks)
    for size in lines.keys() - {disks}:
        with suppress(UnreadableError):
            alone, found = together(size)
            if all(
                name in (None, usual) for name, usual in zip(alone.names, listed.names, strict=True)
            ):
                moves |= found
    return listed, moves


def _ends(trial: Trial) -> tuple[Peg, Peg] | None:
    """Where the smallest tower that is moved at all starts and ends."""
    sizes = sorted(trial.moves, key=lambda size: (size == AS_WRITTEN, size))
    moves = next((trial.moves[size] for size in sizes if trial.moves[size]), None)
    return (
        (moves[0].source, moves[-1].target)
        if moves and moves[0].source != moves[-1].target
        else None
    )


def _aimed(trial: Trial, disks: int) -> Trial:
    """With the pegs that its call asks for, unless only a slip makes it seem to ask for them."""
    if not (ends := _ends(trial)):
        return trial
    aimed = replace(trial, source=ends[0], target=ends[1])
    # Any single move solves one disk.
    is_right = aimed.verdict(max(disks, 2)) in RIGHT
    return aimed if ends[0] == trial.source or is_right else trial


def _placed_by_role(trial: Trial) -> Trial:
    """For pegs whose names say nothing of their places."""
    source, target = _ends(trial) or (Peg.A, Peg.C)
    place = {
        source: trial.source,
        other(source, target): other(trial.source, trial.target),
        target: trial.target,
    }
    moves = {
        size: [move._replace(source=place[move.source], target=place[move.target]) for move in each]
        for size, each in trial.moves.items()
    }
    names = tuple(trial.names[peg] for peg in sorted(Peg, key=place.__getitem__))
    return replace(trial, moves=moves, names=names)
