"""A board whose smaller tower is one block, so that the other disks can be thick."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Self

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.blocks import shell
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import BODY, MEDIUM, PX, Area, Layer, point
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.shapes import Hollow, Parts, Shape, blend
from hanoi_anim.mobjects.text import text_width
from hanoi_anim.puzzle.model import Peg, Position, Rules
from hanoi_anim.puzzle.solver import Transfer

_TINT, _SHOULDER = 0.25, 0.2
_BLOCK_LEVELS, _SHORTEST_PEGS = (3, 2), 6
_LABEL_LEVEL, _MARGIN = 0.36, 0.11


class Levels(NamedTuple):
    """In disks: the tallest stack that the pegs hold, and the most that the block takes."""

    tallest: int
    block: int


def levels_for(towers: Sequence[Transfer], position: Position, rules: Rules) -> Levels:
    """To complete these in turn, each with a block of all but its lowest disk.

    No disk gets thinner than on a plain board, and with few disks, none gets thicker.
    """
    plain, stacks = position.disks + 1, []
    for tower in towers:
        for step in tower.parts(rules):
            position = position.with_disks(step.disks, step.target)
            packed = len(tower.disks) - 1
            stacks += [(len(stack), packed * (1 in stack)) for stack in map(position.stack, Peg)]
    for block in _BLOCK_LEVELS:
        tallest = max(disks - max(0, packed - block) for disks, packed in stacks)
        if tallest + block <= plain:
            break
    return Levels(max(tallest, min(plain - block, _SHORTEST_PEGS)), block)


class BlockBoard(Board):
    """Its `packed` smallest disks must stay together, in a shell. One label names them.

    It may reach beyond the area by `overhang`.
    """

    def __init__(
        self,
        position: Position,
        area: Area,
        palette: Palette,
        packed: int,
        levels: Levels,
        overhang: float,
    ) -> None:
        self._palette, self.packed, self.room = palette, packed, levels
        self.label, self.overhang = Parts(), overhang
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
        self.label.set_opacity(1)
        return super().display(position)

    def give_up_the_label(self, width: float) -> tuple[float, float]:
        """Until the next `display`, to a sign of this `width`: gives its centre."""
        label = Area.of(self.label.set_opacity(0))
        is_aside = label.left > self.disk(1).body.get_x()
        return (
            (label.left + 2 * _MARGIN + width / 2, label.y - _MARGIN)
            if is_aside
            else (label.x, label.y)
        )

    def ghost(self, disks: range, peg: Peg, level: float = 0) -> Shape:
        """The block's own outline, whichever its `disks`."""
        foot = self._slot(peg, level - 0.5)
        return Hollow(self._to_scene(self._outline + foot), self.theme.target)

    def _label(self, disks: int) -> Parts:
        text, size, area = next(self._ways_to_label(disks))
        theme, label = self.theme, self._palette.label(text, size=size, style="bold")
        plate = Shape(shapes.box(area), theme.card, theme.accent, 2, Layer.TEXT)
        return Parts(plate=plate, text=label.inside(area).set_z_index(Layer.TEXT + 0.1))

    def _ways_to_label(self, disks: int) -> Iterator[tuple[str, float, Area]]:
        """Beside its top, where that hides nothing; or else on it, at worst with no word."""
        text = self._palette.words("solution.pack", last=disks)
        narrowest, widest = self._width(1), self._width(self.packed)
        # Until it moves, the largest disk lies lower than the label.
        neighbour = self._width(max(self.packed + 1, self.position.disks - 1))
        reach = min(self._spacing - neighbour / 2 - _MARGIN, self._spacing / 2 + self.overhang)
        for size in (MEDIUM, BODY):
            width, height = _plate_size(text, size)
            down = min(1, height / 2 / (self._height - _SHOULDER))
            left = (narrowest + (widest - narrowest) * down) / 2 + 2.5 * _MARGIN
            if left + width <= reach:
                yield text, size, Area.around(left + width / 2, self._height, width, height)
        text = text if _plate_size(text, BODY)[0] <= widest else f"1–{disks}"
        yield text, BODY, Area.around(0, _LABEL_LEVEL * self._height, *_plate_size(text, BODY))

    def _tallest_stack(self) -> float:
        return self.room.tallest

    def _levels_of(self, number: int) -> float:
        return min(1, self.lift / self.packed) if number <= self.packed else 1


def _plate_size(text: str, size: float) -> tuple[float, float]:
    return text_width(text, size, "bold") + 2 * _MARGIN, size * PX + _MARGIN
