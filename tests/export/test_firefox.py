"""The main path of each page, in Firefox. Playwright cannot drive the system's own build."""

import shutil
import socket

import pytest
from marionette_driver import By, Wait
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

from tests.media import SMALL


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    path = shutil.which("firefox-esr") or shutil.which("firefox")
    assert path, "Firefox is missing: run make test."
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    prefs = {"network.dns.disabled": True, "media.autoplay.default": 0}
    folder = str(tmp_path_factory.mktemp("firefox"))
    driver = Marionette(bin=path, port=port, headless=True, prefs=prefs, gecko_log=f"{folder}/log")
    driver.start_session()
    yield driver
    driver.cleanup()


class Page:
    def __init__(self, driver, address):
        self.driver = driver
        driver.navigate(address)

    def __getitem__(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def shows(self, selector, text):
        return Wait(self.driver, 40).until(lambda _: text in self[selector].text)


def test_the_game_the_viewer_and_the_deck(run, tmp_path, firefox):
    run("play", "1", "-o", "game.html")
    page = Page(firefox, (tmp_path / "game.html").as_uri())
    page[".peg"].click()
    page[".peg:nth-of-type(3)"].click()
    assert page.shows("#message", "Solved in 1 move")

    run("preview", "8", "-o", "level.html")
    page = Page(firefox, (tmp_path / "level.html").as_uri() + "#99")
    page["#ruler"].send_keys(Keys.ARROW_RIGHT)
    assert page.shows("#current", "Move 100: disk 3 from A to B.")

    run("slides", "--chapters", "rules", *SMALL, "-o", "deck.html")
    page = Page(firefox, (tmp_path / "deck.html").as_uri())
    page["#next"].click()
    page["body"].send_keys(" N")
    assert page.shows("output", "3 / 4")
    assert page["aside"].is_displayed()


def test_the_lesson_page(run, tmp_path, firefox):
    # WebM: Firefox leaves H.264 to a system library that may be missing.
    run("lesson", "--chapters", "table", "--page", "--voice", "none", *SMALL, "-o", "a.webm")
    page = Page(firefox, (tmp_path / "a.html").as_uri())
    page["#stop"].click()
    page[".asked"].click()
    assert page.shows("#question", "How many moves for 5 disks?")
    page["#resume"].click()
    assert page.shows(".beat[aria-current]", "31 moves")
