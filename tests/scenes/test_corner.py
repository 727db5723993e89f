"""The plans that wait in the corner cover nothing, even while the camera travels."""

import pytest

from hanoi_anim.mobjects.tween import shapes_in
from hanoi_anim.stage.camera import depth
from tests.scenes.screen import during_each_frame

FAINT = 0.15


def boxes_of(shape, matrices):
    """On screen. An outline with no fill has one for each of its curves."""
    matrix = matrices[depth(shape)]
    points = shape.points[:, :2] * (matrix.xx, matrix.yy) + (matrix.x0, matrix.y0)
    parts = points[None] if shape.get_fill_opacity() > FAINT else points.reshape(-1, 4, 2)
    return parts.min(1), parts.max(1)


def shows(shape):
    stroke = shape.get_stroke_opacity() * bool(shape.get_stroke_width())
    return shape.has_points() and max(shape.get_fill_opacity(), stroke) > FAINT


def covered(played):
    """How many cards show, and what lies under them."""
    matrices, shown = played._stage.matrices(), list(filter(shows, shapes_in(*played.mobjects)))
    cards = [card.frame for card in played.plans.corners if card.frame in shown]
    under = []
    for lows, highs in (boxes_of(card, matrices) for card in cards):
        low, high = lows.min(0), highs.max(0)
        for shape in (each for each in shown if not depth(each) and each is not played.view):
            lows, highs = boxes_of(shape, matrices)
            if ((lows < high) & (highs > low)).all(1).any():
                under.append((round(played.time, 2), getattr(shape, "text", type(shape).__name__)))
    return len(cards), under


@pytest.mark.slow
@pytest.mark.parametrize("disks", [2, 4, 6])
def test_nothing_passes_under_a_waiting_plan(disks):
    seen = during_each_frame("recursion", covered, disks=disks)
    assert max(cards for cards, _ in seen) == disks - 1
    assert [each for _, under in seen for each in under] == []
