"""Why nothing shorter exists: any solution has three parts, and ours wastes nothing in them."""

from manim import DOWN, ORIGIN, RIGHT, AnimationGroup, LaggedStart, VGroup, VMobject

from hanoi_anim.mobjects.count_table import closed_form
from hanoi_anim.mobjects.empty_places import EmptyPlaces
from hanoi_anim.mobjects.layout import (
    FRAME,
    GAP,
    HUGE,
    LARGE,
    SAFE,
    TITLE,
    UNDER_TITLE,
    Area,
)
from hanoi_anim.mobjects.least_table import LeastTable
from hanoi_anim.mobjects.morph import Morph, Replace
from hanoi_anim.mobjects.motion import Appear, Arrive, Pulse, Ripple, Vanish, after
from hanoi_anim.mobjects.panel import framed
from hanoi_anim.mobjects.ruler import Bracket, closed_up
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import START, Formula, Label, Span
from hanoi_anim.mobjects.tween import refit
from hanoi_anim.puzzle.solver import move_count
from hanoi_anim.sequences.filled_places import FilledPlaces
from hanoi_anim.sequences.roundabout import OVER_STRIP, Roundabout
from hanoi_anim.settings.catalogue import SCENES
from hanoi_anim.stage.camera import LookAt
from hanoi_anim.stage.chapter import Chapter

SIZE_MARKS = "one", "two", "three", "four"
FIRST_ROWS = 2
"""The camera starts close on the table, down to this row."""
OURS_ALONE = UNDER_TITLE.inset(0, GAP).cut_bottom(1)[0]
OURS, _OTHER_ROW = OURS_ALONE.rows(2.8, 0.9, gap=1.2)
OTHER_NAME, OTHER = _OTHER_ROW.columns(1, 2)
HEADLINE, TABLE = SAFE.rows(1.4, 5.8, gap=GAP)
VERDICT, MEANING = HEADLINE.columns(1, 1.3)


class Minimal(Chapter):
    info = SCENES["minimal"]

    def construct(self) -> None:
        # In a colour of its own, so that it is not read as M.
        self.least, self.smaller = (Span(f'"Min"({n})', self.theme.good) for n in ("n", "n-1"))
        self.once = Span("1", self.theme.warm)
        solution = Roundabout(self, self.smaller, self.once)
        ours = self.raise_the_doubt(solution)
        first_move = solution.reach_the_first_move(ours)
        self.stop()
        solved = solution.reach_the_last_move(first_move)
        self.stop()
        table = LeastTable(len(SIZE_MARKS), TABLE, self.palette)
        rule, bounds, notes = self.count_upward(table, solution, self.add_up(solution, solved))
        self.stop()
        self.conclude(table, *self.compare(table, rule, bounds, notes))

    def raise_the_doubt(self, solution: Roundabout) -> VMobject:
        """Gives the ruler of our own method."""
        alone, ours = (self.our_method(solution, row) for row in (OURS_ALONE, OURS))
        total, beside = move_count(self.disks), OTHER_NAME._replace(bottom=OTHER.bottom - 0.9)
        unknown = self.noted("minimal.fewest", self.formula(self.least, "= thin ?"), beside)
        self.add(alone)
        self.carry(formula=alone.named["formula"])
        self.announce(self.words("minimal.title"))
        with self.beat("minimal.doubt"):
            self.on("method", Pulse(alone.named["ruler"], 1.04))
            arriving = Appear(guess := self.guess(total - 1), shift=RIGHT / 2, run_time=0.5)
            self.on("fewer", Morph(alone, ours, 0.6), after(0.4, arriving))
        with self.beat("minimal.define"):
            self.on("min", Appear(*unknown))
            for fewer in range(total - 2, 0, -1)[:2]:
                self.wait(0.5)
                self.play(Morph(guess, guess := self.guess(fewer), 0.6))
        return ours.named["ruler"]

    def our_method(self, solution: Roundabout, row: Area) -> Parts:
        name, area = row.columns(1, 2)
        note, formula = self.noted("minimal.ours", closed_form(self.palette), name)
        ruler = solution.without_the_detour(closed_up(area, move_count(self.disks)))
        count = self.label(self.words.moves(move_count(self.disks)), size=LARGE)
        length = Bracket(Area.of(ruler), count, self.theme.accent)
        return Parts(note=note, formula=formula, ruler=ruler, length=length)

    def guess(self, count: int) -> Parts:
        """A shorter solution, whose moves nobody knows."""
        name = self.label(self.words("minimal.maybe", moves=self.words.moves(count)), size=LARGE)
        return EmptyPlaces(
            count, self.disks, closed_up(OTHER, move_count(self.disks)), name, self.theme
        )

    def add_up(self, solution: Roundabout, solved: VGroup) -> Formula:
        """The three bounds rise from the strip, and make one inequality where `solved` was."""
        rule = self.inequality(96).inside(OVER_STRIP)
        pairs = zip(solution.bounds, rule[2::2], strict=True)
        rising = (Arrive(term, Area.of(bound.label[1]), 0.9, (0.45, 0.7)) for bound, term in pairs)
        with self.beat("minimal.bound"):
            self.until("three", early=0.9)
            self.play(Ripple(*(bound.label for bound in solution.bounds), run_time=0.9))
            self.on("three", Vanish(solved, run_time=0.3), *rising)
            self.play(Appear(VGroup(*rule[3::2]), shift=ORIGIN, run_time=0.2))
            self.on("shortest", Appear(*rule[:2], shift=RIGHT / 2))
            self.on("sum", Ripple(*rule[2::2], scale=1.06))
            self.wait(0.3)
        return rule

    def count_upward(
        self, table: LeastTable, solution: Roundabout, inequality: Formula
    ) -> tuple[Formula, VGroup, VGroup]:
        """Each row's bars are those above, one more, and those again.

        Gives the inequality, now over the table, the bounds, and the notes beside the bars.
        """
        large, rule = self.doubled(96).inside(OVER_STRIP), self.doubled(HUGE).inside(HEADLINE)
        start = table.bound(0).scale(1.6).next_to(inequality, DOWN, 1.6 * GAP)
        notes = VGroup(map(table.worked, range(1, len(table.towers))))
        bounds = [table.bound(n, is_known=not n) for n in range(FIRST_ROWS + 1)]
        known = VGroup(bounds[0], *map(table.bound, range(1, len(table.towers))))
        close = table.down_to(FIRST_ROWS)
        with self.beat("minimal.upward"):
            self.on("zero", Appear(start))
            twins = (Pulse(bound.label) for bound in solution.bounds[::2])
            self.on("double", Morph(inequality, large, 0.8), *twins)
            self.until("one", early=0.6)
            refit(self.world_but(large), FRAME, close)
            self.view.cover(close)
            self.play(
                Vanish(self.world_but(large, start), run_time=0.2),
                Morph(start, bounds[0], 0.6),
                Morph(self.overlay(large), self.overlay(rule), 0.6),
                after(0.3, Appear(VGroup(*table.towers[: len(bounds)], *bounds[1:]), run_time=0.3)),
            )
            for n, mark in enumerate(SIZE_MARKS, 1):
                showing = [table.lay_the_bars(n), after(0.5, Appear(notes[n - 1], run_time=0.4))]
                if n <= FIRST_ROWS:
                    showing.append(Morph(bounds[n], known[n]))
                else:
                    showing.append(Appear(table.towers[n], known[n], run_time=1))
                if n == FIRST_ROWS + 1:
                    showing.append(LookAt(self.view, FRAME, run_time=1.1))
                self.on(mark, *showing)
        return rule, known, notes

    def compare(
        self, table: LeastTable, rule: Formula, bounds: VGroup, notes: VGroup
    ) -> tuple[Formula, Label]:
        """Our counts stand beside the bounds. Gives a verdict, and its meaning."""
        theme, names = self.theme, self.name_the_columns(table)
        ours = [table.our_count(n) for n in range(len(table.towers))]
        zeros, *rows = (
            AnimationGroup(Pulse(least[2], 1.5, 0.6), Pulse(own[2], 1.5, 0.6))
            for least, own in zip(table.least, ours, strict=True)
        )
        verdict = self.palette.formula(self.least, ">=", Span("M(n)", theme.accent), size=96)
        meaning = self.label(self.words("minimal.unbeaten"), size=LARGE, max_width=MEANING.width)
        with self.beat("minimal.table"):
            self.play(
                Vanish(notes, *table.towers, run_time=0.25),
                Replace(rule, names, 0.7),
                after(0.5, Appear(table.underline(), *ours, shift=DOWN / 4, run_time=0.3)),
                *(after(0.2, each) for each in table.open_the_columns(bounds, 0.55)),
            )
            self.on("start", zeros)
            self.on("rule", Appear(table.doubling(), shift=DOWN / 4, run_time=1))
            self.on("rows", LaggedStart(*rows, lag_ratio=0.6, run_time=1.8))
            concluding = VGroup(verdict.inside(VERDICT), meaning.inside(MEANING))
            self.on("none", Replace(names, concluding))
            self.wait(1.5)
        return verdict, meaning

    def name_the_columns(self, table: LeastTable) -> VGroup:
        def name(key: str, color: str, column: Area) -> Label:
            label = self.label(self.words(key), color=color, size=TITLE, max_width=4.3)
            return label.at(column.left, HEADLINE.y - GAP, START)

        least = name("minimal.fewest", self.theme.good, table.columns[0])
        ours = name("minimal.ours", self.theme.accent, table.columns[2])
        return self.overlay(VGroup(least, ours))

    def conclude(self, table: LeastTable, verdict: Formula, meaning: Label) -> None:
        whole, trial = Span("M(n)", self.theme.accent), FilledPlaces(self, TABLE)
        result = self.palette.formula(self.least, "=", whole, "=", "2^n", "-", "1", size=HUGE)
        boxed = framed(result.inside(HEADLINE), self.theme)
        with self.beat("minimal.done"):
            leaving = Vanish(self.world_but(verdict, meaning), run_time=0.25)
            self.play(leaving, after(0.1, trial.come_from(Area.of(table.needed[-1]))))
            trial.fill()
            concluding = Morph(Parts(formula=verdict), boxed, 0.7)
            self.on("shortest", trial.count_them(), Vanish(meaning, run_time=0.2), concluding)
            self.wait(1.5)
        # Over the temple's own overlay, where it will land.
        self.carry(formula=self.overlay(result), board=trial.board.without_disks())

    def inequality(self, size: float) -> Formula:
        tower = self.smaller
        return self.palette.formula(self.least, ">=", tower, "+", self.once, "+", tower, size=size)

    def doubled(self, size: float) -> Formula:
        twice = Span("2 thin", self.theme.good), self.smaller
        return self.palette.formula(self.least, ">=", *twice, "+", self.once, size=size)

    def noted(self, key: str, formula: Formula, area: Area) -> VGroup:
        upper, lower = Area.around(area.x, area.y, area.width, 1.5).rows(1, 1, gap=0)
        note = self.label(self.words(key), color=self.theme.muted, size=LARGE, max_width=area.width)
        return VGroup(note.inside(upper), formula.inside(lower))
