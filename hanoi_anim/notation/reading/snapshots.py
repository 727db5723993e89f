"""Reads output that shows only positions, such as `[[3, 2, 1], [], []]` after each move."""

import re
from itertools import pairwise

from hanoi_anim.notation.reading.listed import Excerpt, MoveList, UnreadableError, WrittenMove
from hanoi_anim.notation.reading.pieces import numbered_lines
from hanoi_anim.puzzle.model import Peg

STACK = re.compile(r"\[([0-9,; ]{0,200})\]")

Snapshot = tuple[Excerpt, dict[int, Peg]]


def shows_positions(text: str) -> bool:
    """Two or more, of the same disks. Their three stacks may be on a line each."""
    disks = [pegs.keys() for _, pegs in (_snapshots(text) if "[" in text else ())]
    return len(disks) > 1 and bool(disks[0]) and all(each == disks[0] for each in disks)


def read_snapshots(text: str) -> MoveList | None:
    """None if no disk ever moves."""
    snapshots = _snapshots(text)
    at, first = snapshots[0]
    # The tower itself is often not printed.
    if len(first) > 1:
        snapshots.insert(0, (at, dict.fromkeys(first, first[max(first)])))
    moves, numbers = [], []
    for (_, before), (at, after) in pairwise(snapshots):
        moved = [disk for disk in before if before[disk] != after[disk]]
        if len(moved) > 1:
            raise UnreadableError("positions", at)
        for disk in moved:
            moves.append(WrittenMove(before[disk], after[disk], *at))
            numbers.append(disk)
    return MoveList(tuple(moves), ("A", "B", "C"), tuple(numbers), len(first)) if moves else None


def _snapshots(text: str) -> list[Snapshot]:
    stacks = (
        (Excerpt(number, line), [int(disk) for disk in re.findall("[0-9]+", stack)])
        for number, line in numbered_lines(text)
        for stack in STACK.findall(line)
    )
    snapshots = []
    for group in zip(stacks, stacks, stacks, strict=False):
        three = [disks for _, disks in group]
        # Several zeros are empty places, and a single one is a disk.
        empty = 0 if sum(disks.count(0) for disks in three) > 1 else None
        placed = [
            (d, peg) for peg, disks in zip(Peg, three, strict=True) for d in disks if d != empty
        ]
        if len(dict(placed)) < len(placed):
            return []
        snapshots.append((group[0][0], dict(placed)))
    return snapshots
