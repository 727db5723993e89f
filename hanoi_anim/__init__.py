"""Animated Tower of Hanoi lessons. Importing this module does not import Manim."""

from typing import TYPE_CHECKING, Any

from hanoi_anim.notation.positions import format_position, parse_position
from hanoi_anim.puzzle.calls import Call, Return, events
from hanoi_anim.puzzle.model import IllegalMoveError, Move, Peg, Position, other
from hanoi_anim.puzzle.solver import (
    move_at,
    move_count,
    moves,
    moves_left,
    position_at,
    solve,
)
from hanoi_anim.support.errors import InputError, RenderError

if TYPE_CHECKING:
    from hanoi_anim.pipeline.api import Rendered, render_lesson, render_scene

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


def __getattr__(name: str) -> Any:
    """Loads the pipeline only when it is asked for, so that the solver starts at once."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from hanoi_anim.pipeline import api

    return getattr(api, name)
