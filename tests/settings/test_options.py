"""The one model, and the order in which it is filled."""

import re
import tomllib
from pathlib import Path

import pytest

from hanoi_anim import InputError, Peg, parse_position
from hanoi_anim.settings.options import KEYS, Options
from hanoi_anim.settings.request import Request
from hanoi_anim.settings.script_file import load_script
from hanoi_anim.settings.script_writer import script_text
from hanoi_anim.wording.words import Wording


@pytest.fixture
def script(tmp_path):
    def script(settings, head=""):
        path = tmp_path / "cours" / "f.toml"
        path.parent.mkdir(exist_ok=True)
        path.write_text(f"{head}\n[settings]\n{settings}")
        return path

    return script


@pytest.mark.parametrize(
    ("given", "name", "value"),
    [
        ({"theme": " Light"}, "theme", "light"),
        ({"pegs": "123", "to": 2}, "target", Peg.B),
        ({"pegs": ["gauche", "milieu", "droite"], "from_": "Droite"}, "source", Peg.C),
        ({"speed": "0,8"}, "speed", 0.8),
        ({"base_case": "1"}, "base_case", 1),
        ({"size": (640, 360)}, "size", (640, 360)),
        ({"start": "2/1/"}, "start", parse_position("2/1/")),
        ({"captions": False}, "captions", "none"),
        ({"skip": "Rules.One, rules.top,"}, "skip", ("rules.one", "rules.top")),
        ({"beats": "rules.one.."}, "beats", ("rules.one", "")),
    ],
)
def test_values_as_users_write_them(given, name, value):
    assert getattr(Options(**given), name) == value


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"theme": "blue"}, r"theme: 'blue' is not one of dark \| light"),
        ({"theme": "ligth"}, "Did you mean 'light'"),
        ({"them": "dark"}, "no setting 'them'. Did you mean 'theme'"),
        ({"speed": 3}, "speed: 3 is not a number from 0.5 to 2"),
        ({"disks": True}, "whole number"),
        ({"disks": 2.5}, "whole number"),
        ({"split": "perhaps"}, "split: .*boolean"),
        ({"chapters": ["rule"]}, "Did you mean 'rules'"),
        ({"quality": "low", "size": "640x360"}, "only one"),
        ({"beats": "a..b..c"}, "not a beat"),
    ],
)
def test_a_wrong_value_fails_at_once(given, cause):
    with pytest.raises(InputError, match=cause):
        Options(**given)


def test_each_layer_wins_over_the_one_before(script):
    own = Options(theme="light", disks=2, lang="fr", pegs="XYZ")
    path = script('disks = 3\npegs = "123"')
    options = Request("render", path, {"--pegs": "ABC", "--theme": "dark"}).over(own)
    assert (options.lang, options.disks, options.theme) == ("fr", 3, "dark")
    assert options.pegs.names == ("A", "B", "C")
    assert Request("gif", None, {}).over(Options(disks=2)).theme == "light"
    assert Request("gif", None, {}).over(Options(theme="dark")).theme == "dark"


def test_a_flag_displaces_the_scripts_other_way_to_say_it(script):
    path = script('size = "640x360"\nduration = 9\nstart = "2/1/"')
    options = Request("render", path, {"quality": "low", "move_seconds": 1, "disks": 5}).options
    assert (options.size, options.duration, options.start) == (None, None, None)


def test_a_command_passes_over_a_scripts_setting_but_not_a_typed_one(script):
    assert Request("gif", script('voice = "espeak"'), {}).options.voice == "none"
    with pytest.raises(InputError, match="chapters has no effect on 'render'"):
        Request("render", None, {"chapters": ["rules"]})


def test_paths_are_relative_to_the_script(script):
    path = script('voice = "ma voix"')
    assert load_script(path).settings.voice == path.parent / "ma voix"


@pytest.mark.parametrize(
    ("head", "settings", "cause"),
    [
        ("", 'chapters = ["rules", "mine.py:Mine"]', "cannot name a Python file"),
        ("", 'Chapters = "MINE.PY:Mine"', "cannot name a Python file"),
        ("", "sped = 1", "Did you mean 'speed'"),
        ("", 'theme = "lite"', "Did you mean 'light'"),
        ('theme = "light"', "", r"goes under the line \[settings\]"),
        ("[setings]\nspeed = 1", "", "Did you mean 'settings'"),
    ],
)
def test_a_scripts_faults_are_named(script, head, settings, cause):
    with pytest.raises(InputError, match=rf"f\.toml.*{cause}"):
        load_script(script(settings, head))


def test_another_language_wins_only_over_unedited_sentences(script):
    assert Request("lesson", script("", 'language = "fr"'), {"lang": "en"}).words.locale == "en"
    edited = script("", 'language = "fr"\n[rules]\none = "Un seul."')
    with pytest.raises(InputError, match="sentences are in 'fr'"):
        Request("lesson", edited, {"lang": "en"}).words("rules.one")


def test_every_commented_setting_works_once_uncommented_and_is_written_back(script):
    lines = re.findall(r"(?m)^# ([\w-]+ = .*)", script_text(Wording(), Options(), Path()))
    assert [line.split()[0] for line in lines] == [
        key for key in KEYS.values() if key not in ("lang", "code")
    ]
    for line in lines:
        path = script(line)
        written = script_text(Wording(), load_script(path).settings, path.parent)
        assert tomllib.loads(written)["settings"] == tomllib.loads(line)


def test_one_file_serves_every_command(run, tmp_path):
    flags = "--lang fr --pegs XYZ --to Y -n 2 --voice espeak --captions soft --size 160x90 --fps 60"
    run("script", *flags.split(), "--seed", 1, "--skip", "rules.one", "-o", "cours/f.toml")
    script = ("--script", "cours/f.toml")
    moves = run("solve", *script).stdout
    assert moves == "X -> Z\nX -> Y\nZ -> Y\n"
    assert "Correct" in run("check", "-", *script, stdin=moves).stdout
    assert run("gif", "solution", *script).stdout == "media/solution.gif\n"
    assert run("worksheet", *script).stdout == "media/worksheet-fr-1.pdf\n"
    run("board", "1//", *script)
    run("preview", 1, *script)
    assert "1 disque en Y" in " ".join((tmp_path / "media/preview-1.srt").read_text().split())
