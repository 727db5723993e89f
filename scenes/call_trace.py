"""Code, board, call stack and call tree, in step."""

from bisect import bisect_right
from collections.abc import Callable
from itertools import accumulate

from manim import Indicate, LaggedStart
from manim.utils.rate_functions import smoothstep

from hanoi_anim.mobjects.call_stack import CallStack
from hanoi_anim.mobjects.call_tree import CallTree
from hanoi_anim.mobjects.code_panel import CodePanel
from hanoi_anim.mobjects.layout import BOTTOM, LEFT_EDGE, RIGHT_EDGE, SMALL, TITLE_Y, TOP, Area
from hanoi_anim.mobjects.motion import Drive, Pulse, phase
from hanoi_anim.mobjects.moves import Flight
from hanoi_anim.mobjects.text import END, START, Label, Readout
from hanoi_anim.programs.built_in import general
from hanoi_anim.programs.tracing import State, states
from hanoi_anim.puzzle.calls import events
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.settings.catalogue import SCENES
from hanoi_anim.stage.scene import HanoiScene

# Returns are where students get lost, so they take longest.
SECONDS = {"enter": 0.5, "line": 0.35, "move": 0.9, "over": 0.45, "resume": 1.0}
QUICKEST_RETURN = 0.45


class Trace(HanoiScene):
    info = SCENES["trace"]

    def construct(self) -> None:
        self.program = general(self.words, self.options.signature, self.options.base_case)
        stream = events(self.disks, base_case=self.options.base_case)
        self.states = list(states(stream, self.program, self.start))
        self.reached = 0
        self.depth = max(len(state.stack) for state in self.states)
        self.set_the_stage()

        with self.beat("trace.start", disks=self.words.disks(self.disks)):
            self.play(Indicate(self.code.lines[0], color=self.theme.warm, scale_factor=1.04))
            self.run(self.next(lambda s: s.kind == "enter" or s.kind == "move") - 1, fill=True)
        if self.depth > 1:
            self.go_down_and_come_back()
        with self.beat("trace.largest" if self.depth > 1 else "trace.base"):
            self.run(self.next(lambda s: s.kind == "move"), fill=True)
        if self.disks > 1:
            with self.beat("trace.rebuild"):
                self.run(max(i for i, state in enumerate(self.states) if state.move))
        if self.depth > 1:
            with self.beat("trace.last"):
                self.run(len(self.states) - 2, fill=True)
        last = self.states[-1]
        facts = {"moves": self.words.moves(last.moves), "calls": self.calls(last.calls)}
        with self.beat("trace.summary", depth=self.depth, **facts):
            self.run(len(self.states) - 1)
            self.counters[-1].display(self.words("trace.deepest", depth=self.depth))
            for counter in self.counters:
                self.play(Indicate(counter, color=self.theme.warm, scale_factor=1.1), run_time=1.3)

    def go_down_and_come_back(self) -> None:
        with self.beat("trace.stack"):
            self.run(self.next(lambda s: len(s.stack) == self.depth), fill=True)
        with self.beat("trace.tree"):
            nodes = (self.tree.node(call) for call, _ in self.states[self.reached].stack)
            pulses = (Pulse(each, 1.15) for each in (self.tree_heading, *nodes))
            self.play(LaggedStart(*pulses, lag_ratio=0.7, run_time=self.time_left()))
        with self.beat("trace.base"):
            self.run(self.next(lambda s: s.kind == "over"), fill=True)
        self.ask("trace.question")
        with self.beat("trace.resume"):
            self.run(self.reached + (2 if self.depth > 2 else 1), fill=True)
        if self.depth > 2:
            with self.beat("trace.second"):
                self.run(self.next(lambda s: s.kind == "enter"), fill=True)
            with self.beat("trace.unwind"):
                self.run(self.next(lambda s: len(s.stack) == 1))
        self.stop()

    def set_the_stage(self) -> None:
        words, theme, pegs = self.words, self.theme, self.pegs
        self.heading(words("trace.title"), max_width=5.6)
        lines = [line.text for line in self.program]
        floor = TOP - 0.24 - min(0.36 * len(lines), 2.5)
        self.code = CodePanel(lines, Area(LEFT_EDGE, 0.6, floor, TOP), theme, 34, numbered=True)
        self.bar = self.code.bar(0)
        self.towers = self.board(area=Area(0.95, RIGHT_EDGE, floor - 0.1, TOP + 0.1))

        def heading(key: str, x: float) -> Label:
            label = self.label(words(key), color=theme.muted, size=SMALL + 2, max_width=2.2)
            return label.at(x, floor - 0.3, START)

        stack = Area(LEFT_EDGE, -1.6, BOTTOM - 0.08, floor - 0.48)
        tree = Area(-1.25, RIGHT_EDGE + 0.12, BOTTOM - 0.2, floor - 0.3)
        calls = [state.stack[-1].call for state in self.states if state.kind == "enter"]
        signature = self.options.signature
        self.stack = CallStack(stack, self.depth, self.program, signature, pegs, words, theme)
        self.tree = CallTree(tree, calls, pegs, words, theme)
        self.tree_heading = heading("trace.tree_heading", tree.left)
        self.counters = [
            Readout(x, TITLE_Y, color=theme.muted, size=40, align=END, max_width=2)
            for x in (1.7, 4, RIGHT_EDGE)
        ]
        purposes = [line.purpose for line in self.program]
        self.spare_line = purposes.index("spare") if "spare" in purposes else None
        y = self.code.y(self.spare_line or 0)
        self.spare = Readout(0.4, y, color=theme.warm, size=34, style="mono", align=END)
        self.views = [self.bar, self.spare, self.towers, self.stack, self.tree, *self.counters]
        self.add(self.code, heading("trace.stack_heading", stack.left), self.tree_heading)
        self.add(*self.views)
        self.display(self.states[0], self.states[0], 1)

    def next(self, wanted: Callable[[State], bool]) -> int:
        return next(i for i in range(self.reached + 1, len(self.states)) if wanted(self.states[i]))

    def run(self, last: int, fill: bool = False) -> None:
        """Plays on to state `last`. With `fill`, slowly enough to last the sentence."""
        first, self.reached = self.reached, last
        haste = 1 if fill else max(1, (last - first) / 30)
        ends = [
            0,
            *accumulate(self.pace(state, haste) for state in self.states[first + 1 : last + 1]),
        ]

        def show(progress: float) -> None:
            now = progress * ends[-1]
            step = min(bisect_right(ends, now), len(ends) - 1)
            before, after = self.states[first + step - 1 : first + step + 1]
            self.display(before, after, phase(now, ends[step - 1], ends[step]))

        seconds = min(self.time_left(ends[-1]), 3 * ends[-1]) if fill else ends[-1]
        self.play(Drive(show, *self.views, run_time=seconds))

    def pace(self, state: State, haste: float) -> float:
        floor = QUICKEST_RETURN if state.kind in ("move", "resume") else 0
        return max(SECONDS[state.kind] / haste, floor)

    def display(self, before: State, after: State, elapsed: float) -> None:
        """All four views, part of the way from one state to the next."""
        progress = smoothstep(phase(elapsed, 0, 0.3 if after.move else 0.7))
        was, now = before.stack[-1].line, after.stack[-1].line
        if len(before.stack) == len(after.stack):
            line, opacity = was + (now - was) * progress, 1.0
        else:
            # A call or a return jumps: sliding would light lines that do not run.
            line, opacity = now if progress >= 0.5 else was, abs(2 * progress - 1)
        self.bar.reshape(self.code.bar_outline(line)).set_opacity(opacity)
        self.stack.display(before, after, progress)
        self.tree.display(before, after, progress)
        if after.move:
            share = smoothstep(phase(elapsed, 0.15, 1))
            Flight(self.towers, before.position, Transfer.single(*after.move)).display(share)
        else:
            self.towers.display(after.position)
        state = after if progress >= 0.5 else before
        call, reached = state.stack[-1]
        known = self.spare_line is not None and reached >= self.spare_line
        self.spare.display(f"# {self.pegs.short[call.spare]}" if known else "")
        depth = self.words("trace.depth", depth=len(state.stack))
        texts = self.words.moves(state.moves), self.calls(state.calls), depth
        for counter, text in zip(self.counters, texts, strict=True):
            counter.display(text)

    def calls(self, count: int) -> str:
        return self.words("trace.calls", count=count)
