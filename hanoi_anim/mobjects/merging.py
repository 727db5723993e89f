"""Two listings that read the same slide into each other."""

from collections.abc import Iterator

from manim import Scene, VMobject

from hanoi_anim.mobjects.code import Code
from hanoi_anim.mobjects.motion import Tweens
from hanoi_anim.mobjects.tween import Look, Tween, shapes_in

_FADING = 0.2


class Merge(Tweens):
    """`merged` has its first lines from the `upper`, and its last from the `lower`.

    Each other line fades just before it meets those that come the other way.
    """

    def __init__(self, upper: Code, lower: Code, merged: Code, run_time: float = 1) -> None:
        self._merged = merged
        tweens = (tween for code in (upper, lower) for tween in self._slide(code))
        super().__init__(tweens, upper, lower, run_time=run_time)

    def clean_up_from_scene(self, scene: Scene) -> None:
        scene.remove(*self.family).add(self._merged)

    def _slide(self, code: Code) -> Iterator[Tween]:
        seam = self._merged.rows[len(code.lines) // 2].y
        for line, last, row, end in zip(
            code.lines, self._merged.lines, code.rows, self._merged.rows, strict=True
        ):
            yield from _moving(line, last)
            is_lost = end.y < seam if row.y > seam else end.y >= seam
            if is_lost:
                gone = (abs(row.y - seam) - row.height / 3) / abs(row.y - end.y)
                looks = ((shape, Look.of(shape)) for shape in shapes_in(line))
                during = max(0, gone - _FADING), gone
                yield from (Tween(shape, look, look.faded(), during) for shape, look in looks)


def _moving(line: VMobject, last: VMobject) -> Iterator[Tween]:
    for shape, twin in zip(shapes_in(line), shapes_in(last), strict=True):
        yield Tween(shape, Look.of(shape), Look.of(twin))
