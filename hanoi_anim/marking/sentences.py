"""Puts a verdict, and the way the file was read, into words."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from operator import attrgetter

from hanoi_anim.marking.report import Attempt
from hanoi_anim.notation.reading.listed import Excerpt, MoveList, UnreadableError
from hanoi_anim.notation.reading.template import EXAMPLE
from hanoi_anim.puzzle.model import Peg
from hanoi_anim.wording.words import Wording

_QUOTED_CHARACTERS = 70
_QUOTED_LINES = 3


def refusal(words: Wording, error: UnreadableError) -> str:
    cause = words(f"check.cause.{error.cause}", example=EXAMPLE, **error.details)
    if error.at is None:
        return cause
    return words("check.at-line", line=str(error.at.line), text=_short(error.at.text), cause=cause)


def headline(words: Wording, attempt: Attempt) -> str:
    judgement, pegs = attempt.judgement, attempt.pegs
    if judgement.first_illegal:
        number, rule = judgement.first_illegal
        move = attempt.moves[number - 1]
        broken = words(
            f"check.rule.{rule}",
            peg=pegs[move.source],
            target=pegs[move.target],
            disk=judgement.end.top(move.source) or 0,
            smaller=judgement.end.top(move.target) or 0,
        )
        return words("check.headline.illegal", rule=broken, **_move(attempt, number))
    return words(
        f"check.headline.{judgement.outcome}",
        disks=words.disks(attempt.start.disks),
        moves=words.moves(len(attempt.moves)),
        minimum=judgement.minimum,
        count=judgement.moves_needed,
        peg=pegs[judgement.end.pegs[0]],
        target=pegs[attempt.target],
    )


def details(words: Wording, attempt: Attempt, slip_disks: int) -> Iterator[str]:
    judgement, pegs = attempt.judgement, attempt.pegs
    end = judgement.end
    stacks = words("check.separator").join(
        words("check.stack", peg=pegs[peg], disks=" ".join(map(str, end.stack(peg)))) for peg in Peg
    )
    if judgement.outcome == "solved" and judgement.first_wasted:
        yield words("check.detail.wasted", **_move(attempt, judgement.first_wasted))
    elif judgement.outcome == "wrong-peg":
        yield words("check.detail.other-target", option=f"--to {end.pegs[0].name}")
    elif judgement.outcome == "unfinished" and (best := judgement.next_move):
        yield words("check.detail.position", stacks=stacks)
        yield words("check.detail.next", move=pegs.arrow(best.source, best.target), disk=best.disk)
    elif judgement.first_illegal:
        yield words("check.detail.position-before", stacks=stacks)
        if judgement.first_illegal == (1, "empty-source") and len(set(end.pegs)) == 1:
            yield words(
                "check.detail.other-source", option=f"--from {attempt.moves[0].source.name}"
            )
    if attempt.slip:
        slip = words(f"check.slip.{attempt.slip}")
        key = "slip" if slip_disks == attempt.start.disks else "slip-if-taller"
        yield words(f"check.detail.{key}", slip=slip, disks=slip_disks)


def reading(
    words: Wording, listed: MoveList, names: Sequence[str | None], disks: int, basis: str
) -> Iterator[str]:
    shown = ", ".join(_short(name or words("check.reading.unused-peg")) for name in names)
    yield words("check.reading.pegs", moves=words.moves(len(listed.moves)), names=shown)
    yield words(f"check.reading.{basis}", disks=words.disks(disks))
    if listed.passed_over:
        yield _quoting(words, "check.reading.passed-over", listed.passed_over, listed)


def warnings(
    words: Wording, listed: MoveList, attempt: Attempt, misnumbered: tuple[int, int] | None
) -> Iterator[str]:
    if listed.lookalikes:
        yield _quoting(words, "check.warning.lookalikes", listed.lookalikes, listed)
    if listed.reworded:
        yield _quoting(words, "check.warning.reworded", listed.reworded, listed)
    if listed.direction_is_doubtful:
        first = listed.moves[0]
        quote = words("check.quote", line=str(first.line), text=_short(first.text))
        arrow = attempt.pegs.arrow(first.source, first.target)
        yield words("check.warning.direction", lines=quote, move=arrow)
    if listed.declared_disks not in (None, attempt.start.disks):
        yield words("check.warning.other-size", disks=words.disks(listed.declared_disks or 0))
    if misnumbered:
        index, disk = misnumbered
        yield words(
            "check.warning.misnumbered",
            line=str(listed.moves[index].line),
            named=listed.disk_numbers[index] or 0,
            disk=disk,
        )


def _move(attempt: Attempt, number: int) -> dict[str, str | float]:
    move = attempt.moves[number - 1]
    arrow = attempt.pegs.arrow(move.source, move.target)
    return {"number": number, "line": str(move.line), "move": arrow}


def _quoting(words: Wording, key: str, excerpts: Sequence[Excerpt], listed: MoveList) -> str:
    """Quotes the first few, and those next to the list's ends, where a damaged move would be."""
    chosen = set(range(_QUOTED_LINES))
    if listed.moves:
        chosen.add(bisect_left(excerpts, listed.moves[0].line, key=attrgetter("line")) - 1)
        chosen.add(bisect_right(excerpts, listed.moves[-1].line, key=attrgetter("line")))
    shown = [excerpts[index] for index in sorted(chosen) if 0 <= index < len(excerpts)]
    quotes = [words("check.quote", line=str(line), text=_short(text)) for line, text in shown]
    if len(excerpts) > len(shown):
        quotes.append(words("check.more", count=len(excerpts) - len(shown)))
    return words(key, lines=", ".join(quotes))


def _short(text: str) -> str:
    cut = " ".join(text[:_QUOTED_CHARACTERS].split())
    return cut + "…" * (len(text) > _QUOTED_CHARACTERS)


def printable(text: str) -> str:
    """A student's file name or error must not steer the teacher's terminal."""
    return "".join(char if char.isprintable() else "?" for char in text)
