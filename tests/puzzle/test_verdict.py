import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi_anim.puzzle.model import Move, Peg, Position
from hanoi_anim.puzzle.slips import likely_slip
from hanoi_anim.puzzle.solver import moves_left, solve
from hanoi_anim.puzzle.verdict import judge

A, B, C = Peg
pegs = st.sampled_from(Peg)
positions = st.lists(pegs, min_size=1, max_size=5).map(lambda each: Position(tuple(each)))


def steps(text):
    return [(Peg[source], Peg[target]) for source, target in text.split()]


@given(positions, pegs)
def test_the_shortest_solution_is_optimal(start, target):
    judgement = judge(start, target, [move[1:] for move in solve(start, target)])
    assert (judgement.outcome, judgement.first_wasted, judgement.next_move) == (
        "optimal",
        None,
        None,
    )


@given(positions, pegs, st.data())
def test_the_first_wasted_move_is_the_first_that_gets_no_closer(start, target, data):
    position, played, wasted = start, [], None
    for number in range(1, data.draw(st.integers(0, 12)) + 1):
        step = data.draw(st.sampled_from(position.legal_moves()))[1:]
        after = position.play(*step)
        if moves_left(after, target) >= moves_left(position, target):
            wasted = wasted or number
        position, played = after, [*played, step]
    judgement = judge(start, target, played)
    assert (judgement.first_wasted, judgement.end) == (wasted, position)
    assert judgement.first_illegal is None


@pytest.mark.parametrize(
    ("text", "illegal"),
    [
        ("AC BB", (2, "same-peg")),
        ("AC BC AB", (2, "empty-source")),
        ("AB AB", (2, "larger-on-smaller")),
    ],
)
def test_play_stops_at_the_first_illegal_move(text, illegal):
    judgement = judge(Position.tower(2), C, steps(text))
    assert (judgement.outcome, judgement.first_illegal) == ("illegal", illegal)
    assert judgement.end == Position.tower(2).play(*steps(text)[0])


@pytest.mark.parametrize(
    ("text", "outcome"),
    [
        ("AB AC BC CA AC", "solved"),
        ("AC AB CB", "wrong-peg"),
        ("AB AC BC CA", "unfinished"),
        ("AB BA", "unfinished"),
        ("", "unfinished"),
    ],
)
def test_outcomes(text, outcome):
    assert judge(Position.tower(2), C, steps(text)).outcome == outcome


def test_an_unfinished_list_gets_its_next_move():
    judgement = judge(Position.tower(3), C, steps("AC AB CB"))
    assert (judgement.moves_needed, judgement.next_move) == (4, Move(3, A, C))


def correct(n, a, b, c):
    return [*correct(n - 1, a, c, b), (a, c), *correct(n - 1, b, a, c)] if n else []


def first_swapped(n, a, b, c):
    return [*first_swapped(n - 1, a, b, c), (a, c), *first_swapped(n - 1, b, a, c)] if n else []


def second_swapped(n, a, b, c):
    return [*second_swapped(n - 1, a, c, b), (a, c), *second_swapped(n - 1, b, c, a)] if n else []


def second_missing(n, a, b, c):
    return [*second_missing(n - 1, a, c, b), (a, c)] if n else []


def move_missing(n, a, b, c):
    return [(a, c)] if n == 1 else move_missing(n - 1, a, c, b) + move_missing(n - 1, b, a, c)


@pytest.mark.parametrize("disks", [3, 4, 9])
@pytest.mark.parametrize(
    ("program", "slip"),
    [
        (correct, None),
        (first_swapped, "first-call-arguments"),
        (second_swapped, "second-call-arguments"),
        (second_missing, "second-call-missing"),
        (move_missing, "move-missing"),
        (lambda n, a, b, c: correct(n, a, c, b), "target-and-spare"),
        (lambda n, a, b, c: correct(n + 1, a, b, c), "base-case-moves"),
        (lambda n, a, b, c: [*correct(n - 1, a, c, b), (a, c)], "second-call-missing"),
        (lambda n, a, b, c: correct(n, a, b, c)[:-1], None),
    ],
)
def test_slips_are_recognised_from_their_moves(program, slip, disks):
    assert likely_slip(disks, A, C, program(disks, A, B, C)) == slip
    assert likely_slip(disks, C, B, program(disks, C, A, B)) == slip
