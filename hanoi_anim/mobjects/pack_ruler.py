"""The moves of a solution's growing pack, as bars over their counts."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise

from manim import ORIGIN, Animation, VGroup

from hanoi_anim.mobjects.layout import BODY, LARGE, Area, Layer
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Vanish, after
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.ruler import Ruler, closed_up
from hanoi_anim.mobjects.ruler_counts import bracket_under, count_label, sum_spans
from hanoi_anim.mobjects.ruler_zoom import Zoom
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.tween import shapes_in
from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer

COUNTS_ROOM = 0.66
WORDS_LEAVING = 0.15
"""The share of a zoom's time for which its bars wait."""
_MOST_LEVELS = 6
"""With more, the bars would be a dense barcode: the smallest disks sink into the lowest."""
_FILL, _WIDEST_PLACE, _ROOMY_WIDTH, _BASELINE, _HALF_GAP = 0.6, 0.88, 12, 0.47, 0.2


class PackRuler(Parts):
    """For a `tower` that is played from the solution's first move, in these `steps`.

    Each step's count shows as it begins.
    """

    def __init__(
        self, tower: Transfer, steps: Sequence[Transfer], rules: Rules, area: Area, palette: Palette
    ) -> None:
        self._palette, moves = palette, [move.as_move() for move in tower.split(rules=rules)]
        self._size, self._width = max(BODY, LARGE * min(1, area.width / _ROOMY_WIDTH)), area.width
        area = closed_up(area.cut_bottom(COUNTS_ROOM)[0], len(moves), _WIDEST_PLACE)
        packed = max(1, len(tower.disks) - _MOST_LEVELS + 1)
        self.bars = Ruler(moves, area, palette.theme, numbered=True, fill=_FILL, packed=packed)
        self._costs, self._y = [step.cost_under(rules) for step in steps], area.bottom - _BASELINE
        self._notes, self._terms = Parts(), []
        """The notes are named by how many moves are begun when each shows."""
        for start, stop in pairwise(accumulate(self._costs, initial=0)):
            over = self.bars.span(range(start, stop))
            label = count_label(stop - start, over.width, palette, self._size).at(over.x, self._y)
            note = VGroup(label)
            if stop - start > 1:
                # However thin a lone move's bar, the brackets leave it a gap.
                gap = max(0, _HALF_GAP - self.bars.pitch)
                ends = over.left + gap * bool(start), over.right - gap * (stop < len(moves))
                note.add(bracket_under(Area(*ends, over.bottom, over.top), palette.theme.accent))
            self._notes.put({start + 1 if start else 0: note})
            self._terms.append(label.spans_with(palette.words.number(stop - start)))
        self._total = self._terms[0]
        """Once added up, the number of all its moves."""
        super().__init__(bars=self.bars, notes=self._notes)

    def display(self, begun: int) -> None:
        self.bars.display(begun)
        for since, note in self._notes.named.items():
            for shape in shapes_in(note):
                paint = shape.set_stroke if shape.z_index == Layer.LINE else shape.set_fill
                paint(opacity=float(begun >= since))

    def adding_up(self, seconds: float) -> Iterator[Animation]:
        """The counts close up as a sum, under one bracket. Only the bars must be on the scene."""
        palette, count, warm = self._palette, len(self.bars.disks), self._palette.theme.warm
        spans, over = sum_spans(self._costs, palette.words), self.bars.span(range(count))
        label = palette.label(
            *spans, color=warm, size=self._size, style="bold", max_width=self._width
        )
        places = label.at(over.x, self._y).submobjects[: 2 * len(self._costs) : 2]
        moving, bracket = shapes_in(*self._terms), bracket_under(over, warm)
        leaving = VGroup(shape for shape in shapes_in(self._notes) if shape not in moving)
        coming = VGroup(bracket, *(span for span in label if span not in places))
        self._total = label.spans_with(palette.words.number(count))
        self._notes = Parts({0: VGroup(bracket, label)})
        self.put(notes=self._notes)
        yield Vanish(leaving, run_time=0.25 * seconds)
        for term, place in zip(self._terms, places, strict=True):
            yield after(0.25 * seconds, Morph(term, VGroup(place), 0.55 * seconds))
        yield after(0.75 * seconds, Appear(coming, shift=ORIGIN, run_time=0.25 * seconds))

    def growing_into(self, longer: "PackRuler", seconds: float) -> Iterator[Animation]:
        """These bars and their total become its first step."""
        count = longer._terms[0]
        coming = VGroup(shape for shape in shapes_in(longer._notes) if shape not in count)
        yield from self.shrinking_into(longer.bars, count, 0.85 * seconds)
        yield after(0.8 * seconds, Appear(coming, shift=ORIGIN, run_time=0.2 * seconds))

    def shrinking_into(self, bars: Ruler, count: VGroup, seconds: float) -> Iterator[Animation]:
        """These bars become its first, and their total that `count`, which may be empty.

        The caller takes this ruler off the scene beforehand.
        """
        wait, kept = WORDS_LEAVING * seconds, self._total if count else VGroup()
        leaving = VGroup(shape for shape in shapes_in(self._notes) if shape not in kept)
        if not bars.numbers:
            leaving.add(self.bars.numbers)
        yield Vanish(leaving, run_time=0.2 * seconds)
        yield after(wait, Zoom(self.bars, bars, seconds - wait))
        if count:
            yield after(wait, Morph(kept, count, seconds - wait))
