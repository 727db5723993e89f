"""The table of M(n), built row by row."""

from collections.abc import Sequence

from manim import Animation, AnimationGroup, VGroup, Wait

from hanoi_anim.mobjects.count_table import CountTable
from hanoi_anim.mobjects.layout import Area
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Glide, Vanish
from hanoi_anim.mobjects.ruler import three_brackets, three_parts
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.puzzle.solver import move_count
from hanoi_anim.stage.chapter import Chapter


class GrowingTable:
    """It starts with row 0, at the scale at which row `fitting` fits in `area`."""

    def __init__(self, scene: Chapter, fitting: int, area: Area) -> None:
        self._scene, self._notes = scene, Parts()
        self.table = CountTable(0, fitting, area, scene.palette)

    def add_row(self, n: int, seconds: float, marks: Sequence[str] = (), sums: bool = True) -> None:
        """The ruler above slides down, the new disk's bar rises, and a second copy flies across."""
        scene, table, third = self._scene, self.table, seconds / 3
        parts = three_parts(move_count(n))
        left, bar, right = (table.ruler(n, part) if part else Parts() for part in parts)
        number, count, ruler = table.number(n), table.count(n), table.ruler(n)

        def copy(piece: Parts, run_time: float) -> Animation:
            if n == 1:
                return Wait(0.1)
            return Glide(piece, Area.of(table.named["ruler", n - 1]).centre, run_time)

        heading = Appear(number, run_time=third / 2), self.annotate(Parts(), third / 2)
        steps: list[tuple[Animation, ...]] = [
            (copy(left, 0.8 * third), *heading),
            (Appear(bar, run_time=0.6 * third),),
            (copy(right, 1.3 * third),),
        ]
        for index, animations in enumerate(steps):
            if marks:
                scene.until(marks[index])
            scene.play(*animations)
        scene.remove(*VGroup(left, bar, right).get_family())
        scene.add(table.put({("n", n): number, ("M", n): count, ("ruler", n): ruler}))
        notes = self._sums(n) if sums and n > 1 else Parts()
        scene.play(Appear(count, run_time=third / 2), self.annotate(notes, third / 2))

    def fill(self, last: int) -> None:
        """As it will be once these rows are added."""
        for n in range(1, last + 1):
            self.table.put_row(n)
        self._notes = self._sums(last)
        self._scene.add(self._notes)

    def empty(self) -> Animation:
        """Back to row 0."""
        named = self.table.named
        rows = [named.pop(key) for key in list(named) if isinstance(key, tuple) and key[1]]
        self.table.put()
        return AnimationGroup(Vanish(*rows), self.annotate(Parts()))

    def _sums(self, n: int) -> Parts:
        counts = [self._scene.words.number(len(part)) for part in three_parts(move_count(n))]
        return three_brackets(self.table.ruler(n), counts, self._scene.palette)

    def annotate(self, notes: Parts, seconds: float = 0.4) -> Animation:
        old, self._notes = self._notes, notes
        return Morph(old, notes, seconds)

    def pull_back(self, fitting: int, area: Area, seconds: float) -> Animation:
        """The rulers shrink to make room for one more. The numbers stay readable."""
        old, self.table = self.table, CountTable(fitting - 1, fitting, area, self._scene.palette)
        return AnimationGroup(Morph(old, self.table, seconds), self.annotate(Parts(), seconds / 3))
