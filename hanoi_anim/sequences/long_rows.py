"""Each new ruler outgrows the frame, and the view draws back until it is whole.

It follows the last few rows, so that their numbers stay large and their bars tall.
"""

from manim import Animation, VMobject

from hanoi_anim.mobjects.count_table import SUMS_HEIGHT, CountTable
from hanoi_anim.mobjects.layout import SAFE
from hanoi_anim.mobjects.motion import Vanish
from hanoi_anim.puzzle.solver import move_count
from hanoi_anim.sequences.growing_table import GrowingTable
from hanoi_anim.stage.chapter import Chapter

_ROWS_IN_SIGHT, _FILLED = 5, 0.8
"""The last row leaves some of the width, in which the next is seen to run out."""
_OVER_SUMS, _ = SAFE.cut_bottom(SUMS_HEIGHT)


class LongRows:
    def __init__(self, scene: Chapter, rows: GrowingTable) -> None:
        self._scene, self._rows, self._rules = scene, rows, scene.options.rules

    def add(self, added: range, kept: VMobject) -> None:
        """All but the table and `kept` goes."""
        scene = self._scene
        leaving = Vanish(scene.world_but(self._rows.table, kept), run_time=0.3)
        scene.play(leaving, self._pull_back(added.start - 1, is_last=False, seconds=0.7))
        for n in added:
            self._rows.add_row_at_once(n, 0.7)
            scene.play(self._pull_back(n, n == added[-1], 1))

    def _pull_back(self, n: int, is_last: bool, seconds: float) -> Animation:
        """To see row n whole, with room under it for the next."""
        lowest, palette = n + (not is_last), self._scene.palette
        across = move_count(n, self._rules) / (1 if is_last else _FILLED)
        first = max(0, lowest + 1 - _ROWS_IN_SIGHT)
        table = CountTable(n, lowest, _OVER_SUMS, palette, self._rules, across=across, first=first)
        return self._rows.pull_back(table.put({("M", n): table.count(n, latest=True)}), seconds)
