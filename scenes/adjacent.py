"""Moves only between neighbours: five steps, a counter in base 3, and every dot of the map."""

from manim import ORIGIN, Animation, Create, VGroup, VMobject

from hanoi_anim.mobjects.count_table import recurrence
from hanoi_anim.mobjects.layout import (
    FRAME,
    GAP,
    HUGE,
    SAFE,
    TITLE,
    TITLE_STRIP,
    UNDER_TITLE,
    line_height,
)
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Change, Pulse, Ripple, Vanish, after
from hanoi_anim.mobjects.moves import PlayMoves, Refuse, Rewind
from hanoi_anim.mobjects.open_ways import WithWays
from hanoi_anim.mobjects.plan import Steps, goal_ghost
from hanoi_anim.mobjects.position_map import POINT, PositionMap
from hanoi_anim.mobjects.ruler import Ruler
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import START, Formula, Readout, Span
from hanoi_anim.puzzle.graph import positions
from hanoi_anim.puzzle.model import Peg, Position, Rules
from hanoi_anim.puzzle.solver import Transfer, move_count, moves
from hanoi_anim.sequences.counted_moves import CountedMoves
from hanoi_anim.sequences.five_steps import FiveSteps
from hanoi_anim.sequences.growing_table import GrowingTable
from hanoi_anim.sequences.map_walk import BESIDE_MAP, MAP, UNDER_COUNT, MapWalk
from hanoi_anim.settings.catalogue import SCENES
from hanoi_anim.stage.camera import LookAt
from hanoi_anim.stage.chapter import Chapter
from hanoi_anim.stage.pacing import QUICKEST

A, B, C = Peg
RULES = Rules.ADJACENT
ABOVE_FOOT, FOOT = SAFE.cut_bottom(line_height(HUGE))
ROWS, STRIP = ABOVE_FOOT.cut_bottom(1.1)


class Adjacent(Chapter):
    info = SCENES["adjacent"]

    def construct(self) -> None:
        self.options = self.options.updated({"rules": RULES})
        self.task, self.total = Transfer.tower(self.disks, A, C), move_count(self.disks, RULES)
        five = FiveSteps(self, self.disks)
        self.close_the_long_way(five)
        steps = self.find_the_five_steps(five)
        self.stop()
        solution = self.count_the_moves(steps)
        self.stop()
        self.visit_every_position(self.count_in_base_three(solution))

    def close_the_long_way(self, five: FiveSteps) -> None:
        single = WithWays(self.board(Position.tower(1), UNDER_TITLE, capacity=3), RULES)
        board, across = single.board, Transfer.single(1, A, C)
        self.add(board)
        self.carry(board=board)
        self.announce(self.words("adjacent.title"))
        with self.beat("adjacent.rule", source=self.pegs[A], target=self.pegs[C]):
            self.on("next", Create(single.ways))
            self.on("straight", Refuse(board, across, 2.4, rules=RULES))
        with self.beat("adjacent.one", moves=self.words.moves(move_count(1, RULES))):
            self.on("takes", PlayMoves(board, moves(1, rules=RULES), 1))
        self.play(Rewind(board, [across], 0.8))
        self.play(Morph(single, five.large, 0.7))

    def find_the_five_steps(self, five: FiveSteps) -> Steps:
        tower, board = five.large.board, five.small.board
        goal = goal_ghost(tower, self.task)
        facts = {"disks": self.words.disks(self.disks), "moves": self.words.moves(self.task.cost)}
        self.ask("adjacent.question", Create(goal), **facts)
        stop = tower.ghost(range(self.disks, self.disks + 1), B)
        with self.beat("adjacent.middle", spare=self.pegs[B]):
            self.play(Vanish(goal), Pulse(tower.disk(self.disks), 1.1))
            self.on("stop", Create(stop, run_time=0.6))
            self.wait(1)
        hops = list(five.tasks[0].split(rules=RULES))
        count = Readout(
            TITLE_STRIP.x, TITLE_STRIP.y, color=self.theme.accent, size=TITLE, style="bold"
        )

        def count_hops(index: int, share: float) -> None:
            count.display(self.words.moves(index + 1))

        with self.beat("adjacent.there"):
            self.play(Vanish(stop))
            pace = min(1, max(QUICKEST, 5.6 / len(hops)))
            self.on("far", PlayMoves(tower, hops, pace, watch=count_hops, also=[count]))
        board.display(tower.position)
        with self.beat("adjacent.trip"):
            self.play(Morph(five.large, five.small, 0.8))
            self.on("block", Vanish(count), Appear(five.frame_the_rest(0)), five.drop(0))
            self.on("hop", *five.play(1))
        with self.beat("adjacent.back"):
            self.on("way", Refuse(board, five.tasks[3], 1.6))
            self.on("back", *five.play(2))
            self.on("hop", *five.play(3))
        with self.beat("adjacent.rebuild"):
            self.on("third", *five.play(4))
            steps, spreading = five.spread(ABOVE_FOOT)
            self.on("five", spreading)
            self.wait(1)
        return steps

    def count_the_moves(self, steps: Steps) -> VMobject:
        rule = self.overlay(recurrence(self.palette, rules=RULES).inside(FOOT))

        def light(first: int, color: str) -> Animation:
            frames = VGroup(step.frame for step in steps.each[first::2])
            return Change(frames, lambda: frames.set_stroke(color, 4))

        with self.beat("adjacent.sum"):
            self.play(Appear(rule[0]))
            self.on("towers", Appear(rule[1]), light(0, self.theme.accent))
            self.on("moves", Appear(rule[2:]), light(1, self.theme.warm))
        rows = GrowingTable(self, self.disks, ROWS)
        with self.beat("adjacent.table"):
            self.play(Vanish(steps, run_time=0.25))
            self.view.cover(rows.close_on(1))
            self.play(Appear(rows.table, run_time=0.3))
            self.until("two")
            rows.add_row(1, 1)
            for n in range(2, max(self.disks, 3)):
                self.play(LookAt(self.view, rows.close_on(n), run_time=1))
                self.until("above")
                rows.add_row(n, 3.2)
        facts = {"disks": self.words.disks(self.disks), "moves": self.words.moves(self.total)}
        above = move_count(self.disks - 1, RULES)
        thrice, twice = Span(f"3 times {above}", self.theme.accent), Span("2", self.theme.warm)
        worked = self.formula(f"M({self.disks}) =", thrice, "+", twice).inside(FOOT)
        with self.beat("adjacent.answer", above=above, **facts):
            self.play(Morph(rule, self.overlay(worked), 0.6), LookAt(self.view, FRAME, run_time=1))
            if self.disks > 2:
                rows.add_row(self.disks, 1.6)
            self.on("answer", Pulse(rows.table.named["M", self.disks], 1.5))
            self.wait(0.6)
        return self.spot_the_powers(rows, worked)

    def spot_the_powers(self, rows: GrowingTable, rule: Formula) -> VMobject:
        """Gives the last row's ruler, which steps down to make room."""
        table, accent = rows.table, self.theme.accent
        *shorter, last = (table.named["ruler", n] for n in range(1, self.disks + 1))
        ruler = Ruler(moves(self.disks, rules=RULES), STRIP.inset(0, GAP), self.theme)
        powers = (
            self.palette.formula("=", Span(f"3^{n}", accent), "- 1", size=table.size).at(
                table.moves_x + GAP, table.y(n), START
            )
            for n in range(self.disks + 1)
        )
        closed = self.formula("M(n) =", Span("3^n", accent), "-", "1").inside(ROWS.columns(1, 1)[1])
        with self.beat("adjacent.powers"):
            self.play(rows.annotate(Parts(), 0.3), Vanish(*shorter), Morph(last, ruler, 0.5))
            self.play(Appear(*powers, run_time=0.5))
            self.on("power", Vanish(rule), Appear(closed))
            self.wait(2.2)
        return ruler

    def count_in_base_three(self, solution: VMobject) -> Parts:
        area, strip = SAFE.rows(5.2, 1, gap=0.3)
        ruler = Ruler(moves(self.disks, rules=RULES), strip, self.theme)
        counted = CountedMoves(self, area, ruler)
        counter, shown = counted.counter, WithWays(counted.board, RULES)
        third = (self.total + 1) // 3
        with self.beat("adjacent.base"):
            self.play(
                Vanish(self.world_but(solution)), Morph(solution, ruler), after(0.5, Appear(shown))
            )
            self.on("base", Appear(counter))
            self.on("digits", counted.count_to(2, 1.1))
        with self.beat("adjacent.names"):
            self.on("up", counted.count_to(3, 1.8))
            self.play(counted.count_to(third, min(0.9, max(QUICKEST, 8 / third))))
        with self.beat("adjacent.onward"):
            self.play(counted.count_to(self.total, max(QUICKEST, 4 / self.total)))
        with self.beat("adjacent.full", moves=self.words.moves(self.total)):
            self.play(Change(counter, counter.rest, 0.2), Ripple(*counter.digits, run_time=0.8))
            self.on("makes", Pulse(counter.count, 1.3))
        return shown

    def visit_every_position(self, finished: Parts) -> None:
        chart = PositionMap(self.disks, MAP, self.theme)
        drawn = chart.drawn(positions(self.disks))
        board = self.board(Position.tower(self.disks, C), BESIDE_MAP, self.disks)
        with self.beat("adjacent.map", source=self.pegs[A], target=self.pegs[C]):
            self.play(Vanish(self.world_but(finished)), Morph(finished, WithWays(board, RULES)))
            self.play(Rewind(board, [self.task], 0.9), Appear(drawn, shift=ORIGIN))
            walk = MapWalk(self, chart, board)
            self.play(Appear(walk.corner_names(), walk.ring, walk.goal(C), shift=ORIGIN))
            self.on("erase", chart.restrict(drawn, self.disks, RULES))

        def visited(made: int) -> str:
            return self.words("graph.positions", count=made + 1)

        with self.beat("adjacent.road"):
            # Without their boards, the dots leave the road in plain sight.
            self.play(Morph(drawn.named["dots"], chart.points(positions(self.disks))))
            run = list(moves(self.disks, rules=RULES))
            self.on("follow", walk.walk(run, max(QUICKEST, 6 / self.total), visited, POINT))
        upper, lower = UNDER_COUNT.rows(1, 1, gap=0)
        made = self.label(self.words.moves(self.total), size=TITLE, style="bold").inside(upper)
        power = self.palette.formula(f"= 3^{self.disks} - 1", size=TITLE).inside(lower)
        facts = {"positions": visited(self.total), "moves": made.text}
        with self.beat("adjacent.every", **facts):
            self.on("every", Pulse(walk.count, 1.3))
            self.on("between", Appear(made))
            self.on("why", Appear(power))
            self.wait(self.time_left() + 0.5)
