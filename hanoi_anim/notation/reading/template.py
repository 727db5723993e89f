"""Reads a move list whose format the teacher spells out."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from hanoi_anim.notation.reading.listed import (
    MAX_MOVES,
    Excerpt,
    MoveList,
    UnreadableError,
    WrittenMove,
)
from hanoi_anim.notation.reading.naming import Naming, best_naming, by_elimination, namings
from hanoi_anim.notation.reading.pieces import numbered_lines
from hanoi_anim.notation.reading.titles import declared_disks
from hanoi_anim.notation.reading.tokens import Tokeniser, name_token, names_pattern, whole_number
from hanoi_anim.puzzle.model import Peg
from hanoi_anim.support.errors import InputError, nearest

FIELDS = ("source", "target", "disk", "step", "any")
EXAMPLE = "Move {disk} from {source} to {target}"
MAX_FIELDS = 8

_FIELD = re.compile(r"\{(\w+)\}")
_CHARACTER = r"[^\W_]"
# How much of a line that is passed over is searched for a title or a mistyped move.
_STUDIED_LENGTH = 200


@dataclass(frozen=True)
class Template:
    text: str

    def __post_init__(self) -> None:
        fields = _FIELD.findall(self.text)
        for field in fields:
            if field not in FIELDS:
                choices = ", ".join(f"{{{name}}}" for name in FIELDS)
                raise InputError(f"{{{field}}} is not one of {choices}.{nearest(field, FIELDS)}")
        if fields.count("source") != 1 or fields.count("target") != 1 or fields.count("disk") > 1:
            raise InputError(f'Write {{source}} and {{target}} once each, as in "{EXAMPLE}".')
        if len(fields) > MAX_FIELDS:
            raise InputError(f"A template has at most {MAX_FIELDS} fields. Keep only the move.")

    def pattern(self, names: Sequence[str]) -> re.Pattern[str]:
        text = unicodedata.normalize("NFC", self.text).strip()
        parts = _FIELD.split(text.removeprefix("^").removesuffix("$"))
        literals, fields = parts[::2], parts[1::2]
        pattern = "^" if text.startswith("^") else "" if literals[0] else f"(?<!{_CHARACTER})"
        for index, field in enumerate(fields):
            before, after = literals[index : index + 2]
            touches = (index > 0 and not before) or (index + 1 < len(fields) and not after)
            # Lengths are bounded, so that a search costs the same at every place in a line.
            value = _CHARACTER + ("" if touches else "{1,24}")
            if field in ("source", "target"):
                value = f"{names_pattern(names)}|{value}"
            group = "?:" if field in ("step", "any") else f"?P<{field}>"
            pattern += f"{_literal(before)}({group}{value})"
        ending = "$" if text.endswith("$") else "" if literals[-1] else f"(?!{_CHARACTER})"
        return re.compile(pattern + _literal(literals[-1]) + ending, re.IGNORECASE)


def _literal(text: str) -> str:
    return r"\s++".join(map(re.escape, re.split(r"\s+", text)))


def read_with_template(text: str, template: Template, names: Sequence[str]) -> MoveList:
    pattern = template.pattern(names)
    found: list[tuple[str, str, str | None, int, str]] = []
    passed = []
    has_disk = "disk" in pattern.groupindex
    for number, line in numbered_lines(unicodedata.normalize("NFC", text)):
        first = len(found)
        for match in pattern.finditer(line):
            disk = match["disk"] if has_disk else None
            found.append((match["source"], match["target"], disk, number, match[0]))
            if len(found) > MAX_MOVES:
                raise UnreadableError("too-many-moves", limit=MAX_MOVES)
        if len(found) == first:
            passed.append(Excerpt(number, line))
        elif len(found) == first + 1:
            found[-1] = (*found[-1][:-1], line)
    if not found:
        raise UnreadableError("template", passed[0])

    spellings = Counter(name for move in found for name in move[:2])
    naming = _naming(spellings, names, Excerpt(*found[0][3:]))
    pegs = {name: naming.get(name_token(name)) for name in spellings}
    moves = []
    for source_name, target_name, _, number, line in found:
        source, target = pegs[source_name], pegs[target_name]
        if source is None or target is None:
            raise UnreadableError("unknown-peg", Excerpt(number, line))
        moves.append(WrittenMove(source, target, number, line))

    tokenise = cache(Tokeniser(names))
    others = [(each, tokenise(each.text[:_STUDIED_LENGTH])) for each in passed]
    first_line, last_line = moves[0].line, moves[-1].line
    return MoveList(
        moves=tuple(moves),
        names=tuple(next((name for name in pegs if pegs[name] == peg), None) for peg in Peg),
        disk_numbers=tuple(whole_number(move[2] or "") for move in found) if has_disk else (),
        declared_disks=declared_disks(
            [phrase for each, phrase in others if not first_line < each.line < last_line],
            len(moves),
        ),
        passed_over=tuple(passed),
        lookalikes=tuple(
            each for each, phrase in others if sum(token in naming for token in phrase.tokens) > 1
        ),
    )


def _naming(spellings: Counter[str], names: Sequence[str], at: Excerpt) -> Naming:
    uses: Counter[str] = Counter()
    for name, count in spellings.items():
        uses[name_token(name)] += count
    if not names and len(spellings) == len(Peg):
        names = by_elimination(spellings)
    naming = best_naming(uses, namings(names))
    if naming is None or (len(uses) == len(Peg) and not uses.keys() <= naming.keys()):
        raise UnreadableError("peg-order", at, names=",".join(list(spellings)[: len(Peg)]))
    return naming
