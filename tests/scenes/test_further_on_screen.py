"""What the second lesson and the other rules leave on screen, against the solver."""

from itertools import groupby

import pytest

from hanoi_anim import Peg, Position, moves, position_at
from tests.scenes.screen import rulers

A, B, C = Peg


def counter(screen):
    """Its digits are the largest text."""
    return "".join(text for _, text in sorted(screen.largest))


@pytest.mark.parametrize(("key", "number"), [("flip", 2), ("names", 7), ("carry", 8), ("full", 15)])
def test_binary(watch, key, number):
    screen = watch("binary")[key]
    assert counter(screen) == f"{number:04b}"
    assert screen.positions == [position_at(Position.tower(4), number)]


@pytest.mark.parametrize("n", [2, 3, 4])
def test_why_binary_works(watch, n):
    seen, solution = watch("binary", disks=n), list(moves(n))
    xs = [x for _, x, _ in seen["bars"].bars]
    bits = sorted(
        (column, -y, text)
        for x, y, text in seen["bars"].lines
        for column, middle in enumerate(xs)
        if abs(x - middle) < 0.1
    )
    columns = ["".join(bit for *_, bit in column) for _, column in groupby(bits, lambda b: b[0])]
    # Over its bits, a column has its count.
    assert [column[-n:] for column in columns] == [f"{k:0{n}b}" for k in range(1, 2**n)]
    assert rulers(seen["bars"]) == [[move.disk for move in solution]]
    turns = {(target - source) % 3 for disk, source, target in solution if disk == 1}
    assert turns == ({1} if "round_even" in seen else {2})
    assert seen["repeat"].positions == [Position.tower(n, C)]


@pytest.mark.parametrize(
    ("options", "key", "count"),
    [
        ({}, "side", "7 moves"),
        ({"start": "3/2/1"}, "path", "5 moves"),
        ({"rules": "adjacent"}, "path", "26 moves"),
        ({"rules": "cyclic"}, "path", "21 moves"),
    ],
)
def test_graph(watch, options, key, count):
    seen = watch("graph", **options)
    assert {"3 disks", "27 positions"} <= set(seen["name"].texts)
    assert {"6 disks", "729 positions"} <= set(seen["beyond"].texts)
    assert count in seen[key].texts
    assert seen[key].positions == [Position.tower(3, C)]
    if key == "side":
        steps = ["2 disks, A → B", "disk 3, A → C", "2 disks, B → C"]
        assert [text for text in seen["steps"].texts if "→" in text] == steps


@pytest.mark.parametrize("n", [2, 3, 4])
def test_adjacent(watch, n):
    seen, tower, third = watch("adjacent", disks=n), Position.tower(n), 3 ** (n - 1)
    steps = [text for text in seen["rebuild"].texts if "→" in text]
    towers = [f"{way}: {third - 1} moves" for way in ("A → C", "C → A", "A → C")]
    assert steps == [*towers, "A → B: 1 move", "B → C: 1 move"]
    added = [f"{third - 1} moves", "+ 1", f"+ {third - 1}", "+ 1"]
    assert [text for text in seen["back"].texts if text in added] == added
    rest = f"{n - 1} disk{'s' * (n > 2)}"
    latest = [f"disk {n}, A → B", f"{rest}, C → A", f"disk {n}, B → C"]
    assert [text for text in seen["back"].texts if "→" in text] == latest
    for key, count in {"trip": third, "back": 2 * third, "names": third, "full": 3**n - 1}.items():
        assert seen[key].positions[0] == position_at(tower, count, rules="adjacent"), key
    assert str(3**n - 1) not in " ".join(seen["question"].texts)
    assert "M(n) =3 M(n-1)+2" in seen["table"].texts
    assert rulers(seen["answer"])[-1] == [move.disk for move in moves(n, rules="adjacent")]
    assert [counter(seen[key]) for key in ("base", "names", "full")] == [
        "2".zfill(n),
        "1".ljust(n, "0"),
        "2" * n,
    ]
    assert f"{3**n} positions" in seen["every"].texts


@pytest.mark.parametrize(
    ("rules", "counts", "rule"),
    [
        ("adjacent", [0, 2, 8, 26, 80, 242, 728], "M(n) =3 M(n-1)+2"),
        ("cyclic", [0, 2, 7, 21, 59, 163, 447], "M(n) =2 M(n-1)+2 M(n-2)+3quad (n >= 2)"),
    ],
)
def test_the_table_under_other_rules(watch, rules, counts, rule):
    seen = watch("table", rules=rules)
    screen = seen[f"growth_{rules}"]
    for key, rows in ("answer_sum", counts[:5]), (f"growth_{rules}", counts[-5:]):
        column = [(-y, text) for x, y, text in seen[key].lines if -5.5 < x < -3.7]
        assert [int(text) for _, text in sorted(column) if text.isdigit()] == rows
    assert rule in screen.texts
    rows = [[move.disk for move in moves(n, rules=rules)] for n in range(1, 5)]
    assert rulers(seen["answer_sum"]) == rows
    back = {"adjacent": 8, "cyclic": 5}[rules]
    assert f"C → A: {back} moves" in seen["five_again"].texts
    assert seen["five"].positions[0] == position_at(Position.tower(3), counts[2] + 1, rules=rules)
    assert seen[f"rule_{rules}"].positions == [Position.tower(3, C)]
