"""The view goes from one picture to the next, though each is laid out on the frame."""

from collections.abc import Iterator
from contextlib import contextmanager

from manim import VGroup, VMobject

from hanoi_anim.mobjects.layout import FRAME, Area
from hanoi_anim.mobjects.tween import refit
from hanoi_anim.stage.camera import LookAt, depth
from hanoi_anim.stage.chapter import Chapter


@contextmanager
def coming_from(scene: Chapter, place: Area, seconds: float, *kept: VMobject) -> Iterator[LookAt]:
    """Shifts the world and the view to `place`, unseen, and gives the way back to the frame.

    The caller brings `kept` along. Afterwards, the rest is off the stage, where it first lay.
    """
    left = VGroup(shape for shape in scene.world_but(*kept) if not depth(shape))
    for part in (left, *kept):
        refit(part, FRAME, place)
    yield LookAt(scene.view.cover(place), FRAME, run_time=seconds)
    scene.remove(*left)
    refit(left, place, FRAME)
