"""Each time that a ruler outgrows the frame, the view draws back. The last one fills it.

It follows the last few rows, so that their numbers stay large and their bars tall.
"""

from itertools import pairwise

from manim import Animation, VMobject

from hanoi_anim.mobjects.count_table import SUMS_HEIGHT, CountTable
from hanoi_anim.mobjects.layout import SAFE
from hanoi_anim.mobjects.motion import Vanish
from hanoi_anim.puzzle.solver import move_count
from hanoi_anim.sequences.growing_table import GrowingTable
from hanoi_anim.stage.chapter import Chapter

_ROWS_IN_SIGHT, _PAIR = 5, 2
_SEEN = 0.66
"""Of a ruler that outgrows the frame: its middle bar still shows."""
_OVER_SUMS, _ = SAFE.cut_bottom(SUMS_HEIGHT)


class LongRows:
    def __init__(self, scene: Chapter, rows: GrowingTable) -> None:
        self._scene, self._rows, self._rules = scene, rows, scene.options.rules

    def add(self, added: range, kept: VMobject) -> None:
        """All but the table and `kept` goes."""
        scene = self._scene
        leaving = [Vanish(scene.world_but(self._rows.table, kept), run_time=0.3)]
        ends = range(added[-1], added.start, -_PAIR)[::-1]
        for start, end in pairwise([added.start, *ends, added.stop]):
            coming = range(start, end)
            scene.play(*leaving, self._pull_back(coming, 1 if end == added.stop else _SEEN))
            leaving = []
            for n in coming:
                self._rows.add_row_at_once(n, 1)

    def _pull_back(self, coming: range, seen: float) -> Animation:
        """The coming rows wait with their numbers. This share of the last will be `seen`."""
        last, lowest = coming[0] - 1, coming[-1]
        first = lowest + 1 - _ROWS_IN_SIGHT
        across, palette = seen * move_count(lowest, self._rules), self._scene.palette
        table = CountTable(
            last, lowest, _OVER_SUMS, palette, self._rules, across=across, first=first
        )
        table.put({("n", n): table.number(n) for n in coming})
        return self._rows.pull_back(table.put({("M", last): table.count(last, latest=True)}), 1)
