"""Reads a move list of unknown format, from the shape that its pieces share."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from hanoi_anim.notation.reading import vocabulary as known
from hanoi_anim.notation.reading.fields import (
    LINKED,
    AmbiguousError,
    Layout,
    find_layout,
    links,
    read_headings,
)
from hanoi_anim.notation.reading.listed import (
    MAX_MOVES,
    Excerpt,
    MoveList,
    UnreadableError,
    WrittenMove,
)
from hanoi_anim.notation.reading.naming import Naming, namings
from hanoi_anim.notation.reading.odd_lines import Model, OddLine, Place
from hanoi_anim.notation.reading.pieces import Piece
from hanoi_anim.notation.reading.titles import (
    declared_disks,
    is_about_a_tower,
    is_call,
    stated_disks,
)
from hanoi_anim.notation.reading.tokens import Phrase, is_number, whole_number
from hanoi_anim.puzzle.model import Peg

MAX_SHAPES = 2000
_CANDIDATE_SHAPES = 100
_HEAD_PIECES = 30


def read_pieces(pieces: list[Piece], names: Sequence[str]) -> MoveList:
    head, headings = _table_head(pieces)
    groups: dict[tuple[str, ...], list[Piece]] = defaultdict(list)
    for piece in pieces:
        if piece.phrase is not head:
            groups[piece.phrase.shape].append(piece)
    if len(groups) > MAX_SHAPES:
        raise UnreadableError("no-moves")
    model = _choose_model(list(groups.values()), namings(names), headings)
    recurring = frozenset(shape for shape, group in groups.items() if len(group) > 1)
    model = replace(model, recurring=recurring)
    return _Reading(model, groups[model.phrase.shape], head).read(pieces)


def _table_head(pieces: Sequence[Piece]) -> tuple[Phrase | None, list[str]]:
    first = pieces[:_HEAD_PIECES]
    for index, piece in reversed(list(enumerate(first))):
        if headings := read_headings(piece.text, piece.phrase):
            # In a list whose pegs are named "source" and "target", that line is a move.
            words = piece.phrase.value_tokens - {"a", "n"}
            others = (other.phrase for other in first if other.phrase is not piece.phrase)
            is_move = any(words.intersection(other.tokens) for other in others)
            below = [other.phrase for other in pieces[index + 1 : index + 2]]
            if not is_move and all(row is not piece.phrase and row.values >= 2 for row in below):
                return piece.phrase, headings
    return None, []


def _choose_model(
    groups: list[list[Piece]], choices: Sequence[Naming], headings: Sequence[str]
) -> Model:
    """The shape that is most often a move, and most plainly so."""
    best, most = None, 0.0
    ambiguous = None
    groups = [group for group in groups if group[0].phrase.values >= 2]
    for group in sorted(groups, key=len, reverse=True)[:_CANDIDATE_SHAPES]:
        rows = [piece.phrase for piece in group]
        if any(map(is_about_a_tower, set(rows))):
            continue
        try:
            layout = find_layout(rows, choices, headings)
        except AmbiguousError:
            ambiguous = ambiguous or group
            continue
        if layout and (weight := len(rows) * _plainness(Model(rows[0], layout))) > most:
            best, most = Model(rows[0], layout), weight
    if ambiguous and len(ambiguous) > most:
        raise UnreadableError("fields", ambiguous[0].excerpt)
    if best is None:
        commonest = max(groups, key=len, default=None)
        if commonest is None:
            raise UnreadableError("no-moves")
        raise UnreadableError("fields", commonest[0].excerpt)
    return best


def _plainness(model: Model) -> float:
    """A trace may have several lines for each move, so numbers alone do not find the moves."""
    words = set(model.phrase.tokens)
    plainness = 4.0 if model.layout.evidence >= LINKED else 1.0
    if not words.isdisjoint(known.DISKS | known.SPARE | known.CALL | known.TASK):
        plainness /= 10
    # Between a sentence and the same with a prompt before it, the shorter is the model.
    return plainness - len(model.phrase.tokens) / 1000


class _Reading:
    """One pass over the pieces, which accounts for every one of them."""

    def __init__(self, model: Model, usual: Sequence[Piece], head: Phrase | None) -> None:
        self.model, self.head = model, head
        self.first, self.last = usual[0], usual[-1]
        self.moves: list[WrittenMove] = []
        self.disks: list[int | None] = []
        self.names: dict[Peg, str] = {}
        self.passed: list[Piece] = []
        self.lookalikes: list[Excerpt] = []
        self.reworded: list[Excerpt] = []
        self._fields: dict[Phrase, tuple[Peg, Peg, int | None]] = {}
        self._last_shape = model.phrase.shape
        self._is_remnant = cache(model.spellings.is_remnant)

    def read(self, pieces: Sequence[Piece]) -> MoveList:
        model, place = self.model, Place.BEFORE
        classify = cache(model.classify)
        titles = []
        for piece in pieces:
            phrase = piece.phrase
            if phrase is self.head and place is Place.BEFORE:
                # "Pasar disco de A", cut short, has the words of a table's head.
                self._pass_over(piece, OddLine.OTHER, place)
            elif phrase.shape == model.phrase.shape:
                self._add(piece, model.layout)
                place = Place.AFTER if piece is self.last else Place.AMONG
            else:
                is_listed = piece.in_list and self.first.line <= piece.line <= self.last.line
                kind = classify(phrase, Place.IN_LIST if is_listed else place)
                if isinstance(kind, Layout):
                    self._add(piece, kind)
                    self.reworded.append(piece.excerpt)
                    continue
                self._pass_over(piece, kind, place)
                if place is not Place.AMONG:
                    titles.append(phrase)
        self._check_share()
        return MoveList(
            moves=tuple(self.moves),
            names=tuple(self.names.get(peg) for peg in Peg),
            disk_numbers=() if model.layout.disk is None else tuple(self.disks),
            declared_disks=declared_disks(titles, len(self.moves)),
            direction_is_stated=model.layout.direction_is_stated,
            direction_is_doubtful=model.layout.direction_is_doubtful,
            passed_over=tuple(piece.excerpt for piece in self.passed),
            lookalikes=tuple(self.lookalikes),
            reworded=tuple(self.reworded),
        )

    def _add(self, piece: Piece, layout: Layout) -> None:
        phrase = piece.phrase
        if phrase not in self._fields:
            self._fields[phrase] = self._read_fields(piece, layout)
        source, target, disk = self._fields[phrase]
        # The same move in two wordings may be one move told twice.
        last = self._last_shape
        if phrase.shape != last and self.moves and self.moves[-1][:2] == (source, target):
            is_prompted = len(self.moves) == 1 and last[-len(phrase.shape) :] == phrase.shape
            if not is_prompted:
                raise UnreadableError("told-twice", piece.excerpt)
        if len(self.moves) == MAX_MOVES:
            raise UnreadableError("too-many-moves", limit=MAX_MOVES)
        self._last_shape = phrase.shape
        self.moves.append(WrittenMove(source, target, piece.line, piece.text))
        self.disks.append(disk)

    def _read_fields(self, piece: Piece, layout: Layout) -> tuple[Peg, Peg, int | None]:
        phrase = piece.phrase
        for index in (layout.source, layout.target):
            if phrase.tokens[index] not in layout.naming:
                raise UnreadableError("unknown-peg", piece.excerpt)
            self.names.setdefault(layout.naming[phrase.tokens[index]], phrase.spellings[index])
        others = [i for i in self.model.pegs_in(phrase) if i not in (layout.source, layout.target)]
        low, high = sorted((layout.source, layout.target))
        pair = [phrase.tokens[low], phrase.tokens[high]]
        for first, second in links(phrase, others):
            is_outside = second < low or first > high
            if is_outside and [phrase.tokens[first], phrase.tokens[second]] != pair:
                raise UnreadableError("fields", piece.excerpt)
        return (
            layout.naming[phrase.tokens[layout.source]],
            layout.naming[phrase.tokens[layout.target]],
            None if layout.disk is None else whole_number(phrase.tokens[layout.disk]),
        )

    def _pass_over(self, piece: Piece, kind: OddLine, place: Place) -> None:
        is_among = place is Place.AMONG
        if kind is OddLine.DOUBTFUL or (kind is OddLine.DOUBTFUL_AMONG_MOVES and is_among):
            raise UnreadableError("odd-line", piece.excerpt)
        if place is not Place.BEFORE and self._is_cut_short(piece.phrase, place):
            raise UnreadableError("odd-line", piece.excerpt)
        if is_among and kind is OddLine.OTHER and self._opens_another_list(piece.phrase):
            raise UnreadableError("several-lists", piece.excerpt)
        if kind is not OddLine.OTHER or (not is_among and self._is_remnant(piece.phrase.tokens)):
            self.lookalikes.append(piece.excerpt)
        self.passed.append(piece)

    def _opens_another_list(self, phrase: Phrase) -> bool:
        """Whether it is a title such as "3 disks:", after the 2ⁿ − 1 moves of a smaller tower."""
        done = len(self.moves)
        if done & (done + 1) or is_call(phrase):
            return False
        return phrase.values <= 2 and (stated_disks(phrase.tokens) or 0) > done.bit_length()

    def _is_cut_short(self, phrase: Phrase, place: Place) -> bool:
        tokens, layout = phrase.tokens, self.model.layout
        if len(tokens) == 1 and is_number(tokens[0]) and len(phrase.pauses) < 2:
            is_total = place is Place.AFTER and tokens[0] == str(len(self.moves))
            opens_with_peg = 0 in (layout.source, layout.target)
            return opens_with_peg and not is_total and set(tokens[0]) <= layout.naming.keys()
        # "Move 3:" may head each move, whereas a run that is cut short ends there.
        return place is Place.AFTER and self.model.spellings.is_beginning(tokens)

    def _check_share(self) -> None:
        """Bare numbers are moves only if little else in the file is made of numbers too."""
        phrase, layout = self.model.phrase, self.model.layout
        if layout.evidence < LINKED and is_number(phrase.tokens[layout.source]):
            others = [piece.phrase for piece in self.passed if piece.phrase.values >= 2]
            unexplained = {other for other in set(others) if not is_about_a_tower(other)}
            is_lone_title = len(self.moves) == 1 and phrase.values < len(phrase.tokens)
            if is_lone_title or sum(other in unexplained for other in others) >= len(self.moves):
                raise UnreadableError("fields", self.first.excerpt)
