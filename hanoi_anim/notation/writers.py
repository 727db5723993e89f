"""A solution as text, JSON or CSV, written as a stream."""

import csv
import json
from collections.abc import Iterable
from functools import cache
from itertools import islice
from typing import TextIO

from hanoi_anim.notation.pegs import PegNames
from hanoi_anim.puzzle.model import Move, Peg

_LINES_PER_WRITE = 4096


def write_text(out: TextIO, moves: Iterable[Move], pegs: PegNames, first: int) -> None:
    line = cache(lambda move: f"{pegs[move.source]} -> {pegs[move.target]}\n")
    lines = map(line, moves)
    while chunk := "".join(islice(lines, _LINES_PER_WRITE)):
        out.write(chunk)


def write_json(out: TextIO, moves: Iterable[Move], pegs: PegNames, first: int) -> None:
    quoted = [json.dumps(pegs[peg], ensure_ascii=False) for peg in Peg]
    out.write("[")
    for number, (disk, source, target) in enumerate(moves, first):
        out.write(
            f'{"," if number > first else ""}\n  {{"move": {number}, "disk": {disk}, '
            f'"source": {quoted[source]}, "target": {quoted[target]}}}'
        )
    out.write("\n]\n")


def write_csv(out: TextIO, moves: Iterable[Move], pegs: PegNames, first: int) -> None:
    # A spreadsheet would take these for formulas.
    names = ["'" * name.startswith(tuple("=+-@")) + name for name in pegs.names]
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(["move", "disk", "source", "target"])
    writer.writerows(
        (number, disk, names[source], names[target])
        for number, (disk, source, target) in enumerate(moves, first)
    )


WRITERS = {"text": write_text, "json": write_json, "csv": write_csv}
