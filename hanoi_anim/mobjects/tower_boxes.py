"""The boxes round the steps of each tower, and their notes. They follow their bars."""

from collections import defaultdict
from collections.abc import Collection, Mapping

import numpy as np
from manim import VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import Area, Layer
from hanoi_anim.mobjects.motion import phase
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import START, Label
from hanoi_anim.mobjects.tower_notes import MARGIN, Call, Note, TowerNotes, steps_of
from hanoi_anim.mobjects.tower_scale import PADDING, TowerScale
from hanoi_anim.mobjects.tween import FAINTEST
from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer

_BOXES_SHOW, _WORDS_SHOW = (0, 0.5), (0.7, 1)
"""How near the ruler is to a tower's scale, while these fade in."""
_NARROWEST = 0.3


class TowerBoxes(Parts):
    """For towers at these `scales`, among all the `disks` that move in turn."""

    def __init__(
        self,
        scales: Mapping[Transfer, TowerScale],
        disks: np.ndarray,
        rules: Rules,
        palette: Palette,
    ) -> None:
        self._frames: dict[Call, Panel] = {}
        self._owners: dict[Call | Note, list[Transfer]] = defaultdict(list)
        """The towers that each shows for. A title stays, when its tower becomes a step."""
        for tower, scale in scales.items():
            whole, steps = Call(tower, range(tower.cost_under(rules))), steps_of(tower, rules)
            notes = TowerNotes(disks, scale.edges(disks), palette)
            boxed = [step for step in steps if step.is_a_tower]
            for step in boxed:
                self._owners[step].append(tower)
                self._frames[step] = Panel(scale.area, palette.theme).set_z_index(Layer.HIGHLIGHT)
            for note in notes.of(whole, boxed):
                self._owners[note].append(tower)
        self._labels: dict[Note, Label] = {
            note: note.text.written(palette) for note in self._owners if isinstance(note, Note)
        }
        self._opacities: dict[Call | Note, float] = {}
        super().__init__(
            frames=VGroup(*self._frames.values()), notes=VGroup(*self._labels.values())
        )

    def draw(
        self,
        scale: TowerScale,
        edges: np.ndarray,
        nearness: Mapping[Transfer, float],
        ends: Collection[Transfer],
    ) -> None:
        """`nearness` is 1 for a tower at its own scale, and 0 a disk away from it.

        Between the `ends` of a zoom, the first boxes alone have words, since others would flicker.
        It shows at the next `display`.
        """
        inner = scale.area.inset(PADDING)
        for call, frame in self._frames.items():
            left, right = edges[call.moves.start] - PADDING, edges[call.moves.stop] + PADDING
            top = scale.top(call.disks) + PADDING
            area = Area(left, min(right, inner.right), inner.bottom, top)
            self._opacities[call] = _opacity(self._owners[call], nearness, _BOXES_SHOW)
            is_in_sight = self._opacities[call] and area.width > _NARROWEST
            frame.reshape(shapes.box(area, 0.1) if is_in_sight else shapes.NOTHING)
        for note, label in self._labels.items():
            is_first = note.end == START and not note.call.moves.start
            owners = [tower for tower in self._owners[note] if is_first or tower in ends]
            self._opacities[note] = _opacity(owners, nearness, _WORDS_SHOW)
            if self._opacities[note]:
                moves = note.call.moves
                x = edges[moves.start] + MARGIN if note.end == START else edges[moves.stop] - MARGIN
                label.at(x, scale.line(note.call.disks), note.end)
                self._opacities[note] *= Area.of(label).right < inner.right

    def display(self, played: float) -> None:
        """A step's box is lit while it is played, and the first also until then."""
        for call, frame in self._frames.items():
            start, stop = call.moves.start, call.moves.stop
            frame.light(start < played < stop or start == played == 0)
            frame.set_fill(opacity=0).set_stroke(opacity=self._opacities[call])
        for note, label in self._labels.items():
            label.set_fill(opacity=self._opacities[note] * (note.since <= played < note.until))


def _opacity(
    owners: Collection[Transfer], nearness: Mapping[Transfer, float], fading: tuple[float, float]
) -> float:
    opacity = phase(sum(max(0, nearness[tower]) for tower in owners), *fading)
    return opacity * (opacity >= FAINTEST)
