import pytest
import srt

from hanoi_anim import Position, moves, position_at
from hanoi_anim.marking.mark import mark_text
from hanoi_anim.marking.report import Task
from hanoi_anim.marking.storyline import Jump, storyline
from hanoi_anim.wording.words import Wording
from tests.media import SMALL, gif_images, measured


def listed(pairs):
    return "".join(f"{source} -> {target}\n" for source, target in pairs)


def solved(disks):
    return [move.source.name + move.target.name for move in moves(disks)]


def replayed(pairs, disks):
    attempt = mark_text(listed(pairs), Task(Position.tower(disks)), Wording()).attempt
    return measured("replay", start=attempt.start, replay=storyline(attempt)), attempt


@pytest.mark.parametrize(
    ("pairs", "keys", "words"),
    [
        ("AB AC BC", "optimal", "3 moves"),
        ("AC CB AC BC", "wasted onward solved", "4 moves, where 3"),
        ("AB AC BC CA AC", "extra onward solved", "5 moves"),
        ("AC AB CB", "wrong_peg", "on B instead of C"),
        ("AB AC", "unfinished", "1 move from the goal. The next good move is B\u00a0→\u00a0C"),
        ("AB AB", "larger_on_smaller", "Move 2 is illegal: disk 2"),
        ("AB CA", "empty_source", "no disk on C"),
        ("AB AC BB", "same_peg", "Move 3"),
    ],
)
def test_each_verdict_has_its_ending(pairs, keys, words):
    scene, attempt = replayed(pairs.split(), 2)
    beats = list(scene.timeline.beats)
    if attempt.slip:
        assert scene.words(f"check.slip.{attempt.slip}") in beats.pop().text
    assert [beat.key for beat in beats[1:]] == [f"replay.{key}" for key in keys.split()]
    assert words in beats[-1].text
    assert scene.towers.position == attempt.judgement.end


def test_a_long_correct_stretch_is_passed_quickly():
    scene, attempt = replayed([*solved(12)[:3000], "AA"], 12)
    jumps = [part for part in scene.story.before_waste if isinstance(part, Jump)]
    assert jumps
    assert all(position == position_at(attempt.start, number) for number, position in jumps)
    assert scene.towers.position == position_at(attempt.start, 3000)
    assert scene.timeline.frames < 10 * 20


def test_a_clip_from_standard_input(run, tmp_path):
    done = run("replay", "-", "-n", 2, "--captions", "soft", *SMALL, stdin=listed(["AB", "AB"]))
    assert "2 disks" in done.stderr
    *_, last = srt.parse((tmp_path / "media/replay.srt").read_text())
    assert "illegal" in last.content


def test_lines_in_any_script_stay_text(run, tmp_path):
    (tmp_path / "a.txt").write_text("".join(f"移动 #x <b> {a} -> {b}\n" for a, b in solved(2)))
    assert "ellipsis" in run("replay", "a.txt", *SMALL, "-o", "a.gif").stderr
    assert sum(1 for _ in gif_images(tmp_path / "a.gif")) > 10


@pytest.mark.parametrize(
    ("text", "cause"), [("hello", "a.txt"), (listed(solved(13)), "1 to 12")], ids=["prose", "13"]
)
def test_refusals(refused, tmp_path, text, cause):
    (tmp_path / "a.txt").write_text(text)
    assert cause in refused("replay", "a.txt")
