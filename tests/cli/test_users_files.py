"""No output costs the user an input, or work of their own."""

import os
import signal
import subprocess
import time
from functools import partial
from pathlib import Path

import pytest

from hanoi_anim.support.errors import RenderError
from hanoi_anim.support.outputs import Outputs, write_file
from tests.conftest import COMMAND
from tests.media import SMALL, names_in

MOVES = "A -> B\nA -> C\nB -> C\n"


@pytest.mark.parametrize(
    ("name", "text", "line"),
    [
        ("mv.srt", MOVES, "replay mv.srt --captions soft -o mv.mp4"),
        ("p.html", "format = 1", "play --script p.html -o p.html"),
        ("p.html", "format = 1", "lesson --script p.html --page -o p.mp4"),
        ("logo.png", "", "render opening --logo logo.png -o ./logo.png"),
    ],
)
def test_an_input_is_never_replaced(refused, tmp_path, name, text, line):
    (tmp_path / name).write_text(text)
    assert "one of this command's inputs" in refused(*line.split())
    assert (names_in(tmp_path), (tmp_path / name).read_text()) == ([name], text)


def test_corrected_subtitles_are_kept_and_untouched_ones_replaced(run, tmp_path):
    def render(disks):
        return run("render", "solution", "-n", disks, "--captions", "soft", *SMALL, "-o", "a.mp4")

    render(1)
    assert "kept" not in render(2).stderr
    (tmp_path / "a.srt").write_text("mine")
    assert "a.kept-1.srt" in render(2).stderr
    assert (tmp_path / "a.kept-1.srt").read_text() == "mine"
    assert names_in(tmp_path) == ["a.kept-1.srt", "a.mp4", "a.srt", "a.vtt"]


def test_two_students_with_one_file_name_get_two_clips(run, tmp_path):
    for student, text in (("ana", MOVES), ("ben", "A -> C\n")):
        (tmp_path / student).mkdir()
        (tmp_path / student / "moves.txt").write_text(text)
        said = run("replay", f"{student}/moves.txt", *SMALL).stderr
    assert "replay-moves.kept-1.mp4" in said
    assert len(names_in(tmp_path / "media")) == 2


def test_links_are_followed_and_special_files_refused(run, refused, tmp_path):
    (tmp_path / "link.svg").symlink_to("real.svg")
    run("board", "1//", "-o", "link.svg")
    assert (tmp_path / "link.svg").is_symlink()
    assert "<svg" in (tmp_path / "real.svg").read_text()
    (tmp_path / "real.svg").chmod(0o444)
    assert "read-only" in refused("board", "1//", "-o", "link.svg")
    os.mkfifo(tmp_path / "pipe.svg")
    assert "not a regular file" in refused("board", "1//", "-o", "pipe.svg")


def test_a_set_stays_whole_when_one_file_is_locked(tmp_path, monkeypatch):
    paths, replace = (
        [write_file(tmp_path / name, "old") for name in ("a.mp4", "a.srt")],
        Path.replace,
    )

    def locked(source, target):
        if paths[1] in (source, target):
            raise PermissionError(13, "Access is denied")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", locked)
    with pytest.raises(RenderError, match=r"a\.srt.*a\.new-1\.mp4"), Outputs() as outputs:
        for path in paths:
            outputs.write(path, "new")
    assert {name: (tmp_path / name).read_text() for name in names_in(tmp_path)} == {
        "a.mp4": "old",
        "a.srt": "old",
        "a.new-1.mp4": "new",
        "a.new-1.srt": "new",
    }


def test_a_hang_up_leaves_nothing(tmp_path, environment):
    line = [*COMMAND, "render", "recursion", "-o", "a.mp4"]
    env = environment | {"TMPDIR": str(tmp_path)}
    # The tests themselves may be under nohup.
    heed = partial(signal.signal, signal.SIGHUP, signal.SIG_DFL)
    with subprocess.Popen(line, cwd=tmp_path, env=env, preexec_fn=heed) as child:
        while len(names_in(tmp_path)) < 2 and child.poll() is None:
            time.sleep(0.05)
        child.send_signal(signal.SIGHUP)
    assert (child.returncode, names_in(tmp_path)) == (129, [])


def test_a_name_that_is_not_utf_8(run, tmp_path):
    name = os.fsdecode(b"caf\xe9")
    run("lesson", "--chapters", "recap", "--voice", "none", "--page", *SMALL, "-o", f"{name}.mp4")
    assert 'src="caf%E9.mp4"' in (tmp_path / f"{name}.html").read_text()


def test_limits_and_text_that_stays_text(run, refused, tmp_path):
    (tmp_path / "s.toml").write_text(f'[rules]\ngoal = "{"word " * 2000}"')
    assert "limit is 5,000" in refused("render", "rules", "--script", "s.toml")
    (tmp_path / "s.toml").write_text('[rules]\ngoal = "שלום"')
    assert "right-to-left" in refused("render", "rules", "--script", "s.toml")
    rows = run("solve", 2, "--format", "csv", "--pegs", "=1+1,@a,-2").stdout.splitlines()
    assert rows[1:3] == ["1,1,'=1+1,'@a", "2,2,'=1+1,'-2"]
    code_page = {"PYTHONIOENCODING": "cp1252"}
    assert "é -> 塔" in run("solve", 1, "--pegs", "é,b,塔", env=code_page).stdout


@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        ("self.add_sound('a.wav')", "add_sound works only"),
        ("self.play(Wait(1), subcaption='a')", "add_subcaption works only"),
        ("self.heading('汉诺塔')", "no font has"),
    ],
)
def test_what_a_users_scene_cannot_have_is_refused(refused, tmp_path, statement, cause):
    (tmp_path / "mine.py").write_text(
        "from manim import Wait\nfrom hanoi_anim.kit import HanoiScene\n"
        f"class Mine(HanoiScene):\n    def construct(self):\n        {statement}\n"
    )
    assert cause in refused("render", "mine.py:Mine", *SMALL)
