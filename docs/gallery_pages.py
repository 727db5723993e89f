"""The gallery's pictures of the game and the viewer. Needs Chromium, on the PATH or in CHROMIUM."""

import os
import shutil
from pathlib import Path

from playwright.sync_api import sync_playwright


def draw(game: Path, viewer: Path, gallery: Path) -> None:
    path = os.environ.get("CHROMIUM") or shutil.which("chromium")
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(
            executable_path=path or shutil.which("chromium-browser"),
            args=["--disable-background-networking", "--disable-component-update"],
        )
        page = chromium.new_page(viewport={"width": 1280, "height": 720}, reduced_motion="reduce")
        page.goto(game.as_uri())
        page.click("#step", click_count=12)
        page.click("#hint")
        page.mouse.move(0, 0)
        page.screenshot(path=gallery / "game.png")
        page.goto(f"{viewer.as_uri()}#100")
        page.screenshot(path=gallery / "viewer.png")
