"""The worksheet's method: 4 disks from the 3-disk solutions, then hanoi4, hanoi5 and hanoi(n)."""

from itertools import permutations

from manim import (
    DOWN,
    LEFT,
    RIGHT,
    Circumscribe,
    FadeIn,
    FadeOut,
    LaggedStart,
    ReplacementTransform,
    Transform,
    VGroup,
)

from hanoi_anim.mobjects.cards import Light
from hanoi_anim.mobjects.code_panel import CodePanel
from hanoi_anim.mobjects.layout import LARGE, LEFT_EDGE, RIGHT_EDGE, SMALL, Area
from hanoi_anim.mobjects.motion import Appear, Rewrite
from hanoi_anim.mobjects.move_list import MoveColumn, RowMarker
from hanoi_anim.mobjects.moves import PlayMoves
from hanoi_anim.mobjects.text import Glyphs
from hanoi_anim.programs.built_in import fixed_height, general
from hanoi_anim.puzzle.model import Move, Peg, Position
from hanoi_anim.puzzle.solver import Transfer, move_count, moves
from hanoi_anim.stage.scene import HanoiScene

KNOWN = 3
COLUMNS_TOP, COLUMNS_X = 2.3, (-5.7, -4.05, -2.4)
LEFT_CODE, RIGHT_CODE = Area(LEFT_EDGE, -0.15, -1.2, 2.1), Area(0.15, RIGHT_EDGE, -1.2, 2.1)
MERGED = Area(-4.6, 4.6, -2.2, 2.4)
SPARE_LINE, STEP_LINES = 1, (2, 3, 4)


class Reuse(HanoiScene):
    def construct(self) -> None:
        self.heading(self.words("reuse.title"))
        columns = self.deduce_four_disks()
        self.stop()
        four = self.turn_into_code(columns)
        self.generalise(four)

    def deduce_four_disks(self) -> list[MoveColumn]:
        words, names = self.words, self.pegs
        table = {
            pair: self.column(self.route(*pair), list(moves(KNOWN, *pair)), 1.9 * (i - 2.5))
            for i, pair in enumerate(permutations(Peg, 2))
        }
        self.add(*table.values())
        with self.beat("reuse.table", disks=words.disks(KNOWN)):
            panels = [column.panel for column in table.values()]
            for index in [*range(len(panels)), None]:
                self.play(Light(panels, index, 0.55))

        self.stop()

        clear, largest, rebuild = Transfer.tower(KNOWN + 1, Peg.A, Peg.C).steps()
        first, second = (table.pop(step[1:]) for step in (clear, rebuild))
        middle = self.column(words("reuse.disk", disk=KNOWN + 1), [largest.as_move()], COLUMNS_X[1])
        self.towers = self.board(Position.tower(KNOWN + 1), Area(-1.2, RIGHT_EDGE, -2.3))
        pegs = {"spare": names[clear.target]}
        with self.beat("reuse.first", disks=words.disks(KNOWN + 1), source=names[Peg.A], **pegs):
            self.play(FadeOut(*table.values(), shift=0.4 * DOWN), run_time=0.7)
            self.play(first.animate.set_x(COLUMNS_X[0]), second.animate.set_x(COLUMNS_X[2]))
            self.play(FadeIn(self.towers), run_time=0.5)
            self.follow(first, 0.6)
        with self.beat("reuse.middle"):
            middle.set_y(first.get_y())
            pluses = [
                self.label("+", color=self.theme.muted, size=LARGE).at(x, first.get_y())
                for x in ((COLUMNS_X[0] + COLUMNS_X[1]) / 2, (COLUMNS_X[1] + COLUMNS_X[2]) / 2)
            ]
            self.play(Appear(pluses[0], middle, pluses[1]))
            self.follow(middle, 1.4)
        total = words.moves(move_count(KNOWN + 1))
        with self.beat("reuse.second", target=names[Peg.C], moves=total, **pegs):
            self.follow(second, 0.6)
        self.pluses = pluses
        return [first, middle, second]

    def turn_into_code(self, columns: list[MoveColumn]) -> CodePanel:
        code = CodePanel(fixed_height(self.words, KNOWN + 1), RIGHT_CODE, self.theme)
        third = self.words("reuse.third", function=f"{self.words('code.third')}(…)")
        self.note = self.label(third, color=self.theme.muted, max_width=RIGHT_CODE.width)
        with self.beat("reuse.known"):
            for column in columns[::2]:
                pegs = ", ".join(self.pegs.short[peg] for peg in column.moves[-1][1:])
                call = self.label(
                    f"hanoi{KNOWN}({pegs})", color=self.theme.accent, size=SMALL, style="mono"
                )
                self.play(
                    Appear(call.at(column.get_x(), -2.32)), Light([column.panel], 0), run_time=1.2
                )
                column.add(call)
        with self.beat("reuse.four"):
            self.play(FadeOut(self.towers, *self.pluses), run_time=0.4)
            self.play(Appear(code.panel, code.lines[0], code.lines[SPARE_LINE]))
            self.play(Appear(self.note.at(RIGHT_CODE.x, RIGHT_CODE.bottom - 0.5)))
            for column, index in zip(columns, STEP_LINES, strict=True):
                line = code.lines[index]
                folded = FadeOut(column, target_position=line, scale=0.1)
                self.play(LaggedStart(folded, FadeIn(line), lag_ratio=0.6, run_time=1.4))
        self.play(code.animate.set_x(LEFT_CODE.x), self.note.animate.set_x(LEFT_CODE.x))
        return code

    def generalise(self, four: CodePanel) -> None:
        five = CodePanel(fixed_height(self.words, KNOWN + 2), RIGHT_CODE, self.theme)
        program = general(self.words)
        merged = CodePanel([line.text for line in program], MERGED, self.theme, size=48)
        test = [line.purpose for line in program].index("test")
        with self.beat("reuse.five"):
            self.play(
                FadeIn(five.panel, shift=2 * RIGHT), Rewrite([four.lines.copy()], five.lines, 2)
            )
        self.stop()
        recursive = [line.text for line in program if line.purpose != "test"]
        twins = [CodePanel(recursive, area, self.theme).lines for area in (LEFT_CODE, RIGHT_CODE)]
        with self.beat("reuse.merge"):
            spans = VGroup(four.lines, five.lines).get_family()
            numbers = [span for span in spans if isinstance(span, Glyphs) and span.text.isdigit()]
            self.play(
                *(Circumscribe(span, color=self.theme.warm, buff=0.05) for span in numbers),
                run_time=1.8,
            )
            self.play(Rewrite([four.lines], twins[0], 2), Rewrite([five.lines], twins[1], 2))
        with self.beat("reuse.same"):
            left, right = VGroup(four.panel, twins[0]), VGroup(five.panel, twins[1])
            self.play(
                FadeOut(self.note),
                left.animate.set_x(0),
                FadeOut(right, shift=RIGHT_CODE.x * LEFT),
                run_time=1.6,
            )
            rest = VGroup(line for index, line in enumerate(merged.lines) if index != test)
            self.play(ReplacementTransform(left, VGroup(merged.panel, rest)), run_time=1.4)
        with self.beat("reuse.general"):
            bar = merged.bar(test)
            self.play(Appear(bar, merged.lines[test], shift=0.5 * RIGHT, run_time=1.2))
            for index, line in enumerate(program):
                if line.purpose in ("clear", "rebuild"):
                    self.wait(0.7)
                    self.play(Transform(bar, merged.bar(index)), run_time=0.6)
            self.wait(0.7)
            self.play(FadeOut(bar), run_time=0.4)
        self.programs = [four, five, merged]

    def route(self, source: Peg, target: Peg) -> str:
        names = self.pegs.short
        return self.words("reuse.column", source=names[source], target=names[target])

    def column(self, heading: str, listed: list[Move], x: float) -> MoveColumn:
        return MoveColumn(heading, listed, x, COLUMNS_TOP, self.pegs, self.theme)

    def follow(self, column: MoveColumn, seconds_each: float) -> None:
        marker = RowMarker(column.rows, self.theme)
        run = PlayMoves(self.towers, column.moves, seconds_each, watch=marker.follow, also=[marker])
        self.play(run)
        self.remove(marker)
