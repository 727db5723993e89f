"""Why nothing shorter exists. The solution on screen takes a detour, as any solution might."""

import math
from functools import partial
from itertools import accumulate

import numpy as np
from manim import LEFT, ORIGIN, UP, Animation, Create, LaggedStart, VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import (
    GAP,
    LARGE,
    SAFE,
    TITLE,
    UNDER_TITLE,
    Area,
    Layer,
    line_height,
    point,
)
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Glide, Pulse, Vanish, after
from hanoi_anim.mobjects.moves import TAG_ROOM, Block, PlayBlocks
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.ruler import Bracket, Ruler
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.text import START, Formula, Label, Span
from hanoi_anim.puzzle.model import Peg
from hanoi_anim.puzzle.solver import Transfer, move_count, moves
from hanoi_anim.settings.catalogue import SCENES
from hanoi_anim.stage.chapter import Chapter

A, B, C = Peg
LEAST, SMALLER = '"Min"(n)', '"Min"(n-1)'
ABOVE, STRIP, _ = SAFE.rows(4.4, 1.5, 0.9)
NOTE, BOARD = ABOVE.cut_top(line_height(LARGE))
ROWS = 5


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
        self.compare(self.add_up([before, during, later], VGroup(first, last)))

    def raise_the_doubt(self) -> None:
        ours = Ruler(moves(self.disks), STRIP.narrowed(8.7), self.theme, numbered=True)
        left, right = ABOVE._replace(top=UNDER_TITLE.top).inset(0, 0.7).columns(1, 1)
        known = self.noted("minimal.ours", self.formula("M(n) =", "2^n", "-", "1"), left)
        unknown = self.noted("minimal.fewest", self.formula(self.least, "= thin ?"), right)
        self.add(ours, known)
        self.carry(formula=known[1])
        self.announce(self.words("minimal.title"))
        with self.beat("minimal.doubt"):
            self.on("method", Pulse(ours, 1.05))
            self.on("fewer", Pulse(known, 1.1))
        with self.beat("minimal.define"):
            self.on("min", Appear(unknown))
        self.towers = self.board(area=BOARD.narrowed(10).cut_top(TAG_ROOM)[1], lift=self.disks - 1)
        length = self.words("minimal.roundabout", moves=self.words.moves(len(self.strip.disks)))
        self.note = self.palette.label(length, color=self.theme.muted).inside(NOTE)
        with self.beat("minimal.any"):
            self.play(Vanish(known, unknown, ours), after(0.4, Appear(self.towers)))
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
            self.on("least", Appear(during))
        with self.beat("minimal.last", target=self.pegs[C]):
            moving, still = self.towers, self.frozen(1, last, "minimal.last_move")
            self.play(Morph(Parts(board=moving), still, 0.8))
            self.on("others", Pulse(still.named["block"], 1.15))
        with self.beat("minimal.after"):
            frozen = ("route", "block", "note")
            self.play(Vanish(*(still.named[name] for name in frozen)), self.run([last], 0.9))
            note = self.palette.label(
                self.words("minimal.afterwards"), color=self.theme.warm, size=46
            )
            self.play(self.run([rebuild], 1.3), Appear(note.inside(self.side(1)[0])))
            later = self.bound(range(total - half, total), self.smaller)
            self.on("least", Appear(later))
        return during, later, still.put(route=Parts(), block=Parts(), note=note)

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

    def compare(self, terms: Formula) -> None:
        """Two columns with the same start and the same rule."""
        accent, words = self.theme.accent, self.words
        head, rules, *rows, foot = SAFE.rows(1, 1.3, *[1] * ROWS, 1.9, gap=0)
        twice, once = Span("2 thin", accent), Span("1", self.theme.warm)

        def pair(area: Area, ours: Label, others: Label) -> VGroup:
            left, right = area.columns(1, 1)
            return VGroup(ours.inside(left), others.inside(right))

        formula = partial(self.palette.formula, size=TITLE)
        names = pair(
            head,
            *(
                self.palette.label(words(k), color=self.theme.muted)
                for k in ("minimal.ours", "minimal.fewest")
            ),
        )
        ours = formula("M(n) =", twice, Span("M(n-1)", accent), "+", once)
        both = pair(rules, ours, formula(self.least, ">=", twice.text, self.smaller, "+", once))
        counts, rulers, slots = [], VGroup(), VGroup()
        for n, row in enumerate(rows):
            (left, strip), (right, room) = (
                half.inset(GAP, 0.06).columns(share, 5.8 - share)
                for half, share in zip(row.columns(1, 1), (2.2, 2.7), strict=True)
            )
            ours = self.palette.formula(f"M({n}) = {move_count(n)}").inside(left, START)
            least = self.palette.formula(
                Span(f'"Min"({n})', self.theme.good), ">=", str(move_count(n))
            )
            counts.append(VGroup(ours, least.inside(right, START)))
            if n:
                rulers.add(
                    ruler := self.small_ruler(n, strip._replace(right=strip.left + room.width))
                )
                slots.add(self.slots(ruler, room))
        rows_shown = [counts[0], *map(VGroup, counts[1:], rulers, slots)]
        at_least = self.formula(self.least, ">=", "M(n)").inside(foot)
        with self.beat("minimal.table"):
            self.play(
                Vanish(*self.world_but(terms)),
                # Half way through a morph, the line would lack its 2, and be false.
                Vanish(terms, shift=UP),
                after(0.4, Appear(names, both)),
            )
            rows_in_turn = map(Appear, [*rows_shown[:-1], at_least])
            self.play(LaggedStart(*rows_in_turn, lag_ratio=1, run_time=self.time_left(2.5)))
        half = move_count(ROWS - 2)
        worked = self.palette.formula(
            Span(f'"Min"({ROWS - 1})', self.theme.good), ">=", Span(f"{half} + 1 + {half}", accent)
        )
        with self.beat("minimal.example", disks=words.disks(ROWS - 1), half=half):
            self.play(Appear(worked.at(counts[-1][1].get_left()[0], rows[-1].y, START)))
            self.wait(self.time_left() - 0.5)
            self.play(
                Morph(worked, counts[-1][1], 0.7), Appear(counts[-1][0], rulers[-1], slots[-1])
            )
        result = self.formula(self.least, "=", "M(n)", "=", "2^n", "-", "1").inside(foot)
        frame = Panel(Area.of(result).inset(-0.2), self.theme).light(True)
        with self.beat("minimal.done"):
            filling = (
                Glide(ruler.copy().align_to(places, LEFT), ruler.get_center(), peeled=True)
                for ruler, places in zip(rulers, slots, strict=True)
            )
            self.on("exactly", *filling)
            self.on("shortest", Morph(at_least, result, 0.8), Appear(frame))
            self.wait(0.8)
        self.carry(formula=result)

    def small_ruler(self, disks: int, area: Area) -> Ruler:
        """On the scale at which the last row's fills the area."""
        right = area.left + area.width * move_count(disks) / move_count(ROWS - 1)
        # Its foot is on the line of the text beside it.
        place = Area(area.left, right, area.y - 0.15, area.y - 0.15 + area.height)
        return Ruler(moves(disks), place, self.theme, levels=ROWS - 1)

    def slots(self, ruler: Ruler, area: Area) -> Shape:
        """An empty place for each move that no solution can do without."""
        bars = (ruler.bar(index) for index in range(len(ruler.disks)))
        places = (shapes.box(bar._replace(top=bar.bottom + ruler.level), 0.04) for bar in bars)
        outline = np.vstack(list(places)) + point(area.left - ruler.area.left, 0)
        return Shape(outline, stroke=self.theme.good, width=2, layer=Layer.LINE)

    def run(self, transfers: list[Transfer], seconds: float) -> Animation:
        """The smaller tower travels whole, while the strip counts each of its moves."""
        played = list(accumulate((each.cost for each in transfers), initial=self.strip.played))

        def watch(index: int, share: float) -> None:
            self.strip.display(played[index] + math.ceil(share * transfers[index].cost))

        return PlayBlocks(self.towers, transfers, self.words, seconds, watch, [self.strip])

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

    def noted(self, key: str, formula: Formula, area: Area) -> VGroup:
        upper, lower = area.rows(1, 1, gap=0)
        note = self.palette.label(self.words(key), color=self.theme.muted, max_width=area.width)
        return VGroup(note.inside(upper), formula.inside(lower))
