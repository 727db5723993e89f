"""The band at the foot of the frame: captions, questions and their countdown."""

import math

from manim import Arc, VGroup
from manim.constants import TAU
from manim.typing import Point3D_Array

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import BODY, GAP, LARGE, Area, Layer, point
from hanoi_anim.mobjects.motion import Drive
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.text import Readout, text_width
from hanoi_anim.settings.theme import Theme
from hanoi_anim.stage.timeline import Cue

_SIZE, _LEADING, _RING = 44, 0.34, 0.24


class Caption(VGroup):
    """One line where the words fit on one, or else the cue's two."""

    def __init__(self, area: Area, theme: Theme, size: float = _SIZE) -> None:
        def line(y: float, size: float) -> Readout:
            return Readout(area.x, area.y + y, color=theme.ink, size=size, max_width=area.width)

        self._width = area.width
        self._lines = line(0, size), line(_LEADING / 2, BODY), line(-_LEADING / 2, BODY)
        super().__init__(*self._lines)

    def display(self, cue: Cue | None) -> None:
        if cue is None:
            texts = ["", "", ""]
        elif len(cue.lines) == 1 or text_width(cue.text, _SIZE) <= self._width + 1e-6:
            texts = [cue.text, "", ""]
        else:
            texts = ["", *cue.lines]
        for line, text in zip(self._lines, texts, strict=True):
            line.display(text)


class Question(VGroup):
    """A question stays in the picture even without captions."""

    def __init__(self, cues: tuple[Cue, ...], area: Area, theme: Theme) -> None:
        sign = 2 * _RING + 1.5 * GAP
        banner = area.narrowed(max(text_width(cue.text, LARGE) for cue in cues) + sign + 1.5 * GAP)
        words = banner._replace(left=banner.left + sign, right=banner.right - 1.5 * GAP)
        self._centre = point(banner.left + banner.height / 2, banner.y)
        self.caption = Caption(words, theme, LARGE)
        self._ring = Shape(self._arc(1), stroke=theme.warm, width=4.5)
        self._digit = Readout(*self._centre[:2], color=theme.warm, size=_SIZE, style="bold")
        plate = Shape(shapes.box(banner, banner.height), theme.panel, theme.warm, layer=Layer.LINE)
        super().__init__(plate, self.caption, self._ring, self._digit.display("?"))
        self.caption.display(cues[0])

    def countdown(self, seconds: int) -> Drive:
        def show(progress: float) -> None:
            self._ring.reshape(self._arc(1 - progress))
            self._digit.display(str(max(1, math.ceil(seconds * (1 - progress)))))

        return Drive(show, self, run_time=seconds)

    def _arc(self, share: float) -> Point3D_Array:
        return Arc(_RING, TAU / 4, TAU * share, arc_center=self._centre).points
