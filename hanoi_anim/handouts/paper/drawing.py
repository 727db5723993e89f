"""What drawing.typ needs to draw a board, as plain data."""

from dataclasses import asdict

from hanoi_anim.notation.pegs import PegNames
from hanoi_anim.puzzle.model import Peg, Position
from hanoi_anim.settings.theme import DISK_COLORS, DISK_INK, Theme
from hanoi_anim.support.typesetting import check_drawable
from hanoi_anim.wording.words import Wording, forms

Data = dict[str, object]


def stacks(position: Position) -> list[tuple[int, ...]]:
    return [position.stack(peg) for peg in Peg]


def look(words: Wording, names: PegNames, theme: Theme) -> Data:
    """What all the boards of one document share."""
    colors = asdict(theme) | {"disk-ink": DISK_INK}
    del colors["name"]
    return {
        "language": words.locale.partition("_")[0],
        "pegs": names.names,
        "colors": colors,
        "disk-colors": DISK_COLORS,
    }


def check_fonts(words: Wording, names: PegNames, prefixes: tuple[str, ...]) -> None:
    """Refuses what no font can draw, in the pegs' names and in the script's keys that start so."""
    script = {
        f"'{key}' in the script": "".join(forms(entry))
        for key, entry in words.overrides.items()
        if key.startswith(prefixes)
    }
    check_drawable({"--pegs": "".join(names.names)} | script)
