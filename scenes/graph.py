"""All the positions as a map, built from three copies of itself, and the shortest way across."""

from itertools import pairwise

from manim import LEFT, ORIGIN, RIGHT, Animation, Create, LaggedStart, VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import FRAME, GAP, LARGE, SAFE, TITLE, UNDER_TITLE, Area, Layer
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Pulse, Vanish, after
from hanoi_anim.mobjects.moves import PlayMoves
from hanoi_anim.mobjects.open_ways import OpenWays
from hanoi_anim.mobjects.plan import Steps
from hanoi_anim.mobjects.position_map import CopyMap, PositionMap
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.text import END, START
from hanoi_anim.mobjects.tween import refit
from hanoi_anim.puzzle.graph import Link, links, positions
from hanoi_anim.puzzle.model import Move, Peg, Position, Rules
from hanoi_anim.puzzle.solver import Transfer, solve
from hanoi_anim.sequences.map_walk import BESIDE_MAP, MAP, MapWalk
from hanoi_anim.settings.catalogue import SCENES
from hanoi_anim.stage.camera import LookAt
from hanoi_anim.stage.chapter import Chapter
from hanoi_anim.stage.pacing import QUICKEST
from hanoi_anim.wording.steps import STEP_KEYS

A, B, C = Peg
MANY_DISKS = 6
PLAN = SAFE._replace(left=SAFE.right - 4.2)
NOTE = Area(SAFE.left, SAFE.left + 4, SAFE.top - 1.4, SAFE.top)


class Graph(Chapter):
    info = SCENES["graph"]

    def construct(self) -> None:
        self.chart = PositionMap(self.disks, MAP, self.theme)
        self.note = Parts()
        self.draw_the_first_triangle()
        for disks in range(2, self.disks + 1):
            self.add_a_disk(disks)
        fractal = self.pull_back_to_the_fractal()
        self.stop()
        self.find_the_way(fractal)

    def draw_the_first_triangle(self) -> None:
        chart, board = self.chart, self.board(Position.tower(1), UNDER_TITLE, capacity=3)
        dots = [chart.dots([position]) for position in positions(1)]
        a_to_b, a_to_c, b_to_c = (chart.lines([link]) for link in links(positions(1)))
        first = chart.dot(Position.tower(1))
        self.view.cover(
            self.view.framing(first._replace(top=first.top + first.height / 5), first.height / 20)
        )
        refit(board, FRAME, self.view.area)
        self.add(board)
        self.carry(board=board)
        self.announce(self.words("graph.title"))
        with self.beat("graph.position"):
            tour = [Move(1, source, target) for source, target in pairwise((A, B, C, A))]
            self.play(after(1.6, PlayMoves(board, tour, 1.2)))
        with self.beat("graph.dots"):
            self.on("dot", Morph(board, dots[A]))
            self.on(
                "line", self.look_at_the_map(1), after(0.5, Morph(dots[A].copy(), dots[B], 1.1))
            )
            self.play(draw(a_to_b, 0.5))
        with self.beat("graph.triangle"):
            self.on("three", Morph(dots[B].copy(), dots[C], 1.1), self.count(1))
            self.on("triangle", draw(b_to_c), draw(a_to_c))
        self.join(1, *dots, a_to_b, a_to_c, b_to_c)

    def add_a_disk(self, disks: int) -> None:
        chart, smaller = self.chart, positions(disks - 1)
        copies = [chart.drawn([Position((*each.pegs, peg)) for each in smaller]) for peg in Peg]
        crossings = [link for link in links(positions(disks)) if link.move.disk == disks]
        bridges, larger = chart.lines(crossings), Morph(self.map, copies[A], 0.8)

        def copying() -> tuple[Animation, ...]:
            flights = (CopyMap(copies[A], copies[peg], len(smaller), 1.3) for peg in (B, C))
            return self.look_at_the_map(disks), after(0.5, LaggedStart(*flights, lag_ratio=0.8))

        if disks == 2:
            with self.beat("graph.copies"):
                self.on("add", larger, self.count(disks, copied=False))
                self.on("each", self.look_at_the_map(disks, 1))
                names = self.name_the_copies(copies, disks)
                self.play(Appear(names[A], shift=ORIGIN))
                for peg in (B, C):
                    flight = CopyMap(copies[A], copies[peg], len(smaller), 1.9)
                    self.play(flight, after(1.2, Appear(names[peg], shift=ORIGIN)))
                self.play(self.count(disks, seconds=0.3))
            self.join_the_first_copies(crossings, bridges)
            self.play(Vanish(names))
        elif disks == 3:
            with self.beat("graph.again"):
                self.play(larger, self.count(disks, copied=False))
                self.on("copies", *copying())
                self.on("lines", draw(bridges), self.count(disks))
        else:
            self.play(larger, self.count(disks, copied=False))
            self.play(*copying())
            self.play(draw(bridges), self.count(disks))
        self.join(disks, *copies, bridges)

    def name_the_copies(self, copies: list[Parts], disks: int) -> VGroup:
        names, scale = VGroup(), self.view.width / FRAME.width
        for peg, copy in zip(Peg, copies, strict=True):
            text = self.words("graph.copy_label", disk=disks, peg=self.pegs.short[peg])
            side = LEFT if copy.get_x() < copies[A].get_x() - self.chart.pitch / 2 else RIGHT
            label = self.palette.label(text, color=self.theme.disk_ink(disks), max_width=3)
            names.add(label.scale(scale).next_to(copy, side, GAP * scale))
        return names

    def join_the_first_copies(self, crossings: list[Link], bridges: Parts) -> None:
        pairs = [
            VGroup(self.chart.ring(start), self.chart.ring(end)) for start, _, end in crossings
        ]
        lines = [self.chart.lines([link]) for link in crossings]
        with self.beat("graph.bridges"):
            self.on("rest", Appear(pairs[0], shift=ORIGIN))
            self.play(draw(lines[0]))
            self.until("lines")
            for index in (1, 2):
                self.play(Morph(pairs[index - 1], pairs[index], 0.6))
                self.play(draw(lines[index], 0.5))
        self.remove(*VGroup(*lines).get_family()).add(bridges)
        with self.beat("graph.colours"):
            self.play(Vanish(pairs[-1]))

    def join(self, disks: int, *parts: Parts) -> None:
        """The same picture, as one map."""
        self.map = self.chart.drawn(positions(disks))
        self.remove(*VGroup(*parts).get_family()).add(self.map)

    def pull_back_to_the_fractal(self) -> VGroup:
        text = self.words("graph.name_label")
        name = self.overlay(self.label(text, color=self.theme.accent, size=LARGE, style="bold"))
        with self.beat("graph.name", **self.facts(self.disks)):
            self.play(Pulse(self.note, 1.15))
            self.on("name", Appear(name.at(SAFE.right, NOTE.top - NOTE.height / 4, END)))
        lines = self.chart.lines(links(positions(MANY_DISKS)), 0.3)
        outline = self.chart.outline(MANY_DISKS)
        with self.beat("graph.beyond", **self.facts(MANY_DISKS)):
            growing = (
                Appear(lines, shift=ORIGIN, run_time=1.4),
                after(0.8, Vanish(self.map, run_time=0.8)),
            )
            self.on("on", self.look_at_the_map(MANY_DISKS, 2.5), *growing, self.count(MANY_DISKS))
            self.on("same", Create(outline))
            for disks in range(MANY_DISKS - 1, 1, -1):
                larger, outline = outline, self.chart.outline(disks)
                self.play(Morph(larger, outline, 0.8))
            self.wait(0.6)
        return VGroup(lines, outline, name, self.note)

    def find_the_way(self, fractal: VGroup) -> None:
        rules, target = self.options.rules, self.options.target
        board = self.board(area=OpenWays.room_in(BESIDE_MAP, rules))
        walk, solution = MapWalk(self, self.chart, board), list(solve(self.start, target, rules))
        with self.beat("graph.back", disks=self.words.disks(self.disks)):
            back = after(0.6, Appear(self.map, shift=ORIGIN)), Vanish(fractal, run_time=1.3)
            self.play(LookAt(self.view, FRAME, run_time=2), *back)
            self.until("route")
            self.keep_only_the_landmarks()
            self.on("ring", Appear(board, walk.corner_names()), Create(walk.ring))
        if rules is not Rules.CLASSIC:
            with self.beat(f"graph.{rules}", source=self.pegs[A], target=self.pegs[C]):
                self.on("ways", Create(OpenWays(board, rules)))
                self.on("lines", self.chart.restrict(self.map, self.disks, rules))
        self.carry(board=board.without_disks())
        if solution:
            self.walk_to_the_goal(walk, solution)

    def keep_only_the_landmarks(self) -> None:
        """The other dots shrink to points, which leave the lines in plain sight."""
        chart, towers = self.chart, (Position.tower(self.disks, peg) for peg in Peg)
        self.landmarks = list(dict.fromkeys([*towers, self.start]))
        self.dots = chart.dots(self.landmarks)
        if others := [each for each in positions(self.disks) if each not in self.landmarks]:
            self.remove(*self.map.named["dots"].get_family()).add(self.dots)
            self.play(Morph(chart.dots(others), chart.points(others), 0.8))

    def walk_to_the_goal(self, walk: MapWalk, solution: list[Move]) -> None:
        target, moves = self.options.target, len(solution)
        self.goal = walk.goal(target)
        self.ask("graph.question", Create(self.goal), target=self.pegs[target])
        route = walk.met(solution)
        is_side = len(set(self.start.pegs)) == 1 and self.options.rules is Rules.CLASSIC
        with self.beat("graph.side" if is_side else "graph.path", moves=self.words.moves(moves)):
            self.play(walk.walk(solution, min(1.5, max(QUICKEST, 7 / moves)), self.words.moves))
            self.wait(0.8)
        if is_side and self.disks > 1:
            self.name_the_steps(walk, route)

    def name_the_steps(self, walk: MapWalk, route: list[Position]) -> None:
        chart, theme = self.chart, self.theme
        task = Transfer.tower(self.disks, self.start.pegs[0], self.options.target)
        first, last = (chart.outline(self.disks - 1, (peg,), 0.05) for peg in task[1:])
        half = len(route) // 2
        ends = [chart.place(position) for position in route[half - 1 : half + 1]]
        smaller, largest = theme.disk_ink(self.disks - 1), theme.disk_ink(self.disks)
        crossing = Shape(shapes.polyline(ends), None, largest, max(10, 22 * chart.pitch))
        crossing.set_z_index(Layer.LINE + 0.7)
        VGroup(first, last).set_stroke(smaller, 4)
        steps = Steps(task, self.start, self.palette, PLAN.rows(1, 1, 1, gap=GAP / 2))
        with self.beat("graph.steps"):
            leaving = Vanish(walk.board, walk.ring, walk.count, self.goal)
            self.play(leaving, Morph(self.dots, chart.points(self.landmarks), 0.7))
            stretches = first, crossing, last
            for key, stretch, step in zip(STEP_KEYS, stretches, steps.each, strict=True):
                step.frame.light(True, largest if stretch is crossing else smaller)
                self.on(key.removeprefix("step."), Create(stretch), Appear(step, shift=RIGHT / 2))
            self.wait(1)
        self.carry(board=steps.each[-1].board.without_disks())

    def look_at_the_map(self, disks: int, seconds: float = 1.6) -> Animation:
        area = Area.of(self.chart.outline(disks)) if disks == MANY_DISKS else self.chart.area(disks)
        return LookAt(self.view, area, 0.05 * area.height, seconds)

    def count(self, disks: int, copied: bool = True, seconds: float = 1) -> Animation:
        """The corner says which map this is, and once its copies are there, its size."""
        upper, lower = NOTE.rows(1, 1, gap=0)
        facts = self.facts(disks)
        title = self.label(facts["disks"], size=TITLE, style="bold")
        size = self.palette.label(facts["positions"], color=self.theme.muted)
        old = self.note
        self.note = Parts(title=title.inside(upper, START))
        if copied:
            self.note.put(size=size.inside(lower, START))
        return Morph(old, self.overlay(self.note), seconds)

    def facts(self, disks: int) -> dict[str, str]:
        count = self.words("graph.positions", count=len(positions(disks)))
        return {"disks": self.words.disks(disks), "positions": count}


def draw(lines: Parts, seconds: float = 1) -> Animation:
    return Create(lines, lag_ratio=0, run_time=seconds)
