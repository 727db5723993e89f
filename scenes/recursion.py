"""The three steps, then the same three steps inside the block, down to no disk."""

from manim import (
    PI,
    AnimationGroup,
    Create,
    FadeIn,
    FadeOut,
    Indicate,
    LaggedStart,
    Transform,
    VGroup,
)

from hanoi_anim.mobjects.cards import Cards, Gauge
from hanoi_anim.mobjects.counter import MoveCounter
from hanoi_anim.mobjects.layout import BOTTOM, MAIN, SIDE, SMALL
from hanoi_anim.mobjects.motion import Appear, Pulse, Swap
from hanoi_anim.mobjects.moves import Block, PlayMoves, Refuse, Reset, carry_block
from hanoi_anim.mobjects.step_progress import STEP_KEYS
from hanoi_anim.mobjects.text import Formula, Span, Tag
from hanoi_anim.puzzle.model import Peg, other
from hanoi_anim.puzzle.solver import Transfer, move_count
from hanoi_anim.settings.catalogue import SCENES
from hanoi_anim.settings.theme import DISK_INK, disk_color
from hanoi_anim.stage.scene import HanoiScene

ROLES = ("source", "spare", "target")
BADGE_Y, FOOT_Y = BOTTOM + 0.2, -2.0


class Recursion(HanoiScene):
    info = SCENES["recursion"]

    def construct(self) -> None:
        self.task = Transfer.tower(self.disks, Peg.A, Peg.C)
        self.heading(self.words("recursion.title", disks=self.words.disks(self.disks)))
        self.towers = self.board(area=MAIN._replace(bottom=BOTTOM + 0.42), lift=self.disks - 1)
        self.cards = Cards([self.words(key) for key in STEP_KEYS], self.theme)
        self.details = self.describe(self.task)
        self.badges = VGroup(self.badge(role, peg) for role, peg in zip(ROLES, Peg, strict=True))
        self.block = Block(self.towers, self.disks - 1)
        self.add(self.towers, self.badges[0], self.badges[2])

        self.find_the_three_steps()
        self.stop()
        self.open_the_block()
        self.play_every_move()

    def find_the_three_steps(self) -> None:
        board, (clear, largest, rebuild) = self.towers, self.task.steps()
        ghost = board.ghost(largest.disks, largest.target)
        with self.beat("recursion.blocked", target=self.pegs[largest.target]):
            self.wait(0.4)
            self.play(Create(ghost))
            self.play(Refuse(board, largest, 2.6))
        self.ask("recursion.question", Create(self.block), count=self.disks - 1)
        with self.beat("recursion.clear", spare=self.pegs[clear.target]):
            self.play(Appear(self.badges[1]))
            self.play(self.cards.bring(0, self.details[0]))
            self.play(carry_block(board, self.block, [clear], 2.4))
        self.stop()
        with self.beat("recursion.largest", target=self.pegs[largest.target]):
            self.play(self.cards.bring(1, self.details[1]))
            self.play(PlayMoves(board, [largest], 1.8))
            self.remove(ghost)
        with self.beat("recursion.rebuild"):
            self.play(self.cards.bring(2, self.details[2]))
            self.play(carry_block(board, self.block, [rebuild], 2))

    def open_the_block(self) -> None:
        levels = list(self.task.nested())
        heights = [len(task.disks) for task in levels]
        self.gauge = Gauge(heights, self.words("recursion.gauge"), self.theme)
        with self.beat("recursion.cheating", count=self.disks - 1):
            self.play(FadeOut(self.block), run_time=0.2)
            self.play(Reset(self.towers, self.start), self.cards.light(0))
            self.block.follow(self.towers, self.disks - 1)
            self.play(Create(self.block), Appear(self.gauge))
            pulse = Indicate(self.details[0], color=self.theme.accent, scale_factor=1.1)
            self.play(pulse, self.gauge.light(0))
        with self.beat("recursion.smaller"):
            self.enter(levels[1], 2)
            self.play(LaggedStart(*map(Pulse, self.badges), lag_ratio=0.6))
        with self.beat("recursion.ignore"):
            self.rehearse(levels[1], 1.3)
        self.stop()
        if deeper := levels[2:-1]:
            with self.beat("recursion.deeper"):
                for task in deeper:
                    self.enter(task, 1.1)
                    self.rehearse(task, 0.8)
        nothing = self.label(self.words("recursion.nothing"), color=self.theme.good, max_width=4)
        with self.beat("recursion.base"):
            self.enter(levels[-1], 1.1)
            self.play(Appear(nothing.at(SIDE.x, 0.55)))
        self.stop()
        with self.beat("recursion.name"):
            self.play(FadeOut(nothing), run_time=0.3)
            for task in reversed(levels[:-1]):
                self.enter(task, 3.4 / self.disks)

    def play_every_move(self) -> None:
        steps, total = self.task.steps(), move_count(self.disks)
        counter = MoveCounter(total, self.words, self.theme)
        first, middle, last = (Span(str(step.cost), self.theme.accent) for step in steps)
        terms = Formula(first, "+", middle, "+", last, f"= {total}", color=self.theme.ink, size=54)
        terms.at(SIDE.x, FOOT_Y)

        def play_step(index: int) -> None:
            step, card = steps[index], self.cards.each[index]
            before = sum(earlier.cost for earlier in steps[:index])

            def count(move: int, share: float) -> None:
                counter.count(before + move + (share > 0))

            self.play(self.cards.light(index), *self.give_roles(self.task if index == 1 else step))
            seconds = min(1, max(0.4, 4.5 / step.cost))
            self.play(PlayMoves(self.towers, step.split(), seconds, watch=count, also=[counter]))
            term = terms[max(2 * index - 1, 0) : 2 * index + 1]
            self.play(Swap(card.number, card.tick()), Appear(term), run_time=0.45)

        with self.beat("recursion.real", half=steps[0].cost):
            self.play(FadeOut(self.block, self.gauge), FadeIn(counter), run_time=0.4)
            play_step(0)
            play_step(1)
        spare, target = (self.pegs[peg] for peg in steps[2][1:])
        with self.beat("recursion.third", spare=spare, target=target):
            play_step(2)
            self.play(Appear(terms[-1]), self.cards.light(None))

    def give_roles(self, task: Transfer) -> list[Transform]:
        pegs = task.source, other(task.source, task.target), task.target
        return [
            Transform(badge, badge.copy().match_x(self.towers.rods[peg]), path_arc=PI / 5)
            for badge, peg in zip(self.badges, pegs, strict=True)
        ]

    def enter(self, task: Transfer, run_time: float) -> None:
        """Makes `task` the puzzle at hand: its disks in colour, its roles, its three steps."""
        disks = len(task.disks)
        old, self.details = self.details, self.describe(task)
        inner = Block(self.towers, max(disks - 1, 0))
        if not disks:
            steps = AnimationGroup(FadeOut(self.cards, old))
        elif len(old):
            steps = Swap(old, self.details)
        else:
            steps = AnimationGroup(FadeIn(self.cards, self.details))
        self.play(
            *(self.tint(disk, disk in task.disks) for disk in self.task.disks),
            *self.give_roles(task),
            steps,
            FadeOut(self.block),
            FadeIn(inner),
            self.gauge.light(self.disks - disks),
            run_time=run_time,
        )
        self.block = inner

    def rehearse(self, task: Transfer, seconds_each: float) -> None:
        """Plays the task's three steps, then goes back to the start."""
        for index, step in enumerate(task.steps()):
            if step.disks:
                self.play(
                    carry_block(self.towers, self.block, [step], seconds_each),
                    self.cards.light(index),
                )
        self.wait(0.4)
        self.remove(self.block)
        self.play(Reset(self.towers, self.start), self.cards.light(0))
        self.block.follow(self.towers, len(task.disks) - 1)
        self.add(self.block)

    def describe(self, task: Transfer) -> VGroup:
        if not task.disks:
            return VGroup()
        lines = []
        for index, (disks, source, target) in enumerate(task.steps()):
            move = self.pegs.compact.arrow(source, target)
            if index == 1:
                lines.append(self.words("step.disk", disk=disks[0], move=move))
            else:
                lines.append(
                    self.words("step.tower", disks=self.words.disks(len(disks)), move=move)
                )
        return VGroup(card.detail(line) for card, line in zip(self.cards.each, lines, strict=True))

    def tint(self, number: int, active: bool) -> Transform:
        disk = self.towers.disk(number)
        target = disk.copy().set_fill(DISK_INK if active else self.theme.muted)
        target.body.set_fill(disk_color(number) if active else self.theme.panel)
        target.body.set_stroke(DISK_INK if active else self.theme.wood)
        return Transform(disk, target)

    def badge(self, role: str, peg: Peg) -> Tag:
        name = self.words(f"role.{role}")
        label = self.label(name, color=self.theme.accent, size=SMALL + 2, max_width=2.2)
        return Tag(label, self.theme.panel).move_to((self.towers.tip(peg)[0], BADGE_Y, 0))
