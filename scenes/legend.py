"""The tower of Brahma: the question that opens the lesson, and the answer that closes it."""

from itertools import islice

from manim import (
    LEFT,
    RIGHT,
    AnimationGroup,
    Create,
    FadeIn,
    FadeOut,
    FadeToColor,
    Flash,
    GrowFromEdge,
    LaggedStart,
    ReplacementTransform,
    VGroup,
)

from hanoi_anim.mobjects.age_bars import AgeBars
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import LARGE, LEFT_EDGE, RIGHT_EDGE, Area
from hanoi_anim.mobjects.motion import Appear, Drive
from hanoi_anim.mobjects.moves import PlayBlocks, PlayMoves
from hanoi_anim.mobjects.temple import Temple
from hanoi_anim.mobjects.text import END, START, Formula, Label, Readout
from hanoi_anim.puzzle.model import MAX_DISKS, Peg, Position
from hanoi_anim.puzzle.solver import Transfer, move_count, moves, transfers
from hanoi_anim.stage.scene import HanoiScene

TEXT_X, TEXT_WIDTH = 1.85, RIGHT_EDGE - 1.85
MINUTE, DAY, YEAR, BILLION = 60, 86_400, 365.25 * 86_400, 10**9
UNIVERSE_YEARS, PUBLISHED = 13.8 * BILLION, 1883
PEN_NAME, REAL_NAME = "N. CLAUS DE SIAM", "LUCAS D’AMIENS"
STILL_TO_COME, LAST_PUZZLE, LAST_BLOCK = 20, 6, 3


class LegendQuestion(HanoiScene):
    def construct(self) -> None:
        board = show_temple(self, "legend-question.title").board
        words, theme = self.words, self.theme
        count = Readout(TEXT_X, 0.9, color=theme.warm, size=54, align=START, max_width=TEXT_WIDTH)
        played = Readout(TEXT_X, 0.1, color=theme.ink, size=54, align=START, max_width=TEXT_WIDTH)
        stream = moves(MAX_DISKS)

        def carry(before: int, number: int) -> PlayMoves:
            def watch(index: int, share: float) -> None:
                played.display(words.moves(before + index + (share > 0)))

            run = islice(stream, number)
            return PlayMoves(board, run, 1, watch=watch, also=[played])

        def pour(progress: float) -> None:
            count.display(words.disks(board.pour(STILL_TO_COME, progress)))

        board.pour(STILL_TO_COME, 0)
        with self.beat("legend-question.temple"):
            self.wait(1.2)
            glints = (Flash(board.tip(peg), color=theme.accent, flash_radius=0.15) for peg in Peg)
            self.play(LaggedStart(*glints, lag_ratio=0.6, run_time=2.6))
        with self.beat("legend-question.tower", disks=words.disks(MAX_DISKS)):
            self.play(Drive(pour, board, count, run_time=self.time_left(1.5) - 1))
        self.stop()
        with self.beat("legend-question.priests"):
            self.play(carry(0, 5))
        with self.beat("legend-question.end"):
            self.play(carry(5, 3), Create(board.silhouette(Peg.C), run_time=2))
        pace = self.label(words("legend-question.pace"), color=theme.muted, max_width=TEXT_WIDTH)
        self.ask("legend-question.question", Appear(pace.at(TEXT_X, -0.7, START)), carry(8, 4))


class LegendAnswer(HanoiScene):
    def construct(self) -> None:
        self.count_the_time()
        self.stop()
        self.unmask_the_author()
        self.stop()
        self.set_a_last_puzzle()

    def count_the_time(self) -> None:
        self.temple = show_temple(self, "legend-answer.title")
        words, disks = self.words, self.words.disks
        years = move_count(MAX_DISKS) / YEAR
        times = {
            10: words("legend-answer.minutes", count=round(move_count(10) / MINUTE)),
            20: words("legend-answer.days", count=round(move_count(20) / DAY)),
            30: words("legend-answer.years", count=round(move_count(30) / YEAR)),
        }
        with self.beat("legend-answer.ten", disks=disks(10), time=times[10]):
            self.wait(1)
            self.time_row(0, 10, self.value(times[10]))
        facts = {"more_disks": disks(30), "more_time": times[30]}
        with self.beat("legend-answer.more", disks=disks(20), time=times[20], **facts):
            self.time_row(1, 20, self.value(times[20]))
            self.wait(0.5)
            self.time_row(2, 30, self.value(times[30]))
        amount, time = move_count(MAX_DISKS) // BILLION**2, self.billions(years)
        with self.beat("legend-answer.all", disks=disks(MAX_DISKS), amount=amount, time=time):
            seconds = Formula(f'2^{MAX_DISKS} - 1 thin "s"', color=self.theme.ink, size=LARGE)
            self.time_row(3, MAX_DISKS, seconds)
            count = self.label(words.moves(move_count(MAX_DISKS)), size=36, max_width=TEXT_WIDTH)
            self.play(Create(count.at(TEXT_X, -1.35, START)), run_time=1.6)
            total = self.label(
                time, color=self.theme.warm, size=54, style="bold", max_width=TEXT_WIDTH
            )
            self.play(Appear(total.at(TEXT_X, -2.1, START)))
        self.stop()
        self.compare_with_the_universe(years)

    def value(self, text: str) -> Label:
        return self.label(text, size=LARGE, max_width=2.3)

    def time_row(self, row: int, disks: int, value: Label) -> None:
        """Lights the top of the tower, beside the time that it would take."""
        y, board = 1.25 - 0.65 * row, self.temple.board
        name = self.label(self.words.disks(disks), color=self.theme.muted, size=42, max_width=2.1)
        self.play(
            board.light_top(disks),
            Appear(name.at(TEXT_X, y, START), value.at(RIGHT_EDGE, y, END), run_time=1),
        )

    def compare_with_the_universe(self, years: float) -> None:
        task = self.words("legend-answer.task_bar", time=self.billions(years))
        universe = self.words("legend-answer.universe_bar", time=self.billions(UNIVERSE_YEARS))
        bars = AgeBars(years / UNIVERSE_YEARS, task, universe, self.theme)
        self.next_picture("legend-answer.title")
        with self.beat("legend-answer.universe", ratio=int(years / UNIVERSE_YEARS)):
            self.play(Appear(bars.short, bars.short_note))
            self.play(GrowFromEdge(bars.long, LEFT), Appear(bars.long_note))
            self.play(Appear(*bars.copies, shift=bars.unit * RIGHT, run_time=2))
            self.play(Appear(bars.times))

    def unmask_the_author(self) -> None:
        theme = self.theme
        before = self.label(*PEN_NAME, size=130, style="bold").at(0, 1)
        after = self.label(*REAL_NAME, color=theme.warm, size=130, style="bold").at(0, -0.7)
        year = self.label(str(PUBLISHED), color=theme.muted, size=60).at(0, 2.15)
        self.next_picture("legend-answer.author_heading")
        with self.beat("legend-answer.fiction", year=str(PUBLISHED)):
            self.play(Appear(year))
            self.play(Appear(*before.family_members_with_points(), run_time=2.4))

        unused = [index for index, letter in enumerate(PEN_NAME) if letter.isalpha()]
        flights = []
        for letter, place in zip(REAL_NAME, after, strict=True):
            if letter.isalpha():
                source = next(index for index in unused if PEN_NAME[index] == letter)
                unused.remove(source)
                flight = ReplacementTransform(before[source].copy(), place)
                flights.append(AnimationGroup(FadeToColor(before[source], theme.muted), flight))
        note = self.label(self.words("legend-answer.author_note"), size=50).at(0, -1.85)
        with self.beat("legend-answer.anagram"):
            self.play(LaggedStart(*flights, lag_ratio=0.2, run_time=3.4))
            self.play(FadeIn(after[REAL_NAME.index("’")]), Appear(note))
            self.wait(2.2)

    def set_a_last_puzzle(self) -> None:
        self.next_picture("legend-answer.turn_heading")
        board = self.board(Position.tower(LAST_PUZZLE), Area(-4.8, 5.6, top=2.5), LAST_BLOCK)
        choices = VGroup(
            board.route(Peg.A, peg, self.theme.warm, 0.35 * peg) for peg in (Peg.B, Peg.C)
        )
        self.play(FadeIn(board), run_time=0.4)
        disks = self.words.disks(LAST_PUZZLE)
        self.ask("legend-answer.question", Create(choices, run_time=1.5), disks=disks)

        *tasks, _ = Transfer.tower(LAST_PUZZLE, Peg.A, Peg.C).nested()
        goals = [self.goal(board, task) for task in tasks]
        names = [self.pegs[task.target] for task in tasks]
        facts = {"target": names[0], "spare": names[1], "first": names[-1]}
        with self.beat("legend-answer.answer", largest=LAST_PUZZLE, next=LAST_PUZZLE - 1, **facts):
            self.play(
                LaggedStart(*map(Appear, goals), lag_ratio=1, run_time=self.time_left(1.5) - 1)
            )
            self.play(FadeOut(choices), PlayMoves(board, [tasks[-1]], 1))
        self.stop()
        with self.beat("legend-answer.farewell"):
            self.play(FadeOut(*goals), run_time=0.3)
            rest = list(transfers(board.position, block=LAST_BLOCK))
            self.play(PlayBlocks(board, rest, self.words, 0.5 * len(rest)))

    def goal(self, board: Board, task: Transfer) -> Label:
        """Where the task's largest disk must go, level with that disk."""
        disk = task.disks[-1]
        text = self.words("legend-answer.goal", disk=disk, peg=self.pegs.compact[task.target])
        label = self.label(text, color=self.theme.accent, size=40, max_width=1.3)
        return label.at(LEFT_EDGE + 0.3, board.disk(disk).get_y(), START)

    def next_picture(self, heading: str) -> None:
        title = self.title
        leaving = self.clear_stage()
        arriving = FadeIn(self.heading(self.words(heading)), run_time=0.3)
        self.play(LaggedStart(leaving, arriving, lag_ratio=0.8))
        self.title = title

    def billions(self, years: float) -> str:
        return self.words("legend-answer.billion_years", count=round(years / BILLION, 1))


class Legend(LegendAnswer, LegendQuestion):
    def construct(self) -> None:
        LegendQuestion.construct(self)
        title = self.title
        self.play(self.clear_stage())
        LegendAnswer.construct(self)
        self.title = title


def show_temple(scene: HanoiScene, title_key: str) -> Temple:
    scene.title = scene.words(title_key)
    title = scene.label(scene.title, size=62, style="bold", max_width=TEXT_WIDTH)
    temple = Temple(scene.theme)
    scene.add(temple, title.at(TEXT_X, 2.15, START))
    return temple
