"""Animated Tower of Hanoi lessons. Importing this module does not import Manim."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from hanoi_anim.notation.positions import format_position, parse_position
    from hanoi_anim.pipeline.api import Rendered, render_lesson, render_scene
    from hanoi_anim.puzzle.calls import Call, Return, events
    from hanoi_anim.puzzle.model import IllegalMoveError, Move, Peg, Position, Rules, other
    from hanoi_anim.puzzle.solver import (
        move_at,
        move_count,
        moves,
        moves_left,
        position_at,
        solve,
    )
    from hanoi_anim.support.errors import InputError, RenderError

__all__ = [
    "Call",
    "IllegalMoveError",
    "InputError",
    "Move",
    "Peg",
    "Position",
    "RenderError",
    "Rendered",
    "Return",
    "Rules",
    "events",
    "format_position",
    "move_at",
    "move_count",
    "moves",
    "moves_left",
    "other",
    "parse_position",
    "position_at",
    "render_lesson",
    "render_scene",
    "solve",
]
_HOMES = (
    "support.errors",
    "puzzle.model",
    "puzzle.solver",
    "puzzle.calls",
    "notation.positions",
    "pipeline.api",
)


def __getattr__(name: str) -> Any:
    """Loads only what is asked for, so that the solver and the command start at once."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    modules = (import_module(f"{__name__}.{home}") for home in _HOMES)
    return next(getattr(module, name) for module in modules if hasattr(module, name))


def __dir__() -> list[str]:
    return __all__
