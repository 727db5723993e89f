"""Why nothing shorter exists. The solution on the board takes a detour, as any solution might."""

from functools import partial

from manim import Create, FadeIn, FadeOut, Indicate, LaggedStart

from hanoi_anim.mobjects.cards import Cards, Panel
from hanoi_anim.mobjects.layout import MAIN, SIDE, Area
from hanoi_anim.mobjects.motion import Appear, Pulse, Rewrite
from hanoi_anim.mobjects.moves import PlayBlocks, Refuse, Reset, TaggedBlock, carry_block
from hanoi_anim.mobjects.text import START, Formula, Label, Span
from hanoi_anim.puzzle.model import Peg
from hanoi_anim.puzzle.solver import Transfer, move_count
from hanoi_anim.settings.catalogue import SCENES
from hanoi_anim.stage.scene import HanoiScene

A, B, C = Peg
PARTS = ("before", "during", "after")
LEAST, SMALLER = '"Min"(n)', '"Min"(n-1)'
FOOT_Y, ROWS = -1.95, 6


class Minimal(HanoiScene):
    info = SCENES["minimal"]

    def construct(self) -> None:
        self.heading(self.words("minimal.title"))
        self.towers = self.board(area=MAIN._replace(top=2.45), lift=self.disks - 1)
        self.cards = Cards([self.words(f"minimal.card_{part}") for part in PARTS], self.theme)
        known = self.note("minimal.ours", 2), self.formula("M(n) = 2^n - 1").at(SIDE.x, 1.35)
        self.add(self.towers, *known)
        with self.beat("minimal.doubt"):
            ours = Transfer.tower(self.disks, A, C).steps()
            self.wait(0.4)
            self.play(PlayBlocks(self.towers, ours, self.words, self.time_left()))
        unknown = self.formula(f"{LEAST} = thin ?").at(SIDE.x, -0.55)
        fewest = self.note("minimal.fewest", 0.1)
        with self.beat("minimal.define"):
            self.play(Reset(self.towers, self.start))
            self.play(Appear(fewest, unknown))
            self.play(Indicate(unknown, color=self.theme.warm), run_time=1.5)
        self.play(FadeOut(*known, fewest), unknown.animate.set_y(FOOT_Y), run_time=0.6)
        bounds = self.follow_the_largest_disk()
        self.stop()
        self.conclude(unknown, bounds)

    def follow_the_largest_disk(self) -> list[Formula]:
        board, largest = self.towers, self.disks
        block = TaggedBlock(board)
        block.follow(board, largest - 1, "n − 1")

        def carry(*moves: Transfer, seconds: float) -> None:
            self.play(carry_block(board, block, moves, seconds))

        rest, alone = partial(Transfer.tower, largest - 1), partial(Transfer.single, largest)
        route = board.route(A, B, self.theme.warm, 0.4)
        with self.beat("minimal.any"):
            self.play(Create(route), run_time=1.5)
            self.play(Refuse(board, alone(A, B), 2.6))
        with self.beat("minimal.before"):
            self.play(FadeIn(block), FadeOut(route))
            carry(rest(A, C), seconds=2.6)
            self.play(Create(route))
        with self.beat("minimal.first"):
            before = self.bring_card(0, SMALLER, self.theme.accent)
            self.play(Pulse(block, 1.06), Pulse(before), run_time=1.5)
        self.stop()
        with self.beat("minimal.wander"):
            during = self.bring_card(1, "1", self.theme.warm)
            self.play(FadeOut(route), run_time=0.3)
            carry(alone(A, B), rest(C, A), seconds=3.2)
        with self.beat("minimal.last", target=self.pegs[C]):
            carry(alone(B, C), seconds=2)
            self.play(Pulse(block, 1.06), run_time=1.5)
        with self.beat("minimal.after"):
            after = self.bring_card(2, SMALLER, self.theme.accent)
            carry(rest(A, C), seconds=2.6)
            self.play(FadeOut(block), run_time=0.3)
        return [before, during, after]

    def conclude(self, unknown: Formula, bounds: list[Formula]) -> None:
        smaller, once = Span(SMALLER, self.theme.accent), Span("1", self.theme.warm)
        bound = self.formula(f"{LEAST} >= 2 thin", smaller, "+", once).at(SIDE.x, FOOT_Y)
        with self.beat("minimal.bound"):
            self.play(FadeOut(unknown), self.cards.light(None), run_time=0.4)
            self.play(Rewrite([each[1].copy() for each in bounds], bound, 2.6))

        rows = [
            Formula(
                f'"Min"({n}) >=',
                Span(str(move_count(n)), self.theme.accent),
                f"= M({n})",
                color=self.theme.ink,
                size=44,
            ).at(-4.4, 2.2 - 0.62 * n, START)
            for n in range(ROWS)
        ]
        result = Formula(f"{LEAST} = M(n) = 2^n - 1", color=self.theme.ink, size=64)
        frame = Panel(Area(MAIN.left, 1.2, FOOT_Y - 0.52, FOOT_Y + 0.52), self.theme)
        frame.light(1)
        with self.beat("minimal.table"):
            self.play(FadeOut(self.towers), run_time=0.4)
            self.play(LaggedStart(*map(Appear, rows), lag_ratio=1, run_time=self.time_left()))
        with self.beat("minimal.done"):
            self.play(LaggedStart(*(Indicate(row[2], 1.1, self.theme.warm) for row in rows)))
            self.play(Appear(frame, result.at(frame.area.x, FOOT_Y)))

    def bring_card(self, index: int, least: str, color: str) -> Formula:
        card = self.cards.each[index]
        bound = Formula(">=", Span(least, color), color=self.theme.ink, size=36)
        bound.at(card.text_x, card.detail_y, START)
        self.play(self.cards.bring(index, bound))
        return bound

    def note(self, key: str, y: float) -> Label:
        label = self.label(self.words(key), color=self.theme.muted, max_width=SIDE.width)
        return label.at(SIDE.x, y)

    def formula(self, *spans: str | Span) -> Formula:
        return Formula(*spans, color=self.theme.ink, size=56, max_width=SIDE.width)
