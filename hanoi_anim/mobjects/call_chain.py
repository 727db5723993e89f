"""Calls in a row, each with its tower, and an arrow to the call that it makes."""

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import GAP, LARGE, Area, Layer, line_height, point
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.small_tower import SmallTower
from hanoi_anim.mobjects.text import Span

_THICKNESS, _ARROW_SHARE, _QUESTION_SIZE = 0.44, 0.2, 150


class CallChain(Parts):
    """A link for each of `counts`, from left to right. Under 0, there is no tower to show.

    With `room_for` more links, each is as narrow as it would be among so many.
    """

    def __init__(self, counts: range, area: Area, palette: Palette, room_for: int = 0) -> None:
        super().__init__()
        self._palette, self._most = palette, counts[0]
        pitch = area.width / ((room_for or len(counts)) - _ARROW_SHARE)
        area = area.narrowed(pitch * (len(counts) - _ARROW_SHARE))
        self._gap = _ARROW_SHARE * pitch
        columns = area.columns(*[1] * len(counts), gap=self._gap)
        self.places = dict(zip(counts, columns, strict=True))
        self.frames = {count: Panel(place, palette.theme) for count, place in self.places.items()}
        self.put({count: self._link(count) for count in counts})

    def tick(self, count: int) -> Shape:
        """For a call that has ended."""
        corner = self.places[count].cut_top(line_height(LARGE) + 1.5 * GAP)[1]
        mark = shapes.tick(corner.right - 1.5 * GAP, corner.top - GAP / 2, 0.36)
        return Shape(mark, stroke=self._palette.theme.good, width=7, layer=Layer.LINE)

    def _link(self, count: int) -> Parts:
        palette, theme, place = self._palette, self._palette.theme, self.places[count]
        head, body = place.inset(GAP / 3, GAP / 2).cut_top(line_height(LARGE))
        color = theme.bad if count < 0 else theme.warm
        value = Span(str(count).replace("-", "−"), color)
        name = palette.label("n = ", value, size=LARGE, style="bold").inside(head)
        link = Parts(frame=self.frames[count], name=name)
        if count < 0:
            self.frames[count].light(True, theme.bad)
            mark = palette.label("?", color=theme.bad, size=_QUESTION_SIZE, style="bold")
            link.put(tower=mark.inside(body))
        else:
            room = body.inset(GAP / 3, 0.7 * GAP)
            link.put(tower=SmallTower(count, self._most, room, theme, _THICKNESS))
        if count < self._most:
            start, tip = (point(place.left - share * self._gap, body.y) for share in (0.85, 0.15))
            way = shapes.arrow(shapes.polyline([start, tip]), 0.13)
            link.put(arrow=Shape(way, stroke=color, width=4, layer=Layer.LINE))
        return link
