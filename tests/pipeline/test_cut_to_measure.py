"""--speed, --skip, --beats, and chapters of one's own."""

import av
import numpy as np
import pytest
import srt

from hanoi_anim import InputError, render_lesson, render_scene
from hanoi_anim.render.job import Canvas
from hanoi_anim.settings.catalogue import SCENES
from tests.media import drawn, measured, scene, video_frames

pytestmark = pytest.mark.slow

SMALL = {"size": "160x90", "fps": 10}
MINE = """
from manim import RIGHT, Dot
from hanoi_anim.kit import HanoiScene, Options

class Mine(HanoiScene):
    options = Options(theme="light")

    def construct(self):
        dot = Dot(radius=0.5, color="#FF0000")
        self.add(dot)
        for word in ("One", "Two", "Three"):
            with self.say(f"{word} step."):
                self.play(dot.animate.shift(2 * RIGHT))
"""


def said(clip):
    return [" ".join(cue.content.split()) for cue in srt.parse(clip.files[1].read_text())]


@pytest.fixture
def mine(tmp_path):
    (tmp_path / "mine.py").write_text(MINE)
    return f"{tmp_path}/mine.py:Mine"


def red_x(frame):
    return np.nonzero((frame[..., 0] > 200) & (frame[..., 1] < 80))[1].mean()


def test_speed_changes_the_length_but_not_a_stated_duration(tmp_path, mine):
    usual, slow = (
        render_scene(mine, tmp_path / "a.mp4", speed=s, size="160x90", fps=60) for s in (1, 0.5)
    )
    assert slow.seconds == pytest.approx(2 * usual.seconds, abs=0.1)
    assert render_scene("solution", tmp_path / "a.mp4", duration=6, speed=2, **SMALL).seconds == 6


def test_speed_reaches_synthetic_speech(tmp_path):
    def speech(speed):
        clip = render_scene(
            "solution", tmp_path / "a.mp4", disks=3, voice="espeak", speed=speed, **SMALL
        )
        with av.open(str(clip.path)) as file:
            samples = np.concatenate([frame.to_ndarray()[0] for frame in file.decode(audio=0)])
        return np.flatnonzero(np.abs(samples) > 0.01)[-1]

    assert speech(0.7) / speech(1) == pytest.approx(1 / 0.7, rel=0.1)


def test_a_skipped_beat_still_moves_the_picture_on(tmp_path, mine):
    whole = render_scene(mine, tmp_path / "a.mp4", captions="soft", **SMALL)
    cut = render_scene(mine, tmp_path / "b.mp4", captions="soft", skip=["Mine.2"], **SMALL)
    assert said(cut) == ["One step.", "Three step."]
    assert cut.seconds < whole.seconds - 1
    ends = [red_x(list(video_frames(clip.path))[-1]) for clip in (whole, cut)]
    assert ends[0] == pytest.approx(ends[1], abs=0.5)


def test_any_beat_can_be_skipped_and_frames_stay_independent():
    keys = [beat.key for beat in measured("rules").timeline.beats]
    left = measured("rules", skip=keys[1::2]).timeline
    assert [beat.key for beat in left.beats] == keys[::2]
    canvas, cut = Canvas(160, 90, 10), left.beats[1].start
    run = drawn(scene("rules", skip=keys[1::2]), canvas, range(cut - 2, cut + 8))
    (alone,) = drawn(scene("rules", skip=keys[1::2]), canvas, [cut + 1])
    assert (run[3] == alone).all()


def test_the_caption_of_a_solution_stands_for_the_whole_clip(tmp_path):
    settings = {"chapters": ["solution"], "voice": "none", **SMALL}
    whole = render_lesson(tmp_path / "a.mp4", **settings)
    chosen = render_lesson(tmp_path / "b.mp4", beats="solution.caption", **settings)
    assert len(said(whole)) > 1
    assert (said(chosen), chosen.seconds) == (said(whole), whole.seconds)


def test_a_stretch_runs_across_chapters_of_ours_and_the_users(tmp_path, mine):
    chapters = ["solution", mine, "table"]
    clip = render_lesson(
        tmp_path / "a.mp4",
        chapters=chapters,
        disks=1,
        beats="solution.caption..Mine.1",
        voice="none",
        **SMALL,
    )
    assert said(clip)[1:] == ["Solved in 1 move.", "One step."]
    frames = list(video_frames(clip.path))
    assert len(frames) == 10 * clip.seconds
    # The class's own theme holds for its chapter alone.
    assert frames[0][0, 0].mean() < 50 < 200 < frames[-1][0, 0].mean()


def test_a_lone_chapter_keeps_its_classs_options(tmp_path, mine):
    clip = render_lesson(tmp_path / "a.mp4", chapters=mine, voice="none", **SMALL)
    assert next(video_frames(clip.path))[0, 0].mean() > 200


def test_a_scripts_beats_of_other_scenes_are_passed_over(tmp_path):
    (tmp_path / "f.toml").write_text('[settings]\nbeats = "rules.one"\nskip = "table.zero"')
    script = tmp_path / "f.toml"
    assert (
        render_scene("solution", tmp_path / "a.mp4", script=script, duration=6, **SMALL).seconds
        == 6
    )


def test_a_script_may_skip_a_remark_that_few_disks_leave_out(run, refused, tmp_path):
    (tmp_path / "f.toml").write_text('[settings]\nskip = "solution.bars"')
    still = ("render", "solution", "-n", 1, "--size", "160x90", "-o", "a.png")
    assert run(*still, "--script", "f.toml").stdout.split() == ["a.png"]
    assert "no beat 'solution.bars'" in refused(*still, "--skip", "solution.bars")


@pytest.mark.parametrize(("remark", "beats"), [("", 1), ('bars = "Bars."', 9)])
def test_a_scripts_caption_alone_covers_the_whole_solution(run, tmp_path, remark, beats):
    (tmp_path / "f.toml").write_text(f'[solution]\ncaption = "Mine."\n{remark}')
    listed = run("lesson", "--chapters", "solution", "--script", "f.toml", "--list-beats").stdout
    assert listed.startswith("solution.caption\tMine.\n")
    assert len(listed.splitlines()) == beats


@pytest.mark.parametrize("name", SCENES)
def test_a_scene_runs_with_every_beat_skipped(name):
    keys = [beat.key for beat in measured(name).timeline.beats]
    assert list(measured(name, skip=keys).timeline.skipped) == keys


def test_the_first_releases_ranges_of_the_trace_still_run(tmp_path):
    def seconds(beats):
        output = tmp_path / f"{beats}.gif"
        return render_scene("trace", output, beats=beats, **SMALL).seconds

    for last in ("question", "largest", "rebuild"):
        assert seconds(f"trace.tree..trace.{last}") == seconds(f"trace.base..trace.{last}")
    assert seconds("trace.largest..trace.rebuild") == seconds("trace.largest..trace.alike")


def test_one_beat_is_the_same_frames_as_in_the_whole(tmp_path, mine):
    first = render_scene(
        mine, tmp_path / "a.png", beats="Mine.2", at=0.5, **SMALL
    ).path.read_bytes()
    start = render_scene(mine, tmp_path / "a.gif", beats="Mine.1", **SMALL).seconds
    assert (
        render_scene(mine, tmp_path / "a.png", at=start + 0.5, **SMALL).path.read_bytes() == first
    )


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"skip": "rules.on"}, "Did you mean 'rules.one'"),
        ({"skip": "table.zero"}, "no beat 'table.zero'"),
        ({"beats": "rules.top..rules.one"}, "comes before"),
        ({"beats": "rules.one", "skip": "rules.one"}, "is skipped"),
    ],
)
def test_wrong_keys(tmp_path, settings, cause):
    with pytest.raises(InputError, match=cause):
        render_scene("rules", tmp_path / "a.mp4", **settings)
    assert list(tmp_path.iterdir()) == []
