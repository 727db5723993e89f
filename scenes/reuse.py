"""The worksheet's method: 4 disks from the 3-disk solutions, then hanoi4, hanoi5 and hanoi(n)."""

import re
from collections.abc import Hashable, Iterator

from manim import ORIGIN, RIGHT, UP, Animation, VGroup

from hanoi_anim.mobjects.call_chain import CallChain
from hanoi_anim.mobjects.code import Code
from hanoi_anim.mobjects.layout import GAP, HUGE, LARGE, SAFE
from hanoi_anim.mobjects.line_notes import in_the_margin
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Arrive, Change, Glimpse, Vanish, after
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.split_tower import SplitTower
from hanoi_anim.mobjects.text import Span
from hanoi_anim.programs.built_in import by_purpose, fixed_height, general
from hanoi_anim.puzzle.model import Peg
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.sequences.copied_columns import CopiedColumns
from hanoi_anim.sequences.plan_as_code import PlanAsCode
from hanoi_anim.stage.chapter import Chapter

KNOWN = 3
TASK = Transfer.tower(KNOWN + 1, Peg.A, Peg.C)
STOPPING, ENDLESS = range(KNOWN, -1, -1), range(KNOWN, -3, -1)
LISTING, SIDE = SAFE.columns(2.45, 1)
HALVES = LISTING.rows(1, 1)
OVER_CALLS, CALLS = SAFE.rows(1.45, 1, gap=0.4)
ROW, ROW_END = CALLS.columns(CALLS.width - 0.75, 0.65, gap=0.1)
CODE_SIZE = 58
# In turn, over a function's tower and over the smaller one. They take the two heights.
TOWER_NAMES = (
    ("hanoi{0}", "hanoi{1}"),
    ("n = {0}", "hanoi{1}"),
    ("n = {0}", "n - 1 = {1}"),
)
ANY_HEIGHT = "hanoi(n)", "hanoi(n - 1)"
FAINT = 0.22
MARGIN = 1.2
"""Over and under the one function that is left."""


class Reuse(Chapter):
    def construct(self) -> None:
        columns, plan = CopiedColumns(self, TASK), PlanAsCode(self, TASK)
        columns.show_every_solution()
        self.stop()
        columns.deduce_one_more_disk()
        self.stop()
        plan.write_the_function(columns)
        four = plan.name_the_pegs()
        self.stop()
        self.add_the_base_case(*self.run_without_end(self.generalise(four)))

    def generalise(self, code: Code) -> Code:
        sides, heights = [half.inset(GAP) for half in HALVES], (KNOWN + 1, KNOWN + 2)
        four, five = (
            Code(fixed_height(self.words, disks), side, self.palette, CODE_SIZE)
            for disks, side in zip(heights, sides, strict=True)
        )
        fixed, counted, one_fewer = (self.towers_beside(heights, *names) for names in TOWER_NAMES)
        with self.beat("reuse.five"):
            self.play(
                Vanish(self.world_but(code), run_time=0.25),
                after(0.15, Morph(code, four, 0.6)),
                after(0.6, Appear(fixed[0], run_time=0.35)),
                after(
                    max(0.65, self.time_to("five")), Appear(VGroup(five, fixed[1]), shift=UP / 2)
                ),
            )
            self.on("calls", Glimpse(five.marks(r"\s\s+hanoi|4"), 1.7, 0.25))
        self.programs = [four, five]
        taking, passing = (
            [
                Code(_with_n(code, calls), side, self.palette, CODE_SIZE)
                for code, side in zip((four, five), sides, strict=True)
            ]
            for calls in (False, True)
        )
        with self.beat("reuse.merge"):
            # Each highlight slides from a number to what takes its place.
            numbers, taken = _marks(self.programs, r"\d"), _marks(taking, r"\d|n")
            passed = _marks(passing, "n| -| 1")
            self.on("numbers", Appear(numbers, shift=ORIGIN))
            counting = VGroup(*taking, *counted, taken)
            self.on("replace", Morph(VGroup(four, five, *fixed, numbers), counting))
            self.on("named", Morph(counting, VGroup(*passing, *one_fewer, passed)))
        return self.merge(passing, one_fewer, passed)

    def merge(self, twins: list[Code], towers: list[SplitTower], marks: VGroup) -> Code:
        """Their lines are matched one by one. Then one is laid on the other, as on a tracing."""
        lines = self.without_a_base_case()
        card, side = (each.inset(0, MARGIN) for each in (LISTING, SIDE))
        merged = Code(lines, card.inset(1.5 * GAP), self.palette, CODE_SIZE)
        tower = SplitTower(KNOWN + 2, KNOWN + 2, ANY_HEIGHT, side, self.palette)
        upper, lower = twins
        tracing = merged.copy().set_opacity(FAINT)
        with self.beat("reuse.same"):
            lit = marks
            for line in range(len(lines)):
                bars = Parts(upper=upper.bar(line), lower=lower.bar(line))
                self.play(Morph(lit, lit := bars, 0.22))
            fading = Change(lower, lambda: lower.set_opacity(FAINT), 0.25)
            # The lower tower has the upper one in it.
            self.play(Vanish(lit, towers[0], run_time=0.25), fading)
            self.on("same", Morph(VGroup(upper, lower, towers[1]), VGroup(merged, tracing, tower)))
            self.remove(*tracing.get_family())
            self.play(Appear(Panel(card, self.theme), shift=ORIGIN, run_time=0.3))
            self.on("itself", Appear(*merged.marks(r"\s*hanoi"), shift=ORIGIN))
            self.wait(0.5)
        return merged

    def towers_beside(self, heights: tuple[int, int], *patterns: str) -> list[SplitTower]:
        """What each function moves, and the part of it that it leaves to a call."""
        towers = []
        for disks, area in zip(heights, SIDE.rows(1, 1), strict=True):
            names = [pattern.format(disks, disks - 1) for pattern in patterns]
            towers.append(SplitTower(disks, max(heights), names, area, self.palette))
        return towers

    def run_without_end(self, merged: Code) -> tuple[Code, CallChain]:
        """Each call comes out of the one before, and nothing stops them at 0."""
        lines = self.without_a_base_case()
        code = Code(lines, OVER_CALLS, self.palette, LARGE)
        chain = CallChain(ENDLESS, ROW, self.palette)
        stopping = self.stopping_chain()
        onward = self.palette.formula(Span("dots.c", self.theme.bad), size=HUGE).inside(ROW_END)
        calling = code.bar(list(lines).index("clear"))

        def calls(
            links: CallChain, counts: range, start: float, each: float
        ) -> Iterator[Animation]:
            for index, n in enumerate(counts):
                coming_out = Arrive(links.named[n], links.places[n + 1], each, (0.45, 1))
                yield after(start + index * each, coming_out)

        with self.beat("reuse.endless"):
            self.on(
                "runs",
                Vanish(self.world_but(merged), run_time=0.2),
                after(0.1, Morph(merged, code, 0.5)),
                after(0.35, Appear(stopping.named[KNOWN], calling, shift=ORIGIN, run_time=0.3)),
            )
            self.on("down", *calls(stopping, STOPPING[1:], 0, 0.25))
            closing_up = Morph(stopping, Parts({n: chain.named[n] for n in STOPPING}), 0.4)
            self.on("beyond", closing_up, *calls(chain, ENDLESS[KNOWN + 1 :], 0.3, 0.55))
            self.play(Appear(onward, shift=RIGHT / 2))
            self.wait(self.time_left(0.25) - 0.25)
            self.play(Vanish(calling, run_time=0.25))
        return code, chain

    def add_the_base_case(self, code: Code, endless: CallChain) -> None:
        program = by_purpose(general(self.words))
        whole = Code(program, OVER_CALLS, self.palette, LARGE)
        bar = whole.bar(list(program).index("test"), self.theme.good)
        chain = self.stopping_chain()
        chain.frames[0].light(True, self.theme.good)
        kept = Parts({n: endless.named[n] for n in STOPPING})
        with self.beat("reuse.general"):
            rule, named, *others = in_the_margin(whole, self.palette)
            lit = VGroup(bar, rule, named)
            self.on("base", Morph(code, whole), after(0.5, Appear(lit, shift=ORIGIN)))
            beyond = Vanish(self.world_but(VGroup(whole, lit, kept)), shift=RIGHT, run_time=0.35)
            self.on("stop", beyond, after(0.2, Morph(kept, chain, 0.7)))
            self.play(Appear(*others, shift=ORIGIN, run_time=0.5))
            self.on("any", Appear(*map(chain.tick, reversed(STOPPING)), run_time=1), Vanish(bar))
        self.programs.append(whole)
        self.carry(code=whole)

    def stopping_chain(self) -> CallChain:
        """In the middle, with cards as narrow as those of the endless one."""
        return CallChain(STOPPING, CALLS.narrowed(ROW.width), self.palette, room_for=len(ENDLESS))

    def without_a_base_case(self) -> dict[str, str]:
        return by_purpose(line for line in general(self.words) if line.purpose != "test")


def _marks(programs: list[Code], pattern: str) -> VGroup:
    return VGroup(mark for code in programs for mark in code.marks(pattern))


def _with_n(code: Code, in_calls: bool) -> dict[Hashable, str]:
    """On the way from `hanoi4` to `hanoi(n)`: its own number gives way to n, then its calls'."""
    lines = {name: re.sub(r"(?<=def hanoi)\d\(", "(n, ", text) for name, text in code.texts.items()}
    if not in_calls:
        return lines
    return {name: re.sub(r"(?<=  hanoi)\d\(", "(n - 1, ", text) for name, text in lines.items()}
