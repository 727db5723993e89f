"""Why nothing shorter exists. The solution on screen takes a detour, as any solution might."""

import math
from functools import partial
from itertools import accumulate

from manim import DOWN, ORIGIN, RIGHT, Animation, Create, LaggedStart, VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import (
    GAP,
    LARGE,
    SAFE,
    TITLE,
    UNDER_TITLE,
    Area,
    line_height,
    point,
)
from hanoi_anim.mobjects.least_table import LeastRow, needed, places
from hanoi_anim.mobjects.morph import Morph, Replace
from hanoi_anim.mobjects.motion import Appear, Pulse, Vanish, after
from hanoi_anim.mobjects.moves import Block, CarryBlock
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.plan import Steps
from hanoi_anim.mobjects.ruler import Bracket, Ruler
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.text import END, MIDDLE, START, Formula, Span
from hanoi_anim.puzzle.model import Peg, Position
from hanoi_anim.puzzle.recurrence import pieces
from hanoi_anim.puzzle.solver import Transfer, move_count, moves
from hanoi_anim.settings.catalogue import SCENES
from hanoi_anim.stage.chapter import Chapter

A, B, C = Peg
LEAST, SMALLER = '"Min"(n)', '"Min"(n-1)'
ABOVE, STRIP, _ = SAFE.rows(4.4, 1.5, 0.9)
NOTE, BOARD = ABOVE.cut_top(line_height(LARGE) + GAP / 2)
EXAMPLE = 4


class Minimal(Chapter):
    info = SCENES["minimal"]

    def construct(self) -> None:
        rest, largest = (
            partial(Transfer.tower, self.disks - 1),
            partial(Transfer.single, self.disks),
        )
        self.detour = [rest(A, C), largest(A, B), rest(C, A), largest(B, C), rest(A, C)]
        listed = (step.as_move() for transfer in self.detour for step in transfer.split())
        self.strip = Ruler(listed, STRIP, self.theme, numbered=True)
        # In a colour of its own, so that it is not read as M.
        self.least, self.smaller = (Span(text, self.theme.good) for text in (LEAST, SMALLER))
        self.raise_the_doubt()
        before, first = self.reach_the_first_move()
        self.stop()
        during, later, last = self.reach_the_last_move()
        self.stop()
        terms = self.add_up([before, during, later], VGroup(first, last))
        self.fill_the_places(self.compare(terms))

    def raise_the_doubt(self) -> None:
        (name, area), (other_name, room) = (
            row.columns(1, 2) for row in UNDER_TITLE.inset(0, 0.5).rows(1, 1, gap=0.9)
        )
        ours = Ruler(moves(self.disks), area, self.theme, numbered=True)
        shorter = Ruler(
            moves(min(self.disks, EXAMPLE)), room._replace(bottom=room.y - 0.55), self.theme
        )
        fewer = range(len(shorter.disks) * 2 // 3)
        doubt = self.label("?", color=self.theme.good, size=2 * TITLE, style="bold")
        doubt.at(shorter.span(fewer).right + 3 * GAP, shorter.area.bottom + GAP)
        known = self.noted("minimal.ours", self.formula("M(n) =", "2^n", "-", "1"), name)
        unknown = self.noted("minimal.fewest", self.formula(self.least, "= thin ?"), other_name)
        self.add(ours, known)
        self.carry(formula=known[1])
        self.announce(self.words("minimal.title"))
        with self.beat("minimal.doubt"):
            self.on("method", Pulse(ours, 1.05))
            empty = places(shorter, fewer, self.theme.good, self.theme)
            self.on("fewer", Appear(unknown[0], empty, doubt, shift=RIGHT / 2, run_time=0.9))
        with self.beat("minimal.define"):
            self.on("min", Appear(unknown[1]))
        self.towers = self.board(area=BOARD.narrowed(10), lift=self.disks - 1)
        length = self.words("minimal.roundabout", moves=self.words.moves(len(self.strip.disks)))
        self.note = self.palette.label(length, color=self.theme.muted).inside(NOTE)
        with self.beat("minimal.any"):
            self.play(Vanish(*self.world(), run_time=0.3), after(0.25, Appear(self.towers)))
            self.on("roundabout", Appear(self.note, self.strip.display(0)))
            self.on("largest", Pulse(self.towers.disk(self.disks), 1.15))

    def reach_the_first_move(self) -> tuple[Bracket, Parts]:
        clear, first, *_ = self.detour
        with self.beat("minimal.before"):
            self.on("others", self.run([clear], 2))
            route = self.towers.route(A, B, self.theme.warm)
            self.on("peg", Create(route))
        with self.beat("minimal.first"):
            moving, still = self.towers, self.frozen(0, first, "minimal.first_move")
            self.play(Morph(Parts(board=moving, route=route, old=self.note), still))
            bound = self.bound(range(clear.cost), self.smaller)
            self.on("least", Appear(bound))
        return bound, still

    def reach_the_last_move(self) -> tuple[Bracket, Bracket, Parts]:
        clear, *wander, last, rebuild = self.detour
        half, total = clear.cost, len(self.strip.disks)
        self.towers = self.board(self.towers.position, self.side(1)[1], self.disks - 1)
        with self.beat("minimal.wander"):
            self.play(Appear(self.towers, run_time=0.4))
            self.play(self.run(wander, 2))
            during = self.bound(range(half, total - half), Span("1", self.theme.warm))
            between = self.strip.span(range(half + 1, total - half - 1))
            waste = self.palette.label(self.words("minimal.wasted"), color=self.theme.bad, size=46)
            if waste.advance < between.width:
                during.put(waste=waste.at(between.x, between.top - 0.1))
            self.on("least", Appear(during))
        with self.beat("minimal.last", target=self.pegs[C]):
            moving, still = self.towers, self.frozen(1, last, "minimal.last_move")
            self.play(Morph(Parts(board=moving), still, 0.8))
            self.on("others", Pulse(still.named["block"], 1.15))
        with self.beat("minimal.after"):
            frozen = ("route", "block", "note", "link")
            self.play(Vanish(*(still.named[name] for name in frozen)), self.run([last], 0.9))
            note = self.palette.label(
                self.words("minimal.afterwards"), color=self.theme.warm, size=46
            )
            self.play(self.run([rebuild], 1.3), Appear(note.inside(self.side(1)[0])))
            later = self.bound(range(total - half, total), self.smaller)
            self.on("least", Appear(later))
        return during, later, still.put(route=Parts(), block=Parts(), link=Parts(), note=note)

    def add_up(self, bounds: list[Bracket], boards: VGroup) -> Formula:
        smaller, once = self.smaller, Span("1", self.theme.warm)
        terms = self.formula(self.least, ">=", smaller, "+", once, "+", smaller).inside(ABOVE)
        pairs = zip(bounds, terms[2::2], strict=True)
        copies = (Morph(bound.label[1].copy(), term) for bound, term in pairs)
        with self.beat("minimal.bound"):
            self.play(Vanish(boards))
            self.on("three", LaggedStart(*copies, lag_ratio=0.3))
            self.play(Appear(*terms[:2], *terms[3::2], shift=ORIGIN, run_time=0.4))
            self.on("shortest", Pulse(terms, 1.08))
            self.wait(0.8)
        return terms

    def compare(self, terms: Formula) -> VGroup:
        """The same start and the same rule. Gives the places of the last row."""
        theme, palette = self.theme, self.palette
        below, once = Span("M(n-1)", theme.accent), Span("1", theme.warm)
        formula = partial(palette.formula, size=48)
        least = formula(self.least, ">=", self.smaller, "+", once, "+", self.smaller)
        ours = formula("M(n) =", below, "+", once, "+", below)
        head, *areas, foot = SAFE.rows(1.65, *[1] * EXAMPLE, 1.3, gap=0)
        head = head.inset(GAP, 0).cut_bottom(GAP / 2)[0]
        left = self.noted("minimal.fewest", least, head, START)
        right = self.noted("minimal.ours", ours, head, END)
        rows = [LeastRow(n, area, palette) for n, area in enumerate(areas)]
        with self.beat("minimal.table"):
            self.play(
                Vanish(*self.world_but(terms), run_time=0.3),
                Morph(terms, least),
                after(0.7, Appear(left[0], right, run_time=0.4)),
            )
            in_turn = (Appear(*row) for row in rows)
            self.play(LaggedStart(*in_turn, lag_ratio=1, run_time=max(self.time_to("none"), 0.3)))
            self.on("none", Appear(self.formula(self.least, ">=", "M(n)").inside(foot)))
        return rows[-1].needed

    def fill_the_places(self, smaller: VGroup) -> None:
        """One more row fills the frame, and our moves drop into its places."""
        theme, half, count = self.theme, move_count(EXAMPLE - 1), move_count(EXAMPLE)
        head, area, _, foot = SAFE.rows(2.2, 3.1, 1, 1.1, gap=0)
        ruler = Ruler(moves(EXAMPLE), area, theme, numbered=True)
        empty, row = needed(ruler, EXAMPLE, theme), pieces(EXAMPLE)
        counts = [
            Bracket(ruler.span(part), self.label(str(len(part)), color=ink, size=TITLE), ink)
            for (part, _), ink in zip(row, (theme.good, theme.warm, theme.good), strict=True)
        ]
        name = Span(f'"Min"({EXAMPLE})', theme.good)
        bound = self.formula(name, ">=", f"{half} + 1 + {half} =", str(count)).inside(
            head.cut_top(1.2)[0]
        )
        task = Transfer.tower(EXAMPLE, A, C)
        above = area._replace(bottom=area.bottom + 3 * GAP, top=head.bottom + 3 * GAP)
        steps = Steps(task, Position.tower(EXAMPLE), self.palette, above.columns(1, 1, 1)).each
        with self.beat("minimal.example", disks=self.words.disks(EXAMPLE), half=half):
            whole = places(ruler, row[0].moves, theme.good, theme)
            self.play(
                Vanish(self.world_but(smaller)),
                Morph(smaller, whole),
                after(0.5, Appear(bound, steps[0])),
            )
            self.play(Appear(counts[0], VGroup(empty[1], counts[1], steps[1])))
            self.play(
                Morph(whole.copy(), empty[2], 0.8), after(0.4, Appear(VGroup(counts[2], steps[2])))
            )
        reached = self.formula(name, "=", f"M({EXAMPLE}) =", str(count)).inside(foot)
        spans = self.least, "=", "M(n)", "=", "2^n", "-", "1"
        result = self.palette.formula(*spans, size=96).inside(head.cut_bottom(GAP)[0])
        frame = Panel(Area.of(result).inset(-1.3 * GAP), theme).light(True)
        with self.beat("minimal.done"):
            self.wait(0.2)
            filling = after(0.2, Appear(ruler, shift=DOWN)), after(0.6, Vanish(whole, *empty[1:]))
            self.on("method", Vanish(*steps, run_time=0.25), *filling)
            self.on("exactly", Appear(reached))
            self.on("shortest", Replace(bound, VGroup(frame, result)))
            self.wait(1.4)
        self.carry(formula=result)

    def run(self, transfers: list[Transfer], seconds: float) -> Animation:
        """The smaller tower travels whole, while the strip counts each of its moves."""
        played = list(accumulate((each.cost for each in transfers), initial=self.strip.played))

        def watch(index: int, share: float) -> None:
            self.strip.display(played[index] + math.ceil(share * transfers[index].cost))

        block = Block(self.towers, self.disks - 1)
        return CarryBlock(self.towers, block, transfers, seconds, watch, [self.strip], release=True)

    def frozen(self, side: int, move: Transfer, key: str) -> Parts:
        """The board just before a move of the largest disk, linked to that move's bar."""
        (note, area), warm = self.side(side), self.theme.warm
        self.towers = board = self.board(self.towers.position, area, self.disks - 1)
        frame, bar = Panel(ABOVE.columns(1, 1)[side], self.theme), self.strip.bar(self.strip.played)
        link = shapes.polyline([point(bar.x, bar.top), point(bar.x, ABOVE.bottom)])
        text = self.words(key)
        return Parts(
            frame=frame,
            note=self.palette.label(text, color=warm, size=46, max_width=note.width).inside(note),
            board=board,
            route=board.route(move.source, move.target, warm, 0.45),
            block=Block(board, self.disks - 1),
            link=Shape(link, stroke=warm, width=4),
        )

    def side(self, index: int) -> tuple[Area, Area]:
        return ABOVE.columns(1, 1)[index].inset(GAP, 0.05).cut_top(NOTE.height)

    def bound(self, part: range, least: Span) -> Bracket:
        label = self.palette.formula(">=", least)
        return Bracket(self.strip.span(part), label, least.color or self.theme.ink)

    def noted(self, key: str, formula: Formula, area: Area, align: float = MIDDLE) -> VGroup:
        upper, lower = area.rows(1, 1, gap=0)
        note = self.palette.label(self.words(key), color=self.theme.muted, max_width=area.width)
        return VGroup(note.inside(upper, align), formula.inside(lower, align))
