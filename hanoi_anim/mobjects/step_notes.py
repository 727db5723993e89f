"""The names and the counts of a solution's main steps, written in their boxes."""

from collections.abc import Container, Iterable

from hanoi_anim.mobjects.call_boxes import CallBoxes
from hanoi_anim.mobjects.layout import BODY
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.ruler_counts import sum_spans
from hanoi_anim.mobjects.ruler_places import RulerPlaces
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import Label
from hanoi_anim.puzzle.calls import CallPath
from hanoi_anim.wording.words import Wording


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

    def display(self, played: int, lit: Container[CallPath]) -> None:
        theme = self._palette.theme

        def is_over(path: CallPath) -> bool:
            return played >= self._calls.boxes[path].moves.stop and path not in lit

        for path, name in self._names.items():
            name.set_fill(theme.ink if path in lit else theme.muted, float(not is_over(path)))
        for path, tally in self._tallies.items():
            tally.set_opacity(float(is_over(path)))

    def sum_in_its_box(self) -> Label | None:
        """None, if it has no room."""
        terms = sum_spans(self._places.main_costs, self._palette.words)
        if not terms or () not in self._calls.boxes:
            return None
        return _legible([((), self._calls.total(*terms))]).get(())

    def _name(self, path: CallPath) -> tuple[CallPath, Label]:
        name = step_name(self._calls.boxes[path].moves, self._places.total, self._palette.words)
        return path, self._calls.note(path, name, style="italic", margins=1.5)


def step_name(moves: range, total: int, words: Wording) -> str:
    """For the smaller tower that makes these of a tower's moves."""
    if moves.stop == total:
        return words("step.rebuild")
    return words("step.clear_again" if moves.start else "step.clear")


def _legible(notes: Iterable[tuple[CallPath, Label]]) -> dict[CallPath, Label]:
    """A note shrinks to fit its box."""
    return {path: note for path, note in notes if note.size >= BODY}
