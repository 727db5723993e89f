"""Each new ruler runs off the frame, and the camera draws back until its end is in sight.

Its bars narrow too: by the zoom alone, the numbers would soon be too small to read.
"""

from functools import partial

from manim import VMobject

from hanoi_anim.mobjects.count_table import CountTable
from hanoi_anim.mobjects.layout import FRAME, SAFE, Area, safe_part, top_left_view
from hanoi_anim.mobjects.motion import Vanish
from hanoi_anim.mobjects.tween import refit
from hanoi_anim.puzzle.solver import move_count
from hanoi_anim.sequences.growing_table import GrowingTable
from hanoi_anim.stage.camera import LookAt
from hanoi_anim.stage.chapter import Chapter

_SEEN_SHARE, _CLOSEST = 0.78, 0.65


class LongRows:
    def __init__(self, scene: Chapter, rows: GrowingTable) -> None:
        self._scene, self._rows, self._rules = scene, rows, scene.options.rules
        self._table = partial(
            CountTable, fitting=scene.disks, area=SAFE, palette=scene.palette, rules=self._rules
        )
        self._whole = self._table(0)

    def make_room(self, last: int, kept: VMobject) -> None:
        """The rows down to `last` become the top of the whole table. All else goes, but `kept`."""
        scene, rows, (first, seen) = self._scene, self._rows, self._showing(last)
        leaving = Vanish(scene.overlay(scene.world_but(rows.table, kept)), run_time=0.3)
        refit(rows.table, FRAME, seen)
        scene.view.cover(seen)
        scene.play(leaving, rows.pull_back(first, 0.6))

    def add(self, added: range) -> None:
        scene, rows = self._scene, self._rows
        for n in added:
            rows.add_row(n, 0.35, sums=False)
            table, seen = self._showing(n)
            scene.play(rows.pull_back(table, 1), LookAt(scene.view, seen, run_time=1))

    def _showing(self, last: int) -> tuple[CountTable, Area]:
        """The rows so far, and a view that has room for one more."""
        whole, disks = self._whole, self._scene.disks
        foot = whole.rows[min(last + 1, disks)].bottom
        seen = top_left_view(max(_CLOSEST, (SAFE.top - foot) / SAFE.height))
        length = whole.share_before(safe_part(seen).right) * (1 if last == disks else _SEEN_SHARE)
        return self._table(last, across=move_count(last, self._rules) / length), seen
