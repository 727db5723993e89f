"""The goal, each rule by a move that breaks it, then 1, 2 and 3 disks solved."""

from manim import UP, Animation, Create, LaggedStart, VGroup, VMobject

from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import HUGE, LARGE, SAFE, TITLE, TITLE_STRIP, UNDER_TITLE
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Change, Pulse, Vanish
from hanoi_anim.mobjects.move_list import MoveRow
from hanoi_anim.mobjects.moves import PlayMoves, Refuse, Rewind
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import Span
from hanoi_anim.puzzle.model import Peg, Position
from hanoi_anim.puzzle.solver import Transfer, move_count
from hanoi_anim.stage.chapter import Chapter

A, B, C = Peg
SMALL, TALL = 3, 8


class Rules(Chapter):
    def construct(self) -> None:
        self.towers = self.small_board(Position.tower(SMALL))
        self.above: VMobject = Parts()
        self.add(self.towers)
        self.carry(board=self.towers)
        self.announce(self.words("rules.title"))
        self.show_the_goal_and_the_rules()
        self.stop()
        self.solve_small_towers()
        self.stop()
        self.pile_up_a_tall_tower()

    def show_the_goal_and_the_rules(self) -> None:
        board = self.towers
        route, ghost = board.route(A, C, self.theme.target, 1), board.ghost(range(1, SMALL + 1), C)
        with self.beat("rules.goal", source=self.pegs[A], target=self.pegs[C]):
            self.on("tower", Pulse(board.disks, 1.06))
            self.on("from", Create(route, run_time=1))
            self.on("to", Create(ghost))
        with self.beat("rules.one"):
            self.play(
                Vanish(route), self.rule(1, "one"), Refuse(board, Transfer.tower(2, A, C), 2.6)
            )
        with self.beat("rules.top"):
            self.play(self.rule(2, "top"), Pulse(board.disk(SMALL), 1.12, 0.6))
            self.play(Refuse(board, Transfer.single(SMALL, A, C), 2.2))
        with self.beat("rules.order"):
            self.play(self.rule(3, "order"), PlayMoves(board, [Transfer.single(1, A, B)]))
            self.play(Refuse(board, Transfer.single(2, A, B), 2.6))
            self.play(PlayMoves(board, [Transfer.single(1, B, A)], 0.7), Vanish(ghost))

    def rule(self, number: int, name: str) -> Animation:
        spans = Span(f"{number}  ", self.theme.warm), self.words(f"rules.card_{name}")
        return self.write_above(self.label(*spans, size=HUGE, style="bold").inside(TITLE_STRIP))

    def write_above(self, text: VMobject, seconds: float = 0.6) -> Animation:
        old, self.above = self.above, Parts({text: text})
        return Morph(old, self.above, seconds)

    def solve_small_towers(self) -> None:
        with self.beat("rules.notation", move=self.pegs.arrow(A, C)):
            old, self.towers = self.towers, self.small_board(Position.tower(1))
            self.play(Morph(old, self.towers), self.write_above(Parts()))
            self.on("write", self.write_down(1.2))
        with self.beat("rules.two"):
            self.grow_to(self.small_board(Position.tower(2)))
            self.on("aside", self.write_down(0.9))
        self.grow_to(self.small_board(Position.tower(SMALL)))
        board, warm = self.towers, self.theme.warm
        choices = VGroup(board.route(A, B, warm, 0.6), board.route(A, C, warm, 1.3))
        goal = board.ghost(range(1, SMALL + 1), C)
        self.ask("rules.question", LaggedStart(*map(Create, [goal, *choices]), lag_ratio=0.6))
        rest = self.words.moves(move_count(SMALL) - 1)
        with self.beat("rules.three", target=self.pegs[C], moves=rest):
            right = choices[1]
            self.play(
                Vanish(choices[0], goal), Change(right, lambda: right.set_color(self.theme.good))
            )
            self.play(self.write_down(1.2, slice(1)), Vanish(right))
            self.on("gather", self.write_down(0.85, slice(1, 3)))
            self.on("cross", self.write_down(0.75, slice(3, None)))
            self.wait(0.7)

    def pile_up_a_tall_tower(self) -> None:
        with self.beat("rules.onward"):
            self.grow_to(self.board(Position.tower(TALL), UNDER_TITLE, SMALL))
            route = self.towers.route(A, C, self.theme.warm, 0.7)
            doubt = self.label("?", color=self.theme.warm, size=2 * LARGE, style="bold")
            self.on("method", Create(route), Appear(doubt.next_to(route, UP)))
        self.carry(board=self.towers)

    def grow_to(self, board: Board) -> None:
        """The tower just solved is rewound, and rises on larger disks."""
        old, self.towers = self.towers, board
        back = Rewind(old, [Transfer.tower(old.position.disks, A, C)], 0.8)
        self.play(back, self.write_above(Parts(), 0.4))
        self.play(Morph(old, board, 0.7))

    def write_down(self, seconds_each: float, part: slice = slice(None)) -> Animation:
        """Plays the tower's moves, or a part of them, and writes each down as it is made."""
        moves, first = (
            list(Transfer.tower(self.towers.position.disks, A, C).split()),
            part.start or 0,
        )
        if not first:
            area = TITLE_STRIP.narrowed(len(moves) * SAFE.width / move_count(SMALL))
            self.above = self.row = MoveRow(moves, area, self.palette, TITLE)
        row = self.row

        def write(index: int, share: float) -> None:
            row.light(first + index, ahead=False)

        return PlayMoves(self.towers, moves[part], seconds_each, watch=write, also=[row])

    def small_board(self, position: Position) -> Board:
        return self.board(position, UNDER_TITLE, lift=2, capacity=SMALL)
