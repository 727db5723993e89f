import doctest
import re
from pathlib import Path

import pytest

import hanoi_anim
from hanoi_anim import kit
from hanoi_anim.cli.main import COMMANDS
from hanoi_anim.settings.catalogue import SCENES
from hanoi_anim.settings.options import KEYS

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def read(name):
    return (ROOT / "docs" / name).read_text()


def test_the_api_page_runs_and_lists_every_public_name():
    failed, tried = doctest.testfile(str(ROOT / "docs/api.md"), module_relative=False)
    assert (failed, tried > 0) == (0, True)
    assert [
        name for name in hanoi_anim.__all__ + kit.__all__ if f"`{name}" not in read("api.md")
    ] == []


def test_every_setting_is_in_the_manual():
    assert [key for key in KEYS.values() if f"`{key}`" not in read("settings.md")] == []


def test_every_command_and_scene_is_in_the_manual():
    assert [name for name in COMMANDS if f"`{name}" not in read("commands.md")] == []
    assert [name for name in SCENES if name not in read("scenes.md")] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_gallery_is_light():
    assert sum(path.stat().st_size for path in (ROOT / "media/gallery").iterdir()) < 4_000_000
