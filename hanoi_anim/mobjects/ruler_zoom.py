"""One ruler pulls back, and becomes the start of a longer or a smaller one."""

import math

from manim import ORIGIN, Mobject
from manim.utils.rate_functions import smoothstep

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import Area, point
from hanoi_anim.mobjects.motion import Drive, phase
from hanoi_anim.mobjects.ruler import Ruler
from hanoi_anim.mobjects.text import Glyphs
from hanoi_anim.mobjects.tween import Look, shapes_in

_CLEAR = 0.3
"""A bar is whole by the time that its number is so far past the edge."""


class Zoom(Drive):
    """`new` starts out as `old`, whose moves are its first. The others enter on the right.

    Its bars are drawn anew for each frame, since scaled ones would thin to nothing.
    """

    def __init__(self, old: Ruler, new: Ruler, run_time: float) -> None:
        self._old, self._new = old, new
        self._numbers = [{s: Look.of(s) for s in shapes_in(number)} for number in new.numbers]
        super().__init__(self._draw, new, run_time=run_time, rate_func=smoothstep)

    def _draw(self, share: float) -> None:
        old, new = self._old, self._new
        view = Area(*_between(old.area, new.area, share))
        pitch = old.pitch + share * (new.pitch - old.pitch)
        seen = view.width / pitch
        count = math.ceil(seen - 1e-6)
        # A level comes with each doubling of the moves.
        growth = len(new.disks) / len(old.disks)
        grown = math.log(seen / len(old.disks), growth) if growth > 1 else share
        area = view._replace(right=view.left + count * pitch)
        model = new.redrawn(count, area, *_between(old.scales, new.scales, grown))
        model.confine(view.right, view.top)
        for name, bars in new.named.items():
            if name in model.named:
                Look.of(model.named[name]).put_on(bars)
            elif bars is not new.numbers:
                bars.points = shapes.NOTHING
        for index, looks in enumerate(self._numbers):
            is_whole = index + 0.9 <= seen and model.bar(index).top <= view.top + 0.05
            shift = model.number_place(index) - new.number_place(index) if is_whole else ORIGIN
            for shape, look in looks.items():
                look.moved(1, shift).faded(is_whole).put_on(shape)


class DrawIn(Drive):
    """Bars and their labels come to their place from `distance` to the right, past an `edge`."""

    def __init__(self, mobject: Mobject, distance: float, edge: float, run_time: float) -> None:
        self._distance, self._edge = distance, edge
        self._homes = {s: (Look.of(s), len(s.get_subpaths())) for s in shapes_in(mobject)}
        super().__init__(self._draw, mobject, run_time=run_time, rate_func=smoothstep)

    def _draw(self, share: float) -> None:
        for shape, (home, count) in self._homes.items():
            look = home.moved(1, point(self._distance * (1 - share), 0))
            if isinstance(shape, Glyphs):
                inside = self._edge - look.points[:, 0].max()
                look = look.faded(1 if share == 1 else phase(inside, _CLEAR, 2 * _CLEAR))
            else:
                bars = look.points.reshape(count, -1, 3)
                look = look._replace(points=shapes.emerging(bars, self._edge, -1))
            look.put_on(shape)


def _between(first: tuple[float, ...], last: tuple[float, ...], share: float) -> list[float]:
    return [a * (1 - share) + b * share for a, b in zip(first, last, strict=True)]
