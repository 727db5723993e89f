"""The computer runs the code. Each view arrives when the words need it."""

from collections.abc import Sequence

from manim import DOWN, Animation, AnimationGroup, VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.board import ROLES
from hanoi_anim.mobjects.call_tree import CallTree
from hanoi_anim.mobjects.code import Code
from hanoi_anim.mobjects.layout import FRAME, GAP, SAFE, TITLE, UNDER_TITLE, Area, Layer
from hanoi_anim.mobjects.morph import Morph, Replace
from hanoi_anim.mobjects.motion import Appear, Change, Drive, Glimpse, Pulse, Ripple, Vanish, after
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.printed import Printed
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.text import Glyphs, Label, text_width
from hanoi_anim.programs.program import MIDDLE_CALL
from hanoi_anim.sequences.program_run import ProgramRun
from hanoi_anim.settings.catalogue import SCENES
from hanoi_anim.stage.camera import LookAt
from hanoi_anim.stage.chapter import Chapter

_CARD, FIRST_CALL = UNDER_TITLE.narrowed(11.5).rows(6.2, 1)
LISTING = _CARD.inset(GAP)
WHOLE_TREE, FACTS = SAFE.inset(0, GAP).rows(6, 1)
CLIMBING = "trace.onward", "trace.higher"
"""A sentence for each call that still waits over the first, once the tree is there."""


class Trace(Chapter):
    info = SCENES["trace"]

    def construct(self) -> None:
        self.run = ProgramRun(self, SAFE, output=True)
        self.make_the_first_call()
        if self.run.depth > 1:
            self.go_down()
            self.come_back()
            self.make_a_second_call()
            self.grow_the_tree()
        else:
            with self.beat("trace.base"):
                self.run.run_to(len(self.run.states) - 1, 1.3)
        self.sum_up()

    def make_the_first_call(self) -> None:
        run = self.run
        _, first_line, roles = run.program.code
        alone = Code(run.program.named_lines, LISTING, self.palette, 60, first_line, roles)
        card = Panel(alone.area.inset(-GAP), self.theme)
        self.add(card, alone)
        self.carry(code=alone)
        self.announce(self.words("trace.title"))
        called = run.first_call(FIRST_CALL)
        with self.beat("trace.start", disks=self.words.disks(self.disks)):
            self.on("run", Appear(called, run_time=0.4))
            written = (line for line in alone.lines if line.text.strip())
            self.on("lines", Ripple(*written, scale=1.04))
            old = Parts(code=alone, call=called)
            new = Parts(code=run.code, call=run.lift_the_first_call())
            # The stack's side of the frame stays out of sight until it has a card.
            x = Area.of(VGroup(new, run.board)).x
            centring = LookAt(self.view, Area.around(x, 0, FRAME.width, FRAME.height), run_time=1)
            arriving = after(0.6, Appear(run.board))
            self.on("disks", Vanish(card, run_time=0.25), Morph(old, new), centring, arriving)
        with self.beat("trace.card"):
            self.until("card", early=1)
            self.play(LookAt(self.view, FRAME, run_time=1))
            self.on("card", *run.advance(0, 0.9, 0.9))
            self.on("values", Ripple(*run.cards[0].call[2::2], scale=1.5))

    def go_down(self) -> None:
        run = self.run
        with self.beat("trace.lines"):
            run.run_to(run.next("enter") - 1, min(1.1, 5 / run.next("enter")))
        with self.beat("trace.values"):
            self.swap_the_roles("target", self.spell_out_the_call())
        with self.beat("trace.stack"):
            if calls := run.depth - len(run.state.stack):
                self.run_up_to_a_call(max(0.8, self.time_to("waits")))
            self.on("waits", Pulse(run.cards[0].status, 1.25, 0.6))
            for _ in range(calls):
                self.go_one_call_deeper(min(4.2, 6.2 / calls**0.8))
        with self.beat("trace.own"):
            self.on("own", self.light_the_values("count"))
            self.on("pegs", self.light_the_values(*ROLES))
        with self.beat("trace.base"):
            self.play(Pulse(run.cards[-1], 1.08, 0.6))
            run.run_to(run.next("over") - 1, 1)
            words = (s for s in run.code.lines[run.state.stack[-1].line] if isinstance(s, Glyphs))
            returning = (Pulse(word, 1.18) for word in words if word.text.strip() == "return")
            self.play(*returning, *run.advance(run.reached + 1, 1, 0.35))

    def spell_out_the_call(self) -> Sequence[Animation]:
        """Name by name, as the sentence goes. Gives the steps that are left, for the roles."""
        steps = self.run.fill_in_the_call().step_by_step(self.run.board, 1.3)
        lifting, counting, fetching, shrinking, *left = steps
        self.on("values", lifting, self.run.fade_the_other_lines(0.4))
        self.on("fewer", counting)
        self.on("pegs", fetching, then=shrinking)
        return left

    def swap_the_roles(self, role: str, steps: Sequence[Animation]) -> None:
        """The spare takes this `role` in the new call."""
        run, (recasting, closing) = self.run, steps
        self.on("spare", Pulse(run.board.role(run.state.stack[-1].call.spare), 1.4, 0.9))
        self.on(role, recasting, then=closing)
        self.on("card", *run.land_the_card(1))

    def light_the_values(self, *roles: str) -> Animation:
        """On every card at once, as on the chips beside the code."""
        parameters, chips = self.run.program.parameters, VGroup()
        for card in self.run.cards:
            line = Area.of(card.call)
            for role, value in zip(parameters, card.call[2::2], strict=True):
                if role in roles:
                    area = Area.of(value)._replace(bottom=line.bottom, top=line.top)
                    patch = shapes.box(area.inset(-0.04, -0.02), 0.06)
                    chips.add(
                        Shape(patch, value.get_fill_color().to_hex(), layer=Layer.TAG),
                        value.copy().set_fill(self.theme.background).set_z_index(Layer.TAG_TEXT),
                    )
        return Glimpse(chips, 1, 0.15)

    def go_one_call_deeper(self, seconds: float) -> None:
        self.run_up_to_a_call(0.28 * seconds)
        self.run.make_the_call(0.72 * seconds)

    def run_up_to_a_call(self, seconds: float) -> None:
        last = self.run.next("enter") - 1
        self.run.run_to(last, seconds / max(last - self.run.reached, 1))

    def come_back(self) -> None:
        run = self.run
        self.ask("trace.question")
        following = run.states[run.reached + 2]
        prints_next = following.move and following.printed != run.state.printed
        with self.beat("trace.resume" if prints_next else "trace.resume_own"):
            self.on("below", *run.advance(run.reached + 1, 1))
            if run.depth > 2:
                run.run_to(run.next("move") - 1, 0.5)
                self.on("prints", *run.advance(run.reached + 1, 1.9))
            else:
                # That move is the largest disk's, which has a sentence of its own.
                self.on("prints", run.light_the_next_line())
        if run.depth > 2:
            with self.beat("trace.second"):
                run.run_to(run.next("enter") - 1, 0.6)
                run.make_the_call(2.2)
                run.run_to(run.next("over"), 0.5)
            with self.beat("trace.unwind"):
                run.run_to(run.next("resume"), 1)
                run.run_to(run.next("resume"), 1)
            if len(run.state.stack) > 1:
                with self.beat(
                    "trace.wakes", disks=self.words.disks(run.state.stack[-1].call.disks)
                ):
                    self.on("call", Pulse(run.cards[-1], 1.08))
                    self.until("move", early=0.4)
                    run.run_to(run.next("move"), 1.2)
                    # Some solvers make that move by a call of its own.
                    if run.state.stack[-1].call.path[-1] == MIDDLE_CALL:
                        run.run_to(run.next("resume"), 0.6)

    def make_a_second_call(self) -> None:
        """That of the running call, which with few disks is the first."""
        run = self.run
        if len(run.state.stack) > 1:
            with self.beat("trace.again"):
                self.run_up_to_a_call(0.4)
                self.swap_the_roles("source", self.spell_out_the_call())
        else:
            self.stop()
            self.move_the_largest_disk(run.cards[0])
            if self.disks > 1:
                with self.beat("trace.rebuild"):
                    self.run_up_to_a_call(0.4)
                    steps = self.spell_out_the_call()
                with self.beat("trace.source"):
                    self.swap_the_roles("source", steps)
            elif run.state.calls < run.states[-1].calls:
                with self.beat("trace.nothing"):
                    self.go_one_call_deeper(2.4)
        self.stop()

    def move_the_largest_disk(self, card: VGroup) -> None:
        run = self.run
        with self.beat("trace.largest", count=self.disks):
            self.on("first", Pulse(card, 1.1))
            self.until("moves")
            (run.hurry if run.tree else run.run_to)(run.next("move"), 1.2)

    def grow_the_tree(self) -> None:
        """It comes when only three calls have ended, and the rest of the run makes it grow."""
        run, tree = self.run, self.plant_the_tree()
        # The running call is a second one, so its caller ends with it.
        waiting = len(run.state.stack) - 2
        last_growth = max(i for i, s in enumerate(run.states) if s.kind in ("enter", "move"))
        if run.reached < last_growth:
            with self.beat("trace.branch"):
                lit = (tree.nodes[call.path].frame for call, _ in run.state.stack)
                self.on("lit", *(Pulse(each, 1.1, 0.7) for each in lit))
                self.until("call", early=0.3)
                run.hurry(run.return_to(waiting) if waiting > 0 else last_growth, 0.62)
        if waiting > 0:
            for key in CLIMBING[: waiting - 1]:
                with self.beat(key):
                    run.hurry(run.return_to(len(run.state.stack) - 1), 0.6)
            self.stop()
            self.move_the_largest_disk(tree.nodes[()])
            with self.beat("trace.rebuild"):
                run.hurry(run.return_to(2), 0.45)
            with self.beat("trace.alike"):
                run.hurry(last_growth, 0.45)
        with self.beat("trace.last"):
            run.hurry(len(run.states) - 1, 0.6)
            self.wait(0.4)

    def plant_the_tree(self) -> CallTree:
        run = self.run
        with self.beat("trace.tree"):
            tree, making_room = run.make_room_for_a_tree(1.5 + 0.3 * len(run.cards))
            self.until("tree", early=0.4)
            self.play(making_room)
            ended = {call.path for call in run.state.finished}
            cards = (node for path, node in tree.nodes.items() if path in ended)
            bars = VGroup(tree.ruler, tree.threads, tree.listed)
            self.on("over", Appear(tree.notes, *cards, bars, shift=DOWN / 4, run_time=1))
            self.add(tree)
        return tree

    def sum_up(self) -> None:
        run, words = self.run, self.words
        moves, calls = words.moves(run.state.moves), words("trace.calls", count=run.state.calls)
        texts = moves, calls, words("trace.deepest", depth=run.depth)
        places, making_room = self.make_room_for_the_facts(texts)
        colors, tree = (self.theme.ink, self.theme.good, self.theme.warm), run.tree
        facts = list(map(self.fact, texts, colors, places))
        with self.beat("trace.summary", moves=moves, calls=calls, depth=run.depth):
            self.play(making_room)
            if tree is None:
                self.on("moves", Appear(*facts, run_time=self.time_left(1)))
                return

            def recount(share: float) -> None:
                tree.ruler.display(round(share * run.state.moves))

            self.on("moves", Appear(facts[0]), Drive(recount, tree.ruler, run_time=0.8))
            # Not in the colour of those on the stack.
            frames = VGroup(node.frame for node in tree.nodes.values())
            counted = Change(frames, lambda: frames.set_stroke(self.theme.good, 3.6))
            self.on("calls", Appear(facts[1]), counted)
            deepest = [(0,) * level for level in range(run.depth)]
            lit = Change(tree, lambda: tree.light(deepest))
            self.on("depth", Appear(facts[2]), lit)
            self.wait(0.4)
        self.carry(ruler=tree.ruler)

    def make_room_for_the_facts(self, texts: Sequence[str]) -> tuple[list[Area], Animation]:
        """Under the tree. Or in the stack's place, beside what a teacher's own program printed."""
        run = self.run
        if run.tree is None:
            return run.layout.stack.rows(1, 1, 1), Vanish(run.views["stack"], run_time=0.3)
        if self.own_program and run.state.printed:
            printed = Printed(run.state.printed, run.layout.board, self.palette)
            rows = run.layout.stack._replace(top=run.layout.board.top).rows(1, 1, 1)
            return rows, Replace(VGroup(run.views["printed"], run.board), printed, 0.5)
        leaving = Vanish(self.world_but(run.tree), run_time=0.25)
        spreading = after(0.15, run.spread(run.tree, WHOLE_TREE, 0.55))
        widths = (text_width(text, TITLE, "bold") + 3 * GAP for text in texts)
        return FACTS.columns(*widths), AnimationGroup(leaving, spreading)

    def fact(self, text: str, color: str, area: Area) -> Label:
        """In the colour that it lights in the tree."""
        label = self.label(text, color=color, size=TITLE, style="bold", max_width=area.width)
        return label.inside(area)
