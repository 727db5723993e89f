"""A scene of the lesson: it fills the frame, and hands its last picture over to the next."""

from collections.abc import Callable
from typing import ClassVar

from manim import Group, VGroup, VMobject
from manim.utils.rate_functions import smoothstep

from hanoi_anim.mobjects.layout import FRAME, HUGE, TITLE, TITLE_STRIP, Area
from hanoi_anim.mobjects.morph import Morph
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import Formula, Span
from hanoi_anim.mobjects.tween import refit, shapes_in
from hanoi_anim.stage.camera import depth
from hanoi_anim.stage.scene import HanoiScene

_TITLE_SECONDS, _TITLE_FADE, _HAND_OVER_SECONDS = 2.8, 0.4, 1.5


class Chapter(HanoiScene):
    _successor: ClassVar[Callable[[], "Chapter"] | None] = None
    """Gives the next chapter, stopped on its first picture."""

    def setup(self) -> None:
        super().setup()
        self.palette = Palette(self.theme, self.words, self.pegs)
        self._carried: dict[str, VMobject] = {}

    def home(self) -> Area:
        return FRAME

    def formula(self, *spans: str | Span) -> Formula:
        """One that is the subject of the picture."""
        return self.palette.formula(*spans, size=HUGE)

    def announce(self, title: str, color: str | None = None) -> None:
        """Shows the chapter's title for a moment, over whatever is played next."""
        self.title = title
        label = self.label(title, color=color, size=TITLE, style="bold").inside(TITLE_STRIP)
        self.add(self.overlay(label.set_opacity(0)))
        start, fade = self.frame, max(1, self.frames(_TITLE_FADE))
        end = start + self.frames(_TITLE_SECONDS)

        def show(frame: int) -> None:
            label.set_opacity(smoothstep(min(frame - start, end - frame) / fade))

        self.meanwhile(range(start, start + fade), show)
        self.meanwhile(range(end - fade, end), show)

    def carry(self, **parts: VMobject) -> None:
        """Names what is on screen. At a hand-over, parts of the same name turn into each other."""
        self._carried = parts

    def world(self) -> list[VMobject]:
        """Every shape in the picture, but for the captions."""
        return [s for s in shapes_in(*self.mobjects) if depth(s) < 2 and s is not self.view]

    def world_but(self, *kept: VMobject) -> VGroup:
        taken = set(shapes_in(*kept))
        return VGroup(shape for shape in self.world() if shape not in taken)

    def tear_down(self) -> None:
        if (successor := type(self)._successor) is None:
            super().tear_down()
            return
        self._end_question()
        self._caption.display(None)
        following = successor()
        self.words.used |= following.words.used
        old, new = self._picture(following), following._picture(self)
        # Seen through the next chapter's view, this world must look as it does now.
        world = Group(*(shape for shape in shapes_in(old) if not depth(shape)))
        refit(world, self.view.area, following.view.area)
        self.view.cover(following.view.area)
        self.play(Morph(old, new, _HAND_OVER_SECONDS))
        self.wait(self.seconds(1))

    def _picture(self, other: "Chapter") -> Parts:
        """All that is on screen: the parts that `other` carries too, and the rest."""
        shared = {name: part for name, part in self._carried.items() if name in other._carried}
        return Parts({self: self.world_but(*shared.values())}, **shared)
