"""The `solution` scene: its board, its counter and its ruler."""

import re
from itertools import product

import pytest
from manim import ManimColor

from hanoi_anim import Peg, Position, moves, parse_position, position_at, solve
from hanoi_anim.mobjects.disk import Disk
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.ruler_places import RulerPlaces
from hanoi_anim.mobjects.text import Glyphs
from hanoi_anim.mobjects.tween import shapes_in
from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer, move_at
from hanoi_anim.render.job import Canvas
from hanoi_anim.render.renderer import play_scene
from hanoi_anim.settings.theme import disk_color
from hanoi_anim.stage.pacing import tasks_from
from tests.media import measured, scene
from tests.scenes.screen import arrows, screens
from tests.scenes.solution_screen import (
    AS_A_GIF,
    after_the_last_move,
    ending,
    in_the_boxes,
    is_a_lit_box,
    on_the_bars,
    on_the_board,
    on_the_ruler,
)

A, B, C = Peg
SCATTERED = "12,9,4,1/11,8,7,2/10,6,5,3"


@pytest.mark.parametrize(("rules", "total"), [("adjacent", 6560), ("cyclic", 3343)])
def test_a_solution_under_other_rules(watch, rules, total):
    screen = ending(watch("solution", disks=8, rules=rules))
    assert screen.positions == [Position.tower(8, C)]
    assert f"move {total:,} of {total:,}" in screen.texts
    screen = watch("solution", disks=8, rules=rules, moves="96..104")["stretch"]
    assert screen.positions == [position_at(Position.tower(8), 104, rules=rules)]


@pytest.mark.parametrize("duration", [None, 2])
def test_a_solution_ends_on_its_target_with_a_tick(watch, duration):
    screen = ending(watch("solution", disks=3, to="B", duration=duration))
    (tick,) = screen.signs
    ((x, y),) = ((x, y) for x, y, text in screen.lines if text == "move 7 of 7")
    assert tick.bottom < y < tick.top and 0 < tick.right < x
    assert screen.positions == [Position.tower(3, B)]


@pytest.mark.parametrize(("stretch", "ticks"), [("5..6", 0), ("5..7", 1)])
def test_only_a_stretch_that_finishes_the_tower_is_ticked(watch, stretch, ticks):
    assert len(watch("solution", disks=3, moves=stretch)["stretch"].signs) == ticks


def test_the_bars_of_a_short_solution_carry_their_disks_numbers(watch):
    assert on_the_bars(after_the_last_move(watch("solution"))) == [
        str(move.disk) for move in moves(4)
    ]


@pytest.mark.parametrize(
    ("settings", "names"),
    [
        ({"disks": 12, "moves": "5..9"}, range(1, 13)),
        ({"start": "6,5,4,3,2,1//12,11,10,9,8,7"}, range(1, 13)),
        ({"start": "7,6,5,4,3,2,1//12,11,10,9,8", **AS_A_GIF}, ["1 to 4", *range(5, 13)]),
    ],
)
def test_the_ruler_leaves_the_disks_room_for_their_names(watch, settings, names):
    screen = after_the_last_move(watch("solution", **settings))
    assert set(map(str, names)) <= set(on_the_board(screen))


def test_a_built_up_tower_leaves_room_for_the_names_of_its_block_and_its_pile(watch):
    *_, before_the_last, _, _ = watch("solution", start="7,6,5,4,3,2,1//12,11,10,9,8").values()
    assert {"1 to 6", "7", "disks 8 to 12"} <= set(on_the_board(before_the_last))


def test_disks_that_wait_and_disks_that_are_home_have_a_label_each(watch):
    screen = watch("solution", start="8,7,6,5,4,3,2,1//12,11,10,9")["singles"]
    labels = [text for *_, text in sorted(screen.lines) if re.fullmatch(r"disks \d+ to \d+", text)]
    assert labels == ["disks 5 to 8", "disks 9 to 12"]


def test_a_tower_over_disks_that_are_home_is_one_task(watch):
    screen = ending(watch("solution", start="8,7,6,5,4,3,2,1//12,11,10,9"))
    assert screen.texts[0] == "8 disks, A → C"
    assert screen.texts[-1] == "127 + 1 + 127 = 255 moves"


def test_twelve_disks_still_carry_their_numbers(watch):
    texts = ending(watch("solution", disks=12)).texts
    assert {str(number) for number in range(1, 13)} <= set(texts)


@pytest.mark.parametrize("rules", ["classic", "adjacent", "cyclic"])
def test_the_largest_disk_is_said_to_arrive_as_it_makes_its_last_move(watch, rules):
    seen = watch("solution", disks=5, rules=rules, **AS_A_GIF)
    before = seen[list(seen)[list(seen).index("largest") - 1]].positions[0]
    assert before.peg_of(5) != C
    assert before.stack(before.peg_of(5)) == (5,) and before.stack(C) == ()
    assert seen["largest"].positions == [before.with_disks(range(5, 6), C)]


def test_a_stretch_of_moves_keeps_their_real_numbers(monkeypatch):
    screen = screens("solution", monkeypatch, disks=8, moves="96..104")["stretch"]
    disk, source, target = move_at(Position.tower(8), 104)
    assert screen.positions == [position_at(Position.tower(8), 104)]
    assert screen.texts[:2] == [f"disk {disk}, {source.name} → {target.name}", "move 104 of 255"]
    assert [disk for *_, disk in screen.bars] == [move.disk for move in moves(8)][:104]


def test_the_ruler_has_a_bar_for_every_move(watch):
    bars = ending(watch("solution", disks=6)).bars
    assert [disk for *_, disk in bars] == [move.disk for move in moves(6)]


def test_the_boxes_name_the_calls(watch):
    seen = watch("solution", rate=25, disks=10, **{"from": "C", "to": "A"}, **AS_A_GIF)
    assert in_the_boxes(seen["largest"]) == [
        ["10 disks, C → A"],
        ["9 disks, C → B", "511 moves", "9 disks, B → A", "Rebuild on top"],
        ["C → A", "A → B", "B → C", "C → A"],
        ["C → A"],
    ]


@pytest.mark.parametrize("settings", [{}, {"to": "B"}, {"from": "B"}], ids=str)
def test_the_smaller_disks_go_to_the_pegs_that_are_named(settings):
    played = measured("solution", 25, **settings)
    named = {beat.key[9:]: beat.text[-2] for beat in played.timeline.beats}
    for key, disk in (("gather", 4), ("aside", 3)):
        # Just before that disk's first move.
        position = position_at(played.start, 2 ** (disk - 1) - 1, played.options.target)
        assert position.stack(Peg[named[key]]) == tuple(range(disk - 1, 0, -1))


@pytest.mark.parametrize("start", ["4/2,1/3", "4,3/2,1/"])
def test_a_disk_that_is_uncovered_is_not_said_to_be_freed(start):
    keys = [beat.key for beat in measured("solution", 25, start=start).timeline.beats]
    assert "solution.gather" in keys and "solution.aside" not in keys


def test_no_one_peg_is_named_if_the_largest_disk_moves_twice(watch):
    seen = watch("solution", disks=5, rules="adjacent", **AS_A_GIF)
    assert {"clear", "gather"} & set(seen) == {"clear"}


def test_each_row_of_boxes_comes_with_its_own_disks_in_colour():
    seen = []

    class Watched(scene("solution", disks=4)):
        def wait(self, *arguments, **more):
            family = self.get_mobject_family_members()
            faces = {s.number: s.named["face"] for s in family if isinstance(s, Disk)}
            lit = sum(
                face.get_fill_color() == ManimColor(disk_color(n)) for n, face in faces.items()
            )
            boxes = [s for s in family if isinstance(s, Panel)]
            seen.append((len(boxes), sum(is_a_lit_box(box, self.theme) for box in boxes), lit))
            super().wait(*arguments, **more)

    play_scene(Watched, Canvas(64, 36, 15))
    rows = [(1, 1, 4), (3, 2, 3), (7, 4, 2), (15, 8, 1)]
    assert list(dict.fromkeys(seen))[:6] == [(0, 0, 4), *rows, (15, 0, 4)]


def test_no_move_is_made_while_the_boxes_are_explained(watch):
    seen = watch("solution")
    assert seen["bars"].positions == seen["caption"].positions != seen["largest"].positions


def test_the_move_under_way_is_written_under_its_bar(watch):
    for number, move in enumerate(list(moves(5))[:6], 1):
        screen = watch("solution", disks=5, moves=f"{number}..{number}")["single"]
        _, x, text = min((y, x, text) for x, y, text in screen.lines)
        assert text == f"{move.source.name} → {move.target.name}"
        assert x == pytest.approx(screen.bars[-1][1], abs=0.4)


@pytest.mark.parametrize("number", [1, 6, 14])
def test_among_the_listed_moves_the_one_under_way_stands_out(number):
    played, _ = play_scene(scene("solution", moves=f"{number}..{number}"), Canvas(64, 36, 5))
    theme, texts = played.theme, [s for s in shapes_in(*played.mobjects) if isinstance(s, Glyphs)]
    routes = [text for text in texts if re.fullmatch(".→.", text.text) and text.get_fill_opacity()]
    foot = min(route.get_y() for route in routes)
    listed = sorted((r for r in routes if r.get_y() < foot + 0.2), key=lambda r: r.get_x())
    colors = [*[theme.ink] * (number - 1), theme.warm, *[theme.muted] * (15 - number)]
    assert [label.get_fill_color() for label in listed] == list(map(ManimColor, colors))


@pytest.mark.parametrize(("disks", "rules"), [(2, "adjacent"), (3, "classic"), (4, "classic")])
def test_a_few_moves_are_all_written_under_their_bars(watch, disks, rules):
    screen = after_the_last_move(watch("solution", disks=disks, rules=rules))
    assert in_the_boxes(screen)[-1] == arrows(moves(disks, rules=rules))
    places = sorted(x for x, y, _ in screen.lines if y < -screen.bars[0][0])
    assert places == pytest.approx(sorted(x for _, x, _ in screen.bars), abs=0.05)


@pytest.mark.parametrize("settings", [AS_A_GIF, {"duration": 10}, {"duration": 2}])
def test_after_its_skips_a_solution_ends_on_its_bars_and_their_sum(watch, settings):
    screen = ending(watch("solution", disks=12, **settings))
    assert screen.texts[0] == "2,047 + 1 + 2,047 = 4,095 moves"
    assert in_the_boxes(screen) == [["2,047 moves", "1 move", "2,047 moves"]]
    bars = [disk for *_, disk in sorted(screen.bars, key=lambda bar: bar[1])]
    assert [disk for disk in bars if disk > 8] == [m.disk for m in moves(12) if m.disk > 8]


def test_with_time_to_spare_the_boxes_make_way_for_the_sum(watch):
    screen = ending(watch("solution"))
    assert screen.texts[0] == "7 + 1 + 7 = 15 moves"
    assert in_the_boxes(screen) == [["7 moves", "1 move", "7 moves"]]


def test_a_scattered_start_with_skips_ends_on_its_total(watch):
    screen = ending(watch("solution", start=SCATTERED))
    assert in_the_boxes(screen) == [[f"{len(list(solve(parse_position(SCATTERED), C))):,} moves"]]


@pytest.mark.parametrize(
    ("stretch", "notes"),
    [
        ("6..7", ["Clear the way", "Rebuild on top"]),
        ("7..8", ["7 moves", "Rebuild on top"]),
        ("14..15", ["7 moves", "7 moves"]),
    ],
)
def test_a_step_has_its_name_until_it_has_its_count(watch, stretch, notes):
    assert in_the_boxes(watch("solution", moves=stretch)["stretch"])[1][1::2] == notes


@pytest.mark.parametrize("rules", Rules)
def test_each_call_and_each_skip_holds_the_moves_that_the_solver_makes_in_it(rules):
    start = Position.from_stacks([(6, 3, 2), (5, 1), (4,)])
    made, places = list(solve(start, C, rules)), RulerPlaces(tasks_from(start, C, rules), rules, 3)
    held = [(own, call) for _, call, own in places.calls(3)] + list(places.skips.items())
    assert places.skips and places.total == len(made)
    for own, tower in held:
        assert made[own.start : own.stop] == [step.as_move() for step in tower.split(rules=rules)]


def test_under_other_rules_a_call_holds_three_smaller_ones(watch):
    rows = in_the_boxes(ending(watch("solution", disks=3, rules="adjacent")))
    assert rows[0] == ["3 disks, A → C", "8 + 1 + 8 + 1 + 8 = 26 moves"]
    assert [text for text in rows[1] if "→" in text] == ["A → C", "C → A", "A → C"]


def test_a_sum_with_no_room_in_its_box_is_the_heading(watch):
    screen = ending(watch("solution", disks=3, rules="adjacent", shape=(36, 36)))
    assert screen.texts[0] == "8 + 1 + 8 + 1 + 8 = 26 moves"


def test_a_single_move_has_no_ruler(watch):
    assert not on_the_ruler(ending(watch("solution", disks=1)))


def test_a_scattered_start_has_a_box_for_each_of_its_towers(watch):
    screen = ending(watch("solution", start="3,2/4/1"))
    assert in_the_boxes(screen) == [
        ["3 disks, A → C", "7 moves"],
        ["2 disks, A → B", "2 disks, B → C"],
        arrows(solve(Position.from_stacks([(3, 2), (4,), (1,)]), C)),
    ]
    assert screen.texts[0] == "4 disks to C"


@pytest.mark.parametrize("rules", Rules)
def test_the_tasks_from_any_start_make_up_its_solution(rules):
    for pegs in product(Peg, repeat=5):
        start = Position(pegs)
        tasks = tasks_from(start, C, rules)
        made = [step.as_move() for task in tasks for step in task.split(rules=rules)]
        assert made == list(solve(start, C, rules))


def test_the_smallest_tower_of_a_scattered_start_is_one_task():
    start = Position.from_stacks([(4,), (), (3, 2, 1)])
    assert tasks_from(start, C, Rules.CLASSIC) == [
        Transfer.tower(3, C, B),
        Transfer.single(4, A, C),
        Transfer.tower(3, B, C),
    ]
