"""The only code that touches Manim's renderer: it plays a scene and hands on the wanted frames."""

import math
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Any

import numpy as np
from manim import CairoRenderer, Scene, tempconfig
from PIL import Image

from hanoi_anim.render.damage import Pixels, Rect, whole
from hanoi_anim.render.job import Canvas
from hanoi_anim.render.painter import Painter
from hanoi_anim.settings.values import TRANSPARENT
from hanoi_anim.support.errors import InputError

Sink = Callable[[int, Pixels, list[Rect]], None]
"""Takes a frame's number, its pixels, and where they may differ from those it was last given."""

_WIDTH, _HEIGHT = 8 * 16 / 9, 8
_DISSOLVE = 0.4
_NOT_TAKEN = {
    "add_sound": "Give --voice a folder of recordings",
    "add_subcaption": "Use self.say in a HanoiScene",
}


class FrameRenderer(CairoRenderer):
    """Draws only the `wanted` frames, a still wait only once, and stops after the last."""

    def __init__(self, wanted: Iterable[int] = (), sink: Sink | None = None) -> None:
        super().__init__()
        self._wanted, self._sink = iter(wanted), sink
        self._next = next(self._wanted, math.inf)
        self.frames = 0
        self.moving: list[range] = []
        self._skipping = False
        self._before_cut: tuple[range, Pixels] | None = None

    def init_scene(self, scene: Scene, *args: Any, **kwargs: Any) -> None:
        super().init_scene(scene, *args, **kwargs)
        self.camera = scene.camera_class()
        self._painter = Painter(self.camera)
        # The painter finds what moves by itself, and Manim's search for it is slow.
        vars(scene)["get_moving_and_static_mobjects"] = lambda animations: ([], [])
        for method, instead in _NOT_TAKEN.items():
            vars(scene)[method] = partial(_refuse, method, instead)

    def play(self, scene: Scene, *args: Any, **kwargs: Any) -> None:
        rate, first = self.camera.frame_rate, self.frames
        skipping = self.file_writer.sections[-1].skip_animations
        if skipping and not self._skipping and first:
            self._cut(scene)
        self._skipping = skipping
        scene.compile_animation_data(*args, **kwargs)
        scene.begin_animations()
        if skipping:
            end = first
            self._finish(scene)
        elif scene.is_current_animation_frozen_frame():
            end = first + int(scene.duration / (1 / rate))
            self.moving.append(range(first, first + 1))
            damage = self._redraw(scene) if self._next < end else []
            while self._next < end:
                self._emit(damage)
                damage = []
        else:
            end = self._animate(scene, first, first + math.ceil(scene.duration / (1 / rate)))
            self.moving.append(range(first, end))
            self._finish(scene)
        self.frames, self.time = end, end / rate
        self.num_plays += 1

    def scene_finished(self, scene: Scene) -> None:
        """Manim's file writer has been given nothing, and has nothing to finish."""

    def _cut(self, scene: Scene) -> None:
        """Keeps the picture from before a skipped stretch, to dissolve into the one after it."""
        dissolve = range(self.frames, self.frames + round(_DISSOLVE * self.camera.frame_rate))
        self.moving.append(dissolve)
        if self._next < dissolve.stop:
            self._redraw(scene)
            self._before_cut = dissolve, self.camera.pixel_array.astype(np.uint8)

    def _finish(self, scene: Scene) -> None:
        for animation in scene.animations or ():
            animation.finish()
            animation.clean_up_from_scene(scene)
        scene.update_mobjects(0)

    def _animate(self, scene: Scene, first: int, end: int) -> int:
        rate = self.camera.frame_rate
        # Updaters may depend on every step before; an animation depends only on its progress.
        stepwise = bool(
            scene.updaters
            or scene.stop_condition
            or any(mobject.updaters for mobject in scene.get_mobject_family_members())
        )
        for frame in range(first if stepwise else int(min(self._next, end)), end):
            if stepwise or frame == self._next:
                self.time = frame / rate
                scene.update_to_time((frame - first) * (1 / rate))
            if frame == self._next:
                self._emit(self._redraw(scene))
            if scene.stop_condition and scene.stop_condition():
                return frame + 1
        return end

    def _redraw(self, scene: Scene) -> list[Rect]:
        return self._painter.redraw([*scene.mobjects, *scene.foreground_mobjects])

    def _emit(self, damage: list[Rect]) -> None:
        assert self._sink is not None
        frame, pixels = int(self._next), self.camera.pixel_array.view(np.uint8)
        if self._before_cut:
            (dissolve, before), damage = self._before_cut, [whole(pixels)]
            if frame in dissolve:
                share = (dissolve.index(frame) + 1) / (len(dissolve) + 1)
                pixels = np.array(
                    Image.blend(Image.fromarray(before), Image.fromarray(pixels), share)
                )
            else:
                self._before_cut = None
        self._sink(frame, pixels, damage)
        self._next = next(self._wanted, math.inf)
        if self._next == math.inf:
            raise _AllDrawn


def _refuse(method: str, instead: str, *args: object, **kwargs: object) -> None:
    raise InputError(f"{method} works only under the manim command. {instead}.")


class _AllDrawn(BaseException):
    """Not Manim's EndSceneEarlyException, after which the scene's tear_down would play on."""


class _FirstPictureRenderer(FrameRenderer):
    def play(self, scene: Scene, *args: Any, **kwargs: Any) -> None:
        if not self.file_writer.sections[-1].skip_animations:
            raise _AllDrawn
        super().play(scene, *args, **kwargs)


def first_picture(scene_class: type[Scene]) -> Scene:
    """The scene, stopped before anything moves."""
    scene = scene_class(renderer=_FirstPictureRenderer(), random_seed=0)
    with suppress(_AllDrawn):
        scene.render()
    return scene


def manim_settings(canvas: Canvas) -> dict[str, Any]:
    """A picture of another shape than 16:9 gets margins, not a crop."""
    width = max(_WIDTH, _HEIGHT * canvas.width / canvas.height)
    clear = canvas.background == TRANSPARENT
    return {
        **(
            {"background_color": "#000000" if clear else canvas.background}
            if canvas.background
            else {}
        ),
        "background_opacity": float(not clear),
        "pixel_width": canvas.width,
        "pixel_height": canvas.height,
        "frame_height": width * canvas.height / canvas.width,
        "frame_width": width,
        # More frames to each of the scene's seconds, played at the same rate, slow it down.
        "frame_rate": canvas.fps / canvas.speed,
        "format": "none",
        "disable_caching": True,
        "progress_bar": "none",
        "verbosity": "CRITICAL",
    }


def play_scene(
    scene_class: type[Scene], canvas: Canvas, wanted: Iterable[int] = (), sink: Sink | None = None
) -> tuple[Scene, FrameRenderer]:
    """Plays a scene. With no frame wanted, this only measures it."""
    with tempconfig(manim_settings(canvas)):
        renderer = FrameRenderer(wanted, sink)
        scene = scene_class(renderer=renderer, random_seed=0)
        with suppress(_AllDrawn):
            scene.render()
            if not renderer.frames:
                scene.wait()
        return scene, renderer
