"""The camera goes back to the plan, the code and the formula, and gathers them on one frame."""

import re

from manim import DOWN, LEFT, ORIGIN, RIGHT, UP, VGroup

from hanoi_anim.mobjects.call_stack import CallStack, stack_height
from hanoi_anim.mobjects.code import Code
from hanoi_anim.mobjects.count_table import SUMS_HEIGHT, closed_form, recurrence
from hanoi_anim.mobjects.layout import FRAME, GAP, SAFE, Area, point
from hanoi_anim.mobjects.morph import Morph, Replace
from hanoi_anim.mobjects.motion import Appear, Pulse, Recede, Ripple, after
from hanoi_anim.mobjects.panel import Panel, framed
from hanoi_anim.mobjects.plan import Plan
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.summary import Summary
from hanoi_anim.programs.program import Program
from hanoi_anim.puzzle.model import Peg, Position
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.sequences.growing_table import GrowingTable
from hanoi_anim.sequences.nested_plans import NestedPlans
from hanoi_anim.sequences.program_run import shown_program
from hanoi_anim.sequences.travel import coming_from
from hanoi_anim.stage.chapter import Chapter

DISKS, TRACED = 4, 3
TASK, TOWER = Transfer.tower(DISKS, Peg.A, Peg.C), Position.tower(DISKS)
LISTING, STACK = SAFE.columns(2.3, 1, gap=0.4)
TABLE, _ = SAFE.cut_bottom(SUMS_HEIGHT)
# Where the short rows leave room.
RULE, RESULT = Area(0, SAFE.right, 0.9, SAFE.top).rows(1, 1.4)
PLACES = {"plan": UP + LEFT, "code": LEFT, "formula": ORIGIN}
"""Where each picture lies, in frames: on the side that it will have in the summary."""


class Recap(Chapter):
    def construct(self) -> None:
        self.title, self.program = self.words("recap.title"), shown_program(self)
        self.recall_the_plan()
        code = self.recall_the_code(self.program)
        # Reworded out of sight, they come back with whole titles.
        steps = Plan(TASK, TOWER, self.palette).steps.generalise(TASK)
        self.recall_the_formula(Parts(steps=steps, code=code))

    def recall_the_plan(self) -> None:
        """Solved, as the lesson left it."""
        plan = Plan(TASK, TOWER, self.palette)
        board = plan.board.display(Position.tower(DISKS, TASK.target))
        self.add(plan.title, board, plan.steps)
        self.carry(board=board, steps=VGroup(step.heading for step in plan.steps.each))
        plans = NestedPlans(self, plan)
        with self.beat("recap.plan"):
            for index, mark in enumerate(("clear", "largest", "rebuild")):
                picture = plan.steps.each[index].picture
                lighting = plans.reach(index, 0).set_run_time(0.15)
                self.on(mark, lighting, Pulse(picture, 1.08))

    def recall_the_code(self, program: Program) -> Code:
        """As in the trace, on its first way down."""
        _, first_line, roles = program.code
        code = Code(program.named_lines, LISTING.inset(GAP), self.palette, 52, first_line, roles)
        deepest = program.deepest(min(program.runs, key=lambda disks: abs(disks - TRACED)))
        room = STACK.inset(0, (STACK.height - stack_height(len(deepest.stack), roomy=True)) / 2)
        # The deepest call is made only as the base case is named: it never runs the line before.
        calling = deepest._replace(kind="line", stack=deepest.stack[:-1] or deepest.stack)
        before, stack = (
            CallStack(state, program, room, self.palette, len(deepest.stack))
            for state in (calling, deepest)
        )
        height = max(code.area.height + 2 * GAP, Area.of(stack).height)
        card = Panel(Area.around(LISTING.x, 0, LISTING.width, height), self.theme)
        VGroup(before, stack).set_y(0)
        # Its name alone: two lit lines would seem to run at once.
        calls = code.marks(rf"\s*{re.escape(program.name)}")
        line, name = deepest.stack[-1].line, self.words("recursion.base_case")
        # A teacher's own test may ask for the opposite: that there are disks left.
        named = [] if self.own_program else [(name, self.theme.warm)]
        test = VGroup(code.bar(line), code.chips(line, named))
        with self.beat("recap.code"):
            self.travel("plan", "code", VGroup(card, code, before))
            self.on("itself", Appear(*calls, shift=ORIGIN), Ripple(*before.cards, scale=1.06))
            self.on("base", Replace(calls, test, 0.4), Morph(before, stack, 0.4))
            self.wait(1)
        return code

    def recall_the_formula(self, earlier: Parts) -> None:
        """As in the table, whose last row is built once more."""
        rows = GrowingTable(self, DISKS, TABLE)
        for n in range(1, DISKS):
            rows.table.put_row(n)
        rule = recurrence(self.palette, colored_as=DISKS).inside(RULE)
        result = framed(closed_form(self.palette).inside(RESULT), self.theme)
        with self.beat("recap.formula"):
            self.travel("code", "formula", VGroup(rows.table, rule))
            self.until("doubles")
            rows.add_row(DISKS, 1.5)
            self.on("count", Appear(result, shift=DOWN / 2))
            self.wait(self.time_left(2) - 1.4)
            self.gather(earlier.put(rule=rule, result=result))
            self.wait(2.4)

    def travel(self, start: str, end: str, picture: VGroup) -> None:
        with coming_from(self, _seen_from(end, start), 1.3) as travelling:
            self.add(picture).play(travelling)

    def gather(self, kept: Parts) -> None:
        """What is to be kept of each picture comes from its side, and finds its card."""
        # From just out of sight, so that they show as soon as the table makes way.
        kept.named["steps"].next_to(FRAME.top * UP, UP)
        kept.named["code"].next_to(FRAME.left * RIGHT, LEFT).set_y(FRAME.bottom / 2)
        summary = Summary(TASK, self.program, self.palette)
        # The code and the formulas come in across these, which therefore wait.
        waiting = VGroup(map(summary.take, ("notes", "heading", "count_heading")))
        notes = Appear(waiting, shift=ORIGIN, run_time=0.3)
        # The table shrinks with its formulas, or the frame would be empty until the others come.
        table = Recede(self.world_but(kept), Area.of(summary.named["count_card"]), 1.5, (0.5, 0.8))
        self.play(table, Morph(kept, summary, 1.5), after(1.3, notes))


def _seen_from(here: str, place: str) -> Area:
    x, y, _ = (PLACES[place] - PLACES[here]) * point(FRAME.width, FRAME.height)
    return Area.around(x, y, FRAME.width, FRAME.height)
