"""Hint, Step, Run and Pause."""

import pytest

from hanoi_anim.notation.positions import format_position
from hanoi_anim.puzzle.model import Peg, Position
from hanoi_anim.puzzle.solver import move_at, moves_left, position_at

HINT_THEN_PLAY = """moves => moves.map((move) => {
    document.getElementById("hint").click();
    const shown = ["#message b", "#needed"].map((css) => document.querySelector(css).textContent);
    for (const peg of move) document.querySelectorAll(".peg")[peg].click();
    return shown;
})"""


def grand_tour(disks, source=Peg.A, target=Peg.C):
    """Moves between neighbouring pegs only, which pass through every position."""
    if disks:
        yield from grand_tour(disks - 1, source, target)
        yield source, Peg.B
        yield from grand_tour(disks - 1, target, source)
        yield Peg.B, target
        yield from grand_tour(disks - 1, source, target)


@pytest.mark.parametrize("disks", range(1, 7))
def test_hint_and_count_match_the_solver_in_every_position(play, disks):
    tour = list(grand_tour(disks))
    positions = [Position.tower(disks)]
    for move in tour:
        positions.append(positions[-1].play(*move))
    assert len(set(positions)) == 3**disks
    expected = []
    for position in positions[:-1]:
        disk, source, target = move_at(position, 1)
        hint = f"Move disk {disk} from {source.name} to {target.name}."
        expected.append([hint, str(moves_left(position))])

    player = play(disks)
    assert player.page.evaluate(HINT_THEN_PLAY, [list(map(int, move)) for move in tour]) == expected
    assert player.text("needed") == "0"
    assert player.button("Hint").is_disabled()


@pytest.mark.parametrize(
    ("taps", "why"),
    [
        ("", "2 smaller disks must gather on B. Same problem, fewer disks: this prepares disk 2’s"),
        ("AC AB CB", "It is the largest disk not yet on C, and its way is clear."),
        ("AC AB CB AC", "Before disk 2 can go to C, the smaller disk must be on A."),
    ],
)
def test_a_hint_says_why_and_moves_nothing(play, taps, why):
    player = play()
    player.tap(taps)
    before = player.position()
    player.press("Hint")
    assert why in player.text("message")
    assert player.drawn_position() == before


def test_step_and_run_go_on_from_a_detour(play):
    player = play()
    player.stop_time()
    player.tap("AB AC A")  # The last tap leaves a disk in hand.
    detour = Position.tower(3).play(Peg.A, Peg.B).play(Peg.A, Peg.C)
    player.press("Step")
    assert player.drawn_position() == format_position(position_at(detour, 1))
    player.press("Run")
    player.page.clock.run_for(60_000)
    assert player.figures() == [str(2 + moves_left(detour)), "7", "0", "–"]
    assert player.button("Run").is_disabled()


@pytest.mark.parametrize(("key", "made"), [("Home", "2"), ("ArrowRight", "12"), ("End", "93")])
def test_run_keeps_the_chosen_speed(play, key, made):
    player = play(10)
    player.stop_time()
    player.page.get_by_role("slider", name="Speed").press(key)
    player.press("Run")
    player.page.clock.run_for(2900)
    assert player.text("made") == made


def test_pause_lets_the_move_in_flight_finish(play):
    player = play(motion="no-preference")
    player.stop_time()
    player.page.get_by_role("slider").press("Home")
    player.press("Run")
    player.page.clock.run_for(1)
    player.page.evaluate("document.getAnimations()[0].playbackRate = 0")
    player.press("Pause")
    player.page.clock.run_for(60_000)
    assert player.page.evaluate("document.getAnimations().map((a) => a.playState)") == ["running"]
    player.page.evaluate("document.getAnimations()[0].playbackRate = 10")
    assert (player.drawn_position(), player.text("made")) == ("3,2//1", "1")


def test_fast_clicks_start_only_one_run(play):
    player = play(10)
    player.stop_time()
    player.button("Run").click(click_count=9)
    player.page.clock.run_for(1200)
    assert player.text("made") == "3"


@pytest.mark.parametrize(
    ("button", "position"),
    [
        ("Level 2", "2,1//"),
        ("Restart", "4,3,2,1//"),
        ("Undo", "4,3/1/2"),
        ("Hint", "4,3//2,1"),
        ("Step", "4/3/2,1"),
    ],
)
def test_any_other_button_stops_run(play, button, position):
    player = play(4, motion="no-preference")
    player.stop_time()
    player.press("Run")
    player.page.clock.run_for(1200)
    player.press(button)
    player.page.clock.run_for(60_000)
    assert player.position() == player.drawn_position() == position
    assert player.button("Run").is_visible()


def test_fast_taps_take_over_from_run(play):
    player = play(4, motion="no-preference")
    player.stop_time()
    player.press("Run")
    player.page.clock.run_for(1200)
    player.tap("CA CB AB")
    player.page.clock.run_for(60_000)
    assert (player.drawn_position(), player.text("made")) == ("4,3/2,1/", "6")
