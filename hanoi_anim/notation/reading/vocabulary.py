"""The words of vocabulary.toml, in the form in which tokens are compared."""

import tomllib
import unicodedata
from pathlib import Path

from hanoi_anim.puzzle.model import Peg

_TABLES = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def fold(word: str) -> str:
    """Without case or accents, but the French preposition must not become peg A."""
    word = word.casefold()
    if word.isascii() or word == "à":
        return word
    return "".join(c for c in unicodedata.normalize("NFKD", word) if not unicodedata.combining(c))


def _words(name: str) -> frozenset[str]:
    return frozenset(map(fold, _TABLES["words"][name].split()))


def _families(name: str) -> list[dict[str, Peg]]:
    return [dict(zip(names.split(), Peg, strict=True)) for names in _TABLES["pegs"][name]]


USUAL_FAMILIES = _families("usual")
OTHER_FAMILIES = _families("others")
PLACES = {
    fold(word): peg
    for peg, place in zip(Peg, ("left", "middle", "right"), strict=True)
    for word in _TABLES["pegs"][place].split()
}
PEG_WORDS = frozenset(PLACES).union(*OTHER_FAMILIES)
SYNONYMS: dict[str, str] = _TABLES["synonyms"]

SOURCE = _words("source")
SOURCE_OR_OF = _words("source_or_of")
TARGET = _words("target")
DIRECTIONS = SOURCE | SOURCE_OR_OF | TARGET
AFTER_SOURCE = _words("after_source")
AFTER_TARGET = _words("after_target")
SPARE = _words("spare")
ARTICLES = _words("articles")
DISK = _words("disk")
DISKS = _words("disks")
STEP = _words("step")
SIZE = _words("size")
CALL = _words("call")
TASK = _words("task")
SUMMARY = _words("summary")
PROMPT = _words("prompt")
BOUND = _words("bound")
IDEOGRAPHIC_WORDS: list[str] = _TABLES["words"]["ideographic"].split()
