"""One picture turns into another."""

from collections.abc import Hashable, Iterator, Sequence
from difflib import SequenceMatcher

import numpy as np
from manim import RIGHT, Mobject, Scene, VGroup, VMobject
from manim.typing import Point3D

from hanoi_anim.mobjects.layout import Area, point
from hanoi_anim.mobjects.motion import ARRIVING, LEAVING, Tweens
from hanoi_anim.mobjects.shapes import Parts
from hanoi_anim.mobjects.text import Glyphs, Label
from hanoi_anim.mobjects.tween import Look, Tween, shapes_in

_TICKING_OVER = (0.499, 0.5), (0.499, 0.5)
"""A number or its sign changes as on a counter. A fade would leave a line that reads wrong."""


class Column(VGroup):
    """Things one under the other. From a row, they find their heights before they close up."""


class Pile(Parts):
    """Members that another pile lacks are its lowest: they rise from its foot, or sink into it."""


class Morph(Tweens):
    """What the two share moves into place, and the rest fades. `new` then replaces `old`.

    Parts are paired by name, other groups by rank, and texts by the spans that they share.

    >>> self.play(Morph(Formula("2", "+", "1"), Formula("2", "n", "+", "1")))
    """

    def __init__(self, old: Mobject, new: Mobject, run_time: float = 1) -> None:
        self._old, self._new = old, new
        self._looks = {shape: Look.of(shape) for shape in shapes_in(old, new)}
        tweens = list(self._pair(old, new))
        super().__init__(tweens, *dict.fromkeys(tween.shape for tween in tweens), run_time=run_time)

    def clean_up_from_scene(self, scene: Scene) -> None:
        scene.remove(*self.family, *self._old.get_family())
        for shape, look in self._looks.items():
            look.put_on(shape)
        scene.add(self._new)

    def _pair(self, old: Mobject | None, new: Mobject | None) -> Iterator[Tween]:
        olds, news = self._shown(old), self._shown(new)
        if old is None or new is None or not (olds and news):
            yield from self._fade(olds, news)
        elif isinstance(old, Pile) and isinstance(new, Pile):
            yield from self._repile(old, new)
        elif isinstance(old, Parts) and isinstance(new, Parts):
            for name in old.named | new.named:
                was, now = old.named.get(name), new.named.get(name)
                yield from self._pair(was, now)
                if old.anchor and new.anchor and not (self._shown(was) and self._shown(now)):
                    anchors = old.named[old.anchor], new.named[new.anchor]
                    yield from self._travel(self._shown(was), self._shown(now), *anchors)
        elif isinstance(old, Label | Glyphs) and isinstance(new, Label | Glyphs):
            yield from self._rewrite(old, new)
        elif len(old.submobjects) == len(new.submobjects) > 0:
            for first, last in zip(old.submobjects, new.submobjects, strict=True):
                tweens = self._pair(first, last)
                if isinstance(new, Column):
                    journey = Area.of(last).centre - Area.of(first).centre
                    tweens = (tween.round_a_corner(journey) for tween in tweens)
                yield from tweens
        elif not new.submobjects:
            yield from (Tween(shape, self._looks[shape], self._looks[news[0]]) for shape in olds)
        elif not old.submobjects:
            olds[0].set_opacity(0)
            yield from (Tween(shape, self._looks[olds[0]], self._looks[shape]) for shape in news)
        else:
            yield from self._fade(olds, news)

    def _repile(self, old: Pile, new: Pile) -> Iterator[Tween]:
        def flat(member: VMobject, other: Pile) -> Iterator[tuple[VMobject, Look, Look]]:
            foot, own = Area.of(other[-1]), Area.of(member)
            # It stays wider than those that lie on it.
            scale = max(1, foot.width / own.width)
            for shape in self._shown(member):
                look = self._looks[shape]
                across = point(foot.x - own.x * scale, 0)
                yield shape, look, look.moved(scale, across).flattened(foot.bottom)

        def is_apart(name: Hashable) -> bool:
            """It is in one pile only, and not under those that both have."""
            own, other = (old, new) if name in old.named else (new, old)
            if name in other.named:
                return False
            lowest_shared = own.named.get(list(other.named)[-1], own.named[name])
            return bool(abs(lowest_shared.get_x() - own.named[name].get_x()) > 0.01)

        for name in old.named | new.named:
            if is_apart(name):
                was, now = (self._shown(pile.named.get(name)) for pile in (old, new))
                # Both piles have the same top member.
                top = next(iter(old.named))
                way = new.named[top].get_center() - old.named[top].get_center()
                yield from self._carry(was, now, 1, way * RIGHT)
                yield from self._fade(was, now)
            elif name not in new.named:
                for shape, whole, sunk in flat(old.named[name], new):
                    yield from (
                        Tween(shape, whole, sunk),
                        Tween(shape, whole, whole.faded(), _fading_flat(shape)),
                    )
            elif name not in old.named:
                for shape, whole, sunk in flat(new.named[name], old):
                    start, end = _fading_flat(shape)
                    yield from (
                        Tween(shape, sunk, whole),
                        Tween(shape, whole.faded(), whole, (1 - end, 1 - start)),
                    )
            else:
                yield from self._pair(old.named[name], new.named[name])

    def _rewrite(self, old: Mobject, new: Mobject) -> Iterator[Tween]:
        """Spans that go or come travel with their line, while those that stay slide."""
        was, now = ([s for s in self._shown(each) if isinstance(s, Glyphs)] for each in (old, new))
        a, b = (
            [(span.text.strip(), len(span.points), span.style) for span in spans]
            for spans in (was, now)
        )
        if [key[0] for key in a] == [key[0] for key in b] and a != b:
            yield from self._restyle(was, now)
            return
        scale = now[0].font_size / was[0].font_size
        start, end = Area.of(old).centre, Area.of(new).centre
        is_level = abs(end[1] - start[1]) <= 0.2
        stays = is_level and abs(scale - 1) <= 0.01
        # A line that stays where it is, and only changes a word, must not drag that word sideways.
        shift = (end - start * scale) * (not stays)
        for kind, i, i_end, j, j_end in SequenceMatcher(None, a, b, autojunk=False).get_opcodes():
            gone, come = was[i:i_end], now[j:j_end]
            if kind == "equal":
                pairs = zip(gone, come, strict=True)
                yield from (Tween(s, self._looks[s], self._looks[twin]) for s, twin in pairs)
            elif is_level and gone and come:
                yield from self._swap(gone, come, scale, shift[1])
            else:
                yield from self._carry(gone, come, scale, shift)
                ticks = _are_numbers(gone, come)
                yield from self._fade(gone, come, *_TICKING_OVER if ticks else (LEAVING, ARRIVING))

    def _swap(
        self, gone: list[Glyphs], come: list[Glyphs], scale: float, rise: float
    ) -> Iterator[Tween]:
        """The narrower words fill the gap while it opens or closes, so the line has no hole."""
        was, now = Area.of(VGroup(gone)), Area.of(VGroup(come))
        turn = 0.5 + 0.27 * np.clip(3 * (now.width - scale * was.width), -1, 1)
        yield from self._carry(gone, come, scale, point(now.x - scale * was.x, rise))
        turns = (turn - 0.14, turn + 0.03), (turn - 0.03, turn + 0.14)
        yield from self._fade(gone, come, *_TICKING_OVER if _are_numbers(gone, come) else turns)

    def _restyle(self, was: list[Glyphs], now: list[Glyphs]) -> Iterator[Tween]:
        """The same words in another style: each gives way to its twin, or both would show."""
        for first, last in zip(was, now, strict=True):
            yield from self._travel([first], [last], first, last)
            yield from self._fade([first], [last], *_TICKING_OVER)

    def _travel(
        self, olds: Sequence[VMobject], news: Sequence[VMobject], first: Mobject, last: Mobject
    ) -> Iterator[Tween]:
        start, end = Area.of(first), Area.of(last)
        scale = end.width / start.width
        return self._carry(olds, news, scale, end.centre - start.centre * scale)

    def _carry(
        self, olds: Sequence[VMobject], news: Sequence[VMobject], scale: float, shift: Point3D
    ) -> Iterator[Tween]:
        yield from (Tween(s, self._looks[s], self._looks[s].moved(scale, shift)) for s in olds)
        for shape in news:
            look = self._looks[shape]
            yield Tween(shape, look.moved(1 / scale, -shift / scale), look)

    def _fade(
        self,
        olds: Sequence[VMobject],
        news: Sequence[VMobject],
        leaving: tuple[float, float] = LEAVING,
        arriving: tuple[float, float] = ARRIVING,
    ) -> Iterator[Tween]:
        yield from (Tween(s, self._looks[s], self._looks[s].faded(), leaving) for s in olds)
        yield from (Tween(s, self._looks[s].faded(), self._looks[s], arriving) for s in news)

    def _shown(self, mobject: Mobject | None) -> list[VMobject]:
        return [] if mobject is None else [s for s in shapes_in(mobject) if self._looks[s].shows]


class Replace(Morph):
    """One leaves and the other arrives, even where they have something in common."""

    def __init__(self, old: VMobject, new: VMobject, run_time: float = 0.6) -> None:
        super().__init__(Parts(old=old), Parts(new=new), run_time)


def _are_numbers(gone: list[Glyphs], come: list[Glyphs]) -> bool:
    texts = (span.text.strip() for span in (*gone, *come))
    return bool(gone and come) and all(text.isdigit() or text in ("+", "-") for text in texts)


def _fading_flat(shape: Mobject) -> tuple[float, float]:
    """When a shape that is pressed flat fades. Text goes at once, so as not to be seen squashed."""
    return (0, 0.2) if isinstance(shape, Glyphs) else (0.75, 1)
