"""The pegs take the roles that they have in another call."""

from manim import Animation, AnimationGroup, VGroup, VMobject

from hanoi_anim.mobjects import shapes
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.layout import Area, Layer
from hanoi_anim.mobjects.motion import Change, Drive, Leap, phase
from hanoi_anim.mobjects.shapes import Shape
from hanoi_anim.mobjects.tween import Look, shapes_in
from hanoi_anim.puzzle.solver import Transfer

_LEFTWARD, _RIGHTWARD = 0.8, 1.4
"""How high a word leaps, so that two pass clear of each other."""


def recast(board: Board, task: Transfer, seconds: float) -> Animation:
    """Each role's word leaps to its new peg, and can be read all the way."""
    old = board.role_words()
    before = {shape: Look.of(shape) for shape in shapes_in(board)}
    colors = Change(VGroup(board.rods, board.names, board.disks), lambda: board.cast(task), seconds)
    moved = {old[role]: new for role, new in board.role_words().items() if new is not old[role]}
    leaps = [_leap(board, word, was, seconds) for was, word in moved.items()]
    for shape, look in before.items():
        look.put_on(shape)
    left = VGroup(*moved)
    return AnimationGroup(
        colors, Drive(lambda _: left.set_fill(opacity=0), left, run_time=seconds), *leaps
    )


def _leap(board: Board, word: VMobject, start: VMobject, seconds: float) -> Animation:
    """On a plate, as it passes in front of the pegs."""
    area, color = Area.of(word).inset(-0.12, -0.08), word[0].get_fill_color().to_hex()
    plate = Shape(shapes.box(area, 0.1), board.theme.background, color, 2)
    plate.set_z_index(Layer.TEXT - 0.5)
    height = _RIGHTWARD if word.get_x() > start.get_x() else _LEFTWARD
    leap = Leap(VGroup(plate, word), start.get_center(), height, seconds)

    def show(progress: float) -> None:
        plate.set_opacity(phase(min(progress, 1 - progress), 0, 0.05))

    return AnimationGroup(leap, Drive(show, plate, run_time=seconds))
