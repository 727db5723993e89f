"""The `solution` scene: how a video leads up to its skips."""

from itertools import permutations

import pytest

from hanoi_anim import Peg, Position, moves, position_at
from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.stage.introduction import introduction
from tests.media import measured
from tests.scenes.solution_screen import in_the_boxes, on_the_bars, on_the_ruler

TALL = [{"disks": disks} for disks in range(7, 13)] + [
    {"disks": disks, "rules": rules} for disks in (5, 8) for rules in ("adjacent", "cyclic")
]


@pytest.mark.parametrize("rules", Rules)
@pytest.mark.parametrize(("source", "target"), list(permutations(Peg, 2)))
def test_an_introduction_makes_the_moves_of_the_first_skip(source, target, rules):
    singles, *others = introduction([Transfer.tower(6, source, target)], rules)
    assert all(step.is_move(rules) for step in singles.steps)
    steps = [step for remark in (singles, *others) for step in remark.steps]
    made = [move.as_move() for step in steps for move in step.split(rules=rules)]
    assert made == list(moves(6, source, target, rules))


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("settings", TALL, ids=str)
def test_a_video_introduces_its_skips_within_a_minute(settings, lang):
    played = measured("solution", 30, lang=lang, **settings).timeline
    keys = [beat.key.partition(".")[2] for beat in played.beats if beat.key != "solution.grows"]
    assert keys[:6] == ["caption", "singles", "packs", "so_far", "whole", "boxes"]
    assert {"largest", "rebuild", "solved"} <= set(keys)
    assert played.frames <= 60 * 30
    for beat in played.beats:
        assert len(beat.text) / 15 <= (beat.end - beat.start) / 30 <= 8, beat.key


@pytest.mark.parametrize(
    ("rules", "disks", "top", "singles", "so_far"),
    [("classic", 12, 3, 7, 511), ("adjacent", 5, 2, 8, 26)],
)
def test_the_sentences_count_the_moves_that_were_played(watch, rules, disks, top, singles, so_far):
    seen = watch("solution", disks=disks, rules=rules)
    said = {b.key: b.text for b in measured("solution", disks=disks, rules=rules).timeline.beats}
    assert f"the top {top} take {singles} moves" in said["solution.singles"]
    assert f"{so_far} moves so far" in said["solution.so_far"]
    for key, played in (("singles", singles), ("so_far", so_far)):
        assert seen[key].positions == [
            position_at(Position.tower(disks), played, rules=Rules(rules))
        ]


@pytest.mark.parametrize(
    ("rules", "disks", "heading"),
    [
        ("classic", 12, "disks 1 to 9: 255 + 1 + 255 = 511 moves"),
        ("adjacent", 5, "disks 1 to 3: 8 + 1 + 8 + 1 + 8 = 26 moves"),
    ],
)
def test_the_heading_adds_up_the_moves_of_the_pack(watch, rules, disks, heading):
    assert watch("solution", disks=disks, rules=rules)["so_far"].texts[0] == heading


@pytest.mark.parametrize(
    "settings",
    [
        {"start": "9,5,4,3,2,1/11,8,6/10,7", "target": "A"},
        {"start": "7/5/8,6,4,3,2,1", "target": "B", "rules": "cyclic"},
    ],
    ids=str,
)
def test_no_pack_is_grown_that_later_skips_would_outgrow(settings):
    keys = {beat.key for beat in measured("solution", **settings).timeline.beats}
    assert "solution.skips" in keys
    assert "solution.packs" not in keys


def test_the_first_skip_fills_the_ruler_and_then_takes_its_place_in_it(watch):
    seen = watch("solution", disks=8)
    spread, tiny = (sorted(seen[key].bars, key=lambda bar: bar[1]) for key in ("so_far", "whole"))
    for bars in (spread, tiny):
        assert [disk for *_, disk in bars] == [move.disk for move in moves(5)]
    assert spread[-1][1] > 6 and tiny[-1][1] < -5
    assert not on_the_ruler(seen["so_far"])
    assert on_the_bars(seen["whole"]) == list("6768676")
    assert in_the_boxes(seen["whole"]) == [["31 moves"]]
    assert in_the_boxes(seen["boxes"])[0] == ["8 disks, A → C"]
