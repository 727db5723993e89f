"""The table of M(n), each row with its ruler."""

from collections import Counter
from functools import cache, partial

import numpy as np
from manim import VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import BODY, GAP, HUGE, PX, TITLE, Area, Layer, line_height
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.ruler import Ruler
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.text import END, START, Formula, Label, Span
from hanoi_anim.puzzle.model import Move, Peg, Rules
from hanoi_anim.puzzle.recurrence import piece_tasks, terms
from hanoi_anim.puzzle.solver import Transfer, move_count, moves

_NUMBERS_WIDTH, _ANY_ROW = 2.9, 3
_EASY_PITCH, _WIDEST_PITCH, _PITCH_TO_A_LEVEL = 0.42, 1.25, 1.9
_HIGHEST_NUMBER, _TALLEST_LEVEL = 0.56, 0.8
_PLUS_ONE_WIDTH, _POWERS_WIDTH = 2.95, 1.75
_LOWEST_ROW, SUMS_HEIGHT = 0.44, 0.85


def recurrence(
    palette: Palette,
    n: int | None = None,
    size: float = HUGE,
    rules: Rules = Rules.CLASSIC,
    max_width: float = 12.8,
    colored_as: int | None = None,
) -> Formula:
    """M(n) = 2M(n−1) + 1 or a variant's rule, for row `n` or for any.

    Its terms have the colours of their bars in row `n`, or in row `colored_as`.
    """
    row, theme = n or colored_as or _ANY_ROW, palette.theme
    has_bars, (copies, singles) = bool(n or colored_as), terms(row, rules)
    spans: list[str | Span] = []
    for above, times in copies.items():
        name = f"n-{row - above}" if n is None else above
        ink = theme.disk_ink(above) if has_bars else (theme.accent, theme.good)[row - above - 1]
        spans += Span(f"{times} M({name})", ink), "+"
    tasks = piece_tasks(Transfer.tower(row, Peg.A, Peg.C), rules)
    moved = Counter(task.disks[0] for task, copy_of in tasks if copy_of is None)
    if n is None:
        ink = theme.disk_ink(row) if len(moved) == 1 else theme.ink
        spans.append(Span(str(singles), ink if has_bars else theme.warm))
    else:
        for disk, times in moved.items():
            spans += Span(str(times), theme.disk_ink(disk)), "+"
        spans.pop()
    if n is None and len(copies) > 1:
        spans.append(Span(f"quad (n >= {len(copies)})", theme.muted))
    return palette.formula(
        f"M({'n' if n is None else n}) =", *spans, size=size, max_width=max_width
    )


def closed_form(palette: Palette, *more: Span, base: int = 2, size: float = HUGE) -> Formula:
    """M(n) = 2ⁿ − 1, always in the same spans, so that one turns into another."""
    return palette.formula("M(n) =", f"{base}^n", "-", "1", *more, size=size)


class CountTable(Parts):
    """Rows `first` to `last`, with room down to row `fitting`.

    The width holds `across` moves: by default, just those of row `fitting`.
    """

    def __init__(
        self,
        last: int,
        fitting: int,
        area: Area,
        palette: Palette,
        rules: Rules = Rules.CLASSIC,
        bars: bool = True,
        across: float = 0,
        fewest_rows: int = 3,
        first: int = 0,
    ) -> None:
        self._palette, self._last, self._rules = palette, last, rules
        self._across = across or move_count(fitting, rules)
        self._area = area
        self._fitting = max(fitting, fewest_rows)
        room = max(0.3 * area.width, area.width - self._across * _EASY_PITCH)
        width = min(_NUMBERS_WIDTH, room) if bars else _NUMBERS_WIDTH
        numbers, self._bars = area.columns(width, area.width - width)
        head, body = area.cut_top(
            min(
                line_height(TITLE if bars else HUGE),
                area.height / (self._fitting - first + (2 if bars else 0)),
            )
        )
        # Without bars, the rows are close, and the first one's exponent would touch the rule.
        body = body.cut_top(0 if bars else GAP / 3)[1]
        # While there is room, taller rulers get taller rows.
        numbered = range(first, self._fitting + 1)
        spare = body.height / _LOWEST_ROW - len(numbered)
        growth = max(0, min(0.22, spare / sum(numbered)))
        growth *= bars and self._fitting > 2
        places = body.rows(*(1 + growth * n for n in numbered), gap=0)
        self.rows, self._top_row = dict(zip(numbered, places, strict=True)), places[0]
        self.size = min(HUGE, max(BODY, (0.85 if bars else 0.76) * self._top_row.height / PX))
        left, right = numbers.columns(1, 2)
        self._disks_x, self.moves_x = left.x, right.right - GAP
        muted, head_size = palette.theme.muted, min(self.size, TITLE if bars else HUGE)
        rule = shapes.bracket(numbers.left, numbers.right, head.bottom, 0)
        super().__init__(
            disks=Formula("n", color=muted, size=head_size).at(self._disks_x, head.y),
            moves=Formula("M(n)", color=muted, size=head_size).at(self.moves_x, head.y, END),
            rule=Shape(rule, stroke=palette.theme.wood),
        )
        self._head = head
        for n in range(first, last + 1):
            self.put_row(n, bars)

    def put_row(self, n: int, bars: bool = True) -> None:
        self.put({("n", n): self.number(n), ("M", n): self.count(n)})
        if n and bars:
            self.put({("ruler", n): self.ruler(n)})

    def number(self, n: int) -> Label:
        label = self._palette.label(str(n), color=self._palette.theme.muted, size=self.size)
        return label.at(self._disks_x, self.y(n))

    def count(self, n: int, latest: bool = False) -> Label:
        text = self._palette.words.number(move_count(n, self._rules))
        span = Span(text, self._palette.theme.warm, "bold") if latest else text
        return self._palette.label(span, size=self.size).at(self.moves_x, self.y(n), END)

    def unknown(self, n: int) -> Label:
        """In place of a row's count."""
        mark = self._palette.label(
            "?", color=self._palette.theme.warm, size=self.size, style="bold"
        )
        return mark.at(self.moves_x, self.y(n), END)

    def down_to(self, n: int) -> Area:
        """The heading and the rows as far as this one, with room for the counts under it."""
        right = self.ruler(n).area.right
        return self._area._replace(right=right, bottom=self.rows[n].bottom - SUMS_HEIGHT)

    def y(self, n: int) -> float:
        """In a tall row, level with its lowest bars."""
        return self.rows[n].bottom + min(self._top_row.height / 2, _HIGHEST_NUMBER)

    def plus_one(self, base: int) -> tuple[VGroup, VGroup, VGroup]:
        """A further column: its heading, M(n) + 1 in each row with its bar, and that as a power."""
        theme, words, _ = self._palette
        cell = partial(Formula, color=theme.accent, size=self.size)
        right, sums, powers = self.moves_x + _PLUS_ONE_WIDTH, VGroup(), VGroup()
        start, height = right + _POWERS_WIDTH, 0.55 * self._top_row.height
        for n in range(self._last + 1):
            count, y = move_count(n, self._rules) + 1, self.y(n)
            number = cell(f'"{words.number(count)}"').at(right, y, END)
            width = max(0.03, (self._area.right - start) * count / base**self._last)
            bar = shapes.box(Area(start, start + width, y - height / 2, y + height / 2), 0.05)
            sums.add(VGroup(number, Shape(bar, theme.accent)))
            powers.add(cell(f"= {base}^({n})").at(right + GAP / 2, y, START))
        rule = shapes.bracket(self.moves_x + 2 * GAP, start - GAP, self._head.bottom, 0)
        heading = cell("M(n) + 1").at(right + GAP, self._head.y)
        return VGroup(heading, Shape(rule, stroke=theme.wood)), sums, powers

    def ruler(self, n: int, part: range | None = None) -> Ruler:
        """The bars of `part` of the solution for n disks, as they stand in row n."""
        listed = _solution(n, self._rules)
        part = range(len(listed)) if part is None else part
        level = min(_TALLEST_LEVEL, 0.8 * self.rows[self._fitting].height / self._fitting)
        pitch = min(max(_WIDEST_PITCH, _PITCH_TO_A_LEVEL * level), self._bars.width / self._across)
        left, bottom = (
            self._bars.left + part.start * pitch,
            self.rows[n].bottom + 0.1 * self._top_row.height,
        )
        area = Area(left, left + len(part) * pitch, bottom, bottom + n * level)
        return Ruler(listed[part.start : part.stop], area, self._palette.theme, levels=n)

    def arrow(self, n: int, part: range) -> Shape:
        """Dotted, from the end of the ruler above to its copy in row n."""
        above, copy = Area.of(self.named["ruler", n - 1]), Area.of(self.ruler(n, part))
        y, tip = above.y + GAP / 2, copy.top + GAP / 2
        peak = max(y, tip + GAP) + GAP / 2
        start = above.right + GAP / 2
        curve = shapes.curves(
            (start, y), ((start + copy.x) / 2, peak), (copy.x, peak), (copy.x, tip)
        )
        head = shapes.arrow_head(curve[-1], curve[-2], 0.13)
        points = np.vstack([shapes.dashed(curve), head])
        return Shape(points, stroke=self._palette.theme.muted, width=3, layer=Layer.LINE)


@cache
def _solution(disks: int, rules: Rules) -> tuple[Move, ...]:
    return tuple(moves(disks, rules=rules))
