"""Each time that a ruler fills the frame, the view draws back to make room for two more.

It follows the last few rows, so that their numbers stay large and their bars tall.
"""

from manim import Animation, VMobject

from hanoi_anim.mobjects.count_table import SUMS_HEIGHT, CountTable
from hanoi_anim.mobjects.layout import SAFE
from hanoi_anim.mobjects.motion import Vanish
from hanoi_anim.sequences.growing_table import GrowingTable
from hanoi_anim.stage.chapter import Chapter

_ROWS_IN_SIGHT, _PAIR = 5, 2
_OVER_SUMS, _ = SAFE.cut_bottom(SUMS_HEIGHT)


class LongRows:
    def __init__(self, scene: Chapter, rows: GrowingTable) -> None:
        self._scene, self._rows, self._rules = scene, rows, scene.options.rules

    def add(self, added: range, kept: VMobject) -> None:
        """All but the table and `kept` goes."""
        scene = self._scene
        leaving = [Vanish(scene.world_but(self._rows.table, kept), run_time=0.3)]
        # Counted from the last, which then fills the frame.
        for end in range(len(added), 0, -_PAIR)[::-1]:
            coming = added[max(end - _PAIR, 0) : end]
            scene.play(*leaving, self._pull_back(coming))
            leaving = []
            for n in coming:
                self._rows.add_row_at_once(n, 0.9)

    def _pull_back(self, coming: range) -> Animation:
        """The coming rows wait with their numbers."""
        last, lowest = coming[0] - 1, coming[-1]
        first = lowest + 1 - _ROWS_IN_SIGHT
        table = CountTable(last, lowest, _OVER_SUMS, self._scene.palette, self._rules, first=first)
        table.put({("n", n): table.number(n) for n in coming})
        return self._rows.pull_back(table.put({("M", last): table.count(last, latest=True)}), 1)
