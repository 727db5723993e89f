"""The gallery's picture of the game: a hint, part of the way through level 5."""

import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from hanoi_anim.handouts.game.document import game_page
from hanoi_anim.notation.pegs import LETTERS
from hanoi_anim.settings.theme import LIGHT
from hanoi_anim.support.files import Outputs
from hanoi_anim.wording.words import Wording


def draw(output: Path) -> None:
    """Needs Chromium, on the PATH or named by CHROMIUM."""
    path = os.environ.get("CHROMIUM") or shutil.which("chromium")
    with TemporaryDirectory() as folder, sync_playwright() as playwright, Outputs() as outputs:
        # Only a page with an address has storage, and without storage the game shows a warning.
        game = Path(folder, "game.html")
        game.write_text(game_page(Wording("en"), LIGHT, LETTERS, level=5), encoding="utf-8")
        chromium = playwright.chromium.launch(
            executable_path=path or shutil.which("chromium-browser"),
            args=["--disable-background-networking", "--disable-component-update"],
        )
        page = chromium.new_page(viewport={"width": 1280, "height": 720}, reduced_motion="reduce")
        page.goto(game.as_uri())
        page.click("#step", click_count=12)
        page.click("#hint")
        page.mouse.move(0, 0)
        outputs.draft(output).write_bytes(page.screenshot())
