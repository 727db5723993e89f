"""A page with the board on it."""

from collections.abc import Mapping
from pathlib import Path

from hanoi_anim.notation.pegs import PegNames
from hanoi_anim.puzzle.model import Peg
from hanoi_anim.settings.theme import DISK_INK, Theme, disk_color
from hanoi_anim.support.pages import page
from hanoi_anim.wording.words import Wording


def board_page(
    template: Path,
    words: Wording,
    theme: Theme,
    pegs: PegNames,
    disks: int,
    data: Mapping[str, object],
    **values: object,
) -> str:
    """Its scripts find `data` in `settings`, with the words, the pegs and the disks' colours."""
    sections = ("game", "solution", "step", "unit", template.stem)
    shared = {
        "words": {
            key: entry for key, entry in words.entries.items() if key.split(".")[0] in sections
        },
        "section": template.stem,
        "pegs": pegs.names,
        "shortPegs": pegs.short.names,
        "colors": {disk: disk_color(disk) for disk in range(1, disks + 1)},
    }
    values |= {"words": words, "pegs": pegs, "Peg": Peg, "disk_ink": DISK_INK}
    return page(template, theme, data={**shared, **data}, **values)
