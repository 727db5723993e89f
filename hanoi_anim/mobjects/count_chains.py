"""Under towers of 0 to 4 disks, two chains of counts: the fewest possible, and our method's."""

from manim import VGroup

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import GAP, HUGE, LARGE, MEDIUM, SAFE, TITLE, Area, Layer
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.small_tower import SmallTower
from hanoi_anim.mobjects.text import Span
from hanoi_anim.puzzle.solver import move_count

SIZES = range(5)
_NAMES, *_COLUMNS, _ONWARD = SAFE.columns(1.35, *[1] * len(SIZES), 0.25, gap=0.16)
_CARD_HEIGHT, _LINK_SIDE, _LINK_GAP, _LINK_DEPTH = 0.84, 0.3, 0.5, 0.32


class TowerRow(Parts):
    """Each tower over its number of disks."""

    def __init__(self, palette: Palette, foot: float) -> None:
        super().__init__()
        theme, height = palette.theme, SAFE.top - foot
        for n, column in zip(SIZES, _COLUMNS, strict=True):
            area = column._replace(bottom=foot)
            tower = SmallTower(n, SIZES[-1], area, theme, min(0.5, height / len(SIZES)))
            size = palette.formula(Span(f"n = {n}", theme.muted), size=LARGE)
            self.put({n: Parts(tower=tower, size=size.at(column.x, foot - 0.42))})


class CountChain(Parts):
    """Each count is twice the one before, plus one. `side` is 1 for links over them, -1 under."""

    def __init__(
        self, palette: Palette, name: Span, note: str, y: float, side: int, sign: str = ""
    ) -> None:
        self._palette, self._color = palette, name.color or palette.theme.ink
        self._y, self._side = y, side
        meaning = palette.label(note, color=self._color, size=MEDIUM, max_width=_NAMES.width)
        title = palette.formula(name, size=TITLE).at(_NAMES.x, y)
        self.dots = palette.formula(self._span("dots.c"), size=LARGE).at(_ONWARD.x, y)
        self.head = VGroup(title, meaning.at(_NAMES.x, y + side * 2.6 * GAP))
        signs = [sign] if sign else []
        self.cards = VGroup(self.card(n, *signs, self._span(move_count(n))) for n in SIZES)
        self.links = VGroup(map(self._link, _COLUMNS, _COLUMNS[1:]))
        super().__init__(head=self.head, cards=self.cards, links=self.links, dots=self.dots)

    def card(self, n: int, *spans: str | Span) -> Parts:
        """Bare bounds in a row would read as one long inequality."""
        area = Area.around(_COLUMNS[n].x, self._y, _COLUMNS[n].width - GAP, _CARD_HEIGHT)
        count = self._palette.formula(*spans, size=HUGE).inside(area)
        return Parts(panel=Panel(area, self._palette.theme), count=count)

    def light(self) -> None:
        for panel, _ in self.cards:
            panel.light(True, self._color)

    def _link(self, before: Area, after: Area) -> VGroup:
        """An arrow, and what it does to a count."""
        start, end = before.x + _LINK_SIDE, after.x - _LINK_SIDE
        near, far = (self._y + self._side * (_LINK_GAP + out) for out in (0, _LINK_DEPTH))
        curve = shapes.curves((start, near), (start + GAP, far), (end - GAP, far), (end, near))
        arrow = Shape(shapes.arrow(curve), stroke=self._color, width=4, layer=Layer.LINE)
        once = Span("1", self._palette.theme.warm)
        rule = self._palette.formula(self._span("times 2"), "+", once, size=LARGE)
        return VGroup(arrow, rule.at((start + end) / 2, far + self._side * 0.8 * GAP))

    def _span(self, text: str | int) -> Span:
        return Span(str(text), self._color)
