"""Moves written out: in a row, in a column, or alone on a card."""

from collections.abc import Iterable
from itertools import permutations

from manim import VGroup
from manim.typing import Point3D_Array
from manim.utils.rate_functions import smoothstep

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.disk import naming_disk
from hanoi_anim.mobjects.layout import GAP, LARGE, TITLE, Area, Layer, line_height, point
from hanoi_anim.mobjects.motion import phase
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.plan import Sketch
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.text import Label, text_width
from hanoi_anim.mobjects.tween import Look, shapes_in
from hanoi_anim.puzzle.model import Position
from hanoi_anim.puzzle.solver import Transfer

_HEAD_HEIGHT = 2.1


class MoveList(Parts):
    def __init__(self, moves: list[Transfer], cells: list[Area], palette: Palette, size: float):
        self.moves, self._theme = moves, palette.theme
        labels: list[Label] = []
        for move, cell in zip(moves, cells, strict=True):
            labels.append(_label(move, palette, size).inside(cell))
            # At the first that does not fit, since there may be thousands.
            if labels[-1].width >= cell.width:
                labels = []
                break
        self._written, self.labels = labels, VGroup(*labels)
        super().__init__(labels=self.labels)

    def light(self, index: int | None, ahead: bool = True) -> None:
        """Move `index` is being played. Those after it are dim, or with `ahead` false, hidden."""
        theme = self._theme
        for number, label in enumerate(self.labels):
            later = index is not None and number > index
            color = theme.warm if number == index else theme.muted if later else theme.ink
            label.set_fill(color, float(ahead or not later))

    def leave_out(self, index: int) -> Label:
        """Until the next `rest`, for another text to take its place."""
        return self._written[index].set_fill(opacity=0)

    def rest(self, played: int) -> None:
        for number, label in enumerate(self.labels):
            label.set_fill(self._theme.ink if number < played else self._theme.muted, 1)


class MoveRow(MoveList):
    """It is empty if the moves are too many to be read."""

    def __init__(
        self, moves: Iterable[Transfer], area: Area, palette: Palette, size: float = LARGE
    ):
        listed = list(moves)
        cells = area.columns(*[1] * len(listed), gap=0) if listed else []
        super().__init__(listed, cells, palette, size)


class MoveTrail(MoveList):
    """A row that grows from the middle of its area, each move under its disk."""

    def __init__(self, moves: list[Transfer], area: Area, palette: Palette, most: int) -> None:
        tops, names = (row.columns(*[1] * len(moves), gap=0) for row in area.rows(1, 1.2, gap=0))
        super().__init__(moves, names, palette, _size_in(names[0].inset(GAP / 2), palette, TITLE))
        self.disks = VGroup(
            naming_disk(move.disks[0], most, cell.inset(GAP, 0), 0.85 * cell.height, palette.theme)
            for move, cell in zip(moves, tops, strict=True)
        )
        self.put(disks=self.disks)
        self._pitch = names[0].width
        self._looks = [
            {shape: Look.of(shape) for shape in shapes_in(disk, self.labels[index : index + 1])}
            for index, disk in enumerate(self.disks)
        ]

    def write(self, index: int, share: float) -> None:
        """Move `index` is being played, and the row makes room for it."""
        arrived = smoothstep(phase(share, 0, 0.6))
        unwritten = len(self.moves) - max(1, index + arrived)
        for number, looks in enumerate(self._looks):
            opacity = arrived if number == index else float(number < index)
            for shape, look in looks.items():
                look.moved(1, point(unwritten * self._pitch / 2, 0)).faded(opacity).put_on(shape)
        self.labels[index : index + 1].set_fill(self._theme.warm)


class DiskMoves(MoveList):
    """One under the other, each beside its disk. Disk `most` would fill the room for disks."""

    def __init__(self, moves: list[Transfer], area: Area, palette: Palette, most: int) -> None:
        disks, names = area.columns(1, 1.6, gap=0.05)
        shares = [1] * len(moves)
        super().__init__(moves, names.rows(*shares, gap=0), palette, _size_in(names, palette, 46))
        self.disks = VGroup(
            naming_disk(move.disks[0], most, cell, 0.36, palette.theme)
            for move, cell in zip(moves, disks.rows(*shares, gap=0), strict=True)
        )
        rows = (shapes.box(row.inset(-0.05, 0), 0.08) for row in area.rows(*shares, gap=0))
        self._bands: dict[int | None, Point3D_Array] = dict(enumerate(rows))
        self._band = Shape(shapes.NOTHING, palette.theme.highlight, layer=Layer.HIGHLIGHT)
        self.put(disks=self.disks, band=self._band)

    def light(self, index: int | None, ahead: bool = True) -> None:
        super().light(index, ahead)
        self._band.reshape(self._bands.get(index, shapes.NOTHING))


class MoveColumn(DiskMoves):
    """On a panel, under its task's title and sketch."""

    anchor = "frame"

    def __init__(
        self,
        task: Transfer,
        position: Position,
        title: Label,
        area: Area,
        palette: Palette,
        most: int,
    ) -> None:
        head, rest = area.cut_top(_HEAD_HEIGHT)
        line, sketch = head.inset(0.12).cut_top(line_height(LARGE) * 0.9)
        super().__init__(list(task.split()), rest.inset(0.1), palette, most)
        self.frame = Panel(area, palette.theme)
        self.picture = Sketch(task, position, sketch, palette.theme).put(name=title.inside(line))
        self.put(frame=self.frame, picture=self.picture)


class MoveCard(MoveList):
    """A single move on one line of a panel."""

    def __init__(self, move: Transfer, title: Label, area: Area, palette: Palette) -> None:
        (disk,), theme = move.disks, palette.theme
        name, cell, route = area.inset(GAP).columns(1.3, 1, 1)
        super().__init__([move], [route], palette, _size_in(route, palette, LARGE))
        self.frame = Panel(area, theme)
        self.disks = VGroup(naming_disk(disk, disk, cell, 0.42, theme))
        self.put(frame=self.frame, disks=self.disks, name=title.inside(name))


def _size_in(cell: Area, palette: Palette, most: float) -> float:
    """One size for every move, at which the widest fits."""
    routes = permutations(palette.pegs.short.names, 2)
    widest = max(text_width("→".join(route), most) for route in routes)
    return most * min(1, cell.width / widest)


def _label(move: Transfer, palette: Palette, size: float) -> Label:
    names, words = palette.pegs.short, palette.words
    text = f"{names[move.source]}→{names[move.target]}"
    if len(move.disks) > 1:
        text = words("step.tower", disks=words.disks(len(move.disks)), move=text)
    return palette.label(text, size=size)
