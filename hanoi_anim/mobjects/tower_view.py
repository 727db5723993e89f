"""One tower on a ruler: its scale, and where its steps lie."""

from itertools import accumulate, pairwise, starmap
from typing import NamedTuple, Self

import numpy as np

from hanoi_anim.mobjects.layout import Area
from hanoi_anim.mobjects.tower_scale import TowerScale
from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer


class Step(NamedTuple):
    task: Transfer
    moves: range

    @property
    def is_a_tower(self) -> bool:
        return self.task.disks[0] == 1

    def ends(self, edges: np.ndarray) -> tuple[float, float]:
        return float(edges[self.moves.start]), float(edges[self.moves.stop])


class TowerView(NamedTuple):
    steps: list[Step]
    scale: TowerScale
    edges: np.ndarray
    """Of every move's place, at that scale."""

    @classmethod
    def of(cls, tower: Transfer, rules: Rules, disks: np.ndarray, area: Area) -> Self:
        """Its moves are the first of those that these `disks` make in turn."""
        parts = tower.parts(rules)
        ends = list(accumulate((part.cost_under(rules) for part in parts), initial=0))
        scale = TowerScale.of(disks[: ends[-1]], int(disks.max()), area)
        return cls(
            list(map(Step, parts, starmap(range, pairwise(ends)))), scale, scale.edges(disks)
        )

    @property
    def total(self) -> int:
        return self.steps[-1].moves.stop
