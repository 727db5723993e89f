"""What the rules allow or refuse: its sign, and an illegal move that is tried."""

import math
from typing import Self

import numpy as np
from manim import Scene, VGroup
from manim.utils.rate_functions import smoothstep

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import Area, Layer, point
from hanoi_anim.mobjects.motion import Drive, phase
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.tween import Look, refit
from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer


class Sign(VGroup):
    """A tick for what is allowed, or a cross."""

    def __init__(self, board: Board, allowed: bool) -> None:
        theme = board.theme
        mark = shapes.tick(0, 0, 0.32) if allowed else shapes.cross(0, 0, 0.28)
        super().__init__(
            Shape(
                shapes.pill(0, 0, 0.7, 0.7), theme.good if allowed else theme.bad, layer=Layer.TAG
            ),
            Shape(mark, stroke=theme.background, width=8, layer=Layer.TAG_TEXT),
        )

    def resize(self, height: float) -> Self:
        """Unlike `scale`, it keeps the mark's stroke in proportion."""
        area = Area.of(self)
        refit(self, area, Area.around(area.x, area.y, height, height))
        return self


class Refuse(Drive):
    """An illegal transfer is tried, shakes under a cross, and is undone, unless it must `stay`."""

    def __init__(
        self,
        board: Board,
        transfer: Transfer,
        run_time: float = 3,
        stay: bool = False,
        rules: Rules = Rules.CLASSIC,
    ) -> None:
        position, largest = board.position, transfer.disks[-1]
        stack = position.stack(transfer.source)
        self._board, self._position, self._stay = board, position, stay
        self._carried = stack[stack.index(largest) :]
        self._path = board.flight(transfer, position)
        if len(self._carried) > len(transfer.disks):
            # It is under other disks, and can only heave at them.
            heave = point(0, 0.5 * board.disk(largest).height)
            self._path = np.array([self._path[0], self._path[0] + heave])
        elif transfer.source == transfer.target:
            self._path = self._path[:2]
        elif len(self._carried) > 1:
            self._path = self._path[: len(self._path) // 2]
        elif not rules.opens(transfer.source, transfer.target):
            self._path = self._path[:-1]
        else:
            self._path[-1, 1] = min(self._path[-1, 1] + 0.3, self._path[-2, 1])
        self.sign = Sign(board, allowed=False)
        disk = board.disk(largest)
        self.sign.resize(min(max(0.7, 1.5 * disk.height), 1.1))
        beside = point(disk.width + 0.6 * self.sign.width, disk.height + 0.7 * self.sign.width) / 2
        if len(self._carried) > len(transfer.disks):
            # Any higher, it would stand beside a disk that is not at fault.
            beside = point(disk.width + 1.3 * self.sign.width, 0.3 * self.sign.width) / 2
        if self._path[-1, 0] > board.base.get_x():
            beside[0] *= -1
        self._sign_looks = [Look.of(part) for part in self.sign]
        self._sign_centre = self._path[-1] + beside
        super().__init__(self._show_attempt, board, self.sign, run_time=run_time)

    def _show_attempt(self, progress: float) -> None:
        back = 0 if self._stay else phase(progress, 0.75, 1)
        share = smoothstep(phase(progress, 0, 0.3)) - smoothstep(back)
        shake = 0.05 * math.sin(4 * math.pi * phase(progress, 0.3, 0.55))
        self._board.display(self._position)
        self._board.hold(self._carried, shapes.along(self._path)(share) + point(shake, 0))
        size = smoothstep(phase(progress, 0.28, 0.36)) - smoothstep(phase(back, 0, 0.3))
        for part, look in zip(self.sign, self._sign_looks, strict=True):
            look.moved(size, self._sign_centre).faded(bool(size)).put_on(part)

    def clean_up_from_scene(self, scene: Scene) -> None:
        super().clean_up_from_scene(scene)
        if not self._stay:
            scene.remove(self.sign)
