"""M(n) row by row, each ruler made of two copies of the one above. Then its closed form."""

from manim import DOWN, ORIGIN, RIGHT, Animation, Create, VGroup, Wait

from hanoi_anim.mobjects.count_table import SUMS_HEIGHT, CountTable, closed_form, recurrence
from hanoi_anim.mobjects.layout import (
    FRAME,
    GAP,
    HUGE,
    LARGE,
    SAFE,
    UNDER_TITLE,
    Area,
    line_height,
)
from hanoi_anim.mobjects.morph import Morph, Replace
from hanoi_anim.mobjects.motion import Appear, Change, Glimpse, Pulse, Vanish, after
from hanoi_anim.mobjects.panel import framed
from hanoi_anim.mobjects.refusal import Refuse
from hanoi_anim.mobjects.ruler import Bracket, Ruler, brackets, closed_up
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import MIDDLE, START, Formula, Span
from hanoi_anim.mobjects.tween import shapes_but
from hanoi_anim.puzzle.model import Peg, Rules
from hanoi_anim.puzzle.recurrence import counting_base, piece_tasks, pieces
from hanoi_anim.puzzle.solver import Transfer, move_count, moves
from hanoi_anim.sequences.five_steps import FiveSteps
from hanoi_anim.sequences.growing_table import GrowingTable
from hanoi_anim.sequences.induction import Induction
from hanoi_anim.sequences.long_rows import LongRows
from hanoi_anim.sequences.played_rows import SHORT_ROWS, PlayedRows
from hanoi_anim.sequences.travel import coming_from
from hanoi_anim.settings.catalogue import SCENES
from hanoi_anim.stage.camera import LookAt
from hanoi_anim.stage.chapter import Chapter
from hanoi_anim.wording.steps import STEP_KEYS

OPENING, ASKED, ROWS_TO_A_SENTENCE = 3, 5, 5
TALL, FOOT = SAFE.rows(SAFE.height - line_height(HUGE), line_height(HUGE), gap=0.1)
ROWS, _ = TALL.cut_bottom(SUMS_HEIGHT)
RULE, RESULT = Area(-1.2, SAFE.right, 2.4, SAFE.top), Area(-2.6, SAFE.right - 2 * GAP, 2, 3.4)
UNDER_THE_NAMES, NAME_WIDTH = 1.2, 3.4
BESIDE = Area(1.4, SAFE.right, -1.4, 0)
"""Where a table of two rows leaves room for its example."""
PATTERN = RULE._replace(left=1, bottom=2.3)


class Table(Chapter):
    info = SCENES["table"]

    def construct(self) -> None:
        self.rules = rules = self.options.rules
        self.asked = min(ASKED, self.disks) if rules is Rules.CLASSIC else ASKED - 1
        self.is_short = self.asked <= OPENING
        self.aside = BESIDE if self.is_short else FOOT
        # Never the row that is asked for.
        self.recalled = min(OPENING, self.asked - 1)
        self.rows = GrowingTable(self, self.asked - 1, ROWS)
        self.played, self.stated = PlayedRows(self, self.rows), VGroup()
        if rules is Rules.CLASSIC:
            self.recall_the_three_steps()
        else:
            self.show_the_five_steps()
        self.start_the_table()
        self.fill_the_rows()
        # Under cyclic rules, the counts are no powers, and their closed form holds square roots.
        if rules is not Rules.CYCLIC:
            self.base = counting_base(rules)
            self.stop()
            guess, table = self.spot_the_powers()
            self.stop()
            Induction(self, self.base).prove(self.key("induction"), guess, table)

    def key(self, name: str) -> str:
        """Of a sentence that depends on the rules."""
        return f"table.{name}" if self.rules is Rules.CLASSIC else f"table.{name}_{self.rules}"

    def recall_the_three_steps(self) -> None:
        area = closed_up(
            UNDER_TITLE.rows(6, 4)[0].cut_top(GAP)[1], move_count(self.recalled), NAME_WIDTH
        )
        ruler = Ruler(moves(self.recalled), area, self.theme, numbered=True)
        self.add(ruler)
        self.carry(ruler=ruler)
        self.announce(self.words("table.title"))
        row = pieces(self.recalled)
        steps = brackets(ruler, row, list(map(self.words, STEP_KEYS)), self.palette)
        with self.beat("table.steps"):
            for mark, bracket, piece in zip(("tower", "move", "again"), steps, row, strict=True):
                # Or the digits on the bars would be taken for counts.
                count = self.label(self.words.moves(len(piece.moves)), size=LARGE, style="bold")
                bracket.add(count.at(bracket.get_x(), area.bottom - UNDER_THE_NAMES))
                self.on(mark, Appear(bracket))

    def show_the_five_steps(self) -> None:
        five, across = FiveSteps(self, OPENING), Transfer.single(1, Peg.A, Peg.C)
        self.add(five.large.board)
        self.announce(self.words("table.title"))
        with self.beat(self.key("ways"), source=self.pegs[Peg.A], target=self.pegs[Peg.C]):
            self.on("ways", Create(five.large.ways))
            self.on("closed", Refuse(five.large.board, across, 2, rules=self.rules))
        with self.beat("table.five"):
            self.play(Morph(five.large, five.small, 0.6))
            self.play(*five.play(0))
            self.on("hop", *five.play(1))
        with self.beat("table.five_back"):
            self.play(*five.play(2))
            self.on("hop", *five.play(3))
        with self.beat("table.five_again"):
            self.play(*five.play(4))
            five.spread(TALL)
        counts = " + ".join(str(task.cost_under(self.rules)) for task in five.tasks)
        total = move_count(OPENING, self.rules)
        worked = self.formula(f"{counts} = {total}").inside(FOOT)
        with self.beat("table.five_sum", sum=counts, moves=self.words.moves(total)):
            self.play(Appear(worked))
        self.play(Vanish(worked))

    def start_the_table(self) -> None:
        name, meaning = self.formula("M(n)"), self.label(self.words("table.meaning"), size=LARGE)
        example = self.formula(f"M({self.recalled}) = {move_count(self.recalled, self.rules)}")
        # In a short table, it would answer a row that is still to be worked out.
        examples = [] if self.is_short else [example]
        line = VGroup(VGroup(name, meaning).arrange(buff=GAP), *examples).arrange(buff=6 * GAP)
        with self.beat("table.zero"):
            self.on("count", Appear(*line.move_to(FOOT.centre)))
            self.until("none", early=0.3)
            self.go_down_to_the_table(VGroup(name, meaning), VGroup(*examples))
            self.on("zero", Pulse(self.rows.table.named["M", 0], 1.6))

    def go_down_to_the_table(self, notation: VGroup, example: VGroup) -> None:
        """The last line of this picture is the table's heading."""
        table, heading = self.rows.table, self.played.heading
        above = Area.around(0, heading.get_y() - notation.get_y(), FRAME.width, FRAME.height)
        # The notation slides past the first column's name, which therefore waits.
        first = table.named["disks"]
        rest = shapes_but(VGroup(table, self.played.beside_the_table), heading, first)
        # With no background, the captions have no band for the table to pass under.
        wait = 0.9 if self.options.is_clear else 0
        with coming_from(self, above, 1.3, notation, example) as travelling:
            self.play(
                travelling,
                Vanish(example, run_time=0.3),
                Morph(notation, heading, 1.3),
                after(wait, Appear(rest, shift=ORIGIN, run_time=0.4)),
                after(1, Appear(first, shift=ORIGIN, run_time=0.3)),
            )

    def state_the_rule(self) -> Animation:
        """In plain ink: only the examples take the colours of a row's bars."""
        ink, muted = self.theme.ink, self.theme.muted
        self.rule = recurrence(self.palette, rules=self.rules, max_width=RULE.width).set_fill(ink)
        self.stated = VGroup(self.rule.inside(RULE))
        if self.rules is Rules.CLASSIC:
            text = self.palette.label(self.words("table.above"), color=muted)
            self.stated.add(Bracket(Area.of(self.rule[1]).inset(0, -0.05), text, muted))
        return Appear(self.overlay(self.stated), shift=ORIGIN, run_time=0.4)

    def next_table(self) -> CountTable:
        """The short rows, with room for all those before the question, or for its own."""
        last, area = (self.asked, SAFE) if self.is_short else (self.asked - 1, ROWS)
        return CountTable(SHORT_ROWS, last, area, self.palette, self.rules)

    def worked(self, n: int) -> VGroup:
        return self.overlay(
            VGroup(recurrence(self.palette, n, rules=self.rules).inside(self.aside))
        )

    def build_by_the_rule(self) -> VGroup:
        """Gives the last row as an example of it."""
        n, rows = self.asked - 1, self.rows
        opening, example = self.played.make_room(self.next_table(), 1), self.worked(n)
        if has_its_rows := n > SHORT_ROWS + 1:
            self.add_two_rows(n, opening, example)
        with self.beat("table.rule"):
            if has_its_rows:
                self.play(self.state_the_rule())
                copies, single = (Glimpse(rows.rings(n, each), 1.2, 0.15) for each in (True, False))
                self.on("above", copies, Pulse(self.stated[1], 1.12), Pulse(example[0][1], 1.12))
                self.on("plus", single, Pulse(self.rule[-1], 1.5), Pulse(example[0][-1], 1.5))
                return example
            if self.is_short:
                self.play(opening, after(0.6, self.state_the_rule()))
                self.play(rows.count_the_pieces(n), Appear(example))
            else:
                self.play(opening, after(0.6, self.state_the_rule()))
                self.on("above", Pulse(self.stated[1], 1.12, 0.5), Appear(example, run_time=0.5))
                rows.add_row(n, 2.4)
            self.wait(0.7)
        return example

    def add_two_rows(self, n: int, opening: Animation, example: VGroup) -> None:
        """The view is close on the first, and draws back as the second starts."""
        rows, half, total = self.rows, move_count(n - 1), move_count(n)

        def draw_back(piece: int, seconds: float) -> Animation:
            return Wait(seconds) if piece else LookAt(self.view, FRAME, run_time=1)

        sizes = {"smaller": self.words.disks(n - 1), "disks": self.words.disks(n)}
        with self.beat("table.likewise", half=half, total=total, **sizes):
            closing = LookAt(self.view, rows.close_on(n - 1, SAFE), run_time=1)
            self.play(opening, after(0.1, closing))
            rows.add_row(n - 1, 2.1)
            self.wait(0.3)
            rows.add_row(n, 2.6, alongside=draw_back)
            self.play(Appear(example, run_time=0.3))

    def play_the_third_row(self) -> VGroup:
        """Under other rules, the board is needed for longer. Gives the row as an example."""
        n, example = SHORT_ROWS + 1, self.worked(SHORT_ROWS + 1)
        if self.rules is Rules.CYCLIC:
            with self.beat("table.back_cyclic"):
                self.play(self.played.make_room(self.next_table(), 1.2, keeps_a_board=True))
                self.played.add_row(n, 6)
        with self.beat(self.key("rule")):
            if self.rules is Rules.ADJACENT:
                self.play(self.played.make_room(self.next_table(), 1.2, keeps_a_board=True))
                self.played.add_row(n, 4.5)
            self.play(Appear(example))
            self.wait(0.7)
        return example

    def fill_the_rows(self) -> None:
        asked, is_classic = self.asked, self.rules is Rules.CLASSIC
        with self.beat(self.key("build")):
            self.play(self.played.turn_to(1, 0.4))
            self.played.add_row(1, 1.9)
            self.wait(0.5)
            self.play(self.played.turn_to(2, 0.5))
            self.played.add_row(2, 2.8 if is_classic else 4, ("above", "bar", "again"))
            self.wait(0.3)
        example = self.build_by_the_rule() if is_classic else self.play_the_third_row()
        self.ask_for_the_next_row(example)
        if self.disks > asked:
            self.stop()
            self.outgrow_the_frame()

    def outgrow_the_frame(self) -> None:
        long, added = LongRows(self, self.rows), range(self.asked + 1, self.disks + 1)
        early, late = added[:-ROWS_TO_A_SENTENCE], added[-ROWS_TO_A_SENTENCE:]
        total = self.words.moves(move_count(self.disks, self.rules))
        if early:
            with self.beat("table.onward"):
                long.add(early, self.stated)
        with self.beat(self.key("growth"), disks=self.words.disks(self.disks), moves=total):
            long.add(late, self.stated)
            pulse = Pulse(self.rows.table.named["M", self.disks], 1.25, 0.6)
            if self.rules is Rules.CYCLIC:
                self.play(pulse)
                self.keep_the_rule()
            else:
                self.play(pulse, self.rows.count_the_pieces(self.disks))

    def ask_for_the_next_row(self, example: VGroup) -> None:
        rows, asked, theme = self.rows, self.asked, self.theme
        question = self.formula(f"M({asked}) =", Span("thin ?", theme.warm))
        # Not under the last row's sum, which would be read as its answer.
        unknown = VGroup(question.inside(self.aside, MIDDLE if self.is_short else START))
        if asked in rows.table.rows:
            unknown.add(rows.table.number(asked), rows.table.unknown(asked))
        self.ask("table.question", Replace(example, unknown), disks=self.words.disks(asked))
        terms = [
            Span(str(task.cost_under(self.rules)), theme.disk_ink(task.disks[-1]))
            for task, _ in piece_tasks(Transfer.tower(asked, Peg.A, Peg.C), self.rules)
        ]
        added = [x for term in terms for x in ("+", term)][1:]
        found = self.formula(f"M({asked}) =", *added, f"= {move_count(asked, self.rules)}")
        key = "table.answer" if self.rules is Rules.CLASSIC else "table.answer_sum"
        facts = {"half": terms[0].text, "sum": " + ".join(term.text for term in terms)}
        with self.beat(key, moves=self.words.moves(move_count(asked, self.rules)), **facts):
            wider = CountTable(asked - 1, asked, ROWS, self.palette, self.rules)
            self.play(
                Vanish(self.played.kept, run_time=0.2),
                *([] if self.stated else [after(0.2, self.state_the_rule())]),
                rows.pull_back(wider, 1),
                Replace(unknown, VGroup(*found.inside(FOOT)[:-1])),
            )
            rows.add_row(asked, 0.65 * len(terms))
            self.play(Appear(found[-1], shift=ORIGIN, run_time=0.3))
            self.wait(0.3)

    def keep_the_rule(self) -> None:
        """With no closed form to follow, the rule is the result."""
        large = recurrence(self.palette, rules=self.rules, max_width=RESULT.width).inside(RESULT)
        frame = framed(large, self.theme).named["frame"]
        leaving = Vanish(self.world_but(self.rows.table, self.rule), run_time=0.3)
        self.play(leaving, Morph(self.rule, large), after(0.6, Appear(frame, shift=ORIGIN)))
        self.wait(1.5)

    def spot_the_powers(self) -> tuple[Formula, CountTable]:
        table = CountTable(self.disks, self.disks, SAFE, self.palette, self.rules, bars=False)
        heading, sums, powers = table.plus_one(self.base)
        numbers, bars = zip(*sums, strict=True)
        # Each ruler is drawn in to the place of the bar that then covers it.
        rulers = {
            ("ruler", n): Ruler(moves(n, rules=self.rules), Area.of(bars[n]), self.theme)
            for n in range(1, self.disks + 1)
        }
        with self.beat(self.key("powers")):
            self.until("add", early=1)
            leaving = Vanish(self.world_but(self.rows.table), run_time=0.2)
            # The rows close up before those that had left come back.
            closing = Morph(self.rows.table, Parts(table.named | rulers)).moving((0, 1), (0, 0.75))
            self.play(leaving, closing)
            self.on(
                "add",
                Appear(heading, *numbers, shift=0.4 * RIGHT, run_time=1.3),
                after(1, Vanish(*rulers.values(), run_time=0.3)),
                Appear(*bars, shift=ORIGIN, run_time=1.3),
            )
            accent, base = self.theme.accent, self.base
            seen = self.formula("M(n)", "+", "1", "=", f"{base}^n").set_fill(accent).inside(PATTERN)
            self.on("powers", Appear(*powers, shift=-0.2 * RIGHT, run_time=1), Appear(seen))
        return self.guess_from(seen), table

    def guess_from(self, seen: Formula) -> Formula:
        """The 1 that was added goes under the sign of equality, to be taken away."""
        doubt = Span("quad ?", self.theme.warm)
        guess = closed_form(self.palette, doubt, base=self.base).inside(PATTERN)
        frame = framed(guess, self.theme).named["frame"].light(True, self.theme.accent)
        terms = self.formula("M(n)", "=", f"{self.base}^n", "-", "1", doubt).inside(PATTERN)
        one, others = VGroup(*seen[1:3]), VGroup(seen[0], *seen[3:])
        with self.beat(self.key("guess")):
            self.on("guess", Change(one, lambda: one.shift(0.75 * DOWN), 0.3))
            crossing = Morph(one, VGroup(*terms[3:5]), 0.9).moving((0, 0.7), (0.65, 1))
            self.play(crossing, Morph(others, VGroup(*terms[:3]), 0.7))
            self.remove(*terms.get_family()).add(*guess[:-1])
            self.play(Appear(frame, guess[-1], shift=ORIGIN, run_time=0.4))
        return guess
