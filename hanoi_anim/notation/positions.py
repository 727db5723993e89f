"""Positions as text: three stacks from left to right, each from bottom to top."""

import re

from hanoi_anim.notation.pegs import PegNames
from hanoi_anim.puzzle.model import Peg, Position
from hanoi_anim.support.errors import InputError


def parse_position(text: str) -> Position:
    """Reads `5/4,3/2,1`."""
    try:
        return Position.from_stacks([_parse_stack(stack) for stack in text.split("/")])
    except InputError as error:
        raise InputError(
            f"Impossible position {text!r}: {error} "
            "Write three stacks, each from bottom to top, as in 5/4,3/2,1."
        ) from None


def _parse_stack(text: str) -> list[int]:
    disks = [disk.strip() for disk in text.split(",")] if text.strip() else []
    for disk in disks:
        if not re.fullmatch(r"[0-9]{1,6}", disk):
            raise InputError(f"{disk!r} is not a disk's number.")
    return [int(disk) for disk in disks]


def first_position(
    disks: int | None, start: Position | None, source: Peg | None, target: Peg, pegs: PegNames
) -> Position:
    """A tower, or else `start`, which the other values must agree with."""
    if start is None:
        if (source or Peg.A) == target:
            raise InputError(
                f"The source and the target are both {pegs[target]}. Change --from or --to."
            )
        return Position.tower(disks or 0, source or Peg.A)
    if source is not None:
        raise InputError("--start already says where the disks are. Leave --from out.")
    if disks not in (None, start.disks):
        raise InputError(f"--start has {start.disks} disks, not {disks}. Give only one of the two.")
    return start


def format_position(position: Position) -> str:
    return "/".join(",".join(map(str, position.stack(peg))) for peg in Peg)
