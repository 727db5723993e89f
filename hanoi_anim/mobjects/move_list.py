"""Moves written out, in a row or in a column."""

from collections.abc import Iterable

from manim import VGroup

from hanoi_anim.mobjects.disk import naming_disk
from hanoi_anim.mobjects.layout import BODY, LARGE, Area, line_height
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.plan import Sketch
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import Label
from hanoi_anim.puzzle.model import Position
from hanoi_anim.puzzle.solver import Transfer

HEAD_HEIGHT = 1.95
"""Of a column."""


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


class MoveColumn(MoveList):
    """On a panel, a task's title and sketch, then its moves, each beside its disk.

    Its parts are named as those of a step of the plan, so that it can turn into one.
    """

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
        theme, moves = palette.theme, list(task.split())
        head, rest = area.cut_top(HEAD_HEIGHT)
        line, sketch = head.inset(0.12).cut_top(line_height(LARGE) * 0.9)
        disks, names = rest.inset(0.1).columns(1, 1.6, gap=0.05)
        shares = [1] * len(moves)
        super().__init__(moves, names.rows(*shares, gap=0), palette, 46)
        self.frame = Panel(area, theme)
        self.picture = Sketch(task, position, sketch, theme).put(name=title.inside(line))
        self.put(
            frame=self.frame,
            picture=self.picture,
            disks=VGroup(
                naming_disk(move.disks[0], most, cell, 0.36, theme)
                for move, cell in zip(moves, disks.rows(*shares, gap=0), strict=True)
            ),
        )

    @property
    def moves_shown(self) -> VGroup:
        return VGroup(self.labels, self.named["disks"])


class ShelvedColumn(Parts):
    """A column put aside: its route, and its disks in small."""

    anchor = "frame"

    def __init__(self, task: Transfer, area: Area, palette: Palette) -> None:
        line, rest = area.inset(0.04, 0.1).cut_top(line_height(BODY))
        moves, theme = list(task.split()), palette.theme
        cells = rest.rows(*[1] * len(moves), gap=0.04)
        disks = VGroup(
            naming_disk(move.disks[0], len(task.disks), cell.inset(0.08, 0), cell.height, theme)
            for move, cell in zip(moves, cells, strict=True)
        )
        route = _label(task, palette, BODY).inside(line)
        self.frame = Panel(area, theme)
        super().__init__(frame=self.frame, disks=disks, route=route)


def _label(move: Transfer, palette: Palette, size: float) -> Label:
    names = palette.pegs.short
    return palette.label(f"{names[move.source]}→{names[move.target]}", size=size)
