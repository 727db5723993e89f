"""A task's board over the plans of its steps, and theirs under them."""

from manim import VGroup, VMobject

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
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.plan import Sketch
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.text import END
from hanoi_anim.mobjects.tween import refit
from hanoi_anim.puzzle.calls import CallPath, nested_calls
from hanoi_anim.puzzle.model import Position
from hanoi_anim.puzzle.solver import Transfer, position_at

_SHARES, _WIDTHS, _APART = (1.76, 2.1, 1.7, 1.08), (5.6, 3.6, 2.9, 1.55), 0.42
_LOWEST_SKETCH, _TALLEST, _NARROW, _THICKNESS, _THICKEST = 1.3, 3.1, 2, 0.3, 0.38


class PlanTree:
    """Each plan as it ended. Only the first rows: lower down, they could not be read."""

    def __init__(self, task: Transfer, start: Position, palette: Palette) -> None:
        self._palette, theme, disks = palette, palette.theme, len(task.disks)
        self.rows = SAFE.rows(*_SHARES[:disks], gap=_APART)
        zoom = sum(_SHARES) / sum(_SHARES[:disks])
        self.plans: dict[CallPath, Parts] = {}
        self.moved: dict[int, VMobject] = {}
        """The disk of each step 2 that stands alone, by the move's index."""
        self.between = VGroup()
        """What stands between the plans: their links, and the largest disk's way."""
        places = dict[CallPath, Area]()
        for path, part, first in nested_calls(task):
            if len(path) < len(self.rows):
                row = self.rows[len(path)]
                column = sum(step << power for power, step in enumerate(reversed(path)))
                cell = row.columns(*[1] * 2 ** len(path), gap=GAP / 2)[column]
                width = min(cell.width, _WIDTHS[len(path)] * zoom**0.5)
                places[path] = Area.around(cell.x, cell.y, width, min(cell.height, _TALLEST))
                if path:
                    self.plans[path] = self._plan(part, position_at(start, first), places[path])
                    self.between.add(self._link(places[path[:-1]], places[path]))
                if path and part.cost == 1 and 1 in self.plans[path].named:
                    self.moved[first] = self.plans[path].named[1]
                if 0 < len(path) < len(self.rows) - 1:
                    under = Area.around(cell.x, row.bottom - _APART / 2, 1, _APART)
                    disk = naming_disk(part.disks[-1], disks, under, _THICKNESS, theme)
                    self.moved[first + part.cost // 2] = disk
        ended = position_at(start, task.cost)
        self.board = Board(ended, theme, places[()], None, lift=0).cast(task)
        name, place = Area.around(0, self.rows[1].y, 1.6, 1.25).rows(1, 1, gap=0)
        self.largest = self.moved[task.cost // 2] = naming_disk(disks, disks, place, 0.4, theme)
        margin = self.rows[0]._replace(right=places[()].left - GAP)
        title = palette.label(*palette.task(task), size=LARGE, max_width=margin.width)
        self.title = title.inside(margin, END)
        self.between.add(palette.label(*palette.route(task), size=MEDIUM).inside(name))

    def _plan(self, task: Transfer, position: Position, area: Area) -> Parts:
        """Its parts are named as those of a step, and of a box of the ruler."""
        palette, inner = self._palette, area.inset(GAP / 3, GAP / 4)
        size = TITLE if area.height >= _TALLEST - GAP else MEDIUM
        line, picture = inner.cut_top(0.9 * line_height(size))
        title, room = palette.label(*palette.task(task), size=size), picture.cut_top(0.08)[1]
        if title.advance > line.width:
            title = palette.label(*palette.route(task), size=BODY, max_width=line.width)
        is_wide = room.width > _NARROW
        drawn = self._sketch(task, position, room) if is_wide else self._tower(task, room)
        return drawn.put(frame=Panel(area, palette.theme), title=title.inside(line))

    def _tower(self, task: Transfer, room: Area) -> Parts:
        """Where a board could not be read, the task's disks alone."""
        count, theme = len(task.disks), self._palette.theme
        thickness = min(_THICKEST, room.height / count)
        tower = Area.around(room.x, room.y, 0.6 * room.width, count * thickness)
        rows = enumerate(tower.rows(*[1] * count, gap=0), 1)
        return Parts({n: naming_disk(n, count, row, thickness, theme) for n, row in rows})

    def _sketch(self, task: Transfer, position: Position, room: Area) -> Parts:
        # Drawn small, a board would be all base and no disks.
        scale = max(1, _LOWEST_SKETCH / room.height)
        drawn = Area.around(0, 0, scale * room.width, scale * room.height)
        sketch = Sketch(task, position, drawn, self._palette.theme)
        sketch.board.display(position.with_disks(task.disks, task.target))
        refit(sketch, drawn, room)
        return Parts(sketch.named)

    def _link(self, outer: Area, inner: Area) -> Shape:
        x = outer.x + (0.25 if inner.x > outer.x else -0.25) * outer.width
        middle = (outer.bottom + inner.top) / 2
        way = shapes.curves((x, outer.bottom), (x, middle), (inner.x, middle), (inner.x, inner.top))
        return Shape(way, stroke=self._palette.theme.wood, layer=Layer.LINE)
