"""A task's board over its three steps, and under each smaller plan, its own three steps."""

from manim import Animation, VGroup, VMobject

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.disk import naming_disk
from hanoi_anim.mobjects.layout import (
    BODY,
    GAP,
    LARGE,
    MEDIUM,
    SAFE,
    TITLE,
    Area,
    Layer,
    line_height,
)
from hanoi_anim.mobjects.motion import Arrive
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.plan import Sketch
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.text import END, Label, Span
from hanoi_anim.puzzle.calls import CallPath, nested_calls
from hanoi_anim.puzzle.model import Position
from hanoi_anim.puzzle.solver import Transfer, position_at

_HEIGHTS = {2: (1, 1.1), 3: (2.1, 2.6, 1.5), 4: (1.75, 2.2, 1.3, 1.0)}
"""The rows' shares, by the number of disks."""
_TALL_TOWER = 1.95, 2.9, 1.75
"""Under a taller tower, a fourth row could not be read."""
_STEPS = (1, 0.52, 1), (1, 0.55, 1), (1, 1, 1)
"""The shares of a plan's three steps, in each row under the board."""
_BOARD_WIDTH, _FIRST_STEPS_WIDTH, _APART, _THICKEST = 5.6, 11.6, 0.38, 0.42


class PlanTree:
    """The board at its start, over each plan as it begins."""

    def __init__(self, task: Transfer, start: Position, palette: Palette) -> None:
        self._palette, self._start, self._disks = palette, start, len(task.disks)
        self.rows = SAFE.rows(*_HEIGHTS.get(self._disks, _TALL_TOWER), gap=_APART)
        self.plans: dict[CallPath, Parts] = {}
        self.moved: dict[int, VMobject] = {}
        """The disk of each step 2 that stands alone, by the move's index."""
        self.steps: dict[CallPath, VGroup] = {}
        """Under each plan that has them drawn, with their links to it."""
        top = self.rows[0].narrowed(_BOARD_WIDTH)
        places: dict[CallPath, Area] = {(): top}
        for path, part, first in nested_calls(task):
            if path in places and len(path) + 1 < len(self.rows):
                left, middle, right = self._steps_under(path)
                places |= {(*path, 0): left, (*path, 1): right}
                links = (self._link(places[path], each) for each in (left, middle, right))
                move = self._move(part.steps()[1], first + part.cost // 2, middle)
                self.steps[path] = VGroup(move, *links)
            if path and path in places:
                self.plans[path] = self._plan(len(path), part, first, places[path])
                self.steps[path[:-1]].add(self.plans[path])
        self.largest = self.moved[task.cost // 2]
        self.board = Board(start, palette.theme, top, None, lift=0)
        self.board.cast(task)
        margin = self.rows[0]._replace(right=top.left - GAP)
        title = palette.label(*palette.task(task), size=LARGE, max_width=margin.width)
        self.title = title.inside(margin, END)

    def unfold(self, path: CallPath, seconds: float) -> Animation:
        """A plan's steps grow out of its foot."""
        plan = Area.of(self.plans[path])
        foot = Area.around(plan.x, plan.bottom - 0.02, 0.1, 0.04)
        return Arrive(self.steps[path], foot, seconds, fading=(0.1, 0.4))

    def _steps_under(self, path: CallPath) -> list[Area]:
        """Closer to each other than to the steps of the next plan."""
        row = self.rows[len(path) + 1]
        column = sum(side * 2**place for place, side in enumerate(reversed(path)))
        group = row.columns(*[1] * 2 ** len(path), gap=1.6 * GAP)[column]
        return group.narrowed(_FIRST_STEPS_WIDTH).columns(*_STEPS[len(path)], gap=0.04)

    def _plan(self, depth: int, task: Transfer, first: int, area: Area) -> Parts:
        """Its parts are named as those of a step, and of a box of the ruler."""
        palette = self._palette
        line, room = self._split(area)
        if depth == 1:
            drawn = Parts(Sketch(task, position_at(self._start, first), room, palette.theme).named)
        else:
            drawn = self._tower(task.disks, room)
            if task.cost == 1:
                self.moved[first] = drawn.named[1]
        title = self._name(task, line, palette.task(task))
        return drawn.put(frame=Panel(area, palette.theme), title=title)

    def _move(self, move: Transfer, index: int, area: Area) -> VGroup:
        (disk,), (line, room) = move.disks, self._split(area)
        self.moved[index] = self._tower(move.disks, room).named[disk]
        return VGroup(
            self.moved[index], self._name(move, line, self._palette.task(move, alone=True))
        )

    def _tower(self, disks: range, room: Area) -> Parts:
        """Where a board could not be read, the disks alone."""
        thickness, theme = min(_THICKEST, room.height / len(disks)), self._palette.theme
        width = min(0.88 * room.width, 0.3 + 1.45 * disks[-1] / max(self._disks, 3))
        tower = Area.around(room.x, room.y, width, len(disks) * thickness)
        rows = zip(disks, tower.rows(*[1] * len(disks), gap=0), strict=True)
        return Parts({n: naming_disk(n, disks[-1], row, thickness, theme) for n, row in rows})

    def _name(self, task: Transfer, line: Area, whole: list[Span]) -> Label:
        """The fullest that fits."""
        palette, route = self._palette, self._palette.route(task)
        size = next(
            each for each in (TITLE, MEDIUM, BODY) if 0.85 * line_height(each) <= line.height
        )
        ways = (whole, size), (whole, min(size, MEDIUM)), (whole, BODY), (route, size)
        labels = (palette.label(*spans, size=each) for spans, each in ways)
        tight = palette.label(route[0], "→", route[2], size=BODY, max_width=line.width)
        return next((each for each in labels if each.advance <= line.width), tight).inside(line)

    @staticmethod
    def _split(area: Area) -> tuple[Area, Area]:
        """The line for a step's name, and the room under it."""
        size = TITLE if area.height > 3 else MEDIUM
        line, room = area.inset(GAP / 5, GAP / 4).cut_top(0.9 * line_height(size))
        return line, room.inset(GAP / 5 * (area.height > 2), 0).cut_top(0.05)[1]

    def _link(self, outer: Area, inner: Area) -> Shape:
        middle = (outer.bottom + inner.top) / 2
        way = shapes.curves(
            (outer.x, outer.bottom), (outer.x, middle), (inner.x, middle), (inner.x, inner.top)
        )
        return Shape(way, stroke=self._palette.theme.wood, layer=Layer.LINE)
