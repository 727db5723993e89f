"""A solution played on the board, while a ring follows it on the map of positions."""

from collections.abc import Callable, Sequence
from itertools import accumulate

from manim import Animation, VGroup
from manim.typing import Point3D, Point3D_Array

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import MEDIUM, SAFE, TITLE, Area, Layer, line_height
from hanoi_anim.mobjects.moves import PlayMoves
from hanoi_anim.mobjects.position_map import PositionMap
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.text import START, Readout
from hanoi_anim.puzzle.model import Move, Peg, Position
from hanoi_anim.stage.chapter import Chapter

MAP = SAFE._replace(right=SAFE.left + 7.6).cut_bottom(line_height(MEDIUM))[0]
BESIDE_MAP = Area(SAFE.right - 5.5, SAFE.right, -0.9, 2.9)
"""Over the slope of the triangle."""
_UNDER_BOARD = Area(SAFE.right - 4.6, SAFE.right, SAFE.bottom, BESIDE_MAP.bottom - 0.2)
_COUNT, UNDER_COUNT = _UNDER_BOARD.cut_top(line_height(TITLE))


class MapWalk:
    def __init__(self, scene: Chapter, chart: PositionMap, board: Board) -> None:
        self._scene, self._chart, self.board, theme = scene, chart, board, scene.theme
        start, width = chart.place(board.position), min(8, 3 + 5 * chart.pitch)
        self.ring = Shape(self._round(start), None, theme.ink, width, Layer.TAG_TEXT)
        self._trail = Shape(shapes.NOTHING, None, theme.good, 18 * chart.pitch)
        # Over the lines, and under the dots.
        self._trail.set_z_index(Layer.LINE + 0.6)
        self.count = Readout(_COUNT.x, _COUNT.y, color=theme.good, size=TITLE, style="bold")

    def met(self, run: Sequence[Move]) -> list[Position]:
        """The positions on the way, from the board's own."""
        return list(
            accumulate(run, lambda at, move: at.play(*move[1:]), initial=self.board.position)
        )

    def goal(self, target: Peg) -> Shape:
        outline = self._round(self._chart.place(Position.tower(self.board.position.disks, target)))
        return Shape(shapes.dashed(outline, count=14), None, self._scene.theme.target, 5, Layer.TAG)

    def corner_names(self) -> VGroup:
        scene = self._scene
        names = VGroup()
        for peg in Peg:
            text = scene.words("graph.corner", peg=scene.pegs.compact[peg])
            label = scene.label(text, color=scene.theme.muted, size=MEDIUM, max_width=2.6)
            dot = Area.of(self.goal(peg))
            if peg == Peg.A:
                label.at(dot.left - 0.35 - label.advance, min(dot.y, SAFE.top - 0.2), START)
            else:
                label.at(max(dot.x, SAFE.left + label.advance / 2), dot.bottom - 0.3)
            names.add(label)
        return names

    def walk(
        self, run: Sequence[Move], seconds_each: float, describe: Callable[[int], str]
    ) -> Animation:
        """`describe` turns the number of moves made into the text under the board."""
        stops = list(map(self._chart.place, self.met(run)))

        def watch(index: int, share: float) -> None:
            here = stops[index] + (stops[index + 1] - stops[index]) * share
            made = index + (share > 0.5)
            self.ring.reshape(self._round(here))
            self._trail.reshape(shapes.polyline([*stops[: index + 1], here]))
            self.count.display(describe(made))

        also = [self._trail, self.ring, self.count]
        return PlayMoves(self.board, run, seconds_each, watch=watch, also=also)

    def _round(self, centre: Point3D) -> Point3D_Array:
        size = 0.94 * self._chart.pitch
        return shapes.pill(centre[0], centre[1], size, size)
