"""The code on screen is run, and must do what the animation shows."""

import sys

import pytest

from hanoi_anim import Peg, moves
from hanoi_anim.notation.pegs import LETTERS
from hanoi_anim.programs.built_in import third_peg
from hanoi_anim.settings.options import SIGNATURES
from hanoi_anim.wording.words import LANGUAGES
from tests.media import measured


def pairs(stream):
    return [(move.source.name, move.target.name) for move in stream]


def namespace(words, printed):
    names = {"print": lambda source, arrow, target: printed.append((source, target))}
    exec("\n".join(third_peg(words, LETTERS)), names)
    return names


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("disks", [1, 3, 4])
@pytest.mark.parametrize("base_case", [0, 1])
@pytest.mark.parametrize("signature", SIGNATURES)
def test_trace_follows_the_code_that_it_shows(signature, base_case, disks, lang):
    scene = measured("trace", signature=signature, base_case=base_case, disks=disks, lang=lang)
    trace = scene.run
    printed, reached = [], []
    names = namespace(scene.words, printed)
    exec(compile(trace.code.source, "screen", "exec"), names)

    def follow(frame, event, argument):
        if frame.f_code.co_filename == "screen":
            if event != "return":
                call = [frame.f_locals[name] for name in ("n", *parameters)]
                reached.append((frame.f_lineno, *call))
            return follow
        return None

    parameters = [scene.words(f"code.{role}") for role in ("source", "target")]
    pegs = {"source": "A", "spare": "B", "target": "C"}
    earlier = sys.gettrace()
    sys.settrace(follow)
    try:
        names["hanoi"](disks, *(pegs[role] for role in signature.split(",")))
    finally:
        sys.settrace(earlier)

    lit = [state.stack[-1] for state in trace.states if state.kind not in ("over", "resume")]
    assert reached == [(line + 1, c.disks, c.source.name, c.target.name) for c, line in lit]
    assert printed == pairs(state.move for state in trace.states if state.move)
    assert printed == pairs(moves(disks))
    assert trace.states[-1].printed == tuple(f"{source} -> {target}" for source, target in printed)
    assert trace.reached == len(trace.states) - 1


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_programs_of_reuse_solve_their_towers(lang):
    reuse, printed = measured("reuse", lang=lang), []
    names = namespace(reuse.words, printed)
    names["hanoi3"] = lambda source, target: printed.extend(
        pairs(moves(3, Peg[source], Peg[target]))
    )
    for panel in reuse.programs:
        exec(panel.source, names)
    for call, disks in (
        ("hanoi4('A', 'C')", 4),
        ("hanoi5('A', 'C')", 5),
        ("hanoi(6, 'A', 'C')", 6),
    ):
        printed.clear()
        eval(call, names)
        assert printed == pairs(moves(disks))
