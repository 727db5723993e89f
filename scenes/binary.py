"""A binary counter names the disk that moves. Why it does, and the rule with no recursion."""

import math

from manim import DOWN, ORIGIN, VGroup

from hanoi_anim.mobjects.bit_grid import BitGrid
from hanoi_anim.mobjects.layout import MEDIUM, SAFE
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Change, Drive, Pulse, Ripple, Vanish, after
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.puzzle.recurrence import pieces
from hanoi_anim.puzzle.solver import move_count, moves
from hanoi_anim.sequences.counted_moves import CountedMoves
from hanoi_anim.sequences.two_rules import TwoRules
from hanoi_anim.settings.catalogue import SCENES
from hanoi_anim.stage.chapter import Chapter
from hanoi_anim.stage.pacing import QUICKEST
from hanoi_anim.wording.steps import STEP_KEYS

GRID, NAMES = SAFE.rows(4, 1)


class Binary(Chapter):
    info = SCENES["binary"]

    def construct(self) -> None:
        self.total = move_count(self.disks)
        counted = self.count_the_moves()
        self.stop()
        grid = self.lay_the_counts_on_the_ruler(counted)
        self.find_the_three_steps(grid)
        self.stop()
        self.solve_without_recursion(grid)

    def count_the_moves(self) -> CountedMoves:
        counted, half = CountedMoves(self, SAFE.inset(0, 0.45)), self.total // 2
        counter = counted.counter
        self.add(counted.board)
        self.announce(self.words("binary.title"))
        with self.beat("binary.hook"):
            self.play(after(1, Appear(counter)))
        with self.beat("binary.start"):
            self.on("binary", Ripple(*reversed(counter.digits)))
            self.on("each", counted.match_digits_and_disks(2.2))
        with self.beat("binary.worth"):
            self.on("worth", Ripple(*counter.worth, scale=1.6, run_time=2.4))
        with self.beat("binary.flip"):
            self.on("add", counted.count_to(1, 2))
            self.on("right", counted.count_to(min(2, half), 2))
        with self.beat("binary.names"):
            rising = list(moves(self.disks))[counted.played - 1].disk
            self.on(
                "bit", Pulse(counter.disks[rising - 1], 1.35), Pulse(counted.board.disk(rising))
            )
            self.play(counted.count_to(half, min(1.2, max(QUICKEST, 7 / half))))
        self.ask("binary.question", Change(counter, counter.rest), move=half + 1)
        with self.beat("binary.carry"):
            self.on("turns", counted.count_to(half + 1, 3))
        with self.beat("binary.again"):
            self.play(counted.count_to(self.total, min(2, max(QUICKEST, 5 / half))))
        with self.beat("binary.full", moves=self.words.moves(self.total)):
            self.play(Change(counter, counter.rest, 0.2), Ripple(*counter.digits, run_time=1))
            self.on("makes", Pulse(counter.count, 1.3))
            self.on("tower", Pulse(counted.board.disks, 1.06))
        return counted

    def lay_the_counts_on_the_ruler(self, counted: CountedMoves) -> BitGrid:
        grid, counter = BitGrid(self.disks, GRID, self.palette), counted.counter
        *earlier, last = grid.columns
        kept = Parts(bits=VGroup(counter.digits), disks=counter.disks)
        with self.beat("binary.why"):
            upright = Morph(kept, Parts(bits=last, disks=grid.disks), 1.4).moving(
                (0.2, 1), (0, 0.75)
            )
            self.on("upright", Vanish(self.world_but(kept)), upright)
            self.on(
                "all", Appear(*earlier, shift=ORIGIN, run_time=2), Appear(*grid.counts, run_time=2)
            )

        def colour(progress: float) -> None:
            # Slowly at first, so that the first few can be checked.
            grid.colour(math.ceil((self.total + 1) ** progress - 1))

        with self.beat("binary.bars"):
            self.until("colour")
            self.play(Drive(colour, grid, grid.ruler, run_time=max(self.time_to("ruler"), 1)))
            self.on("ruler", Ripple(*grid.disks, scale=1.3))
        return grid

    def find_the_three_steps(self, grid: BitGrid) -> None:
        theme, small = self.theme, range(self.disks - 1)
        first, middle, last = (piece.moves for piece in pieces(self.disks))
        frames = (
            grid.panel(first, small, theme.accent),
            grid.panel(middle, range(self.disks), theme.warm),
            grid.panel(last, small, theme.accent),
        )
        upper, lower = NAMES.rows(1, 1, gap=0)
        parts, steps = VGroup(), VGroup()
        names = zip(("rest", "top", "rest"), STEP_KEYS, frames, strict=True)
        for key, step_key, frame in names:
            x, color = frame.get_x(), theme.warm if key == "top" else theme.accent
            text = self.words(f"binary.{key}_label")
            parts.add(self.label(text, color=color, size=MEDIUM).at(x, upper.y))
            steps.add(self.label(self.words(step_key), style="bold", size=MEDIUM).at(x, lower.y))
        with self.beat("binary.halves"):
            self.on(
                "leave",
                Pulse(grid.disks[-1], 1.4),
                Ripple(*(bits[-1] for bits in grid.columns), scale=1.5),
            )
            self.on("rest", Appear(frames[0], shift=ORIGIN), Appear(parts[0]))
            self.on("top", Appear(frames[1], shift=ORIGIN), Appear(parts[1]))
            self.on("again", Morph(frames[0].copy(), frames[2], 1.2), Appear(parts[2]))
        with self.beat("binary.steps"):
            for mark, step in zip(("clear", "largest", "rebuild"), steps, strict=True):
                self.on(mark, Appear(step, shift=0.3 * DOWN))
        with self.beat("binary.same"):
            quarter, quarters = len(first) // 2, VGroup()
            for start in range(0, self.total, quarter + 1) if quarter else ():
                part = range(start, start + quarter)
                quarters.add(grid.panel(part, small[:-1], theme.accent, inner=True))
            nesting = Appear(*quarters, shift=ORIGIN, run_time=1.4)
            self.on("half", nesting if quarter else Pulse(grid.ruler, 1.04))
            self.on("same", Pulse(steps, 1.05), Pulse(parts, 1.05))

    def solve_without_recursion(self, grid: BitGrid) -> None:
        rules = TwoRules(self)
        board, ruler = rules.board, rules.ruler
        with self.beat("binary.where"):
            leaving = Vanish(self.world_but(grid.ruler))
            self.play(leaving, Morph(grid.ruler, ruler, 1.2), after(0.7, Appear(board)))
            self.on("other", Change(ruler, lambda: ruler.single_out(1)), Pulse(board.disk(1), 1.25))
        rules.send_the_smallest_round()
        rules.take_them_in_turn()
        self.carry(board=board.without_disks())
