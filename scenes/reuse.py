"""The worksheet's method: 4 disks from the 3-disk solutions, then hanoi4, hanoi5 and hanoi(n)."""

import re
from itertools import permutations

from manim import DOWN, ORIGIN, UP, Animation, VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.call_stack import Card, call_spans
from hanoi_anim.mobjects.code import Code, colored
from hanoi_anim.mobjects.layout import (
    GAP,
    HUGE,
    LARGE,
    MEDIUM,
    SAFE,
    TITLE,
    UNDER_TITLE,
    Area,
    Layer,
    line_height,
)
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Change, Pulse, Ripple, Vanish, after
from hanoi_anim.mobjects.move_list import MoveColumn
from hanoi_anim.mobjects.moves import PlayMoves
from hanoi_anim.mobjects.plan import Steps
from hanoi_anim.mobjects.plan_layout import STEPS_HEIGHT
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.split_tower import SplitTower
from hanoi_anim.mobjects.text import Glyphs, Label, Span
from hanoi_anim.programs.built_in import by_purpose, fixed_height, general, traced
from hanoi_anim.programs.program import Program
from hanoi_anim.puzzle.calls import Call
from hanoi_anim.puzzle.model import Peg, Position
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.settings.options import SIGNATURES
from hanoi_anim.stage.chapter import Chapter

A, B, C = Peg
KNOWN = 3
TASK = Transfer.tower(KNOWN + 1, A, C)
STEP_LINES = ("clear", "move", "rebuild")
ENDLESS = range(3, -5, -1)
LISTING, SIDE = SAFE.columns(2.25, 1, gap=0.4)
CODE_SIZE = 58


class Reuse(Chapter):
    def construct(self) -> None:
        columns = self.deduce_four_disks()
        self.stop()
        four = self.turn_into_code(columns)
        self.stop()
        self.add_the_base_case(self.generalise(four))

    def deduce_four_disks(self) -> list[MoveColumn]:
        cells = UNDER_TITLE.cut_top(0.1)[1].columns(*[1] * 6)
        tasks = [Transfer.tower(KNOWN, *pair) for pair in permutations(Peg, 2)]
        table = {task: self.column(task, cell) for task, cell in zip(tasks, cells, strict=True)}
        clear, largest, rebuild = TASK.steps()
        self.add(*table.values())
        self.carry(clear=table[clear].labels, rebuild=table[rebuild].labels)
        self.announce(self.words("reuse.title"))
        with self.beat("reuse.table", disks=self.words.disks(KNOWN)):
            self.on("disks", *(Pulse(column.heading[0], 1.25) for column in table.values()))
            self.on("pegs", Ripple(*(column.heading[1] for column in table.values())))
        self.stop()

        listed, beside = SAFE.cut_bottom(line_height(TITLE))[0].columns(1.25, 1, gap=0.6)
        left, middle, right = listed.columns(1.2, 1, 1.2, gap=0.2)
        first, second = self.column(clear, left), self.column(rebuild, right)
        single = self.column(largest, middle.inset(0, 0.38 * middle.height))
        self.towers = self.board(Position.tower(KNOWN + 1), beside.inset(0, 0.7))
        pegs = {"spare": self.pegs[B]}
        with self.beat(
            "reuse.first", disks=self.words.disks(KNOWN + 1), source=self.pegs[A], **pegs
        ):
            kept = Morph(table.pop(clear), first), Morph(table.pop(rebuild), second)
            self.play(Vanish(*table.values()), *(after(0.3, each) for each in kept))
            self.play(Appear(self.towers))
            self.until("copy")
            self.follow(first, 0.5)
        with self.beat("reuse.middle"):
            self.play(Appear(single))
            self.follow(single, 1.2)
        with self.beat(
            "reuse.second", target=self.pegs[C], moves=self.words.moves(TASK.cost), **pegs
        ):
            self.follow(second, 0.55)
        return [first, single, second]

    def turn_into_code(self, columns: list[MoveColumn]) -> Code:
        upper, lower = SAFE.cut_top(STEPS_HEIGHT)
        start, middle = Position.tower(KNOWN + 1), SAFE.cut_top(1.6)[1].cut_top(STEPS_HEIGHT)
        first, steps = (
            Steps(TASK, start, self.palette, a.columns(1, 1, 1)) for a in (middle[0], upper)
        )
        cells = middle[1].cut_top(1.3 * line_height(LARGE))[0].columns(1, 1, 1)
        calls = [self.call(step.task, cell) for step, cell in zip(steps.each, cells, strict=True)]
        under = [
            calls[index].copy().inside(Area.of(columns[index])._replace(top=SAFE.bottom))
            for index in (0, 2)
        ]
        with self.beat("reuse.known"):
            self.on("name", Appear(*under))
            self.on("print", Pulse(columns[0], 1.05), Pulse(columns[2], 1.05))
            self.on(
                "steps", Vanish(self.towers, *(column.contents for column in columns), run_time=0.3)
            )
            frames = {index: Parts(frame=column.frame) for index, column in enumerate(columns)}
            named = Morph(Parts({0: under[0], 2: under[1]}), Parts(dict(enumerate(calls))), 1.2)
            self.play(Morph(Parts(frames), first, 1.2), named)

        area, foot = lower.inset(0, 0.1).cut_bottom(line_height(LARGE))
        code = Code(fixed_height(self.words, KNOWN + 1), area, self.palette, LARGE)
        lines = Parts(dict(zip(STEP_LINES, calls, strict=True)))
        numbers = [
            self.label(str(number), color=self.theme.warm, size=LARGE, style="bold").at(
                code.area.left + 2 * GAP, code.named[line].get_y()
            )
            for number, line in enumerate(STEP_LINES, 1)
        ]

        bars = Parts()

        def link(*indices: int) -> tuple[Animation, ...]:
            """Lights these panels, with their lines of code."""
            nonlocal bars
            old, bars = bars, Parts({i: code.bar(i - len(STEP_LINES)) for i in indices})

            def light() -> None:
                for index, step in enumerate(steps.each):
                    step.mark(index in indices, done=False)

            return Morph(old, bars, 0.4), Change(steps, light, 0.4)

        names, theme = self.pegs.short, self.theme
        roles = (
            Span(f"  {self.words(f'code.{role}')} = {names[peg]}  ", getattr(theme, role))
            for role, peg in TASK.roles.items()
        )
        cast = self.label(*roles, size=46, style="mono").inside(foot)
        with self.beat("reuse.four"):
            self.on("four", Morph(first, steps), Morph(lines, code, 1.3), Appear(*cast))
            self.on("twice", *link(0, 2), Appear(*numbers[::2]))
            self.on("move", *link(1), Appear(numbers[1]))
        function = self.words("code.third")
        before, name, rest = self.words("reuse.third", function=function).partition(function)
        example = f"    {function}({names[A]}, {names[C]}) == {names[B]}"
        spans = before, Span(name, theme.ink, "mono"), rest, Span(example, theme.ink, "mono")
        note = self.label(*spans, color=theme.spare, size=46).inside(foot)
        with self.beat("reuse.other", function=function):
            swap = Vanish(cast, run_time=0.3), after(0.3, Appear(note))
            self.play(*link(), Pulse(code.named["spare"], 1.08), *swap)
        return code

    def generalise(self, code: Code) -> Code:
        sides, heights = LISTING.rows(1, 1, gap=0.6), (KNOWN + 1, KNOWN + 2)
        four, five = (
            Code(fixed_height(self.words, disks), side, self.palette, CODE_SIZE)
            for disks, side in zip(heights, sides, strict=True)
        )
        fixed, any_height = self.towers_beside(heights, False), self.towers_beside(heights, True)
        with self.beat("reuse.five"):
            self.play(
                Vanish(self.world_but(code), run_time=0.25),
                after(0.15, Morph(code, four, 0.6)),
                after(0.4, Appear(fixed[0], run_time=0.35)),
            )
            self.on("five", Appear(five, fixed[1]))
        recursive = by_purpose(line for line in general(self.words) if line.purpose != "test")
        twins = [Code(recursive, side, self.palette, CODE_SIZE) for side in sides]
        with self.beat("reuse.merge"):
            marks = self.mark(four, five, text=r"\d")
            self.on("numbers", Appear(marks, shift=ORIGIN))
            rewriting = Morph(VGroup(four, five, *fixed), VGroup(*twins, *any_height), 1.2)
            moved = self.mark(*twins, text=r" ?(n|-|1)")
            self.on("replace", Morph(marks, moved, 1.2), rewriting)
            self.on("fewer", *(Pulse(tower.block, 1.12) for tower in any_height))
        merged = Code(recursive, LISTING, self.palette, CODE_SIZE)
        tower = any_height[1].copy().set_y(LISTING.y)
        with self.beat("reuse.same"):
            upper, lower = VGroup(twins[0], any_height[0]), VGroup(twins[1], any_height[1])
            self.play(Vanish(moved))
            joining = Vanish(upper, shift=DOWN * sides[0].y, run_time=0.5)
            self.on("same", joining, Morph(lower, VGroup(merged, tower)))
            bars = VGroup(merged.bar(list(recursive).index(name)) for name in ("clear", "rebuild"))
            self.on("itself", Appear(bars, shift=ORIGIN))
            self.wait(0.6)
        self.programs = [four, five]
        return merged

    def mark(self, *programs: Code, text: str) -> VGroup:
        """In each line, a highlight behind the spans that match."""
        marks = VGroup()
        for line in (line for program in programs for line in program.lines):
            if spans := [s for s in line if isinstance(s, Glyphs) and re.fullmatch(text, s.text)]:
                area = Area.of(VGroup(spans))
                box = Area.around(area.x, Area.of(line).y, area.width + 0.08, line_height(MEDIUM))
                marks.add(Shape(shapes.box(box, 0.06), self.theme.highlight, layer=Layer.HIGHLIGHT))
        return marks

    def towers_beside(self, heights: tuple[int, int], any_height: bool) -> list[SplitTower]:
        """What each function moves, and the part of it that it leaves to a call."""
        towers = []
        for disks, area in zip(heights, SIDE.inset(GAP, 0).rows(1, 1, gap=0.6), strict=True):
            called = Span(f"hanoi{disks - 1}", style="mono")
            text = self.words("step.smaller") if any_height else called
            name = self.palette.label(text, color=self.theme.accent, max_width=area.width)
            towers.append(SplitTower(disks, max(heights), name, area, self.theme))
        return towers

    def add_the_base_case(self, merged: Code) -> None:
        *cells, top = SIDE.rows(*[1] * (len(ENDLESS) + 1), gap=0.1)[::-1]
        built_in = traced(self.words, SIGNATURES[0], 0, self.pegs)
        call, cards = Call(ENDLESS[0], A, C), []
        for cell in cells:
            cards.append(self.card(call, built_in, cell))
            call = Call(call.disks - 1, call.source, call.spare)
        onward = self.palette.formula(Span("dots.v", self.theme.bad), size=HUGE).inside(top)
        zero = ENDLESS.index(0)
        with self.beat("reuse.endless"):
            self.play(Vanish(self.world_but(merged)), after(0.4, Appear(cards[0], shift=DOWN / 2)))
            self.on("down", Appear(*cards[1 : zero + 1], shift=DOWN / 2, run_time=0.9))
            beyond = *cards[zero + 1 :], onward
            self.on("beyond", Appear(*beyond, shift=DOWN / 2, run_time=self.time_left(1.5)))
        program = general(self.words)
        whole = Code(by_purpose(program), LISTING, self.palette, CODE_SIZE)
        bar, frame = whole.bar([line.purpose for line in program].index("test")), cards[zero].frame
        with self.beat("reuse.general"):
            self.on("base", Morph(merged, whole), after(0.5, Appear(bar)))
            self.on("stop", Vanish(*beyond, shift=UP), Change(frame, lambda: frame.light(True)))
            self.on("any", Vanish(bar))
        self.programs.append(whole)
        self.carry(code=whole)

    def card(self, call: Call, program: Program, area: Area) -> Card:
        theme = self.theme
        card = Card(call_spans(call, program, self.palette), None, area, self.palette)
        if call.disks < 0:
            card.frame.set_stroke(theme.bad, 2.4)
            card.call[2].set_fill(theme.bad)
        return card

    def call(self, task: Transfer, area: Area) -> Label:
        source, target = (self.pegs.short[peg] for peg in task[1:])
        is_tower = len(task.disks) > 1
        text = (
            f"hanoi{KNOWN}({source}, {target})" if is_tower else f'print({source}, "->", {target})'
        )
        return self.label(
            *next(colored([text], self.palette)), size=LARGE - 8, style="mono"
        ).inside(area)

    def column(self, task: Transfer, area: Area) -> MoveColumn:
        if len(task.disks) == 1:
            lines = [[Span(self.words("reuse.disk", disk=task.disks[0]), style="bold")]]
        else:
            way = self.palette.coloring("reuse.column", task)
            lines = [[Span(self.words.disks(KNOWN), self.theme.muted)], way]
        heading = [self.label(*line, size=48, max_width=area.width - 0.15) for line in lines]
        return MoveColumn(task, heading, area, self.palette)

    def follow(self, column: MoveColumn, seconds_each: float) -> None:
        def watch(index: int, share: float) -> None:
            column.light(index)

        column.frame.light(True)
        self.play(PlayMoves(self.towers, column.moves, seconds_each, watch=watch, also=[column]))
        column.frame.light(False)
        column.light(None)
