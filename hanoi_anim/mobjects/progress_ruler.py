"""A whole solution's ruler as its progress bar, over a bracket for each of its main steps."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from itertools import accumulate

import numpy as np
from manim import VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import BODY, GAP, LARGE, MEDIUM, Area, Layer
from hanoi_anim.mobjects.motion import phase
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.ruler import PLAYHEAD, Bracket, Playhead, Ruler
from hanoi_anim.mobjects.shapes import Shape, blend
from hanoi_anim.mobjects.text import START, Label, text_width
from hanoi_anim.puzzle.model import Move, Peg, Rules
from hanoi_anim.puzzle.solver import Transfer

UNDER_THE_BARS = 0.87
_SKIP_PLACES, _FILL_AMONG_SKIPS, _MOST_LEVELS = 2, 0.76, 6
_MOVES_NAME, _ROOMY_PART, _TRAY_TO_A_BAR = 1.1, 2, 4.5
_OVER_A_SKIP, _SKIP_HEIGHT, _ROUNDING, _SKIPPED = 0.2, 0.5, 0.07, 0.36
_SIGN, _HALO, _TRAY_MARGIN = 0.24, 0.045, 0.1
_SKIP_SHARE = 0.8
"""Of the lowest bar's height, so that a box is not taken for a bar."""


class _Skip(VGroup):
    """A box for the moves of a tower that is skipped, with their count. It fills as they go by."""

    def __init__(self, moves: int, area: Area, palette: Palette) -> None:
        self._moves, self.area, (theme, words, _) = moves, area, palette
        self._filling = Shape(shapes.NOTHING, blend(theme.background, theme.accent, _SKIPPED))
        frame = Shape(shapes.box(area, _ROUNDING), stroke=theme.accent, width=1.8)
        super().__init__(self._filling, frame)
        # Without its sign, it would be read as a disk's number.
        width = _SIGN + _ROUNDING + text_width(text := words.number(moves), BODY)
        if width < area.width - _ROUNDING:
            left = area.x - width / 2
            self.add(Shape(shapes.double_arrow(left + _SIGN / 2, area.y, _SIGN), theme.accent))
            self.add(palette.label(text, size=BODY).at(left + _SIGN + _ROUNDING, area.y, START))

    def display(self, begun: int) -> None:
        area, share = self.area, phase(begun, 0, self._moves)
        filled = area._replace(right=area.left + share * area.width)
        self._filling.reshape(shapes.box(filled, _ROUNDING) if share else shapes.NOTHING)


class ProgressRuler(VGroup):
    """For `tasks`, one after the other. A tower of up to `block` disks is skipped."""

    def __init__(
        self, tasks: Sequence[Transfer], block: int, rules: Rules, area: Area, palette: Palette
    ) -> None:
        self._palette, self._rules, theme = palette, rules, palette.theme
        steps = [step for task in tasks for step in task.split(block, rules)]
        self._starts = list(accumulate((step.cost_under(rules) for step in steps), initial=0))
        """How many moves come before each step, and after the last."""
        self.total = self._starts[-1]
        blank: list[Move | None] = [None] * _SKIP_PLACES
        places = [[step.as_move()] if len(step.disks) == 1 else blank for step in steps]
        self._places = list(accumulate(map(len, places), initial=0))
        largest = max((task.disks[-1] for task in tasks), default=1)
        skips_all = block > 1 and all(step.disks[-1] >= block for step in steps)
        # A bar stands taller than the smaller disks that are skipped beside it.
        rise = _OVER_A_SKIP * skips_all
        # On a tray, so that a bar is not read with the peg's name above it.
        if 0 < self.total <= len(Peg):
            tray = area.narrowed(self.total * _TRAY_TO_A_BAR)
            area = tray.inset(GAP, GAP / 2)
        else:
            tray = area.cut_bottom(UNDER_THE_BARS)[0].inset(0, -_TRAY_MARGIN)
        self._ruler = ruler = Ruler(
            (move for place in places for move in place),
            area.inset(GAP / 2, 0).cut_bottom(UNDER_THE_BARS)[0].cut_top(rise)[1],
            theme,
            largest,
            numbered=True,
            trim=-rise,
            fill=_FILL_AMONG_SKIPS * (block > 1),
            packed=max(1, (block + 1) * skips_all, largest - _MOST_LEVELS + 1),
        )
        lowest = _SKIP_SHARE * (ruler.level + rise)
        height = min(_SKIP_HEIGHT, lowest) if skips_all else _SKIP_HEIGHT
        self._skips = {
            i: _Skip(step.cost_under(rules), self._span(i, i + 1).cut_bottom(height)[1], palette)
            for i, step in enumerate(steps)
            if len(step.disks) > 1
        }
        parts = tasks[0].parts(rules) if len(tasks) == 1 else tasks
        parts = [part for part in parts if part.disks]
        ends = list(accumulate((part.cost_under(rules) for part in parts), initial=0))
        # The names of two towers leave room for that of the move between them.
        is_roomy = len(tasks) == 1 and largest > 2 and area.width > _ROOMY_PART * len(parts)
        lent = _MOVES_NAME * is_roomy
        self._brackets = {
            range(start, end): self._bracket(part, start, end, lent)
            for part, start, end in zip(parts, ends, ends[1:], strict=False)
        }
        self._playhead = Playhead(ruler, ruler.area.bottom, -0.75 * PLAYHEAD, theme.warm)
        trays = [Panel(tray, theme)] if self.total else []
        super().__init__(*trays, ruler, *self._skips.values(), *self._brackets.values())
        self.add(self._playhead)

    def display(self, begun: int, is_moving: bool = True) -> None:
        """So many moves are begun. At rest, there is no playhead."""
        reached, starts = bisect_left(self._starts, begun), self._starts
        self._ruler.display(self._places[reached])
        for index, skip in self._skips.items():
            skip.display(begun - starts[index])
        self._playhead.reshape(shapes.NOTHING)
        if is_moving and begun:
            ruler, step = self._ruler, self._span(reached - 1, reached)
            # Over a skip, it crosses the whole box.
            share = phase(begun, starts[reached - 1], starts[reached])
            x = step.left + share * step.width if reached - 1 in self._skips else step.x
            self._playhead.point_at((x - ruler.x(0)) / ruler.pitch)
        self.light(begun if is_moving else 0, begun)

    def light(self, move: int, played: int) -> None:
        """The bracket that holds this move, counted from 1. Those not yet played are dim."""
        theme = self._palette.theme
        for moves, bracket in self._brackets.items():
            color = theme.ink if played >= moves.stop else theme.muted
            color = theme.warm if move - 1 in moves else color
            bracket.named["line"].set_stroke(color)
            bracket.label.set_fill(color)

    def halos(self) -> tuple[Shape, Shape]:
        """Around the bars, and around the boxes of the skips."""
        ruler, warm = self._ruler, self._palette.theme.warm
        bars = [ruler.bar(index) for index, disk in enumerate(ruler.disks) if disk]

        def around(areas: Iterable[Area]) -> Shape:
            outlines = [shapes.box(area.inset(-_HALO)) for area in areas]
            return Shape(np.vstack(outlines), stroke=warm, width=4, layer=Layer.TAG)

        return around(bars), around(skip.area for skip in self._skips.values())

    def _span(self, first: int, stop: int) -> Area:
        """Of these steps."""
        return self._ruler.span(range(self._places[first], self._places[stop]))

    def _bracket(self, part: Transfer, start: int, end: int, lent: float) -> Bracket:
        over = self._span(*(bisect_left(self._starts, moves) for moves in (start, end)))
        alone = max(over.width + lent, self._ruler.pitch - GAP)
        name = self._name(part, alone if len(part.disks) == 1 else over.width - lent)
        return Bracket(over.cut_bottom(-0.09)[0], name, self._palette.theme.muted)

    def _name(self, part: Transfer, room: float) -> Label:
        """The fullest that fits."""
        _, words, pegs = self._palette
        moves = words.moves(part.cost_under(self._rules))
        costed = words("step.cost", move=pegs.compact.arrow(part.source, part.target), moves=moves)
        full = words("step.tower", disks=words.disks(len(part.disks)), move=costed)
        ways = [(full, LARGE), (full, MEDIUM), (costed, MEDIUM), (moves, MEDIUM), (moves, BODY)]
        if len(part.disks) == 1:
            ways = [(costed, MEDIUM)] * (self._ruler.pitch > _ROOMY_PART)
            ways += [(moves, MEDIUM), (words.number(part.cost_under(self._rules)), LARGE)]
        text, size = next((way for way in ways if text_width(*way) < room), ("", BODY))
        return self._palette.label(text, size=size)
