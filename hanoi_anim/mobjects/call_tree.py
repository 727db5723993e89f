"""The call tree. When it is too wide to show whole, only the calls on the stack are unfolded."""

from collections.abc import Sequence

import numpy as np
from manim import VGroup
from manim.typing import Point3D

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.cards import blend
from hanoi_anim.mobjects.layout import SMALL, Area, Layer, point
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.text import Readout
from hanoi_anim.notation.pegs import PegNames
from hanoi_anim.programs.tracing import State
from hanoi_anim.puzzle.calls import Call
from hanoi_anim.settings.theme import Theme
from hanoi_anim.wording.words import Wording

_MOST_DISKS_UNFOLDED = 3
_WIDTH, _EMPTY_WIDTH = 1.66, 0.76

# Fill, outline, text and the line from the caller.
_Look = tuple[str, str, str, str]


class _Node(VGroup):
    def __init__(self, text: str, width: float, height: float, theme: Theme) -> None:
        self._outline, self._text = shapes.pill(0, 0, width, height), text
        self._tick = shapes.tick(width / 2 - 0.21, 0, 0.17)
        self._shown: object = None
        self.link = Shape(shapes.NOTHING, stroke=theme.wood, layer=Layer.LINE)
        self.pill = Shape(shapes.NOTHING, theme.panel, theme.panel)
        self.mark = Shape(shapes.NOTHING, stroke=theme.good, width=3, layer=Layer.TEXT)
        self.words = Readout(0, 0, color=theme.ink, size=SMALL, max_width=width - 0.34)
        super().__init__(self.link, self.pill, self.mark, self.words)

    def display(
        self,
        ends: tuple[Point3D, Point3D],
        presence: float,
        looks: tuple[_Look, _Look],
        progress: float,
        done: bool,
    ) -> None:
        """It slides out from under its caller as `presence` goes from 0 to 1."""
        shown = (presence, looks, progress * (looks[0] != looks[1]), done) if presence else ()
        if shown == self._shown:
            return
        self._shown = shown
        if not presence:
            self.words.display("")
            for part in (self.link, self.pill, self.mark):
                part.reshape(shapes.NOTHING)
            return
        caller, home = ends
        centre = caller + (home - caller) * (0.5 + 0.5 * presence)
        fill, outline, ink, link = (blend(*pair, progress) for pair in zip(*looks, strict=True))
        self.link.reshape(shapes.polyline([caller, centre])).set_stroke(link, opacity=presence)
        self.pill.reshape(self._outline + centre)
        self.pill.set_fill(fill, presence).set_stroke(outline, opacity=presence)
        self.mark.reshape(self._tick + centre if done else shapes.NOTHING)
        self.mark.set_stroke(opacity=presence)
        self.words.display(self._text).put(centre[0] - 0.11 * done, centre[1])
        self.words.set_fill(ink, presence)


class CallTree(VGroup):
    def __init__(
        self, area: Area, calls: Sequence[Call], pegs: PegNames, words: Wording, theme: Theme
    ) -> None:
        self._theme = theme
        self._folds = calls[0].disks > _MOST_DISKS_UNFOLDED
        pitch = min(0.8, area.height / max(call.depth for call in calls))
        height = min(0.48, 0.76 * pitch)
        self._places = {
            call.path: point(
                area.x + self._offset(call.path, area.width),
                area.top - height / 2 - len(call.path) * pitch,
            )
            for call in calls
        }
        self._nodes = {}
        for call in calls:
            move = f"{pegs.short[call.source]}→{pegs.short[call.target]}"
            text = words("trace.node", disks=call.disks, move=move) if call.disks else "0"
            self._nodes[call] = _Node(text, _WIDTH if call.disks else _EMPTY_WIDTH, height, theme)
        super().__init__(*self._nodes.values())

    def node(self, call: Call) -> VGroup:
        return VGroup(self._nodes[call].pill, self._nodes[call].words)

    def display(self, before: State, after: State, progress: float) -> None:
        unfolded = [self._unfolded(state) for state in (before, after)]
        for call, node in self._nodes.items():
            was, now = (not self._folds or call.path[:-1] in each for each in unfolded)
            node.display(
                (self._places[call.path[:-1]], self._places[call.path]),
                was + (now - was) * progress,
                (self._look(call, before), self._look(call, after)),
                progress,
                call in (after if progress >= 0.5 else before).finished,
            )

    def _unfolded(self, state: State) -> set[tuple[int, ...]]:
        return {(), *(call.path for call, _ in state.stack if call not in state.finished)}

    def _look(self, call: Call, state: State) -> _Look:
        theme = self._theme
        if call == state.stack[-1].call:
            outline = theme.good if call in state.finished else theme.warm
            return theme.highlight, outline, theme.ink, theme.accent
        if call in state.finished:
            return theme.panel, theme.good, theme.ink, theme.wood
        if call.depth < len(state.stack) and state.stack[call.depth - 1].call == call:
            return theme.panel, theme.accent, theme.ink, theme.accent
        return theme.panel, theme.panel, theme.muted, theme.wood

    def _offset(self, path: tuple[int, ...], width: float) -> float:
        sides = 2 * np.array(path) - 1
        levels = np.arange(len(path))
        if self._folds:
            # Each pair hangs under its caller, drawn a little toward the middle to stay in frame.
            return float(sides @ (0.95 * 0.74 ** levels[::-1]))
        return float(sides @ (width / 4 / 2**levels))
