"""A board whose smaller tower is one block, so that the other disks can be thick."""

from typing import NamedTuple, Self

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.blocks import shell
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import BODY, MEDIUM, PX, Area, Layer, point
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.shapes import Hollow, Parts, Shape, blend
from hanoi_anim.mobjects.text import text_width
from hanoi_anim.puzzle.model import Peg, Position

_TINT, _SHOULDER = 0.25, 0.2
_LABEL_LEVEL, _MOST_COVERED, _MARGIN = 0.36, 0.7, 0.11


class Levels(NamedTuple):
    """In disks: the tallest stack that the pegs hold, and the most that the block takes."""

    tallest: int
    block: int


class BlockBoard(Board):
    """Its `packed` smallest disks must stay together, in a shell. One label counts them."""

    def __init__(
        self, position: Position, area: Area, palette: Palette, packed: int, levels: Levels
    ) -> None:
        self._palette, self.packed, self._tallest = palette, packed, levels.tallest
        self.label = Parts()
        super().__init__(position, palette.theme, area, palette.pegs, levels.block)
        self._height = min(packed, self.lift) * self._thickness
        self._outline = shell(self._width(1), self._width(packed), _SHOULDER, self._height)
        for disk in map(self.disk, range(1, packed + 1)):
            if "digits" in disk.named:
                disk.take("digits")
        self.count(packed)

    def count(self, disks: int) -> None:
        """On the label. Before a `Morph`, the next number keeps it from going blank on the way."""
        theme, self.label = self.theme, self._label(disks)
        fill = blend(theme.card, theme.accent, _TINT)
        # Under the disks, and over the peg.
        around = Shape(self._outline, fill, theme.accent, 3).set_z_index(Layer.SHAPE - 0.1)
        block = Parts(shell=around, label=self.label)
        self.disk(1).carry(block.shift(point(0, self._thickness_of(1) / 2 - self._height)))
        self.display(self.position)

    def display(self, position: Position) -> Self:
        # A skip's sign hides it.
        self.label.set_opacity(1)
        return super().display(position)

    def ghost(self, disks: range, peg: Peg, level: float = 0) -> Shape:
        """The block's own outline, whichever its `disks`."""
        foot = self._slot(peg, level - 0.5)
        return Hollow(self._to_scene(self._outline + foot), self.theme.target)

    def _label(self, disks: int) -> Parts:
        """With no word, if that would stick out of the block."""
        theme, words, _ = self._palette
        text, widest = words.disks(disks), self._width(self.packed)
        size = MEDIUM if text_width(text, MEDIUM, "bold") < _MOST_COVERED * widest else BODY
        if text_width(text, size, "bold") + _MARGIN > widest:
            text = f"1–{disks}"
        label, y = self._palette.label(text, size=size, style="bold"), _LABEL_LEVEL * self._height
        area = Area.around(0, y, label.advance + 2 * _MARGIN, size * PX + _MARGIN)
        plate = Shape(shapes.box(area), theme.card, theme.accent, 2, Layer.TEXT)
        return Parts(plate=plate, text=label.at(0, y).set_z_index(Layer.TEXT + 0.1))

    def _tallest_stack(self) -> float:
        return self._tallest

    def _levels_of(self, number: int) -> float:
        return min(1, self.lift / self.packed) if number <= self.packed else 1
