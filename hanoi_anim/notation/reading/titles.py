"""What titles, prompts and traces say about the number of disks."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from hanoi_anim.notation.reading import vocabulary as known
from hanoi_anim.notation.reading.tokens import FIELD, Phrase, is_number, whole_number


def declared_disks(phrases: Iterable[Phrase], moves: int) -> int | None:
    """The size that the lines around a list give it."""
    sizes = []
    for phrase in dict.fromkeys(phrases):
        size = stated_disks(phrase.tokens)
        # "Move 2 disks to B" may tell of one part of a longer list.
        may_be_part = not known.DIRECTIONS.isdisjoint(phrase.tokens) or size == 1
        if size and not (may_be_part and size < moves.bit_length()):
            sizes.append(size)
    # A trace or an explanation goes from the whole tower down to smaller ones.
    return sizes[0] if sizes and sizes[0] == max(sizes) else None


def stated_disks(tokens: Sequence[str]) -> int | None:
    """The number in "3 disks", "number of disks: 3" or "n = 3"."""
    if not known.BOUND.isdisjoint(tokens):
        return None
    for index, (first, second) in enumerate(pairwise(tokens)):
        lead = tokens[max(0, index - 2) : index]
        ends_range = len(lead) == 2 and is_number(lead[0]) and lead[1] in known.TARGET
        is_plural = second in known.DISKS or (first == "1" and second in known.DISK)
        if is_plural and first.isdecimal() and not ends_range:
            return whole_number(first)
    for index, (first, second) in enumerate(pairwise(tokens)):
        is_alone = not any(map(is_number, tokens[index + 2 :]))
        is_formula = first == "n" and index > 0 and is_number(tokens[index - 1])
        if first in known.DISKS | known.SIZE and second.isdecimal() and is_alone and not is_formula:
            return whole_number(second)
    return None


def is_call(phrase: Phrase) -> bool:
    """Whether it reads like hanoi(2, A, B)."""
    return any(
        word in known.CALL
        and following == FIELD
        and index not in phrase.pauses
        # Before each peg, as in "stack A to stack C", it is the word for a peg.
        and phrase.shape.count(word) == 1
        for index, (word, following) in enumerate(pairwise(phrase.shape), 1)
    )


def is_about_a_tower(phrase: Phrase) -> bool:
    return is_call(phrase) or (stated_disks(phrase.tokens) or 0) > 1
