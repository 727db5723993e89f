"""A student's moves, ending on the verdict."""

from collections.abc import Iterable

from manim import Create, FadeIn, FadeOut, smooth

from hanoi_anim.marking.mark import mark_text
from hanoi_anim.marking.report import Task
from hanoi_anim.marking.storyline import Jump, Run, Storyline, storyline
from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.counter import MoveCounter
from hanoi_anim.mobjects.layout import LEFT_EDGE, RIGHT_EDGE, Area, point
from hanoi_anim.mobjects.listing import Listing, SourceListing
from hanoi_anim.mobjects.motion import Drive, Pulse
from hanoi_anim.mobjects.moves import PlayMoves
from hanoi_anim.mobjects.open_ways import OpenWays
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.refusal import Refuse, Sign
from hanoi_anim.mobjects.restacking import Reset
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.text import Tag
from hanoi_anim.puzzle.model import Move
from hanoi_anim.puzzle.solver import Transfer, solve
from hanoi_anim.puzzle.verdict import Step, play
from hanoi_anim.stage.scene import HanoiScene
from hanoi_anim.wording.marks import Sentence

BOARD, LINES = Area(LEFT_EDGE, 0.6, top=2.5), Area(0.95, RIGHT_EDGE, -2.55, 2.6)
SOURCE, BESIDE_SOURCE = Area(-6.6, 1.4, -2.85, 3.65), Area(1.7, 6.6, -2, 2.2)
EXAMPLE = "A -> C\nA -> B\nC -> B\nA -> C\nB -> C\nB -> C"
"""What the plain manim command replays, having no file."""


class Replay(HanoiScene):
    def construct(self) -> None:
        self.story = story = self._context.replay or self.example()
        self.listing: Listing | SourceListing
        if story.code:
            self.title = self.words("replay.title")
            palette = Palette(self.theme, self.words, self.pegs)
            self.listing = SourceListing(story.code, story.lines, SOURCE, palette)
            self.towers = self.board(area=BESIDE_SOURCE)
        else:
            self.heading(self.words("replay.title"))
            self.listing = Listing(story.texts, LINES, self.theme)
            self.towers = self.board(area=BOARD)
        self.counter = MoveCounter(story.total, self.words, self.theme)
        self.marked = 1
        self.add(self.towers, self.listing, OpenWays(self.towers, self.options.rules))
        if story.failure:
            with self.say(Sentence(story.failure), "replay.failure"):
                self.point_at_the_fault()
        else:
            self.add(self.counter)
            self.play_the_moves()
            self.name_the_cause()

    def play_the_moves(self) -> None:
        story = self.story
        with self.beat("replay.run" if story.code else "replay.watch"):
            self.wait(0.8)
            self.play_all(story.before_waste)
        if story.wasted:
            self.mark_the_waste(story.wasted)
            if story.after_waste:
                with self.beat("replay.onward"):
                    self.play_all(story.after_waste)
        if story.illegal:
            self.refuse(story.illegal)
        elif story.judgement.outcome == "unfinished":
            self.suggest_the_next_move()
        elif story.judgement.outcome == "wrong-peg":
            self.show_the_goal()
        else:
            self.approve()

    def name_the_cause(self) -> None:
        story = self.story
        if story.slip:
            with self.beat("replay.slip", slip=self.words(f"check.slip.{story.slip}")):
                self.point_at_the_fault()
        elif story.fault:
            with self.beat("replay.line", line=str(story.fault)):
                self.point_at_the_fault()

    def point_at_the_fault(self) -> None:
        if isinstance(self.listing, SourceListing) and self.story.fault:
            self.listing.mark(self.story.fault)
            self.play(Pulse(self.listing.marker.set_stroke(self.theme.bad, 4), 1.03))

    def play_all(self, parts: Iterable[Run | Jump]) -> None:
        text = self.label(
            f"{self.words('replay.skipping')} ▸▸", color=self.theme.accent, max_width=5
        )
        notice = Tag(text, self.theme.panel, height=0.5).move_to(
            point(self.towers.base.get_x(), 2.5)
        )
        for part in parts:
            if isinstance(part, Run):
                self.remove(notice)
                self.play_run(part, 0.8 if len(part.steps) <= 15 else 0.5)
            else:
                self.add(notice)
                self.counter.count(part.number)
                self.marked = part.number - 1
                self.play(Reset(self.towers, part.position, 0.5), self.scroll_to(part.number, 0.5))

    def play_run(self, run: Run, seconds_each: float) -> None:
        disks, _ = play(self.towers.position, run.steps)
        moves = [Move(disk, *step) for disk, step in zip(disks, run.steps, strict=True)]

        def watch(index: int, share: float) -> None:
            self.listing.display(max(1, run.first + index - 1 + min(1, 3 * share)))
            self.counter.count(run.first + index - (share == 0))

        also = [self.listing, self.counter]
        self.play(PlayMoves(self.towers, moves, seconds_each, watch=watch, also=also))
        self.marked = run.first + len(moves) - 1

    def mark_the_waste(self, run: Run) -> None:
        better = next(solve(self.towers.position, self.options.target, self.options.rules), None)
        self.listing.colors[run.first] = self.theme.warm
        if better is None:
            with self.beat("replay.extra", number=run.first):
                self.play_run(run, 2)
            return
        route = self.towers.route(better.source, better.target, self.theme.good, 0.4)
        with self.beat("replay.wasted", number=run.first, better=self.pegs.arrow(*better[1:])):
            self.play_run(run, 2)
            self.play(Create(route))
        self.play(FadeOut(route), run_time=0.3)

    def refuse(self, step: Step) -> None:
        assert self.story.judgement.first_illegal
        (number, rule), (source, target) = self.story.judgement.first_illegal, step
        disk, under = (self.towers.position.top(peg) or 0 for peg in step)
        self.listing.colors[number] = self.theme.bad
        self.listing.marker.set_stroke(self.theme.bad)
        self.counter.count(number)
        key, name = f"replay.{rule.replace('-', '_')}", self.pegs[source]
        with self.beat(
            key, number=number, disk=disk, under=under, source=name, target=self.pegs[target]
        ):
            self.play(self.scroll_to(number))
            if disk:
                self.play(
                    Refuse(
                        self.towers,
                        Transfer.single(disk, source, target),
                        4,
                        stay=True,
                        rules=self.options.rules,
                    )
                )
            else:
                self.play(Create(self.towers.route(source, target, self.theme.bad, 0.4)))
                self.play(
                    FadeIn(
                        Sign(self.towers, allowed=False).move_to(self.towers.slot(source, 1)),
                        scale=2,
                    )
                )

    def suggest_the_next_move(self) -> None:
        judgement, board = self.story.judgement, self.towers
        assert judgement.next_move
        disk, source, target = judgement.next_move
        ghost = board.ghost(range(disk, disk + 1), target, len(board.position.stack(target)))
        facts = {
            "moves": self.words.moves(judgement.moves_needed),
            "move": self.pegs.arrow(source, target),
        }
        with self.beat("replay.unfinished", **facts):
            self.play(Pulse(board.disk(disk), 1.1))
            self.play(Create(board.route(source, target, self.theme.good, 0.4)))
            self.play(Create(ghost.set_color(self.theme.good).set_stroke(width=3.5)))

    def show_the_goal(self) -> None:
        found, target = self.towers.position.pegs[0], self.options.target
        with self.beat("replay.wrong_peg", found=self.pegs[found], target=self.pegs[target]):
            self.play(Pulse(self.towers.disks, 1.06))
            self.play(Create(self.towers.ghost(range(1, self.disks + 1), target)), run_time=2)

    def approve(self) -> None:
        judgement = self.story.judgement
        color = self.theme.good if judgement.outcome == "optimal" else self.theme.warm
        x, y, _ = self.towers.tip(self.options.target)
        mark = Shape(shapes.tick(x, y + 0.45, 0.6), stroke=color, width=9)
        moves = self.words.moves(self.story.total)
        with self.beat(f"replay.{judgement.outcome}", moves=moves, minimum=judgement.minimum):
            self.play(Create(mark), Pulse(self.counter, 1.1))

    def scroll_to(self, number: int, run_time: float = 0.4) -> Drive:
        start, self.marked = self.marked, number

        def show(progress: float) -> None:
            self.listing.display(start + (number - start) * progress)

        return Drive(show, self.listing, run_time=run_time, rate_func=smooth)

    def example(self) -> Storyline:
        attempt = mark_text(EXAMPLE, Task(self.start), self.words).attempt
        assert attempt
        return storyline(attempt)
