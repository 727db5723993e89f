"""Animated Tower of Hanoi lessons. This module is the solver's API; it does not import Manim."""

from hanoi_anim.errors import InputError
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

__all__ = [
    "Call",
    "IllegalMoveError",
    "InputError",
    "Move",
    "Peg",
    "Position",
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
    "solve",
]
