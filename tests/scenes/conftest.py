from functools import partial

import pytest

from tests.scenes.screen import screens


@pytest.fixture
def watch(monkeypatch):
    return partial(screens, monkeypatch=monkeypatch)
