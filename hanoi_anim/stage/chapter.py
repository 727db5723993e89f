"""A scene of the lesson: it fills the frame, and hands its last picture over to the next."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import ClassVar

from manim import Group, VGroup, VMobject
from manim.utils.rate_functions import smoothstep

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import FRAME, GAP, HUGE, TITLE, TITLE_STRIP, Area, Layer
from hanoi_anim.mobjects.morph import Morph, Replace
from hanoi_anim.mobjects.motion import after
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.shapes import Parts, Shape
from hanoi_anim.mobjects.text import Formula, Span
from hanoi_anim.mobjects.tween import FAINTEST, Look, refit, shapes_in
from hanoi_anim.stage.camera import depth
from hanoi_anim.stage.scene import HanoiScene
from hanoi_anim.stage.timeline import TITLE_SECONDS
from hanoi_anim.wording.marks import Sentence

_TITLE_FADE, _HAND_OVER_SECONDS, _CLEARING, _CARRYING = 0.4, 1.0, 0.12, 0.68


class Chapter(HanoiScene):
    _successor: ClassVar[Callable[[], "Chapter"] | None] = None
    """Gives the next chapter, stopped on its first picture."""

    def setup(self) -> None:
        super().setup()
        self.palette = Palette(self.theme, self.words, self.pegs)
        self.own_program = self._context.program
        self._carried: dict[str, VMobject] = {}
        self._last_said: tuple[dict[VMobject, Look], Area] | None = None
        # A chapter's world reaches under the captions, wherever its camera goes.
        self._band.set_fill(self.theme.background, float(not self.options.is_clear))

    def _screen(self) -> Area:
        return FRAME

    def _home(self) -> Area:
        return self._stage.screen

    def formula(self, *spans: str | Span) -> Formula:
        """One that is the subject of the picture."""
        return self.palette.formula(*spans, size=HUGE)

    def announce(self, title: str, color: str | None = None, plate: str | None = None) -> None:
        """Shows the chapter's title for a moment, over whatever is played next."""
        self.title = title
        label = self.label(title, color=color, size=TITLE, style="bold").inside(TITLE_STRIP)
        shown = VGroup(label)
        if plate:
            shown.add(Shape(shapes.box(Area.of(label).inset(-GAP)), plate, layer=Layer.PANEL))
        self.add(self.overlay(shown.set_opacity(0)))
        start, fade = self.frame, max(1, self.frames(_TITLE_FADE))
        end = start + self.frames(TITLE_SECONDS)

        def show(frame: int) -> None:
            opacity = smoothstep(min(frame - start, end - frame) / fade)
            shown.set_opacity(opacity * (opacity >= FAINTEST))

        self._meanwhile(range(start, start + fade), show)
        self._meanwhile(range(end - fade, end), show)

    def carry(self, **parts: VMobject) -> None:
        """Names what is on screen. At a hand-over, parts of the same name turn into each other."""
        self._carried = parts

    def world(self) -> list[VMobject]:
        """Every shape in the picture, but for the captions."""
        return [s for s in shapes_in(*self.mobjects) if depth(s) < 2 and s is not self.view]

    def world_but(self, *kept: VMobject) -> VGroup:
        taken = set(shapes_in(*kept))
        return VGroup(shape for shape in self.world() if shape not in taken)

    @contextmanager
    def _skipping(self, key: str, sentence: Sentence) -> Iterator[None]:
        """What leads from a skipped beat to the next sentence is skipped with it."""
        if self._last_said is None:
            self._last_said = {shape: Look.of(shape) for shape in self.world()}, self.view.area
        with super()._skipping(key, sentence):
            yield
        self.next_section(skip_animations=True)

    def _resume(self) -> None:
        if self._last_said:
            self._last_said = None
            self.next_section()
        super()._resume()

    def _end_on_the_last_thing_said(self) -> None:
        """After skipped last beats, the picture must not jump to what they would have shown."""
        if self._last_said:
            looks, seen = self._last_said
            self.remove(*self.world()).add(*looks)
            for shape, look in looks.items():
                look.put_on(shape)
            self.view.cover(seen)
            self.carry()
            self.next_section()

    def tear_down(self) -> None:
        self._end_on_the_last_thing_said()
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
        # What is carried sets off as the rest fades, and is in place when the new picture shows.
        carrying = Morph(old[0], new[0], _CARRYING)
        self.play(Replace(old[1], new[1], _HAND_OVER_SECONDS), after(_CLEARING, carrying))
        self.wait(self.seconds(1))

    def _picture(self, other: "Chapter") -> VGroup:
        """All that is on screen: the parts that `other` carries too, and the rest."""
        shared = {name: part for name, part in self._carried.items() if name in other._carried}
        return VGroup(Parts(shared), self.world_but(*shared.values()))
