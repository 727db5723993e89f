"""The `solution` scene: its length, and what is said when."""

import pytest

from hanoi_anim import Position, moves
from hanoi_anim.render.job import Canvas
from hanoi_anim.settings.options import Options
from hanoi_anim.stage.pacing import pace
from tests.media import drawn, measured, scene
from tests.scenes.solution_screen import AS_A_GIF

FPS = 10


@pytest.mark.parametrize("disks", range(1, 13))
def test_a_solution_paces_itself_and_counts_every_move(disks):
    played = measured("solution", 25, disks=disks, **AS_A_GIF)
    texts = [getattr(each, "text", "") for each in played.get_mobject_family_members()]
    assert played.timeline.frames <= 1000
    assert f"move {2**disks - 1:,} of {2**disks - 1:,}" in texts


@pytest.mark.parametrize("disks", range(7, 13))
def test_a_long_solution_skips_an_eighth_at_a_time(disks):
    steps = pace(Position.tower(disks), Options(), 38, 2).transfers
    assert [step.disks for step in steps[::2]] == [range(1, disks - 2)] * 8
    flown = [move for move in moves(disks) if move.disk > disks - 3]
    assert [step.as_move() for step in steps[1::2]] == flown


def test_a_first_skip_waits_for_the_sentence_that_explains_it(watch):
    settings = {"disks": 5, "rules": "adjacent", **AS_A_GIF}
    seen = watch("solution", **settings)
    assert list(seen)[:2] == ["caption", "blocks"]
    assert seen["caption"].positions == [Position.tower(5)]
    assert "take 26 moves" in measured("solution", **settings).timeline.beats[1].text


@pytest.mark.parametrize(("disks", "duration"), [(1, 30), (12, 2), (8, 12.4), (8, 30)])
@pytest.mark.parametrize("fps", [25, 30])
def test_a_duration_is_kept_to_the_frame(disks, duration, fps):
    frames = measured("solution", fps, disks=disks, duration=duration).timeline.frames
    assert frames == fps * duration


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("disks", range(4, 13))
def test_a_solution_is_talked_through(disks, lang):
    beats = measured("solution", 30, disks=disks, lang=lang, **AS_A_GIF).timeline.beats
    keys = [beat.key.partition(".")[2] for beat in beats]
    assert ("blocks" in keys) == (disks >= 7)
    assert keys[0] == "caption"
    assert {"hops" if disks >= 7 else "bars", "largest", "rebuild"} <= set(keys)
    assert keys[-1] == "solved"
    for beat in beats:
        assert len(beat.text) / 15 <= (beat.end - beat.start) / 30 <= 8, beat.key


@pytest.mark.parametrize(
    ("settings", "key"),
    [
        ({"start": "4,3,2,1/5/"}, "solution.rebuild"),
        ({"start": "7,6,5,4,3/8/2,1", "rules": "cyclic"}, "solution.skips"),
    ],
)
def test_a_solution_whose_largest_disk_moves_early_is_still_explained(settings, key):
    keys = [beat.key for beat in measured("solution", **settings).timeline.beats]
    assert keys[0] == "solution.caption"
    assert key in keys


def test_a_video_runs_longer_rather_than_leave_one_sentence_over_all_its_moves():
    start = "7,5,4/6,3,2/1"
    video, gif = (measured("solution", 30, start=start, **more).timeline for more in ({}, AS_A_GIF))
    assert len(gif.beats) == 1 and gif.frames <= 38 * 30
    assert len(video.beats) >= 6 and video.frames <= 60 * 30


def test_a_teachers_longer_remark_is_said_whole_and_none_is_lost():
    text = "Each bar below stands for one move, and is taller when the disk is larger."
    usual = measured("solution").timeline.beats
    beats = measured("solution", script={"solution.bars": text}).timeline.beats
    assert [beat.key for beat in beats] == [beat.key for beat in usual]
    (bars,) = (beat for beat in beats if beat.key == "solution.bars")
    assert bars.text == text
    assert (bars.end - bars.start) / FPS >= len(text) / 15


@pytest.mark.parametrize("fps", [1, 5, 15])
@pytest.mark.parametrize("disks", [3, 4, 5, 9])
def test_remarks_and_the_tick_stay_within_the_longest_length(disks, fps):
    assert measured("solution", fps, disks=disks, **AS_A_GIF).timeline.frames <= 38 * fps + 1
    longest = 60 if disks >= 7 else 38
    assert measured("solution", fps, disks=disks).timeline.frames <= longest * fps + 1


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("disks", [4, 5, 6, 7, 12])
def test_a_preview_is_short_but_still_talked_through(disks, lang):
    played = measured("solution", disks=disks, longest=20, builds_up=False, lang=lang).timeline
    assert ("solution.blocks" in [beat.key for beat in played.beats]) == (disks >= 6)
    assert "solution.rebuild" in [beat.key for beat in played.beats]
    assert played.frames <= 20 * FPS + 1


def test_a_short_caption_still_has_time_to_show_the_goal():
    first = measured("solution", disks=9, script={"solution.caption": "Look."}).timeline.beats[0]
    assert first.end >= 2 * FPS


def test_the_tick_adds_no_time_to_a_teachers_pace():
    assert measured("solution", move_seconds=1.2).timeline.frames == 19.6 * FPS


def test_skipping_the_caption_of_a_solution_skips_all_that_is_said_over_it():
    assert measured("solution", disks=7, skip=["solution.caption"]).timeline.beats == ()


def test_a_solution_waits_for_a_long_caption():
    text = " ".join(f"This is sentence number {number}." for number in range(9))
    beat, _ = measured("solution", disks=1, script={"solution.caption": text}).timeline.beats
    assert " ".join(cue.text for cue in beat.cues) == text
    assert beat.end / FPS >= len(text) / 15


@pytest.mark.parametrize(
    ("settings", "keys"),
    [
        ({"disks": 1}, "caption solved"),
        ({"disks": 3}, "caption bars solved"),
        ({"disks": 2, "rules": "adjacent"}, "caption bars solved"),
    ],
)
def test_a_short_solution_has_a_few_short_sentences(settings, keys):
    beats = measured("solution", **settings).timeline.beats
    assert [beat.key.partition(".")[2] for beat in beats] == keys.split()
    assert all(beat.end - beat.start <= 8 * FPS for beat in beats)


def test_the_shortest_clip_at_the_lowest_rate():
    assert len(drawn(scene("solution", duration=2), Canvas(64, 36, 1), range(9))) == 2


@pytest.mark.parametrize("longest", [20, 38])
def test_a_late_first_skip_is_explained_as_it_is_packed(longest):
    beats = measured("solution", start="7,6,5,4,3,2,1/8/", longest=longest).timeline.beats
    keys = [beat.key.partition(".")[2] for beat in beats]
    assert keys[:4] == ["caption", "largest", "rebuild", "blocks"]


@pytest.mark.parametrize(("lang", "fps"), [("en", 30), ("fr", 25)])
def test_a_long_solution_with_no_skip_keeps_its_remarks(lang, fps):
    beats = measured("solution", fps, disks=4, rules="adjacent", lang=lang).timeline.beats
    assert {"solution.bars", "solution.largest", "solution.rebuild"} <= {b.key for b in beats}


@pytest.mark.parametrize(
    "settings", [{"start": "12,9,4,1/11,8,7,2/10,6,5,3"}, {"disks": 6, "rules": "cyclic"}]
)
def test_skips_of_several_lengths_are_not_given_one_count(settings):
    keys = {beat.key for beat in measured("solution", **settings, **AS_A_GIF).timeline.beats}
    assert "solution.skips" in keys and "solution.blocks" not in keys
