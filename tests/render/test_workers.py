"""What makes the workers quick must change nothing that a user sees."""

import numpy as np

from hanoi_anim.render.damage import whole
from hanoi_anim.render.ghosts import GhostWatch
from tests.media import SMALL, video_frames

SCENE = """
import networkx
from manim import *

class Rare(Scene):
    def construct(self):
        assert networkx.__version__
        graph = Graph.from_networkx(networkx.cycle_graph(4), layout="circular")
        self.add(graph, Code(code_string="x = 1", language="python").shift(4 * LEFT))
        self.play(Rotate(graph, 1, axis=UR))
"""


def test_a_scene_can_use_what_is_imported_late(run, tmp_path):
    (tmp_path / "rare.py").write_text(SCENE)
    run("render", "rare.py:Rare", *SMALL, "-o", "a.mp4")
    first, *_, last = video_frames(tmp_path / "a.mp4")
    assert first[:, :100].any()
    assert np.abs(first.astype(int) - last).max() > 100


def wipes(levels):
    first, *rest = (np.full((160, 160), level, np.uint8) for level in levels)
    watch = GhostWatch(first)
    return [
        number for number, frame in enumerate(rest, 1) if watch.needs_wiping(frame, [whole(frame)])
    ]


def test_a_key_frame_follows_a_fade_and_not_a_cut():
    assert wipes([40, 34, 31, 31, 30, *[30] * 10]) == [7]
    assert wipes([200, 30, *[30] * 10]) == []
