"""The moves of a tower, as two equal halves around its largest disk's."""

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import GAP, MEDIUM, Area, Layer, line_height
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.ruler import Ruler
from hanoi_anim.mobjects.shapes import Parts, Shape, blend
from hanoi_anim.mobjects.text import START, text_width
from hanoi_anim.puzzle.solver import Transfer

_LEVELS, _BAND, _PADDING = 4, 0.16, 0.08


class DoublingRuler(Parts):
    """Only the largest disks have bars: the moves of the others would blur, and make a band.

    With `halves`, each half is in a box that counts it.
    """

    def __init__(self, tower: Transfer, area: Area, palette: Palette, halves: bool = True) -> None:
        super().__init__()
        self._tower, self._theme, size = tower, palette.theme, len(tower.disks)
        self._banded = max(0, size - _LEVELS)
        steps = tower.split(max(self._banded, 1))
        moves = [step.as_move() for step in steps if step.disks[-1] > self._banded]
        inside = area.inset(_PADDING)
        self._band = inside.cut_bottom(_BAND)[1]
        bars = inside.inset(inside.width / (len(moves) + 1) / 2, 0)
        self._bars = Ruler(moves, bars, self._theme, numbered=True, packed=self._banded + 1)
        self._played = Shape(shapes.NOTHING, self._theme.accent, layer=Layer.LINE)
        self.put(bars=self._bars)
        if self._banded:
            ahead = blend(self._theme.panel, self._theme.wood, 0.6)
            track = Shape(shapes.box(self._band), ahead, layer=Layer.HIGHLIGHT)
            self.put(track=track, played=self._played)
        self._second: Panel | None = None
        if halves:
            middle = Area.around(area.x, area.y, self._bars.bar(0).width + GAP, 0)
            self._box(area._replace(right=middle.left), "first", palette)
            self._second = self._box(area._replace(left=middle.right), "second", palette)

    def display(self, played: int) -> "DoublingRuler":
        self._bars.display(played >> self._banded)
        share = played / self._tower.cost
        done = self._band._replace(right=self._band.left + share * self._band.width)
        self._played.reshape(shapes.box(done))
        if self._second:
            self._second.light(self._tower.cost // 2 + 1 < played, self._theme.accent)
        return self

    def _box(self, area: Area, name: str, palette: Palette) -> Panel:
        """Its parts are named by the tower's size, so that they never turn into another's."""
        words, half = palette.words, self._tower.steps()[0]
        moves, box = words.moves(half.cost), Panel(area, self._theme)
        text = words("step.cost", move=words.disks(len(half.disks)), moves=moves)
        # It stays clear of the box's tallest bar, in the middle.
        room = (area.width - self._bars.bar(0).width) / 2 - GAP
        text = text if text_width(text, MEDIUM) < room else moves
        title = palette.label(text, size=MEDIUM, max_width=area.width - GAP)
        title.inside(area.inset(0.6 * GAP, 0).cut_top(line_height(MEDIUM))[0], START)
        self.put({(name, half.cost): Parts(box=box, title=title)})
        return box
