"""Fills the viewer's template. Its scripts solve the puzzle themselves."""

from pathlib import Path

from hanoi_anim.handouts.web.board_page import board_page
from hanoi_anim.notation.pegs import PegNames
from hanoi_anim.puzzle.model import Peg, Position
from hanoi_anim.settings.theme import Theme
from hanoi_anim.wording.words import Wording


def viewer_page(words: Wording, theme: Theme, pegs: PegNames, start: Position, target: Peg) -> str:
    data = {"stacks": [start.stack(peg) for peg in Peg], "goal": target}
    heading = words("solution.title", disks=words.disks(start.disks), target=pegs[target])
    template = Path(__file__).with_name("viewer.html")
    return board_page(template, words, theme, pegs, start.disks, data, heading=heading, goal=target)
