import re

import pytest

from hanoi_anim.handouts.game.document import game_page
from hanoi_anim.notation.pegs import LETTERS
from hanoi_anim.puzzle.model import Peg
from hanoi_anim.puzzle.solver import moves
from hanoi_anim.settings.theme import THEMES
from hanoi_anim.wording.words import Wording


class Player:
    """Someone in front of the page, who knows only what it shows. Moves read "AB AC"."""

    def __init__(self, page):
        self.page = page

    def peg(self, letter):
        return self.page.locator(".peg").nth(Peg[letter])

    def centre(self, letter):
        box = self.peg(letter).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, letters):
        centres = {peg.name: self.centre(peg.name) for peg in Peg}
        for letter in letters.replace(" ", ""):
            self.page.mouse.click(*centres[letter])

    def win(self, disks):
        self.tap(" ".join(move.source.name + move.target.name for move in moves(disks)))

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def text(self, element_id):
        return self.page.text_content(f"#{element_id}")

    def figures(self):
        return [self.text(name) for name in ("made", "minimum", "needed", "best")]

    def position(self):
        """As the pegs' accessible names give it: 3,2/1/."""
        names = [self.peg(peg.name).get_attribute("aria-label") for peg in Peg]
        return "/".join(",".join(re.findall(r"\d+", name)) for name in names)

    def drawn_position(self):
        """As the disks lie on the screen, once they have landed."""
        self.page.wait_for_function("!document.getAnimations().length")
        stacks = {self.centre(peg.name)[0]: [] for peg in Peg}
        disks = [
            (disk.bounding_box(), disk.inner_text())
            for disk in self.page.locator("#disks .disk").all()
        ]
        for box, number in sorted(disks, key=lambda disk: -disk[0]["y"]):
            (rod,) = [x for x in stacks if abs(box["x"] + box["width"] / 2 - x) < 1]
            stacks[rod].append(number)
        return "/".join(map(",".join, stacks.values()))

    def stop_time(self):
        """From now on, timers fire only in `page.clock.run_for`."""
        self.page.clock.install(time=0)
        self.page.clock.pause_at(3600)

    def saved_moves(self):
        with self.page.expect_download() as download:
            self.page.click("#save")
        return download.value


@pytest.fixture
def visit(browser):
    """Opens a file from disk. The test fails if a script does, or if anything is fetched."""
    contexts, faults = [], []

    def visit(path, before="", size=(1280, 720), motion="reduce", **options):
        viewport = {"width": size[0], "height": size[1]}
        context = browser.new_context(viewport=viewport, reduced_motion=motion, **options)
        contexts.append(context)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("request", lambda sent: sent.url == path.as_uri() or faults.append(sent.url))
        page = context.new_page()
        if before:
            page.add_init_script(before)
        page.goto(path.as_uri())
        return Player(page)

    yield visit
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def play(visit, tmp_path):
    def play(level=3, lang="en", theme="light", pegs=LETTERS, **options):
        path = tmp_path / "game.html"
        path.write_text(game_page(Wording(lang), THEMES[theme], pegs, level), encoding="utf-8")
        return visit(path, **options)

    return play
