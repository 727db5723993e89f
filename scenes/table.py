"""M(n) row by row, each ruler made of two copies of the one above. Then its closed form."""

from manim import DOWN, RIGHT, Animation, LaggedStart, VGroup

from hanoi_anim.mobjects.count_table import CountTable, recurrence
from hanoi_anim.mobjects.layout import FRAME, GAP, HUGE, SAFE, UNDER_TITLE, Area, line_height
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Change, Pulse, Vanish, after
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.plan import STEP_KEYS
from hanoi_anim.mobjects.ruler import Ruler, brackets
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import END, START, Formula, Label, Span
from hanoi_anim.puzzle.recurrence import pieces
from hanoi_anim.puzzle.solver import move_count, moves
from hanoi_anim.sequences.growing_table import GrowingTable
from hanoi_anim.settings.catalogue import SCENES
from hanoi_anim.stage.camera import LookAt
from hanoi_anim.stage.chapter import Chapter

OPENING, ASKED, SEEN_SHARE = 3, 5, 0.78
TALL, FOOT = SAFE.cut_bottom(line_height(HUGE))
ROWS, _ = TALL.cut_bottom(0.85)
FIRST_ROWS = Area.around(-3.7, 1.52, 0.62 * FRAME.width, 0.62 * FRAME.height)


class Table(Chapter):
    info = SCENES["table"]

    def construct(self) -> None:
        self.asked = min(ASKED, self.disks)
        self.rows = GrowingTable(self, self.asked - 1, ROWS)
        self.recall_the_three_steps()
        self.fill_the_rows()
        self.stop()
        table, guess = self.spot_the_powers()
        self.stop()
        self.topple_the_rows(self.take_one_step(table, guess))

    def recall_the_three_steps(self) -> None:
        area = UNDER_TITLE.inset(0.6, 0).rows(1, 6, 3.4)[1]
        ruler = Ruler(moves(OPENING), area, self.theme, numbered=True)
        self.add(ruler)
        self.carry(ruler=ruler)
        self.announce(self.words("table.title"))
        steps = brackets(ruler, pieces(OPENING), list(map(self.words, STEP_KEYS)), self.palette)
        with self.beat("table.steps"):
            for mark, bracket in zip(("tower", "move", "again"), steps, strict=True):
                self.on(mark, Appear(bracket))
        example = self.formula(f"M({OPENING}) = {move_count(OPENING)}").inside(FOOT)
        with self.beat("table.zero"):
            self.on("count", Appear(example))
            self.on("none", Vanish(ruler, steps, example))
            self.view.cover(FIRST_ROWS)
            self.play(Appear(self.rows.table))
            self.on("zero", Pulse(self.rows.table.named["M", 0], 1.6))

    def fill_the_rows(self) -> None:
        rows, asked, words = self.rows, self.asked, self.words
        with self.beat("table.build"):
            rows.add_row(1, 1)
            rows.add_row(2, 3, ("above", "bar", "again"))
        example, self.rule = (recurrence(self.palette, n).inside(FOOT) for n in (asked - 1, None))
        with self.beat("table.rule"):
            self.play(LookAt(self.view, FRAME, run_time=1))
            for n in range(3, asked):
                rows.add_row(n, 2)
            self.play(Appear(example))
            self.wait(0.8)

        pulling = rows.pull_back(CountTable(asked - 1, asked, ROWS, self.palette), 1.2)
        unknown = VGroup(rows.table.number(asked), rows.table.count(asked, "?", self.theme.warm))
        self.ask("table.question", pulling, after(1, Appear(unknown)), disks=words.disks(asked))
        half, total = move_count(asked - 1), words.moves(move_count(asked))
        with self.beat("table.answer", half=half, moves=total):
            side, once = Span(str(half), self.theme.accent), Span("1", self.theme.warm)
            found = self.formula(f"M({asked}) =", side, "+", once, "+", side).inside(FOOT)
            self.play(Vanish(unknown, run_time=0.15), Morph(example, found, 0.4))
            rows.add_row(asked, 2.1)
            self.wait(0.4)
            self.play(Morph(found, self.rule, 0.7), rows.annotate(Parts()))
        if self.disks > asked:
            self.stop()
            total = words.moves(move_count(self.disks))
            with self.beat("table.growth", disks=words.disks(self.disks), moves=total):
                self.outgrow_the_frame()
                self.play(Pulse(rows.table.named["M", self.disks], 1.5, 0.9))

    def outgrow_the_frame(self) -> None:
        """Each new ruler runs off the frame, and the view draws back until its end is in sight."""

        def showing(last: int) -> CountTable:
            across = move_count(last) / (1 if last == self.disks else SEEN_SHARE)
            return CountTable(last, self.disks, TALL, self.palette, across=across)

        self.play(self.rows.pull_back(showing(self.asked), 0.6))
        for n in range(self.asked + 1, self.disks + 1):
            self.rows.add_row(n, 0.55, sums=False)
            self.play(self.rows.pull_back(showing(n), 0.5))

    def spot_the_powers(self) -> tuple[Parts, Formula]:
        left, right = SAFE.columns(1.15, 1)
        table = CountTable(self.disks, self.disks, left, self.palette, bars=False)
        heading, sums, powers = table.plus_one(left.columns(3.7, 1, gap=0)[0].right, 2)
        with self.beat("table.powers"):
            self.play(Vanish(self.rule), self.rows.annotate(Parts()), Morph(self.rows.table, table))
            self.on("add", Appear(heading, *sums, shift=0.4 * RIGHT, run_time=1.3))
            self.on("powers", Appear(*powers, shift=0.3 * RIGHT, run_time=1))
        guess = self.formula("M(n) =", "2^n", "-", "1", Span("quad ?", self.theme.warm))
        with self.beat("table.guess"):
            self.on("guess", Appear(guess.inside(right), shift=RIGHT))
        return Parts(table=table, columns=VGroup(heading, sums, powers)), guess

    def take_one_step(self, powers: Parts, guess: Formula) -> CountTable:
        """The induction, a step of algebra at a time. Gives the table that will join it."""
        numbers, names, work = SAFE.columns(1.05, 0.8, 2.35)
        lines, table = (
            work.inset(0, 0.15).rows(*[1] * 6),
            CountTable(self.disks, self.disks + 1, numbers, self.palette, bars=False),
        )
        two, below, minus, one = (Span(s, self.theme.accent) for s in ("2", "M(n-1)", "-", "1"))
        assumed = Span("2^(n-1)", self.theme.accent), minus, one
        plus_one = "+", Span("1", self.theme.warm)
        put_in = two, "paren.l", *assumed, "paren.r", *plus_one
        spread = two, "times", assumed[0], minus, two, "times", one, *plus_one
        doubled = Span("2^n", self.theme.accent), minus, two, *plus_one

        def step(line: int, *spans: str | Span) -> Formula:
            return self.formula("M(n) =", *spans).inside(lines[line], START)

        def name(line: int, key: str) -> Label:
            label = self.palette.label(
                self.words(key), color=self.theme.muted, size=44, max_width=names.width
            )
            return label.at(names.right - GAP, lines[line].y, END)

        goal, to_show = (
            step(5, "2^n", "-", "1", Span("quad ?", self.theme.warm)),
            name(5, "table.to_show"),
        )
        hypothesis = self.formula(below, "=", *assumed).inside(lines[0], START)
        with self.beat("table.suppose"):
            centred = LookAt(
                self.view,
                FRAME._replace(left=FRAME.left + 1.6, right=FRAME.right + 1.6),
                run_time=1,
            )
            self.play(Vanish(powers), Morph(guess, goal), centred)
            self.play(Appear(to_show))
            self.on("suppose", Appear(name(0, "table.supposed"), hypothesis))
        with self.beat("table.substitute"):
            self.on("rule", Appear(name(1, "table.our_rule"), step(1, two, below, *plus_one)))
            line = step(2, *put_in)
            value = Morph(VGroup(*hypothesis[2:]).copy(), VGroup(*line[3:6]), 1.4)
            self.on("put", Appear(VGroup(*line[:3], *line[6:])), value)
        result = step(5, "2^n", "-", "1")
        with self.beat("table.induction"):
            self.on("double", Morph(step(2, *put_in), step(3, *spread)))
            why = Formula("2 times 2^(n-1) = 2^n", color=self.theme.muted, size=44)
            why.at(names.right - GAP, lines[4].y, END)
            self.on("gives", Morph(step(3, *spread), step(4, *doubled)), Appear(why))
            self.on("get", Vanish(goal), Morph(step(4, *doubled), result, 1.2))
            frame = Panel(Area.of(result).inset(-GAP), self.theme).light(True)
            self.on("holds", Appear(frame), Vanish(to_show, why))
        self.proved = name(5, "table.proved").set_fill(self.theme.good)
        self.carry(formula=result)
        return table

    def topple_the_rows(self, table: CountTable) -> None:
        check = self.palette.formula(Span("= 2^0 - 1", self.theme.good), size=44)

        def prove(n: int) -> Animation:
            row = table.row(n)
            return Change(row, lambda: row.set_fill(self.theme.good).shift(GAP / 2 * RIGHT), 0.4)

        with self.beat("table.formula"):
            self.play(LookAt(self.view, FRAME, run_time=0.6), Appear(table))
            self.on("zero", prove(0), Appear(check.at(table.moves_x + GAP, table.y(0), START)))
            dominoes = map(prove, range(1, self.disks + 1))
            self.on("next", LaggedStart(*dominoes, lag_ratio=0.6))
            onward = self.palette.formula(Span("dots.v", self.theme.good), size=table.size)
            self.play(
                Appear(
                    onward.at(table.moves_x - GAP, table.y(self.disks + 1)),
                    self.proved,
                    shift=DOWN / 4,
                )
            )
