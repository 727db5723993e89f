"""Moves written out: in a row, in a column, or alone on a card."""

from collections.abc import Iterable
from itertools import permutations

from manim import VGroup

from hanoi_anim.mobjects.disk import naming_disk
from hanoi_anim.mobjects.layout import GAP, LARGE, Area, line_height
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.plan import Sketch
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import Label, text_width
from hanoi_anim.puzzle.model import Position
from hanoi_anim.puzzle.solver import Transfer

_HEAD_HEIGHT = 2.1


class MoveList(Parts):
    def __init__(self, moves: list[Transfer], cells: list[Area], palette: Palette, size: float):
        self.moves, self._theme = moves, palette.theme
        labels = [
            _label(move, palette, size).inside(cell)
            for move, cell in zip(moves, cells, strict=True)
        ]
        fits = all(label.width < cell.width for label, cell in zip(labels, cells, strict=True))
        self.labels = VGroup(*labels if fits else ())
        super().__init__(labels=self.labels)

    def light(self, index: int | None, ahead: bool = True) -> None:
        """Move `index` is being played. Those after it are dim, or with `ahead` false, hidden."""
        theme = self._theme
        for number, label in enumerate(self.labels):
            later = index is not None and number > index
            color = theme.warm if number == index else theme.muted if later else theme.ink
            label.set_fill(color, float(ahead or not later))


class MoveRow(MoveList):
    """It is empty if the moves are too many to be read."""

    def __init__(
        self, moves: Iterable[Transfer], area: Area, palette: Palette, size: float = LARGE
    ):
        listed = list(moves)
        super().__init__(listed, area.columns(*[1] * len(listed), gap=0), palette, size)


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
        self.put(disks=self.disks)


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
    names = palette.pegs.short
    return palette.label(f"{names[move.source]}→{names[move.target]}", size=size)
