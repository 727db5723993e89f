"""Beats: animations tied to sentences, the marks in them, captions and questions."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial

from manim import ORIGIN, Animation, Mobject, Wait
from manim.animation.animation import prepare_animation
from manim.utils.rate_functions import smoothstep

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.layout import Area, Layer, safe_part
from hanoi_anim.mobjects.motion import Appear, Vanish, after
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.settings.catalogue import EXTRA_BEATS
from hanoi_anim.settings.options import Options
from hanoi_anim.stage.camera import BAND, lift
from hanoi_anim.stage.captions import Caption, Question
from hanoi_anim.stage.clocked import ClockedScene
from hanoi_anim.stage.context import Context
from hanoi_anim.stage.timeline import READING_SPEED, Beat, Cue, Timeline, cues
from hanoi_anim.support.errors import InputError, nearest
from hanoi_anim.wording.marks import Sentence

BREATH, _THINKING = 0.4, 3
_QUICKEST, _ROOM_SECONDS, _QUESTION_FADE, _TEXT_HEIGHT = 0.3, 1, 0.25, 0.7


class NarratedScene(ClockedScene):
    options = Options()
    _context = Context()

    def setup(self) -> None:
        self.theme, self.words = self.options.colors, self._context.wording(self.options.lang)
        self.title = type(self).__name__
        self._beats: list[Beat] = []
        self._stops: list[int] = []
        self._skipped: list[str] = []
        self._beat_end = 0
        self._marks: dict[str, int] = {}
        self._question: Mobject | None = None
        self._keeps_band = bool(self.options.captions or self._context.unvoiced)
        self._band = Shape(shapes.NOTHING, layer=Layer.PANEL)
        self._caption = Caption(self._text_area, self.theme)
        self._fixtures: list[Mobject] = [self._band, self._caption]
        for part in self._fixtures:
            lift(part, Layer.SCREEN)
        self.add(*self._fixtures)
        self._make_room(self._keeps_band)

    @property
    def timeline(self) -> Timeline:
        ends = [*(beat.start for beat in self._beats[1:]), self.frame]
        beats = tuple(map(_until, self._beats, ends))
        return Timeline(self.title, self.frame, beats, tuple(self._stops), tuple(self._skipped))

    @contextmanager
    def beat(self, key: str, /, **values: str | float) -> Iterator[None]:
        """Ties the block's animations to a sentence. It lasts as long as the longer of the two."""
        with self.say(self.words.sentence(key, **values), key):
            yield

    @contextmanager
    def say(
        self, text: str | Sentence, key: str | None = None, *, reading: float | None = None
    ) -> Iterator[None]:
        """A beat with a sentence of its own. `reading` replaces the usual time and pause."""
        key = self._key(key)
        if self._is_skipped(key):
            with self._skipping(key, _sentence(text)):
                yield
            return
        self._resume()
        captioned = self.options.captions or key in self._context.unvoiced
        with self._speaking(key, _sentence(text), self._caption if captioned else None, reading):
            yield

    def ask(self, key: str, /, *animations: Animation, **values: str | float) -> None:
        """Puts a question to the class, with `animations`, and holds while it thinks."""
        self.question(self.words.sentence(key, **values), *animations, key=key)

    def question(
        self, text: str | Sentence, *animations: Animation, key: str | None = None
    ) -> None:
        """A question with a sentence of its own."""
        key, sentence = self._key(key), _sentence(text)
        if self._is_skipped(key):
            with self._skipping(key, sentence):
                self.play(*animations or [Wait()])
            return
        self._resume()
        self._question = question = Question(cues(sentence.text, 0, 1), self._text_area, self.theme)
        lift(question, Layer.SCREEN)
        with self._speaking(key, sentence, question.caption, None):
            entrance: Animation = Appear(question, shift=ORIGIN, run_time=_QUESTION_FADE)
            entrance = after(0 if self._keeps_band else _ROOM_SECONDS - _QUESTION_FADE, entrance)
            self._ease_the_room(1)
            self.play(entrance, *animations)
        self._beats[-1] = replace(self._beats[-1], countdown=self.frame)
        if self._context.countdowns:
            self.play(question.countdown(_THINKING))
        self.stop()

    def until(self, mark: str, early: float = 0) -> None:
        """Waits until the sentence reaches `{@mark}`, or until `early` seconds before."""
        self.wait(max(0, self.time_to(mark) - early))

    def on(self, mark: str, *animations: Animation, then: Animation | None = None) -> None:
        """Plays animations as the marked word is said, quickly enough to be ready for the next.

        `then` follows them, within the same time. It is built before they play, so two
        `.animate` on one mobject do not add up.
        """
        self.until(mark)
        later = [frame for frame in self._marks.values() if frame > self._marks[mark]]
        allowed = max(self.seconds(min(later) - self.frame), _QUICKEST) if later else math.inf
        played = [prepare_animation(animation) for animation in animations]
        turns = [played, [prepare_animation(then)]] if then else [played]
        haste = max(1, sum(max(each.run_time for each in turn) for turn in turns) / allowed)
        for turn in turns:
            for animation in turn:
                animation.run_time /= haste
            self.play(*turn)

    def time_to(self, mark: str) -> float:
        if mark not in self._marks:
            raise InputError(f"The sentence has no mark {{@{mark}}}.{nearest(mark, self._marks)}")
        return max(0, self.seconds(self._marks[mark] - self.frame))

    def time_left(self, at_least: float = 0.5) -> float:
        """Seconds until the sentence ends: a run time that fills the beat."""
        return max(at_least, self.seconds(self._beat_end - self.frame) - BREATH)

    def stop(self) -> None:
        """Ends a slide here, on a picture at rest."""
        self.wait(self.seconds(1))
        self._stops.append(self.frame)

    def _key(self, key: str | None) -> str:
        return key or f"{type(self).__name__}.{len(self._beats) + len(self._skipped) + 1}"

    def _is_skipped(self, key: str) -> bool:
        return any(each in self.options.skip for each in (key.lower(), EXTRA_BEATS.get(key)))

    @contextmanager
    def _skipping(self, key: str, sentence: Sentence) -> Iterator[None]:
        self._skipped.append(key.lower())
        self._beat_end, self._marks = self.frame, {name: 0 for name, _ in sentence.marks}
        self.next_section(key, skip_animations=True)
        yield
        self._end_question()
        self._caption.display(None)
        self.next_section()

    @contextmanager
    def _speaking(
        self, key: str, sentence: Sentence, caption: Caption | None, reading: float | None
    ) -> Iterator[None]:
        (text, marks), start = sentence, self.frame
        pause = BREATH if reading is None else 0
        read = max(len(text) / READING_SPEED, 1)
        speech = self._context.speech.get(key)
        said, moments = speech or (read, [read * offset / len(text) for _, offset in marks])
        seconds = max(
            read + BREATH / 2 if reading is None else reading, said + BREATH if speech else 0
        )
        self._beat_end = start + math.ceil(seconds * self.fps)
        self._marks = {
            mark.name: start + self.frames(moment)
            for mark, moment in zip(marks, moments, strict=False)
        }
        captions = cues(text, start, max(self._beat_end - start, math.ceil(read * self.fps)))
        self._caption.display(None)
        if caption is not None:
            for cue in captions:
                self._meanwhile(range(cue.start, cue.start), partial(_display, caption, cue))
        yield
        # At least a moment at rest: Manim shows an animation's last frame only if a wait follows.
        self.wait(max(self.seconds(self._beat_end - self.frame), pause / 2))
        self._beats.append(Beat(key, text, start, self.frame, captions, marks=marks))

    def _resume(self) -> None:
        """Before a sentence that is said."""
        self._end_question()
        # The scene may have cleared everything.
        self.add(*self._fixtures)

    def _end_question(self) -> None:
        if self._question is not None:
            question, self._question = self._question, None
            self._ease_the_room(0)
            self.play(Vanish(question, run_time=_QUESTION_FADE))

    @property
    def _text_area(self) -> Area:
        screen = self._stage.screen
        top = screen.bottom + BAND - (BAND - _TEXT_HEIGHT) / 6
        return safe_part(screen)._replace(bottom=top - _TEXT_HEIGHT, top=top)

    def _ease_the_room(self, wanted: int) -> None:
        """Without captions, the picture draws back for a question and then returns.

        The scene goes on meanwhile.
        """
        if self._keeps_band:
            return
        start, length = self.frame, max(1, self.frames(_ROOM_SECONDS))
        # An earlier ease may be under way, in frames that were not drawn.
        self._catch_up()
        before = self._stage.room.get_value()

        def show(frame: int) -> None:
            self._make_room(before + (wanted - before) * smoothstep((frame - start) / length))

        self._meanwhile(range(start, start + length), show)

    def _make_room(self, share: float) -> None:
        screen = self._stage.screen
        self._stage.room.set_value(share)
        strip = screen.inset(-1)._replace(top=screen.bottom + BAND * share)
        self._band.reshape(shapes.box(strip, 0) if share else shapes.NOTHING)


def _sentence(text: str | Sentence) -> Sentence:
    return Sentence.parse(text) if isinstance(text, str) else text


def _display(caption: Caption, cue: Cue, frame: int) -> None:
    caption.display(cue)


def _until(beat: Beat, end: int) -> Beat:
    """A beat and its last caption stay until the next beat starts."""
    *earlier, last = [cue for cue in beat.cues if cue.start < end] or beat.cues[:1]
    return replace(beat, end=end, cues=(*earlier, replace(last, end=end)))
