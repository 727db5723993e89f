"""Loops for slides, made of the lesson's parts. Each ends on the picture that it began with."""

from manim import ORIGIN

from hanoi_anim.mobjects.blocks import TAG_ROOM, CarryBlock, TaggedBlock
from hanoi_anim.mobjects.count_table import recurrence
from hanoi_anim.mobjects.layout import BODY, FRAME, HUGE, line_height
from hanoi_anim.mobjects.motion import Appear, Vanish
from hanoi_anim.mobjects.moves import Rewind
from hanoi_anim.mobjects.plan import Plan
from hanoi_anim.mobjects.plan_layout import PlanLayout
from hanoi_anim.puzzle.model import Peg, Rules
from hanoi_anim.puzzle.recurrence import pieces
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.sequences.growing_table import GrowingTable
from hanoi_anim.sequences.in_the_temple import InTheTemple
from hanoi_anim.sequences.nested_plans import NestedPlans
from hanoi_anim.sequences.program_run import ProgramRun
from hanoi_anim.settings.catalogue import SCENES
from hanoi_anim.stage.fitted import Loop

A, B, C = Peg
NEEDLES = FRAME._replace(left=-6.2, right=4.6)


class Steps(Loop):
    info = SCENES["steps"]

    def construct(self) -> None:
        task = Transfer.tower(self.disks, A, C)
        layout = PlanLayout(self.frame_area)
        layout.board = layout.board._replace(top=self.safe.top - TAG_ROOM)
        plan = Plan(task, self.start, self.palette, layout)
        plans, board, block = NestedPlans(self, plan), plan.board, TaggedBlock(plan.board)
        block.follow(board, self.disks - 1, self.words.moves(task.steps()[0].cost))
        self.add(board, block, plan.steps)
        self.wait(0.7)
        for index, step in enumerate(task.steps()):
            self.play(plans.reach(index))
            self.play(CarryBlock(board, block, [step], 1.3))
            self.wait(0.2)
        self.play(plans.reach(None, done=3), Vanish(block))
        self.wait(0.5)
        self.play(Rewind(board, task.steps(), 1.2), plans.reach(None))
        block.follow(board, block.disks)
        self.play(Appear(block, shift=ORIGIN, run_time=0.25))


class Nesting(Loop):
    info = SCENES["nesting"]

    def construct(self) -> None:
        task = Transfer.tower(self.disks, A, C)
        plans = NestedPlans(self, Plan(task, self.start, self.palette, PlanLayout(self.frame_area)))
        self.add(plans.plan)
        while len(plans.plan.task.disks) > 1:
            self.wait(1.2)
            self.play(plans.reach(0))
            plans.go_into(0, 0.86)
        empty = plans.plan.steps.each[::2]
        self.play(Appear(*(step.name_it(self.words("recursion.base_case")) for step in empty)))
        self.wait(1.2)
        while plans.corners:
            plans.come_out(0.47, finished=False)


class Doubling(Loop):
    info = SCENES["doubling"]

    def construct(self) -> None:
        rules = self.options.rules
        head, rest = self.safe.cut_top(1.2 * line_height(HUGE))
        units, rest = rest.cut_top(0.7 * line_height(BODY))
        rows = GrowingTable(self, self.disks, rest.cut_bottom(0.75)[0])
        for name in ("disks", "moves"):
            unit = self.label(self.words(f"doubling.{name}"), color=self.theme.muted)
            x = max(rows.table.named[name].get_x(), units.left + unit.width / 2)
            self.add(unit.at(x, units.y))
        rule = recurrence(self.palette, rules=rules, max_width=head.width, colored_as=self.disks)
        self.add(rule.inside(head), rows.table)
        # It opens on the whole table, which is the picture that a printed slide keeps.
        rows.fill(self.disks)
        self.wait(1)
        self.play(rows.empty())
        for n in range(1, self.disks + 1):
            # Under a short ruler, there is no room for the three counts.
            sums = n == self.disks or (n >= max(3, self.disks - 2) and rules is Rules.CLASSIC)
            rows.add_row(n, (0.5 if sums else 0.3) * len(pieces(n, rules)), sums=sums)
            self.wait(0.95 if sums else 0.15)


class Stack(Loop):
    info = SCENES["stack"]

    def construct(self) -> None:
        run = ProgramRun(self, self.safe, output=False)
        self.add(run.board, *run.first_views())
        self.wait(0.8)
        for index, state in enumerate(run.states[1:], 1):
            # A call is shown as it starts, calls, prints and ends: its other lines go by.
            if state.kind != "line" or run.states[index + 1].kind == "enter":
                # Only a new card is eased in: each picture between two lines weighs on a GIF.
                ease = 0.15 if state.kind == "enter" else 0.05
                self.play(*run.advance(index, 1 if state.move else 0.55, ease))
        self.wait(0.4)
        self.play(Rewind(run.board, list(run.task.split()), 0.75))
        self.play(*run.advance(0, 0.05))


class Temple(Loop, InTheTemple):
    def construct(self) -> None:
        self.build_the_temple()
        # A narrow frame closes in on the needles, and a tall one gains the domes.
        wide = self.frame_area.width > 1.5 * self.frame_area.height
        seen = self.view.framing(FRAME if wide else NEEDLES)
        self.view.cover(seen._replace(bottom=FRAME.bottom, top=FRAME.bottom + seen.height))
        self.play(self.carrier.carry(0, 1, 4.6))
        # While the priest walks back, the disk is quietly returned for him to carry again.
        delivered = self.gold.disk(1).copy()
        self.add(delivered)
        self.play(self.carrier.walk_back(2.8), Vanish(delivered, run_time=2))
