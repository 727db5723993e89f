"""One line of time, from which the view draws back to each of its milestones in turn."""

from collections.abc import Sequence

from manim import DOWN, LEFT, ORIGIN, Animation, VGroup
from manim.utils.rate_functions import smoothstep

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import (
    FRAME,
    LARGE,
    MEDIUM,
    Area,
    Layer,
    line_height,
    point,
)
from hanoi_anim.mobjects.milestone import BAND, Milestone
from hanoi_anim.mobjects.motion import Appear, Drive, Vanish, after, phase
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.temple import NIGHT
from hanoi_anim.mobjects.text import Readout
from hanoi_anim.settings.theme import DARK
from hanoi_anim.wording.words import Wording

MINUTE, DAY, YEAR, BILLION = 60, 86_400, 365.25 * 86_400, 10**9

_SLIVER, _TICK, _INSET = 0.05, 0.1, 0.14
_OVERRUN = 0.12
"""How far into `reach` a new stretch has run off the frame, and the view starts to draw back."""
_NAMES_Y = BAND.bottom - _TICK - line_height(LARGE) / 2
_INK = "#CFD2E6"
_LANDMARKS = {
    "minutes": (MINUTE, (5, 10, 120)),
    "days": (DAY, (1, 5, 10, 100)),
    "years": (YEAR, (1, 10, 25, 100, 10**3, 10**4, 10**5, 10**6, 10**7, 10**8)),
    "billion_years": (BILLION * YEAR, (1, 5, 10, 50, 200, 500)),
}


class TimeLine(VGroup):
    """The stretch that has just been passed lies inside the one that is reached."""

    def __init__(self, milestones: Sequence[Milestone], words: Wording) -> None:
        self._milestones = milestones
        self.bars = VGroup(
            Shape(shapes.NOTHING, NIGHT, NIGHT, 3).shade(DOWN, *each.shades) for each in milestones
        )
        for index, bar in enumerate(self.bars):
            bar.set_z_index(Layer.TEXT - index / 10)
        self._landmarks = {
            unit * count: Readout(0, 0, color=_INK, size=MEDIUM).display(
                words(f"legend-answer.{name}", count=count)
            )
            for name, (unit, counts) in _LANDMARKS.items()
            for count in counts
        }
        self._ticks = [Shape(shapes.NOTHING, stroke=DARK.muted, width=3) for _ in self._landmarks]
        zero = Readout(BAND.left, _NAMES_Y, color=_INK, size=MEDIUM).display("0")
        super().__init__(self.bars, *self._landmarks.values(), *self._ticks, zero)
        self.bars[0].reshape(shapes.box(BAND, 0.04))
        self._graduate(milestones[0].seconds)

    def reach(self, index: int, run_time: float) -> list[Animation]:
        """A stretch runs off the frame, and the view draws back until its end is in sight.

        The scene brings in its time.
        """
        *older, passed, reached = self._milestones[: index + 1]
        inner, outer = self.bars[index - 1 : index + 1]
        for bar in self.bars[: index - 1]:
            bar.reshape(shapes.NOTHING)

        def show(progress: float) -> None:
            # Slowly at first: the milestone that is passed shrinks at the very start.
            drawn_back = smoothstep(phase(progress, _OVERRUN, 1) ** 1.4)
            span = passed.seconds * (reached.seconds / passed.seconds) ** drawn_back
            share, overrun = passed.seconds / span, smoothstep(phase(progress, 0, _OVERRUN))
            end = min(reached.seconds / span, 1 + overrun * FRAME.width / BAND.width / 4)
            outer.reshape(shapes.box(_stretch(end), 0.04))
            inner.reshape(shapes.box(_stretch(share).inset(0, _INSET * overrun), 0.04))
            passed.recede(share)
            self._graduate(span)

        return [
            Drive(show, self, passed, run_time=run_time),
            *(Vanish(each, each.note) for each in older[-1:]),
            after(0.7 * run_time, Appear(passed.note, shift=ORIGIN, run_time=0.3 * run_time)),
            after(0.55 * run_time, Appear(reached.title, shift=LEFT, run_time=0.3 * run_time)),
            after(0.7 * run_time, Appear(reached.picture, shift=2 * LEFT, run_time=0.3 * run_time)),
        ]

    def copies(self) -> VGroup:
        """After the last stretch but one, as many more as fit in the last."""
        *_, passed, last = self._milestones
        share = passed.seconds / last.seconds
        return VGroup(
            self.bars[-2].copy().shift(point(count * share * BAND.width, 0))
            for count in range(1, int(1 / share))
        )

    def _graduate(self, span: float) -> None:
        """Each landmark slides toward the origin, and fades before it gets there."""
        for (seconds, name), tick in zip(self._landmarks.items(), self._ticks, strict=True):
            share = seconds / span
            shown = phase(share, 0.22, 0.28) * (1 - phase(share, 0.87, 0.95))
            foot = point(BAND.left + min(share, 1) * BAND.width, BAND.bottom)
            name.put(foot[0], _NAMES_Y).set_fill(opacity=shown)
            tick.reshape(shapes.polyline([foot, foot - point(0, _TICK)])).set_stroke(opacity=shown)


def _stretch(share: float) -> Area:
    return BAND._replace(right=BAND.left + max(_SLIVER, share * BAND.width))
