"""Why nothing shorter exists: any solution has three parts, and ours wastes nothing in them."""

from manim import (
    ORIGIN,
    RIGHT,
    Animation,
    AnimationGroup,
    VGroup,
    VMobject,
)

from hanoi_anim.mobjects.count_table import closed_form
from hanoi_anim.mobjects.empty_places import EmptyPlaces
from hanoi_anim.mobjects.layout import (
    GAP,
    HUGE,
    LARGE,
    TITLE,
    UNDER_TITLE,
    Area,
)
from hanoi_anim.mobjects.morph import Morph, Replace
from hanoi_anim.mobjects.motion import Appear, Arrive, Leap, Pulse, Ripple, Vanish, after
from hanoi_anim.mobjects.panel import framed
from hanoi_anim.mobjects.ruler import Bracket, closed_up
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import Formula, Span
from hanoi_anim.puzzle.solver import move_count
from hanoi_anim.sequences.least_rows import RULES, UNDER_ROWS, LeastRows
from hanoi_anim.sequences.roundabout import OVER_STRIP, Roundabout
from hanoi_anim.settings.catalogue import SCENES
from hanoi_anim.stage.chapter import Chapter

OURS_ALONE = UNDER_TITLE.inset(0, GAP).cut_bottom(1)[0]
OURS, _OTHER_ROW = OURS_ALONE.rows(2.8, 0.9, gap=1.2)
OTHER_NAME, OTHER = _OTHER_ROW.columns(1, 2)
LEAST_RULE, OUR_RULE = RULES.rows(1, 1, gap=0)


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
        rows = LeastRows(self)
        rule = self.count_upward(rows, solution, self.add_up(solution, solved))
        self.stop()
        self.conclude(rows, rule)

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
        area = closed_up(OTHER, move_count(self.disks))
        places = EmptyPlaces(count, self.disks, area, self.theme)
        return places.put(length=Bracket(Area.of(places), name, self.theme.good))

    def add_up(self, solution: Roundabout, solved: VGroup) -> Formula:
        """The three bounds rise from the strip, and make one inequality where `solved` was."""
        rule = self.inequality(96).inside(OVER_STRIP)
        pairs = zip(solution.bounds, rule[2::2], strict=True)
        rising = (Arrive(term, Area.of(bound.label[1]), 0.9, (0.45, 0.7)) for bound, term in pairs)
        with self.beat("minimal.bound"):
            self.on("three", Vanish(solved, run_time=0.3), *rising)
            self.play(Appear(VGroup(*rule[3::2]), shift=ORIGIN, run_time=0.2))
            self.on("shortest", Appear(*rule[:2], shift=RIGHT / 2))
            self.on("sum", Ripple(*rule[2::2], scale=1.06))
        return rule

    def count_upward(self, rows: LeastRows, solution: Roundabout, inequality: Formula) -> Formula:
        """Gives the rule, which has moved over the rows."""
        large, rule = self.doubled(96).inside(OVER_STRIP), self.doubled(HUGE).inside(LEAST_RULE)
        with self.beat("minimal.upward"):
            twins = (Pulse(bound.label) for bound in solution.bounds[::2])
            # The hop moves its term as it is built, so the wait comes first.
            self.until("double")
            self.on("double", *self.merge_the_twins(inequality, large), *twins)
            leaving = Vanish(self.world_but(large), run_time=0.3)
            self.on("start", leaving, Morph(large, rule, 0.8), after(0.45, rows.start(0.35)))
            for n, mark in enumerate(("one", "two", "three", "four"), 1):
                self.on(mark, rows.add_row(n, 0.5))
        return rule

    def merge_the_twins(self, added: Formula, doubled: Formula) -> tuple[Animation, ...]:
        """The last term hops over the 1 and onto its twin, which takes a 2."""
        kept = VGroup(*doubled[:2], *doubled[3:])
        plus, last = added[5:]
        start = last.get_center()
        hopping = Leap(last.move_to(doubled[3]), start, 1.3 * last.height, 0.8)
        return (
            AnimationGroup(hopping, Vanish(last, run_time=0.05), lag_ratio=1),
            Vanish(plus, run_time=0.2),
            Morph(VGroup(*added[:5]), kept, 0.8),
            after(0.6, Appear(doubled[2], shift=ORIGIN, run_time=0.25)),
        )

    def conclude(self, rows: LeastRows, rule: Formula) -> None:
        theme, text = self.theme, self.words("minimal.unbeaten")
        whole, twice = (Span(term, theme.accent) for term in ("M(n)", "2 thin M(n-1)"))
        ours = self.formula(whole, "=", twice, "+", self.once).inside(OUR_RULE)
        ours.shift((rule[1].get_x() - ours[1].get_x()) * RIGHT)
        unbeaten = self.label(text, color=theme.good, size=TITLE, max_width=UNDER_ROWS.width)
        with self.beat("minimal.table"):
            self.on("start", rows.compare())
            self.on("rule", Appear(ours), Pulse(rule, 1.06))
            self.on("none", rows.go_on(), Appear(unbeaten.inside(UNDER_ROWS)))
        result = self.palette.formula(self.least, "=", whole, "=", "2^n", "-", "1", size=84)
        boxed = framed(result.inside(RULES), theme)
        with self.beat("minimal.done"):
            self.on("takes", rows.fill(1.1))
            self.play(Replace(VGroup(rule, ours, unbeaten), boxed), rows.settle())
            self.on("shortest", Pulse(boxed, 1.04, 0.6))
            self.wait(0.8)
        # Over the temple's own overlay, where it will land.
        self.carry(formula=self.overlay(result))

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
