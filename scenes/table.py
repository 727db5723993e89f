"""M(n) row by row, then its closed form."""

from manim import DOWN, RIGHT, Animation, FadeOut, Indicate, Mobject, VGroup

from hanoi_anim.mobjects import count_table, shapes
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.cards import Panel
from hanoi_anim.mobjects.count_table import CountTable
from hanoi_anim.mobjects.layout import BOTTOM, RIGHT_EDGE, Area, point
from hanoi_anim.mobjects.motion import Appear, Pulse, Rewrite, Swap
from hanoi_anim.mobjects.moves import Block, carry_block
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.text import END, START, Formula, Span
from hanoi_anim.puzzle.model import Peg, Position
from hanoi_anim.puzzle.solver import Transfer, move_count
from hanoi_anim.settings.catalogue import SCENES
from hanoi_anim.stage.scene import HanoiScene

NOTES = Area(1.75, RIGHT_EDGE, BOTTOM + 0.05, 2.6)
ASKED = 5


class Table(HanoiScene):
    info = SCENES["table"]

    def construct(self) -> None:
        self.heading(self.words("table.title"), max_width=12.8)
        self.table = CountTable(self.disks, self.words, self.theme)
        self.working: Mobject = VGroup()
        self.towers = self.small_board(0)
        self.add(self.table, Panel(NOTES, self.theme), self.towers)
        self.add(*(row[0] for row in self.table.rows))
        self.fill_the_rows()
        self.stop()
        self.find_the_formula()

    def fill_the_rows(self) -> None:
        table, asked, accent = self.table, min(ASKED, self.disks), self.theme.accent
        unknown = self.formula("M(n) = thin ?", y=2)
        self.add(unknown)
        with self.beat("table.zero"):
            self.play(Indicate(unknown, color=accent), run_time=1.5)
            self.wait(1.2)
            self.play(Appear(table.marker, table.rows[0][1]))
            self.play(Swap(unknown, self.formula("M(0) = 0", y=2)))
        with self.beat("table.steps"):
            self.act_out(range(1, max(3, asked - 1)))
        with self.beat("table.rule"):
            twice, once = Span("2 M(n-1)", accent), Span("1", self.theme.warm)
            rule = shapes.polyline([point(NOTES.left + 0.4, 0.7), point(NOTES.right - 0.4, 0.7)])
            recurrence = self.formula("M(n) =", twice, "+", once, y=1.3)
            self.play(Appear(recurrence, Shape(rule, stroke=self.theme.wood, width=1.5)))
            self.act_out(range(max(3, asked - 1), asked))
            self.play(Pulse(recurrence, 1.06))
            self.play(FadeOut(self.towers), run_time=0.4)
        self.ask(
            "table.question",
            table.mark(asked - 1, asked),
            self.work_out(VGroup(self.formula(f"M({asked}) = thin ?", y=0))),
            disks=self.words.disks(asked),
        )
        half, moves = move_count(asked - 1), self.words.moves(move_count(asked))
        with self.beat("table.answer", half=half, moves=moves):
            self.play(table.grow(asked, 1.6), self.work_out(self.sum_for(asked)))
            self.play(Appear(table.rows[asked][1]))
        if self.disks > asked:
            self.stop()
            disks, moves = self.words.disks(self.disks), self.words.moves(move_count(self.disks))
            with self.beat("table.growth", disks=disks, moves=moves):
                for n in range(asked + 1, self.disks + 1):
                    self.add_row(n, 1.3)

    def find_the_formula(self) -> None:
        table, accent = self.table, self.theme.accent
        rows = range(self.disks + 1)
        heading = Formula("M(n) + 1", color=self.theme.muted, size=36)
        sums = [
            self.label(self.words.number(move_count(n) + 1), color=accent, size=table.size)
            for n in rows
        ]
        powers = [Formula(f"= 2^({n})", color=accent, size=table.size - 2) for n in rows]
        with self.beat("table.powers"):
            self.play(FadeOut(table.bars, table.marker, self.working), run_time=0.4)
            column = [label.at(-1.2, table.y(n), END) for n, label in enumerate(sums)]
            heading.at(-1.2, count_table.HEADING_Y, END)
            self.play(Appear(heading, *column, shift=0.8 * RIGHT, run_time=1.5))
            column = [label.at(-1.05, table.y(n), START) for n, label in enumerate(powers)]
            self.play(Appear(*column, shift=0.3 * RIGHT, run_time=1.5))
        self.stop()
        assumed = Span("2^(n-1) - 1", accent)
        hypothesis = self.formula("M(n-1) =", assumed, y=0.2)
        with self.beat("table.suppose"):
            self.wait(1.5)
            self.play(Appear(hypothesis, run_time=1.2))
        with self.beat("table.induction"):
            doubled = self.formula("M(n) = 2 paren.l", assumed, "paren.r + 1", y=-0.45)
            self.play(Rewrite([hypothesis.copy()], doubled, 1.8))
            self.wait(0.6)
            self.play(Appear(self.formula("= 2^n - 2 + 1", y=-1.08), shift=0.4 * DOWN, run_time=1))
            frame = Panel(shapes.around(NOTES.x, -1.92, NOTES.width - 0.4, 0.9), self.theme)
            frame.light(1)
            self.play(Appear(frame, self.formula("M(n) = 2^n - 1", y=-1.92, size=60)))
        with self.beat("table.formula"):
            self.play(table.mark(0, 0), Pulse(VGroup(sums[0], powers[0]), run_time=1.5))
            self.play(table.mark(0, self.disks, 2.6))
            self.play(FadeOut(table.marker), run_time=0.3)

    def act_out(self, rows: range) -> None:
        """Adds rows while a small board plays their three steps."""
        for n in rows:
            old, self.towers = self.towers, self.small_board(n)
            self.remove(old)
            self.add(self.towers)
            self.play(Appear(self.towers.disks, run_time=0.3))
            steps = [step for step in Transfer.tower(n, Peg.A, Peg.C).steps() if step.disks]
            seconds = 1.2 + 0.4 * n
            block = Block(self.towers, n - 1 if n > 2 else 0)
            self.add_row(n, seconds, carry_block(self.towers, block, steps, seconds))
            self.remove(block)

    def add_row(self, n: int, seconds: float, *animations: Animation) -> None:
        self.play(
            self.table.mark(n - 1, n),
            self.table.grow(n, seconds),
            Appear(self.table.rows[n][1], run_time=seconds),
            self.work_out(self.sum_for(n)),
            *animations,
        )

    def small_board(self, disks: int) -> Board:
        area = Area(-2.7, 1.2, BOTTOM, self.table.y(min(ASKED, self.disks) - 0.5))
        return Board(Position.tower(disks), self.theme, area, None, ASKED - 2, ASKED - 1)

    def sum_for(self, n: int) -> VGroup:
        half = Span(self.number(move_count(n - 1)), self.theme.accent)
        return VGroup(
            self.formula(f"M({n}) =", half, "+", Span("1", self.theme.warm), "+", half, y=0),
            self.formula(f"= {self.number(move_count(n))}", y=-1.2, size=84),
        )

    def work_out(self, lines: VGroup) -> Swap:
        old, self.working = self.working, lines
        return Swap(old, lines)

    def formula(self, *spans: str | Span, y: float, size: float = 46) -> Formula:
        width = NOTES.width - 0.4
        return Formula(*spans, color=self.theme.ink, size=size, max_width=width).at(NOTES.x, y)

    def number(self, value: int) -> str:
        return f'"{self.words.number(value)}"'
