"""Why nothing shorter exists: any solution has three parts, and ours wastes nothing in them."""

from manim import ORIGIN, RIGHT, VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.count_table import closed_form
from hanoi_anim.mobjects.layout import (
    GAP,
    LARGE,
    MEDIUM,
    SAFE,
    UNDER_TITLE,
    Area,
    Layer,
    point,
)
from hanoi_anim.mobjects.least_table import LeastTable, slots
from hanoi_anim.mobjects.morph import Morph, Replace
from hanoi_anim.mobjects.motion import Appear, Arrive, Pulse, Ripple, Vanish, after
from hanoi_anim.mobjects.panel import framed
from hanoi_anim.mobjects.ruler import Bracket, Ruler
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.text import START, Formula, Span
from hanoi_anim.puzzle.solver import move_count, moves
from hanoi_anim.sequences.roundabout import OVER_STRIP, Roundabout
from hanoi_anim.settings.catalogue import SCENES
from hanoi_anim.stage.chapter import Chapter

EXAMPLE, ROW_MARKS = 4, ("one", "two", "three")
(OUR_NAME, OURS), (OTHER_NAME, OTHER) = (
    row.columns(1, 2) for row in UNDER_TITLE.cut_bottom(1)[0].rows(2.5, 1.5, gap=1.1)
)
RULES, ROWS = SAFE.cut_top(2)
UPPER, LOWER = RULES.rows(1, 1, gap=0)
ROWS_WITH_SUMS = Area(SAFE.left, SAFE.right, ROWS.bottom + LOWER.height, UPPER.bottom)
RULE_SIZE = 72


class Minimal(Chapter):
    info = SCENES["minimal"]

    def construct(self) -> None:
        # In a colour of its own, so that it is not read as M.
        self.least, self.smaller = (Span(f'"Min"({n})', self.theme.good) for n in ("n", "n-1"))
        self.once = Span("1", self.theme.warm)
        solution = Roundabout(self, self.smaller, self.once)
        ours = solution.without_the_detour(OURS)
        self.raise_the_doubt(ours)
        first_move = solution.reach_the_first_move(ours)
        self.stop()
        solution.reach_the_last_move(first_move)
        self.stop()
        table, rule = self.count_upward(self.add_up(solution))
        self.stop()
        self.conclude(*self.compare(table, rule))

    def raise_the_doubt(self, ours: Parts) -> None:
        theme, total = self.theme, move_count(self.disks)
        under = Ruler(moves(self.disks), OTHER, theme)

        def shorter(count: int) -> Parts:
            text = self.words("minimal.maybe", moves=self.words.moves(count))
            length = Bracket(under.span(range(count)), self.label(text, size=LARGE), theme.good)
            return Parts(slots=slots(under, range(count), theme.good, theme), length=length)

        count = self.label(self.words.moves(total), size=LARGE)
        known = self.noted("minimal.ours", closed_form(self.palette), OUR_NAME)
        beside = OTHER_NAME._replace(bottom=OTHER.bottom - 0.9)
        unknown = self.noted("minimal.fewest", self.formula(self.least, "= thin ?"), beside)
        self.add(ours, known)
        self.carry(formula=known[1])
        self.announce(self.words("minimal.title"))
        with self.beat("minimal.doubt"):
            self.on("method", Appear(Bracket(Area.of(ours), count, theme.accent)))
            self.on("fewer", Appear(guess := shorter(total - 1), shift=RIGHT / 2))
        with self.beat("minimal.define"):
            self.on("min", Appear(*unknown))
            for fewer in range(total - 2, 0, -1)[:2]:
                self.wait(0.5)
                self.play(Morph(guess, guess := shorter(fewer), 0.6))

    def add_up(self, solution: Roundabout) -> Formula:
        """The three bounds rise from the strip, and make one inequality."""
        rule = self.three_parts(self.least, ">=", self.smaller, 96).inside(OVER_STRIP)
        pairs = zip(solution.bounds, rule[2::2], strict=True)
        rising = (Arrive(term, Area.of(bound.label[1]), 0.9, (0.2, 0.5)) for bound, term in pairs)
        with self.beat("minimal.bound"):
            self.on("three", Vanish(solution.board, run_time=0.3), *rising)
            self.play(Appear(VGroup(*rule[3::2]), shift=ORIGIN, run_time=0.2))
            self.on("shortest", Appear(rule[0], shift=RIGHT / 2))
            self.on("sum", Appear(rule[1], shift=ORIGIN), Ripple(*rule[2::2], scale=1.1))
        return rule

    def count_upward(self, inequality: Formula) -> tuple[LeastTable, VGroup]:
        table, sums = LeastTable(EXAMPLE - 1, ROWS_WITH_SUMS, self.palette), VGroup()
        rule = self.three_parts(self.least, ">=", self.smaller, RULE_SIZE)
        heading = self.over_the_rows(table, rule, UPPER, "minimal.fewest", self.theme.good)
        with self.beat("minimal.upward"):
            self.play(
                Vanish(self.world_but(inequality), run_time=0.3),
                Morph(inequality, rule, 0.8),
                after(0.6, Appear(heading[1], table.bounds[0])),
            )
            for n, mark in enumerate(ROW_MARKS, 1):
                leaving = Vanish(sums, run_time=0.2)
                sums = table.sums(n) if n > 1 else VGroup()
                self.on(mark, leaving, *table.building(n, sums))
            # The last row needs smaller slots.
            large, table = table, LeastTable(EXAMPLE, ROWS_WITH_SUMS, self.palette)
            shrinking = Morph(large.down_to(EXAMPLE - 1), table.down_to(EXAMPLE - 1), 0.5)
            self.on("four", Vanish(sums, run_time=0.2), shrinking)
            self.play(*table.building(EXAMPLE, table.sums(EXAMPLE)))
            self.wait(0.7)
        return table, heading

    def compare(self, raised: LeastTable, least: VGroup) -> tuple[LeastTable, Formula]:
        """The two rules, one under the other. They give way to what follows from them."""
        table = LeastTable(EXAMPLE, ROWS, self.palette)
        whole, below = (Span(f"M({n})", self.theme.accent) for n in ("n", "n-1"))
        rule = self.three_parts(whole, "=", below, RULE_SIZE)
        for term, above in zip(rule, least[0], strict=True):
            term.match_x(above)
        ours = self.over_the_rows(table, rule, LOWER, "minimal.ours", self.theme.accent)
        first, last = (
            Shape(shapes.box(table.around(n)), self.theme.highlight, layer=Layer.PANEL)
            for n in (0, EXAMPLE)
        )
        verdict = self.palette.formula(self.least, ">=", whole, size=104).inside(UPPER)
        meaning = self.label(self.words("minimal.unbeaten"), size=LARGE, max_width=LOWER.width)
        with self.beat("minimal.table"):
            old, new = (each.down_to(EXAMPLE) for each in (raised, table))
            self.play(Vanish(self.world_but(old, least), run_time=0.2), Morph(old, new, 0.6))
            self.on("start", Appear(VGroup(first, table.ours[0]), shift=ORIGIN))
            self.on("rule", Appear(ours))
            counted = Appear(*table.ours[1:], shift=ORIGIN, run_time=1.4)
            self.on("rows", Morph(first, last, 1.4), counted)
            concluding = Replace(VGroup(least, ours), VGroup(verdict, meaning.inside(LOWER)))
            self.on("none", concluding, Vanish(last))
            self.wait(1.2)
        return table, verdict

    def conclude(self, table: LeastTable, verdict: Formula) -> None:
        whole = Span("M(n)", self.theme.accent)
        result = self.palette.formula(self.least, "=", whole, "=", "2^n", "-", "1", size=92)
        equal = (Morph(bound, table.least(n, "=")) for n, bound in enumerate(table.bounds))
        with self.beat("minimal.done"):
            leaving = Vanish(self.world_but(table.down_to(EXAMPLE), table.ours, verdict))
            self.on("method", Pulse(table.ours, 1.06))
            self.on("exactly", leaving, *table.filling(), *equal)
            boxed = framed(result.inside(RULES), self.theme)
            self.on("shortest", Morph(Parts(formula=verdict), boxed, 0.7))
            self.wait(1.9)
        self.carry(formula=result)

    def three_parts(self, whole: Span, sign: str, tower: Span, size: float) -> Formula:
        return self.palette.formula(whole, sign, tower, "+", self.once, "+", tower, size=size)

    def over_the_rows(
        self, table: LeastTable, rule: Formula, line: Area, key: str, color: str
    ) -> VGroup:
        """A rule and its name. Its single move stands over the middle of the rows."""
        rule.shift(point(table.middle.x - rule[4].get_x(), line.y - rule.get_y()))
        beside = line._replace(left=Area.of(rule).right + 1.5 * GAP)
        name = self.label(self.words(key), color=color, size=MEDIUM, max_width=beside.width)
        return VGroup(rule, name.inside(beside, START))

    def noted(self, key: str, formula: Formula, area: Area) -> VGroup:
        upper, lower = Area.around(area.x, area.y, area.width, 1.5).rows(1, 1, gap=0)
        note = self.label(
            self.words(key), color=self.theme.muted, size=MEDIUM, max_width=area.width
        )
        return VGroup(note.inside(upper), formula.inside(lower))
