"""A row of cards with the moves that each tower takes, each with a small copy of its ruler."""

from collections.abc import Sequence
from itertools import pairwise

from manim import VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import BODY, GAP, LARGE, MEDIUM, Area, Layer, line_height
from hanoi_anim.mobjects.motion import fade
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.ruler import Ruler
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.text import Label, text_width
from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer

_WIDEST, _CARD_HEIGHT, _MARGIN, _ARCH = 2.6, 1.55, 0.11, 0.2
_BARS_HEIGHT = 0.52
_COUNT_COMING = 0.9, 1
"""Parts of a tower's moves."""


class TowerCard(Parts):
    """Its count comes with the last of its moves."""

    def __init__(
        self, tower: Transfer, rules: Rules, area: Area, palette: Palette, name: str, count: Label
    ) -> None:
        self._theme = palette.theme
        self._own = range(tower.parts(rules)[0].cost_under(rules), tower.cost_under(rules))
        head, rest = area.inset(_MARGIN).cut_top(0.8 * line_height(MEDIUM))
        self.bars_area, foot = rest.cut_top(_BARS_HEIGHT)
        self.bars_area = self.bars_area.cut_top(_MARGIN / 2)[1]
        moves = map(Transfer.as_move, tower.split(rules=rules))
        self._bars = Ruler(moves, self.bars_area, palette.theme)
        self._frame = Panel(area, palette.theme)
        self._count = count
        title = palette.label(name, size=MEDIUM, max_width=head.width).inside(head)
        super().__init__(frame=self._frame, name=title, bars=self._bars)
        self.put(count=self._count.at(foot.x, foot.y - _MARGIN / 4))

    def display(self, begun: int) -> None:
        """It is lit from the end of its first step, until a move of the next tower begins."""
        theme, is_lit = self._theme, self._own.start <= begun <= self._own.stop
        self._bars.display(min(begun, self._own.stop))
        self._frame.light(is_lit)
        opacity = fade(begun / self._own.stop, *_COUNT_COMING)
        self._count.set_fill(theme.warm if is_lit else theme.ink, opacity)


class Tally(VGroup):
    """Each of the `towers` is the first step of the next. It opens with no card."""

    def __init__(self, towers: Sequence[Transfer], rules: Rules, area: Area, palette: Palette):
        row = area.cut_top(_CARD_HEIGHT)[0].narrowed(_WIDEST * len(towers))
        cells = row.columns(*[1] * len(towers), gap=GAP / 2)
        costs = [tower.cost_under(rules) for tower in towers]
        room = cells[0].width - 2 * _MARGIN
        names, counts = _names(towers, room, palette), _counts(costs, room, palette)
        self.cards = {
            tower: TowerCard(tower, rules, cell, palette, name, count)
            for tower, cell, name, count in zip(towers, cells, names, counts, strict=True)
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


def _counts(costs: Sequence[int], room: float, palette: Palette) -> list[Label]:
    """All of one size, and with their unit if the last has room for it."""
    texts = list(map(palette.words.moves, costs))
    if text_width(texts[-1], BODY, "bold") > room:
        texts = list(map(palette.words.number, costs))
    size = min(LARGE, room / text_width(texts[-1], 1, "bold"))
    return [palette.label(text, size=size, style="bold") for text in texts]


def _link(first: Area, second: Area, text: str, palette: Palette) -> VGroup:
    """An arrow from one count to the next, over the sum that it stands for."""
    color, y = palette.theme.accent, first.bottom - _MARGIN / 2
    start, end, dip = first.x + GAP, second.x - GAP, y - _ARCH * 4 / 3
    curve = shapes.curves((start, y), (start + GAP, dip), (end - GAP, dip), (end, y))
    outline = shapes.arrow(curve, _MARGIN)
    label = palette.label(text, color=color, size=MEDIUM, style="bold")
    label.at((start + end) / 2, y - _ARCH - 0.6 * line_height(BODY))
    return VGroup(Shape(outline, stroke=color, width=3, layer=Layer.LINE), label)
