"""All the positions as a graph, built from three copies of itself, and the shortest way across."""

from itertools import accumulate

import numpy as np
from manim import Create, FadeIn, Indicate, ReplacementTransform, VGroup, rush_from
from manim.typing import Point3D, Point3D_Array

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import BODY, RIGHT_EDGE, Area, Layer, point
from hanoi_anim.mobjects.motion import Appear, Pulse
from hanoi_anim.mobjects.moves import PlayMoves, Reset
from hanoi_anim.mobjects.position_graph import PositionGraph, shrunk
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.text import START
from hanoi_anim.puzzle.model import Move, Peg, Position
from hanoi_anim.puzzle.solver import solve
from hanoi_anim.settings.catalogue import SCENES
from hanoi_anim.stage.scene import HanoiScene

A, B, C = Peg
CORNERS = np.array([point(-2.8, 2.5), point(-5.3, -1.83), point(-0.3, -1.83)])
BOARD = Area(0.7, RIGHT_EDGE, -1.7, 2.1)


class Graph(HanoiScene):
    info = SCENES["graph"]

    def construct(self) -> None:
        self.heading(self.words("graph.title"))
        self.graph = self.graph_for(1)
        self.trails: list[Shape] = []
        self.towers = self.board(Position.tower(1), BOARD, capacity=self.disks)
        self.ring = Shape(
            self.ring_at(CORNERS[A]), stroke=self.theme.warm, width=5, layer=Layer.TAG
        )
        self.add(self.graph.dots, self.towers, self.ring, self.corner_names())

        with self.beat("graph.dots"):
            self.play(Pulse(self.ring), Pulse(self.towers.disks))
            self.walk([Move(1, A, B)], 2, self.theme.wood)
        with self.beat("graph.triangle"):
            self.walk([Move(1, B, C), Move(1, C, A)], 1.5, self.theme.wood)
        self.remove(*self.trails)
        self.add(self.graph)
        for disks in range(2, self.disks + 1):
            self.grow(disks)
        positions = self.words("graph.positions", count=len(self.graph.places))
        count = self.label(positions, color=self.theme.accent, size=46, max_width=BOARD.width)
        with self.beat("graph.name", disks=self.words.disks(self.disks), positions=positions):
            self.play(
                Appear(count.at(BOARD.x, -2.2)),
                Indicate(self.graph.dots, 1, self.theme.warm, run_time=3),
            )
        self.stop()
        self.find_the_way()

    def grow(self, disks: int) -> None:
        if disks == 2:
            with self.beat("graph.copies"):
                self.copy_three_times(disks, 3)
            with self.beat("graph.bridges"):
                self.join_the_copies()
                self.walk([Move(1, A, C), Move(2, A, B)], 1.5)
        elif disks == 3:
            with self.beat("graph.again"):
                self.copy_three_times(disks, 2)
                self.join_the_copies()
        else:
            self.copy_three_times(disks, 1.6)
            self.join_the_copies()

    def copy_three_times(self, disks: int, run_time: float) -> None:
        old, self.graph = self.graph, self.graph_for(disks)
        self.copies = [
            PositionGraph(disks - 1, shrunk(CORNERS, peg, disks), self.theme, dot_size(disks))
            for peg in Peg
        ]
        self.play(
            Reset(self.towers, Position.tower(disks - 1)),
            self.ring.animate.move_to(CORNERS[A]),
            run_time=0.5,
        )
        self.remove(*old.get_family(), *self.towers.get_family())
        self.towers = self.board(Position.tower(disks), BOARD, capacity=self.disks)
        self.add(self.towers)
        self.play(
            *(ReplacementTransform(old.copy(), copy) for copy in self.copies),
            FadeIn(self.towers.disk(disks), rate_func=rush_from),
            run_time=run_time,
        )

    def join_the_copies(self) -> None:
        self.remove(*self.copies)
        self.add(self.graph.lines, self.graph.dots)
        bridges = self.graph.bridges.set_stroke(self.theme.accent, 7)
        self.play(Create(bridges), run_time=1.2)

    def find_the_way(self) -> None:
        target = self.options.target
        solution = list(solve(self.start, target))
        self.graph.bridges.set_stroke(self.theme.wood, 2.5)
        self.play(
            Reset(self.towers, self.start), self.ring.animate.move_to(self.graph.places[self.start])
        )
        goal = Shape(
            shapes.dashed(self.ring_at(CORNERS[target], 0.5), 0.12), stroke=self.theme.good, width=4
        )
        self.ask("graph.question", Create(goal), Pulse(self.ring), target=self.pegs[target])
        key = "graph.side" if len(set(self.start.pegs)) == 1 else "graph.path"
        with self.beat(key, moves=self.words.moves(len(solution))):
            if solution:
                self.walk(solution, min(1.5, max(0.45, 6 / len(solution))), self.theme.warm, 8)

    def walk(
        self, run: list[Move], seconds_each: float, trail: str | None = None, width: float = 2.5
    ) -> None:
        """Plays moves on the board while the ring follows them along the graph."""
        positions = accumulate(
            run, lambda at, move: at.play(*move[1:]), initial=self.towers.position
        )
        stops = [self.graph.places[position] for position in positions]
        line = Shape(shapes.NOTHING, stroke=trail, width=width, layer=Layer.LINE)
        self.trails.append(line)

        def watch(index: int, share: float) -> None:
            here = stops[index] + (stops[index + 1] - stops[index]) * share
            self.ring.reshape(self.ring_at(here))
            line.reshape(shapes.polyline([*stops[: index + 1], here]))

        self.play(PlayMoves(self.towers, run, seconds_each, watch=watch, also=[line, self.ring]))

    def graph_for(self, disks: int) -> PositionGraph:
        return PositionGraph(disks, CORNERS, self.theme, dot_size(disks))

    def ring_at(self, centre: Point3D, size: float = 0.36) -> Point3D_Array:
        return shapes.pill(centre[0], centre[1], size, size)

    def corner_names(self) -> VGroup:
        top, left, right = (
            self.label(
                self.words("graph.corner", peg=self.pegs.compact[peg]),
                color=self.theme.muted,
                size=BODY,
                max_width=1.9,
            )
            for peg in Peg
        )
        (top_x, top_y, _), (left_x, foot_y, _), (right_x, _, _) = CORNERS
        return VGroup(
            top.at(top_x + 0.45, top_y, START),
            left.at(left_x, foot_y - 0.5),
            right.at(right_x, foot_y - 0.5),
        )


def dot_size(disks: int) -> float:
    return 0.26 * 0.74 ** (disks - 1)
