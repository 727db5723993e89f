"""How fast a solution plays, and how many disks travel as one block so that it need not rush."""

from typing import NamedTuple

from hanoi_anim.options import Options
from hanoi_anim.puzzle.model import Position
from hanoi_anim.puzzle.solver import Transfer, transfers

# Any quicker, and a small disk would flash across more than three times a second.
QUICKEST, CALMEST = 0.4, 1.0
_EASY_LENGTH = 22


class Pace(NamedTuple):
    transfers: list[Transfer]
    seconds: float


def pace(start: Position, options: Options, margins: float) -> Pace:
    """`margins` is the time that the clip spends before the first move and after the last."""
    if options.move_seconds is not None:
        every_move = list(transfers(start, options.target))
        return Pace(every_move, options.move_seconds * len(every_move))
    available = (options.duration or options.longest) - margins
    for block in range(1, start.disks + 1):
        shown = list(transfers(start, options.target, block))
        # One block for the whole tower would show nothing of the solution.
        if len(shown) * QUICKEST <= available or block >= start.disks - 1:
            break
    easy = max(min(len(shown) * CALMEST, _EASY_LENGTH), len(shown) * QUICKEST * 1.4)
    return Pace(shown, available if options.duration else min(easy, available))
