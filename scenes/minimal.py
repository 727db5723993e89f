"""Why nothing shorter exists: any solution has three parts, and ours wastes nothing in them."""

from manim import DOWN, ORIGIN, RIGHT, Animation, VGroup

from hanoi_anim.mobjects.layout import GAP, LARGE, MEDIUM, SAFE, TITLE, UNDER_TITLE, Area
from hanoi_anim.mobjects.least_table import LeastTable, places
from hanoi_anim.mobjects.morph import Morph, Replace
from hanoi_anim.mobjects.motion import Appear, Glide, Pulse, Ripple, Vanish, after
from hanoi_anim.mobjects.panel import Panel, framed
from hanoi_anim.mobjects.ruler import Bracket, Ruler
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import Formula, Span
from hanoi_anim.puzzle.solver import move_count, moves
from hanoi_anim.sequences.roundabout import UNDER_STRIP, Roundabout
from hanoi_anim.settings.catalogue import SCENES
from hanoi_anim.stage.chapter import Chapter

EXAMPLE, ROW_MARKS = 4, ("one", "two", "three", "four")
(OUR_NAME, OURS), (OTHER_NAME, OTHER) = (
    row.columns(1, 2) for row in UNDER_TITLE.cut_bottom(1)[0].rows(2.5, 1.5, gap=1.1)
)
# Where the short rows leave room.
CORNER = Area(-0.7, SAFE.right, 1.2, SAFE.top)
UPPER, LOWER = CORNER.inset(0, GAP).rows(1, 1, gap=0)
RULE_SIZE = 56


class Minimal(Chapter):
    info = SCENES["minimal"]

    def construct(self) -> None:
        # In a colour of its own, so that it is not read as M.
        self.least, self.smaller = (Span(f'"Min"({n})', self.theme.good) for n in ("n", "n-1"))
        self.once = Span("1", self.theme.warm)
        solution = Roundabout(self, self.smaller, self.once)
        ours = solution.without_the_detour(OURS)
        self.raise_the_doubt(ours)
        solution.reach_the_first_move(ours)
        self.stop()
        solution.reach_the_last_move()
        self.stop()
        table, rule = self.count_upward(self.add_up(solution.bounds))
        self.stop()
        self.fill_the_places(*self.compare(table, rule))

    def raise_the_doubt(self, ours: Parts) -> None:
        theme, total = self.theme, move_count(self.disks)
        under = Ruler(moves(self.disks), OTHER, theme)

        def shorter(count: int) -> Parts:
            text = self.words("minimal.maybe", moves=self.words.moves(count))
            length = Bracket(under.span(range(count)), self.label(text, size=LARGE), theme.good)
            return Parts(places=places(under, range(count), theme.good, theme), length=length)

        count = self.label(self.words.moves(total), size=LARGE)
        known = self.noted("minimal.ours", self.formula("M(n) =", "2^n", "-", "1"), OUR_NAME)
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

    def add_up(self, bounds: list[Bracket]) -> Formula:
        """The three labels close ranks, and make one inequality."""
        rule = self.least_rule(TITLE).inside(UNDER_STRIP.cut_top(GAP / 2)[1])
        signs, terms = zip(*(bound.label for bound in bounds), strict=True)
        with self.beat("minimal.bound"):
            self.play(Ripple(*(bound.label for bound in bounds), run_time=1.1))
            self.on("three", Vanish(*signs), Morph(VGroup(terms), VGroup(*rule[2::2]), 0.8))
            self.play(Appear(*rule[3::2], shift=ORIGIN, run_time=0.3))
            self.on("shortest", Appear(*rule[:2], shift=RIGHT / 2))
            self.wait(0.9)
        return rule

    def count_upward(self, rule: Formula) -> tuple[LeastTable, Formula]:
        table = LeastTable(EXAMPLE, SAFE, self.palette)
        kept = self.least_rule(RULE_SIZE).inside(UPPER)
        start = (table.named[name] for name in ("rule", "disks", "least"))
        first_row = after(0.3, Appear(VGroup(*start, *table.numbers, table.bounds[0])))
        sums, worked = VGroup(), VGroup()
        with self.beat("minimal.upward"):
            leaving = Vanish(self.world_but(rule), run_time=0.3)
            self.play(leaving, first_row, Morph(rule, kept))
            for n, mark in enumerate(ROW_MARKS, 1):
                earlier, sums = sums, table.sums(n) if n > 1 else VGroup()
                working = Replace(worked, worked := self.worked_out(n), 0.7)
                self.on(
                    mark, Vanish(earlier, run_time=0.2), working, *self.building(table, n, sums)
                )
        table.put(sums=sums)
        return table, kept

    def worked_out(self, n: int) -> Formula:
        name, above = (
            Span(text, self.theme.good) for text in (f'"Min"({n})', str(move_count(n - 1)))
        )
        spans = name, ">=", above, "+", self.once, "+", above
        return self.formula(*spans).inside(LOWER)

    def building(self, table: LeastTable, n: int, sums: VGroup) -> list[Animation]:
        """The row above comes down twice, around one new place."""
        row, above = table.places[n], table.places[n - 1]
        arrivals = (
            Glide(part, Area.of(above).centre, 0.9, peeled=True)
            if n > 1 and index != 1
            else Appear(part)
            for index, part in enumerate(row)
        )
        return [
            Pulse(table.numbers[n], 1.4, 0.6),
            *(after(0.25 * index, arrival) for index, arrival in enumerate(arrivals)),
            after(0.5 * len(row), Appear(VGroup(sums, table.bounds[n]), run_time=0.4)),
        ]

    def compare(self, narrow: LeastTable, rule: Formula) -> tuple[LeastTable, Formula]:
        table = LeastTable(EXAMPLE, SAFE, self.palette, compared=True)
        table.put(sums=table.sums(EXAMPLE))
        whole, below = (Span(f"M({n})", self.theme.accent) for n in ("n", "n-1"))
        ours = self.palette.formula(whole, "=", below, "+", self.once, "+", below, size=RULE_SIZE)
        for term, twin in zip(ours.inside(LOWER), rule, strict=True):
            term.match_x(twin)
        first, every = (Panel(table.down_to(n), self.theme).light(True) for n in (0, EXAMPLE))
        verdict = self.palette.formula(self.least, ">=", whole, size=96).inside(UPPER)
        meaning = self.palette.label(self.words("minimal.unbeaten"), max_width=LOWER.width)
        with self.beat("minimal.table"):
            leaving = Vanish(self.world_but(narrow, rule))
            self.play(leaving, Morph(narrow, table, 0.8))
            self.on("start", Appear(first, shift=ORIGIN))
            self.on("rule", Appear(ours))
            concluding = Replace(VGroup(rule, ours), VGroup(verdict, meaning.inside(LOWER)), 0.8)
            self.on("none", Morph(first, every, 1.4), after(0.9, concluding))
        return table, verdict

    def fill_the_places(self, table: LeastTable, verdict: Formula) -> None:
        """Our moves drop into the places, and none is left over."""
        rows = range(EXAMPLE + 1)
        whole = Span("M(n)", self.theme.accent)
        result = self.palette.formula(self.least, "=", whole, "=", "2^n", "-", "1", size=72)
        with self.beat("minimal.done"):
            self.play(Vanish(self.world_but(table, verdict), run_time=0.25))
            ours = Appear(*map(table.ruler, rows[1:]), shift=DOWN / 2, run_time=0.9)
            self.on("method", ours, after(0.5, Vanish(*table.places)))
            self.on("exactly", *(Morph(table.bounds[n], table.least(n, "=")) for n in rows))
            self.on(
                "shortest", Morph(Parts(formula=verdict), framed(result.inside(CORNER), self.theme))
            )
            self.wait(1.7)
        self.carry(formula=result)

    def least_rule(self, size: float) -> Formula:
        spans = self.least, ">=", self.smaller, "+", self.once, "+", self.smaller
        return self.palette.formula(*spans, size=size)

    def noted(self, key: str, formula: Formula, area: Area) -> VGroup:
        upper, lower = Area.around(area.x, area.y, area.width, min(area.height, 1.5)).rows(
            1, 1, gap=0
        )
        note = self.label(
            self.words(key), color=self.theme.muted, size=MEDIUM, max_width=area.width
        )
        return VGroup(note.inside(upper), formula.inside(lower))
