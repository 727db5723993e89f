"""Rulers run off the frame, and after each pair the view draws back to show their ends.

It follows the last few rows, so that their numbers stay large and their bars tall.
"""

from manim import Animation, VMobject

from hanoi_anim.mobjects.count_table import SUMS_HEIGHT, CountTable
from hanoi_anim.mobjects.layout import SAFE
from hanoi_anim.mobjects.motion import Vanish
from hanoi_anim.puzzle.solver import move_count
from hanoi_anim.sequences.growing_table import GrowingTable
from hanoi_anim.stage.chapter import Chapter

_SEEN_SHARE, _ROWS_IN_SIGHT, _PAIR = 0.78, 5, 2
_OVER_SUMS, _ = SAFE.cut_bottom(SUMS_HEIGHT)


class LongRows:
    def __init__(self, scene: Chapter, rows: GrowingTable) -> None:
        self._scene, self._rows, self._rules = scene, rows, scene.options.rules

    def make_room(self, coming: range, kept: VMobject) -> None:
        """For the first of these rows. All but the table and `kept` goes."""
        scene = self._scene
        leaving = Vanish(scene.world_but(self._rows.table, kept), run_time=0.3)
        scene.play(leaving, self._pull_back(coming[0] - 1, coming[:_PAIR]))

    def add(self, added: range, following: range = range(0)) -> None:
        """The last pull-back makes room for `following`, the rows of the next sentence."""
        while added:
            pair, added = added[:_PAIR], added[_PAIR:]
            for n in pair:
                self._rows.add_row_at_once(n, 0.85)
            self._scene.play(self._pull_back(pair[-1], (added or following)[:_PAIR]))

    def _pull_back(self, last: int, coming: range) -> Animation:
        """The coming rows wait with their numbers. With none, there is room for the last's counts.

        The lowest of them will be too long for the frame.
        """
        palette, rules = self._scene.palette, self._rules
        lowest, area = (coming[-1], SAFE) if coming else (last, _OVER_SUMS)
        across = move_count(lowest - 1, rules) / _SEEN_SHARE if coming else move_count(last, rules)
        first = lowest + 1 - _ROWS_IN_SIGHT
        table = CountTable(last, lowest, area, palette, rules, across=across, first=first)
        table.put({("n", n): table.number(n) for n in coming})
        return self._rows.pull_back(table.put({("M", last): table.count(last, latest=True)}), 1)
