"""A row of cards with the moves that each tower takes."""

from collections.abc import Sequence
from itertools import pairwise

from manim import VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import BODY, GAP, MEDIUM, TITLE, Area, Layer, line_height
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.text import Readout, text_width
from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer

_WIDEST, _CARD_HEIGHT, _MARGIN, _ARCH = 2.6, 1.55, 0.11, 0.2


class TowerCard(Parts):
    """Its count comes with the last of its moves."""

    def __init__(
        self, tower: Transfer, rules: Rules, area: Area, palette: Palette, name: str, size: float
    ) -> None:
        self._palette = palette
        self._own = range(tower.parts(rules)[0].cost_under(rules), tower.cost_under(rules))
        head, self.count_area, foot = area.inset(_MARGIN).rows(1, 1.3, 0.8, gap=0)
        theme, self._frame = palette.theme, Panel(area, palette.theme)
        x, y, _ = self.count_area.centre
        self._count = Readout(x, y, color=theme.ink, size=size, style="bold")
        title = palette.label(name, size=MEDIUM, max_width=head.width).inside(head)
        words, cost = palette.words, self._own.stop
        text = words.moves(cost).replace(words.number(cost), "").strip()
        unit = palette.label(text, color=theme.muted, size=BODY, max_width=foot.width)
        super().__init__(frame=self._frame, name=title, count=self._count, unit=unit.inside(foot))

    def display(self, begun: int) -> None:
        """It is lit from the end of its first step, until a move of the next tower begins."""
        (theme, words, _), is_lit = self._palette, self._own.start <= begun <= self._own.stop
        self._frame.light(is_lit)
        self._count.display(words.number(self._own.stop) if begun >= self._own.stop else "?")
        self._count.set_fill(theme.warm if is_lit else theme.ink)


class Tally(VGroup):
    """Each of the `towers` is the first step of the next. It opens with no card."""

    def __init__(self, towers: Sequence[Transfer], rules: Rules, area: Area, palette: Palette):
        row = area.cut_top(_CARD_HEIGHT)[0].narrowed(_WIDEST * len(towers))
        cells = row.columns(*[1] * len(towers), gap=GAP / 2)
        room, most = cells[0].width - 2 * _MARGIN, towers[-1].cost_under(rules)
        size = min(TITLE, room / text_width(palette.words.number(most), 1, "bold"))
        self.cards = {
            tower: TowerCard(tower, rules, cell, palette, name, size)
            for tower, cell, name in zip(towers, cells, _names(towers, room, palette), strict=True)
        }
        self._links = {
            tower: _link(*between, growth, palette)
            for tower, between in zip(towers[1:], pairwise(cells), strict=True)
            if (growth := _growth_of(tower, rules))
        }
        super().__init__()

    def reach(self, tower: Transfer, played: int) -> VGroup:
        """Adds its card, and any arrow to it. Gives those."""
        new = VGroup(self.cards[tower], self._links.get(tower, VGroup()))
        self.cards[tower].display(played)
        self.add(new)
        return new

    def display(self, begun: int, step: Transfer) -> None:
        for card in self.cards.values():
            card.display(begun)


def _growth_of(tower: Transfer, rules: Rules) -> str:
    """`× 2 + 1`: its moves, from those of its first step. Nothing if its smaller towers differ."""
    parts = tower.parts(rules)
    smaller = [part.cost_under(rules) for part in parts if part.disks[0] == 1]
    return f"× {len(smaller)} + {len(parts) - len(smaller)}" if len(set(smaller)) == 1 else ""


def _names(towers: Sequence[Transfer], room: float, palette: Palette) -> list[str]:
    """In words, if the last can be read that way."""
    sizes = [len(tower.disks) for tower in towers]
    fits = text_width(palette.words.disks(sizes[-1]), BODY) <= room
    return [palette.words.disks(n) if fits else f"n = {n}" for n in sizes]


def _link(first: Area, second: Area, text: str, palette: Palette) -> VGroup:
    """An arrow from one count to the next, over the sum that it stands for."""
    color, y = palette.theme.accent, first.bottom - _MARGIN / 2
    start, end, dip = first.x + GAP, second.x - GAP, y - _ARCH * 4 / 3
    curve = shapes.curves((start, y), (start + GAP, dip), (end - GAP, dip), (end, y))
    outline = shapes.arrow(curve, _MARGIN)
    label = palette.label(text, color=color, size=MEDIUM, style="bold")
    label.at((start + end) / 2, y - _ARCH - 0.6 * line_height(BODY))
    return VGroup(Shape(outline, stroke=color, width=3, layer=Layer.LINE), label)
