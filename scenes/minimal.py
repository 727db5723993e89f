"""Why nothing shorter exists: any solution has three parts, and ours wastes nothing in them."""

from manim import DOWN, ORIGIN, RIGHT, UP, Animation, AnimationGroup, Create, VGroup, VMobject

from hanoi_anim.mobjects.count_chains import SIZES, CountChain, TowerRow
from hanoi_anim.mobjects.count_table import closed_form
from hanoi_anim.mobjects.detour_strip import CLEAR, LAST, REBUILD, DetourStrip
from hanoi_anim.mobjects.empty_places import EmptyPlaces
from hanoi_anim.mobjects.layout import FRAME, GAP, LARGE, SAFE, UNDER_TITLE, Area
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Arrive, Leap, Pulse, Ripple, Vanish, after
from hanoi_anim.mobjects.panel import framed
from hanoi_anim.mobjects.ruler import Bracket, closed_up
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import Formula, Span
from hanoi_anim.puzzle.solver import move_count
from hanoi_anim.sequences.roundabout import Roundabout
from hanoi_anim.sequences.travel import coming_from
from hanoi_anim.settings.catalogue import SCENES
from hanoi_anim.stage.chapter import Chapter

OURS_ALONE = UNDER_TITLE.inset(0, GAP).cut_bottom(1)[0]
OURS, _OTHER_ROW = OURS_ALONE.rows(2.8, 0.9, gap=1.2)
OTHER_NAME, OTHER = _OTHER_ROW.columns(1, 2)
RULE, RULE_SIZE = SAFE.cut_bottom(1.35)[1], 88
BEFORE = Area.around(-FRAME.width, 0, FRAME.width, FRAME.height)
STRIP = SAFE._replace(bottom=-1).inset(0, GAP)


class Minimal(Chapter):
    info = SCENES["minimal"]

    def construct(self) -> None:
        # In a colour of its own, so that it is not read as M.
        self.least, self.smaller = (Span(f'"Min"({n})', self.theme.good) for n in ("n", "n-1"))
        self.once, self.ours = Span("1", self.theme.warm), Span("M(n)", self.theme.accent)
        solution = Roundabout(self, self.smaller, self.once)
        ours = self.raise_the_doubt(strip := solution.strip)
        first_move = solution.reach_the_first_move(ours)
        self.stop()
        solved = solution.reach_the_last_move(first_move)
        self.stop()
        rule, bounds = self.count_upward(strip, self.add_up(strip, solved))
        self.stop()
        self.conclude(self.compare(rule, bounds))

    def raise_the_doubt(self, strip: DetourStrip) -> VMobject:
        """Gives the ruler of our own method."""
        alone, ours = (self.our_method(strip, row) for row in (OURS_ALONE, OURS))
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

    def our_method(self, strip: DetourStrip, row: Area) -> Parts:
        name, area = row.columns(1, 2)
        note, formula = self.noted("minimal.ours", closed_form(self.palette), name)
        ruler = strip.without_the_detour(closed_up(area, move_count(self.disks)))
        count = self.label(self.words.moves(move_count(self.disks)), size=LARGE)
        length = Bracket(Area.of(ruler), count, self.theme.accent)
        return Parts(note=note, formula=formula, ruler=ruler, length=length)

    def guess(self, count: int) -> Parts:
        """A shorter solution, whose moves nobody knows."""
        name = self.label(self.words("minimal.maybe", moves=self.words.moves(count)), size=LARGE)
        area = closed_up(OTHER, move_count(self.disks))
        places = EmptyPlaces(count, self.disks, area, self.theme)
        return places.put(length=Bracket(Area.of(places), name, self.theme.good))

    def add_up(self, strip: DetourStrip, solved: VGroup) -> Formula:
        """The strip takes the place of `solved`, and its three bounds drop into one inequality."""
        tower = self.smaller
        rule = self.rule(self.least, ">=", tower, "+", self.once, "+", tower)
        with self.beat("minimal.bound"):
            self.play(Vanish(solved, run_time=0.25), after(0.1, strip.move_to(STRIP)))
            labels = (bound.label for bound in strip.bounds.values())
            self.on("needed", Ripple(*labels, scale=1.25, run_time=1.1), Appear(strip.names()))
            # The shortest does without the detour, and so moves the largest disk only once.
            self.on("shortest", strip.rulers[LAST].dimming(0.5), Pulse(strip.detour_name))
            pairs = zip(strip.bounds.values(), rule[2::2], strict=True)
            falls = (Arrive(term, Area.of(b.label[1]), 0.8, (0.25, 0.45)) for b, term in pairs)
            # Each is over its place before it is level with the signs.
            dropping = (
                after(0.15 * rank, fall.moving(across=(0, 0.75), up=(0.05, 1)))
                for rank, fall in enumerate(falls)
            )
            signs = Appear(VGroup(*rule[3::2]), shift=ORIGIN, run_time=0.25)
            named = Appear(VGroup(*rule[:2]), shift=ORIGIN, run_time=0.3)
            self.on("least", named, *dropping, after(0.9, signs))
        return rule

    def count_upward(self, strip: DetourStrip, inequality: Formula) -> tuple[Formula, Parts]:
        """Gives the rule, and the bounds that it sets under their towers."""
        twice = Span("2 thin", self.theme.good), self.smaller
        rule = self.rule(self.least, ">=", *twice, "+", self.once)
        towers, least = TowerRow(self.palette, 1.2), self.bounds(-0.45)
        cards = [least.cards[0], *(least.card(n, Span("?", self.theme.muted)) for n in SIZES[1:])]
        with self.beat("minimal.upward"):
            twins = (Pulse(strip.bounds[index].label) for index in (CLEAR, REBUILD))
            # The hop moves its term as it is built, so the wait comes first.
            self.until("double")
            self.on("double", *self.merge_the_twins(inequality, rule), *twins)
            self.until("start", early=0.6)
            # The rule stays, while the view goes on to what it gives.
            with coming_from(self, BEFORE, 1.1) as travelling:
                self.add(towers, least.head, least.dots, *cards).play(travelling)
            for n, mark in enumerate(("one", "two", "three", "four"), 1):
                arrow, step = least.links[n - 1]
                self.until(mark, early=0.35)
                self.play(Create(arrow, run_time=0.3), Appear(step, shift=ORIGIN, run_time=0.3))
                self.on(mark, Morph(cards[n], least.cards[n], 0.25))
        return rule, Parts(towers=towers, least=least)

    def merge_the_twins(self, added: Formula, doubled: Formula) -> tuple[Animation, ...]:
        """The last term hops over the 1 and sinks toward its twin, which takes a 2."""
        kept = VGroup(*doubled[:2], *doubled[3:])
        plus, last = added[5:]
        start = last.get_center()
        hopping = Leap(last.next_to(doubled[3], UP, 0.1), start, last.height / 2, 0.65)
        return (
            AnimationGroup(hopping, Vanish(last, shift=DOWN / 6, run_time=0.2), lag_ratio=1),
            Vanish(plus, run_time=0.2),
            Morph(VGroup(*added[:5]), kept, 0.8),
            after(0.6, Appear(doubled[2], shift=ORIGIN, run_time=0.25)),
        )

    def compare(self, rule: Formula, alone: Parts) -> Parts:
        """Our own counts come over the bounds. Gives the whole picture."""
        towers, least, ours = TowerRow(self.palette, 2.25), self.bounds(-1), self.counts(0)
        both, unbeaten = Parts(towers=towers, least=least), self.rule(self.least, ">=", self.ours)
        with self.beat("minimal.table"):
            arriving = Appear(ours.head, ours.cards[0], shift=RIGHT / 2, run_time=0.4)
            self.play(Morph(alone, both, 0.5), after(0.3, arriving))
            pairs = map(VGroup, ours.links, ours.cards[1:])
            self.on("rule", Appear(*pairs, ours.dots, shift=RIGHT / 2, run_time=1.2))
            columns = map(VGroup, ours.cards, least.cards)
            self.on("none", Ripple(*columns, scale=1.1), Morph(rule, unbeaten, 0.6))
        return both.put(ours=ours, result=Parts(formula=unbeaten))

    def conclude(self, compared: Parts) -> None:
        """The bounds are reached, and become plain counts."""
        least, ours = self.bounds(-1.25, sign=""), self.counts(-0.25)
        for chain in least, ours:
            chain.take("links")
        ours.light()
        equal = Parts(formula=self.rule(self.least, "=", self.ours))
        reached = Parts(towers=TowerRow(self.palette, 1.2), least=least, ours=ours, result=equal)
        result = self.rule(self.least, "=", self.ours, "=", "2^n", "-", "1")
        boxed = framed(result, self.theme)
        self.overlay(boxed.named["frame"])
        with self.beat("minimal.done"):
            self.on("takes", Morph(compared, reached))
            self.play(Morph(equal, boxed, 0.8))
            self.on("shortest", Pulse(boxed, 1.04, 0.6))
            self.wait(0.6)
        self.carry(formula=result)

    def rule(self, *spans: str | Span) -> Formula:
        return self.overlay(self.palette.formula(*spans, size=RULE_SIZE).inside(RULE))

    def bounds(self, y: float, sign: str = ">=") -> CountChain:
        return CountChain(self.palette, self.least, self.words("minimal.fewest"), y, -1, sign)

    def counts(self, y: float) -> CountChain:
        return CountChain(self.palette, self.ours, self.words("minimal.ours"), y, 1)

    def noted(self, key: str, formula: Formula, area: Area) -> VGroup:
        upper, lower = Area.around(area.x, area.y, area.width, 1.5).rows(1, 1, gap=0)
        note = self.label(self.words(key), color=self.theme.muted, size=LARGE, max_width=area.width)
        return VGroup(note.inside(upper), formula.inside(lower))
