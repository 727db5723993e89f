"""The boxes round a tower's smaller towers. They follow their bars as the ruler zooms."""

from collections.abc import Iterable, Sequence
from itertools import product

import numpy as np
from manim import VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import BODY, MEDIUM, Area, Layer
from hanoi_anim.mobjects.motion import fade
from hanoi_anim.mobjects.outlines import Style
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.step_notes import step_name
from hanoi_anim.mobjects.text import END, START, Label, Span
from hanoi_anim.mobjects.tower_scale import PADDING, TowerScale
from hanoi_anim.mobjects.tower_view import Step, TowerView
from hanoi_anim.puzzle.model import Rules

_FRAMES_SHOW, _WORDS_SHOW = (0.1, 0.6), (0.7, 1)
"""How near the ruler is to the tower's own scale, while these fade in."""
_MARGIN, _NARROWEST = 0.08, 0.3


class TowerBoxes(VGroup):
    """Each has its task and, if `named`, its step's name. The first says if bars are left out.

    What has no room is left out.
    """

    def __init__(self, view: TowerView, rules: Rules, palette: Palette, named: bool) -> None:
        self._view, self._rules, self._palette = view, rules, palette
        self._steps = steps = [step for step in view.steps if step.is_a_tower]
        self._frames = [
            Panel(view.scale.area, palette.theme).set_z_index(Layer.HIGHLIGHT) for _ in steps
        ]
        tasks = ([write(step.task) for step in steps] for write in (palette.task, palette.route))
        names = [[step_name(step.moves, view.total, palette.words)] for step in steps]
        if not view.scale.places[1]:
            names, named = [[palette.words("solution.left_out")]], True
        self._titles, self._names = self._fitted(tasks, START), self._fitted([names] * named, END)
        self._nearness = 0.0
        super().__init__(*self._frames, *self._titles, *self._names)

    def draw(self, scale: TowerScale, edges: np.ndarray, nearness: float) -> None:
        """`nearness` is 1 at the tower's own scale, and 0 a disk away. Call `display` next."""
        area, self._nearness = scale.area, nearness
        for step, frame in zip(self._steps, self._frames, strict=True):
            (left, right), top = step.ends(edges), scale.top(len(step.task.disks)) + PADDING
            box = Area(
                left - PADDING, min(right + PADDING, area.right), area.bottom, min(top, area.top)
            )
            frame.reshape(shapes.box(box) if box.width > _NARROWEST else shapes.NOTHING)
        for labels, end in ((self._titles, START), (self._names, END)):
            for step, label in zip(self._steps, labels, strict=False):
                left, right = step.ends(edges)
                x = left + _MARGIN if end == START else right - _MARGIN
                label.at(x, scale.line(len(step.task.disks)), end)
                is_inside = Area.of(label).right < area.right
                label.set_fill(opacity=fade(nearness, *_WORDS_SHOW) * is_inside)

    def display(self, played: float) -> None:
        """A box is lit while its step is played, and the first also until then. Not in a zoom."""
        for step, frame in zip(self._steps, self._frames, strict=True):
            is_due = step.moves.start < played < step.moves.stop or step.moves.start == played == 0
            frame.light(is_due and self._nearness == 1)
            frame.set_opacity(fade(self._nearness, *_FRAMES_SHOW))

    def _fitted(self, ways: Iterable[Sequence[Sequence[str | Span]]], end: float) -> list[Label]:
        """They are all written one way: the first that fits."""
        palette = self._palette
        for way, size in product(ways, (MEDIUM, BODY)):
            style: Style = "regular" if end == START else "italic"
            labels = [palette.label(*spans, size=size, style=style) for spans in way]
            rooms = (self._room(step, end) for step in self._steps)
            if all(label.advance <= room for label, room in zip(labels, rooms, strict=False)):
                color = palette.theme.ink if end == START else palette.theme.muted
                return [label.set_fill(color) for label in labels]
        return []

    def _room(self, step: Step, end: float) -> float:
        """From that end to the nearest move of its largest disk."""
        parts, moves = step.task.parts(self._rules), step.moves
        count = parts[0 if end == START else -1].cost_under(self._rules)
        outer = moves[:count] if end == START else moves[-count:]
        return float(self._view.edges[outer.stop] - self._view.edges[outer.start]) - _MARGIN
