"""Decides what a phrase is when its shape is not that of the file's moves."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from enum import Enum, auto
from functools import cached_property

from hanoi_anim.notation.reading import vocabulary as known
from hanoi_anim.notation.reading.fields import (
    LINKED,
    SPELLED_OUT,
    AmbiguousError,
    Layout,
    find_layout,
    links,
)
from hanoi_anim.notation.reading.titles import is_about_a_tower, stated_disks
from hanoi_anim.notation.reading.tokens import ARROWS, FIELD, Phrase, is_number
from hanoi_anim.notation.reading.typos import Spellings

_PEG = "\1"
_NOT_A_MOVE = known.DISKS | known.SUMMARY | known.TASK | known.CALL


class OddLine(Enum):
    OTHER = auto()
    """A title, a total or a position."""
    LOOKALIKE = auto()
    """It has two pegs, but speaks of a call or of several disks."""
    DOUBTFUL = auto()
    DOUBTFUL_AMONG_MOVES = auto()


class Place(Enum):
    """Where a phrase stands in relation to the moves of the usual shape."""

    BEFORE = auto()
    AMONG = auto()
    AFTER = auto()
    IN_LIST = auto()


_OUTSIDE = (Place.BEFORE, Place.AFTER)


def _is_stack(phrase: Phrase) -> bool:
    """Whether it shows one peg's disks, as in "A: [3, 2]" or "Peg B: []"."""
    start = phrase.pauses[0] if phrase.pauses else 0
    is_labelled = 0 < start <= 2 and phrase.shape[start - 1] == FIELD
    is_named = is_labelled and (len(phrase.pauses) > 1 or not is_number(phrase.tokens[start - 1]))
    return is_named and all(map(is_number, phrase.tokens[start:]))


@dataclass(frozen=True)
class Model:
    """The file's usual move: one example, and where its fields are."""

    phrase: Phrase
    layout: Layout
    recurring: frozenset[tuple[str, ...]] = frozenset()
    """The shapes that the file has more than once."""

    def classify(self, phrase: Phrase, place: Place) -> Layout | OddLine:
        """A layout if the phrase is a move all the same."""
        pegs = self.pegs_in(phrase)
        joined = links(phrase, pegs)
        foreign = set(phrase.tokens).difference(self.phrase.tokens)
        is_summary = not foreign.isdisjoint(_NOT_A_MOVE)
        if (found := self._embedded(phrase, place, joined)) is not None:
            return found
        aside = OddLine.LOOKALIKE if joined else OddLine.OTHER
        has_size = foreign & (known.DISKS | known.SIZE) and stated_disks(phrase.tokens) is not None
        shows_arguments = phrase.tokens[:1] == ("n",) and 1 in phrase.pauses
        is_trace = has_size or shows_arguments or foreign & known.CALL
        states_a_task = foreign & known.TASK or (place in _OUTSIDE and foreign & known.DISKS)
        if is_trace or states_a_task or is_about_a_tower(phrase) or _is_stack(phrase):
            return aside
        if len(joined) == 1 and not is_summary and (layout := self._reworded(phrase)):
            # Outside the list, a wording that is used once may be a remark about a move.
            is_remark = place in _OUTSIDE and phrase.shape not in self.recurring
            return OddLine.DOUBTFUL if is_remark else layout
        # The first move may follow a prompt.
        starts = (0, *phrase.pauses[-2:]) if place in (Place.BEFORE, Place.IN_LIST) else (0,)
        if any(self.spellings.is_mistyped(phrase.tokens[start:]) for start in starts):
            return OddLine.DOUBTFUL
        is_near = self._is_near(phrase, pegs)
        if is_summary and not (is_near and joined):
            return aside
        named = {phrase.tokens[index] for index in pegs if not is_number(phrase.tokens[index])}
        if (len(named) == 3 or foreign & known.SPARE) and len(joined) < 2 and not is_near:
            return aside
        if joined or is_near or len(pegs) == len(phrase.tokens) == 2:
            return OddLine.DOUBTFUL
        words = set(phrase.shape)
        has_arrow = named and phrase.values == len(pegs) and not words.isdisjoint(ARROWS)
        moves_a_disk = pegs and words & known.DISK and words & (known.SOURCE | known.TARGET)
        is_item = pegs and place is Place.IN_LIST and not words & known.DISK
        if len(named) == 2 or has_arrow or moves_a_disk or is_item:
            return OddLine.DOUBTFUL_AMONG_MOVES
        return OddLine.OTHER

    @cached_property
    def spellings(self) -> Spellings:
        return Spellings(self.phrase, self.layout)

    def pegs_in(self, phrase: Phrase) -> list[int]:
        has_capitals = self.phrase.spellings[self.layout.source].isupper()
        return [
            index
            for index, token in enumerate(phrase.tokens)
            if token in self.layout.naming
            and phrase.shape[index] == FIELD
            and not (has_capitals and phrase.spellings[index] == "a")
            and not (token.isdecimal() and index and phrase.tokens[index - 1] in known.DISK)
        ]

    def _embedded(
        self, phrase: Phrase, place: Place, joined: list[tuple[int, int]]
    ) -> Layout | OddLine | None:
        """Judges a phrase that holds the usual move, with a prompt or a remark around it."""
        shape, layout = self.phrase.shape, self.layout
        offsets = [
            offset
            for offset in range(len(phrase.shape) - len(shape) + 1)
            if phrase.shape[offset : offset + len(shape)] == shape
            and phrase.tokens[offset + layout.source] in layout.naming
            and phrase.tokens[offset + layout.target] in layout.naming
        ]
        if not offsets:
            return None
        start, end = offsets[-1], offsets[-1] + len(shape)
        if any(first >= end or second < start for first, second in joined):
            return None
        before, after = phrase.tokens[:start], phrase.tokens[end:]
        around = {*before, *after}
        shifted = replace(
            layout,
            source=start + layout.source,
            target=start + layout.target,
            disk=None if layout.disk is None else start + layout.disk,
        )
        if place is Place.IN_LIST:
            # Only a label may come before an item: more pegs mean that two items ran together.
            first = start if start in phrase.pauses else 0
            pegs = [i for i in self.pegs_in(phrase) if first <= i < start or i >= end]
            are_steps = all(i and phrase.tokens[i - 1] in known.STEP for i in pegs)
            return shifted if are_steps else OddLine.DOUBTFUL
        if not around.isdisjoint(known.TASK):
            return None
        is_sentence = shape[0] != FIELD and shape[0] not in known.DIRECTIONS
        if is_sentence and (start in phrase.pauses or not is_about_a_tower(phrase)):
            # "Finally, move…" is a move, but "The key is to move…" or print("Move…") may not be.
            is_quoted = len(before) > 1 or not known.CALL.isdisjoint(before)
            is_prompted = start in phrase.pauses or (
                place is Place.BEFORE and not known.PROMPT.isdisjoint(before)
            )
            is_remark = place in _OUTSIDE and phrase.shape not in self.recurring
            return OddLine.DOUBTFUL if is_remark and is_quoted and not is_prompted else shifted
        if place is Place.BEFORE and not after:
            is_prompt = not around.isdisjoint(known.PROMPT | known.DISKS)
            if is_prompt and stated_disks(before) is None and start in phrase.pauses:
                return shifted
            if start in phrase.pauses:
                return OddLine.DOUBTFUL
        elif layout.evidence >= LINKED and around.isdisjoint(_NOT_A_MOVE | known.SPARE):
            is_remark = place is Place.AMONG or not before
            return shifted if is_remark and len(joined) == 1 else None
        return None

    def _reworded(self, phrase: Phrase) -> Layout | None:
        """A move in other words, as when the base case has its own print."""
        try:
            layout = find_layout([phrase], [self.layout.naming])
        except AmbiguousError:
            return None
        if layout is None or layout.evidence < LINKED or self.layout.evidence < LINKED:
            return None
        is_clear = layout.link == self.layout.link or layout.evidence >= SPELLED_OUT
        same_opening = phrase.shape[0] == self.phrase.shape[0] != FIELD
        has_disk = not known.DISK.isdisjoint(phrase.tokens)
        is_single = has_disk or (same_opening and known.SPARE.isdisjoint(phrase.tokens))
        return layout if is_clear and is_single else None

    def _is_near(self, phrase: Phrase, pegs: Sequence[int]) -> bool:
        """Whether it could be the usual move, mistyped or cut short."""
        if not pegs or (len(phrase.tokens) == 1 and is_number(phrase.tokens[0])):
            return False
        usual = _marked(self.phrase, (self.layout.source, self.layout.target))
        if is_number(phrase.tokens[pegs[0]]):
            usual, this = list(self.phrase.shape), list(phrase.shape)
        else:
            this = _marked(phrase, pegs)
        if this == usual[: len(this)]:
            return True
        if len(this) == len(usual):
            differences = sum(a != b for a, b in zip(this, usual, strict=True))
            if differences <= 1:
                return True
        return SequenceMatcher(None, usual, this[: 3 * len(usual)]).ratio() >= 0.7


def _marked(phrase: Phrase, pegs: Sequence[int]) -> list[str]:
    return [_PEG if index in pegs else token for index, token in enumerate(phrase.shape)]
