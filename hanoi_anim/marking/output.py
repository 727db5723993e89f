"""Reports as text, as a table for the class and as JSON."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple, Self

from hanoi_anim.marking.report import EXIT_STATUS, Report, Verdict
from hanoi_anim.puzzle.model import Peg
from hanoi_anim.wording.words import Wording

_INDENT = "  "
_PAIRS = {(source, target): source.name + target.name for source, target in product(Peg, Peg)}


def as_json(report: Report) -> str:
    attempt = report.attempt
    illegal = attempt.judgement.first_illegal if attempt else None
    return json.dumps(
        {
            "file": report.file,
            "verdict": report.verdict,
            "disks": attempt.start.disks if attempt else None,
            "moves": [_PAIRS[move[:2]] for move in attempt.moves] if attempt else [],
            "minimum": attempt.judgement.minimum if attempt else None,
            "first_illegal": illegal.number if illegal else None,
            "message": " ".join((report.message, *report.notes)),
        }
    )


def as_text(report: Report, words: Wording) -> str:
    verdict = words(f"check.verdict.{report.verdict}")
    title = words("check.title", file=_printable(report.file), verdict=verdict)
    lines = (report.headline, *report.details, *report.warnings, " ".join(report.reading))
    return "\n".join([title, *(_INDENT + line for line in lines if line)])


class Row(NamedTuple):
    """What the table keeps of a report, which may hold a million moves."""

    verdict: Verdict
    cells: tuple[str, ...]

    @classmethod
    def of(cls, report: Report, words: Wording) -> Self:
        numbers = ["", "", "", ""]
        if attempt := report.attempt:
            judgement = attempt.judgement
            numbers = [
                words.number(attempt.start.disks),
                words.number(len(attempt.moves)),
                words.number(judgement.minimum),
                words.number(judgement.first_illegal.number) if judgement.first_illegal else "",
            ]
        verdict = words(f"check.verdict.{report.verdict}")
        return cls(report.verdict, (_printable(report.file), verdict, *numbers))


def class_table(rows: Sequence[Row], words: Wording) -> Iterator[str]:
    columns = ("file", "verdict", "disks", "moves", "minimum", "first-illegal")
    head = tuple(words(f"check.column.{column}") for column in columns)
    table = [head, *(row.cells for row in rows)]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    table.insert(1, tuple("-" * width for width in widths))
    aligners = (str.ljust, str.ljust, str.rjust, str.rjust, str.rjust, str.rjust)
    for cells in table:
        aligned = zip(aligners, cells, widths, strict=True)
        yield "  ".join(align(cell, width) for align, cell, width in aligned).rstrip()
    counts = Counter(row.verdict for row in rows)
    yield ""
    yield words("check.separator").join(
        words("check.tally", verdict=words(f"check.verdict.{verdict}"), files=counts[verdict])
        for verdict in EXIT_STATUS
        if counts[verdict]
    )


def _printable(name: str) -> str:
    """Students choose their files' names, which must not steer the teacher's terminal."""
    return "".join(char if char.isprintable() else "?" for char in name)
