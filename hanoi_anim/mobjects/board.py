"""The board: three pegs and their disks."""

from collections.abc import Container, Iterable
from functools import lru_cache
from typing import Self

import numpy as np
from manim import VGroup
from manim.typing import Point3D, Point3D_Array

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.disk import Disk
from hanoi_anim.mobjects.layout import BODY, LARGE, MAIN, TITLE, Area, Layer, line_height, point
from hanoi_anim.mobjects.morph import Pile
from hanoi_anim.mobjects.shapes import Hollow, Parts, Shape
from hanoi_anim.mobjects.text import START, Label, text_width
from hanoi_anim.notation.pegs import LETTERS, PegNames
from hanoi_anim.puzzle.model import Peg, Position
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.settings.theme import DARK, Theme
from hanoi_anim.wording.words import Wording

ROLES = ("source", "spare", "target")

_BASE, _CLEARANCE, _ARC = 0.12, 0.05, 0.25
_ROLE_SHARE, _ROLE_GAP = 0.89, 0.14
_WIDE_APART, _FEW_DISKS = 4, 6


class Board(Parts):
    """Fills `area`, with room above the pegs for `lift` disks in flight.

    It may be shifted and scaled like any mobject. `capacity` sizes it for a taller tower.

    >>> self.add(Board(Position.tower(4)).scale(0.8))
    """

    anchor = "base"

    def __init__(
        self,
        position: Position,
        theme: Theme = DARK,
        area: Area = MAIN,
        pegs: PegNames | None = LETTERS,
        lift: float = 1,
        capacity: int = 0,
    ) -> None:
        super().__init__()
        self.position, self.theme, self.lift = position, theme, lift
        self._capacity = max(capacity, position.disks, 1)
        self._spacing = area.width / 3
        is_large = self._spacing > _WIDE_APART and self._capacity <= _FEW_DISKS
        self._name_size = TITLE if is_large else LARGE
        self._base_height = min(_BASE, self._spacing / 14)
        self._floor = (
            area.bottom + self._base_height + (line_height(self._name_size) if pegs else 0)
        )
        self._middle = area.x
        # Where a block must fly, the height is better spent on the disks than on their arc.
        self._arc = _ARC / 3 if lift > 1 else _ARC
        room = area.top - self._floor - _CLEARANCE - self._arc
        peg_disks = max(self._tallest_stack(), 2) + 0.45
        levels = peg_disks + lift
        # In a tall area, plumper disks and longer pegs fill the height.
        is_tall = area.height > 0.85 * area.width
        extra = 0.4 * area.height if is_tall else 0.8
        # A short tower needs thicker disks to fill a frame, or a panel.
        slimness = 3.4 if is_tall or self._capacity <= 2 else 4.6
        thickest = 0.95 if self._capacity <= 3 else 0.8
        self._thickness = min(thickest, self._spacing / slimness, room / levels)
        spare_room = room - self._thickness * levels
        self._peg_height = self._thickness * peg_disks + min(
            spare_room * (0.8 if is_tall else 0.6), extra
        )

        under = Area(area.left, area.right, self._floor - self._base_height, self._floor)
        self.base = Shape(shapes.box(under), theme.wood, layer=Layer.LINE)
        self._landmarks = self.base.points[[0, 12]].copy()
        self.rods = VGroup(*(self._rod(peg) for peg in Peg))
        self.names = VGroup(*(self._name(peg, pegs[peg]) for peg in Peg if pegs))
        self.disks = Pile({number: self._disk(number) for number in range(1, position.disks + 1)})
        self._roles = Parts()
        self.put(
            base=self.base, rods=self.rods, names=self.names, roles=self._roles, disks=self.disks
        )
        self.display(position)

    def disk(self, number: int) -> Disk:
        disk = self.disks.named[number]
        assert isinstance(disk, Disk)
        return disk

    def display(self, position: Position) -> Self:
        """Puts every disk at rest."""
        self.position = position
        scale, offset = self._placement()
        levels = [0.0, 0.0, 0.0]
        for number in range(position.disks, 0, -1):
            peg = position.peg_of(number)
            self.disk(number).place(self._seat(number, peg, levels[peg]) * scale + offset, scale)
            levels[peg] += self._levels_of(number)
        return self

    def hold(self, disks: range | tuple[int, ...], lowest: Point3D) -> None:
        """Puts disks anywhere, stacked on the largest, whose centre is at `lowest`."""
        scale, _ = self._placement()
        level = -self._levels_of(max(disks, default=1)) / 2
        for number in sorted(disks, reverse=True):
            height = (level + self._levels_of(number) / 2) * self._thickness
            self.disk(number).place(lowest + point(0, height * scale), scale)
            level += self._levels_of(number)

    def with_role_words(self, words: Wording) -> Self:
        """Makes room beside each peg's name for the word that `cast` shows. Call it first.

        Long names leave no room, and then only their colours tell the roles.
        """
        room = self._spacing - max(name.width for name in self.names) - 2 * _ROLE_GAP
        if room < max(text_width(words(f"role.{role}"), BODY) for role in ROLES):
            return self
        for peg, name in zip(Peg, self.names, strict=True):
            labels = {
                role: Label(
                    words(f"role.{role}"),
                    color=getattr(self.theme, role),
                    size=_ROLE_SHARE * self._name_size,
                    max_width=room,
                )
                for role in ROLES
            }
            name.shift(
                point(-(np.mean([each.advance for each in labels.values()]) + _ROLE_GAP) / 2, 0)
            )
            for role, label in labels.items():
                label.at(name.get_right()[0] + _ROLE_GAP, self._names_y, START).set_opacity(0)
                self._roles.put({(peg, role): label})
        return self

    def cast(self, task: Transfer | None) -> Self:
        """Gives the pegs the colours of their roles in `task`, and dims the disks outside it."""
        self.light_only(task.disks if task else range(1, self.position.disks + 1))
        return self.cast_the_pegs(task)

    def light_only(self, disks: Container[int]) -> None:
        """The others turn grey."""
        for number in range(1, self.position.disks + 1):
            self.disk(number).light(self.theme, number in disks)

    def cast_the_pegs(self, task: Transfer | None) -> Self:
        roles = {peg: role for role, peg in task.roles.items()} if task else {}
        for peg, rod in zip(Peg, self.rods, strict=True):
            rod.set_fill(getattr(self.theme, roles.get(peg, "wood")))
        for peg, name in zip(Peg, self.names, strict=False):
            name.set_fill(getattr(self.theme, roles.get(peg, "ink")))
        for (peg, role), word in self._roles.named.items():
            word.set_fill(opacity=float(roles.get(peg) == role))
        return self

    def without_disks(self) -> Parts:
        """To turn into another board, when the disks would slide through the pegs."""
        return Parts(base=self.base, rods=self.rods, names=self.names).anchored_on("base")

    def role(self, peg: Peg) -> VGroup:
        """A peg's name, with the word for its role."""
        words = (word for (owner, _), word in self._roles.named.items() if owner == peg)
        return VGroup(self.names[peg], *words)

    def levels(self, disks: Iterable[int]) -> float:
        """How high these disks stack, in ordinary disks."""
        return sum(map(self._levels_of, disks))

    def slot(self, peg: Peg, level: float) -> Point3D:
        """The centre of a disk that lies on `level` others."""
        return self._to_scene(self._slot(peg, level))

    def tip(self, peg: Peg) -> Point3D:
        return self._to_scene(point(self._x(peg), self._floor + self._peg_height))

    def flight(self, transfer: Transfer, position: Position) -> Point3D_Array:
        """The path of the largest disk carried: up and clear of the pegs, across, and down."""
        largest, stack = transfer.disks[-1], position.stack(transfer.source)
        start = self._seat(largest, transfer.source, self.levels(stack[: stack.index(largest)]))
        end = self._seat(largest, transfer.target, self.levels(position.stack(transfer.target)))
        clear = self._floor + self._peg_height + self._thickness_of(largest) / 2 + _CLEARANCE
        arc = self._arc if len(transfer.disks) == 1 and self.lift else _ARC / 4
        return self._to_scene(np.vstack([start, _arch(start[0], end[0], clear, arc), end]))

    def ghost(self, disks: range, peg: Peg, level: float = 0) -> Shape:
        """Tinted outlines, where these disks would lie."""
        outlines, thickness = [shapes.NOTHING], self._thickness
        for number in reversed(disks):
            (x, y, _), thickness = self._seat(number, peg, level), self._thickness_of(number)
            level += self._levels_of(number)
            area = Area.around(x, y, self._width(number), 0.88 * thickness)
            outlines.append(shapes.box(area, 0.33 * thickness))
        return Hollow(self._to_scene(np.vstack(outlines)), self.theme.target, 0.7 + 2 * thickness)

    def route(self, source: Peg, target: Peg, color: str, height: float = 0.6) -> Shape:
        """An arrow from the tip of one peg to the tip of another."""
        above, size = self._floor + self._peg_height + 0.1, min(0.2, 0.5 * self._thickness)
        start, end = self._x(source), self._x(target)
        peak, lean = above + height * 4 / 3, (end - start) / 10
        curve = shapes.curves(
            (start, above), (start + lean, peak), (end - lean, peak), (end, above)
        )
        points = np.vstack(
            [curve, shapes.arrow_head(curve[3], curve[2] - point(lean / 2, 0), size)]
        )
        return Shape(self._to_scene(points), stroke=color, width=2 + 10 * size, layer=Layer.LINE)

    def _rod(self, peg: Peg) -> Shape:
        x, half = self._x(peg), min(0.16, 0.03 + self._spacing / 32) / 2
        foot, tip = self._floor - self._base_height, self._floor + self._peg_height
        rod = Shape(shapes.box(Area(x - half, x + half, foot, tip)), self.theme.wood)
        # Its foot is behind the base.
        return rod.set_z_index(Layer.LINE - 0.1)

    @property
    def _names_y(self) -> float:
        return self._floor - self._base_height - 0.55 * line_height(self._name_size)

    def _name(self, peg: Peg, name: str) -> Label:
        size, width = self._name_size, self._spacing - 0.15
        label = Label(name, color=self.theme.ink, size=size, style="bold", max_width=width)
        return label.at(self._x(peg), self._names_y)

    def _disk(self, number: int) -> Disk:
        return Disk(number, self._width(number), self._thickness_of(number)).light(self.theme, True)

    def _width(self, number: float) -> float:
        widest = 0.92 * self._spacing
        narrowest = widest * max(0.2, 1.9 / (self._capacity + 1.9))
        return narrowest + (widest - narrowest) * (number - 1) / max(self._capacity - 1, 1)

    def _tallest_stack(self) -> float:
        return self.levels(range(1, self._capacity + 1))

    def _levels_of(self, number: int) -> float:
        return 1

    def _thickness_of(self, number: int) -> float:
        return self._levels_of(number) * self._thickness

    def _seat(self, number: int, peg: Peg, level: float) -> Point3D:
        return self._slot(peg, level + (self._levels_of(number) - 1) / 2)

    def _x(self, peg: Peg) -> float:
        return self._middle + (peg - Peg.B) * self._spacing

    def _slot(self, peg: Peg, level: float) -> Point3D:
        return point(self._x(peg), self._floor + (level + 0.5) * self._thickness)

    def _placement(self) -> tuple[float, Point3D]:
        """How the board has been scaled and shifted since it was built, read from its base."""
        (first, second), now = self._landmarks, self.base.points
        scale = float((now[12, 0] - now[0, 0]) / (second[0] - first[0]))
        return scale, now[0] - first * scale

    def _to_scene(self, points: Point3D_Array) -> Point3D_Array:
        scale, offset = self._placement()
        return points * scale + offset


@lru_cache(maxsize=64)
def _arch(start: float, end: float, foot: float, height: float) -> Point3D_Array:
    angles = np.linspace(0, np.pi, 41)
    x = start + (end - start) * (1 - np.cos(angles)) / 2
    return np.column_stack([x, foot + height * np.sin(angles) ** 0.7, np.zeros(len(x))])
