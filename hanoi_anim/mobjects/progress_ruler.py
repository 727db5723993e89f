"""A whole solution's ruler as its progress bar, inside the boxes of its largest calls."""

from collections import defaultdict
from itertools import accumulate, pairwise, starmap

from manim import ORIGIN, Animation, VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.call_boxes import CallBoxes
from hanoi_anim.mobjects.layout import BODY, LARGE, MEDIUM, Area, Layer, line_height
from hanoi_anim.mobjects.motion import Appear, phase
from hanoi_anim.mobjects.move_list import MoveList
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.ruler import Ruler, closed_up
from hanoi_anim.mobjects.ruler_counts import bracket_under, count_label
from hanoi_anim.mobjects.ruler_places import RulerPlaces
from hanoi_anim.mobjects.shapes import Parts, Shape, blend
from hanoi_anim.mobjects.step_notes import StepNotes
from hanoi_anim.mobjects.text import Readout
from hanoi_anim.puzzle.calls import CallPath
from hanoi_anim.puzzle.solver import Transfer

_UNDER, BRACKET_ROOM = 0.36, 0.22
_FILL_AMONG_SKIPS, _WIDEST_PLACE, _LONE_SHARE = 0.8, 4.4, 0.4
_LOOSE_FILL, _LOOSE_HEIGHT, _TINT = 0.62, 1.6, 0.16
_ROWS_AMONG_SKIPS, _DROP = 2.4, 0.04
_LOWEST_ROW, _TALLEST_ROW, _LEVELS_IN_A_SKIP = line_height(BODY), 0.8, 5


class ProgressRuler(Parts):
    """A skip's moves are tiny bars in its box. Every move has its route under it, or if there is
    no room, the step under way has. If no box is to show, the skips' bars take more of the height.
    """

    def __init__(
        self, places: RulerPlaces, area: Area, palette: Palette, is_boxed: bool = True
    ) -> None:
        self._places, self._palette = places, palette
        area, self._under = closed_up(area, len(places.held), _WIDEST_PLACE).cut_bottom(_UNDER)
        levels = places.largest - places.block + 1
        rows = min(levels, int(area.height / _LOWEST_ROW))
        self._is_loose = not is_boxed and rows == levels
        fill = (_LOOSE_FILL if self._is_loose else _FILL_AMONG_SKIPS) * bool(places.skips)
        self._calls = calls = CallBoxes(places, area, palette, rows, fill)
        self._skips = {
            moves: self._skip(tower, calls.inside(moves)) for moves, tower in places.skips.items()
        }
        tint = blend(palette.theme.card, palette.theme.accent, _TINT)
        self._fills = {
            moves: Shape(shapes.NOTHING, tint, layer=Layer.HIGHLIGHT) for moves in self._skips
        }
        self.notes = StepNotes(calls, places, palette)
        self._listed = MoveList(places.steps, list(map(self._cell, places.spans)), palette, BODY)
        size = BODY if self._listed.labels else MEDIUM
        self._route = Readout(0, 0, color=palette.theme.warm, size=size, style="bold")
        super().__init__(calls=calls, skips=Parts(self._skips), notes=self.notes)
        self.put(route=self._route, listed=self._listed, fills=Parts(self._fills))

    @staticmethod
    def most_height(places: RulerPlaces) -> float:
        rows = places.largest - places.block + 1
        # A skip's bars have only one row for all their levels.
        return _UNDER + _TALLEST_ROW * max(rows, _ROWS_AMONG_SKIPS * bool(places.skips))

    def bars(self) -> VGroup:
        return VGroup(self._calls.ruler, *self._skips.values())

    def list_of_moves(self) -> VGroup:
        """It comes with the bars. Among skips, it waits for the boxes instead."""
        return VGroup(*[] if self._skips else [self._listed])

    def totals(self) -> VGroup:
        """Each main step's count, or else the whole one's. A tower's has a bracket."""
        places, palette, totals = self._places, self._palette, VGroup()
        edges = accumulate(places.main_costs or [places.total], initial=0)
        for moves in starmap(range, pairwise(edges)):
            cell = self._cell(places.of(moves))
            # A lone move may borrow from the steps beside it.
            room = (
                cell.width
                if len(moves) > 1
                else _LONE_SHARE * self._under.width / len(places.main_costs)
            )
            totals.add(
                count_label(len(moves), room, palette, LARGE).at(cell.x, cell.y - BRACKET_ROOM)
            )
            if len(moves) > 1:
                bars = self._calls.ruler.area._replace(left=cell.left, right=cell.right)
                totals.add(bracket_under(bars, palette.theme.accent))
        return totals

    def annotating(self, seconds: float) -> Animation:
        """What is written once the boxes stand."""
        listed = [self._listed, *self._fills.values()] if self._skips else []
        return Appear(VGroup(self.notes, *listed), shift=ORIGIN, run_time=seconds)

    def rows(self) -> dict[int, list[CallPath]]:
        """The boxes by the number of their disks, from the most."""
        rows = defaultdict(list)
        for path, box in self._calls.boxes.items():
            rows[box.disks].append(path)
        return dict(sorted(rows.items(), reverse=True))

    def bringing(self, row: list[CallPath], seconds: float) -> Animation:
        """These boxes arrive, lit in place of any others."""
        self._calls.light(row)
        boxes = VGroup(self._calls.named[path] for path in row)
        return Appear(boxes, shift=ORIGIN, run_time=seconds)

    def display(self, begun: int) -> None:
        """So many moves are begun, and the last of them is under way."""
        self._show(begun, self._calls.around(begun - 1))
        index = self._places.steps_begun(begun) - 1
        step, places = self._places.steps[index], self._places.spans[index]
        if self._listed.labels:
            self._write_under(places, self._listed.leave_out(index).text)
        else:
            route = self._palette.pegs.compact.arrow(step.source, step.target)
            self._write_under(places, route, _DROP)

    def rest(self, played: int) -> None:
        self._show(played, [])

    def light_the_box_of(self, moves: range, played: int) -> None:
        self._show(played, [path for path, box in self._calls.boxes.items() if box.moves == moves])

    def _cell(self, places: range) -> Area:
        left, pitch = self._under.left, self._calls.ruler.pitch
        return self._under._replace(
            left=left + pitch * places.start, right=left + pitch * places.stop
        )

    def _fill(self, moves: range, played: int) -> None:
        """Tiny bars alone would hardly show how far a skip has come."""
        box, share = self._calls.inside(moves, padded=False), phase(played, moves.start, moves.stop)
        done = box._replace(right=box.left + share * box.width)
        self._fills[moves].reshape(shapes.box(done, 0.1) if share else shapes.NOTHING)

    def _write_under(self, places: range, text: str, drop: float = 0) -> None:
        room = self._under.inset(self._route.display(text).width / 2, 0)
        x = min(max(self._calls.ruler.span(places).x, room.left), room.right)
        self._route.put(x, room.y - drop)

    def _show(self, played: int, lit: list[CallPath]) -> None:
        calls, theme = self._calls, self._palette.theme
        self._route.display("")
        self._listed.rest(self._places.steps_begun(played))
        calls.ruler.display(self._places.reached(played))
        calls.light(lit)
        self.notes.display(played, lit)
        for moves, skip in self._skips.items():
            skip.display(min(max(played - moves.start, 0), len(moves)))
            self._fill(moves, played)
        for path, box in calls.boxes.items():
            if box.title:
                box.title.set_fill(theme.ink if path in lit or not lit else theme.muted)

    def _skip(self, tower: Transfer, area: Area) -> Ruler:
        block, theme = self._places.block, self._palette.theme
        made = map(Transfer.as_move, tower.split(rules=self._places.rules))
        packed = max(1, block - _LEVELS_IN_A_SKIP + 1)
        if self._is_loose:
            area = area._replace(top=area.bottom + _LOOSE_HEIGHT * area.height)
        return Ruler(made, area, theme, block, packed=packed)
