"""The band at the foot of the frame: captions, questions and their countdown."""

import math

from manim import Arc, VGroup
from manim.constants import TAU
from manim.typing import Point3D_Array

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import BODY, CAPTION_Y, LARGE, Layer, point
from hanoi_anim.mobjects.motion import Drive
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.text import Readout, text_width
from hanoi_anim.settings.theme import Theme
from hanoi_anim.stage.timeline import Cue

_SIZE, _WIDTH, _RING = 44, 12.6, 0.27
_QUESTION_WIDTH, _QUESTION_SHIFT = 11.4, 0.35


class Caption(VGroup):
    """One line where the words fit on one, or else the cue's two."""

    def __init__(self, theme: Theme, width: float = _WIDTH, x: float = 0) -> None:
        def line(y: float, size: int) -> Readout:
            return Readout(x, CAPTION_Y + y, color=theme.ink, size=size, max_width=width)

        self._width = width
        self._lines = line(0, _SIZE), line(0.18, BODY), line(-0.18, BODY)
        super().__init__(*self._lines)

    def display(self, cue: Cue | None) -> None:
        if cue is None:
            texts = ["", "", ""]
        elif len(cue.lines) == 1 or text_width(cue.text, _SIZE) <= self._width:
            texts = [cue.text, "", ""]
        else:
            texts = ["", *cue.lines]
        for line, text in zip(self._lines, texts, strict=True):
            line.display(text)


class Question(VGroup):
    """A question stays in the picture even without captions."""

    def __init__(self, cues: tuple[Cue, ...], theme: Theme) -> None:
        width = min(max(text_width(cue.text, _SIZE) for cue in cues), _QUESTION_WIDTH)
        self._centre = point(_QUESTION_SHIFT - width / 2 - 0.55, CAPTION_Y)
        outline = shapes.pill(0.05, CAPTION_Y, width + 1.4, 0.84)
        self.caption = Caption(theme, _QUESTION_WIDTH, _QUESTION_SHIFT)
        self._ring = Shape(self._arc(1), stroke=theme.warm, width=4.5)
        self._digit = Readout(*self._centre[:2], color=theme.warm, size=LARGE, style="bold")
        banner = Shape(outline, theme.highlight, theme.warm, layer=Layer.PANEL)
        super().__init__(banner, self.caption, self._ring, self._digit.display("?"))

    def countdown(self, seconds: int) -> Drive:
        def show(progress: float) -> None:
            self._ring.reshape(self._arc(1 - progress))
            self._digit.display(str(max(1, math.ceil(seconds * (1 - progress)))))

        return Drive(show, self, run_time=seconds)

    def _arc(self, share: float) -> Point3D_Array:
        return Arc(_RING, TAU / 4, TAU * share, arc_center=self._centre).points
