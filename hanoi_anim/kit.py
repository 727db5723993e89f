"""The public parts for building a scene. Importing this module imports Manim."""

from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import Area
from hanoi_anim.mobjects.motion import Drive
from hanoi_anim.mobjects.moves import PlayMoves
from hanoi_anim.mobjects.text import Label
from hanoi_anim.notation.pegs import PegNames
from hanoi_anim.settings.options import Options
from hanoi_anim.stage.camera import LookAt, View
from hanoi_anim.stage.scene import HanoiScene

__all__ = [
    "Area",
    "Board",
    "Drive",
    "HanoiScene",
    "Label",
    "LookAt",
    "Options",
    "PegNames",
    "PlayMoves",
    "View",
]
