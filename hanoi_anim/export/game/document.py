"""Fills the game's template, and hands its scripts their words and settings."""

from html import escape
from pathlib import Path
from string import Template

from hanoi_anim.export.game import explanation
from hanoi_anim.export.html import page
from hanoi_anim.notation.pegs import LETTERS, PegNames
from hanoi_anim.puzzle.model import Peg
from hanoi_anim.puzzle.solver import move_count
from hanoi_anim.theme import DISK_INK, Theme, disk_color
from hanoi_anim.wording.words import Wording, placeholders

FOLDER = Path(__file__).parent
LEVELS = range(1, 11)
STYLES = ("page.css", "board.css", "explanation.css")
# Each script uses only those before it.
SCRIPTS = ("words.js", "rules.js", "records.js", "board.js", "gestures.js", "panel.js", "game.js")


class _Template(Template):
    """Takes a wording key as a field: `${game.button.hint}`."""

    braceidpattern = r"[a-z_.]+"


def game_page(words: Wording, theme: Theme, pegs: PegNames, level: int) -> str:
    """The whole game, opening on `level`."""
    return page(
        title=words("common.title"),
        lang=words.locale,
        theme=theme,
        body=_body(words, pegs),
        styles=[FOLDER / name for name in STYLES],
        scripts=[FOLDER / name for name in SCRIPTS],
        data={
            "words": {
                key: entry for key, entry in words.entries.items() if key.startswith("game.")
            },
            "pegs": pegs.names,
            "shortPegs": pegs.short.names,
            "letters": LETTERS.names,
            "firstLevel": level,
            "levels": {disks: _level(disks, words) for disks in LEVELS},
        },
    )


def _level(disks: int, words: Wording) -> dict[str, str | int]:
    return {
        "minimum": move_count(disks),
        "color": disk_color(disks),
        # `check` reads this line, so a teacher's script must not change it.
        "fileHeader": f"# {Wording(words.lang).disks(disks)}",
    }


def _body(words: Wording, pegs: PegNames) -> str:
    sentences = {
        key: (explanation.prose if key.startswith("game.why.") else escape)(words(key))
        for key, entry in words.entries.items()
        if isinstance(entry, str) and not placeholders(entry)
    }
    return _Template((FOLDER / "body.html").read_text(encoding="utf-8")).substitute(
        sentences,
        **{f"peg_{peg.name.lower()}": escape(pegs[peg]) for peg in Peg},
        disk_ink=DISK_INK,
        longest_name=max(map(len, pegs.names)),
        level_buttons="".join(f'<button data-level="{n}">{n}</button>' for n in LEVELS),
        steps=explanation.steps(words, pegs),
        rows=explanation.rows(words, LEVELS),
    )
