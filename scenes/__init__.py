"""The choreography: Manim scenes that read like their storyboard."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from hanoi_anim.settings.catalogue import REPLAY, SCENES

if TYPE_CHECKING:
    from .adjacent import Adjacent
    from .binary import Binary
    from .call_trace import Trace
    from .graph import Graph
    from .legend import Legend, LegendAnswer, LegendQuestion
    from .loops import Doubling, Nesting, Stack, Steps, Temple
    from .minimal import Minimal
    from .opening import Opening
    from .recap import Recap
    from .recursion import Recursion
    from .replay import Replay
    from .reuse import Reuse
    from .rules import Rules
    from .solution import Solution
    from .table import Table

__all__ = [
    "Adjacent",
    "Binary",
    "Doubling",
    "Graph",
    "Legend",
    "LegendAnswer",
    "LegendQuestion",
    "Minimal",
    "Nesting",
    "Opening",
    "Recap",
    "Recursion",
    "Replay",
    "Reuse",
    "Rules",
    "Solution",
    "Stack",
    "Steps",
    "Table",
    "Temple",
    "Trace",
]


def __getattr__(name: str) -> Any:
    """Loads only the scene that is asked for, so that a preview starts sooner."""
    for scene in (*SCENES.values(), REPLAY):
        module, _, scene_class = str(scene.location).partition(":")
        if scene_class == name:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
