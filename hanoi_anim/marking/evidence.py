"""What playing the moves tells about the file: its size, and whether it was read rightly."""

from collections.abc import Sequence
from itertools import product

from hanoi_anim.notation.reading.listed import (
    MAX_LIST_DISKS,
    Excerpt,
    MoveList,
    UnreadableError,
    WrittenMove,
)
from hanoi_anim.puzzle.model import Peg, Position
from hanoi_anim.puzzle.solver import move_count, moves
from hanoi_anim.puzzle.verdict import Step, play


def infer_disks(listed: MoveList, steps: Sequence[Step], source: Peg) -> int:
    """The smallest tower that accounts for the moves."""
    moved, end = play(Position.tower(MAX_LIST_DISKS + 1, source), steps)
    disks = max(moved, default=1)
    if len(moved) < len(steps):
        full = len(steps).bit_length()
        # A faulty recursion usually still prints 2ⁿ − 1 moves.
        if len(steps) == move_count(full):
            disks = max(disks, full)
        # One move too many after a whole solution is no sign of another disk.
        elif not 1 < move_count(disks) == len(moved) == len(steps) - 1:
            disks = max(disks, end.top(steps[len(moved)][0]) or 0)
    numbers = {number for number in listed.disk_numbers if number is not None}
    if len(numbers) > 1 and max(numbers) - min(numbers) + 1 == len(numbers):
        disks = max(disks, max(numbers) + (0 in numbers))
    return disks


def refuse_if_reversed(listed: MoveList, steps: Sequence[Step], start: Position) -> None:
    """Refuses bare pairs that only work backwards: the slip could be the reader's."""
    if listed.direction_is_stated or not steps or play(start, steps[:1])[0]:
        return
    opening = [(target, source) for source, target in steps[:3]]
    if len(play(start, opening)[0]) == len(opening):
        raise UnreadableError("direction", _excerpt(listed.moves[0]))


def refuse_if_several_runs(listed: MoveList, steps: Sequence[Step], source: Peg) -> None:
    """Refuses whole solutions that follow each other, as from a loop over the number of disks."""
    sizes: list[int] = []
    done = 0
    while done < len(steps):
        if not (size := _longest_solution(steps[done:], source)) or len(sizes) > MAX_LIST_DISKS:
            return
        sizes.append(size)
        done += move_count(size)
    # One more move after a solution is a move too many, not a run for one disk.
    if len(sizes) > 1 and sizes[-1] > 1:
        raise UnreadableError("several-lists", _excerpt(listed.moves[move_count(sizes[0])]))


def _longest_solution(steps: Sequence[Step], source: Peg) -> int:
    """The tallest tower whose shortest way to either peg opens these steps."""
    for size, target in product(
        range((len(steps) + 1).bit_length() - 1, 0, -1), set(Peg) - {source}
    ):
        if all(
            move[1:] == step for move, step in zip(moves(size, source, target), steps, strict=False)
        ):
            return size
    return 0


def misnumbered(listed: MoveList, steps: Sequence[Step], start: Position) -> tuple[int, int] | None:
    """The index of the first move that names a disk other than the one it takes, and that disk.

    Disks may be numbered from 0 or 1, and from either end.
    """
    if len(set(listed.disk_numbers) - {None}) < 2:
        return None
    pairs = list(zip(listed.disk_numbers, play(start, steps)[0], strict=False))
    numberings = [(1, 0), (1, -1), (-1, start.disks + 1), (-1, start.disks)]
    latest = 0
    for sign, offset in numberings:
        wrong = (i for i, (n, disk) in enumerate(pairs) if n not in (None, sign * disk + offset))
        if (index := next(wrong, None)) is None:
            return None
        latest = max(latest, index)
    return latest, pairs[latest][1]


def _excerpt(move: WrittenMove) -> Excerpt:
    return Excerpt(move.line, move.text)
