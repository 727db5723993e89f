"""Each new ruler runs off the frame, and the view draws back until its end is in sight.

Only the bars narrow: the numbers keep their place and their size, so that they can be read.
"""

from functools import partial

from manim import VGroup, VMobject

from hanoi_anim.mobjects.count_table import CountTable
from hanoi_anim.mobjects.layout import HUGE, SAFE, Area
from hanoi_anim.mobjects.morph import Replace
from hanoi_anim.mobjects.motion import Vanish
from hanoi_anim.mobjects.text import Formula, Span
from hanoi_anim.puzzle.recurrence import terms
from hanoi_anim.puzzle.solver import move_count
from hanoi_anim.sequences.growing_table import GrowingTable
from hanoi_anim.stage.chapter import Chapter

_SEEN_SHARE = 0.78
# Beside the short rows, under the rule.
_SUM = Area(0.9, SAFE.right, 0.7, 1.7)


class LongRows:
    def __init__(self, scene: Chapter, rows: GrowingTable) -> None:
        self._scene, self._rows, self._rules = scene, rows, scene.options.rules
        self._table = partial(
            CountTable, fitting=scene.disks, area=SAFE, palette=scene.palette, rules=self._rules
        )
        self._shown_sum = VGroup()

    def make_room(self, last: int, kept: VMobject) -> None:
        """The rows down to `last` become the top of the whole table. All else goes, but `kept`."""
        scene, rows = self._scene, self._rows
        leaving = Vanish(scene.world_but(rows.table, kept), run_time=0.3)
        scene.play(leaving, rows.pull_back(self._down_to(last), 0.7))

    def add(self, added: range) -> None:
        scene, rows = self._scene, self._rows
        for n in added:
            old, self._shown_sum = self._shown_sum, VGroup(self._sum(n))
            rows.add_row(n, 0.6, sums=False)
            scene.play(rows.pull_back(self._down_to(n), 0.6), Replace(old, self._shown_sum, 0.25))

    def _down_to(self, last: int) -> CountTable:
        """The rows to come wait with their numbers."""
        disks = self._scene.disks
        length = 1 if last == disks else _SEEN_SHARE
        table = self._table(last, across=move_count(last, self._rules) / length)
        table.put({("n", n): table.number(n) for n in range(last + 1, disks + 1)})
        return table.put({("M", last): table.count(last, latest=True)})

    def _sum(self, n: int) -> Formula:
        """The rule, with the numbers of this row."""
        palette, (copies, singles) = self._scene.palette, terms(n, self._rules)

        def count(row: int) -> str:
            return f'"{palette.words.number(move_count(row, self._rules))}"'

        added = "".join(f"{times} times {count(row)} + " for row, times in copies.items())
        spans = f"{added}{singles} =", Span(count(n), palette.theme.warm)
        return palette.formula(*spans, size=HUGE, max_width=_SUM.width).inside(_SUM)
