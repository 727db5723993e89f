"""The base of every scene: options, theme, wording, beats and questions."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import ClassVar

from manim import Animation, FadeOut, Group, ManimColor, Mobject, Wait

from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import BODY, LEFT_EDGE, MAIN, TITLE, TITLE_Y, Area
from hanoi_anim.mobjects.outlines import Style
from hanoi_anim.mobjects.text import START, Label, Span
from hanoi_anim.puzzle.model import Peg, Position
from hanoi_anim.settings.catalogue import OWN_SCENE, SceneInfo
from hanoi_anim.settings.options import Options
from hanoi_anim.settings.theme import THEMES
from hanoi_anim.stage.captions import Caption, Question
from hanoi_anim.stage.clock import ClockedScene
from hanoi_anim.stage.context import Context
from hanoi_anim.stage.timeline import READING_SPEED, Beat, Cue, Timeline, cues

BREATH = 0.5
THINKING_SECONDS = 4
FINAL_HOLD = 1.0


class HanoiScene(ClockedScene):
    """An ordinary Manim scene whose animations are tied to sentences.

    The command line sets `options`. For the plain `manim` command, set it in a subclass.
    """

    options = Options()
    info: ClassVar[SceneInfo] = OWN_SCENE
    _context = Context()

    def setup(self) -> None:
        options = self.options
        self.theme, self.pegs = THEMES[options.theme], options.pegs
        self.words = self._context.wording(options.lang)
        disks = self.info.default_disks if options.disks is None else options.disks
        self.start = options.start or Position.tower(disks, options.source or Peg.A)
        self.disks = self.start.disks
        self.info.check_disks(self.disks)
        self.title = type(self).__name__
        self.cairo_camera.background_color = ManimColor(self.theme.background)
        self._beats: list[Beat] = []
        self._stops: list[int] = []
        self._skipped: list[str] = []
        self._cues: tuple[Cue, ...] = ()
        self._beat_end = 0
        self._caption = Caption(self.theme)
        self._speaker: Caption | None = None
        self._question = Mobject()

    def tear_down(self) -> None:
        self.wait(FINAL_HOLD)

    @property
    def timeline(self) -> Timeline:
        ends = [*(beat.start for beat in self._beats[1:]), self.frame]
        beats = tuple(map(_until, self._beats, ends))
        return Timeline(self.title, self.frame, beats, tuple(self._stops), tuple(self._skipped))

    def label(
        self,
        *spans: str | Span,
        color: str | None = None,
        size: float = BODY,
        style: Style = "regular",
        max_width: float = 12.8,
    ) -> Label:
        ink = color or self.theme.ink
        return Label(*spans, color=ink, size=size, style=style, max_width=max_width)

    def heading(self, text: str, max_width: float = 8.6) -> Label:
        """Puts the title at the top of the frame, and gives it to the chapter."""
        self.title = text
        heading = self.label(text, size=TITLE, style="bold", max_width=max_width)
        self.add(heading.at(LEFT_EDGE, TITLE_Y, START))
        return heading

    def board(
        self, position: Position | None = None, area: Area = MAIN, lift: int = 1, capacity: int = 0
    ) -> Board:
        return Board(position or self.start, self.theme, area, self.pegs, lift, capacity)

    @contextmanager
    def beat(self, key: str, /, **values: str | float) -> Iterator[None]:
        """Ties the block's animations to a sentence. It lasts as long as the longer of the two."""
        with self.say(self.words(key, **values), key):
            yield

    @contextmanager
    def say(
        self, text: str, key: str | None = None, *, reading: float | None = None
    ) -> Iterator[None]:
        """A beat with a sentence of its own. `reading` replaces the usual time and pause."""
        speaker = self._caption if self.options.captions else None
        with self._sentence(key, text, speaker, reading):
            yield

    def ask(self, key: str, /, *animations: Animation, **values: str | float) -> None:
        """Puts a question to the class, with `animations`, and holds while it thinks."""
        self.question(self.words(key, **values), *animations, key=key)

    def question(self, text: str, *animations: Animation, key: str | None = None) -> None:
        """A question with a sentence of its own."""
        if self._key(key).lower() in self.options.skip:
            with self.say(text, key):
                self.play(*animations or [Wait()])
            return
        question = Question(cues(text, 0, 1), self.theme)
        with self._sentence(key, text, question.caption, None):
            self.add(question)
            if animations:
                self.play(*animations)
        asked = self.frame
        if self._context.countdowns:
            self.play(question.countdown(THINKING_SECONDS))
        self._beats[-1] = replace(self._beats[-1], countdown=asked)
        self._question = question
        self.stop()

    def stop(self) -> None:
        """Ends a slide here, on a picture at rest."""
        self.wait(self.seconds(1))
        self._stops.append(self.frame)

    def time_left(self, at_least: float = 0.5) -> float:
        """Seconds until the sentence ends: a run time that fills the beat."""
        return max(at_least, self.seconds(self._beat_end - self.frame) - BREATH)

    def clear_stage(self, *kept: Mobject) -> Animation:
        """Fades out all but `kept` and the caption."""
        staying = {part for mobject in (*kept, self._caption) for part in mobject.get_family()}
        shown = self.get_mobject_family_members()
        leaving = [part for part in shown if part not in staying and not part.submobjects]
        return FadeOut(Group(*leaving), run_time=0.5)

    def _key(self, key: str | None) -> str:
        return key or f"{type(self).__name__}.{len(self._beats) + len(self._skipped) + 1}"

    @contextmanager
    def _sentence(
        self, key: str | None, text: str, speaker: Caption | None, reading: float | None
    ) -> Iterator[None]:
        start, key = self.frame, self._key(key)
        if key.lower() in self.options.skip:
            self._skipped.append(key.lower())
            self.next_section(key, skip_animations=True)
            self._beat_end, self._cues, self._speaker = start, (), None
            yield
            self.next_section()
            self._caption.display(None)
            self.remove(*self._question.get_family())
            return
        pause = BREATH if reading is None else 0
        if reading is None:
            reading = max(len(text) / READING_SPEED, 1) + BREATH
        seconds = max(reading, self._context.speech_seconds.get(key, -BREATH) + BREATH)
        frames = math.ceil(seconds * self.fps)
        spread = max(frames, math.ceil(len(text) / READING_SPEED * self.fps))
        self._beat_end, self._cues = start + frames, cues(text, start, spread)
        self._caption.display(None)
        self.remove(*self._question.get_family())
        self._speaker = speaker
        if self._speaker is self._caption:
            self.add(self._caption)
        self._show_cue()
        yield
        # At least a moment at rest: Manim shows an animation's last frame only if a wait follows.
        self.wait(max(self.seconds(self._beat_end - self.frame), pause))
        self._beats.append(Beat(key, text, start, self.frame, self._cues))

    def wait(
        self,
        duration: float = 1,
        stop_condition: Callable[[], bool] | None = None,
        frozen_frame: bool | None = None,
    ) -> None:
        """A still wait draws one frame, so it is cut where the caption changes."""
        if stop_condition:
            super().wait(duration, stop_condition, frozen_frame)
            return
        end = self.frame + self.frames(duration)
        for edge in [*(cue.start for cue in self._cues if cue.start < end), end]:
            if edge > self.frame:
                self.play(Wait(self.seconds(edge - self.frame), frozen_frame=frozen_frame))

    def begin_animations(self) -> None:
        self._show_cue()
        super().begin_animations()

    def update_to_time(self, t: float) -> None:
        super().update_to_time(t)
        self._show_cue()

    def get_moving_mobjects(self, *animations: Animation) -> list[Mobject]:
        """Tells Manim's own renderer of a caption that will change during this play."""
        if self._speaker is not None and self._cues and self._cues[-1].start > self.frame:
            animations = (*animations, Animation(self._speaker))
        return super().get_moving_mobjects(*animations)

    def _show_cue(self) -> None:
        if self._speaker is not None:
            begun = [cue for cue in self._cues if cue.start <= self.frame]
            self._speaker.display(begun[-1] if begun else None)


def _until(beat: Beat, end: int) -> Beat:
    """A beat and its last caption stay until the next beat starts."""
    *earlier, last = [cue for cue in beat.cues if cue.start < end] or beat.cues[:1]
    return replace(beat, end=end, cues=(*earlier, replace(last, end=end)))
