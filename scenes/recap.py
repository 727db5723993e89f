"""The plan, the code and the formula, gathered on one frame to keep."""

from manim import RIGHT, UP, Animation, Create, VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.code import Code
from hanoi_anim.mobjects.count_table import recurrence
from hanoi_anim.mobjects.layout import BODY, GAP, LARGE, MEDIUM, SAFE, TITLE, Area, point
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Vanish, after
from hanoi_anim.mobjects.moves import Block, CarryBlock
from hanoi_anim.mobjects.panel import Panel, framed
from hanoi_anim.mobjects.plan import Plan, Steps
from hanoi_anim.mobjects.plan_layout import STEPS_HEIGHT
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.text import END, Label
from hanoi_anim.programs.program import Program
from hanoi_anim.puzzle.model import Peg, Position
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.sequences.nested_plans import NestedPlans
from hanoi_anim.sequences.program_run import shown_program
from hanoi_anim.stage.chapter import Chapter

TASK, TOWER = Transfer.tower(4, Peg.A, Peg.C), Position.tower(4)
UPPER, LOWER = SAFE.cut_top(STEPS_HEIGHT)
_, CARDS = LOWER.cut_top(GAP)
# Under the first two steps, and under the third.
_, _, COUNT_CARD = CARDS.columns(1, 1, 1)
CODE_CARD = CARDS._replace(right=COUNT_CARD.left - GAP)
HEADING, NOTES_WIDTH = 0.8, 1.75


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
        program, card = shown_program(self), CODE_CARD
        general = Steps(TASK, TOWER, self.palette, UPPER.columns(1, 1, 1))
        for step in general.each:
            step.generalise()
        plan_leaves: Animation = Morph(plan.steps, general)
        if self.listing(program, card).size < BODY - 1:
            # A long program needs the plan's room as well.
            card, plan_leaves = card._replace(top=SAFE.top), Vanish(plan.steps)
        code = self.listing(program, card)
        notes = self.notes(program, code, card)
        test = program.purposes.get("test")
        with self.beat("recap.code"):
            x, lines = card.left + NOTES_WIDTH, code.area
            margin = Shape(
                shapes.polyline([point(x, lines.top), point(x, lines.bottom)]),
                stroke=self.theme.wood,
            )
            arriving = Appear(VGroup(self.card(card, "recursion.word"), margin, code), shift=RIGHT)
            self.play(Vanish(plan.board), after(0.2, plan_leaves), after(1, arriving))
            self.on("itself", Appear(*(note for line, note in notes.items() if line != test)))
            if test in notes:
                self.on("base", Appear(notes[test]))

    def listing(self, program: Program, card: Area) -> Code:
        area = card.cut_top(HEADING)[1].inset(GAP / 2)
        area = area._replace(left=area.left + NOTES_WIDTH, right=card.right - GAP / 2)
        return Code(program.named_lines, area, self.palette, MEDIUM - 2, roles=program.code.roles)

    def notes(self, program: Program, code: Code, card: Area) -> dict[int, Label]:
        """By line, what it is for. They stand in a margin."""
        names = {"test": "recursion.base_case", "spare": "recap.third"}
        texts = {
            program.purposes[each]: self.words(key)
            for each, key in names.items()
            if each in program.purposes
        }
        steps = [program.purposes[step] for step in ("clear", "move", "rebuild")]
        for line in steps:
            numbers = ", ".join(str(n) for n, at in enumerate(steps, 1) if at == line)
            texts[line] = self.words("recap.step", number=numbers)
        right = card.left + NOTES_WIDTH - GAP / 2
        room, warm = right - card.left - GAP / 2, self.theme.warm
        return {
            line: self.label(text, color=warm, max_width=room).at(
                right, code.lines[line].get_y(), END
            )
            for line, text in sorted(texts.items())
        }

    def recall_the_formula(self) -> None:
        first, second, third = COUNT_CARD.cut_top(HEADING)[1].inset(GAP).rows(1, 1.4, 0.7, gap=0)
        rule = recurrence(self.palette, size=LARGE, max_width=first.width - GAP).inside(first)
        closed = self.palette.formula("M(n) = 2^n - 1", size=TITLE).inside(second)
        note = self.label(self.words("minimal.fewest"), color=self.theme.muted, size=MEDIUM)
        with self.beat("recap.formula"):
            self.on(
                "doubles", Appear(VGroup(self.card(COUNT_CARD, "table.title"), rule), shift=UP / 2)
            )
            self.on("count", Appear(framed(closed, self.theme), note.inside(third)))
            self.wait(1)

    def card(self, area: Area, key: str) -> VGroup:
        heading = self.label(self.words(key), size=LARGE, style="bold", max_width=area.width - GAP)
        return VGroup(Panel(area, self.theme), heading.inside(area.cut_top(HEADING + GAP / 2)[0]))
