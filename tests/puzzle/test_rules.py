"""The variants, against a breadth-first search that knows only the pairs of pegs."""

import math
from collections import Counter
from functools import partial
from itertools import islice, permutations, product

import pytest

from hanoi_anim import (
    InputError,
    Peg,
    Position,
    Rules,
    move_at,
    moves,
    moves_left,
    position_at,
    solve,
)
from hanoi_anim.marking.mark import mark_text
from hanoi_anim.marking.report import Task
from hanoi_anim.mobjects.layout import SAFE
from hanoi_anim.mobjects.position_map import PositionMap
from hanoi_anim.puzzle.graph import links, positions
from hanoi_anim.puzzle.recurrence import pieces
from hanoi_anim.settings.theme import DARK
from hanoi_anim.wording.words import Wording
from tests.media import SMALL

WAYS = {"classic": "AB BA BC CB AC CA", "adjacent": "AB BA BC CB", "cyclic": "AB BC CA"}


def search(disks, target, rules):
    """For each position, the fewest moves to the tower, and in how many ways."""
    found, layer = {}, Counter([Position.tower(disks, target)])
    for distance in range(3**disks):
        found |= {position: (distance, ways) for position, ways in layer.items()}
        earlier = Counter()
        for (position, ways), (to, origin) in product(layer.items(), permutations(Peg, 2)):
            if origin.name + to.name in WAYS[rules] and not position.broken_rule(to, origin):
                earlier[position.play(to, origin)] += ways
        layer = Counter({each: ways for each, ways in earlier.items() if each not in found})
    return found


@pytest.mark.parametrize("target", Peg)
@pytest.mark.parametrize("rules", WAYS)
def test_the_solution_is_the_one_shortest_way_from_every_position(rules, target):
    for disks in range(1, 7):
        found = search(disks, target, rules)
        assert len(found) == 3**disks
        for position, (distance, ways) in found.items():
            assert (moves_left(position, target, rules), ways) == (distance, 1)
            for move in islice(solve(position, target, rules), 1):
                assert found[position.play(*move[1:], rules)][0] == distance - 1


@pytest.mark.parametrize(("rules", "count"), [("adjacent", 242), ("cyclic", 163)])
def test_any_move_is_reached_directly(rules, count):
    position = tower = Position.tower(5)
    for number, move in enumerate(moves(5, rules=rules), 1):
        position = position.play(*move[1:], rules)
        assert move_at(tower, number, rules=rules) == move
        assert position_at(tower, number, rules=rules) == position
    assert (number, position) == (count, Position.tower(5, Peg.C))


def test_it_stays_lazy_and_refuses_unknown_rules():
    assert next(moves(64, rules="adjacent")) == (1, Peg.A, Peg.B)
    assert moves_left(Position.tower(64), rules="adjacent") == 3**64 - 1
    with pytest.raises(InputError, match="classic, adjacent, cyclic"):
        moves(3, rules="round")


def test_a_list_is_judged_by_its_rules():
    perfect = "\n".join(f"{a.name} -> {b.name}" for _, a, b in moves(3, rules="adjacent"))
    verdicts = [mark_text(perfect, Task(rules=rules), Wording()).verdict for rules in Rules]
    assert verdicts == ["solved", "optimal", "illegal"]
    report = mark_text("A -> C", Task(rules=Rules.ADJACENT), Wording())
    assert "no way from A straight to C" in report.message


def test_the_commands(run, tmp_path):
    listed = run("solve", 2, "--rules", "Cyclic").stdout
    assert "7 moves, the minimum" in run("check", "-", "--rules", "cyclic", stdin=listed).stdout
    arguments = ("--rules", "adjacent", "-n", 2, "--captions", "soft", *SMALL, "-o", "a.mp4")
    run("replay", "-", *arguments, stdin="A -> B\nB -> A\nA -> C")
    said = " ".join((tmp_path / "a.srt").read_text().split())
    assert "B → C would" in said
    assert "is closed" in said


@pytest.mark.parametrize("rules", Rules)
def test_each_piece_of_a_solution_is_a_copy_or_one_move(rules):
    for disks in range(1, 7):
        sizes, rebuilt = [move.disk for move in moves(disks, rules=rules)], []
        for part, copy_of in pieces(disks, rules):
            copy = None if copy_of is None else [move.disk for move in moves(copy_of, rules=rules)]
            rebuilt += [sizes[part.start]] if copy is None else copy
            assert len(rebuilt) == part.stop
        assert rebuilt == sizes


@pytest.mark.parametrize(("rules", "count"), [("classic", 39), ("adjacent", 26), ("cyclic", 39)])
def test_the_map_has_one_line_for_each_way_between_two_positions(rules, count):
    chart = PositionMap(3, SAFE, DARK)
    found = links(positions(3), Rules(rules))
    assert len({frozenset((start, end)) for start, _, end in found}) == len(found) == count
    lengths = [math.dist(chart.place(start), chart.place(end)) for start, _, end in found]
    assert lengths == pytest.approx([chart.pitch] * count)
    assert len({tuple(chart.place(each).round(3)) for each in positions(3)}) == 27


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("render recursion --rules adjacent", "'recursion' cannot follow the adjacent rules"),
        ("lesson --chapters table,minimal --rules cyclic", "'minimal' cannot follow"),
        ("render adjacent --rules cyclic", "These can: table, solution, graph, doubling."),
        ("preview 9 --rules cyclic", "1 to 8 disks under these rules"),
        ("preview 9 --step --rules adjacent", "1 to 8 disks under these rules"),
    ],
)
def test_what_cannot_follow_the_rules_refuses_them(run, line, cause):
    assert cause in run(*line.split(), status=2).stderr


def test_a_scripts_rules_reach_a_film_only_if_all_its_chapters_follow_them(run, tmp_path):
    (tmp_path / "s.toml").write_text('[settings]\nrules = "adjacent"\n')
    beats = partial(run, "lesson", "--script", "s.toml", "--list-beats", "--chapters")
    assert "table.rule_adjacent" in beats("table,adjacent").stdout
    assert "_adjacent" not in beats("table,minimal").stdout
