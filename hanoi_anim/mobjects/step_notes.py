"""The names and the counts of a solution's main steps, written in their boxes."""

from collections.abc import Container, Iterable, Iterator
from itertools import accumulate, pairwise, starmap

from manim import ORIGIN, Animation, VMobject

from hanoi_anim.mobjects.call_boxes import CallBoxes
from hanoi_anim.mobjects.layout import BODY, MEDIUM, Area
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Arrive, after
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.ruler_places import RulerPlaces
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import Glyphs, Label
from hanoi_anim.puzzle.calls import CallPath


class StepNotes(Parts):
    """A step has its name until it is over, and then its count."""

    def __init__(self, calls: CallBoxes, places: RulerPlaces, palette: Palette) -> None:
        self._calls, self._places, self._palette = calls, places, palette
        main = [path for path, box in calls.boxes.items() if len(path) == 1 and box.title]
        self._tallies = _legible((path, calls.tally(path)) for path in main)
        names = _legible(map(self._name, main))
        # One step is not named without the others.
        towers = len(places.main_costs) // 2 + 1
        self._names = names if places.main_costs and len(names) == towers else {}
        super().__init__(tallies=Parts(self._tallies), names=Parts(self._names))
        self._counts: dict[range, Glyphs] = {}
        """The number in each tally, by its step's moves."""
        for path, tally in self._tallies.items():
            moves = calls.boxes[path].moves
            number = palette.words.number(len(moves))
            for span in tally:
                if isinstance(span, Glyphs) and span.text == number:
                    self._counts[moves] = span

    def display(self, played: int, lit: Container[CallPath]) -> None:
        theme = self._palette.theme

        def is_over(path: CallPath) -> bool:
            return played >= self._calls.boxes[path].moves.stop and path not in lit

        for path, name in self._names.items():
            name.set_fill(theme.ink if path in lit else theme.muted, float(not is_over(path)))
        for path, tally in self._tallies.items():
            tally.set_opacity(float(is_over(path)))

    def terms(self) -> list[str]:
        """The counts with a sign between each two, then their sum. A scattered start has none."""
        words, costs = self._palette.words, self._places.main_costs
        terms = [each for cost in costs for each in (" + ", words.number(cost))][1:]
        return [*terms, f" = {words.moves(self._places.total)}"] if terms else []

    def sum_in_its_box(self) -> Label | None:
        """None, if it has no room."""
        if not self.terms() or () not in self._calls.boxes:
            return None
        return _legible([((), self._calls.total(*self.terms()))]).get(())

    def counts(self) -> list[Glyphs]:
        """Those that turn into terms."""
        return list(self._counts.values())

    def adding_up(self, total: Label, seconds: float) -> Iterator[Animation]:
        """Each count leaves its tally, or else its bars, for its place among these `terms`."""
        edges = pairwise(accumulate(self._places.main_costs, initial=0))
        steps, scale = list(starmap(range, edges)), min(1, MEDIUM / total.size)
        xs, moving = list(map(self._x, steps)), 0.8 * seconds
        y = Area.of(self.counts()[0]).y if self._counts else self._calls.ruler.area.y

        def arriving(span: VMobject, x: float) -> Animation:
            return Arrive(span, Area.around(x, y, scale * span.width, 0), moving, (0, 0.1))

        *spans, result = total
        for term, moves, x in zip(spans[::2], steps, xs, strict=True):
            count = self._counts.get(moves)
            yield Morph(count, term, moving) if count else arriving(term, x)
        for sign, (left, right) in zip(spans[1::2], pairwise(xs), strict=True):
            yield arriving(sign, (left + right) / 2)
        yield after(moving, Appear(result, shift=ORIGIN, run_time=0.2 * seconds))

    def _x(self, moves: range) -> float:
        """Of a step's count, or else of its bars."""
        if moves in self._counts:
            return Area.of(self._counts[moves]).x
        return self._calls.ruler.span(self._places.of(moves)).x

    def _name(self, path: CallPath) -> tuple[CallPath, Label]:
        moves = self._calls.boxes[path].moves
        is_last = moves.stop == self._places.total
        key = "step.rebuild" if is_last else "step.clear_again" if moves.start else "step.clear"
        return path, self._calls.note(path, self._palette.words(key), style="italic", margins=1.5)


def _legible(notes: Iterable[tuple[CallPath, Label]]) -> dict[CallPath, Label]:
    """A note shrinks to fit its box."""
    return {path: note for path, note in notes if note.size >= BODY}
