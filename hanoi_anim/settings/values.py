"""The types of the settings. Each reads what a flag, a script or a Python call gives it."""

import math
import re
import unicodedata
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import (
    BeforeValidator,
    PlainSerializer,
    PlainValidator,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)
from pydantic_core.core_schema import CoreSchema, no_info_before_validator_function

from hanoi_anim.notation.pegs import LETTERS, PegNames
from hanoi_anim.notation.positions import format_position, parse_position
from hanoi_anim.puzzle.model import Peg, Position
from hanoi_anim.settings.catalogue import SHORT, SceneInfo, find_chapters
from hanoi_anim.support.errors import InputError, nearest
from hanoi_anim.support.files import user_path

MAX_SECONDS = 2 * 3600
TRANSPARENT = "transparent"
PIPER_NAME = re.compile(r"([a-z]{2,3})_([a-z]{2})-(\w+)-(x_low|low|medium|high)", re.IGNORECASE)

_SMALLEST, _LARGEST, _LONGEST_TITLE = 64, 4096, 80
_NAMED_COLORS = {"white": "ffffff", "black": "000000"}
_UNITS = {"": 1, "k": 10**3, "m": 10**6, "g": 10**9}


class Captions(StrEnum):
    """True when they are in the picture: scenes may write `if self.options.captions`."""

    BURNED = "burned"
    SOFT = "soft"
    NONE = "none"

    def __bool__(self) -> bool:
        return self is Captions.BURNED


class Stretch(NamedTuple):
    """From one beat to another, both included. An empty end is the film's own."""

    first: str
    last: str

    def __str__(self) -> str:
        return self.first if self.first == self.last else f"{self.first}..{self.last}"


class MoveRange(NamedTuple):
    """Counted from 1, both ends included. With no `last`, to the end."""

    first: int
    last: int | None

    def __str__(self) -> str:
        return f"{self.first}..{self.last or ''}"

    def numbers(self, total: int) -> range:
        if (furthest := self.last or self.first) > total:
            raise InputError(f"--moves: there is no move {furthest}. This solution has {total}.")
        return range(self.first, (self.last or total) + 1)


@dataclass(frozen=True)
class OneOf:
    """A choice that forgives letter case and stray spaces."""

    choices: tuple[str, ...]

    def __get_pydantic_core_schema__(self, kind: Any, handler: Any) -> CoreSchema:
        return no_info_before_validator_function(self.choose, handler(kind))

    def choose(self, value: object) -> str:
        word = "".join(str(value).split()).lower()
        if word not in self.choices:
            hint = nearest(word, self.choices)
            raise InputError(f"{value!r} is not one of {' | '.join(self.choices)}.{hint}")
        return word


def one_of(choices: Collection[str]) -> OneOf:
    return OneOf(tuple(map(str, choices)))


def between(low: float, high: float, kind: str = "a whole number") -> WrapValidator:
    """A number in a range. French users write 0,8."""

    def check(value: object, convert: ValidatorFunctionWrapHandler) -> object:
        try:
            number = convert(value.replace(",", ".") if isinstance(value, str) else value)
        except ValidationError:
            number = math.nan
        if isinstance(value, bool) or not low <= number <= high:
            raise InputError(f"{value!r} is not {kind} from {low} to {high}.")
        return number

    return WrapValidator(check)


def _items(value: object) -> list[Any]:
    """A list, or one text with commas in it."""
    listed = (
        value.split(",")
        if isinstance(value, str)
        else value
        if isinstance(value, Iterable)
        else [value]
    )
    return [item for item in listed if not isinstance(item, str) or item.strip()]


def _peg_names(value: object) -> PegNames:
    if isinstance(value, list | tuple):
        return PegNames(tuple(str(name).strip() for name in value))
    return value if isinstance(value, PegNames) else PegNames.parse(str(value))


def _peg_names_text(pegs: PegNames) -> str | list[str]:
    return "".join(pegs.names) if max(map(len, pegs.names)) == 1 else list(pegs.names)


def _peg(value: object, others: ValidationInfo) -> Peg:
    return value if isinstance(value, Peg) else others.data.get("pegs", LETTERS).find(str(value))


def _position(value: object) -> Position:
    return value if isinstance(value, Position) else parse_position(str(value))


def _size(value: object) -> tuple[int, int]:
    text = "x".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    match = re.fullmatch(r"\s*([0-9]{1,9})\s*[x×]\s*([0-9]{1,9})\s*", text.lower())
    if not match:
        raise InputError(f"{value!r} is not a size. Write it as 1280x720.")
    width, height = int(match[1]), int(match[2])
    if not (min(width, height) >= _SMALLEST and max(width, height) <= _LARGEST):
        raise InputError(f"each side must be {_SMALLEST} to {_LARGEST} pixels, as in 1280x720.")
    if width % 2 or height % 2:
        raise InputError(f"both sides must be even: try {width // 2 * 2}x{height // 2 * 2}.")
    return width, height


def _byte_count(value: object) -> int:
    """Reads `2MB` or `500 ko`. A megabyte is a million bytes, so the file fits either way."""
    text = str(value).strip().lower()
    match = re.fullmatch(r"([0-9]{1,12}(?:[.,][0-9]+)?)\s*([kmg]?)[bo]?", text)
    count = int(float(match[1].replace(",", ".")) * _UNITS[match[2]]) if match else 0
    if count < 1000:
        raise InputError(f"{value!r} is not a file size of 1kB or more. Write it as 2MB or 500kB.")
    return count


def _keys(value: object) -> tuple[str, ...]:
    return tuple(str(key).strip().lower() for key in _items(value))


def _stretch(value: object) -> Stretch:
    if isinstance(value, Stretch):
        return value
    ends = [key.strip().lower() for key in str(value).split("..")]
    if not isinstance(value, str) or len(ends) > 2 or not any(ends):
        raise InputError(f"{value!r} is not a beat's key, nor two as in rules.one..rules.order.")
    return Stretch(ends[0], ends[-1])


def _move_range(value: object) -> MoveRange:
    if isinstance(value, range) and value and value.step == 1:
        value = f"{value[0]}..{value[-1]}"
    ends = re.split(r"\.{2,3}|[-–…]", "".join(str(value).split()))
    if len(ends) > 2 or not re.fullmatch("[0-9]{1,40}", "".join(ends)):
        raise InputError(f"{value!r} is not a move's number, nor two as in 96..104.")
    first, last = int(ends[0] or 1), int(ends[-1]) if ends[-1] else None
    if first < 1 or (last is not None and last < first):
        raise InputError(f"{value!r} holds no move. They count from 1, the earlier one first.")
    return MoveRange(first, last)


def _voice(value: object) -> str | Path:
    """A name, or else a path."""
    text = str(value).strip()
    names = ("auto", "none", "espeak", "espeak-ng")
    if isinstance(value, Path) or not text:
        return Path(text) if text else text
    if text.lower() in names:
        return text.lower()
    return text if PIPER_NAME.fullmatch(text) else user_path(text)


def _chapter_names(scenes: Iterable[SceneInfo]) -> list[str]:
    short = set(SHORT) <= set(scenes)
    return list(dict.fromkeys("short" if short and each in SHORT else each.name for each in scenes))


def _line(value: object) -> str:
    text = unicodedata.normalize("NFC", str(value)).strip()
    if not 0 < len(text) <= _LONGEST_TITLE or any(unicodedata.category(c) == "Cc" for c in text):
        raise InputError(f"give one line of 1 to {_LONGEST_TITLE} characters.")
    return text


def _background(value: object) -> str:
    word = str(value).strip().lower()
    # A shell takes an unquoted # for a comment, so the sign may be left out.
    if match := re.fullmatch("#?([0-9a-f]{6})", _NAMED_COLORS.get(word, word)):
        return f"#{match[1].upper()}"
    if word != TRANSPARENT:
        hint = nearest(word, [*_NAMED_COLORS, TRANSPARENT])
        raise InputError(f"{value!r} is not white, black, transparent or like '#1A2B3C'.{hint}")
    return word


def _written(write: Callable[[Any], object]) -> PlainSerializer:
    """How a script file gives the value."""
    return PlainSerializer(write, return_type=object)


Seconds = Annotated[float, between(0, MAX_SECONDS, "a number of seconds")]
Background = Annotated[str, PlainValidator(_background)]
Line = Annotated[str, PlainValidator(_line)]
File = Annotated[Path, PlainValidator(user_path), _written(lambda path: path)]
Pegs = Annotated[PegNames, PlainValidator(_peg_names), _written(_peg_names_text)]
NamedPeg = Annotated[Peg, PlainValidator(_peg)]
Stacks = Annotated[Position, PlainValidator(_position), _written(format_position)]
Size = Annotated[tuple[int, int], PlainValidator(_size), _written("{0[0]}x{0[1]}".format)]
ByteCount = Annotated[int, PlainValidator(_byte_count)]
Keys = Annotated[tuple[str, ...], PlainValidator(_keys), _written(list)]
Beats = Annotated[Stretch, PlainValidator(_stretch), _written(str)]
Moves = Annotated[MoveRange, PlainValidator(_move_range), _written(str)]
VoiceName = Annotated[str | Path, PlainValidator(_voice), _written(lambda voice: voice)]
Chapters = Annotated[
    tuple[SceneInfo, ...],
    PlainValidator(lambda value: find_chapters(_items(value))),
    _written(_chapter_names),
]
CaptionsChoice = Annotated[
    Captions,
    one_of(Captions),
    BeforeValidator(lambda value: {"True": "burned", "False": "none"}.get(str(value), value)),
    _written(str),
]
