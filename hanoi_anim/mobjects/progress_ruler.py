"""A whole solution's ruler as its progress bar, inside the boxes of its largest calls."""

from collections.abc import Iterator

from manim import ORIGIN, Animation, VGroup
from manim.utils.rate_functions import smoothstep

from hanoi_anim.mobjects.call_boxes import CallBoxes
from hanoi_anim.mobjects.layout import BODY, MEDIUM, Area, line_height
from hanoi_anim.mobjects.motion import Appear, Drive, after
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.ruler import Ruler, closed_up
from hanoi_anim.mobjects.ruler_places import RulerPlaces
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.step_notes import StepNotes
from hanoi_anim.mobjects.text import Readout
from hanoi_anim.mobjects.tween import Look
from hanoi_anim.puzzle.calls import CallPath
from hanoi_anim.puzzle.solver import Transfer

_UNDER, _OVER_THE_SPREAD, _FILL_AMONG_SKIPS, _WIDEST_PLACE = 0.36, 0.25, 0.8, 4.4
_LOWEST_ROW, _TALLEST_ROW, _LEVELS_IN_A_SKIP = line_height(BODY), 0.8, 5


class ProgressRuler(Parts):
    """A skip's moves are tiny bars in its box. The step under way has its route under it."""

    def __init__(self, places: RulerPlaces, area: Area, palette: Palette) -> None:
        self._places, self._palette = places, palette
        area, self._under = closed_up(area, len(places.held), _WIDEST_PLACE).cut_bottom(_UNDER)
        self._area = area
        rows = min(places.largest - places.block + 1, int(area.height / _LOWEST_ROW))
        fill = _FILL_AMONG_SKIPS * bool(places.skips)
        self._calls = calls = CallBoxes(places, area, palette, rows, fill)
        self._skips = {
            moves: self._skip(tower, calls.inside(moves)) for moves, tower in places.skips.items()
        }
        self._first = next(iter(places.skips), range(0))
        self.notes = StepNotes(calls, places, palette)
        self._route = Readout(0, 0, color=palette.theme.warm, size=MEDIUM, style="bold")
        super().__init__(calls=calls, skips=Parts(self._skips), notes=self.notes, route=self._route)

    @staticmethod
    def most_height(places: RulerPlaces) -> float:
        return _UNDER + _TALLEST_ROW * (places.largest - places.block + 1)

    def bars(self) -> VGroup:
        return VGroup(self._calls.ruler, *self._skips.values())

    def spreading_the_first_skip(self, seconds: float) -> Animation:
        """Its bars come in the order of their moves, across the whole ruler."""
        return Drive(lambda t: self._spread(1, t), self._skips[self._first], run_time=seconds)

    def pulling_back(self, seconds: float) -> Iterator[Animation]:
        """The spread bars shrink into their place, and the others come beside them."""
        own, *others = self._skips.values()
        yield Drive(lambda t: self._spread(1 - smoothstep(t), 1), own, run_time=0.7 * seconds)
        moves = self._palette.words.moves(len(self._first))
        count = self._write_under(self._places.of(self._first), moves)
        rest = VGroup(self._calls.ruler, *others, count)
        yield after(0.6 * seconds, Appear(rest, shift=ORIGIN, run_time=0.4 * seconds))

    def rows(self) -> list[VGroup]:
        """The boxes, from the outermost."""
        calls = self._calls
        depths = sorted({len(path) for path in calls.boxes})
        return [VGroup(calls.named[path] for path in calls.boxes if len(path) == d) for d in depths]

    def display(self, begun: int) -> None:
        """So many moves are begun, and the last of them is under way."""
        self._show(begun, self._calls.around(begun - 1))
        step, places = self._places.step_with(begun - 1)
        self._write_under(places, self._palette.pegs.compact.arrow(step.source, step.target))

    def rest(self, played: int) -> None:
        self._show(played, [])

    def light_what_is_left(self, played: int) -> None:
        left = range(played, self._places.total)
        self._show(played, [path for path, box in self._calls.boxes.items() if box.moves == left])

    def _write_under(self, places: range, text: str) -> Readout:
        room = self._under.inset(self._route.display(text).width / 2, 0)
        x = min(max(self._calls.ruler.span(places).x, room.left), room.right)
        return self._route.put(x, room.y - 0.04)

    def _show(self, played: int, lit: list[CallPath]) -> None:
        calls, theme = self._calls, self._palette.theme
        self._route.display("")
        calls.ruler.display(self._places.reached(played))
        calls.light(lit)
        self.notes.display(played, lit)
        for moves, skip in self._skips.items():
            skip.display(min(max(played - moves.start, 0), len(moves)))
        for path, box in calls.boxes.items():
            if box.title:
                box.title.set_fill(theme.ink if path in lit or not lit else theme.muted)

    def _spread(self, wide: float, drawn: float) -> None:
        """Both are shares. The bars are laid out anew, since scaled ones would thin to nothing."""
        own, widest = self._skips[self._first], self._area.cut_top(_OVER_THE_SPREAD)[1]
        area = Area(*(a + wide * (b - a) for a, b in zip(own.area, widest, strict=True)))
        bars = self._skip(self._places.skips[self._first], area)
        bars.display(round(drawn * len(self._first)), ahead=False)
        for shape, model in zip(own, bars, strict=True):
            Look.of(model).put_on(shape)

    def _skip(self, tower: Transfer, area: Area) -> Ruler:
        block, theme = self._places.block, self._palette.theme
        made = map(Transfer.as_move, tower.split(rules=self._places.rules))
        packed = max(1, block - _LEVELS_IN_A_SKIP + 1)
        return Ruler(made, area, theme, block, packed=packed)
