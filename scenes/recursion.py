"""The three steps, the same three steps inside the first, down to no disk, and back out."""

from functools import partial

from manim import DOWN, ORIGIN, RIGHT, UP, Animation, Create, VGroup, VMobject

from hanoi_anim.mobjects.attempts import Attempts
from hanoi_anim.mobjects.blocks import Block, CarryBlock
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import GAP, HUGE, SAFE, TITLE, line_height
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Change, Pulse, Ripple, Vanish, after
from hanoi_anim.mobjects.moves import PlayMoves, Rewind
from hanoi_anim.mobjects.plan import Plan, goal_ghost, step_heading
from hanoi_anim.mobjects.plan_layout import WIDE
from hanoi_anim.mobjects.refusal import Refuse, Sign
from hanoi_anim.mobjects.restacking import Hop
from hanoi_anim.mobjects.swap_sign import swap_sign
from hanoi_anim.mobjects.text import Label
from hanoi_anim.puzzle.model import Peg
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.sequences.flat_plans import FlatPlans
from hanoi_anim.sequences.nested_plans import NestedPlans
from hanoi_anim.settings.catalogue import SCENES
from hanoi_anim.stage.chapter import Chapter
from hanoi_anim.wording.steps import STEP_KEYS

A, B, C = Peg
CLEAR, LARGEST, REBUILD = range(3)
HEADING, LARGE_BOARD = SAFE.rows(line_height(HUGE), SAFE.height - line_height(HUGE), gap=GAP)
DEFINITION, UNDER_DEFINITION = SAFE._replace(bottom=WIDE.board.bottom).cut_top(1.5)


def imagined(board: Board, tower: Transfer, seconds: float) -> CarryBlock:
    """Its shell tells it from a real move."""
    return CarryBlock(board, Block(board, len(tower.disks)), [tower], seconds, release=True)


def give_way(title: VMobject) -> Animation:
    """To a block in flight."""
    return Vanish(title, shift=UP / 2, run_time=0.25)


def come_back(title: VMobject) -> Animation:
    return Appear(title, shift=DOWN / 2, run_time=0.4)


class Recursion(Chapter):
    info = SCENES["recursion"]

    def construct(self) -> None:
        self.task = Transfer.tower(self.disks, A, C)
        self.plans = NestedPlans(self, Plan(self.task, self.start, self.palette))
        board = self.board(area=LARGE_BOARD, lift=self.disks - 1)
        self.tried = Attempts(self.places_to_try(), board, HEADING, self.palette)
        self.add(board)
        self.carry(board=board)
        self.announce(self.words("recursion.title", disks=self.words.disks(self.disks)))

        route, aim = self.try_the_wrong_places(board)
        self.find_the_three_steps(self.find_the_spare(board, route, aim))
        self.stop()
        self.go_down_to_no_disk()
        self.stop()
        self.come_back_out()
        board, definition = self.name_the_idea()
        self.stop()
        flat = FlatPlans(self, self.plans.plan)
        flat.lay_out(board, definition)
        flat.play_every_move()

    def places_to_try(self) -> dict[str, str]:
        """For the smaller disks, by the beat that tries each. The last is the right one."""
        words, skipped = self.words, self.options.skip
        wrong = {
            "on_top": words("recursion.option_top"),
            "on_target": words("recursion.option_peg", peg=self.pegs[C]),
        }
        if self.disks > 2:
            wrong["split"] = words("recursion.option_split")
        tried = {name: text for name, text in wrong.items() if f"recursion.{name}" not in skipped}
        return tried | {"only": words("recursion.option_peg", peg=self.pegs[B])}

    def try_the_wrong_places(self, board: Board) -> tuple[VMobject, VMobject]:
        """Gives the largest disk's route, and the words over it."""
        largest, others = self.task.steps()[LARGEST], self.disks - 1
        ghost, block = goal_ghost(board, largest), Block(board, others)
        tried, route = self.tried, board.route(A, C, self.theme.target, 0.85)
        aim = self.label(*self.palette.task(largest, alone=True), size=TITLE, style="bold")
        aim.next_to(route, UP, GAP)
        with self.beat("recursion.blocked", target=self.pegs[C]):
            alone = Change(board.disks, partial(board.light_only, largest.disks), 0.4)
            self.on("largest", alone)
            self.play(Pulse(board.disk(self.disks), 1.08, 0.5))
            self.on("reach", Create(ghost), Create(route), Appear(aim))
            self.until("blocked", early=0.3)
            self.play(Change(board.disks, partial(board.light_only, self.task.disks), 0.3))
            self.on("blocked", Refuse(board, largest, 1.6))
        self.ask("recursion.question", Create(block), count=others)
        with self.beat("recursion.on_top"):
            self.on(
                "stuck",
                Vanish(block, run_time=0.2),
                Change(route, partial(route.set_stroke, self.theme.wood), 0.4),
                Refuse(board, largest, 1.4),
                after(0.7, tried.reveal("on_top")),
            )
        with self.beat("recursion.on_target", target=self.pegs[C]):
            aside = imagined(board, Transfer.tower(others, A, C), 1.4)
            # The block flies where the arrow and its words are.
            self.on("target", aside, Vanish(ghost), Vanish(aim, route, run_time=0.2))
            verdict = after(1.2, tried.reveal("on_target"))
            again = Appear(VGroup(aim, route), shift=ORIGIN)
            self.on("land", Refuse(board, largest, 2.2), again, verdict)
        if others > 1:
            with self.beat("recursion.split"):
                split = Transfer.single(1, C, B)
                self.on("split", PlayMoves(board, [split], 1.2))
                refused = Refuse(board, Transfer.single(self.disks, A, B), 1.9)
                still_taken = Sign(board, allowed=False).resize(1).next_to(board.tip(C), UP, 0.6)
                self.on(
                    "nowhere",
                    refused,
                    Appear(still_taken, run_time=0.3),
                    after(1, tried.reveal("split")),
                )
                self.play(Vanish(still_taken, run_time=0.15), Rewind(board, [split], 0.7))
        return route, aim

    def find_the_spare(self, plain: Board, route: VMobject, aim: VMobject) -> Board:
        board = self.board(plain.position, LARGE_BOARD, self.disks - 1)
        board.with_role_words(self.words).cast(self.task)
        ghost = goal_ghost(board, self.task.steps()[LARGEST])
        with self.beat("recursion.only", spare=self.pegs[B]):
            aside = imagined(plain, Transfer.tower(self.disks - 1, C, B), 1.3)
            self.play(aside, Vanish(aim, route, run_time=0.2))
            named = Morph(plain, board.display(plain.position), 0.5)
            opened = Create(route.set_stroke(self.theme.target), run_time=0.8)
            self.play(named, opened, Appear(aim, ghost, shift=ORIGIN), self.tried.reveal("only"))
            self.on("source", Pulse(board.role(A), 1.4))
            self.on("target", Pulse(board.role(C), 1.4))
            self.on("spare", Pulse(board.role(B), 1.4, 0.7))
            self.play(Vanish(route, aim, ghost, self.tried, run_time=0.3))
        return board

    def find_the_three_steps(self, large: Board) -> None:
        plan, (clear, largest, rebuild) = self.plans.plan, self.task.steps()
        with self.beat("recursion.clear", spare=self.pegs[B]):
            self.play(Rewind(large, [clear], 0.9))
            name = self.step_name(CLEAR, HUGE)
            route, ghost = large.route(A, B, self.theme.ink, 0.9), goal_ghost(large, clear)
            ghost.set_color(self.theme.accent)
            self.on("step", Appear(name), Create(route), Create(ghost))
            block = Block(large, self.disks - 1)
            self.on("pretend", Create(block))
            carrying = CarryBlock(large, block, [clear], 1.4, release=True)
            self.on("block", carrying, Vanish(route, run_time=0.2), after(0.8, Vanish(ghost)))
            board = plan.board.display(large.position)
            self.play(Morph(large, board, 0.8), Morph(name, name := self.step_name(CLEAR), 0.8))
            self.drop(CLEAR, Vanish(name))
        with self.beat("recursion.largest", target=self.pegs[C]):
            self.play(come_back(name := self.step_name(LARGEST)))
            self.on("crosses", PlayMoves(board, [largest], 1.2))
            self.drop(LARGEST, Vanish(name))
        with self.beat("recursion.rebuild"):
            block = Block(board, self.disks - 1)
            self.play(Create(block, run_time=0.5), come_back(name := self.step_name(REBUILD)))
            self.on("back", CarryBlock(board, block, [rebuild], 1.3, release=True), give_way(name))
            self.drop(REBUILD, come_back(plan.title))

    def step_name(self, index: int, size: float = TITLE) -> Label:
        """Over the board, while the step is played."""
        return step_heading(index, STEP_KEYS[index], self.palette, size, HEADING.width).inside(
            HEADING
        )

    def drop(self, index: int, meanwhile: Animation) -> None:
        """The step's heading waits until its panel has passed."""
        plan = self.plans.plan
        step = plan.steps.each[index]
        heading = after(0.65, Appear(step.heading, run_time=0.25))
        self.play(step.drop(plan.board), heading, meanwhile)

    def go_down_to_no_disk(self) -> None:
        plans, outer = self.plans, self.plans.plan
        with self.beat("recursion.cheating", count=self.disks - 1):
            doubt = VGroup(block := Block(outer.board, self.disks - 1))
            if block.disks > 1:
                mark = self.label("?", color=self.theme.warm, size=2 * HUGE, style="bold")
                doubt.add(mark.next_to(outer.board.disks, RIGHT).match_y(block))
            self.play(Appear(doubt, shift=ORIGIN, run_time=0.4))
            rewinding = Rewind(outer.board, self.task.steps(), 2.1, aside=True)
            self.wait(
                max(0, min(self.time_to("back"), self.time_to("inside") - rewinding.run_time))
            )
            self.play(rewinding, Vanish(doubt, run_time=0.15), give_way(outer.title))
            self.on("inside", plans.reach(CLEAR), come_back(outer.title), Appear(outer.ghost))
        with self.beat("recursion.smaller"):
            plans.go_into(CLEAR, 2.3, close=True)
            board = plans.plan.board
            swap = self.show_the_swap("roles")
            self.on("fewer", Pulse(plans.plan.title, 1.15, 0.6))
            self.play(Vanish(swap, run_time=0.2))
        larger = board.disk(self.disks)
        with self.beat("recursion.ignore"), larger.outlined(self.theme.warm):
            self.on("larger", Pulse(larger, 1.08, 0.7))
            self.on("rest", Hop(board, range(1, self.disks)))
        with self.beat("recursion.waits"):
            self.point_at_the_corner("corner")
            self.on("steps", *plans.reveal_steps(), plans.light_the_corner(False))
        if self.disks > 2:
            with self.beat("recursion.deeper"):
                self.on("block", plans.reach(CLEAR))
                self.until("open")
                plans.go_into(CLEAR, 2.4)
        if self.disks > 3:
            with self.beat("recursion.again"):
                swap = self.show_the_swap("roles")
                self.on("steps", Ripple(*(step.heading for step in plans.plan.steps.each)))
                self.on("on", Vanish(swap, run_time=0.3))
                for _ in range(len(plans.plan.task.disks) - 1):
                    self.play(plans.reach(CLEAR))
                    plans.go_into(CLEAR, 2.2)
        with self.beat("recursion.base"):
            empty = plans.plan.steps.each[CLEAR]
            self.on("none", plans.reach(CLEAR), Pulse(empty.picture, 1.12, 1.4))
            name = self.words("recursion.base_case")
            # A name is in the picture as soon as it is given.
            self.until("base")
            self.play(Appear(*(step.name_it(name) for step in plans.plan.steps.each[::2])))

    def show_the_swap(self, mark: str, pegs: tuple[Peg, Peg] = (B, C)) -> VMobject:
        """These pegs have traded roles. Gives the sign between them."""
        board = self.plans.plan.board
        names = [board.role(peg) for peg in pegs]
        swap = swap_sign(board, pegs)
        self.on(mark, Create(swap), *(Pulse(name, 1.2, 1.3) for name in names))
        return swap

    def point_at_the_corner(self, mark: str) -> None:
        self.on(mark, Pulse(self.plans.corners[-1], 1.12), self.plans.light_the_corner(True))

    def come_back_out(self) -> None:
        plans = self.plans
        with self.beat("recursion.first_move"):
            self.on("two", plans.reach(LARGEST))
            self.on("move", plans.moves(LARGEST, 1.3))
            self.on("three", plans.reach(REBUILD))
            self.wait(self.time_left(0.65) - 0.45)
            plans.tick_every_step()
        with self.beat("recursion.resume", disks=self.words.disks(2)):
            self.point_at_the_corner("waiting")
            self.until("back")
            plans.come_out(2)
            self.on("two", plans.reach(LARGEST), plans.moves(LARGEST, 1.2))
            if plans.corners:
                self.on("three", plans.reach(REBUILD), plans.moves(REBUILD, 1.1))
                plans.tick_every_step()
            else:
                self.on("three", plans.reach(REBUILD))
        if len(plans.corners) > 1:
            with self.beat("recursion.unwind", disks=self.words.disks(3), disk=3):
                self.play(plans.light_the_corner(True))
                plans.come_out(1.8)
                self.on("crosses", plans.reach(LARGEST), plans.moves(LARGEST, 1.1))
                self.until("top")
                plans.finish(REBUILD, 0.85)
        for key in ("recursion.upward", "recursion.higher")[: max(len(plans.corners) - 1, 0)]:
            with self.beat(key):
                plans.come_out(1.8)
                plans.finish(LARGEST, 1.1)
                plans.finish(REBUILD, 0.85)
        if plans.corners:
            self.lift_the_doubt()
        self.go_through_step_three()

    def lift_the_doubt(self) -> None:
        """The block that had a question mark gets a tick."""
        plans = self.plans
        with self.beat("recursion.free", disk=self.disks):
            plans.come_out(1.6)
            board = plans.plan.board
            block, moved = Block(board, self.disks - 1), map(board.disk, range(1, self.disks))
            tick = Sign(board, allowed=True).move_to(block.get_corner(UP + RIGHT))
            self.on("each", Create(block), Ripple(*moved, scale=1.1))
            self.on("honest", Appear(tick, run_time=0.3))
            leaving = Vanish(block, tick, run_time=0.2)
            self.on("crosses", leaving, plans.reach(LARGEST), plans.moves(LARGEST, 1.3))

    def go_through_step_three(self) -> None:
        plans, is_long = self.plans, self.disks > 3
        with self.beat("recursion.third", spare=self.pegs[B], target=self.pegs[C]):
            self.play(plans.reach(REBUILD))
            plans.go_into(REBUILD, 2)
            self.play(Vanish(self.show_the_swap("now", (A, B)), run_time=0.3))
            for index in () if is_long else (CLEAR, LARGEST, REBUILD):
                plans.finish(index, 0.85)
        if is_long:
            with self.beat("recursion.third_start"):
                plans.finish(CLEAR, 0.8)
            with self.beat("recursion.third_end", disk=self.disks - 1):
                plans.finish(LARGEST, 1)
                plans.finish(REBUILD, 0.75)

    def name_the_idea(self) -> tuple[Board, VGroup]:
        plans, theme = self.plans, self.theme
        upper, lower = DEFINITION.rows(1.4, 1, gap=0)
        word = self.label(self.words("recursion.word"), color=theme.warm, size=100, style="bold")
        meaning = self.palette.label(self.words("recursion.meaning"), size=58)
        with self.beat("recursion.name"):
            plans.come_out(1.5)
            area = UNDER_DEFINITION.narrowed(8.6)
            # Under a tall tower, the pegs' names would leave the disks too thin for their numbers.
            pegs = self.pegs if self.disks < 6 else None
            board = Board(plans.plan.board.position, theme, area.cut_top(GAP / 4)[1], pegs, 0)
            (board.with_role_words(self.words) if pegs else board).cast(self.task)
            copies = VGroup(step.frame for step in plans.plan.steps.each[::2])
            self.on(
                "copies",
                Morph(plans.plan.board, board),
                Change(copies, lambda: [frame.light(True) for frame in copies]),
                Vanish(plans.plan.title, plans.plan.ghost),
                after(0.4, Appear(meaning.inside(lower), word.inside(upper), run_time=0.4)),
            )
            self.on("name", Pulse(word, 1.1, 0.6))
            self.wait(1.2)
        return board, VGroup(word, meaning)
