"""What each beat of the lesson leaves on screen, against the solver or known values."""

import re
from itertools import groupby

import pytest

from hanoi_anim import Call, Peg, Position, events, moves, parse_position, position_at
from hanoi_anim.mobjects.board import ROLES
from hanoi_anim.mobjects.layout import FRAME
from hanoi_anim.mobjects.text import Glyphs
from hanoi_anim.sequences.induction import Induction
from tests.media import measured
from tests.scenes.screen import arrows, during_each_frame, rulers

A, B, C = Peg


@pytest.mark.parametrize("n", [2, 4, 6])
def test_recursion(watch, n):
    seen, tower, half = watch("recursion", disks=n), Position.tower(n), 2 ** (n - 1) - 1
    played = {"clear": half, "largest": half + 1, "rebuild": 2 * half + 1, "base": 0}
    played |= {"first_move": 1, "third": 2 * half + 1, "real": half + 1, "total": 2 * half + 1}
    if n > 2:
        played |= {
            "third": half + 1,
            "third_start": half + 1 + half // 2,
            "third_end": 2 * half + 1,
        }
    if n == 6:
        played |= {"upward": 15, "higher": 31, "boxes": 16, "twin": 48}
    for key, count in played.items():
        assert seen[key].positions[0] == position_at(tower, count), key
    assert seen["only"].positions == [position_at(tower, half)]
    # Each panel shows the board as its step finds it.
    assert set(seen["rebuild"].positions[1:]) == {
        position_at(tower, k) for k in (0, half, half + 1)
    }
    smaller = f"{n - 1} disk{'s' * (n > 2)}"
    steps = [f"{smaller}, A → B", f"disk {n}, A → C", f"{smaller}, B → C"]
    assert [text for text in seen["rebuild"].texts if "→" in text] == [f"{n} disks, A → C", *steps]
    corner = sorted((-y, text) for x, y, text in seen["base"].lines if x < -4 and y > 0)
    waiting = [text for _, text in corner]
    outer = [f"{k} disks, A → {'CB'[(n - k) % 2]}" for k in range(n, 1, -1)]
    # As in a stack, the latest is on top.
    assert waiting == outer[::-1]
    assert seen["base"].ticks == 0
    finished = {"first_move", "unwind", "upward", "third_end" if n > 2 else "third"}
    assert {seen[key].ticks for key in finished & set(seen)} == {3}
    assert rulers(seen["total"]) == [[move.disk for move in moves(n)]]
    assert f"{half} + 1 + {half} = {2**n - 1}" in seen["total"].texts


def test_the_pegs_trade_roles_on_the_way_down(watch):
    seen = watch("recursion", disks=5)

    def roles(key):
        return [text for *_, text in sorted(seen[key].lines) if text in ROLES]

    assert roles("cheating") == roles("deeper") == ["source", "spare", "target"]
    assert roles("smaller") == ["source", "target", "spare"]


def test_rules(watch):
    seen = watch("rules")
    for key, n in (("notation", 1), ("two", 2), ("three", 3)):
        assert [text for text in seen[key].texts if "→" in text] == arrows(moves(n))
        assert seen[key].positions == [Position.tower(n, C)]
        assert f"{2**n - 1} move{'s' * (n > 1)}" in seen[key].texts


@pytest.mark.parametrize("skip", [[], ["recursion.split"]])
def test_the_places_listed_are_those_that_were_tried(watch, skip):
    screen = watch("recursion", disks=3, skip=skip)["on_target" if skip else "split"]
    assert screen.texts[: 3 - len(skip)] == ["on top", "on C", "split"][: 3 - len(skip)]
    assert ("split" in measured("recursion", skip=skip).tried.named) == (not skip)


def test_reuse(watch):
    seen = watch("reuse")
    listed = [text for *_, text in sorted((round(x), -y, t) for x, y, t in seen["second"].lines)]
    assert [text for text in listed if re.fullmatch(r"\w→\w", text)] == arrows(moves(4))
    assert "4 disks, A → C" in listed
    assert seen["first"].positions[0] == parse_position("4/3,2,1/")
    assert seen["second"].texts[-3:] == ["7 moves", "7 + 1 + 7 = 15 moves", "7 moves"]
    assert [text for text in seen["five"].texts if re.fullmatch(r"hanoi\d", text)] == [
        f"hanoi{disks}" for disks in (4, 3, 5, 4)
    ]
    lines = ["hanoi3(A, B)", 'print(A, "->", C)', "hanoi3(B, C)"]
    known = [text for *_, text in sorted((round(x / 4), -y, t) for x, y, t in seen["known"].lines)]
    assert [text for text in known if re.fullmatch(r"\w→\w", text)] == arrows(moves(4))
    assert [text for text in known if text.endswith(")")] == lines
    code = [text for text in seen["four"].texts if "(" in text]
    assert code == ["def hanoi4():", *lines]
    heights = {text: y for _, y, text in seen["four"].lines}
    assert all(abs(heights[f"step {n}"] - heights[line]) < 0.1 for n, line in enumerate(lines, 1))
    assert seen["table"].texts[0] == "3 disks, between any two pegs"
    by_place = sorted((x, text) for x, y, text in seen["other"].lines if y > 0)
    roles = [text for _, text in by_place if re.fullmatch(r"[ABC]|source|spare|target", text)]
    assert roles == ["A", "source", "B", "spare", "C", "target"]
    assert {"other(A, C) == B", "spare = other(source, target)"} <= set(seen["other"].texts)

    def cards(key):
        return [text for text in seen[key].texts if text.startswith("n = ")]

    descent = [event for event in events(3) if isinstance(event, Call)][:4]
    written = [f"n = {call.disks}" for call in descent]
    assert cards("merge") == ["n = 4", "n = 5"]
    assert {"n - 1 = 3", "n - 1 = 4"} <= set(seen["merge"].texts)
    assert cards("general") == written
    assert cards("endless") == [*written, "n = −1", "n = −2"]
    on_disks = [text for *_, text in sorted(seen["general"].lines) if text.isdigit()]
    assert len(on_disks) == sum(call.disks for call in descent)


def test_table(watch):
    seen = watch("table")
    counts = ["0", "1", "3", "7", "15", "31", "63", "127", "255", "511", "1,023"]
    rows = [text for n, count in enumerate(counts) for text in (str(n), count)]
    for key, numbers in ("growth", [*rows[-10:], "511", "1", "511"]), ("powers", rows):
        assert [text for text in seen[key].texts if re.fullmatch(r"[\d,]+", text)] == numbers
    assert rulers(seen["answer"]) == [[move.disk for move in moves(n)] for n in range(1, 6)]
    # The rule is stated once two more rows have shown it.
    assert rulers(seen["likewise"]) == [[move.disk for move in moves(n)] for n in range(1, 5)]
    assert ["M(n) =2 M(n-1)+1" in seen[key].texts for key in ("likewise", "rule")] == [False, True]
    assert "31" not in seen["question"].texts
    algebra = [text for text in seen["induction"].texts if text.startswith("=")]
    assert algebra[1:] == ["=2times2^(n-1)-2+1", "=2^n-1"]
    assert set(seen["zero"].positions) == {Position.tower(n) for n in range(3)}
    assert set(seen["build"].positions) == {Position.tower(n, C) for n in range(3)}
    assert rulers(seen["build"]) == [[move.disk for move in moves(n)] for n in (1, 2)]
    powers = [text for text in seen["powers"].texts if text.startswith('"')]
    assert powers == [f'"{2**n:,}"' for n in range(11)]


def test_each_long_row_outgrows_the_frame_and_the_view_draws_back():
    def runs_out(played):
        return any(shape.get_right()[0] > FRAME.right for shape in played.world())

    seen = during_each_frame("table", runs_out, beats="table.growth")
    assert [out for out, _ in groupby(seen)] == [False, *[True, False] * 5]


def test_the_opening_lights_each_step_as_it_is_played():
    def lit(played):
        texts = [shape for shape in played.world() if isinstance(shape, Glyphs)]
        warm = [
            s.text.split()[-1] for s in texts if s.get_fill_color().to_hex() == played.theme.warm
        ]
        return next(s.text for s in texts if s.text.startswith("move ")), warm

    seen = dict(reversed(during_each_frame("opening", lit)))
    steps = [seen[f"move {move} of 255"] for move in (246, 250, 252, 254)]
    assert steps == [["recursion"], ["way"], ["largest"], ["top"]]


def test_a_tree_that_has_no_move_left_is_not_said_to_grow(watch):
    assert ["branch" in watch("trace", disks=disks) for disks in (1, 2)] == [False, True]


@pytest.mark.parametrize(("rules", "base"), [("classic", 2), ("adjacent", 3)])
def test_the_algebra_closes_up_through_true_lines(watch, monkeypatch, rules, base):
    written, close_up = [], Induction._close_up

    def noted(induction, old, new, *more):
        written.append(new.text)
        close_up(induction, old, new, *more)

    monkeypatch.setattr(Induction, "_close_up", noted)
    watch("table", rules=rules, disks=4)
    assert written == [f"={base}^n-{base}+{base - 1}", f"={base}^n-1"]


def test_the_shortest_table_does_not_recall_the_row_that_it_asks_for(watch):
    seen = watch("table", disks=3)
    assert rulers(seen["steps"]) == [[1, 2, 1]]
    assert rulers(seen["answer"])[-1] == [move.disk for move in moves(3)]


@pytest.mark.parametrize(("rules", "base"), [("classic", 2), ("adjacent", 3)])
def test_each_domino_stands_on_its_row(watch, rules, base):
    lines = watch("table", rules=rules, disks=4)["formula"].lines
    numbers = sorted((round(x * 3), -y, text) for x, y, text in lines if text.isdigit())
    shown = [int(text) for *_, text in numbers]
    assert len(shown) >= 12
    assert shown == [x for n in range(len(shown) // 2) for x in (n, base**n - 1)]


def test_minimal(watch):
    seen = watch("minimal")
    assert seen["first"].positions == [parse_position("4//3,2,1")]
    assert seen["last"].positions == [parse_position("3,2,1/4/")]
    for key, pegs in ("first", ["A", "B"]), ("last", ["B", "C"]):
        places = {text: x for x, _, text in seen[key].lines}
        for reason, peg in zip(("nothing on top", "must be empty"), pegs, strict=True):
            assert 0 < places[peg] - places[reason] < (places["B"] - places["A"]) / 2
    smaller = [move.disk for move in moves(3)]
    assert rulers(seen["any"]) == [[*smaller, 4, *smaller, 4, *smaller]]
    # Its detour is dimmed, and then the largest disk's second move.
    assert rulers(seen["after"]) == [[*smaller, 4, 4, *smaller]]
    assert rulers(seen["bound"]) == [[*smaller, 4, *smaller]]
    assert seen["after"].positions == [Position.tower(4, C)]
    least = '>="Min"(n-1)'
    under = [text for _, y, text in sorted(seen["after"].lines) if y < -3]
    assert under == [least, ">=1", least]
    assert "a detour" in seen["after"].texts
    assert seen["bound"].texts.count("n − 1 disks") == 2
    assert seen["bound"].texts[-4:] == [least, ">=1", least, '"Min"(n)>="Min"(n-1)+1+"Min"(n-1)']


@pytest.mark.parametrize("disks", [2, 4, 6])
def test_our_counts_meet_the_bounds_of_any_solution(watch, disks):
    seen, counts = watch("minimal", disks=disks), [len(list(moves(n))) for n in range(1, 5)]
    ours, bounds = ([f"{sign}{count}" for count in (0, *counts)] for sign in ("", ">="))

    def row(key, name):
        (height,) = (y for _, y, text in seen[key].lines if text == name)
        return [text for _, y, text in sorted(seen[key].lines) if abs(y - height) < 0.2]

    for key, least in ("upward", bounds), ("table", bounds), ("done", ours):
        assert row(key, "n = 0") == [f"n = {n}" for n in range(5)]
        assert row(key, '"Min"(n)')[1:] == [*least, "dots.c"]
    assert row("table", "M(n)")[1:] == row("done", "M(n)")[1:] == [*ours, "dots.c"]
    assert [seen[key].texts.count("times 2+1") for key in ("upward", "table")] == [4, 8]
    assert [seen[key].texts[-1] for key in ("upward", "table", "done")] == [
        '"Min"(n)>=2 thin"Min"(n-1)+1',
        '"Min"(n)>=M(n)',
        '"Min"(n)=M(n)=2^n-1',
    ]


def test_the_recap_names_the_base_case_on_its_line(watch):
    heights = {text: y for _, y, text in watch("recap")["code"].lines}
    assert heights["base case"] == pytest.approx(heights["if n == 0: return"], abs=0.1)


def test_the_legend(watch):
    seen = watch("legend")
    assert "64 disks · 3 moves so far" in seen["later"].texts
    assert seen["later"].positions == [position_at(Position.tower(64), 3)]
    assert {"34 years", "20 disks: 12 days"} <= set(seen["more"].texts)
    assert {"13.8 billion years", "30 disks: 34 years"} <= set(seen["age"].texts)
    assert {"64 disks", "584.5 billion years"} <= set(seen["all"].texts)
    assert {"42", "× the age of the universe"} <= set(seen["universe"].texts)
    assert seen["all"].texts[0].endswith("18,446,744,073,709,551,615 moves")
    assert seen["answer"].positions == [Position.tower(6)]
    first_moves = (next(move for move in moves(6) if move.disk == disk) for disk in range(1, 7))
    assert seen["answer"].texts[0] == "1 disk, A → B"
    goals = [text for text in seen["answer"].texts if text.startswith("→")]
    assert goals == [f"→ {move.target.name}" for move in first_moves]
    assert seen["farewell"].positions == [Position.tower(6, C)]
    assert rulers(seen["farewell"]) == [[move.disk for move in moves(6)]]
    assert "31 + 1 + 31 = 63 moves" in seen["farewell"].texts


def test_recap(watch):
    seen = watch("recap")
    assert seen["plan"].positions[0] == Position.tower(4, C)
    descent = [event for event in events(3) if isinstance(event, Call)][:4]
    cards = [text for text in seen["code"].texts if re.match(r"hanoi\(\d", text)][::-1]
    assert cards == [f"hanoi({c.disks}, {c.source.name}, {c.target.name})" for c in descent]
    assert seen["formula"].texts[3:6] == [
        "n − 1 disks, source → spare",
        "disk n, source → target",
        "n − 1 disks, spare → target",
    ]
    kept = {"if n == 0: return", "M(n) =2 M(n-1)+1", "M(n) =2^n-1"}
    assert kept <= set(seen["formula"].texts)


def test_the_summary_follows_a_scripts_words(watch):
    script = {"step.smaller": "the rest", "step.disk": "{move} for disk {disk}"}
    assert watch("recap", script=script)["formula"].texts[3:5] == [
        "the rest, source → spare",
        "source → target for disk n",
    ]


@pytest.mark.parametrize("key", ["flatten", "total"])
def test_six_disks_keep_their_numbers_over_the_ruler(watch, key):
    above = [text for _, y, text in watch("recursion", disks=6)[key].lines if y > 0]
    assert set("123456") <= set(above)
