from collections import deque
from itertools import islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi_anim import (
    Call,
    IllegalMoveError,
    InputError,
    Move,
    Peg,
    Position,
    Return,
    events,
    format_position,
    move_at,
    move_count,
    moves,
    moves_left,
    other,
    parse_position,
    position_at,
    solve,
)
from hanoi_anim.puzzle.solver import transfers

pegs = st.sampled_from(Peg)


def positions(most):
    return st.lists(pegs, max_size=most).map(lambda places: Position(tuple(places)))


def letters(stream):
    return " ".join(move.source.name + move.target.name for move in stream)


@pytest.mark.parametrize(
    ("pair", "expected"),
    {
        "AB": "AB AC BC AB CA CB AB",
        "AC": "AC AB CB AC BA BC AC",
        "BA": "BA BC AC BA CB CA BA",
        "BC": "BC BA CA BC AB AC BC",
        "CA": "CA CB AB CA BC BA CA",
        "CB": "CB CA BA CB AC AB CB",
    }.items(),
)
def test_the_six_solutions_for_three_disks(pair, expected):
    assert letters(moves(3, Peg[pair[0]], Peg[pair[1]])) == expected


def test_counts():
    assert [move_count(n) for n in range(11)] == [0, 1, 3, 7, 15, 31, 63, 127, 255, 511, 1023]
    assert sum(1 for _ in moves(12)) == 4095
    assert move_count(64) == 18_446_744_073_709_551_615


def test_the_third_peg():
    assert (other(Peg.A, Peg.B), other(Peg.C, Peg.A)) == (Peg.C, Peg.B)


@pytest.mark.parametrize(
    ("text", "fewest"),
    [
        ("//3,2,1", 0),
        ("2,1//3", 3),
        ("3/2/1", 5),
        ("/3,2,1/", 7),
        ("5/4,3/2,1", 19),
        ("5,3,2/4,1/", 22),
    ],
)
def test_known_positions(text, fewest):
    assert moves_left(parse_position(text)) == fewest


def test_the_worksheet_moves():
    end = parse_position("5/4,3/2,1").play(Peg.B, Peg.A).play(Peg.C, Peg.B).play(Peg.C, Peg.A)
    assert format_position(end) == "5,3,2/4,1/"


@pytest.mark.parametrize("target", Peg)
@pytest.mark.parametrize("disks", range(7))
def test_every_position_agrees_with_a_breadth_first_search(disks, target):
    goal = Position.tower(disks, target)
    distance, queue = {goal: 0}, deque([goal])
    while queue:
        position = queue.popleft()
        for move in position.legal_moves():
            if (neighbour := position.play(move.source, move.target)) not in distance:
                distance[neighbour] = distance[position] + 1
                queue.append(neighbour)
    assert len(distance) == 3**disks
    for start, fewest in distance.items():
        solution, position = list(solve(start, target)), start
        for move in solution:
            assert position.top(move.source) == move.disk
            position = position.play(move.source, move.target)
        assert (position, len(solution), moves_left(start, target)) == (goal, fewest, fewest)


@given(positions(7), pegs)
def test_direct_access_agrees_with_the_stream(start, target):
    position = start
    assert position_at(start, 0, target) == start
    for number, move in enumerate(solve(start, target), 1):
        position = position.play(move.source, move.target)
        assert move_at(start, number, target) == move
        assert position_at(start, number, target) == position


@given(st.integers(1, 2**64 - 1))
def test_trailing_zeros_name_the_disk(number):
    assert move_at(Position.tower(64), number).disk == (number & -number).bit_length()


@given(positions(10), pegs, st.integers(1, 10))
def test_blocks_cost_the_same_as_their_moves(start, target, block):
    assert sum(each.cost for each in transfers(start, target, block)) == moves_left(start, target)


@given(positions(64))
def test_positions_survive_being_written(position):
    assert parse_position(format_position(position)) == position


def test_the_stream_is_lazy():
    assert letters(islice(moves(64), 3)) == "AB AC BC"


@pytest.mark.parametrize(("base_case", "count", "depth"), [(0, 15, 4), (1, 7, 3)])
def test_calls_nest(base_case, count, depth):
    stream, stack = list(events(3, base_case=base_case)), []
    for event in stream:
        if isinstance(event, Call):
            stack.append(event)
            assert event.depth == len(stack)
        elif isinstance(event, Return):
            assert stack.pop() == event.call
    calls = [event for event in stream if isinstance(event, Call)]
    assert (len(calls), max(call.depth for call in calls), stack) == (count, depth, [])
    assert [event for event in stream if isinstance(event, Move)] == list(moves(3))


@pytest.mark.parametrize(
    ("pair", "rule"), [("AA", "same-peg"), ("CA", "empty-source"), ("AB", "larger-on-smaller")]
)
def test_illegal_moves_name_their_rule(pair, rule):
    with pytest.raises(IllegalMoveError) as caught:
        parse_position("2/1/").play(Peg[pair[0]], Peg[pair[1]])
    assert caught.value.rule == rule


@pytest.mark.parametrize(
    "call",
    [
        lambda: moves(-1),
        lambda: moves(3, Peg.A, Peg.A),
        lambda: events(0, base_case=1),
        lambda: move_at(Position.tower(2), 0),
        lambda: position_at(Position.tower(2), 4),
    ],
)
def test_wrong_arguments_fail_at_the_call(call):
    with pytest.raises(InputError):
        call()
