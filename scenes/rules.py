"""The goal, each rule by a move that breaks it, then 1, 2 and 3 disks solved."""

from manim import DOWN, Animation, Create, FadeIn, FadeOut, LaggedStart, VGroup

from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.cards import Cards
from hanoi_anim.mobjects.layout import LARGE, MAIN, SIDE
from hanoi_anim.mobjects.motion import Appear, Swap
from hanoi_anim.mobjects.move_list import MoveColumn, RowMarker
from hanoi_anim.mobjects.moves import PlayMoves, Refuse
from hanoi_anim.puzzle.model import Peg, Position
from hanoi_anim.puzzle.solver import Transfer, move_count, moves
from hanoi_anim.stage.scene import HanoiScene

A, B, C = Peg
RULES = ("one", "top", "order")
TALL = 8


class Rules(HanoiScene):
    def construct(self) -> None:
        heading = self.heading(self.words("rules.title"))
        self.towers = self.tower(3)
        self.add(self.towers)
        self.show_goal()
        self.show_rules()
        self.stop()
        self.play(self.clear_stage(heading, self.towers))
        self.solve_small_towers()

    def show_goal(self) -> None:
        route = self.towers.route(A, C, self.theme.accent)
        with self.beat("rules.goal", source=self.pegs[A], target=self.pegs[C]):
            self.wait(0.8)
            self.play(Create(route), run_time=1.5)
            self.play(Create(self.towers.ghost(range(1, 4), C)), run_time=1.5)
        self.play(FadeOut(route), run_time=0.3)

    def show_rules(self) -> None:
        board = self.towers
        cards = Cards([self.words(f"rules.card_{rule}") for rule in RULES], self.theme)

        def bring(index: int) -> Animation:
            detail = self.words(f"rules.card_{RULES[index]}_detail")
            return cards.bring(index, cards.each[index].detail(detail))

        with self.beat("rules.one"):
            self.play(bring(0), Refuse(board, Transfer.tower(2, A, B)))
        with self.beat("rules.top"):
            self.play(bring(1), Refuse(board, Transfer.single(3, A, C)))
        with self.beat("rules.order"):
            self.play(bring(2), PlayMoves(board, [Transfer.single(1, A, B)]))
            self.play(Refuse(board, Transfer.single(2, A, B)))
            self.play(PlayMoves(board, [Transfer.single(1, B, A)]))

    def solve_small_towers(self) -> None:
        with self.beat("rules.notation", move=self.pegs.arrow(A, C)):
            self.solve(self.set_out(1), 1.3)
        with self.beat("rules.two"):
            self.solve(self.set_out(2), 1)
        three = self.set_out(3)
        choices = VGroup(
            self.towers.route(A, B, self.theme.warm, 0.4),
            self.towers.route(A, C, self.theme.warm, 0.9),
        )
        self.ask("rules.question", LaggedStart(*map(Create, choices), lag_ratio=0.6))
        with self.beat(
            "rules.three", target=self.pegs[C], moves=self.words.moves(move_count(3) - 1)
        ):
            self.play(FadeOut(choices), run_time=0.3)
            self.solve(three, 0.75)
        self.stop()
        with self.beat("rules.onward"):
            tall = self.board(Position.tower(TALL), lift=3)
            doubt = self.label("?", color=self.theme.warm, size=2 * LARGE, style="bold")
            self.play(FadeOut(self.towers), run_time=0.4)
            self.play(FadeIn(tall.base, tall.rods, tall.names), run_time=0.3)
            self.play(Appear(*reversed(tall.disks.submobjects), shift=0.3 * DOWN, run_time=1.8))
            route = tall.route(A, C, self.theme.warm, 0.45)
            self.play(Create(route), Appear(doubt.at(MAIN.x, 2.35)))

    def set_out(self, disks: int) -> MoveColumn:
        """Puts a new tower on the board, and an empty column for its moves."""
        x = SIDE.x + (disks - 2) * 1.4
        heading = self.words.disks(disks)
        column = MoveColumn(heading, moves(disks), x, 2.35, self.pegs, self.theme)
        old, self.towers = self.towers, self.tower(disks)
        self.remove(old, *old.get_family())
        self.add(self.towers.base, self.towers.rods, self.towers.names)
        self.play(
            Swap(old.disks, self.towers.disks, 0.15 * DOWN),
            Appear(column.head),
        )
        return column

    def solve(self, column: MoveColumn, seconds_each: float) -> None:
        marker = RowMarker(column.rows, self.theme)

        def write(index: int, share: float) -> None:
            marker.follow(index, share)
            for number, row in enumerate(column.rows):
                row.set_fill(opacity=min(1, 4 * share) if number == index else number < index)

        also = [marker, column.rows]
        self.play(PlayMoves(self.towers, column.moves, seconds_each, watch=write, also=also))
        self.remove(marker)

    def tower(self, disks: int) -> Board:
        return self.board(Position.tower(disks), lift=2, capacity=3)
