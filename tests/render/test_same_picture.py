"""Our renderer against Manim's own. These also hold Manim to the hooks that we use."""

import manim as m
import numpy as np
import pytest
from manim.scene.scene_file_writer import SceneFileWriter

from hanoi_anim.kit import LookAt, Options
from hanoi_anim.render.job import Canvas
from hanoi_anim.render.renderer import manim_settings, play_scene
from hanoi_anim.stage.scene import HanoiScene
from tests.media import EVERY_SCENE, drawn, scene

CANVAS = Canvas(384, 216, 3)


def stock_frames(scene_type, canvas):
    frames = []

    class Keeper(SceneFileWriter):
        def write_frame(self, pixels, *, repeat=1):
            frames.extend([pixels[..., :3]] * repeat)

    with m.tempconfig(manim_settings(canvas)):
        played = scene_type(random_seed=0)
        played.renderer.file_writer = Keeper(played.file_writer_settings)
        played.render()
    return frames


class Tricks(m.Scene):
    def construct(self):
        square = m.Square(fill_opacity=1, color=m.RED)
        circle = m.Circle(fill_opacity=0.6, color=m.BLUE).shift(m.RIGHT)
        spike = m.Polygon([-5, 0, 0], [-3, 0.2, 0], [-5, 0.4, 0], stroke_width=20)
        self.play(m.FadeIn(square), m.Create(circle), m.GrowFromCenter(spike))
        self.bring_to_front(square)
        self.wait(0.5)
        circle.set_z_index(1)
        self.wait(0.5)
        self.play(m.Transform(square, m.Triangle().set_color([m.RED, m.YELLOW]).set_opacity(1)))
        self.remove(circle)
        spike.add_updater(lambda each, dt: each.rotate(dt))
        self.wait(1)
        spike.clear_updaters()
        picture = m.ImageMobject(np.uint8([[0, 255], [255, 0]])).set(height=2)
        self.play(m.FadeIn(picture))
        self.remove(picture)
        self.camera.background_color = m.GREEN
        self.play(square.animate.shift(9 * m.RIGHT), m.FadeOut(spike), run_time=0.9)


class Moving(m.MovingCameraScene):
    def construct(self):
        self.add(square := m.Square(fill_opacity=0.5), m.Circle().shift(3 * m.RIGHT))
        self.play(self.camera.frame.animate.scale(0.4).move_to(square), run_time=3)
        self.play(m.Rotate(square, 1))


class Looking(HanoiScene):
    def construct(self):
        board, note = self.board(), self.overlay(self.label("fixed"))
        self.add(board, note)
        with self.say("The {@near}smallest disk, and the {@far}whole board."):
            self.on("near", LookAt(self.view, board.disk(1), margin=1))
            self.on("far", self.view.animate.scale(3))
        self.question("Where next?")


class AskingTwice(HanoiScene):
    options = Options(captions="none")

    def construct(self):
        self.add(self.board())
        self.question("One?")
        self.question("Two?")


class LongWinded(HanoiScene):
    def construct(self):
        dot = m.Dot()
        with self.say("One caption is not enough for this sentence. " * 4):
            self.play(dot.animate.shift(m.UP), run_time=7)


SUBJECTS = {name: scene(name) for name in EVERY_SCENE if name != "legend"} | {
    "blocks": scene("solution", disks=9, theme="light", lang="fr"),
    "folding": scene("trace", disks=4, base_case=1),
    "tricks": Tricks,
    "moving": Moving,
    "looking": Looking,
    "unburned": scene("rules", captions=False),
    "asking twice": AskingTwice,
    "long-winded": LongWinded,
}


@pytest.mark.slow
@pytest.mark.parametrize("name", SUBJECTS)
def test_every_frame_is_the_one_that_manim_draws(name):
    expected = stock_frames(SUBJECTS[name], CANVAS)
    assert play_scene(SUBJECTS[name], CANVAS)[1].frames == len(expected)
    ours = drawn(SUBJECTS[name], CANVAS, range(len(expected)))
    errors = [np.abs(a.astype(np.int16) - b).max() for a, b in zip(ours, expected, strict=True)]
    assert [frame for frame, error in enumerate(errors) if error > 2] == []
    assert len({frame.tobytes() for frame in ours}) > 10

    # A frame does not depend on which were drawn before it.
    some = range(3, len(ours), 7)
    alone = drawn(SUBJECTS[name], CANVAS, some)
    assert [n for n, frame in zip(some, alone, strict=True) if (frame != ours[n]).any()] == []


def test_a_chapter_in_another_shape_gets_margins_not_a_crop():
    (frame,) = drawn(scene("binary", captions=False), Canvas(200, 200, 5), [0])
    used = (frame != frame[0, 0]).any(axis=2)
    assert not used[:40].any()
    assert not used[:, :5].any()
    assert used[:, 5:15].any()
