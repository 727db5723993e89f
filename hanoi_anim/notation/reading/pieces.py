"""Cuts a text into pieces that hold one move at most: its lines, or the items of a list."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from hanoi_anim.notation.reading.listed import MAX_MOVES, Excerpt, UnreadableError
from hanoi_anim.notation.reading.tokens import Phrase, Tokeniser, is_number

MAX_PIECE_LENGTH = 2000
# Leaves room for a trace between the moves of the longest list.
MAX_PIECES = 3 * MAX_MOVES
# A move list repeats itself. A text with more characters than this that do not is something else.
MAX_NOVELTY = 3_000_000

_INVISIBLE = re.compile(
    r"\x1b\[[0-9;?]{0,40}+[A-Za-z]|[\x00-\x08\x0b-\x1f\x7f-\x9f\u200b-\u200f\u202a-\u202e"
    r"\u2060-\u2069\ufe0f\ufeff]"
)
_UNFOLDED_ITEM = re.compile(r"[\[{] *+\n((?:[^\[\]{}\n]{1,60}+\n){2,6}+)[ \t]*+[\]}]")
_KEY_AND_VALUE = r"""["']?\w++["']?\s*+:\s*+("[^"]*+"|'[^']*+'|[\w.]++)"""
# Two letters would be a whole move, such as "AC".
_LONE_VALUE = re.compile(rf"""\s*+({_KEY_AND_VALUE}|["']?(\d++|\w|\w{{3,}}+)["']?),?""")
_STACK = r"(?:\b\w{1,12}+(?: \w)?['\"]? ?[:=] ?)?\[([\d, ]{0,80}+)\]"
_POSITION = re.compile(r"[^\w\[\]]{0,9}+".join([_STACK] * 3))
_ELLIPSIS = re.compile(r"^\W{0,4}(\.\.\.|…|⋮)(?![^\W\d])|[,;|] ?(\.\.\.|…)")
_LINE = re.compile(r"\S.*")
_LARGE_NUMBER = re.compile(r"[1-9][0-9]{2,}+")
_SEPARATORS = [
    re.compile(pattern)
    for pattern in (
        r"[()\[\]{}]++",
        r";",
        r"[,\uff0c、]",
        r"[|/]|\.\s|\\n",
        r"\s++",
    )
]
_BEFORE_PAIR = re.compile(r"(?<=\w)\s++(?=\w{1,12}+ ?(?:[-=]{1,4}>|<-|[→←]|to |vers ))")
_WORD = re.compile(r"[A-Z]?[^\W\dA-Z_]{2,}+")
_LIST_PUNCTUATION = " \t,;[]"


class Piece(NamedTuple):
    line: int
    text: str
    phrase: Phrase
    in_list: bool

    @property
    def excerpt(self) -> Excerpt:
        return Excerpt(self.line, self.text)


def visible(text: str) -> str:
    """Without colour codes, control characters and invisible marks."""
    return _INVISIBLE.sub("", text)


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """Those that are not blank. They are counted before any is kept."""
    if text.count("\n") > MAX_PIECES and next(islice(_LINE.finditer(text), MAX_PIECES, None), None):
        raise UnreadableError("too-many-moves", limit=MAX_MOVES)
    number, position = 1, 0
    for line in _LINE.finditer(text):
        number, position = number + text.count("\n", position, line.start()), line.end()
        yield number, line[0].rstrip()


def is_elision(text: str) -> bool:
    """Whether dots stand for moves left out, as consoles and chatbots print long lists."""
    return ("..." in text or "…" in text or "⋮" in text) and bool(_ELLIPSIS.search(text))


class Cutter:
    """Pieces with the same words share one Phrase, so each is tokenised and judged once."""

    def __init__(self, names: Sequence[str] = ()) -> None:
        self._tokenise = Tokeniser(names)
        self._keep_numbers = any(map(_LARGE_NUMBER.search, names))
        self._phrases: dict[str, Phrase] = {}
        self._separators: dict[str, re.Pattern[str] | None] = {}
        self._novelty = 0
        self.elisions: list[Excerpt] = []

    def cut(self, text: str) -> list[Piece]:
        pieces: list[Piece] = []
        for number, line in numbered_lines(_UNFOLDED_ITEM.sub(_fold_item, text)):
            if is_elision(line):
                self.elisions.append(Excerpt(number, line))
            key = self._key(line[:MAX_PIECE_LENGTH])
            if key not in self._separators:
                self._separators[key] = self._separator(key)
            separator = self._separators[key]
            for item in separator.split(line) if separator else [line]:
                if separator and not (item := item.strip(_LIST_PUNCTUATION)):
                    continue
                if len(item) > MAX_PIECE_LENGTH:
                    raise UnreadableError("long-line", Excerpt(number, item))
                phrase = self._phrase(self._key(item) if separator else key)
                if phrase.tokens or "[" in item:
                    pieces.append(Piece(number, item, phrase, separator is not None))
                if len(pieces) > MAX_PIECES:
                    raise UnreadableError("too-many-moves", limit=MAX_MOVES)
        return pieces

    def _key(self, text: str) -> str:
        # No peg or disk has three digits, and step numbers would make every line different.
        return text if self._keep_numbers else _LARGE_NUMBER.sub("999", text)

    def _phrase(self, key: str) -> Phrase:
        if key not in self._phrases:
            self._novelty += len(key)
            if self._novelty > MAX_NOVELTY:
                raise UnreadableError("no-moves")
            self._phrases[key] = self._tokenise(_without_position(key))
        return self._phrases[key]

    def _separator(self, line: str) -> re.Pattern[str] | None:
        """What cuts the line into the most items of one shape, if it is a list."""
        if self._phrase(line).values < 4:
            return None
        line = _without_position(line)
        repeated = [word for word, count in Counter(_WORD.findall(line)).items() if count > 1]
        openings = [re.compile(f"(?={re.escape(word)})") for word in repeated[:1]]
        best, most = None, 0
        for separator in (*_SEPARATORS, *openings, _BEFORE_PAIR):
            items = map(self._phrase, separator.split(line))
            shapes = [item.shape for item in items if _could_hold_pegs(item)]
            # The first item may have a label before it.
            alike = sum(a[-len(b) :] == b or b[-len(a) :] == a for a, b in pairwise(shapes))
            # A long line is known by its beginning, whose last item is cut short.
            if alike > most * 1.1:
                best, most = separator, alike
        return best


def _could_hold_pegs(phrase: Phrase) -> bool:
    """Two numbers or two names, unlike the one peg "T1"."""
    numbers = sum(map(is_number, phrase.tokens))
    return max(numbers, phrase.values - numbers) >= 2


def _fold_item(match: re.Match[str]) -> str:
    """Puts an indented JSON object or array on one line, and keeps the later lines' numbers."""
    lines = match[1].splitlines()
    if not all(map(_LONE_VALUE.fullmatch, lines)):
        return match[0]
    return match[0][0] + " ".join(map(str.strip, lines)) + match[0][-1] + "\n" * (len(lines) + 1)


def _without_position(text: str) -> str:
    """Drops three stacks such as [3, 2] [] [1], whose numbers would pass for pegs."""

    def drop(match: re.Match[str]) -> str:
        disks = sorted(map(int, " ".join(match.groups()).replace(",", " ").split()))
        is_position = disks == list(range(1, len(disks) + 1))
        # In "disk [1] from [2] to [3]" words come between the brackets, so it never gets here.
        return " " if is_position else match[0]

    return _POSITION.sub(drop, text) if "[" in text else text
