"""The moves of a solution's growing pack, as bars over their counts."""

from collections.abc import Iterator, Mapping

from manim import ORIGIN, Animation, VGroup, VMobject

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import BODY, LARGE, Area, Layer
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Vanish, after
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.ruler import Ruler, closed_up
from hanoi_anim.mobjects.ruler_zoom import Zoom
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.text import Label
from hanoi_anim.mobjects.tween import shapes_in
from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer

COUNTS_ROOM = 0.66
WORDS_LEAVING = 0.15
"""The share of a zoom's time for which its bars wait."""
_MOST_LEVELS = 6
"""With more, the bars would be a dense barcode: the smallest disks sink into the lowest."""
_FILL, _WIDEST_PLACE, _ROOMY_WIDTH, _BRACKET, _BASELINE = 0.6, 0.88, 12, 0.17, 0.47


class PackRuler(Parts):
    """For a `tower` that is played from the solution's first move. Subclasses write the counts."""

    def __init__(self, tower: Transfer, rules: Rules, area: Area, palette: Palette) -> None:
        self._palette, moves = palette, [move.as_move() for move in tower.split(rules=rules)]
        self._size = max(BODY, LARGE * min(1, area.width / _ROOMY_WIDTH))
        self._room = area
        area = closed_up(area.cut_bottom(COUNTS_ROOM)[0], len(moves), _WIDEST_PLACE)
        self._baseline = area.bottom - _BASELINE
        packed = max(1, len(tower.disks) - _MOST_LEVELS + 1)
        self.bars = Ruler(moves, area, palette.theme, numbered=True, fill=_FILL, packed=packed)
        self._notes = Parts()
        """By the number of moves from which each shows."""
        self.counts: dict[int, VGroup] = {}
        """Numbers of moves from the first, which can travel to another ruler. By their value."""
        super().__init__(bars=self.bars, notes=self._notes)

    def display(self, begun: int) -> None:
        self.bars.display(begun)
        self._show_the_notes(begun)

    def growing_into(self, longer: "PackRuler", seconds: float) -> Iterator[Animation]:
        """These bars become its first. The caller takes this ruler off the scene beforehand."""
        yield from self.shrinking_into(longer.bars, 0.85 * seconds)
        yield from self.rewriting(longer, seconds)

    def rewriting(self, other: "PackRuler", seconds: float) -> Iterator[Animation]:
        """Its notes take the place of these."""
        shared = {moves: count for moves, count in other.counts.items() if moves in self.counts}
        kept = shapes_in(*shared.values())
        coming = VGroup(shape for shape in shapes_in(other._notes) if shape not in kept)
        yield from self.handing_over(shared, 0.85 * seconds)
        yield after(0.75 * seconds, Appear(coming, shift=ORIGIN, run_time=0.25 * seconds))

    def shrinking_into(self, bars: Ruler, seconds: float) -> Iterator[Animation]:
        """These bars become its first."""
        if self.bars.numbers and not bars.numbers:
            yield Vanish(self.bars.numbers, run_time=0.2 * seconds)
        yield after(WORDS_LEAVING * seconds, Zoom(self.bars, bars, (1 - WORDS_LEAVING) * seconds))

    def handing_over(self, counts: Mapping[int, VGroup], seconds: float) -> Iterator[Animation]:
        """Counts travel to these twins, in step with the bars. The other notes leave."""
        kept = shapes_in(*(self.counts[moves] for moves in counts))
        leaving = VGroup(shape for shape in shapes_in(self._notes) if shape not in kept)
        yield Vanish(leaving, run_time=0.2 * seconds)
        for moves, count in counts.items():
            travelling = Morph(self.counts[moves], count, (1 - WORDS_LEAVING) * seconds)
            yield after(WORDS_LEAVING * seconds, travelling)

    def _show_the_notes(self, moves: int) -> None:
        for since, note in self._notes.named.items():
            for shape in shapes_in(note):
                paint = shape.set_stroke if shape.z_index == Layer.LINE else shape.set_fill
                paint(opacity=float(moves >= since))

    def _bracket(self, moves: range, color: str) -> Shape:
        over = self.bars.span(moves)
        outline = shapes.bracket(over.left, over.right, over.bottom - _BRACKET, _BRACKET / 2)
        return Shape(outline, stroke=color, width=3, layer=Layer.LINE)

    def _note(self, since: int, *parts: VMobject) -> None:
        if since not in self._notes.named:
            self._notes.put({since: VGroup()})
        self._notes.named[since].add(*parts)

    def _written(self, *spans: str, color: str) -> Label:
        palette, room = self._palette, self._room.width
        return palette.label(*spans, color=color, size=self._size, style="bold", max_width=room)
