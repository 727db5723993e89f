"""Why nothing shorter exists: any solution has three parts, and ours wastes nothing in them."""

from itertools import pairwise

from manim import DOWN, ORIGIN, RIGHT, Animation, VGroup, VMobject

from hanoi_anim.mobjects.count_table import closed_form
from hanoi_anim.mobjects.layout import (
    GAP,
    LARGE,
    MEDIUM,
    SAFE,
    UNDER_TITLE,
    Area,
)
from hanoi_anim.mobjects.least_table import LeastTable, Slots, slot
from hanoi_anim.mobjects.morph import Morph, Replace
from hanoi_anim.mobjects.motion import Appear, Arrive, Pulse, Ripple, Vanish, after
from hanoi_anim.mobjects.panel import Panel, framed
from hanoi_anim.mobjects.ruler import Bracket, Ruler
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import END, Formula, Span
from hanoi_anim.puzzle.solver import move_count, moves
from hanoi_anim.sequences.roundabout import OVER_STRIP, Roundabout
from hanoi_anim.settings.catalogue import SCENES
from hanoi_anim.stage.chapter import Chapter

EXAMPLE, ROW_MARKS = 4, {2: "two", 3: "three", 4: "four"}
OURS_ALONE = UNDER_TITLE.cut_bottom(1.2)[0].cut_top(0.6)[1]
OURS, _OTHER_ROW = SAFE.inset(0, GAP).cut_bottom(1)[0].rows(3.2, 1.3, gap=1.1)
OTHER_NAME, OTHER = _OTHER_ROW.columns(1, 2)
RULES, _MIDDLE, _TABLE = SAFE.rows(2, 2.9, 2.4, gap=0)
UPPER, LOWER = RULES.rows(1, 1, gap=0)
# Higher up, to leave room for the sums.
COUNTED = _MIDDLE.cut_bottom(1.5)[0]
FILLED, TABLE = _MIDDLE.cut_bottom(0.6)[0], _TABLE.narrowed(11)
RULE_SIZE = 76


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
        table = LeastTable(EXAMPLE, TABLE, self.palette)
        slots, rule = self.count_upward(table, self.add_up(solution))
        self.stop()
        self.conclude(table, *self.compare(table, slots, rule))

    def raise_the_doubt(self, solution: Roundabout) -> VMobject:
        """Gives the ruler of our own method."""
        theme, total = self.theme, move_count(self.disks)
        under = Ruler(moves(self.disks), OTHER, theme, fill=0.8)

        def shorter(count: int) -> Parts:
            text = self.words("minimal.maybe", moves=self.words.moves(count))
            length = Bracket(under.span(range(count)), self.label(text, size=LARGE), theme.good)
            slots = Parts({i: slot(under, i, theme.good, theme) for i in range(count)})
            return Parts(slots=slots, length=length)

        def method(row: Area) -> Parts:
            name, area = row.columns(1, 2)
            ruler, count = (
                solution.without_the_detour(area),
                self.label(self.words.moves(total), size=LARGE),
            )
            note, formula = self.noted("minimal.ours", closed_form(self.palette), name)
            length = Bracket(Area.of(ruler), count, theme.accent)
            return Parts(note=note, formula=formula, ruler=ruler, length=length)

        alone, ours = method(OURS_ALONE), method(OURS)
        beside = OTHER_NAME._replace(bottom=OTHER.bottom - 0.9)
        unknown = self.noted("minimal.fewest", self.formula(self.least, "= thin ?"), beside)
        self.add(alone)
        self.carry(formula=alone.named["formula"])
        self.announce(self.words("minimal.title"))
        with self.beat("minimal.doubt"):
            self.on("method", Pulse(alone.named["ruler"], 1.04))
            arriving = Appear(guess := shorter(total - 1), shift=RIGHT / 2, run_time=0.5)
            self.on("fewer", Morph(alone, ours, 0.6), after(0.4, arriving))
        with self.beat("minimal.define"):
            self.on("min", Appear(*unknown))
            for fewer in range(total - 2, 0, -1)[:2]:
                self.wait(0.5)
                self.play(Morph(guess, guess := shorter(fewer), 0.6))
        return ours.named["ruler"]

    def add_up(self, solution: Roundabout) -> Formula:
        """The three bounds rise from the strip, and make one inequality."""
        rule = self.three_parts(self.least, ">=", self.smaller, 96).inside(OVER_STRIP)
        pairs = zip(solution.bounds, rule[2::2], strict=True)
        rising = (Arrive(term, Area.of(bound.label[1]), 0.9, (0.2, 0.5)) for bound, term in pairs)
        with self.beat("minimal.bound"):
            self.on("three", Vanish(solution.board, run_time=0.3), *rising)
            self.play(Appear(VGroup(*rule[3::2]), shift=ORIGIN, run_time=0.2))
            self.on("shortest", Appear(*rule[:2], shift=RIGHT / 2))
            self.on("sum", Ripple(*rule[2::2], scale=1.1))
            self.wait(0.6)
        return rule

    def count_upward(self, table: LeastTable, inequality: Formula) -> tuple[Slots, VGroup]:
        rule = self.three_parts(self.least, ">=", self.smaller, RULE_SIZE)
        least = self.named(rule, UPPER, "minimal.fewest", self.theme.good)
        start = VGroup(table.head, table.least_name, table.least[0], *table.unknown[1:])
        rows = [Slots(n, COUNTED, self.palette) for n in range(1, EXAMPLE + 1)]

        def note(n: int) -> Animation:
            return after(0.4, Replace(table.unknown[n], table.least[n], 0.5))

        with self.beat("minimal.upward"):
            self.play(
                Vanish(self.world_but(inequality), run_time=0.3),
                Morph(inequality, rule, 0.8),
                after(0.5, Appear(least[1], start, run_time=0.5)),
            )
            self.on("one", Appear(rows[0], rows[0].sums), note(1))
            for n, (old, new) in enumerate(pairwise(rows), 2):
                before, middle, behind = new
                self.on(
                    ROW_MARKS[n],
                    Morph(old.each().copy(), behind, 0.7),
                    Morph(old.each(), before, 0.7),
                    Replace(old.sums, new.sums, 0.9),
                    after(0.5, Appear(middle, shift=DOWN / 2, run_time=0.4)),
                    note(n),
                )
            self.wait(0.8)
        return rows[-1], least

    def compare(self, table: LeastTable, counted: Slots, least: VGroup) -> tuple[Slots, VGroup]:
        """The two rules, one under the other. They give way to what follows from them."""
        whole, below = (Span(f"M({n})", self.theme.accent) for n in ("n", "n-1"))
        rule = self.three_parts(whole, "=", below, RULE_SIZE)
        ours = self.named(rule, LOWER, "minimal.ours", self.theme.accent)
        for term, above in zip(rule, least[0], strict=True):
            term.match_x(above)
        first, every = (
            Panel(area, self.theme).light(True)
            for area in (table.columns[0], table.columns[0]._replace(right=TABLE.right))
        )
        slots = Slots(EXAMPLE, FILLED, self.palette)
        verdict = self.palette.formula(self.least, ">=", whole, size=104).inside(UPPER)
        meaning = self.label(self.words("minimal.unbeaten"), size=LARGE, max_width=LOWER.width)
        with self.beat("minimal.table"):
            lowering = Morph(counted, slots, 0.6)
            self.play(Vanish(counted.sums, run_time=0.2), lowering, Appear(table.our_name))
            self.on("start", Appear(VGroup(first, table.ours[0]), shift=ORIGIN))
            self.on("rule", Appear(ours))
            following = Appear(*table.ours[1:], shift=ORIGIN, run_time=1.4)
            self.on("rows", Morph(first, every, 1.4), following)
            concluding = Replace(VGroup(least, ours), VGroup(verdict, meaning.inside(LOWER)))
            self.on("none", concluding, Vanish(every))
            self.wait(1.2)
        return slots, VGroup(verdict, meaning)

    def conclude(self, table: LeastTable, slots: Slots, verdict: VGroup) -> None:
        whole, (bound, meaning) = Span("M(n)", self.theme.accent), verdict
        result = self.palette.formula(self.least, "=", whole, "=", "2^n", "-", "1", size=88)
        with self.beat("minimal.done"):
            filling = Appear(slots.ruler, shift=DOWN, run_time=0.8)
            self.on("method", Vanish(meaning), filling, after(0.5, Vanish(slots, run_time=0.3)))
            equal = Morph(table.least_name, table.name_the_least("="), 0.6)
            self.on("exactly", equal)
            boxed = framed(result.inside(RULES.cut_top(1.7)[0]), self.theme)
            self.on("shortest", Morph(Parts(formula=bound), boxed, 0.7))
            self.wait(1.7)
        self.carry(formula=result)

    def three_parts(self, whole: Span, sign: str, tower: Span, size: float) -> Formula:
        return self.palette.formula(whole, sign, tower, "+", self.once, "+", tower, size=size)

    def named(self, rule: Formula, line: Area, key: str, color: str) -> VGroup:
        left, right = line.columns(1, 3.1)
        name = self.label(self.words(key), color=color, size=MEDIUM, max_width=left.width)
        return VGroup(rule.inside(right), name.inside(left, END))

    def noted(self, key: str, formula: Formula, area: Area) -> VGroup:
        upper, lower = Area.around(area.x, area.y, area.width, 1.5).rows(1, 1, gap=0)
        note = self.label(
            self.words(key), color=self.theme.muted, size=MEDIUM, max_width=area.width
        )
        return VGroup(note.inside(upper), formula.inside(lower))
