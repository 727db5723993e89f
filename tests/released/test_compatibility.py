"""What each release wrote or offered, in a folder named by its commit, must still work."""

import doctest
import json
import re
import tomllib
from importlib import import_module
from pathlib import Path

import av
import pytest

import hanoi_anim
from hanoi_anim import Peg, kit, render_lesson, render_scene
from hanoi_anim.cli.main import cli
from hanoi_anim.settings.catalogue import LOOPS, SCENES
from hanoi_anim.settings.request import Request
from hanoi_anim.wording.words import flatten
from tests.media import measured, record
from tests.scenes.screen import screens

RELEASES = [path.parent for path in Path(__file__).parent.glob("*/flags.json")]
pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)


@pytest.mark.parametrize("lang", ["en", "fr"])
def test_its_scripts_load_whole_and_every_scene_can_say_them(release, lang, monkeypatch):
    path = release / f"script-{lang}.toml"
    saved = dict(flatten(tomllib.loads(path.read_text())))
    words = Request("lesson", path, {}).words
    assert {"format": 1, "language": words.lang} | words.overrides == saved
    for name in SCENES.keys() - {loop.name for loop in LOOPS}:
        assert measured(name, lang=lang, script=words.overrides).timeline.beats
    # The picture must not run ahead of a sentence that says less than today's.
    shown = screens("legend-answer", monkeypatch, lang=lang, script=words.overrides)["more"].texts
    assert words("legend-answer.years", count=34) in shown


def test_its_flags_exist(release):
    for command, flags in json.loads((release / "flags.json").read_text()).items():
        offered = {flag for option in cli.get_command(None, command).params for flag in option.opts}
        assert set(flags) <= offered, command


def test_its_documented_names_import_and_its_example_runs(release):
    cells = re.findall(r"(?m)^\| (`.*?) \|", (release / "api.md").read_text())
    names = {name for cell in cells for name in re.findall(r"`(\w+)", cell)}
    assert len(names) > 20
    assert [n for n in names if not (hasattr(hanoi_anim, n) or hasattr(kit, n))] == []
    assert doctest.testfile(str(release / "api.md"), module_relative=False).failed == 0
    modules = "binary call_trace graph legend minimal recursion replay reuse rules solution table"
    assert all(import_module(f"hanoi_anim.scenes.{module}") for module in modules.split())


def test_its_options_read_as_they_did(release):
    options = kit.Options(pegs=kit.PegNames.parse("XYZ"), target=Peg.B, captions=False, base_case=1)
    assert (options.pegs[options.target], bool(options.captions)) == ("Y", False)
    assert kit.Options().captions


def test_its_example_scene_renders(release, tmp_path):
    (tmp_path / "detour.py").write_text((release / "detour.txt").read_text())
    assert (
        render_scene(
            f"{tmp_path}/detour.py:Detour", tmp_path / "a.gif", size="96x64", fps=2
        ).seconds
        > 10
    )


@pytest.mark.slow
def test_recordings_under_its_keys_are_all_heard(release, tmp_path):
    keys = [line.split()[0] for line in (release / "beats-en.txt").read_text().splitlines()]
    for key in keys:
        record(tmp_path / f"{key}.wav", seconds=0.3)
    chapters = ["lesson", "binary", "graph"]
    film = render_lesson(tmp_path / "a.mp4", chapters=chapters, voice=tmp_path, size="96x64", fps=2)
    with av.open(str(film.path)) as file:
        loud = [abs(frame.to_ndarray()).max() > 0.05 for frame in file.decode(audio=0)]
    onsets = sum(now and not before for before, now in zip([False, *loud], loud, strict=False))
    assert onsets == len(keys)
