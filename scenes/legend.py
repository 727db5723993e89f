"""The tower of Brahma: the question that opens the lesson, and the answer that closes it."""

from functools import partial

from manim import LEFT, ORIGIN, Animation, Create, VGroup, VMobject
from manim.utils.rate_functions import smootherstep

from hanoi_anim.mobjects.count_table import closed_form
from hanoi_anim.mobjects.gold_board import GOLD, RIM
from hanoi_anim.mobjects.layout import (
    FRAME,
    GAP,
    LARGE,
    SAFE,
    TITLE,
    TITLE_STRIP,
    Area,
)
from hanoi_anim.mobjects.milestone import BAND, HEADING, TIME, Milestone
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Change, Drive, Pulse, Tweens, Vanish, after
from hanoi_anim.mobjects.puzzle_box import PuzzleBox
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.temple import (
    MOONLIGHT,
    MOONLIT_SKY,
    NIGHT,
    OPEN_SKY,
    WHOLE_TEMPLE,
    Doom,
    Galaxy,
)
from hanoi_anim.mobjects.text import END, START, Label, Readout, Span
from hanoi_anim.mobjects.time_line import BILLION, DAY, MINUTE, YEAR, TimeLine
from hanoi_anim.mobjects.tween import Look, Tween, refit, shapes_but, shapes_in
from hanoi_anim.puzzle.model import MAX_DISKS, Peg
from hanoi_anim.puzzle.solver import move_count
from hanoi_anim.sequences import last_puzzle
from hanoi_anim.sequences.in_the_temple import InTheTemple
from hanoi_anim.sequences.pen_name import PenName
from hanoi_anim.settings.theme import DARK
from hanoi_anim.stage.camera import LookAt, depth

A, B, C = Peg
UNIVERSE_YEARS = 13.8 * BILLION
HEIGHTS = 10, 20, 30, MAX_DISKS
UNIVERSE_SECONDS = UNIVERSE_YEARS * YEAR
UNIVERSE, BRAHMA = 3, 4
"""The last two milestones of the time line."""
GOLDS, BLUES = ("#FFE08A", GOLD, "#A8751A"), (MOONLIGHT, DARK.accent, "#3F6FB5")
COPPERS = "#FFC9A8", "#FF9A6B", "#B5532B"
"""For every other stretch, so that it stands out from the one that it lies in."""
EVERY_DISK, NAME_SIZE, RATIO_SIZE, TOWER_WIDTH = range(1, MAX_DISKS + 1), 104, 130, 3.2
NUMBER = SAFE._replace(bottom=HEADING.top)
FACTS = Area(-5.9, -1.1, -0.25, 2.85)
"""Left of the tower's top, seen close. The temple then leaves to the right, clear of it."""
ERRAND = 3.5
"""The seconds that a priest walks under each sentence."""
VISION_FADE = 0.75
SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def _as_a_power(disks: int) -> str:
    return f"2{str(disks).translate(SUPERSCRIPTS)} − 1 = "


class LegendQuestion(InTheTemple):
    def construct(self) -> None:
        self.build_the_temple()
        gold, words = self.gold, self.words
        self.view.cover(MOONLIT_SKY)
        self.sky.place_the_moon(MOONLIT_SKY)
        self.carry(moon=self.sky.moon)
        self.announce(words("legend-question.title"), MOONLIGHT, NIGHT)
        with self.beat("legend-question.temple"):
            self.on("temple", *self.descend(WHOLE_TEMPLE, 2.2))
            self.on("needles", *self.descend(FRAME, 1.8))
            # Or Manim would paint it over the still background, and hide the building.
            self.bring_to_back(self.sky)
            self.play(
                *(after(0.2 * i, Pulse(glint, 2.2, 0.7)) for i, glint in enumerate(gold.glints))
            )

        counter, count = self.plaque(Area.around(4.6, TITLE_STRIP.y, 3.2, TITLE_STRIP.height))

        def climb(progress: float) -> None:
            counted = max(1, round(MAX_DISKS * smootherstep(progress)))
            count.display(words.disks(counted))
            gold.light(EVERY_DISK[-counted:])

        with self.beat("legend-question.tower", disks=words.disks(MAX_DISKS)):
            self.play(LookAt(self.view, self.close_on(A, 14), run_time=1.6))
            up = LookAt(self.view, self.close_on(A, MAX_DISKS), run_time=2.5)
            self.until("disks", early=up.run_time + 0.5)
            self.play(Change(gold, lambda: gold.light(EVERY_DISK[-1:]), 0.4))
            self.play(up, Drive(climb, counter, gold, run_time=up.run_time))
            self.on("disks", Pulse(count, 1.15))
        self.stop()

        def tally(made: int) -> None:
            so_far = words("legend-question.so_far", moves=words.moves(made))
            count.display(f"{words.disks(MAX_DISKS)}  ·  {so_far}")

        carry = self.carrier.carry
        with self.beat("legend-question.priests"):
            self.play(Vanish(counter, run_time=0.3))
            follow = LookAt(self.view, self.close_on(B, MAX_DISKS), run_time=1.9)
            self.on("carry", carry(0, 0.75, 3), after(1.1, follow))
            ghost = gold.silhouette(C)
            outline = after(self.time_to("third"), Create(ghost))
            self.play(LookAt(self.view, FRAME), carry(0.75, 1, 1.6), outline)
        with self.beat("legend-question.end"):
            tower, doom = gold.tower(C), Doom()
            end = max(ERRAND, self.time_to("world") + 3 * VISION_FADE)
            self.play(
                carry(1, 1.48, ERRAND),
                self.vision(tower, 0.12, "last", end),
                self.vision(doom, 1, "world", end),
            )
            self.remove(*tower.get_family(), *doom.get_family())
        counter, count = self.plaque(TITLE_STRIP.narrowed(6.8))
        tally(1)
        counting = Vanish(ghost), Appear(counter, shift=ORIGIN), carry(1.48, 2, ERRAND, tally)
        self.ask("legend-question.question", *counting)
        with self.beat("legend-question.later"):
            self.play(Pulse(gold.disks[3:], 1.04, 1.4), carry(2, 3, ERRAND - 0.6, tally))
            self.wait(0.4)
        self.carry(board=gold.as_tower_of(3))

    def plaque(self, area: Area) -> tuple[VGroup, Readout]:
        """And the text on it."""
        text = Readout(area.x, area.y, color=MOONLIGHT, size=TITLE, max_width=area.width - 0.3)
        return VGroup(self.plate(area), self.overlay(text)), text

    def descend(self, view: Area, seconds: float) -> tuple[Animation, ...]:
        following = Change(self.sky, lambda: self.sky.place_the_moon(view), seconds)
        return LookAt(self.view, view, run_time=seconds), following

    def vision(self, mobject: VGroup, opacity: float, mark: str, end: float) -> Animation:
        """What is to come shows for a moment: from a mark until `end` seconds from now."""
        looks = {shape: Look.of(shape) for shape in shapes_in(mobject)}
        tweens = (Tween(shape, look.faded(), look.faded(opacity)) for shape, look in looks.items())
        start = self.time_to(mark)
        seconds = end - start

        def shown(time: float) -> float:
            return min(1, min(time, 1 - time) * seconds / VISION_FADE)

        return after(start, Tweens(tweens, mobject, run_time=seconds, rate_func=shown))


class LegendAnswer(InTheTemple):
    def construct(self) -> None:
        self.build_the_temple()
        self.answer()

    def answer(self) -> None:
        tower = self.count_the_time()
        self.stop()
        author = PenName(self, last_puzzle.DISKS)
        author.sign_the_box(tower)
        author.rearrange()
        self.stop()
        self.set_a_last_puzzle(author.box)

    def count_the_time(self) -> VMobject:
        """Gives the picture of the whole tower, at the end of the time line."""
        words, disks = self.words, self.words.disks
        seconds = [move_count(height) for height in HEIGHTS]
        years, age = seconds[-1] / YEAR, self.billions(UNIVERSE_YEARS)
        times = [
            words("legend-answer.minutes", count=round(seconds[0] / MINUTE)),
            words("legend-answer.days", count=round(seconds[1] / DAY)),
            words("legend-answer.years", count=round(seconds[2] / YEAR)),
            self.billions(years),
        ]
        *stops, brahma = map(self.milestone, HEIGHTS, times)
        title, note = (
            words("legend-answer.age_title"),
            words("legend-answer.universe_bar", time=age),
        )
        universe = Milestone(UNIVERSE_SECONDS, Galaxy(), BLUES, title=title, time=age, note=note)
        stops += universe, brahma
        line = TimeLine(stops, words)
        self.overlay(VGroup(line, *stops, *(stop.note for stop in stops)))

        def reach(index: int, seconds: float) -> list[Animation]:
            time = Appear(stops[index].time, shift=LEFT, run_time=0.3 * seconds)
            return [*line.reach(index, seconds), after(0.6 * seconds, time)]

        self.rise_to_the_sky(self.time_the_top_of_the_tower(times[0]), line, stops[0])
        self.wait(0.3)
        facts = {"more_disks": disks(HEIGHTS[2]), "more_time": times[2]}
        with self.beat("legend-answer.more", disks=disks(HEIGHTS[1]), time=times[1], **facts):
            self.play(*reach(1, 1.4))
            self.on("more", *reach(2, 1.5))
            self.wait(1.3)
        with self.beat("legend-answer.age"):
            self.play(*reach(UNIVERSE, 1.7))
            self.wait(0.9)
        spans = Span(_as_a_power(MAX_DISKS), GOLD), words.moves(seconds[-1])
        count = self.label(
            *spans, color=MOONLIGHT, size=NAME_SIZE, style="bold", max_width=BAND.width
        )
        amount = seconds[-1] // BILLION**2
        with self.beat("legend-answer.all", disks=disks(MAX_DISKS), amount=amount, time=times[-1]):
            counted = after(self.time_to("moves"), Appear(self.overlay(count.inside(NUMBER))))
            self.play(*line.reach(BRAHMA, 2), counted)
            self.on("time", Appear(brahma.time))
        self.stop()
        self.compare_with_the_universe(line, universe, brahma, count)
        return brahma.picture

    def milestone(self, disks: int, time: str) -> Milestone:
        """For the top of the tower. It is enlarged, or 10 disks would be a speck."""
        top, width = self.gold.tower(A, disks), TOWER_WIDTH * (disks / MAX_DISKS) ** 0.25
        refit(top, Area.of(top), Area(0, width))
        title = self.words.disks(disks)
        note = self.words("legend-answer.passed", disks=title, time=time)
        shades = COPPERS if disks == HEIGHTS[1] else GOLDS
        return Milestone(
            move_count(disks), top, shades, title=title, time=time, note=note, sunk=RIM
        )

    def time_the_top_of_the_tower(self, time: str) -> VGroup:
        """Gives the labels of its height and of its time."""
        formula = closed_form(self.palette, size=56).set_fill(MOONLIGHT).at(0, 2.3)
        known = self.on_a_plate(self.overlay(formula))
        self.add(known)
        self.carry(formula=formula)
        self.announce(self.words("legend-answer.title"), MOONLIGHT, NIGHT)
        with self.beat("legend-answer.ten", disks=self.words.disks(HEIGHTS[0]), time=time):
            top = Change(self.gold, lambda: self.gold.light(EVERY_DISK[: HEIGHTS[0]]), 1)
            close = self.close_on(A, MAX_DISKS - 1, aside=-1.3)
            self.on("pace", LookAt(self.view, close), top, Vanish(known))
            count = self.words.moves(move_count(HEIGHTS[0]))
            height = self.night_label(self.words.disks(HEIGHTS[0]), size=TITLE, style="bold")
            moves = self.night_label(_as_a_power(HEIGHTS[0]), count, size=LARGE)
            duration = self.night_label(time, color=GOLD, size=NAME_SIZE, style="bold")
            rows = FACTS.inset(GAP).rows(1, 1, 1.5, gap=0)
            for label, row in zip((height, moves, duration), rows, strict=True):
                label.inside(row)
            short = self.plate(FACTS._replace(bottom=rows[1].bottom - GAP))
            self.play(Appear(VGroup(short, height, moves), run_time=0.3))
            self.on("time", Morph(short, self.plate(FACTS), 0.3), after(0.2, Appear(duration)))
        return VGroup(height, duration)

    def rise_to_the_sky(self, labels: VGroup, line: TimeLine, first: Milestone) -> None:
        """The `labels` become those of the time line's first milestone."""
        named = VGroup(first.title, first.time)
        self.play(
            LookAt(self.view, OPEN_SKY, run_time=2.2),
            after(1.25, Vanish(shapes_but(VGroup(self.overlaid()), labels), run_time=0.2)),
            after(1.35, Morph(labels, named, 0.8)),
            after(1.5, Appear(shapes_but(VGroup(line, first), named), shift=ORIGIN)),
        )
        self.remove(*line.get_family(), *first.get_family()).add(line, first)

    def compare_with_the_universe(
        self, line: TimeLine, universe: Milestone, brahma: Milestone, count: Label
    ) -> None:
        """Its stretch is laid end to end, and counted. The `count` of moves makes way."""
        ratio, text = int(brahma.seconds / universe.seconds), f" × {universe.title.text}"
        room = TIME.width - 2 * GAP
        style = partial(self.label, color=DARK.accent, style="bold", max_width=room)
        label = style(str(ratio), text, size=RATIO_SIZE).inside(TIME, START)
        digits, ages = self.overlay(label)
        times = Readout(
            Area.of(digits).right,
            TIME.y,
            color=MOONLIGHT,
            size=label.size,
            style="bold",
            align=END,
        )

        answer = style(brahma.time.text, color=GOLD, size=NAME_SIZE).inside(HEADING, START)

        def tally(progress: float) -> None:
            times.display(str(max(1, round(ratio * progress))))

        with self.beat("legend-answer.universe", ratio=ratio):
            rising = Morph(brahma.time, self.overlay(answer), 0.7)
            self.play(
                Vanish(brahma.title, count, run_time=0.2),
                rising,
                Pulse(line.bars[UNIVERSE], 1.7, 0.7),
            )
            self.play(
                Appear(*line.copies(), shift=ORIGIN, run_time=1.2),
                Drive(tally, self.overlay(times), run_time=1.2),
                Appear(ages, shift=ORIGIN),
            )

    def set_a_last_puzzle(self, box: PuzzleBox) -> None:
        puzzle = last_puzzle.LastPuzzle(self)
        self.play(Vanish(self.world_but(box)))
        self.view.cover(FRAME)
        self.play(Morph(box, Parts(board=puzzle.board), 0.9))
        puzzle.find_the_first_move()
        self.stop()
        steps = puzzle.lay_out_the_rest()
        self.carry(board=puzzle.board, steps=steps)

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
