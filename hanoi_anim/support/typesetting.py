"""The one way to Typst: embedded fonts only, and users' text as data, never as markup."""

import json
import re
import unicodedata
from collections.abc import Mapping
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Literal

import typst

from hanoi_anim.support.errors import InputError

_ONE_GLYPH = """
#set page(width: auto, height: auto, margin: 0pt, fill: none)
#json(bytes(sys.inputs.data))
"""
_PRIVATE_USE = "\U0010fffd"
# Libertinus Serif and DejaVu Sans Mono both have all of Latin-1 and Latin Extended-A.
_FIRST_DOUBTFUL = "\u0180"


def typeset(
    source: str | Path, data: object, format: Literal["svg", "png", "pdf"], ppi: float | None = None
) -> bytes:
    """Compiles a document, which finds `data` with `json(bytes(sys.inputs.data))`."""
    document = typst.compile(
        source.encode() if isinstance(source, str) else source,
        font_paths=_embedded_fonts(),
        ignore_system_fonts=True,
        sys_inputs={"data": json.dumps(data)},
        format=format,
        ppi=ppi,
    )
    assert isinstance(document, bytes), "a picture has one page"
    return document


def check_drawable(texts: Mapping[str, str]) -> None:
    """Refuses a character that would be drawn as a box. The keys say where each text is from."""
    for where, text in texts.items():
        for char in text:
            if _runs_leftward(char):
                raise InputError(
                    f"{where}: {char!r} is of a right-to-left script, which cannot be laid out."
                )
            if _is_missing(char):
                raise InputError(
                    f"{where}: no font has the character {char!r} (U+{ord(char):04X}). "
                    "Replace it or leave it out."
                )


def drawable(text: str) -> str:
    """For text that is not the teacher's to mend: an ellipsis stands for what no font has."""
    runs = groupby(
        text, lambda char: not char.isprintable() or _runs_leftward(char) or _is_missing(char)
    )
    return "".join("…" if missing else "".join(run) for missing, run in runs)


def _runs_leftward(char: str) -> bool:
    return unicodedata.bidirectional(char) in ("R", "AL")


@cache
def _is_missing(char: str) -> bool:
    if char < _FIRST_DOUBTFUL:
        return False
    return unicodedata.category(char) == "Cs" or _glyphs(char) == _glyphs(_PRIVATE_USE)


@cache
def _glyphs(char: str) -> list[bytes]:
    return re.findall(rb'<symbol id="(\w+)"', typeset(_ONE_GLYPH, char, "svg"))


@cache
def _embedded_fonts() -> typst.Fonts:
    return typst.Fonts(include_system_fonts=False)
