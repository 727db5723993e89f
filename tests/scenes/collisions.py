"""Finds what runs into what, on every frame of a scene."""

from collections import defaultdict

import numpy as np

from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.disk import Disk
from hanoi_anim.mobjects.layout import Area
from hanoi_anim.mobjects.text import Glyphs
from hanoi_anim.mobjects.tween import shapes_in
from hanoi_anim.render.job import Canvas
from hanoi_anim.render.renderer import play_scene
from hanoi_anim.stage.camera import depth

SIZE, PIXELS = (64, 36), 1080 / 36
GRAZE = 5
"""In pixels of a 1080-line frame. The corners of a box are often empty."""
FAINT, OPAQUE = 0.35, 0.9


def meet(first, second):
    a, b = Area.of(first), Area.of(second)
    across = min(a.right, b.right) - max(a.left, b.left)
    return min(across, min(a.top, b.top) - max(a.bottom, b.bottom)) > 1e-6


def note_the_solids(monkeypatch):
    """Gives what each shape built from now on is part of: a disk, or a board for its pegs."""
    owners = {}

    def noting(kind, solids):
        build = kind.__init__

        def noted(self, *arguments, **more):
            build(self, *arguments, **more)
            owners.update(dict.fromkeys(solids(self), self))

        monkeypatch.setattr(kind, "__init__", noted)

    # The temple's gold disks are seen from a little above, so they do overlap.
    noting(Disk, lambda disk: [disk.body] if type(disk) is Disk else [])
    noting(Board, lambda board: board.rods)
    return owners


def collisions(mobjects, matrices, owners):
    """Text on text, text on a disk that is not its own, and a disk through a disk or a peg."""
    filled = (s for s in shapes_in(*mobjects) if s.fill_rgbas[0, 3] > FAINT)
    shapes = sorted(filled, key=lambda shape: shape.z_index)
    if not shapes:
        return
    boxes = np.array([_box(shape, matrices[depth(shape)]) for shape in shapes])
    opaque = np.array([_hides(shape) for shape in shapes])
    ranks = [i for i, s in enumerate(shapes) if isinstance(s, Glyphs) or s in owners]
    lows = np.maximum(boxes[ranks, None, :2], boxes[ranks, :2]).clip(min=0)
    highs = np.minimum(boxes[ranks, None, 2:], boxes[ranks, 2:]).clip(max=(1920, 1080))
    for i, j in np.argwhere(np.triu((highs - lows > GRAZE).all(axis=2), 1)):
        under, over = shapes[ranks[i]], shapes[ranks[j]]
        if _collide(under, over, boxes[ranks[i]], boxes[ranks[j]], owners):
            middle = (lows[i, j] + highs[i, j]) / 2
            covers = opaque & (boxes[:, :2] < middle).all(1) & (middle < boxes[:, 2:]).all(1)
            own = getattr(owners.get(shapes[ranks[i]]), "submobjects", ())
            between = (k for k in range(ranks[i] + 1, ranks[j]) if covers[k])
            if not any(shapes[k] not in own and shapes[k] not in owners for k in between):
                yield f"{_name(over, owners)} / {_name(under, owners)}"


def _box(shape, matrix):
    points = shape.points[:, :2] * (matrix.xx, matrix.yy) + (matrix.x0, matrix.y0)
    return np.concatenate([points.min(0), points.max(0)]) * PIXELS


def _hides(shape):
    return shape.fill_rgbas[0, 3] > OPAQUE and not isinstance(shape, Glyphs)


def _collide(under, over, lower, upper, owners):
    first, second = owners.get(under), owners.get(over)
    if isinstance(first, Board) or isinstance(second, Board):
        # A disk on its peg is centred on it.
        off_centre = abs(lower[0::2].mean() - upper[0::2].mean()) > 2 * GRAZE
        return off_centre and (isinstance(first, Disk) or isinstance(second, Disk))
    if isinstance(first, Disk) and isinstance(over, Glyphs):
        is_centred = np.abs((lower - upper).reshape(2, 2).mean(0)).max() < 3 * GRAZE
        return not (is_centred or over in first.get_family())
    # A word may dissolve into its twin, or slide onto it.
    return _name(under, owners) != _name(over, owners) or isinstance(first, Disk)


def _name(shape, owners):
    owner = owners.get(shape)
    if isinstance(owner, Disk):
        return f"disk {owner.number}"
    return "peg" if owner else f"“{shape.text.strip()}”"


def find_collisions(scene_class, owners, fps):
    """The seconds at which each is seen."""
    found = defaultdict(list)

    class Watched(scene_class):
        def update_to_time(self, t):
            super().update_to_time(t)
            for each in set(collisions(self.mobjects, self._stage.matrices(), owners)):
                found[each].append(round(self.time, 2))

    play_scene(Watched, Canvas(*SIZE, fps), range(10**6), lambda *_: None)
    return dict(found)
