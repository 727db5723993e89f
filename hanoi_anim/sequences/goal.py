"""A solution's goal: a ghost of the tower on its target, and the tick once it is there."""

import numpy as np
from manim import DOWN, LEFT, ORIGIN, RIGHT, UP, VMobject

from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.counter import MoveCounter
from hanoi_anim.mobjects.layout import GAP, Layer
from hanoi_anim.mobjects.motion import Appear, Change, Vanish
from hanoi_anim.mobjects.refusal import Sign
from hanoi_anim.mobjects.shapes import Shape, blend
from hanoi_anim.puzzle.model import Peg, Position
from hanoi_anim.stage.fitted import FittedScene

TICK, FADING = 0.5, 0.3
_SIGN = 0.8
_DASHED_DISKS = 5
"""The dashes of more disks would run into each other."""


def ghost_of(board: Board, disks: int, target: Peg) -> VMobject:
    """Where this many of the smallest disks will end."""
    position, theme = board.position, board.theme
    rest = range(1, disks + 1)
    board.display(Position.tower(position.disks, target))
    if len(rest) <= _DASHED_DISKS:
        ghost = board.ghost(rest, target, level=position.disks - disks)
    else:
        outlines = np.vstack([board.disk(number).body.points for number in rest])
        tint = blend(theme.background, theme.target, 0.16)
        ghost = Shape(outlines, tint, theme.target, 1.2, Layer.HIGHLIGHT)
    board.display(position)
    return ghost


def show_for(scene: FittedScene, seconds: float, ghost: VMobject) -> None:
    scene.play(Appear(ghost, shift=ORIGIN, run_time=FADING))
    scene.wait(seconds - 2 * FADING)
    scene.play(Vanish(ghost, run_time=FADING))


def tick_off(
    scene: FittedScene, board: Board, counter: MoveCounter, ceiling: float, has_time: bool
) -> None:
    """Over the target, or where that is too near `ceiling`, beside the tower's top."""
    peg, good = scene.options.target, scene.theme.good
    sign, tip = Sign(board, allowed=True).scale_to_fit_height(_SIGN), board.tip(peg)
    if ceiling - tip[1] >= _SIGN + GAP:
        sign.next_to(tip, UP, GAP / 2)
    else:
        sign.next_to(board.disk(1), LEFT if peg == Peg.C else RIGHT, 2 * GAP).align_to(tip, UP)
    if has_time:
        counted = Change(counter, lambda: counter.set_fill(good), TICK)
        scene.play(Appear(sign, shift=DOWN / 10, run_time=TICK), counted)
    else:
        scene.add(sign, counter.set_fill(good))
