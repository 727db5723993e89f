"""The `solution` scene: the sentences and the pace of a tall tower's build-up."""

from itertools import permutations

import pytest

from hanoi_anim import Peg, Position, moves, position_at
from hanoi_anim.mobjects.fast_forward import FastForward
from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.stage.build_up import build_up
from hanoi_anim.wording.words import built_in
from tests.media import measured
from tests.scenes.solution_screen import (
    TALL,
)

TO_THE_NEXT_PEG = [{"disks": 8, "rules": rules, "to": "B"} for rules in ("adjacent", "cyclic")]
WHOLE = Transfer.tower(7, Peg.A, Peg.C)


def keys_of(**settings):
    return [beat.key[9:] for beat in measured("solution", 25, **settings).timeline.beats]


@pytest.mark.parametrize("rules", Rules)
@pytest.mark.parametrize(("source", "target"), list(permutations(Peg, 2)))
def test_the_towers_of_a_build_up_make_the_solvers_moves(source, target, rules):
    remarks = build_up(Transfer.tower(7, source, target), rules, lambda _: 0, 60)
    top, *towers = (tower for remark in remarks if remark.seconds for tower in remark.towers)
    steps = [top, *(step for tower in towers for step in tower.parts(rules)[1:])]
    made = [move.as_move() for step in steps for move in step.split(rules=rules)]
    assert made == list(moves(7, source, target, rules))


def test_the_picture_goes_on_for_as_long_as_its_sentence_is_read():
    _, *remarks = build_up(WHOLE, Rules.CLASSIC, lambda _: 9, 90)
    assert {each.rest + each.seconds for each in remarks} == {9}


def test_there_is_none_without_the_time_or_the_disks():
    assert build_up(WHOLE, Rules.CLASSIC, lambda _: 0, 30) == []
    assert build_up(Transfer.tower(5, Peg.A, Peg.C), Rules.CLASSIC, lambda _: 0, 60) == []


@pytest.mark.parametrize(
    ("disks", "keys"),
    [
        (7, ""),
        (8, "fine"),
        (9, "fine always"),
        (10, "quicker always onward"),
        (12, "quicker always onward"),
    ],
)
def test_a_taller_tower_has_more_sentences(disks, keys):
    said = f"caption plan deeper down singles follow swap twice {keys} last solved"
    assert keys_of(disks=disks) == said.split()


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("settings", TALL + TO_THE_NEXT_PEG, ids=str)
def test_a_video_is_built_up_within_a_minute(settings, lang):
    played = measured("solution", 30, lang=lang, **settings).timeline
    keys = [beat.key[9:] for beat in played.beats]
    assert keys[:4] == ["caption", "plan", "deeper", "down"] and keys[-2:] == ["last", "solved"]
    assert not ({"follow", "swap", "twice"} if "rules" in settings else {"packs", "larger"}) & set(
        keys
    )
    assert played.frames <= 60 * 30
    for beat in played.beats:
        assert len(beat.text) / 15 <= (beat.end - beat.start) / 30 <= 8, beat.key


@pytest.mark.parametrize(
    "settings",
    [
        {"disks": 12, "pegs": "gauche,milieu,droite"},
        {"disks": 8, "rules": "adjacent", "pegs": "123"},
    ],
    ids=str,
)
def test_longer_names_for_the_pegs_leave_time_for_it(settings):
    assert "quicker" in keys_of(lang="fr", **settings)


@pytest.mark.parametrize("start", ["9/10,7,6,5,4,3,2,1/8", "9,5,4,3,2,1/11,8,6/10,7"])
def test_a_scattered_start_is_commented_on_instead(start):
    keys = keys_of(start=start, to="A")
    assert "plan" not in keys and {"blocks", "skips"} & set(keys)


@pytest.mark.parametrize(
    ("rules", "disks", "key", "words", "played"),
    [
        ("classic", 12, "plan", "To free disk 12, the 11 smaller ones must go to B", 0),
        ("classic", 12, "deeper", "to free disk 11, those above it must go to C", 0),
        ("classic", 12, "down", "up to the top 4: a tower", 0),
        ("classic", 12, "singles", "3 disks go to B. That takes 7 moves", 7),
        ("classic", 12, "follow", "Disk 4 is free. The other 3 follow in 7 moves again", 15),
        ("classic", 12, "swap", "Disk 5 can now go to B. So B is", 31),
        ("classic", 11, "swap", "Disk 5 can now go to C. So C is", 31),
        ("classic", 12, "twice", "twice as many moves, plus one", 63),
        ("classic", 12, "onward", "until 11 disks are on B", 2047),
        ("classic", 10, "onward", "until 9 disks are on B", 511),
        (
            "classic",
            12,
            "last",
            "Disk 12 can reach C. That leaves the same kind of puzzle, with 11",
            4095,
        ),
        ("classic", 4, "aside", "to free disk 3, the smaller ones must end up on C", 3),
        ("classic", 4, "back", "Disk 3 moves, and the smaller ones go back", 7),
        ("adjacent", 5, "plan", "To free disk 5, the 4 smaller ones must go to C", 0),
        ("adjacent", 5, "singles", "2 disks go to C. That takes 8 moves", 8),
        ("cyclic", 5, "packs", "fast-forward the 5 moves after it", 21),
    ],
)
def test_the_sentences_count_the_moves_that_are_played(watch, rules, disks, key, words, played):
    beats = measured("solution", 25, disks=disks, rules=rules).timeline.beats
    said = {beat.key: beat.text for beat in beats}
    assert words in said[f"solution.{key}"]
    position = position_at(Position.tower(disks), played, rules=Rules(rules))
    assert watch("solution", rate=25, disks=disks, rules=rules)[key].positions == [position]


def test_a_numbered_peg_is_called_one_unless_the_teacher_wrote_the_sentence():
    unedited = {"solution.caption": built_in("en")["solution.caption"]}
    script = unedited | {"solution.plan": "The others go to rod {spare}."}
    caption, plan, *_ = measured("solution", 25, disks=8, pegs="123", script=script).timeline.beats
    assert "8 disks to peg 3 takes" in caption.text
    assert plan.text == "The others go to rod 2."


@pytest.mark.parametrize(("disks", "rules"), [(12, "classic"), (8, "adjacent")])
@pytest.mark.parametrize("letters", [10, 90, 170])
def test_a_long_sentence_never_makes_a_step_flash_by(disks, rules, letters, monkeypatch):
    paces, build = [], FastForward.__init__

    def noted(run, board, steps, counts, seconds, *more):
        paces.append(seconds / len(steps))
        build(run, board, steps, counts, seconds, *more)

    monkeypatch.setattr(FastForward, "__init__", noted)
    key = "solution.swap" if rules == "classic" else "solution.packs"
    measured("solution", 25, disks=disks, rules=rules, script={key: "a " * (letters // 2)})
    assert min(paces) >= 0.6
