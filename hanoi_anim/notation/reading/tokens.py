"""Reduces a piece of text to its words, numbers and arrows."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from hanoi_anim.notation.reading import vocabulary as known

FIELD = "\0"
"""Stands in a shape for a value: a number, a lone letter or a peg's name."""
FORWARD, BACKWARD = ARROWS = ("→", "←")

_IDEOGRAPH = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_LETTER = rf"[^\W\d_{_IDEOGRAPH}]"
# Each branch consumes the whole run that it scans, so tokenising stays linear.
# Those without a name are dropped: LaTeX, HTML tags, dates, times, "l’", "n°" and the T of "T1".
_TOKEN = rf"""
    (?P<forward>[→⟶⇒⟹➔➜➝➞➡⇨⇾↦⮕▶►]|\\(?:(?:[Ll]ong)?[Rr]ightarrow|to|mapsto)\b|-*+&(?:gt|rarr);)
  | (?P<backward>[←⟵⇐⟸⬅⇦◀◄]|\\(?:(?:[Ll]ong)?[Ll]eftarrow|gets)\b|&(?:lt|larr);)
  | \\(?:text\w*+|math\w*+|n\b) | </?[a-z]{{1,6}}+>
  | \d{{2,4}}[-/]\d\d[-/]\d{{2,4}} | \d\d?:\d\d:\d\d(?:[.,]\d++)?
  | (?P<number>(?:(?<=[\s,(\[>])-)?\d++(?:\.\d++)?|\bNaN\b)(?:(?:st|nd|rd|th|er|[èe]re|[èe]me|e)\b)?
  | (?P<shaft><*+[-=–—─~]++(?:\ ?>++)?|>++|<++)
  | [lL]['’](?={_LETTER}) | (?P<of>[dD]['’](?={_LETTER}))
  | [TtPp](?=\d) | [Nn](?:\ ?°|[or]\.?)(?=\ ?\d)
  | (?P<particle>{"|".join(map(re.escape, known.IDEOGRAPHIC_WORDS))})
  | (?P<word>{_LETTER}++(?:\([sxn]\))?|[{_IDEOGRAPH}])
  | (?P<pause>[:?\[])
"""
_JOINT = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])")
_GLUED_PEGS = re.compile(r"([abc])(to|vers|)([abc])", re.IGNORECASE)
_GLUED_WORD = re.compile(r"([ABC])([a-z]{2,})")
_NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?|nan")


@dataclass(frozen=True, eq=False, slots=True)
class Phrase:
    tokens: tuple[str, ...]
    spellings: tuple[str, ...]
    shape: tuple[str, ...]
    pauses: tuple[int, ...]
    """The tokens that follow a colon or the like, as a move does that is glued to a prompt."""

    @property
    def values(self) -> int:
        return self.shape.count(FIELD)

    @property
    def value_tokens(self) -> set[str]:
        return {token for token, kind in zip(self.tokens, self.shape, strict=True) if kind == FIELD}


class Tokeniser:
    """`names` are peg names to keep whole, whatever they are made of."""

    def __init__(self, names: Sequence[str] = ()) -> None:
        self._names = {name_token(name) for name in names}
        self._pattern = re.compile(f"(?P<name>{names_pattern(names)})|{_TOKEN}", re.VERBOSE)

    def __call__(self, text: str) -> Phrase:
        tokens: list[str] = []
        spellings: list[str] = []
        pauses = []
        scanned = list(self._scan(unicodedata.normalize("NFKC", text)))
        for position, (kind, spelling) in enumerate(scanned):
            if kind == "pause":
                pauses.append(len(tokens))
                continue
            token = name_token(spelling)
            if kind == "word":
                token = known.SYNONYMS.get(token, token)
            is_article = kind == "word" and token in known.ARTICLES and spelling != "O"
            if spelling == "a":
                is_article = self._is_article(tokens, scanned[position + 1 : position + 3])
            # An arrow with nothing before it is a prompt or a bullet.
            if is_article or (token in ARROWS and not tokens):
                continue
            tokens.append(token)
            spellings.append(spelling)
        shape = [FIELD if self._is_value(token) else token for token in tokens]
        for index, token in enumerate(tokens[:-1]):
            if shape[index] == FIELD and len(token) > 1 and token in known.DIRECTIONS:
                # In "source: A" and "from source A", the word is a label and not a peg's name.
                following = tokens[index + 1]
                is_preposition = following == "a" and shape[index + 2 : index + 3] == [FIELD]
                is_short = len(following) == 1 and shape[index + 1] == FIELD
                if index + 1 in pauses or (is_short and not is_preposition):
                    shape[index] = token
        return Phrase(tuple(tokens), tuple(spellings), tuple(shape), tuple(pauses))

    def _is_article(self, before: Sequence[str], after: Sequence[tuple[str, str]]) -> bool:
        """Whether an "a" stands as in "da torre B para a torre C"."""
        if len(before) < 3 or len(after) < 2:
            return False
        noun, peg = (name_token(spelling) for _, spelling in after)
        is_repeated = noun == before[-3] and not self._is_value(noun) and self._is_value(peg)
        return is_repeated and before[-1] in known.TARGET and noun not in known.DIRECTIONS

    def _is_value(self, token: str) -> bool:
        is_letter = len(token) == 1 and "a" <= token <= "z"
        return is_letter or token in known.PEG_WORDS or token in self._names or is_number(token)

    def _scan(self, text: str) -> Iterator[tuple[str, str]]:
        for match in self._pattern.finditer(text):
            found = match[match.lastgroup or 0]
            match match.lastgroup:
                case "name" | "number" | "pause" as kind:
                    yield kind, found
                case "forward":
                    yield "arrow", FORWARD
                case "backward":
                    yield "arrow", BACKWARD
                case "shaft" if found.endswith(">") != found.startswith("<"):
                    yield "arrow", FORWARD if found.endswith(">") else BACKWARD
                case "shaft" if found == "=":
                    yield "pause", found
                case "particle":
                    yield "word", found
                case "of":
                    yield "word", "de"
                case "word":
                    for part in _unglued(found.replace("(", "").replace(")", "")):
                        yield "word", part


def _unglued(word: str) -> Iterator[str]:
    """The parts of "ac" or "fromAtoC", as a print without spaces writes them."""
    if pegs := _GLUED_PEGS.fullmatch(word):
        yield from filter(None, pegs.groups())
        return
    *parts, last = _JOINT.split(word)
    for part in parts:
        glued = _GLUED_WORD.fullmatch(part)
        yield from glued.groups() if glued and glued[2] in known.DIRECTIONS else [part]
    yield last


def is_number(token: str) -> bool:
    return _NUMBER.fullmatch(token) is not None


def whole_number(token: str) -> int | None:
    return int(token) if token.isdecimal() and len(token) < 10 else None


def name_token(name: str) -> str:
    """The form in which names are compared: 01, 1.0 and 1 are the same peg."""
    digits = name.removesuffix(".0")
    return (digits.lstrip("0") or "0") if digits.isdecimal() else known.fold(name)


def names_pattern(names: Sequence[str]) -> str:
    """Matches any of the names, but not inside a longer word or number."""

    def whole(name: str) -> str:
        before, after = (
            r"\d" if char.isdigit() else _LETTER if char.isalpha() else "(?!)"
            for char in (name[0], name[-1])
        )
        return f"(?<!{before})(?i:{re.escape(name)})(?!{after})"

    normal = (unicodedata.normalize("NFKC", name) for name in names)
    return "|".join(map(whole, sorted(normal, key=len, reverse=True))) or "(?!)"
