"""The way in: a text becomes a list of moves, or an UnreadableError."""

from collections.abc import Sequence

from hanoi_anim.notation.pegs import PegNames
from hanoi_anim.notation.reading.line_shapes import read_pieces
from hanoi_anim.notation.reading.listed import MoveList, UnreadableError
from hanoi_anim.notation.reading.naming import by_elimination, namings, varying_names
from hanoi_anim.notation.reading.pieces import Cutter, Piece, visible
from hanoi_anim.notation.reading.snapshots import STACK, read_snapshots, shows_positions
from hanoi_anim.notation.reading.template import Template, read_with_template
from hanoi_anim.notation.reading.titles import declared_disks
from hanoi_anim.notation.reading.tokens import name_token

_NAMING_SAMPLE = 200


def read_moves(
    text: str, pegs: PegNames | None = None, template: Template | None = None
) -> MoveList:
    text = visible(text)
    if not text.strip():
        raise UnreadableError("empty")
    names = pegs.names if pegs else ()
    if template:
        return read_with_template(text, template, names)
    if shows_positions(text):
        try:
            _read(STACK.sub(" ", text), names)
        except UnreadableError:
            # Only the positions tell the moves.
            return read_snapshots(text) or _read(text, names)
    return _read(text, names)


def _read(text: str, names: Sequence[str]) -> MoveList:
    cutter = Cutter(names)
    pieces = cutter.cut(text)
    if _is_unplayed_game(pieces):
        disks = declared_disks([pieces[0].phrase], 0)
        return MoveList((), declared_disks=disks, passed_over=(pieces[0].excerpt,))

    # Lines with an unknown name would have another shape, and might be passed over.
    varying = varying_names(piece.phrase for piece in pieces[:_NAMING_SAMPLE])
    tokens = set(map(name_token, varying))
    if varying and not any(tokens <= naming.keys() for naming in namings(names)):
        if not names and (placed := by_elimination(varying)):
            return _read(text, placed)
        raise UnreadableError("peg-order", names=",".join(varying))

    listed = read_pieces(pieces, names)
    for elision in cutter.elisions:
        if elision.line >= listed.moves[0].line:
            raise UnreadableError("elided", elision)
    return listed


def _is_unplayed_game(pieces: Sequence[Piece]) -> bool:
    """Whether the text is only a comment such as "# 3 disks"."""
    if len(pieces) != 1 or not pieces[0].text.startswith("#"):
        return False
    return pieces[0].phrase.values == 1 and declared_disks([pieces[0].phrase], 0) is not None
