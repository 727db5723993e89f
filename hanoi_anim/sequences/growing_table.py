"""The table of M(n), built row by row."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from manim import DOWN, ORIGIN, Animation, AnimationGroup, Create, VGroup, VMobject, Wait

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.count_table import CountTable
from hanoi_anim.mobjects.layout import FRAME, GAP, TITLE, Area
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Vanish, after
from hanoi_anim.mobjects.row_copy import CopyRow
from hanoi_anim.mobjects.ruler import brackets
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.recurrence import pieces, trip_back
from hanoi_anim.stage.chapter import Chapter

_CLOSEST = 0.58


class GrowingTable:
    """It starts with row 0, with room in `area` for row `fitting`, or for `across` moves."""

    def __init__(self, scene: Chapter, fitting: int, area: Area, across: float = 0) -> None:
        self._scene, self._notes, self._rules = scene, Parts(), scene.options.rules
        self.table = CountTable(0, fitting, area, scene.palette, self._rules, across=across)

    def close_on(self, n: int, room: Area) -> Area:
        """For the camera: the rows down to this one fill `room`, from its top.

        The view is never wider than the frame.
        """
        seen = self.table.down_to(n)
        scale = min(1, max(seen.width / room.width, seen.height / room.height, _CLOSEST))
        left, y = seen.x - FRAME.right * scale, seen.top - room.top * scale
        return Area(
            left, left + FRAME.width * scale, y + FRAME.bottom * scale, y + FRAME.top * scale
        )

    def add_row(
        self,
        n: int,
        seconds: float,
        marks: Sequence[str] = (),
        sums: bool = True,
        alongside: Callable[[int, float], Animation] | None = None,
    ) -> None:
        """The ruler above slides down, the new disk's bar rises, and another copy flies across.

        `marks` are the moments of its first pieces. `alongside(index, seconds)` goes with each.
        """
        scene, table = self._scene, self.table
        is_numbered = ("n", n) in table.named
        number = table.named["n", n] if is_numbered else table.number(n)
        count, row = table.count(n, latest=True), pieces(n, self._rules)
        each, drawn = seconds / (len(row) + 0.5), VGroup()
        arrows = self._arrows(n) if sums else Parts()
        counts = self._sums(n) if sums and n > 1 else Parts()
        for index, (part, copy_of) in enumerate(row):
            drawn.add(piece := table.ruler(n, part) if part else Parts())
            if copy_of is None:
                animations: list[Animation] = [Appear(piece, run_time=0.6 * each)]
            elif part:
                above = Area.of(table.named["ruler", copy_of])
                animations = [CopyRow(piece, above, scene.theme, (1.4 if index else 1) * each)]
            else:
                animations = [Wait(0.1)]
            if not index:
                animations += (
                    self._mute_the_count(n - 1, each / 2),
                    self.annotate(Parts(), each / 2),
                )
                if not is_numbered:
                    animations.append(Appear(number, run_time=each / 2))
            if arrow := arrows.named.get(index + 1):
                animations.append(Create(arrow, run_time=0.6 * each))
            if part in counts.named:
                animations.append(
                    after(0.4 * each, Appear(counts.named[part], run_time=0.4 * each))
                )
            if "back" in counts.named and part.start == trip_back(n, self._rules).start:
                animations.append(Appear(counts.named["back"], run_time=each / 2))
            if alongside:
                animations.append(alongside(index, each))
            if index < len(marks):
                scene.until(marks[index])
            scene.play(*animations)
        self._keep_the_row(n, number, count, drawn)
        self._notes = Parts(arrows=arrows, sums=counts)
        scene.play(Appear(count, shift=ORIGIN, run_time=each / 2))

    def add_row_at_once(self, n: int, seconds: float) -> None:
        """For a long row: its first copy drops, and the last is drawn out from that one."""
        scene, table = self._scene, self.table
        first, *between, last = drawn = [table.ruler(n, part) for part, _ in pieces(n, self._rules)]
        number, count = table.number(n), table.count(n, latest=True)
        dropping = Appear(VGroup(first, number), shift=DOWN / 3, run_time=0.3 * seconds)
        scene.play(dropping, self._mute_the_count(n - 1, 0.3 * seconds))
        filling = Appear(VGroup(*between, count), shift=ORIGIN, run_time=0.3 * seconds)
        drawing = CopyRow(last, Area.of(first), scene.theme, 0.7 * seconds)
        scene.play(drawing, after(0.4 * seconds, filling))
        self._keep_the_row(n, number, count, VGroup(drawn))

    def _keep_the_row(self, n: int, number: VMobject, count: VMobject, drawn: VGroup) -> None:
        """One whole ruler takes the place of the pieces that were `drawn`."""
        row = {("n", n): number, ("M", n): count, ("ruler", n): self.table.ruler(n)}
        self._scene.remove(*drawn.get_family()).add(self.table.put(row))

    def _mute_the_count(self, n: int, seconds: float) -> Animation:
        latest, plain = self.table.named["M", n], self.table.count(n)
        self.table.put({("M", n): plain})
        return Morph(latest, plain, seconds)

    def fill(self, last: int) -> None:
        """As it will be once these rows are added."""
        for n in range(1, last + 1):
            self.table.put_row(n)
        self.table.put({("M", last): self.table.count(last, latest=True)})
        self._notes = Parts(arrows=self._arrows(last), sums=self._sums(last))
        self._scene.add(self._notes)

    def empty(self) -> Animation:
        """Back to row 0."""
        named = self.table.named
        rows = [named.pop(key) for key in list(named) if isinstance(key, tuple) and key[1]]
        self.table.put()
        return AnimationGroup(Vanish(*rows), self.annotate(Parts()))

    def annotate(self, notes: Parts, seconds: float = 0.4) -> Animation:
        old, self._notes = self._notes, notes
        return Morph(old, notes, seconds)

    def count_the_pieces(self, n: int) -> Animation:
        """Under a row that was added without its sums."""
        return self.annotate(Parts(sums=self._sums(n)))

    def rings(self, n: int, copies: bool) -> VGroup:
        """Round a row's copies of other rows, or round its single moves."""
        theme, row = self._scene.theme, pieces(n, self._rules)
        parts = (part for part, copy_of in row if part and (copy_of is not None) == copies)
        boxes = (shapes.box(Area.of(self.table.ruler(n, p)).inset(-0.07), 0.1) for p in parts)
        return VGroup(Shape(box, stroke=theme.ink, width=4) for box in boxes)

    def pull_back(self, table: CountTable, seconds: float) -> Animation:
        """To the same rows on a smaller scale. The numbers stay readable."""
        old, self.table = self.table, table
        return AnimationGroup(Morph(old, table, seconds), self.annotate(Parts(), seconds / 3))

    def _arrows(self, n: int) -> Parts:
        """From the row above to its copies, but for the one that lies straight under it."""
        row = enumerate(pieces(n, self._rules))
        far = {index: part for index, (part, of) in row if index and part and of == n - 1}
        return Parts({index: self.table.arrow(n, part) for index, part in far.items()})

    def _sums(self, n: int) -> Parts:
        row = [piece for piece in pieces(n, self._rules) if piece.moves]
        texts = [self._scene.words.number(len(piece.moves)) for piece in row]
        size = min(TITLE, self.table.size)
        ruler, palette = self.table.ruler(n), self._scene.palette
        sums = brackets(ruler, row, texts, palette, size, "bold")
        if self._rules is Rules.CLASSIC:
            # Or the counts would be taken for the numbers of disks.
            for before, bracket in pairwise(sums):
                left, right = Area.of(before[1]), Area.of(bracket[1])
                plus = palette.label("+", size=size).at((left.right + right.left) / 2, right.y)
                if plus.width + GAP / 2 < right.left - left.right:
                    bracket.add(plus)
        if len(trip := trip_back(n, self._rules)) > 1:
            back, text = ruler.span(trip), palette.words("table.trip_back", count=len(trip))
            y = back.top - ruler.level + 0.6 * GAP
            line = shapes.bracket(back.left, back.right, y, -0.1)
            name = palette.label(text, style="bold", size=48).at(back.x, y + 1.2 * GAP)
            sums.put(back=VGroup(Shape(line, stroke=palette.theme.ink, width=3.5), name))
        return sums
