"""General animations."""

from collections.abc import Callable, Sequence
from difflib import SequenceMatcher

from manim import (
    UP,
    Animation,
    AnimationGroup,
    ApplyMethod,
    FadeIn,
    FadeOut,
    Group,
    LaggedStart,
    Mobject,
    Scene,
    Transform,
    linear,
    there_and_back,
)
from manim.typing import Vector3D

from hanoi_anim.mobjects.text import Glyphs


class Drive(Animation):
    """Calls `show(progress)`, which must set the whole picture from the progress alone.

    Any frame can then be drawn without those before it. `mobjects` are all that `show` changes.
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

    def create_starting_mobject(self) -> Mobject:
        return Mobject()

    def interpolate_mobject(self, alpha: float) -> None:
        self._show(self.rate_func(min(max(alpha, 0), 1)))


class Appear(LaggedStart):
    """Mobjects slide into place, one after the other."""

    def __init__(self, *mobjects: Mobject, shift: Vector3D = 0.2 * UP, run_time: float = 0.6):
        entrances = (FadeIn(mobject, shift=shift) for mobject in mobjects)
        super().__init__(*entrances, lag_ratio=0.25, run_time=run_time)


class Pulse(ApplyMethod):
    """Swells and shrinks back. Unlike Indicate, it keeps its colours."""

    def __init__(self, mobject: Mobject, scale: float = 1.2, run_time: float = 1) -> None:
        super().__init__(mobject.scale, scale, rate_func=there_and_back, run_time=run_time)


class Swap(AnimationGroup):
    """One mobject makes way for another."""

    def __init__(self, old: Mobject, new: Mobject, shift: Vector3D = 0.15 * UP) -> None:
        super().__init__(
            FadeOut(old, shift=shift), FadeIn(new, shift=shift), lag_ratio=0.8, run_time=0.6
        )


class Rewrite(AnimationGroup):
    """Texts turn into another: the spans they share slide into place, and the others fade."""

    def __init__(self, olds: Sequence[Mobject], new: Mobject, run_time: float = 1.5) -> None:
        self._olds, self._new = olds, new
        targets = _spans(new)
        slides: list[Animation] = []
        leaving: list[Mobject] = []
        reached: set[Mobject] = set()
        for old in olds:
            sources = _spans(old)
            was, now = ([span.text.strip() for span in spans] for spans in (sources, targets))
            matches = SequenceMatcher(None, was, now, autojunk=False).get_matching_blocks()
            pairs = {sources[i + k]: targets[j + k] for i, j, size in matches for k in range(size)}
            slides += [Transform(source, target) for source, target in pairs.items()]
            leaving += [source for source in sources if source not in pairs]
            reached.update(pairs.values())
        arriving = [target for target in targets if target not in reached]
        super().__init__(
            FadeOut(Group(*leaving), run_time=0.4),
            AnimationGroup(*slides or [FadeIn(Group())]),
            FadeIn(Group(*arriving), run_time=0.5),
            lag_ratio=0.75,
            run_time=run_time,
        )

    def clean_up_from_scene(self, scene: Scene) -> None:
        super().clean_up_from_scene(scene)
        scene.remove(*(span for old in self._olds for span in _spans(old)))
        scene.add(*_spans(self._new))


def _spans(mobject: Mobject) -> list[Glyphs]:
    return [part for part in mobject.family_members_with_points() if isinstance(part, Glyphs)]


def phase(progress: float, start: float, end: float) -> float:
    """How far `progress` is from `start` to `end`, kept within 0 and 1."""
    return min(max((progress - start) / (end - start), 0), 1)


def split_progress(progress: float, steps: int) -> tuple[int, float]:
    """Which of some equal steps is under way, and how far along it is."""
    index = min(int(progress * steps + 1e-9), steps - 1)
    return index, min(max(progress * steps - index, 0), 1)
