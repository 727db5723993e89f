"""Fills the game's template, and hands its scripts their words and settings."""

import re
from collections.abc import Iterator
from pathlib import Path

from markupsafe import Markup, escape

from hanoi_anim.handouts.web.board_page import board_page
from hanoi_anim.notation.pegs import LETTERS, PegNames
from hanoi_anim.puzzle.model import Peg, Position
from hanoi_anim.puzzle.solver import Transfer, move_count
from hanoi_anim.settings.theme import Theme, disk_color
from hanoi_anim.wording.words import Wording

LEVELS = range(1, 11)
PICTURED_DISKS = 4

# A lone M or n, but not the French n’.
_VARIABLE = re.compile(r"\b[Mn]\b(?!’|&#39;)")


def game_page(words: Wording, theme: Theme, pegs: PegNames, level: int) -> str:
    """The whole game, opening on `level`."""
    data = {
        "letters": LETTERS.names,
        "firstLevel": level,
        "levels": {disks: _level(disks, words) for disks in LEVELS},
    }
    return board_page(
        Path(__file__).with_name("game.html"),
        words,
        theme,
        pegs,
        LEVELS[-1],
        data,
        levels=LEVELS,
        steps=list(_steps()),
        prose=_prose,
        move_count=move_count,
        disk_color=disk_color,
    )


def _level(disks: int, words: Wording) -> dict[str, str | int]:
    return {
        "minimum": move_count(disks),
        # `check` reads this line, so a teacher's script must not change it.
        "fileHeader": f"# {Wording(words.lang).disks(disks)}",
    }


def _steps() -> Iterator[tuple[str, Transfer, Position]]:
    """Each of the three steps, with the position that it leads to."""
    position = Position.tower(PICTURED_DISKS)
    transfers = Transfer.tower(PICTURED_DISKS, Peg.A, Peg.C).steps()
    for name, step in zip(("clear", "largest", "rebuild"), transfers, strict=True):
        position = position.with_disks(step.disks, step.target)
        yield name, step, position


def _prose(text: str) -> Markup:
    """A sentence with its variables in italics, as in the formulas."""
    return Markup(_VARIABLE.sub(r"<i>\g<0></i>", str(escape(text))))
