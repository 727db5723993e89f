"""Finds, in phrases of one shape, the fields that hold the source, the target and the disk."""

import re
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise, takewhile

from hanoi_anim.notation.reading import vocabulary as known
from hanoi_anim.notation.reading.naming import Naming, best_naming
from hanoi_anim.notation.reading.tokens import (
    BACKWARD,
    FIELD,
    FORWARD,
    Phrase,
    is_number,
    whole_number,
)

MAX_FIELDS = 12
# How many words before a peg may say which way the disk goes: "to the top of peg C".
_REACH = 5

LINKED = 2
"""The evidence of an arrow or a word between the pegs: "A to C"."""
SPELLED_OUT = 3
"""The evidence of a word before each peg: "from A to C"."""


@dataclass(frozen=True)
class Layout:
    """`source`, `target` and `disk` are indexes of tokens."""

    source: int
    target: int
    disk: int | None
    naming: Naming
    evidence: int
    link: tuple[str, ...]

    @property
    def direction_is_stated(self) -> bool:
        has_arrow = FORWARD in self.link or BACKWARD in self.link
        # Further from the first peg, "sur" may mean where the disk lies: "en C le disque sur A".
        leads_on = not known.TARGET.isdisjoint(self.link[:1])
        return self.evidence >= SPELLED_OUT or has_arrow or leads_on

    @property
    def direction_is_doubtful(self) -> bool:
        """Whether words stand between the pegs, and yet do not settle which is the source."""
        return not self.direction_is_stated and any(word != FIELD for word in self.link)


class AmbiguousError(Exception):
    """Several pairs of fields could be the pegs."""


def find_layout(
    rows: Sequence[Phrase], choices: Sequence[Naming], headings: Sequence[str] = ()
) -> Layout | None:
    """`rows` are in the file's order. `headings` are the roles of a table's columns."""
    shape = rows[0].shape
    fields = [index for index, token in enumerate(shape) if token == FIELD]
    if len(fields) > MAX_FIELDS:
        return None
    columns = {index: [row.tokens[index] for row in rows] for index in fields}
    uses = {index: Counter(column) for index, column in columns.items()}
    # An "a" that never changes may be the preposition, and not a peg.
    words = ["a" if set(uses.get(i, ())) == {"a"} else token for i, token in enumerate(shape)]
    # A table may begin with an index that has no heading.
    is_headed = len(fields) - len(headings) in (0, 1)
    roles = dict(zip(fields[::-1], headings[::-1], strict=False)) if is_headed else {}
    labelled = {index for index in fields if _is_labelled(rows[0], index, known.DISK | known.STEP)}
    counters = {i for i in fields if _is_ruler(columns[i]) or _is_count(columns[i])}
    rulers = {i for i in fields if _is_ruler(columns[i]) and len(uses[i]) > 2}
    disks = [
        index
        for index in fields
        if len(uses[index]) > 1
        and (
            _is_labelled(rows[0], index, known.DISK)
            or roles.get(index) == "disk"
            or _is_ruler(columns[index])
        )
    ]

    ranked = []
    for pair in combinations(fields, 2):
        both = uses[pair[0]] + uses[pair[1]]
        naming = best_naming(both, choices)
        if naming is None:
            continue
        evidence, backward = _direction(words, *pair)
        if {roles.get(index) for index in pair} == {"source", "target"}:
            evidence, backward = SPELLED_OUT, roles[pair[0]] == "target"
        elif not evidence and "source" in headings:
            backward = headings.index("target") < headings.index("source")
        link = shape[pair[0] + 1 : pair[1]]
        # "Disk 1 to 3" names a disk and a peg, but "disk 1 -> 3" may name two pegs.
        if labelled.intersection(pair):
            if link != (FORWARD,) or counters.intersection(pair):
                continue
            evidence -= 1
        if evidence < SPELLED_OUT and rulers.intersection(pair):
            continue
        source, target = pair[::-1] if backward else pair
        disk = next((index for index in disks if index not in pair), None)
        rank = (
            evidence,
            counters.isdisjoint(pair),
            sum(len(uses[index]) > 1 for index in pair),
            both.keys() <= naming.keys(),
        )
        ranked.append((rank, Layout(source, target, disk, naming, evidence, link)))
    return _clear_winner(ranked)


def _clear_winner(ranked: list[tuple[tuple[int, bool, int, bool], Layout]]) -> Layout | None:
    if not ranked:
        return None
    (rank, best), *others = sorted(ranked, key=lambda entry: entry[0], reverse=True)
    evidence, has_no_counter, *_ = rank
    for other, _ in others:
        is_plainer = other[1] and not has_no_counter and evidence < SPELLED_OUT
        if other == rank or is_plainer:
            raise AmbiguousError
    return best


def links(phrase: Phrase, pegs: Sequence[int]) -> list[tuple[int, int]]:
    """The neighbours among the tokens `pegs` that an arrow or a word like "to" joins."""
    words = [t if t == "a" else s for t, s in zip(phrase.tokens, phrase.shape, strict=True)]
    return [
        (first, second)
        for first, second in pairwise(pegs)
        if second - first <= _REACH + 1 and _direction(words, first, second)[0] >= LINKED
    ]


def read_headings(text: str, phrase: Phrase) -> list[str]:
    """The role of each column, if this is the head of a table with a source and a target."""
    # The "n" is that of a column headed "n°".
    if FORWARD in phrase.tokens or not phrase.value_tokens <= known.DIRECTIONS | known.SIZE:
        return []
    cells = re.split(r"[,;|│\t]" if re.search(r"[,;|│\t]", text) else r"\s", text)
    kinds: Mapping[str, Collection[str]] = {
        "target": known.TARGET,
        "source": known.SOURCE,
        "disk": known.DISK,
    }
    roles = []
    for cell in cells:
        if words := [known.fold(word) for word in re.findall(r"[^\W_]+|#", cell)]:
            fallback = "source" if words[0] in known.SOURCE_OR_OF else ""
            roles.append(next((k for k in kinds if any(w in kinds[k] for w in words)), fallback))
    return roles if roles.count("source") == roles.count("target") == 1 else []


def _direction(words: Sequence[str], first: int, second: int) -> tuple[int, bool]:
    """How much the words say that these two fields are the pegs, and if the target is first."""
    between = words[first + 1 : second]
    marks = _postposition(between), _postposition(words[second + 1 :])
    if set(marks) == {"source", "target"}:
        return SPELLED_OUT, marks[0] == "target"
    if any(marks) and marks[0] != marks[1] and FIELD not in between:
        return LINKED, marks[0] == "target" or marks[1] == "source"
    before, after = _role(words[max(0, first - _REACH) : first]), _role(between[-_REACH:])
    if after is None:
        return int(before is not None), before == "target"
    evidence = LINKED - (FIELD in between) + (before not in (None, after))
    return evidence, after == "source"


def _postposition(words: Sequence[str]) -> str | None:
    """What the first of these words make of the peg before them. A noun may come between."""
    for word in takewhile(FIELD.__ne__, words[:2]):
        if word in known.AFTER_SOURCE:
            return "source"
        if word in known.AFTER_TARGET:
            return "target"
    return None


def _role(words: Sequence[str]) -> str | None:
    """What the last of these words make of the peg that follows them."""
    role = None
    for word in reversed(words):
        if word == FIELD:
            break
        if word == FORWARD or word in known.TARGET:
            return "target"
        if word == BACKWARD or word in known.SOURCE:
            return "source"
        if word in known.SOURCE_OR_OF:
            role = "source"
    return role


def _is_labelled(phrase: Phrase, index: int, labels: Collection[str]) -> bool:
    return index > 0 and phrase.tokens[index - 1] in labels and is_number(phrase.tokens[index])


def _is_ruler(column: Sequence[str]) -> bool:
    """Whether it runs 1 2 1 3 1 2 1, as disks do in any doubly recursive program, right or not."""
    if len(column) < 3 or not all(value.isdecimal() for value in set(column)):
        return False
    while len(column) > 1:
        smallest, column = set(column[::2]), column[1::2]
        if len(smallest) > 1 or not smallest.isdisjoint(column):
            return False
    return True


def _is_count(column: Sequence[str]) -> bool:
    numbers = [whole_number(value) for value in column[:4]]
    counts = (list(range(first, first + len(numbers))) for first in (0, 1))
    return len(numbers) > 1 and any(numbers == count for count in counts)
