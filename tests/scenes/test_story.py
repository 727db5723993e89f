"""What the scenes say, and for how long."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from hanoi_anim.export.deck.contents import cut
from hanoi_anim.render.job import Canvas
from hanoi_anim.settings.catalogue import EXTRA_BEATS, FURTHER, LESSON, SCENES, SHORT
from hanoi_anim.stage.timeline import READING_SPEED
from hanoi_anim.wording.words import LANGUAGES
from tests.media import EVERY_SCENE, drawn, measured, scene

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

    most = SCENES[name].disks[-1]
    assert said(disks=most) == extra.keys()
    assert said() == said(disks=most, skip=tuple(extra.values())) == set()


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


@pytest.mark.parametrize("disks", range(1, 13))
def test_a_solution_paces_itself_and_counts_every_move(disks):
    played = measured("solution", 25, disks=disks)
    texts = [getattr(each, "text", "") for each in played.get_mobject_family_members()]
    assert played.timeline.frames <= 1000
    assert f"move {2**disks - 1:,} of {2**disks - 1:,}" in texts


@pytest.mark.parametrize(("disks", "duration"), [(1, 30), (12, 2), (8, 12.5)])
def test_a_duration_is_kept_to_the_frame(disks, duration):
    assert measured("solution", 30, disks=disks, duration=duration).timeline.frames == 30 * duration


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("disks", [4, 5, 6, 7, 9, 12])
def test_a_solution_is_talked_through(disks, lang):
    beats = measured("solution", 30, disks=disks, lang=lang).timeline.beats
    keys = [beat.key.partition(".")[2] for beat in beats]
    assert ("blocks" in keys) == (disks >= 7)
    assert keys[0] == "caption" and {"bars", "largest", "rebuild"} <= set(keys)
    for beat in beats:
        assert len(beat.text) / 15 <= (beat.end - beat.start) / 30 <= 8, beat.key


@pytest.mark.parametrize(
    ("settings", "key"),
    [
        ({"start": "4,3,2,1/5/"}, "solution.rebuild"),
        ({"start": "7,6,5,4,3/8/2,1", "rules": "cyclic"}, "solution.blocks"),
    ],
)
def test_a_solution_whose_largest_disk_moves_early_is_still_explained(settings, key):
    keys = [beat.key for beat in measured("solution", **settings).timeline.beats]
    assert keys[0] == "solution.caption"
    assert key in keys


def test_a_teachers_longer_remark_is_said_whole_and_none_is_lost():
    text = "Each bar below stands for one move, and is taller when the disk is larger."
    usual = measured("solution").timeline.beats
    beats = measured("solution", script={"solution.bars": text}).timeline.beats
    assert [beat.key for beat in beats] == [beat.key for beat in usual]
    assert beats[1].text == text
    assert (beats[1].end - beats[1].start) / FPS >= len(text) / 15


@pytest.mark.parametrize("fps", [1, 5, 15])
@pytest.mark.parametrize("disks", [3, 4, 5, 9])
def test_remarks_and_the_tick_stay_within_the_longest_length(disks, fps):
    assert measured("solution", fps, disks=disks).timeline.frames <= 38 * fps + 1


def test_the_tick_adds_no_time_to_a_teachers_pace():
    assert measured("solution", move_seconds=1.2).timeline.frames == 19.6 * FPS


def test_skipping_the_caption_of_a_solution_skips_all_that_is_said_over_it():
    assert measured("solution", disks=7, skip=["solution.caption"]).timeline.beats == ()


def test_a_solution_waits_for_a_long_caption():
    text = " ".join(f"This is sentence number {number}." for number in range(9))
    (beat,) = measured("solution", disks=1, script={"solution.caption": text}).timeline.beats
    assert " ".join(cue.text for cue in beat.cues) == text
    assert beat.end / FPS >= len(text) / 15


def test_the_shortest_clip_at_the_lowest_rate():
    assert len(drawn(scene("solution", duration=2), Canvas(64, 36, 1), range(9))) == 2


@pytest.mark.slow
@pytest.mark.parametrize("module", sorted({s.location.split(":")[0] for s in EVERY_SCENE.values()}))
def test_the_plain_manim_command_renders_each_file(module, tmp_path):
    file = Path(__file__).parents[2] / "scenes" / f"{module}.py"
    command = [sys.executable, "-m", "manim", "-a", "-s", "-r", "160,90", file]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    expected = sum(info.location.startswith(f"{module}:") for info in EVERY_SCENE.values())
    assert len(list(tmp_path.rglob("*.png"))) == expected
