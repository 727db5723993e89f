"""What each beat of the trace leaves on screen, against the solver's calls."""

import re

import pytest

from hanoi_anim import Call, Position, events, moves, parse_position
from hanoi_anim.puzzle.solver import position_at
from tests.scenes.screen import arrows, during_each_frame, rulers


def printed(screen):
    lines = [text for text in screen.texts if " -> " in text]
    return [text.replace(" -> ", "→") for text in lines]


@pytest.mark.parametrize("signature", ["source,target", "source,spare,target"])
@pytest.mark.parametrize("base_case", [0, 1])
def test_trace(watch, signature, base_case):
    seen = watch("trace", signature=signature, base_case=base_case)

    def cards(key):
        return [text for text in seen[key].texts if re.fullmatch(r"hanoi\(\d.*", text)][::-1]

    calls = [event for event in events(3, base_case=base_case) if isinstance(event, Call)]
    roles = signature.split(",")
    written = [f"hanoi({c.disks}, {', '.join(getattr(c, r).name for r in roles)})" for c in calls]
    depth = 4 - base_case
    assert cards("start") == cards("card") == written[:1]
    assert cards("base") == written[:depth]
    # The call that has just ended stays as a ghost.
    assert cards("resume") == written[:depth]
    statuses = [text for text in seen["resume"].texts if re.match("running|waits", text)]
    assert [text.split()[0] for text in statuses] == ["running"] + ["waits"] * (depth - 2)

    (top,) = (y for _, y, text in seen["values"].lines if text.startswith("def "))
    beside = [text for _, y, text in sorted(seen["values"].lines) if abs(y - top) < 0.2]
    # A third peg's name leaves no room for the values.
    assert beside[2:] == (re.findall(r"\b\w\b", written[1]) if len(roles) == 2 else [])

    assert printed(seen["unwind" if base_case else "wakes"]) == arrows(moves(3))[: 2 + base_case]
    if base_case:
        # The first call is back on top before the words come to it.
        assert cards("unwind") == written[:2]
        assert not any(text.startswith("waits") for text in seen["unwind"].texts)
    # The tree comes with the second call of the call that has just moved.
    swapped = "source" if base_case else "again"
    assert cards(swapped) == [*written[: 2 - base_case], written[5 - base_case]]
    for key, count in ("tree", 2 + 2 * base_case), ("largest", 4):
        assert printed(seen[key]) == arrows(moves(3))[:count]
    # The moves are now written under their bars too.
    played = 2 + 2 * base_case
    assert [text for text in seen["tree"].texts if "→" in text] == arrows(moves(3))[:played]
    assert rulers(seen["tree"]) == [[move.disk for move in moves(3)][:played]]
    assert rulers(seen["summary"]) == [[move.disk for move in moves(3)]]
    facts = {"7 moves", f"{len(calls)} calls", f"at most {depth} on the stack"}
    assert facts <= set(seen["summary"].texts)

    def calls_in(key):
        lines = sorted(seen[key].lines, key=lambda line: (-round(line[1] * 5), line[0]))
        return [text for *_, text in lines if re.fullmatch(r"(hanoi)?\(\d.*|n=\d", text)]

    # The stack's cards have gone into the tree, which shows no call before it is made.
    made = {"tree": 6 - base_case, "last": len(calls), "summary": len(calls)}
    for key, count in made.items():
        by_row = sorted(zip(calls[:count], written, strict=False), key=lambda pair: pair[0].depth)
        for shown, (call, text) in zip(calls_in(key), by_row, strict=True):
            assert text.endswith(shown) if call.disks else shown == "n=0"
    # The last call of each depth.
    latest = {call.depth: text for call, text in zip(calls, written, strict=True)}
    stacks = {"tree": cards(swapped), "branch" if base_case else "alike": latest.values()}
    # The first call runs again before the words come to it.
    stacks |= {"last": []} if base_case else {"branch": written[:1], "last": []}
    for key, stack in stacks.items():
        for shown, text in zip(seen[key].lit, stack, strict=True):
            assert text.endswith(shown) or (shown, text[:7]) == ("n=0", "hanoi(0")
    assert seen["largest"].positions == [parse_position("/2,1/3")]


@pytest.mark.parametrize("disks", [3, 4, 5])
def test_the_tree_comes_when_only_three_calls_have_ended(disks):
    def read(played):
        return played.run.tree and len(played.run.state.finished)

    assert min(filter(None, during_each_frame("trace", read, disks=disks, beats="trace.tree"))) == 3


@pytest.mark.parametrize(("lang", "note"), [("en", "line 4"), ("fr", "ligne 4")])
@pytest.mark.parametrize("disks", [4, 5])
def test_a_deep_stack_says_where_each_call_waits(watch, disks, lang, note):
    assert watch("trace", disks=disks, lang=lang)["base"].texts.count(note) == disks


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize(("disks", "has_dots"), [(4, False), (5, True)])
def test_the_key_explains_the_trees_dots(watch, disks, has_dots, lang):
    seen = watch("trace", disks=disks, lang=lang)
    assert [("n=0" in seen[key].texts) for key in ("tree", "last")] == [has_dots] * 2


def test_the_calls_that_wait_in_a_deep_stack_finish_one_to_a_sentence(watch):
    seen, solution = watch("trace", disks=5), arrows(moves(5))
    first_way_down = [event for event in events(5) if isinstance(event, Call)][:6]
    for key, finished in ("branch", 2), ("onward", 3), ("higher", 4):
        played = len(list(moves(finished)))
        calls = [call for call in first_way_down if call.disks > finished]
        assert seen[key].lit == [
            f"hanoi({c.disks}, {c.source.name}, {c.target.name})" for c in calls
        ]
        assert printed(seen[key]) == solution[:played][-7:]
        assert seen[key].positions == [position_at(Position.tower(5), played)]


@pytest.mark.parametrize("disks", [3, 4])
def test_the_stack_leaves_its_work_to_the_tree(watch, disks):
    seen = watch("trace", disks=disks)
    assert ["Call stack" in seen[key].texts for key in ("again", "tree")] == [True, False]
    assert printed(seen["last"]) == arrows(moves(disks))[-7:]


def test_one_disk_moves_after_its_line_is_named(watch):
    seen = watch("trace", disks=1)
    (line,) = (y for _, y, text in seen["resume"].lines if text.startswith("print("))
    assert max(seen["resume"].highlights) == pytest.approx(line, abs=0.1)
    assert seen["resume"].positions == [Position.tower(1)]
    assert seen["largest"].positions == [parse_position("//1")]
