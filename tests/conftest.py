import os
import shutil
import subprocess
import sys

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

COMMAND = [sys.executable, "-m", "hanoi_anim"]


def pytest_collection_modifyitems(items):
    """A test that starts the command or a browser is left out of the quick run."""
    for item in items:
        if {"environment", "browser"} & set(item.fixturenames):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True, scope="session")
def english_user_with_a_cache_of_its_own(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HANOI_ANIM_CACHE", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("LC_ALL", "C.UTF-8")
        yield


@pytest.fixture
def environment(tmp_path_factory):
    """An English user with no display and an empty cache."""
    hidden = {"DISPLAY", "WAYLAND_DISPLAY", "LC_ALL", "LC_MESSAGES", "LANGUAGE"}
    kept = {name: value for name, value in os.environ.items() if name not in hidden}
    return kept | {"LANG": "C.UTF-8", "HANOI_ANIM_CACHE": str(tmp_path_factory.mktemp("cache"))}


@pytest.fixture
def run(tmp_path, environment):
    """Runs the real command in an empty folder, and checks its exit status."""

    def run(*arguments, status=0, stdin="", cwd=tmp_path, env=None):
        done = subprocess.run(
            [*COMMAND, *map(str, arguments)],
            input=stdin,
            capture_output=True,
            text=True,
            cwd=cwd,
            env=environment | (env or {}),
        )
        assert done.returncode == status, done.stderr
        assert "Traceback" not in done.stderr
        return done

    return run


@pytest.fixture
def refused(run):
    """Runs a command that must fail with one line and status 2. Gives that line."""

    def refused(*arguments, **options):
        done = run(*arguments, status=2, **options)
        assert done.stdout == ""
        (line,) = done.stderr.splitlines()
        return line

    return refused


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    path = (
        os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
    )
    assert path, "Chromium is missing: run make test, or set CHROMIUM."
    quiet = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=path, args=quiet)
        yield chromium
        chromium.close()
