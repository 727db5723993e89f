"""What the scenes say, and for how long."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from manim import RIGHT, Dot, FadeIn

from hanoi_anim.export.deck.contents import cut
from hanoi_anim.kit import HanoiScene
from hanoi_anim.render.job import Canvas
from hanoi_anim.render.renderer import play_scene
from hanoi_anim.settings.catalogue import EXTRA_BEATS, FURTHER, LESSON, SCENES, SHORT
from hanoi_anim.stage.timeline import READING_SPEED
from hanoi_anim.wording.words import LANGUAGES
from tests.media import EVERY_SCENE, lateness, measured

FPS = 10


@pytest.fixture(scope="module", params=LANGUAGES)
def lesson(request):
    return [measured(name, FPS, lang=request.param).timeline for name in LESSON]


def test_the_lesson_lasts_eight_to_eleven_minutes(lesson):
    hand_overs = 0.6 * (len(lesson) - 1)
    assert 8 * 60 <= sum(timeline.frames for timeline in lesson) / FPS <= 11 * 60 - hand_overs


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_short_lesson_lasts_five_minutes_at_most(lang):
    timelines = [measured(each.name, lang=lang, skip=each.left_out).timeline for each in SHORT]
    assert [each.skipped for each in timelines] == [each.left_out for each in SHORT]
    assert sum(timeline.frames for timeline in timelines) / FPS <= 5 * 60


@pytest.mark.slow
@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_second_lesson_lasts_six_minutes_at_most(lang):
    assert sum(measured(name, lang=lang).timeline.frames for name in FURTHER) / FPS <= 6 * 60


@pytest.mark.slow
@pytest.mark.parametrize("name", [name for name in LESSON if SCENES[name].disks])
def test_no_sentence_covers_over_ten_seconds_with_the_most_disks(name):
    def last_sentence(beat):
        earlier = re.match(r"(.*[.?!] )?", beat.text).end()
        return ((beat.countdown or beat.end) - beat.start) / FPS - earlier / READING_SPEED

    beats = measured(name, FPS, disks=SCENES[name].disks[-1]).timeline.beats
    assert [beat.key for beat in beats if last_sentence(beat) > 10] == []


@pytest.mark.slow
@pytest.mark.parametrize("name", ["recursion", "table"])
def test_a_sentence_for_many_disks_comes_and_goes_with_its_beat(name):
    extra = {key: beat for key, beat in EXTRA_BEATS.items() if key.startswith(name)}

    def said(**options):
        return {beat.key for beat in measured(name, FPS, **options).timeline.beats} & extra.keys()

    fewest, _, most = SCENES[name].disks
    assert said(disks=most) == extra.keys()
    usual = {"recursion.third_start", "recursion.third_end", "recursion.flatten", "table.likewise"}
    assert said() == extra.keys() & usual
    assert said(disks=fewest) == extra.keys() & {"recursion.flatten"}
    assert said(disks=most, skip=tuple(extra.values())) == set()


def test_the_way_back_is_skipped_as_a_whole():
    keys = [beat.key for beat in measured("trace", skip=("trace.unwind",)).timeline.beats]
    assert keys[keys.index("trace.second") + 1] == "trace.tree"


def test_filling_in_a_call_keeps_up_with_a_short_sentence():
    script = {"trace.values": "Fill in the values: spare becomes target."}
    late = lateness("trace", disks=2, script=script)
    assert max(time for mark, time in late.items() if mark.startswith("trace.values")) < 0.5


def test_what_follows_at_a_mark_ends_before_the_next():
    class Marked(HanoiScene):
        def construct(self):
            dot = Dot()
            with self.say("Now {@go}it goes, and {@stop}stops."):
                self.on("go", FadeIn(dot), then=dot.animate.shift(RIGHT))
                self.reached = dot.get_x(), self.time

    x, seconds = play_scene(Marked, Canvas(64, 36, 30))[0].reached
    assert x == pytest.approx(1) and seconds < len("Now it goes, and stops.") / READING_SPEED


def test_cues_are_short_slow_and_in_order(lesson):
    for timeline in lesson:
        cues = [cue for beat in timeline.beats for cue in beat.cues]
        assert [cue.end for cue in cues] == [*(cue.start for cue in cues[1:]), timeline.frames]
        for cue in cues:
            assert len(cue.lines) <= 2
            assert max(map(len, cue.lines)) <= 42
            assert len(cue.text) / ((cue.end - cue.start) / FPS) <= 15


def test_each_beat_has_a_key_of_its_own(lesson):
    keys = [beat.key for timeline in lesson for beat in timeline.beats]
    assert len(keys) == len(set(keys))


def test_every_question_ends_a_slide(lesson):
    slides = [
        [beat for beat in timeline.beats if beat.start in frames]
        for timeline in lesson
        for frames in cut(timeline)
    ]
    assert 20 <= len(slides) <= 40
    assert sum(beats[-1].countdown is not None for beats in slides) == 6
    assert all(beat.countdown is None for beats in slides for beat in beats[:-1])


@pytest.mark.parametrize(
    ("lang", "figures"),
    [
        ("en", ["17 minutes", "12 days", "34 years", "584.5 billion", "42 times", "1883"]),
        ("fr", ["17 minutes", "12 jours", "34 ans", "584,5 milliards", "42 fois", "1883"]),
    ],
)
def test_the_figures_of_the_legend(lang, figures):
    said = " ".join(beat.text for beat in measured("legend", lang=lang).timeline.beats)
    assert [figure for figure in figures if figure not in said] == []


@pytest.mark.slow
@pytest.mark.parametrize("module", sorted({s.location.split(":")[0] for s in EVERY_SCENE.values()}))
def test_the_plain_manim_command_renders_each_file(module, tmp_path):
    file = Path(__file__).parents[2] / "scenes" / f"{module}.py"
    command = [sys.executable, "-m", "manim", "-a", "-s", "-r", "160,90", file]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    expected = sum(info.location.startswith(f"{module}:") for info in EVERY_SCENE.values())
    assert len(list(tmp_path.rglob("*.png"))) == expected
