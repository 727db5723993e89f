"""The plan, the code and the formula, gathered on one frame to keep."""

from manim import Animation, Create, VGroup

from hanoi_anim.mobjects.code import Code
from hanoi_anim.mobjects.count_table import recurrence
from hanoi_anim.mobjects.layout import BODY, GAP, LARGE, MEDIUM, SAFE, TITLE
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Vanish, after
from hanoi_anim.mobjects.moves import Block, CarryBlock
from hanoi_anim.mobjects.panel import Panel, framed
from hanoi_anim.mobjects.plan import Plan, Steps
from hanoi_anim.mobjects.plan_layout import STEPS_HEIGHT
from hanoi_anim.mobjects.text import END, Label
from hanoi_anim.puzzle.model import Peg, Position
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.sequences.nested_plans import NestedPlans
from hanoi_anim.sequences.program_run import shown_program
from hanoi_anim.stage.chapter import Chapter

TASK, TOWER = Transfer.tower(4, Peg.A, Peg.C), Position.tower(4)
UPPER, LOWER = SAFE.cut_top(STEPS_HEIGHT)
NOTES, LISTING, FORMULAS = LOWER.cut_top(GAP)[1].columns(1.9, 6.2, 4.2)


class Recap(Chapter):
    def construct(self) -> None:
        self.title = self.words("recap.title")
        self.recall_the_code(self.recall_the_plan())
        self.recall_the_formula()

    def recall_the_plan(self) -> Plan:
        plan = Plan(TASK, TOWER, self.palette)
        self.add(plan.board, plan.steps)
        self.carry(board=plan.board)
        plans = NestedPlans(self, plan)
        block = Block(plan.board, TOWER.disks - 1)
        with self.beat("recap.plan"):
            self.wait(0.3)
            self.play(Create(block, run_time=0.4))
            for index, mark in enumerate(("clear", "largest", "rebuild")):
                step = CarryBlock(plan.board, block, [TASK.steps()[index]], 1)
                self.on(mark, plans.reach(index, 0), step)
            self.play(Vanish(block, run_time=0.2))
        return plan

    def recall_the_code(self, plan: Plan) -> None:
        program = shown_program(self)
        code = Code(program.named_lines, LISTING, self.palette, LARGE, roles=program.code.roles)
        general = Steps(TASK, TOWER, self.palette, UPPER.columns(1, 1, 1))
        for step in general.each:
            step.generalise()
        plan_leaves: Animation = Morph(plan.steps, general)
        if code.size < BODY - 1:
            # A long program needs the plan's room as well.
            area = LISTING._replace(top=SAFE.top)
            code = Code(program.named_lines, area, self.palette, LARGE, roles=program.code.roles)
            plan_leaves = Vanish(plan.steps)

        def note(line: int, text: str) -> Label:
            right = code.area.left - GAP
            label = self.label(
                text, color=self.theme.warm, size=MEDIUM, style="bold", max_width=right - SAFE.left
            )
            return label.at(right, code.lines[line].get_y(), END)

        lines = [program.purposes[step] for step in ("clear", "move", "rebuild")]

        def steps_at(line: int) -> str:
            return ", ".join(str(n) for n, at in enumerate(lines, 1) if at == line)

        numbers = (
            note(line, self.words("recap.step", number=steps_at(line)))
            for line in dict.fromkeys(lines)
        )
        with self.beat("recap.code"):
            self.play(Vanish(plan.board), after(0.2, plan_leaves), after(1, Appear(code)))
            self.on("itself", Appear(note(0, self.words("recursion.word")), *numbers))
            if (test := program.purposes.get("test")) and test not in lines:
                self.on("base", Appear(note(test, self.words("recursion.base_case"))))

    def recall_the_formula(self) -> None:
        head, first, second, third = FORMULAS.inset(GAP, 0.2).rows(0.8, 0.9, 1.3, 0.7, gap=0)
        title = self.label(self.words("table.title"), size=MEDIUM, style="bold").inside(head)
        rule = recurrence(self.palette, size=LARGE, max_width=first.width).inside(first)
        closed = self.palette.formula("M(n) = 2^n - 1", size=TITLE).inside(second)
        note = self.label(self.words("minimal.fewest"), color=self.theme.muted, size=MEDIUM)
        with self.beat("recap.formula"):
            self.on("doubles", Appear(VGroup(Panel(FORMULAS, self.theme), title), rule))
            self.on("count", Appear(framed(closed, self.theme), note.inside(third)))
            self.wait(1)
