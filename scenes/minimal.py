"""Why nothing shorter exists: any solution has three parts, and ours wastes nothing in them."""

from manim import DOWN, ORIGIN, RIGHT, Animation, AnimationGroup, LaggedStart, VGroup, VMobject

from hanoi_anim.mobjects.count_table import closed_form
from hanoi_anim.mobjects.empty_places import EmptyPlaces
from hanoi_anim.mobjects.layout import (
    GAP,
    HUGE,
    LARGE,
    MEDIUM,
    SAFE,
    UNDER_TITLE,
    Area,
)
from hanoi_anim.mobjects.least_table import LeastTable
from hanoi_anim.mobjects.morph import Morph, Replace
from hanoi_anim.mobjects.motion import Appear, Arrive, Change, Pulse, Ripple, Vanish, after
from hanoi_anim.mobjects.panel import framed
from hanoi_anim.mobjects.ruler import Bracket
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import Formula, Label, Span
from hanoi_anim.puzzle.solver import move_count
from hanoi_anim.sequences.filled_places import FilledPlaces
from hanoi_anim.sequences.roundabout import OVER_STRIP, Roundabout
from hanoi_anim.settings.catalogue import SCENES
from hanoi_anim.stage.chapter import Chapter

SIZE_MARKS = "one", "two", "three", "four"
OURS_ALONE = UNDER_TITLE.inset(0, GAP).cut_bottom(1)[0]
OURS, _OTHER_ROW = OURS_ALONE.rows(2.8, 0.9, gap=1.2)
OTHER_NAME, OTHER = _OTHER_ROW.columns(1, 2)
HEADLINE, TABLE = SAFE.rows(1.3, 5.9, gap=GAP)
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
        solution.reach_the_last_move(first_move)
        self.stop()
        table = LeastTable(len(SIZE_MARKS), TABLE, self.palette)
        rule = self.count_upward(table, self.add_up(solution))
        self.stop()
        self.conclude(table, *self.compare(table, rule))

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
        ruler = solution.without_the_detour(area)
        count = self.label(self.words.moves(move_count(self.disks)), size=LARGE)
        length = Bracket(Area.of(ruler), count, self.theme.accent)
        return Parts(note=note, formula=formula, ruler=ruler, length=length)

    def guess(self, count: int) -> Parts:
        """A shorter solution, whose moves nobody knows."""
        name = self.label(self.words("minimal.maybe", moves=self.words.moves(count)), size=LARGE)
        return EmptyPlaces(count, self.disks, OTHER, name, self.theme)

    def add_up(self, solution: Roundabout) -> Formula:
        """The three bounds rise from the strip, and make one inequality."""
        rule = self.inequality(96).inside(OVER_STRIP)
        pairs = zip(solution.bounds, rule[2::2], strict=True)
        rising = (Arrive(term, Area.of(bound.label[1]), 0.9, (0.45, 0.7)) for bound, term in pairs)
        with self.beat("minimal.bound"):
            self.until("three", early=0.9)
            self.play(Ripple(*(bound.label for bound in solution.bounds), run_time=0.9))
            self.on("three", Vanish(solution.board, run_time=0.3), *rising)
            self.play(Appear(VGroup(*rule[3::2]), shift=ORIGIN, run_time=0.2))
            self.on("shortest", Appear(*rule[:2], shift=RIGHT / 2))
            self.on("sum", Ripple(*rule[2::2], scale=1.1))
            self.wait(0.3)
        return rule

    def count_upward(self, table: LeastTable, inequality: Formula) -> Formula:
        """Gives the inequality, now over the table."""
        rule, line = self.inequality(HUGE).inside(HEADLINE), table.least
        with self.beat("minimal.upward"):
            self.play(
                Vanish(self.world_but(inequality), run_time=0.3),
                Morph(inequality, rule, 0.8),
                after(0.5, Appear(*table.towers, run_time=0.6)),
            )
            self.on("zero", Appear(VGroup(line.note, line.name(">=")), line.counts[0]))
            self.on("double", Appear(*line.arrows[: len(SIZE_MARKS)], shift=RIGHT / 2, run_time=1))
            for n, mark in enumerate(SIZE_MARKS, 1):
                counting = Appear(line.counts[n], shift=RIGHT / 2, run_time=0.8)
                self.on(mark, counting, Pulse(table.towers[n], 1.1, 0.8))
        return rule

    def compare(self, table: LeastTable, rule: Formula) -> tuple[Formula, Label]:
        """Gives what takes the inequality's place: a verdict, and its meaning."""
        least, ours, theme = table.least, table.ours, self.theme

        def match(n: int) -> Animation:
            """Our count arrives, and takes one colour with the count above."""
            above = least.counts[n]
            return AnimationGroup(
                Appear(ours.counts[n].set_fill(theme.warm), shift=DOWN / 4),
                Change(above, lambda: above.set_fill(theme.warm)),
            )

        verdict = self.palette.formula(self.least, ">=", Span("M(n)", theme.accent), size=96)
        meaning = self.label(self.words("minimal.unbeaten"), size=LARGE, max_width=MEANING.width)
        with self.beat("minimal.table"):
            self.play(Appear(VGroup(ours.note, ours.name("=")), run_time=0.4))
            self.on("start", match(0))
            self.on("rule", Appear(*ours.arrows, shift=DOWN / 4, run_time=0.9))
            later = map(match, range(1, len(ours.counts)))
            onward = Appear(VGroup(least.onward, ours.onward), shift=RIGHT / 2)
            self.on("rows", LaggedStart(*later, onward, lag_ratio=0.5, run_time=1.4))
            concluding = Replace(rule, VGroup(verdict.inside(VERDICT), meaning.inside(MEANING)))
            self.on("none", concluding, Vanish(least.arrows, ours.arrows))
            self.wait(0.5)
        return verdict, meaning

    def conclude(self, table: LeastTable, verdict: Formula, meaning: Label) -> None:
        whole, trial = Span("M(n)", self.theme.accent), FilledPlaces(self, TABLE)
        result = self.palette.formula(self.least, "=", whole, "=", "2^n", "-", "1", size=HUGE)
        boxed = framed(result.inside(HEADLINE), self.theme)
        tower = table.towers[min(self.disks, len(SIZE_MARKS))]
        with self.beat("minimal.done"):
            leaving = Vanish(self.world_but(tower, verdict, meaning), run_time=0.25)
            self.play(leaving, after(0.1, trial.grow_from(tower)))
            trial.fill(min(max(self.time_to("shortest"), 2.4), 4))
            concluding = Morph(Parts(formula=verdict), boxed, 0.7)
            self.on("shortest", trial.count_them(), Vanish(meaning, run_time=0.2), concluding)
            self.wait(1.8)
        # Over the temple's own overlay, where it will land.
        self.carry(formula=self.overlay(result), board=trial.board.without_disks())

    def inequality(self, size: float) -> Formula:
        tower = self.smaller
        return self.palette.formula(self.least, ">=", tower, "+", self.once, "+", tower, size=size)

    def noted(self, key: str, formula: Formula, area: Area) -> VGroup:
        upper, lower = Area.around(area.x, area.y, area.width, 1.5).rows(1, 1, gap=0)
        note = self.label(
            self.words(key), color=self.theme.muted, size=MEDIUM, max_width=area.width
        )
        return VGroup(note.inside(upper), formula.inside(lower))
