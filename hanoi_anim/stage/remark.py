"""One sentence of a solution, with what is played under it."""

from collections.abc import Sequence
from typing import NamedTuple

from hanoi_anim.puzzle.solver import Transfer

CAPTION, SOLVED = "solution.caption", "solution.solved"


class Remark(NamedTuple):
    key: str
    steps: Sequence[Transfer] = ()
    seconds: float = 0
    """Those of its moves. The board waits if the sentence is longer."""
    rest: float = 0
    """Seconds for which the board first rests, while what the sentence names is shown."""
    towers: Sequence[Transfer] = ()
    """In a build-up, those that it speaks of and completes, in place of any steps."""
    is_hurried: bool = False
    """Its towers follow each other at one steady beat, with no pause to add them up."""
