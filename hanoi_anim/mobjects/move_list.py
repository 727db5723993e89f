"""Moves written out, in a row or in a column."""

from collections.abc import Iterable

from manim import VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.disk import naming_disk
from hanoi_anim.mobjects.layout import LARGE, Area, line_height
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.text import Label
from hanoi_anim.puzzle.solver import Transfer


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
    """The moves of a task, each beside its disk, on a panel under the lines of a heading."""

    def __init__(self, task: Transfer, heading: list[Label], area: Area, palette: Palette) -> None:
        theme, moves = palette.theme, list(task.split())
        self.task = task
        head, rest = area.cut_top((0.5 + 0.8 * len(heading)) * line_height(LARGE))
        disks, names = rest.inset(0.1).columns(1, 1.8, gap=0.05)
        shares = [1] * len(moves)
        super().__init__(moves, names.rows(*shares, gap=0), palette, 46)
        self.frame = Panel(area, theme)
        lines = zip(heading, head.inset(0, 0.1).rows(*[1] * len(heading), gap=0), strict=True)
        self.heading = VGroup(label.inside(line) for label, line in lines)
        rule = shapes.bracket(head.left + 0.15, head.right - 0.15, head.bottom, 0)
        self.put(
            frame=self.frame,
            title=self.heading,
            rule=Shape(rule, stroke=theme.wood, width=1.6),
            disks=VGroup(
                naming_disk(move.disks[0], task.disks[-1], cell, 0.36, theme)
                for move, cell in zip(moves, disks.rows(*shares, gap=0), strict=True)
            ),
        )

    @property
    def contents(self) -> VGroup:
        return VGroup(part for part in self if part is not self.frame)


def _label(move: Transfer, palette: Palette, size: float) -> Label:
    names = palette.pegs.short
    return palette.label(f"{names[move.source]}→{names[move.target]}", size=size)
