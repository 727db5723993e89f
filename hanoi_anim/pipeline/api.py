"""The public calls. The commands `render` and `lesson` take the same way."""

from pathlib import Path
from typing import Any

from hanoi_anim.pipeline.clip import scene_clip
from hanoi_anim.pipeline.lesson import lesson_video
from hanoi_anim.pipeline.result import Rendered
from hanoi_anim.settings.catalogue import find_scene
from hanoi_anim.settings.request import Request
from hanoi_anim.support.files import user_path

__all__ = ["Rendered", "render_lesson", "render_scene"]


def render_scene(
    scene: str | type,
    output: str | Path | None = None,
    *,
    script: str | Path | None = None,
    **settings: Any,
) -> Rendered:
    """Renders a scene, by name or class, as the .mp4, .webm, .gif or .png that `output` names.

    Example: render_scene("solution", "a.gif", disks=4, lang="fr")
    """
    path = None if output is None else user_path(output)
    return scene_clip(Request("render", script, settings), find_scene(scene), path)


def render_lesson(
    output: str | Path | None = None, *, script: str | Path | None = None, **settings: Any
) -> Rendered:
    """Renders the lesson, with its subtitles and chapter list beside it.

    Example: render_lesson("cours.mp4", script="cours.toml", speed=0.9)
    """
    path = None if output is None else user_path(output)
    return lesson_video(Request("lesson", script, settings), path)
