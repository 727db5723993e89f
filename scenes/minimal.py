"""Why nothing shorter exists: any solution has three parts, and ours wastes nothing in them."""

from functools import partial

from manim import ORIGIN, RIGHT, VGroup

from hanoi_anim.mobjects.count_table import closed_form
from hanoi_anim.mobjects.layout import (
    GAP,
    HUGE,
    LARGE,
    MEDIUM,
    SAFE,
    TITLE,
    UNDER_TITLE,
    Area,
)
from hanoi_anim.mobjects.least_table import LeastTable, tiles
from hanoi_anim.mobjects.morph import Morph, Replace
from hanoi_anim.mobjects.motion import Appear, Arrive, Pulse, Ripple, Vanish, after
from hanoi_anim.mobjects.panel import Panel, framed
from hanoi_anim.mobjects.ruler import Bracket, Ruler
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import Formula, Span
from hanoi_anim.puzzle.solver import move_count, moves
from hanoi_anim.sequences.roundabout import OVER_STRIP, Roundabout
from hanoi_anim.settings.catalogue import SCENES
from hanoi_anim.stage.chapter import Chapter

EXAMPLE, ROW_MARKS = 4, ("one", "two", "three", "four")
(OUR_NAME, OURS), (OTHER_NAME, OTHER) = (
    row.columns(1, 2) for row in UNDER_TITLE.cut_bottom(1)[0].rows(2.5, 1.5, gap=1.1)
)
# Where the short rows leave room.
CORNER = Area(-0.7, SAFE.right, 1.2, SAFE.top)
UPPER, LOWER = CORNER.inset(0, GAP).rows(1, 1, gap=0)
RULES = Area(0, SAFE.right, 1.4, SAFE.top)
RULE_SIZE = 58
OVER_THE_STRIP = 2
"""The last row that has room above the strip."""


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
        self.conclude(table, self.compare(table, rule))

    def raise_the_doubt(self, ours: Parts) -> None:
        theme, total = self.theme, move_count(self.disks)
        under = Ruler(moves(self.disks), OTHER, theme)

        def shorter(count: int) -> Parts:
            text = self.words("minimal.maybe", moves=self.words.moves(count))
            length = Bracket(under.span(range(count)), self.label(text, size=LARGE), theme.good)
            return Parts(tiles=tiles(under, range(count), theme.good), length=length)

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
        rule = self.three_parts(self.least, self.smaller, 92).inside(OVER_STRIP)
        pairs = zip(solution.bounds, rule[2::2], strict=True)
        rising = (Arrive(term, Area.of(bound.label[1]), 0.9, (0.2, 0.5)) for bound, term in pairs)
        with self.beat("minimal.bound"):
            self.wait(0.4)
            self.play(Ripple(*(bound.label for bound in solution.bounds), run_time=0.8))
            self.on("three", Vanish(solution.board, run_time=0.3), *rising)
            self.play(Appear(VGroup(*rule[3::2]), shift=ORIGIN, run_time=0.2))
            self.on("shortest", Appear(*rule[:2], shift=RIGHT / 2))
            self.wait(1.4)
        return rule

    def count_upward(self, rule: Formula) -> tuple[LeastTable, Formula]:
        table, strip = LeastTable(EXAMPLE, SAFE, self.palette), self.world_but(rule)
        kept = self.three_parts(self.least, self.smaller, RULE_SIZE).inside(UPPER)
        sums, worked = VGroup(), VGroup()
        with self.beat("minimal.upward"):
            self.play(Morph(rule, kept, 0.8), after(0.5, Appear(table.start)))
            for n, mark in enumerate(ROW_MARKS, 1):
                leaving = VGroup(sums, *strip if n == OVER_THE_STRIP + 1 else ())
                sums = table.sums(n) if n > OVER_THE_STRIP else VGroup()
                working = Replace(worked, worked := self.worked_out(n), 0.7)
                self.on(mark, Vanish(leaving, run_time=0.2), working, *table.building(n, sums))
            self.wait(0.7)
        return table, kept

    def worked_out(self, n: int) -> Formula:
        name, above = (
            Span(text, self.theme.good) for text in (f'"Min"({n})', str(move_count(n - 1)))
        )
        return self.three_parts(name, above, HUGE).inside(LOWER)

    def compare(self, table: LeastTable, rule: Formula) -> Formula:
        """The two rules, one under the other. They give way to what follows from them."""
        upper, lower = RULES.rows(1, 1, gap=0)
        whole, below = (Span(f"M({n})", self.theme.accent) for n in ("n", "n-1"))
        write = partial(self.palette.formula, size=TITLE)
        least = write(self.least, ">=", "2 thin", self.smaller, "+", self.once).inside(upper)
        ours = write(whole, "=", "2 thin", below, "+", self.once).inside(lower)
        ours.shift((least[1].get_x() - ours[1].get_x()) * RIGHT)
        top_row, every_row = (Panel(table.down_to(n), self.theme).light(True) for n in (0, EXAMPLE))
        verdict = self.palette.formula(self.least, ">=", whole, size=104).inside(upper)
        meaning = self.label(self.words("minimal.unbeaten"), size=LARGE, max_width=lower.width)
        with self.beat("minimal.table"):
            self.play(
                Vanish(self.world_but(table.needed, table.tiles, rule), run_time=0.3),
                Morph(rule, least, 0.8),
                table.making_room(0.6),
                after(0.4, Appear(table.ours, run_time=0.4)),
            )
            self.on("start", Appear(top_row, shift=ORIGIN))
            self.on("rule", Appear(ours))
            concluding = Replace(VGroup(least, ours), VGroup(verdict, meaning.inside(lower)))
            self.on("rows", Morph(top_row, every_row, 1.4))
            self.on("none", concluding)
            self.wait(1.2)
        return verdict

    def conclude(self, table: LeastTable, verdict: Formula) -> None:
        whole = Span("M(n)", self.theme.accent)
        result = self.palette.formula(self.least, "=", whole, "=", "2^n", "-", "1", size=68)
        equal = (Morph(bound, table.least(n, "=")) for n, bound in enumerate(table.bounds))
        with self.beat("minimal.done"):
            leaving = Vanish(self.world_but(table.needed, table.ours, table.tiles, verdict))
            self.on("method", leaving, Pulse(table.ours, 1.06))
            self.on("exactly", *table.covering(), *equal)
            boxed = framed(result.inside(RULES), self.theme)
            self.on("shortest", Morph(Parts(formula=verdict), boxed))
            self.wait(1.3)
        self.carry(formula=result)

    def three_parts(self, whole: Span, tower: Span, size: float) -> Formula:
        return self.palette.formula(whole, ">=", tower, "+", self.once, "+", tower, size=size)

    def noted(self, key: str, formula: Formula, area: Area) -> VGroup:
        upper, lower = Area.around(area.x, area.y, area.width, 1.5).rows(1, 1, gap=0)
        note = self.label(
            self.words(key), color=self.theme.muted, size=MEDIUM, max_width=area.width
        )
        return VGroup(note.inside(upper), formula.inside(lower))
