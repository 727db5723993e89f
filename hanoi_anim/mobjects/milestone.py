"""A stop of the time line: a picture on the line's end, after its title and its time."""

from collections.abc import Sequence
from functools import partial

from manim import VGroup, VMobject, interpolate

from hanoi_anim.mobjects.layout import LARGE, SAFE, Area, point
from hanoi_anim.mobjects.motion import phase
from hanoi_anim.mobjects.temple import MOONLIGHT
from hanoi_anim.mobjects.text import START, Glyphs, Label
from hanoi_anim.mobjects.tween import Look, shapes_in

BAND = Area(SAFE.left + 0.4, SAFE.right - 0.4, -2.3, -1.55)
"""Of the time line."""
HEADING, TIME = Area(BAND.left, 2.7, -0.2, 2.5).rows(1, 1.6, gap=0)
_PASSED = Area(BAND.left + 0.95, TIME.right, BAND.top + 0.05, BAND.top + 0.8)
_FOOT, _TITLE_SIZE, _TIME_SIZE = point(BAND.right, BAND.top), 100, 170


class Milestone(VGroup):
    """`shades` are those of its stretch of the line. Once it is passed, `note` stands for it.

    The picture's foot is behind the line, by `sunk` times its width.
    """

    def __init__(
        self,
        seconds: float,
        picture: VMobject,
        shades: Sequence[str],
        *,
        title: str,
        time: str,
        note: str,
        sunk: float = 0,
    ) -> None:
        self.seconds, self.shades, self.picture = seconds, shades, picture
        area, label = Area.of(picture), partial(Label, color=shades[1], max_width=TIME.width)
        picture.shift(_FOOT - point(area.right, area.bottom + sunk * area.width))
        self.title = label(title, color=MOONLIGHT, size=_TITLE_SIZE).inside(HEADING, START)
        self.time = label(time, size=_TIME_SIZE, style="bold").inside(TIME, START)
        self.note = label(note, size=LARGE).inside(_PASSED, START)
        super().__init__(picture, self.title, self.time)
        self._looks = {shape: Look.of(shape) for shape in shapes_in(self)}
        self._smallest = _PASSED.height / max(area.width, area.height)
        self._width = area.width

    def recede(self, share: float) -> None:
        """It stands at this share of the line's length. Its picture is never lost from sight."""
        scale = interpolate(self._smallest, 1, share)
        right = BAND.left + max(share * BAND.width, scale * self._width)
        for shape, look in self._looks.items():
            if isinstance(shape, Glyphs):
                words = look.moved(scale, (1 - scale) * point(BAND.left, BAND.top))
                words.faded(phase(share, 0.65, 0.9)).put_on(shape)
            else:
                look.moved(scale, point(right, BAND.top) - scale * _FOOT).put_on(shape)
