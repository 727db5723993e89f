"""A board on which one tower is in play. The other disks lie flat, so that its own are thick."""

import math
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

import numpy as np
from manim import VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.blocks import shell
from hanoi_anim.mobjects.layout import BODY, MEDIUM, PX, Area, Layer, point
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.shapes import Hollow, Parts, Shape, blend
from hanoi_anim.mobjects.skipping_board import SkippingBoard
from hanoi_anim.mobjects.text import text_width
from hanoi_anim.puzzle.model import Peg, Position, Rules
from hanoi_anim.puzzle.solver import Transfer

_TINT, _SHOULDER = 0.25, 0.2
_BLOCK_LEVELS, _IDLE_LEVELS = 2.5, 1.5
_FEW_IDLE, _NUMBERED = 3, 0.65
"""In a pile of so few, idle disks stay thick enough for their numbers."""
_LABEL_LEVEL, _MARGIN = 0.36, 0.11


class InPlay(NamedTuple):
    """The `tower` smallest of all the `disks`, so many of which are `packed` as one block.

    Larger disks wait under it, up to the `last` that must move. Any others are home already.
    """

    disks: int
    last: int
    tower: int
    packed: int

    @property
    def idle(self) -> tuple[range, range]:
        return range(self.tower + 1, self.last + 1), range(self.last + 1, self.disks + 1)

    def levels_of(self, number: int) -> float:
        """How thick a disk is, for one in play."""
        if number <= self.packed:
            return min(1, _BLOCK_LEVELS / self.packed)
        count = next((len(pile) for pile in self.idle if number in pile), 1)
        return min(1, max(_IDLE_LEVELS / count, _NUMBERED * (count <= _FEW_IDLE)))

    @property
    def lift(self) -> float:
        return _BLOCK_LEVELS if self.packed else 1


def levels_for(towers: Sequence[Transfer], position: Position, rules: Rules, singly: int) -> float:
    """The height, in disks, of the tallest stack and of what flies over it.

    The `towers` are completed in turn. All but the first few, played `singly`, have a block.
    """
    levels: list[float] = []
    for index, tower in enumerate(towers):
        size = len(tower.disks)
        in_play = InPlay(
            position.disks, len(towers[-1].disks), size, (size - 1) * (index >= singly)
        )
        for step in tower.parts(rules):
            stacks = [position.stack(step.source) * (not index)]
            position = position.with_disks(step.disks, step.target)
            stacks += map(position.stack, Peg)
            levels += (sum(map(in_play.levels_of, stack)) + in_play.lift for stack in stacks)
    return max(levels)


class BlockBoard(SkippingBoard):
    """Packed disks must stay together, in a shell. Any pile of flat disks has a label.

    It is sized for so many `levels`, and a label may reach beyond the area by `overhang`.
    """

    has_a_shell = True

    def __init__(
        self,
        position: Position,
        area: Area,
        palette: Palette,
        in_play: InPlay,
        levels: float,
        overhang: float,
    ) -> None:
        self._palette, self._in_play, self._levels = palette, in_play, levels
        self.packed, self.label, self.overhang = in_play.packed, Parts(), overhang
        super().__init__(position, palette.theme, area, palette.pegs, in_play.lift)
        flat = (pile for pile in in_play.idle if pile and "digits" not in self.disk(pile[0]).named)
        labels = {pile[-1]: self._label_of(pile) for pile in flat}
        self.put(idle=Parts(labels))
        self.idle_words = VGroup(label.named["text"] for label in labels.values())
        if self.packed:
            self._height = min(self.packed, self.lift) * self._thickness
            self._outline = shell(self._width(1), self._width(self.packed), _SHOULDER, self._height)
            self._wrap_the_block()

    def display(self, position: Position) -> Self:
        self.label.set_opacity(1)
        return super().display(position)

    def give_up_the_label(self, width: float) -> tuple[float, float]:
        label = Area.of(self.label.set_opacity(0))
        if self.room_for_a_sign:
            return label.left + _MARGIN + width / 2, label.y - _MARGIN
        return label.x, label.y

    def ghost(self, disks: range, peg: Peg, level: float = 0) -> Shape:
        """A block's is its own outline, whichever the `disks`."""
        if not self.packed:
            return super().ghost(disks, peg, level)
        foot = self._slot(peg, level - 0.5)
        return Hollow(self._to_scene(self._outline + foot), self.theme.target)

    def _wrap_the_block(self) -> None:
        theme, (text, size, area) = self.theme, next(self._ways_to_label())
        self.label = self._plate(text, size, area, theme.accent)
        if area.left > 0:
            self.room_for_a_sign = self._spacing / 2 + self.overhang - area.left
        else:
            # The label would hide some of its numbers.
            for disk in map(self.disk, range(1, self.packed + 1)):
                if "digits" in disk.named:
                    disk.take("digits")
        fill = blend(theme.card, theme.accent, _TINT)
        # Under the disks, and over the peg.
        around = Shape(self._outline, fill, theme.accent, 3).set_z_index(Layer.SHAPE - 0.1)
        block = Parts(shell=around, label=self.label)
        self.disk(1).carry(block.shift(point(0, self._thickness_of(1) / 2 - self._height)))
        self.display(self.position)

    def _label_of(self, pile: range) -> Parts:
        text = self._palette.words("solution.pile", first=pile[0], last=pile[-1])
        x, y, _ = self._slot(self.position.peg_of(pile[0]), (self.levels(pile) - 1) / 2)
        return self._plate(text, BODY, Area.around(x, y, *_plate_size(text, BODY)), self.theme.wood)

    def _plate(self, text: str, size: float, area: Area, edge: str) -> Parts:
        # With spans of their own, numbers change in a `Morph` while the words stay.
        spans = filter(None, re.split(r"(\d+)", text))
        theme, label = self.theme, self._palette.label(*spans, size=size, style="bold")
        plate = Shape(shapes.box(area), theme.card, edge, 2, Layer.TEXT)
        return Parts(plate=plate, text=label.inside(area).set_z_index(Layer.TEXT + 0.1))

    def _ways_to_label(self) -> Iterator[tuple[str, float, Area]]:
        """Beside its top, where that hides nothing; or else on it, at worst with no word."""
        text = self._palette.words.disks(self.packed)
        narrowest, widest = self._width(1), self._width(self.packed)
        # With no disk under it, the tower's lowest lies lower than the label.
        disks, _, tower, _ = self._in_play
        neighbour = self._width(tower) if tower < disks else 0
        reach = min(self._spacing - neighbour / 2 - _MARGIN, self._spacing / 2 + self.overhang)
        for size in (MEDIUM, BODY):
            width, height = _plate_size(text, size)
            down = min(1, height / 2 / (self._height - _SHOULDER))
            left = (narrowest + (widest - narrowest) * down) / 2 + 2.5 * _MARGIN
            if left + width <= reach:
                yield text, size, Area.around(left + width / 2, self._height, width, height)
        text = text if _plate_size(text, BODY)[0] <= widest else f"1–{self.packed}"
        yield text, BODY, Area.around(0, _LABEL_LEVEL * self._height, *_plate_size(text, BODY))

    def _width(self, number: float) -> float:
        """The disks in play take more than their share of the widths, and so differ more."""
        disks, _, tower, _ = self._in_play
        lowest = 1 + math.sqrt((tower - 1) * (disks - 1))
        return super()._width(float(np.interp(number, (1, tower, disks), (1, lowest, disks))))

    def _tallest_stack(self) -> float:
        return self._levels - self.lift

    def _levels_of(self, number: int) -> float:
        return self._in_play.levels_of(number)


def _plate_size(text: str, size: float) -> tuple[float, float]:
    return text_width(text, size, "bold") + 2 * _MARGIN, size * PX + _MARGIN
