"""Which peg each name means. Only the names decide, never whether the moves then work."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import combinations

from hanoi_anim.notation.reading import vocabulary as known
from hanoi_anim.notation.reading.tokens import ARROWS, Phrase, is_number, name_token
from hanoi_anim.puzzle.model import Peg

Naming = Mapping[str, Peg]

_ENDS = known.PLACES | {"from": Peg.A, "to": Peg.C}
# A, B and C as typed on a Russian keyboard.
_LOOKALIKES = dict(zip("\u0430\u0432\u0441", Peg, strict=True))


def namings(given: Sequence[str]) -> list[Naming]:
    """The teacher's names, then the conventions that do not contradict them."""
    own = dict(zip(map(name_token, given), Peg, strict=False))
    conventions = [*known.USUAL_FAMILIES, known.PLACES, *known.OTHER_FAMILIES]
    return [own, *(naming for naming in conventions if own.keys().isdisjoint(naming))]


def best_naming(uses: Mapping[str, int], choices: Sequence[Naming]) -> Naming | None:
    """The naming that covers the most uses, and over half: a few names may be mistyped."""
    covered = [sum(uses[name] for name in uses.keys() & naming.keys()) for naming in choices]
    most = max(covered)
    if 2 * most <= sum(uses.values()):
        return None
    best, *rivals = (choice for choice, n in zip(choices, covered, strict=True) if n == most)
    is_settled = best is choices[0] or best in known.USUAL_FAMILIES
    if not is_settled and any(rival.get(n) != best.get(n) for rival in rivals for n in uses):
        return None
    if best is known.PLACES:
        # Two words for one peg, such as "left" and "start", may well be two pegs.
        commonest = sorted(uses.keys() & best.keys(), key=lambda name: (uses[name], name))
        return {name: peg for peg, name in {best[name]: name for name in commonest}.items()}
    return best


def varying_names(phrases: Iterable[Phrase]) -> list[str]:
    """Three words that take turns in two places of lines of one length, as pegs' names do."""
    rows = [phrase for phrase in phrases if len(phrase.tokens) <= 20]
    lengths = Counter(len(row.tokens) for row in rows)
    for length, _ in lengths.most_common(1):
        alike = [row.spellings for row in rows if len(row.tokens) == length]
        columns = [dict.fromkeys(column) for column in zip(*alike, strict=True)]
        for first, second in combinations(columns, 2):
            names = list(first | second)
            shared = first.keys() & second.keys()
            # A table's head has words of its own, but they do not come back in another place.
            is_varied = len(alike) > 2 and min(len(first), len(second)) > 1 and shared
            if is_varied and len(names) == len(Peg) and not any(map(_is_no_name, names)):
                return names
    return []


def _is_no_name(word: str) -> bool:
    return is_number(word) or word in ARROWS


def by_elimination(names: Collection[str]) -> list[str]:
    """From left to right, if at least two of the three names say where their pegs are."""
    tokens = {name_token(name): name for name in names}
    meanings = _LOOKALIKES if tokens.keys() == _LOOKALIKES.keys() else _ENDS
    places = {meanings.get(token): name for token, name in tokens.items()}
    if len(places) < len(Peg):
        return []
    return [places.get(peg) or places[None] for peg in Peg]


def complete_names(written: Sequence[str | None], given: Sequence[str]) -> tuple[str | None, ...]:
    """Adds the names of the pegs that no move uses, where a convention gives them."""
    used = {name_token(name): peg for peg, name in zip(Peg, written, strict=True) if name}
    is_lower = any(name and name.islower() for name in written)
    usual = ([name if is_lower else name.upper() for name in each] for each in known.USUAL_FAMILIES)
    for names in filter(None, (given, *usual)):
        if all(name_token(names[peg]) == token for token, peg in used.items()):
            return tuple(own or name for own, name in zip(written, names, strict=True))
    return tuple(written)
