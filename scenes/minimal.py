"""Why nothing shorter exists. The solution on screen takes a detour, as any solution might."""

import math
from functools import partial
from itertools import accumulate

from manim import DOWN, ORIGIN, RIGHT, UP, Animation, Create, LaggedStart, VGroup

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
from hanoi_anim.mobjects.least_table import LAST_ROW, LeastRow, places
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.motion import Appear, Pulse, Vanish, after
from hanoi_anim.mobjects.moves import Block, PlayMoves
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.ruler import Bracket, Ruler
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.text import END, MIDDLE, START, Formula, Span
from hanoi_anim.puzzle.model import Peg
from hanoi_anim.puzzle.solver import Transfer, move_count, moves
from hanoi_anim.settings.catalogue import SCENES
from hanoi_anim.stage.chapter import Chapter

A, B, C = Peg
LEAST, SMALLER = '"Min"(n)', '"Min"(n-1)'
ABOVE, STRIP, _ = SAFE.rows(4.4, 1.5, 0.9)
NOTE, BOARD = ABOVE.cut_top(line_height(LARGE))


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
        (name, area), (other_name, room) = (
            row.columns(1, 2) for row in UNDER_TITLE.inset(0, 0.5).rows(1, 1, gap=0.9)
        )
        ours = Ruler(moves(self.disks), area, self.theme, numbered=True)
        shorter = Ruler(moves(self.disks), room._replace(bottom=room.y - 0.55), self.theme)
        fewer = range(len(ours.disks) * 2 // 3)
        doubt = self.label("?", color=self.theme.good, size=2 * TITLE, style="bold")
        doubt.at(shorter.span(fewer).right + 3 * GAP, shorter.area.bottom + GAP)
        known = self.noted("minimal.ours", self.formula("M(n) =", "2^n", "-", "1"), name)
        unknown = self.noted("minimal.fewest", self.formula(self.least, "= thin ?"), other_name)
        self.add(ours, known)
        self.carry(formula=known[1])
        self.announce(self.words("minimal.title"))
        with self.beat("minimal.doubt"):
            self.on("method", Pulse(ours, 1.05))
            empty = places(shorter, fewer, self.theme.good)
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
            self.until("others")
            self.run([clear], min(2, max(self.time_to("peg"), 0.3)))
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
            self.run(wander, 2)
            during = self.bound(range(half, total - half), Span("1", self.theme.warm))
            self.on("least", Appear(during))
        with self.beat("minimal.last", target=self.pegs[C]):
            moving, still = self.towers, self.frozen(1, last, "minimal.last_move")
            self.play(Morph(Parts(board=moving), still, 0.8))
            self.on("others", Pulse(still.named["block"], 1.15))
        with self.beat("minimal.after"):
            frozen = ("route", "block", "note")
            self.run([last], 0.9, Vanish(*(still.named[name] for name in frozen)))
            note = self.palette.label(
                self.words("minimal.afterwards"), color=self.theme.warm, size=46
            )
            self.run([rebuild], 1.3, Appear(note.inside(self.side(1)[0])))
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
        """The same start and the same rule: our moves just fill the places that are needed."""
        theme, words, palette = self.theme, self.words, self.palette
        heights = (0.75 + 0.07 * n * (n - 1) for n in range(LAST_ROW + 1))
        head, *areas, foot = SAFE.rows(1.5, *heights, 1.3, gap=0)
        twice, once = Span("2 thin", theme.accent), Span("1", theme.warm)
        least = palette.formula(self.least, ">=", twice.text, self.smaller, "+", once, size=58)
        ours = palette.formula("M(n) =", twice, Span("M(n-1)", theme.accent), "+", once, size=58)
        left = self.noted("minimal.fewest", least, head.cut_bottom(0.15)[0], START)
        right = self.noted("minimal.ours", ours, head.cut_bottom(0.15)[0], END)
        line = Shape(shapes.bracket(head.left, head.right, head.bottom, 0), stroke=theme.wood)
        *earlier, last = rows = [LeastRow(n, area, palette) for n, area in enumerate(areas)]
        at_least = self.formula(self.least, ">=", "M(n)").inside(foot.cut_top(GAP)[1])
        with self.beat("minimal.table"):
            self.play(
                Vanish(*self.world_but(terms)),
                # Half way through a morph, the line would lack its 2, and be false.
                Vanish(terms, shift=UP),
                after(0.3, Appear(left, right, line)),
            )
            in_turn = (Appear(row.least, *row.needed, row.ours) for row in earlier)
            self.play(LaggedStart(*in_turn, lag_ratio=1, run_time=max(self.time_to("none"), 0.3)))
            self.on("none", Appear(at_least))
        counts = last.counts()
        with self.beat(
            "minimal.example", disks=words.disks(LAST_ROW), half=move_count(LAST_ROW - 1)
        ):
            parts = map(VGroup, last.needed, counts)
            self.play(Appear(*parts, last.least, run_time=self.time_left(1.5)))
        result = self.formula(self.least, "=", "M(n)", "=", "2^n", "-", "1")
        frame = Panel(Area.of(result.inside(foot.cut_top(GAP)[1])).inset(-0.2), theme).light(True)
        with self.beat("minimal.done"):
            self.play(Vanish(counts), Appear(last.ours))
            filling = Appear(*(row.ruler for row in rows), shift=0.6 * DOWN, run_time=1.1)
            self.on("exactly", filling, after(0.7, Vanish(*(row.needed for row in rows))))
            self.on("shortest", Morph(at_least, result, 0.8), Appear(frame))
            self.wait(0.8)
        self.carry(formula=result)

    def run(self, transfers: list[Transfer], seconds: float, *more: Animation) -> None:
        """The smaller tower travels whole, while the strip counts each of its moves."""
        played = list(accumulate((each.cost for each in transfers), initial=self.strip.played))

        block = Block(self.towers, self.disks - 1)
        shown = self.strip, block

        def watch(index: int, share: float) -> None:
            block.follow(self.towers, block.disks)
            self.strip.display(played[index] + math.ceil(share * transfers[index].cost))

        self.play(
            PlayMoves(self.towers, transfers, run_time=seconds, watch=watch, also=shown), *more
        )
        self.remove(block)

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
