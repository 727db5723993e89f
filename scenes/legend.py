"""The tower of Brahma: the question that opens the lesson, and the answer that closes it."""

from manim import ORIGIN, UP, Animation, Create, VGroup, VMobject
from manim.utils.rate_functions import smootherstep, there_and_back_with_pause

from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.gold_board import GOLD
from hanoi_anim.mobjects.layout import (
    FRAME,
    GAP,
    HUGE,
    LARGE,
    SAFE,
    TITLE,
    TITLE_STRIP,
    UNDER_TITLE,
    Area,
)
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Change, Drive, Pulse, Tweens, Vanish, after
from hanoi_anim.mobjects.moves import PlayBlocks, PlayMoves, Rewind
from hanoi_anim.mobjects.puzzle_box import NAME_LINES, NOTE, PuzzleBox
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.temple import (
    MOONLIGHT,
    MOONLIT_SKY,
    NIGHT,
    OPEN_SKY,
    WALL,
    WHOLE_TEMPLE,
    Doom,
)
from hanoi_anim.mobjects.text import END, START, Formula, Label, Readout, Span
from hanoi_anim.mobjects.time_line import BILLION, DAY, MINUTE, YEAR, TimeLine
from hanoi_anim.mobjects.tween import Look, Tween, shapes_in
from hanoi_anim.puzzle.model import MAX_DISKS, Peg, Position
from hanoi_anim.puzzle.solver import Transfer, move_count
from hanoi_anim.sequences.in_the_temple import InTheTemple
from hanoi_anim.settings.theme import DARK
from hanoi_anim.stage.camera import LookAt, depth

A, B, C = Peg
UNIVERSE_YEARS, PUBLISHED = 13.8 * BILLION, 1883
PUZZLE_NAME, PEN_NAME, REAL_NAME = "LA TOUR D’HANOÏ", "N. CLAUS DE SIAM", "LUCAS D’AMIENS"
HEIGHTS, LAST_PUZZLE, LAST_BLOCK = (10, 20, 30, MAX_DISKS), 6, 5
EVERY_DISK, NAME_SIZE, ANSWER_SIZE = range(1, MAX_DISKS + 1), 104, 160
ERRAND = 4.2
"""The seconds that a priest takes over one move."""
SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


class LegendQuestion(InTheTemple):
    def construct(self) -> None:
        self.build_the_temple()
        gold, words = self.gold, self.words
        self.view.cover(MOONLIT_SKY)
        self.carry(moon=self.sky.moon)
        self.announce(words("legend-question.title"), MOONLIGHT, NIGHT)
        with self.beat("legend-question.temple"):
            self.on("temple", LookAt(self.view, WHOLE_TEMPLE, run_time=2.2))
            self.on("needles", LookAt(self.view, FRAME, run_time=1.8))
            self.play(
                *(after(0.2 * i, Pulse(glint, 2.2, 0.7)) for i, glint in enumerate(gold.glints))
            )

        # Between two arches, once the whole hall is in view.
        corner = TITLE_STRIP._replace(left=0.95, right=3.75)
        count = Readout(
            corner.x, corner.y, color=MOONLIGHT, size=TITLE, max_width=corner.width - 0.3
        )
        counter = VGroup(self.plate(corner).set_fill(WALL), self.overlay(count))

        def climb(progress: float) -> None:
            counted = max(1, round(MAX_DISKS * smootherstep(progress)))
            count.display(words.disks(counted))
            gold.light(EVERY_DISK[-counted:])

        with self.beat("legend-question.tower", disks=words.disks(MAX_DISKS)):
            self.play(LookAt(self.view, self.close_on(A, 14), run_time=1.6))
            up = LookAt(self.view, self.close_on(A, MAX_DISKS), run_time=2.5)
            self.wait(max(0, self.time_to("disks") - up.run_time - 0.5))
            self.play(Change(gold, lambda: gold.light(EVERY_DISK[-1:]), 0.4))
            self.play(up, Drive(climb, counter, gold, run_time=up.run_time))
            self.on("disks", Pulse(count, 1.15))
        self.stop()

        def carry(start: float, end: float, seconds: float) -> Drive:
            return self.carrier.carry(start, end, seconds, lambda n: count.display(words.moves(n)))

        with self.beat("legend-question.priests"):
            self.play(Vanish(counter, run_time=0.3))
            follow = LookAt(self.view, self.close_on(B, MAX_DISKS), run_time=1.9)
            self.on("carry", self.carrier.carry(0, 0.75, 3), after(1.1, follow))
            ghost = gold.silhouette(C)
            outline = after(self.time_to("third"), Create(ghost))
            self.play(LookAt(self.view, FRAME), self.carrier.carry(0.75, 1, 1.6), outline)
        with self.beat("legend-question.end"):
            tower, doom = gold.tower(C), Doom()
            self.play(
                carry(1, 2, ERRAND), self.vision(tower, 0.12, "last"), self.vision(doom, 1, "world")
            )
            self.remove(*tower.get_family(), *doom.get_family())
        self.add(counter)
        self.ask("legend-question.question", carry(2, 3, ERRAND))
        with self.beat("legend-question.later"):
            self.play(Pulse(gold.disks[3:], 1.04, 1.4))
        self.carry(board=gold.as_tower_of(3))

    def vision(self, mobject: VGroup, opacity: float, mark: str) -> Animation:
        """What is to come shows for a moment, from a mark until the priest's move is over."""
        looks = {shape: Look.of(shape) for shape in shapes_in(mobject)}
        tweens = (Tween(shape, look.faded(), look.faded(opacity)) for shape, look in looks.items())
        start = self.time_to(mark)
        seconds = max(ERRAND - start, ERRAND / 2)
        return after(
            start, Tweens(tweens, mobject, run_time=seconds, rate_func=there_and_back_with_pause)
        )


class LegendAnswer(InTheTemple):
    def construct(self) -> None:
        self.build_the_temple()
        self.answer()

    def answer(self) -> None:
        self.count_the_time()
        self.stop()
        box = self.unmask_the_author()
        self.stop()
        self.set_a_last_puzzle(box)

    def count_the_time(self) -> None:
        words, disks = self.words, self.words.disks
        seconds = [move_count(height) for height in HEIGHTS]
        years = seconds[-1] / YEAR
        times = [
            words("legend-answer.minutes", count=round(seconds[0] / MINUTE)),
            words("legend-answer.days", count=round(seconds[1] / DAY)),
            words("legend-answer.years", count=round(seconds[2] / YEAR)),
            self.billions(years),
        ]
        self.line = line = self.overlay(TimeLine(seconds, UNDER_TITLE.cut_top(0.4)[1], words))
        labels = [
            line.place(self.night_label(f"{disks(height)}   ", Span(time, GOLD, "bold")), row)
            for row, (height, time) in enumerate(zip(HEIGHTS, [*times[:3], ""], strict=True))
        ]
        towers = (self.gold.miniature(height, line.icon(row)) for row, height in enumerate(HEIGHTS))
        names = list(map(VGroup, labels, map(self.overlay, towers)))
        self.time_the_top_of_the_tower(times[0])
        sky = LookAt(self.view, OPEN_SKY, run_time=1.9)
        self.play(
            Vanish(*self.overlaid()),
            sky,
            after(1.3, Appear(names[0], line, shift=ORIGIN)),
        )
        self.play(line.reach(0, 0.6))
        facts = {"more_disks": disks(HEIGHTS[2]), "more_time": times[2]}
        with self.beat("legend-answer.more", disks=disks(HEIGHTS[1]), time=times[1], **facts):
            self.play(line.reach(1, 1.6), after(0.3, Appear(names[1])))
            self.on("more", line.reach(2, 2), after(0.3, Appear(names[2])))
        power = f"2{str(MAX_DISKS).translate(SUPERSCRIPTS)} − 1 = "
        count = self.night_label(Span(power, GOLD), words.moves(seconds[-1]), size=NAME_SIZE)
        amount = seconds[-1] // BILLION**2
        with self.beat("legend-answer.all", disks=disks(MAX_DISKS), amount=amount, time=times[-1]):
            number = after(self.time_to("moves"), Appear(count.inside(TITLE_STRIP)))
            self.play(
                line.reach(3, max(2, self.time_to("time"))), number, after(0.4, Appear(names[3]))
            )
            answer = self.overlay(self.label(times[3], color=GOLD, size=ANSWER_SIZE, style="bold"))
            earlier = Vanish(*names[:3], *line.bars[:3])
            self.on("time", earlier, after(0.3, Appear(answer.inside(line.rows_area(3)))))
        self.stop()
        self.compare_with_the_universe(years)

    def time_the_top_of_the_tower(self, time: str) -> None:
        formula = Formula("M(n) =", "2^n", "-", "1", color=MOONLIGHT, size=56).at(1.95, 1.2)
        known = self.on_a_plate(self.overlay(formula))
        self.add(known)
        self.carry(formula=formula)
        self.announce(self.words("legend-answer.title"), MOONLIGHT, NIGHT)
        with self.beat("legend-answer.ten", disks=self.words.disks(HEIGHTS[0]), time=time):
            top = Change(self.gold, lambda: self.gold.light(EVERY_DISK[: HEIGHTS[0]]), 1)
            self.on("pace", LookAt(self.view, self.close_on(A, MAX_DISKS - 5)), top, Vanish(known))
            count = self.words.moves(move_count(HEIGHTS[0]))
            name = self.night_label(f"{count}   ", Span(time, GOLD, "bold"), size=TITLE)
            plate, (moves, duration) = self.on_a_plate(name.at(3.3, 0))
            self.play(Appear(VGroup(plate, moves), run_time=0.3))
            self.on("time", Appear(duration))

    def compare_with_the_universe(self, years: float) -> None:
        line, ratio = self.line, int(years / UNIVERSE_YEARS)
        first, *copies = self.overlay(line.compare(UNIVERSE_YEARS * YEAR))
        age = self.words("legend-answer.universe_bar", time=self.billions(UNIVERSE_YEARS))
        place = Area.of(line.place(self.night_label("×", size=HUGE), -1, END))
        times = self.overlay(
            Readout(place.right, place.y + 0.07, color=DARK.accent, size=HUGE, align=END)
        )

        def tally(progress: float) -> None:
            times.display(f"× {max(1, round(ratio * progress))}")

        with self.beat("legend-answer.universe", ratio=ratio):
            name = line.place(self.night_label(age), -1)
            self.play(Vanish(line.axis), after(0.3, Appear(first.set_fill(MOONLIGHT), name)))
            self.play(Pulse(first, 1.7), Pulse(name, 1.06))
            self.play(
                Appear(*copies, shift=ORIGIN, run_time=1.6), Drive(tally, times, run_time=1.6)
            )

    def unmask_the_author(self) -> PuzzleBox:
        box = self.overlay(PuzzleBox(f"{PUZZLE_NAME}  ·  {PUBLISHED}", LAST_PUZZLE))
        before, real = (
            self.overlay(self.label(*name, color=color, size=NAME_SIZE, style="bold").inside(line))
            for name, color, line in zip(
                (PEN_NAME, REAL_NAME), (MOONLIGHT, GOLD), NAME_LINES, strict=True
            )
        )
        with self.beat("legend-answer.fiction", year=str(PUBLISHED)):
            self.on(
                "puzzle", Vanish(*self.overlaid(), run_time=0.3), after(0.2, Appear(box, shift=UP))
            )
            self.on("signed", Appear(*before, run_time=1.6))

        unused = [index for index, letter in enumerate(PEN_NAME) if letter.isalpha()]
        flights: list[Animation] = []
        for letter, place in zip(REAL_NAME, real, strict=True):
            if letter.isalpha():
                source = next(index for index in unused if PEN_NAME[index] == letter)
                unused.remove(source)
                flights.append(after(0.13 * len(flights), Morph(before[source].copy(), place, 0.9)))
        note = self.night_label(self.words("legend-answer.author_note"), size=TITLE).inside(NOTE)
        with self.beat("legend-answer.anagram"):
            self.play(*flights, after(2, Appear(real[REAL_NAME.index("’")])))
            self.on("lucas", Appear(note))
        return box

    def set_a_last_puzzle(self, box: PuzzleBox) -> None:
        # Sized for one disk more, it leaves room beside the largest.
        board = self.board(Position.tower(LAST_PUZZLE), SAFE, 2, LAST_PUZZLE + 1)
        choices = VGroup(board.route(A, peg, self.theme.warm, 0.55 * peg) for peg in (B, C))
        self.play(Vanish(self.world_but(box)))
        self.view.cover(FRAME)
        self.play(Morph(box, Parts(board=board), 1.1))
        disks = self.words.disks(LAST_PUZZLE)
        *tasks, _ = Transfer.tower(LAST_PUZZLE, A, C).nested()
        ghosts = [board.ghost(task.disks, task.target) for task in tasks]
        self.ask("legend-answer.question", Create(ghosts[0]), Create(choices), disks=disks)

        def deduce(index: int) -> tuple[Animation, ...]:
            disk = Pulse(board.disk(LAST_PUZZLE - index), 1.1, 0.6)
            return Appear(goals[index]), Appear(ghosts[index]), Vanish(ghosts[index - 1]), disk

        goals = [self.goal(task, board) for task in tasks]
        names = [self.pegs[task.target] for task in tasks]
        facts = {"target": names[0], "spare": names[1], "first": names[-1]}
        with self.beat("legend-answer.answer", largest=LAST_PUZZLE, next=LAST_PUZZLE - 1, **facts):
            self.play(Vanish(choices), Appear(goals[0]), Pulse(board.disk(LAST_PUZZLE), 1.1))
            self.on("next", *deduce(1))
            self.until("on")
            for index in range(2, LAST_PUZZLE):
                self.play(*deduce(index))
            self.on("smallest", PlayMoves(board, [tasks[-1]], 1), Pulse(goals[-1]))
        self.stop()
        with self.beat("legend-answer.farewell"):
            clear, _, rebuild = steps = tasks[0].steps()
            self.play(Vanish(*goals, ghosts[-1]), Rewind(board, [tasks[-1]], 0.55))
            # Lower, so that a block can fly.
            tall, board = board, self.board(board.position, UNDER_TITLE, LAST_BLOCK)
            self.play(Morph(tall, board, 0.4))
            self.play(PlayBlocks(board, steps, self.words, 3))
            total = f"{clear.cost} + 1 + {rebuild.cost} = {self.words.moves(tasks[0].cost)}"
            count = self.label(total, color=self.theme.warm, size=HUGE, style="bold")
            self.play(Appear(count.inside(TITLE_STRIP), run_time=0.3))
            self.wait(0.9)
        self.carry(board=board.without_disks())

    def goal(self, task: Transfer, board: Board) -> Label:
        """Beside the task's largest disk, where it must go."""
        disk, text = Area.of(board.disk(task.disks[-1])), f"→ {self.pegs.short[task.target]}"
        label = self.label(text, color=self.theme.target, size=LARGE, style="bold")
        return label.at(disk.right + GAP / 5, disk.y, START)

    def overlaid(self) -> list[VMobject]:
        return [shape for shape in self.world() if depth(shape)]

    def billions(self, years: float) -> str:
        return self.words("legend-answer.billion_years", count=round(years / BILLION, 1))


class Legend(LegendAnswer, LegendQuestion):
    def construct(self) -> None:
        LegendQuestion.construct(self)
        title = self.title
        self.play(Vanish(*self.overlaid()))
        self.answer()
        self.title = title
