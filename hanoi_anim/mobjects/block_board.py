"""A board on which one tower is in play. The other disks lie flat, so that its own are thick."""

import math
import re
from collections.abc import Iterator
from typing import Self

import numpy as np
from manim import VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.blocks import shell
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.in_play import InPlay
from hanoi_anim.mobjects.layout import BODY, MEDIUM, PX, Area, Layer, point
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.shapes import Hollow, Parts, Shape, blend
from hanoi_anim.mobjects.skipping_board import SkippingBoard
from hanoi_anim.mobjects.text import text_width
from hanoi_anim.puzzle.model import Peg, Position

_TINT, _SHOULDER = 0.25, 0.2
_LABEL_LEVEL, _MARGIN, _MOST_HIDDEN = 0.36, 0.11, 0.66
_PILE = "solution.named_pile", "solution.pile"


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
        self.piles = {pile[-1]: self._label_of(pile) for pile in flat}
        """The labels of those too flat for numbers, by their largest disks."""
        self.put(idle=Parts(self.piles))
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
        text, short = (self._palette.words(key, first=pile[0], last=pile[-1]) for key in _PILE)
        text = text if _plate_size(text, BODY)[0] < _MOST_HIDDEN * self._width(pile[-1]) else short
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
        numbers = self._palette.words("solution.pack", last=self.packed)
        # It gives the numbers that its disks are too thin to carry.
        text = self._palette.words.disks(self.packed) if "digits" in self.disk(1).named else numbers
        narrowest, widest = self._width(1), self._width(self.packed)
        # Only a pile of other disks is high enough to be in its way.
        piled = set(self.position.pegs[self.packed + 1 :])
        neighbour = self._width(self._in_play.tower) if piled - {Peg.A} else 0
        reach = min(self._spacing - neighbour / 2 - _MARGIN, self._spacing / 2 + self.overhang)
        for size in (MEDIUM, BODY):
            width, height = _plate_size(text, size)
            down = min(1, height / 2 / (self._height - _SHOULDER))
            left = (narrowest + (widest - narrowest) * down) / 2 + 2.5 * _MARGIN
            if left + width <= reach:
                yield text, size, Area.around(left + width / 2, self._height, width, height)
        if _plate_size(text, BODY)[0] > widest:
            text = numbers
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


def pile_labels(board: Board, unless_on: Board) -> VGroup:
    """Those of its flat piles that have none on the other board."""
    own, others = (b.piles if isinstance(b, BlockBoard) else {} for b in (board, unless_on))
    return VGroup(label for largest, label in own.items() if largest not in others)


def _plate_size(text: str, size: float) -> tuple[float, float]:
    return text_width(text, size, "bold") + 2 * _MARGIN, size * PX + _MARGIN
