"""Reports as text, as a table for the class and as JSON."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple, Self

from hanoi_anim.marking.report import EXIT_STATUS, Report, Verdict
from hanoi_anim.marking.sentences import printable
from hanoi_anim.puzzle.model import Peg
from hanoi_anim.wording.words import Wording

_INDENT = "  "
_PAIRS = {(source, target): source.name + target.name for source, target in product(Peg, Peg)}


def as_json(report: Report, with_line: bool = False) -> str:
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
            **({"line": report.line} if with_line else {}),
        }
    )


def as_text(report: Report, words: Wording) -> str:
    verdict = words(f"check.verdict.{report.verdict}")
    title = words("check.title", file=printable(report.file), verdict=verdict)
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
        return cls(
            report.verdict, (printable(report.file), verdict, *numbers, str(report.line or ""))
        )


def class_table(rows: Sequence[Row], words: Wording, with_line: bool = False) -> Iterator[str]:
    columns = [
        "file",
        "verdict",
        "disks",
        "moves",
        "minimum",
        "first-illegal",
        *["line"] * with_line,
    ]
    head = tuple(words(f"check.column.{column}") for column in columns)
    table = [head, *(row.cells[: len(head)] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*table, strict=True)]
    table.insert(1, tuple("-" * width for width in widths))
    aligners = [str.ljust, str.ljust, *[str.rjust] * (len(head) - 2)]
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
