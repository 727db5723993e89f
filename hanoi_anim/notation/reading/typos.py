"""Recognises the usual move with a letter or two wrong, or cut short."""

import re
from collections.abc import Iterable, Sequence
from itertools import product

from hanoi_anim.notation.reading.fields import Layout
from hanoi_anim.notation.reading.tokens import Phrase
from hanoi_anim.notation.reading.vocabulary import ARTICLES

_NUMBER = re.compile(r"\d+")
# Below this length, two wrong letters would make any text a move.
_SENTENCE_LENGTH = 12
_SHORTEST_BEGINNING = 4
_SHORTEST_REMNANT = 2
_REMNANT_SHARE = 0.85
_HALF_ARTICLES = {word[:length] for word in ARTICLES for length in range(1, len(word))}


class Spellings:
    """The usual move, spelt out for every pair of pegs."""

    def __init__(self, usual: Phrase, layout: Layout) -> None:
        self._texts = set()
        for pair in product(layout.naming, repeat=2):
            tokens = list(usual.tokens)
            tokens[layout.source], tokens[layout.target] = pair
            self._texts.add(_spell(tokens))

    def is_mistyped(self, tokens: Sequence[str]) -> bool:
        text = _spell(tokens)
        allowed = 1 if len(text) < _SENTENCE_LENGTH else 2
        close = (usual for usual in self._texts if abs(len(usual) - len(text)) <= allowed)
        return text != "#" and any(_unshared(text, usual) <= allowed for usual in close)

    def is_beginning(self, tokens: Sequence[str]) -> bool:
        text = _spell(tokens)
        # The last letters may be those of an article, which is no token when it is whole.
        stem = text.removesuffix(tokens[-1]) if tokens and tokens[-1] in _HALF_ARTICLES else text
        return len(text) >= _SHORTEST_BEGINNING and any(t.startswith(stem) for t in self._texts)

    def is_remnant(self, tokens: Sequence[str]) -> bool:
        """Whether nearly all of it is the beginning or the end of a move."""
        text = _spell(tokens)
        kept = max(sum(_shared_ends(text, usual)) for usual in self._texts)
        return kept >= max(_SHORTEST_REMNANT, _REMNANT_SHARE * len(text))


def _spell(tokens: Iterable[str]) -> str:
    return "".join(_NUMBER.sub("#", token) for token in tokens)


def _unshared(first: str, second: str) -> int:
    """The length of what is left once a common beginning and a common end are taken away."""
    shortest, longest = sorted((len(first), len(second)))
    return longest - min(sum(_shared_ends(first, second)), shortest)


def _shared_ends(first: str, second: str) -> tuple[int, int]:
    """The lengths of the common beginning and of the common end."""
    shortest = min(len(first), len(second))
    start = next((i for i in range(shortest) if first[i] != second[i]), shortest)
    end = next((i for i in range(shortest) if first[-1 - i] != second[-1 - i]), shortest)
    return start, end
