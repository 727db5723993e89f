"""The goal, each rule by a move that breaks it, then 1, 2 and 3 disks solved."""

from collections.abc import Collection

from manim import ORIGIN, UP, Animation, AnimationGroup, Create, LaggedStart, VGroup

from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import HUGE, LARGE, SAFE, UNDER_TITLE
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Change, Pulse, Vanish, after
from hanoi_anim.mobjects.move_list import MoveTrail
from hanoi_anim.mobjects.moves import PlayMoves, Rewind
from hanoi_anim.mobjects.refusal import Refuse
from hanoi_anim.mobjects.restacking import Hop
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import START, Span, text_width
from hanoi_anim.puzzle.model import Peg, Position
from hanoi_anim.puzzle.solver import Transfer, move_count
from hanoi_anim.stage.chapter import Chapter

A, B, C = Peg
SMALL, TALL = 3, 8
RULES = ("one", "top", "order")
RULE_LIST = SAFE.cut_top(1.78)[0]
TRAIL, COUNT = SAFE.cut_top(2.2)[0].rows(1.6, 1, gap=0)


class Rules(Chapter):
    def construct(self) -> None:
        self.towers = self.small_board(Position.tower(SMALL))
        self.above = Parts()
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
        route, ghost = (
            board.route(A, C, self.theme.target, 1.4),
            board.ghost(range(1, SMALL + 1), C),
        )
        with self.beat("rules.goal", source=self.pegs[A], target=self.pegs[C]):
            self.on("tower", Pulse(board.disks, 1.06))
            self.on("from", Create(route, run_time=1))
            self.on("to", Create(ghost))
        with self.beat("rules.one"):
            self.play(Vanish(route), self.rule(1), Refuse(board, Transfer.tower(2, A, C), 2.6))
        with self.beat("rules.top"):
            self.play(self.rule(2), self.single_out([1]))
            self.play(Hop(board, range(1, 2), 0.6))
            self.play(self.single_out([SMALL], 0.25))
            self.play(Refuse(board, Transfer.single(SMALL, A, C), 1.85))
        with self.beat("rules.order"):
            self.play(self.rule(3), self.single_out(range(1, SMALL + 1)))
            self.play(PlayMoves(board, [Transfer.single(1, A, B)], 0.8))
            self.play(Refuse(board, Transfer.single(2, A, B), 2.2))
            self.play(PlayMoves(board, [Transfer.single(1, B, A)], 0.7), Vanish(ghost))

    def single_out(self, lit: Collection[int], seconds: float = 0.6) -> Animation:
        return Change(self.towers.disks, lambda: self.towers.light_only(lit), seconds)

    def rule(self, number: int) -> Animation:
        """It is written under those before it, which step back."""
        theme, earlier = self.theme, VGroup(*self.above)
        texts = [self.words(f"rules.card_{name}") for name in RULES]
        area = RULE_LIST.narrowed(max(text_width(f"3  {text}", HUGE, "bold") for text in texts))
        spans = Span(f"{number}  ", theme.warm), texts[number - 1]
        line = self.label(*spans, size=HUGE, style="bold")
        self.above.put({number: line.inside(area.rows(1, 1, 1, gap=0)[number - 1], START)})
        return AnimationGroup(Change(earlier, lambda: earlier.set_fill(theme.muted)), Appear(line))

    def clear_above(self) -> Animation:
        old, self.above = self.above, Parts()
        return Vanish(old, run_time=0.2)

    def solve_small_towers(self) -> None:
        with self.beat("rules.notation", move=self.pegs.arrow(A, C)):
            old, self.towers = self.towers, self.small_board(Position.tower(1))
            self.play(Morph(old, self.towers), self.clear_above())
            route = self.towers.route(A, C, self.theme.warm, 0.6)
            self.on("move", self.write_down(1), Create(route))
            self.count_the_moves(0)
            self.on("write", Pulse(self.row, 1.3, 0.7))
        with self.beat("rules.two"):
            self.grow_to(self.small_board(Position.tower(2)), Vanish(route, run_time=0.2))
            goal = self.towers.ghost(range(1, 3), C)
            showing = Appear(goal, shift=ORIGIN, run_time=0.3)
            self.on("aside", self.write_down(0.85), showing)
            self.remove(goal)
            self.count_the_moves(0.6)
        self.grow_to(self.small_board(Position.tower(SMALL)))
        board, warm = self.towers, self.theme.warm
        choices = VGroup(board.route(A, B, warm, 0.55), board.route(A, C, warm, 1.15))
        goal = board.ghost(range(1, SMALL + 1), C)
        self.ask("rules.question", LaggedStart(*map(Create, [goal, *choices]), lag_ratio=0.6))
        rest = self.words.moves(move_count(SMALL) - 1)
        with self.beat("rules.three", target=self.pegs[C], moves=rest):
            right = choices[1]
            green = Change(right, lambda: right.set_color(self.theme.good), 0.4)
            self.play(Vanish(choices[0], goal), green)
            self.play(self.write_down(1, slice(1)))
            aside = board.ghost(range(1, SMALL), B).set_color(self.theme.accent)
            self.on("middle", Create(aside, run_time=0.7), Vanish(right))
            gathering = self.write_down(0.85, slice(1, 3))
            self.on("gather", gathering, after(1.3, Vanish(aside)))
            self.on("cross", self.write_down(0.75, slice(3, None)))
            self.count_the_moves(0.7)

    def pile_up_a_tall_tower(self) -> None:
        with self.beat("rules.onward"):
            self.until("tall", early=2)
            self.grow_to(self.board(Position.tower(TALL), UNDER_TITLE, SMALL))
            route = self.towers.route(A, C, self.theme.warm, 0.7)
            doubt = self.label("?", color=self.theme.warm, size=2 * LARGE, style="bold")
            self.on("method", Create(route), Appear(doubt.next_to(route, UP)))
        self.carry(board=self.towers)

    def grow_to(self, board: Board, *meanwhile: Animation) -> None:
        old, self.towers = self.towers, board
        moves = list(Transfer.tower(old.position.disks, A, C).split())
        rewinding = Rewind(old, moves, 0.55 + 0.2 * len(moves))
        # The list can still be read meanwhile. Its count is in the disks' way.
        self.row.light(None)
        self.play(after(0.1, rewinding), Vanish(self.above.take("count"), run_time=0.2), *meanwhile)
        self.play(Morph(old, board, 0.5), self.clear_above())

    def count_the_moves(self, pause: float) -> None:
        text = self.words.moves(len(self.row.moves))
        count = self.label(text, color=self.theme.good, size=HUGE, style="bold")
        self.above.put(count=count.inside(COUNT))
        self.play(Appear(count, run_time=0.3))
        self.wait(pause)

    def write_down(self, seconds_each: float, part: slice = slice(None)) -> Animation:
        """Plays the tower's moves, or a part of them, and writes each down as it is made."""
        moves = list(Transfer.tower(self.towers.position.disks, A, C).split())
        if not (first := part.start or 0):
            area = TRAIL.narrowed(len(moves) * TRAIL.width / move_count(SMALL))
            self.row = MoveTrail(moves, area, self.palette, SMALL)
            self.above = Parts(row=self.row)
        row = self.row

        def write(index: int, share: float) -> None:
            row.write(first + index, share)

        return PlayMoves(self.towers, moves[part], seconds_each, watch=write, also=[row])

    def small_board(self, position: Position) -> Board:
        return self.board(position, UNDER_TITLE, lift=2, capacity=SMALL)
