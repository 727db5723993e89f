"""Moves only between neighbours: five steps, a counter in base 3, and every dot of the map."""

from manim import ORIGIN, Animation, Create, VGroup

from hanoi_anim.mobjects.blocks import Block
from hanoi_anim.mobjects.count_table import CountTable, recurrence
from hanoi_anim.mobjects.layout import (
    GAP,
    HUGE,
    SAFE,
    TITLE,
    TITLE_STRIP,
    UNDER_TITLE,
    Area,
    line_height,
)
from hanoi_anim.mobjects.morph import Morph, Replace
from hanoi_anim.mobjects.motion import Appear, Change, Pulse, Ripple, Vanish, after
from hanoi_anim.mobjects.moves import Rewind
from hanoi_anim.mobjects.open_ways import WithWays
from hanoi_anim.mobjects.panel import framed
from hanoi_anim.mobjects.plan import Steps, goal_ghost, plan_title
from hanoi_anim.mobjects.position_map import PositionMap
from hanoi_anim.mobjects.refusal import Refuse, Sign
from hanoi_anim.mobjects.restacking import Reset
from hanoi_anim.mobjects.ruler import Ruler
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import START, Span
from hanoi_anim.puzzle.graph import positions
from hanoi_anim.puzzle.model import Peg, Position, Rules
from hanoi_anim.puzzle.solver import Transfer, move_count, moves
from hanoi_anim.sequences.counted_moves import CountedMoves
from hanoi_anim.sequences.five_steps import FiveSteps
from hanoi_anim.sequences.growing_table import GrowingTable
from hanoi_anim.sequences.growing_tower import GrowingTower
from hanoi_anim.sequences.map_walk import BESIDE_MAP, MAP, UNDER_COUNT, MapWalk
from hanoi_anim.settings.catalogue import SCENES
from hanoi_anim.stage.chapter import Chapter
from hanoi_anim.stage.pacing import QUICKEST

A, B, C = Peg
RULES = Rules.ADJACENT
ABOVE_FOOT, FOOT = SAFE.cut_bottom(line_height(HUGE))
ROWS, _ = ABOVE_FOOT.cut_bottom(1.1)
OVER_RULER, STRIP = SAFE.rows(5.2, 1, gap=0.3)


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
        hops = list(across.split(rules=RULES))
        with self.beat("adjacent.one", moves=self.words.moves(len(hops))):
            self.on("takes", five.hop_by_hop(board, across, 1))
        self.play(Rewind(board, hops, 1), Vanish(five.counts[0]))
        self.play(Morph(single, five.large, 0.7))

    def find_the_five_steps(self, five: FiveSteps) -> Steps:
        tower, board = five.large.board, five.small.board
        goal, title = goal_ghost(tower, self.task), plan_title(self.task, self.palette, TITLE_STRIP)
        facts = {"disks": self.words.disks(self.disks), "moves": self.words.moves(self.task.cost)}
        self.ask("adjacent.question", Create(goal), Appear(title), **facts)
        stop = tower.ghost(range(self.disks, self.disks + 1), B)
        route = VGroup(tower.route(*pegs, self.theme.ink) for pegs in ((A, B), (B, C)))
        with self.beat("adjacent.middle", spare=self.pegs[B]):
            self.play(Pulse(tower.disk(self.disks), 1.1))
            self.on("hops", Create(route))
            self.on("stop", Create(stop, run_time=0.6))
            self.wait(0.5)
        with self.beat("adjacent.there"):
            self.play(Vanish(stop, route, goal))
            pace = min(1, max(QUICKEST, 5.6 / five.tasks[0].cost_under(RULES)))
            self.on("far", five.hop_by_hop(tower, five.tasks[0], pace))
        board.display(tower.position)
        with self.beat("adjacent.trip"):
            self.play(Vanish(title), Morph(five.large, five.small, 0.8))
            block = Block(board, self.disks - 1)
            self.on("block", Create(block), five.drop(0))
            self.on("hop", Vanish(block, run_time=0.2), *five.play(1))
        with self.beat("adjacent.back"):
            self.on("way", Refuse(board, five.tasks[3], 1.6))
            self.on("back", *five.play(2))
            self.on("hop", *five.play(3))
        with self.beat("adjacent.rebuild"):
            self.on("third", *five.play(4))
            steps = five.spread(ABOVE_FOOT)
            self.wait(0.6)
        return steps

    def count_the_moves(self, steps: Steps) -> Ruler:
        ink = self.theme.disk_ink
        rule, for_two = (
            recurrence(self.palette, rules=RULES, colored_as=n).inside(FOOT)
            for n in (self.disks, 2)
        )

        def light(first: int, color: str) -> Animation:
            frames = VGroup(step.frame for step in steps.each[first::2])
            return Change(frames, lambda: frames.set_stroke(color, 4))

        with self.beat("adjacent.sum"):
            self.play(Appear(rule[0]))
            self.on("towers", Appear(rule[1]), light(0, ink(self.disks - 1)))
            self.on("moves", Appear(rule[2:]), light(1, ink(self.disks)))
        rows = GrowingTable(self, 2, ROWS, across=2 * move_count(2, RULES))
        tower = GrowingTower(self, beside := Area(1.9, SAFE.right, -2.1, 2.2))
        with self.beat("adjacent.table"):
            self.play(Vanish(steps, run_time=0.2))
            self.play(Appear(rows.table, tower.shown, run_time=0.3))
            self.play(tower.add_disk(beside, 0.2))
            self.until("two")
            rows.add_row(1, 1.4, alongside=tower.step)
            self.play(tower.add_disk(beside, 0.9), Morph(rule, for_two))
            self.until("above")
            rows.add_row(2, 3, alongside=tower.step)
        facts = {"disks": self.words.disks(self.disks), "moves": self.words.moves(self.total)}
        above = move_count(self.disks - 1, RULES)
        thrice, twice = Span(f"3 times {above}", ink(self.disks - 1)), Span("2", ink(self.disks))
        worked = self.formula(f"M({self.disks}) =", thrice, "+", twice).inside(FOOT)
        with self.beat("adjacent.answer", above=above, **facts):
            self.play(Replace(for_two, worked, 0.3), Vanish(tower.shown, run_time=0.3))
            for n in range(3, self.disks + 1):
                wider = CountTable(n - 1, n, ROWS, self.palette, RULES)
                self.play(rows.pull_back(wider, 0.5))
                rows.add_row(n, 1.5)
            self.on("answer", Pulse(rows.table.named["M", self.disks], 1.5))
            self.wait(0.6)
        return self.spot_the_powers(rows.table)

    def spot_the_powers(self, old: CountTable) -> Ruler:
        """Gives the last row's ruler, which steps down to make room."""
        accent, (left, right) = self.theme.accent, OVER_RULER.columns(1.7, 1)
        table = CountTable(self.disks, self.disks, left, self.palette, RULES, bars=False)
        ruler = Ruler(moves(self.disks, rules=RULES), STRIP, self.theme)
        powers = (
            self.palette.formula(f"= {3**n} - 1 =", Span(f"3^{n}", accent), "- 1", size=TITLE).at(
                table.moves_x + GAP, table.y(n), START
            )
            for n in range(self.disks + 1)
        )
        closed = self.formula("M(n) =", Span("3^n", accent), "-", "1").inside(right)
        new = Parts(table.named).put({("ruler", self.disks): ruler})
        with self.beat("adjacent.powers"):
            self.play(Vanish(self.world_but(old), run_time=0.25), Morph(old, new, 0.6))
            self.play(Appear(*powers, run_time=0.4))
            self.on("power", Appear(framed(closed, self.theme)))
            self.wait(1.4)
        return ruler

    def count_in_base_three(self, ruler: Ruler) -> Parts:
        counted = CountedMoves(self, OVER_RULER, ruler)
        counter, shown = counted.counter, WithWays(counted.board, RULES)
        third = (self.total + 1) // 3
        with self.beat("adjacent.base"):
            self.play(Vanish(self.world_but(ruler)), after(0.4, Appear(shown)))
            self.on("base", Appear(counter))
            self.on("digits", counted.count_to(2, 1.1))
        with self.beat("adjacent.names"):
            self.on("carry", counted.count_to(3, 2.4))
            self.on("up", Pulse(counter.disks[1], 1.3), Pulse(counted.board.disk(2), 1.15))
            self.play(counted.count_to(third, min(0.9, max(QUICKEST, 6 / third))))
        with self.beat("adjacent.onward"):
            self.play(counted.count_to(self.total, max(QUICKEST, 4 / self.total)))
        with self.beat("adjacent.full", moves=self.words.moves(self.total)):
            self.play(Change(counter, counter.rest, 0.2), Ripple(*counter.digits, run_time=0.8))
            self.on("makes", Pulse(counter.count, 1.3))
        return shown

    def visit_every_position(self, finished: Parts) -> None:
        chart = PositionMap(self.disks, MAP, self.theme)
        drawn = chart.drawn(positions(self.disks))
        board = self.board(Position.tower(self.disks, C), BESIDE_MAP, 2)
        with self.beat("adjacent.map", source=self.pegs[A], target=self.pegs[C]):
            self.play(Vanish(self.world_but(finished)), Morph(finished, WithWays(board, RULES)))
            self.play(Reset(board, Position.tower(self.disks)), Appear(drawn, shift=ORIGIN))
            walk = MapWalk(self, chart, board)
            self.play(Appear(walk.corner_names(), walk.ring, walk.goal(C), shift=ORIGIN))
            # Without their boards, the dots leave the lines in plain sight.
            self.play(Morph(drawn.named["dots"], chart.points(positions(self.disks)), 0.7))
            way = board.route(A, C, self.theme.bad)
            closed = VGroup(way, Sign(board, allowed=False).move_to(way.get_top()))
            self.on("erase", chart.restrict(drawn, self.disks, RULES), Appear(closed))

        def visited(made: int) -> str:
            return self.words("graph.positions", count=made + 1)

        with self.beat("adjacent.road"):
            self.play(Vanish(closed))
            run = list(moves(self.disks, rules=RULES))
            self.on("follow", walk.walk(run, max(QUICKEST, 6 / self.total), visited))
        upper, lower = UNDER_COUNT.rows(1, 1.6, gap=0)
        made = self.label(self.words.moves(self.total), size=TITLE, style="bold").inside(upper)
        power = self.formula(f"{self.total} =", Span(f"3^{self.disks}", self.theme.good), "- 1")
        facts = {"positions": visited(self.total), "moves": made.text}
        with self.beat("adjacent.every", **facts):
            self.on("every", Pulse(walk.count, 1.3))
            self.on("between", Appear(made))
            self.on("why", Appear(framed(power.inside(lower), self.theme)))
            self.wait(self.time_left())
