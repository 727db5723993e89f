"""The view goes from one picture to the next, though each is laid out on the frame."""

from collections.abc import Iterator
from contextlib import contextmanager

from manim import VMobject

from hanoi_anim.mobjects.layout import FRAME, Area
from hanoi_anim.mobjects.tween import refit
from hanoi_anim.stage.camera import LookAt
from hanoi_anim.stage.chapter import Chapter


@contextmanager
def leaving_for_the_frame(
    scene: Chapter, place: Area, seconds: float, *kept: VMobject
) -> Iterator[LookAt]:
    """Shifts the world and the view to `place`, unseen, and gives the way back to the frame.

    Afterwards, what was left behind is off the stage, and lies on the frame again.
    """
    left = scene.world_but(*kept)
    for part in (left, *kept):
        refit(part, FRAME, place)
    yield LookAt(scene.view.cover(place), FRAME, run_time=seconds)
    scene.remove(*left)
    refit(left, place, FRAME)
