"""The Python programs that the lesson shows, with names in its language."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache
from typing import Literal, NamedTuple

from hanoi_anim.notation.pegs import LETTERS, PegNames
from hanoi_anim.programs.examiner import Question, examine
from hanoi_anim.programs.program import Program
from hanoi_anim.programs.tracing import program_of
from hanoi_anim.puzzle.model import Peg
from hanoi_anim.wording.words import Wording

INDENT = "    "
_PEGS = {"source": Peg.A, "spare": Peg.B, "target": Peg.C}

Purpose = Literal["def", "test", "base-move", "return", "spare", "clear", "move", "rebuild"]


class Line(NamedTuple):
    purpose: Purpose
    text: str


def general(words: Wording, signature: str = "source,target", base_case: int = 0) -> list[Line]:
    """`hanoi(n, ...)`, in the teacher's convention."""
    source, spare, target = _names(words)

    def pegs(source: str, spare: str, target: str) -> str:
        roles = {"source": source, "spare": spare, "target": target}
        return ", ".join(roles[role] for role in signature.split(","))

    if base_case == 0:
        stop = [Line("test", "if n == 0: return")]
    else:
        stop = [
            Line("test", "if n == 1:"),
            Line("base-move", INDENT + _move(source, target)),
            Line("return", INDENT + "return"),
        ]
    body = [
        *stop,
        *([] if "spare" in signature else [Line("spare", _find_spare(words))]),
        Line("clear", f"hanoi(n - 1, {pegs(source, target, spare)})"),
        Line("move", _move(source, target)),
        Line("rebuild", f"hanoi(n - 1, {pegs(spare, source, target)})"),
    ]
    header = Line("def", f"def hanoi(n, {pegs(source, spare, target)}):")
    return [header, *(Line(purpose, INDENT + text) for purpose, text in body)]


def traced(words: Wording, signature: str, base_case: int, names: PegNames) -> Program:
    """`general`, run as any teacher's file is. It prints the pegs' short names."""
    pegs = ", ".join(repr(LETTERS[_PEGS[role]]) for role in signature.split(","))
    listing = [line.text for line in general(words, signature, base_case)]
    program = _traced("\n".join([*listing, *third_peg(words, LETTERS), f"hanoi(3, {pegs})"]))
    table = str.maketrans(dict(zip(LETTERS.names, names.short.names, strict=True)))
    runs = {
        disks: tuple(e._replace(printed=tuple(p.translate(table) for p in e.printed)) for e in run)
        for disks, run in program.runs.items()
    }
    return replace(program, runs=runs, peg_names=None)


@cache
def _traced(text: str) -> Program:
    trial = examine(Question(text)).trial
    assert trial
    return program_of(text, trial)


def by_purpose(program: Iterable[Line]) -> dict[str, str]:
    return {line.purpose: line.text for line in program}


def fixed_height(words: Wording, disks: int) -> dict[str, str]:
    """`hanoi4`, which calls `hanoi3`, and its like. The keys are the lines' purposes."""
    source, _, target = names = _names(words)
    header = f"def hanoi{disks}({source}, {target}):"
    return {"def": header, "spare": INDENT + _find_spare(words), **_three_steps(disks, *names)}


def fixed_pegs(disks: int, pegs: Mapping[str, str], *parameters: str) -> dict[str, str]:
    """`hanoi4` before it has all its parameters: `pegs` are written in place of the roles."""
    return {"def": f"def hanoi{disks}({', '.join(parameters)}):", **_three_steps(disks, **pegs)}


def _three_steps(disks: int, source: str, spare: str, target: str) -> dict[str, str]:
    return {
        "clear": f"{INDENT}hanoi{disks - 1}({source}, {spare})",
        "move": INDENT + _move(source, target),
        "rebuild": f"{INDENT}hanoi{disks - 1}({spare}, {target})",
    }


def third_peg(words: Wording, names: PegNames) -> list[str]:
    """The function that finds the spare peg."""
    every_peg = ", ".join(map(repr, names.names))
    return [
        f"def {words('code.third')}(x, y):",
        f"{INDENT}return ({{{every_peg}}} - {{x, y}}).pop()",
    ]


def _names(words: Wording) -> tuple[str, str, str]:
    return words("code.source"), words("code.spare"), words("code.target")


def _find_spare(words: Wording) -> str:
    source, spare, target = _names(words)
    return f"{spare} = {words('code.third')}({source}, {target})"


def _move(source: str, target: str) -> str:
    return f'print({source}, "->", {target})'
