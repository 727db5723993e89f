"""General animations. Each is a pure function of its progress."""

from collections.abc import Callable, Iterable
from typing import Self

from manim import (
    ORIGIN,
    UP,
    Animation,
    AnimationGroup,
    Group,
    LaggedStart,
    Mobject,
    Scene,
    Wait,
    linear,
)
from manim.typing import Point3D, Vector3D
from manim.utils.rate_functions import smoothstep

from hanoi_anim.mobjects.layout import Area, point
from hanoi_anim.mobjects.tween import FAINTEST, Look, Tween, shapes_in

# What leaves has gone before what takes its place arrives, so that two texts never overlap.
LEAVING, ARRIVING = (0, 0.35), (0.65, 1)

Timed = tuple[tuple[float, float], Animation]
"""An animation, and the part of the time that it takes."""


class Drive(Animation):
    """Calls `show(progress)`, which must set the whole picture from the progress alone.

    Any frame can then be drawn without those before it. `mobjects` are all that `show` changes.

    >>> self.play(Drive(lambda progress: dot.set_x(3 * progress), dot, run_time=2))
    """

    def __init__(
        self,
        show: Callable[[float], object],
        *mobjects: Mobject,
        run_time: float = 1,
        rate_func: Callable[[float], float] = linear,
    ) -> None:
        super().__init__(Group(*mobjects), run_time=run_time, rate_func=rate_func)
        self._show = show
        self.family = [part for mobject in mobjects for part in mobject.get_family()]

    def create_starting_mobject(self) -> Mobject:
        return Mobject()

    def interpolate_mobject(self, alpha: float) -> None:
        self._show(self.rate_func(min(max(alpha, 0), 1)))


class Tweens(Drive):
    """Shapes go from one look to another, eased, each during its own part of the time."""

    def __init__(
        self,
        tweens: Iterable[Tween],
        *mobjects: Mobject,
        run_time: float,
        rate_func: Callable[[float], float] = linear,
    ) -> None:
        changing = list(filter(None, tweens))
        self._turns: tuple[tuple[float, float], ...] = ()

        def show(progress: float) -> None:
            shares = [smoothstep(phase(progress, *turn)) for turn in self._turns]
            by_axis = point(*shares) if shares else None
            for tween in changing:
                tween.show(smoothstep(phase(progress, *tween.during)), by_axis)

        super().__init__(show, *mobjects, run_time=run_time, rate_func=rate_func)

    def moving(self, across: tuple[float, float], up: tuple[float, float]) -> Self:
        """In these parts of the time only, so that things get round each other."""
        self._turns = across, up
        return self


class Appear(Tweens):
    """Mobjects slide into place, one after the other."""

    def __init__(self, *mobjects: Mobject, shift: Vector3D = 0.2 * UP, run_time: float = 0.6):
        tweens = (
            Tween(shape, Look.of(shape).moved(1, -shift).faded(), Look.of(shape), during)
            for mobject, during in zip(mobjects, staggered(len(mobjects)), strict=True)
            for shape in shapes_in(mobject)
        )
        super().__init__(tweens, *mobjects, run_time=run_time)


class Arrive(Tweens):
    """A mobject fades in as it comes to its place from another area, and from that size."""

    def __init__(
        self,
        mobject: Mobject,
        source: Area,
        run_time: float = 0.8,
        fading: tuple[float, float] = (0, 1),
    ) -> None:
        area = Area.of(mobject)
        scale = source.width / area.width
        looks = {shape: Look.of(shape) for shape in shapes_in(mobject)}
        shift = source.centre - area.centre * scale
        tweens = [Tween(s, look.moved(scale, shift), look) for s, look in looks.items()]
        tweens += (Tween(s, look.faded(), look, fading) for s, look in looks.items())
        super().__init__(tweens, mobject, run_time=run_time)


class Recede(Arrive):
    """`Arrive` backwards: a mobject fades as it goes to another area, and leaves the scene."""

    def interpolate_mobject(self, alpha: float) -> None:
        super().interpolate_mobject(1 - alpha)

    def clean_up_from_scene(self, scene: Scene) -> None:
        scene.remove(*self.family)
        self.interpolate_mobject(0)


class Glide(Drive):
    """A mobject comes to its place from `start`: across first, then up or down."""

    def __init__(self, mobject: Mobject, start: Point3D, run_time: float = 1) -> None:
        self._homes = {shape: Look.of(shape) for shape in shapes_in(mobject)}
        self._way = start - Area.of(mobject).centre
        super().__init__(self._glide, mobject, run_time=run_time)

    def _glide(self, progress: float) -> None:
        x, y, _ = self._way
        parts = (0, 0.7), (0.55 if abs(x) > 0.01 else 0, 1)
        across, down = (1 - smoothstep(phase(progress, *part)) for part in parts)
        for shape, home in self._homes.items():
            home.moved(1, point(x * across, y * down)).put_on(shape)


class Leap(Glide):
    """A mobject comes to its place from `start`, over whatever is less than `height` tall."""

    def __init__(self, mobject: Mobject, start: Point3D, height: float, run_time: float = 1):
        super().__init__(mobject, start, run_time)
        self._height = height

    def _glide(self, progress: float) -> None:
        left = 1 - smoothstep(phase(progress, 0.12, 0.88))
        for shape, home in self._homes.items():
            home.moved(1, left * self._way + self._height * _arch(progress) * UP).put_on(shape)


class Vanish(Tweens):
    """Mobjects fade and leave the scene. They keep their look, and can be added again."""

    def __init__(self, *mobjects: Mobject, shift: Vector3D = ORIGIN, run_time: float = 0.4):
        self._looks = {shape: Look.of(shape) for shape in shapes_in(*mobjects)}
        tweens = (Tween(s, look, look.moved(1, shift).faded()) for s, look in self._looks.items())
        super().__init__(tweens, *mobjects, run_time=run_time)

    def clean_up_from_scene(self, scene: Scene) -> None:
        scene.remove(*self.family)
        for shape, look in self._looks.items():
            look.put_on(shape)


class Glimpse(Vanish):
    """A mobject fades in, stays, and leaves again."""

    def __init__(self, mobject: Mobject, run_time: float, fading: float = 0.3) -> None:
        super().__init__(mobject, run_time=run_time)
        self.rate_func = lambda t: 1 - phase(min(t, 1 - t) * run_time, 0, fading)


class Change(Tweens):
    """Eases into whatever `change()` does to a mobject. Unlike `.animate`, it copies nothing."""

    def __init__(self, mobject: Mobject, change: Callable[[], object], run_time: float = 0.6):
        before = {shape: Look.of(shape) for shape in shapes_in(mobject)}
        change()
        tweens = []
        for shape, first in before.items():
            last = Look.of(shape)
            during = (0, 1) if first.shows == last.shows else LEAVING if first.shows else ARRIVING
            tweens.append(Tween(shape, first, last, during))
            first.put_on(shape)
        super().__init__(tweens, mobject, run_time=run_time)


class Pulse(Tweens):
    """Swells and shrinks back. Unlike Indicate, it keeps its colours."""

    def __init__(self, mobject: Mobject, scale: float = 1.2, run_time: float = 0.9) -> None:
        shift = Area.of(mobject).centre * (1 - scale)
        tweens = (Tween(s, Look.of(s), Look.of(s).moved(scale, shift)) for s in shapes_in(mobject))
        super().__init__(tweens, mobject, run_time=run_time, rate_func=lambda t: 1 - abs(2 * t - 1))


class Ripple(LaggedStart):
    """Mobjects pulse, one after the other."""

    def __init__(self, *mobjects: Mobject, scale: float = 1.2, run_time: float = 1.4) -> None:
        super().__init__(*(Pulse(m, scale) for m in mobjects), lag_ratio=0.4, run_time=run_time)


def after(seconds: float, animation: Animation) -> Animation:
    """The animation, begun later than those that it is played with."""
    return AnimationGroup(Wait(seconds), animation, lag_ratio=1) if seconds > 0 else animation


def timed(seconds: float, parts: Iterable[Timed]) -> Animation:
    """Animations together, each during its own part of the time, from 0 to 1."""
    return AnimationGroup(
        after(start * seconds, animation.set_run_time((end - start) * seconds))
        for (start, end), animation in parts
    )


def _arch(progress: float) -> float:
    """From 0 to 1 and back, with a flat top."""
    return 1 - (2 * progress - 1) ** 4


def staggered(count: int, lag: float = 0.25) -> list[tuple[float, float]]:
    """Equal parts of the time from 0 to 1, each begun when the one before is `lag` done."""
    each = 1 / (1 + lag * max(count - 1, 0))
    return [(index * lag * each, min((index * lag + 1) * each, 1)) for index in range(count)]


def phase(progress: float, start: float, end: float) -> float:
    """How far `progress` is from `start` to `end`, kept within 0 and 1."""
    return min(max((progress - start) / (end - start), 0), 1)


def fade(progress: float, start: float, end: float) -> float:
    """An opacity that rises from `start` to `end`, and skips the faintest."""
    opacity = phase(progress, start, end)
    return opacity * (opacity >= FAINTEST)


def split_progress(progress: float, steps: int) -> tuple[int, float]:
    """Which of some equal steps is under way, and how far along it is."""
    index = min(int(progress * steps + 1e-9), steps - 1)
    return index, min(max(progress * steps - index, 0), 1)
