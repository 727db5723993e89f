from dataclasses import asdict
from itertools import combinations, pairwise, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from manim import DOWN, RIGHT, UP, Create, Scene, Square, VGroup
from PIL import ImageColor

from hanoi_anim import Peg, Position, moves
from hanoi_anim.mobjects.board import Board
from hanoi_anim.mobjects.call_boxes import CallBoxes
from hanoi_anim.mobjects.fast_forward import FastForward
from hanoi_anim.mobjects.layout import GAP, MAIN, Area
from hanoi_anim.mobjects.morph import Column, Morph
from hanoi_anim.mobjects.motion import Recede, Vanish
from hanoi_anim.mobjects.moves import PlayMoves
from hanoi_anim.mobjects.packed_board import PackedBoard
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.plan import Plan, WaitingPlan
from hanoi_anim.mobjects.plan_layout import PlanLayout
from hanoi_anim.mobjects.plan_tree import PlanTree
from hanoi_anim.mobjects.row_copy import CopyRow
from hanoi_anim.mobjects.ruler import Ruler
from hanoi_anim.mobjects.ruler_places import RulerPlaces
from hanoi_anim.mobjects.skip_sign import SIGN_ROOM
from hanoi_anim.mobjects.text import Label, Span
from hanoi_anim.mobjects.tween import Look, shapes_in
from hanoi_anim.notation.pegs import LETTERS
from hanoi_anim.puzzle.model import Move
from hanoi_anim.puzzle.solver import Transfer, position_at, transfers
from hanoi_anim.settings.theme import DARK, DISK_COLORS, DISK_INK, THEMES
from hanoi_anim.stage.timeline import cues
from hanoi_anim.wording.words import Wording
from tests.scenes.collisions import meet


def contrast(*colors):
    channels = np.array([ImageColor.getrgb(color) for color in colors]) / 255
    linear = np.where(channels <= 0.04045, channels / 12.92, ((channels + 0.055) / 1.055) ** 2.4)
    dark, light = sorted(linear @ [0.2126, 0.7152, 0.0722] + 0.05)
    return light / dark


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_contrast(theme):
    colors = asdict(theme)
    for surface in (theme.background, theme.panel, theme.highlight):
        for ink in ("ink", "muted", "accent", "warm", "good", "bad"):
            assert contrast(colors[ink], surface) >= 4.5, (ink, surface)
        assert contrast(theme.wood, surface) >= 3
    for disk in DISK_COLORS:
        assert contrast(disk, DISK_INK) >= 4.5
        assert max(contrast(disk, theme.background), contrast(DISK_INK, theme.background)) >= 3


def box(mobject):
    points = mobject.get_all_points()
    return points.min(0)[:2], points.max(0)[:2]


@pytest.mark.parametrize(("disks", "block"), [(3, 1), (9, 6), (12, 10)])
def test_a_disk_never_passes_through_a_peg_or_another_disk(disks, block):
    board = Board(Position.tower(disks), DARK, MAIN, LETTERS, block)
    run = PlayMoves(board, Transfer.tower(disks, Peg.A, Peg.C).split(block))
    for progress in np.linspace(0, 1, 300):
        run.interpolate(progress)
        bodies = [disk.body for disk in board.disks]
        assert not any(meet(*pair) for pair in combinations(bodies, 2))
        assert Area.of(board).top <= MAIN.top
        for body, rod in product(bodies, board.rods):
            if meet(body, rod):
                assert np.mean(box(body), 0)[0] == pytest.approx(np.mean(box(rod), 0)[0])


@pytest.mark.parametrize(("disks", "block"), [(3, 2), (7, 4), (10, 3), (12, 9), (12, 11)])
def test_a_skipped_tower_crosses_whole_with_its_count_and_meets_nothing(disks, block):
    area = MAIN.cut_top(GAP / 4 + SIGN_ROOM)[1]
    board = PackedBoard(Position.tower(disks), area, Palette(DARK, Wording(), LETTERS), block)
    steps = list(Transfer.tower(disks, Peg.A, Peg.C).split(block))
    thickness, pegs = board.disk(block).body.height, board.rods.height
    run = FastForward(board, steps, [f"{step.cost} moves" for step in steps], 1)
    counted = set()
    for progress in np.linspace(0, 1, min(40 * len(steps), 600)):
        run.interpolate(progress)
        if counts := [s for s in shapes_in(*run.family) if is_a_count(s)]:
            count, top = Area.of(*counts), Area.of(board.disk(1).body)
            if board.is_labelled_aside:
                assert abs(count.y - top.y) < 0.2
                assert top.x < count.right < top.x + 3.5
            elif board.label:
                assert count.left < top.x < count.right
                assert Area.of(board.disk(block).body).bottom < count.bottom < count.top < top.top
            else:
                assert count.left < top.x < count.right
                assert 0 < count.bottom - top.top < 0.5
            counted.add(counts[0].text)
        bodies = [disk.body for disk in board.disks]
        assert board.disk(block).body.height == pytest.approx(thickness)
        assert Area.of(run.mobject).top <= MAIN.top
        assert board.rods.height == pegs
        assert not any(meet(*pair) for pair in combinations(bodies, 2))
        for body, rod in product(bodies, board.rods):
            assert not meet(body, rod) or body.get_x() == pytest.approx(rod.get_x())
    assert board.position == Position.tower(disks, Peg.C)
    assert counted == {f"{2**block - 1} moves"}


def test_a_skip_outlasts_a_move():
    board, steps = Board(Position.tower(5)), Transfer.tower(5, Peg.A, Peg.C).steps()[:2]
    run = FastForward(board, steps, ["15 moves", "1 move"], 2)
    run.interpolate(0.52)
    assert board.position == Position.tower(5)
    run.interpolate(1)
    assert board.position == position_at(Position.tower(5), 16)


def is_a_count(shape):
    return getattr(shape, "text", "").endswith("moves") and Look.of(shape).shows


@pytest.mark.filterwarnings("error::RuntimeWarning")
def test_a_ruler_too_crowded_for_some_bars_is_copied_whole():
    original, copy = (Ruler(moves(11), Area(x, x + 3, 0, 1)) for x in (0, 3.1))
    home, copying = copy.get_all_points().copy(), CopyRow(copy, Area.of(original), DARK)
    for progress in np.linspace(0, 1, 5):
        copying.interpolate(progress)
    assert copy.get_all_points() == pytest.approx(home)


def test_the_lowest_boxes_have_titles_where_there_is_room():
    calls = CallBoxes(
        RulerPlaces([Transfer.tower(2, Peg.A, Peg.C)]),
        MAIN._replace(right=6.4),
        Palette(DARK, Wording(), LETTERS),
    )
    assert [calls.named[half,].named["title"].text for half in (0, 1)] == ["A → B", "B → C"]


def test_a_skip_shows_the_same_picture_whichever_frames_were_drawn_before():
    start = Position.tower(5)
    steps = list(transfers(start, block=3))

    def playing(board):
        return FastForward(board, steps, [str(step.cost) for step in steps], 3)

    def seen(*moments):
        run = playing(Board(start))
        for progress in moments:
            run.interpolate(progress)
        looks = map(Look.of, shapes_in(*run.family))
        return [(look.points.tolist(), look.fill.tolist()) for look in looks if look.shows]

    for progress in (0.1, 0.4, 0.5, 0.8, 1):
        assert seen(progress) == seen(0.9, progress) == seen(*np.linspace(0, progress, 40))
    playing(board := Board(start)).interpolate(1)
    solved = Board(Position.tower(5, Peg.C))
    assert board.get_all_points() == pytest.approx(solved.get_all_points())


@pytest.mark.parametrize("left", [0, 4])
def test_a_copy_of_a_row_leaves_its_original_whole_and_on_a_card(left):
    original, copy = (
        Ruler(moves(3), Area(0, 3.5, 2, 3)),
        Ruler(moves(3), Area(left, left + 3.5, 0, 1)),
    )
    home, copying = copy.get_all_points().copy(), CopyRow(copy, Area.of(original), DARK)
    card, _ = copying.mobject[0]
    copying.interpolate(0)
    assert copy.get_all_points() == pytest.approx(original.get_all_points())
    for progress in np.linspace(0.15, 0.85, 30):
        copying.interpolate(progress)
        assert np.ptp(copy.get_all_points() - home, axis=0) == pytest.approx(0)
        assert card.get_fill_opacity() == 1
        assert card.get_center() == pytest.approx(copy.get_center())
    copying.interpolate(1)
    assert copy.get_all_points() == pytest.approx(home)
    assert not card.get_fill_opacity()


def test_the_tree_of_plans_has_the_disk_of_each_step_2():
    palette = Palette(DARK, Wording("en"), LETTERS)
    tree = PlanTree(Transfer.tower(4, Peg.A, Peg.C), Position.tower(4), palette)
    shown = [disk.number for disk in sorted(tree.moved.values(), key=lambda disk: disk.get_x())]
    assert shown == [move.disk for move in moves(4)]
    assert all(disk.number == list(moves(4))[index].disk for index, disk in tree.moved.items())


def test_a_lone_bar_of_a_crowded_ruler_shows():
    ruler = Ruler([Move(9, Peg.A, Peg.C)], Area(0, 0.01, 0, 1))
    assert ruler.named[9].width > 0.05


@pytest.mark.parametrize("opacity", [0, 0.8])
def test_a_ghost_is_tinted_as_asked_once_it_is_drawn(opacity):
    ghost = Board(Position.tower(2)).ghost(range(1, 3), Peg.C).set_fill(opacity=opacity)
    drawing = Create(ghost)
    drawing.begin()
    drawing.interpolate(0.5)
    assert ghost.get_fill_opacity() == 0
    drawing.finish()
    assert ghost.get_fill_opacity() == pytest.approx(opacity)


def test_a_fade_takes_no_step_too_faint_to_be_encoded():
    label = Label("gone", color="#FFFFFF")
    fade, opacities = Vanish(label), []
    for progress in np.linspace(0, 1, 41):
        fade.interpolate(progress)
        opacities.append(label[0].get_fill_opacity())
    assert opacities == sorted(opacities, reverse=True) and opacities[-1] == 0
    assert 0.1 <= min(filter(None, opacities)) < 0.2


def test_what_recedes_shrinks_into_its_area_and_keeps_its_look_for_later():
    square, area, scene = Square(2, fill_opacity=1), Area.around(4, 1, 1, 1), Scene()
    receding = Recede(square, area)
    receding.interpolate(1)
    assert Area.of(square) == pytest.approx(area) and not Look.of(square).shows
    receding.clean_up_from_scene(scene.add(square))
    assert scene.mobjects == []
    assert Area.of(square) == pytest.approx(Area.around(0, 0, 2, 2)) and Look.of(square).shows


def test_a_number_ticks_over_so_that_its_words_always_have_one_count():
    old, new = (Label(Span(count), " disks", color="#FFFFFF") for count in ("9", "10"))
    changing = Morph(old, new)
    for progress in np.linspace(0, 1, 30):
        changing.interpolate(progress)
        opacities = [label[0].get_fill_opacity() for label in (old, new)]
        assert opacities == ([1, 0] if progress < 0.5 else [0, 1])


def test_a_board_can_be_shifted_and_scaled():
    board = Board(Position.tower(2)).scale(0.5).shift(UP)
    width = board.disk(2).width
    PlayMoves(board, moves(2)).interpolate(1)
    assert board.disk(2).get_x() == pytest.approx(board.rods[Peg.C].get_x())
    assert board.disk(2).width == pytest.approx(width)


@pytest.mark.parametrize(
    "text", ["#x", "$", "<b>", "*", '#read("x")', "{0.__class__}", "-->", "_a_"]
)
def test_text_is_drawn_as_typed(text):
    def curves(part):
        return len(Label(part, color="#fff").get_all_points())

    assert curves(text) == sum(map(curves, text)) > 0


@given(st.lists(st.text("abcé,.", min_size=1, max_size=42), min_size=1, max_size=60))
def test_a_long_sentence_is_split_without_losing_a_word(words):
    text = " ".join(words)
    parts = cues(text, 7, 2 * len(text))
    assert " ".join(cue.text for cue in parts) == text
    assert all(len(cue.lines) <= 2 and max(map(len, cue.lines)) <= 42 for cue in parts)
    assert [cue.start for cue in parts] == [7, *(cue.end for cue in parts[:-1])]


def test_a_caption_ends_with_its_sentence_rather_than_at_a_comma_in_the_next():
    first = "Doublons chaque terme : cela fait 2ⁿ − 2."
    second = "En ajoutant 1, on trouve 2ⁿ − 1. C’est vrai au rang n : c’est l’hérédité."
    assert [cue.text for cue in cues(f"{first} {second}", 0, 100)] == [first, second]


@pytest.mark.parametrize("index", range(3))
def test_a_step_drops_into_its_plan_clear_of_the_board(index):
    plan = Plan(
        Transfer.tower(4, Peg.A, Peg.C), Position.tower(4), Palette(DARK, Wording("en"), LETTERS)
    )
    step = plan.steps.each[index]
    dropping = step.drop(plan.board)
    dropping.begin()
    for progress in np.linspace(0, 1, 21):
        dropping.interpolate(progress)
        assert Area.of(step.frame).top <= Area.of(plan.board.names).bottom + 0.01


@pytest.mark.parametrize(("width", "height"), [(8, 8), (32 / 3, 8), (8, 128 / 9), (128 / 9, 8)])
def test_four_waiting_plans_stay_clear_of_the_tower(width, height):
    palette = Palette(DARK, Wording("en"), LETTERS)
    layout = PlanLayout(Area.around(0, 0, width, height))
    plan = Plan(Transfer.tower(1, Peg.A, Peg.C), Position.tower(5), palette, layout)
    lowest = WaitingPlan(plan, 0, palette).shift(3 * layout.corner_pitch * DOWN)
    assert not any(meet(lowest.frame, part) for part in (*plan.board.rods, *plan.board.disks))


def test_a_line_leaves_no_dot_before_it_is_drawn():
    route = Board(Position.tower(2)).route(Peg.A, Peg.C, DARK.warm, 0.5)
    drawing = Create(route)
    drawing.begin()
    assert route.get_stroke_opacity() == 0
    drawing.finish()
    assert route.get_stroke_opacity() == 1


def test_a_row_closes_into_a_column_without_meeting():
    row = VGroup(Square(0.8).shift(RIGHT * index) for index in range(5))
    column = Column(Square(0.8).shift(UP * (5 - index)) for index in range(5))
    closing = Morph(row, column)
    for progress in np.linspace(0, 1, 41):
        closing.interpolate(progress)
        for first, second in pairwise(row):
            assert np.abs(first.get_center() - second.get_center()).max() >= 0.8


@pytest.mark.parametrize(("before", "after"), [(2, 5), (5, 2)])
def test_a_tower_gains_or_loses_disks_and_stays_stacked(before, after):
    old, new = (Board(Position.tower(disks), capacity=5) for disks in (before, after))
    changing = Morph(old, new)
    for progress in (0.25, 0.5, 0.75):
        changing.interpolate(progress)
        disks = [(old if number <= before else new).disk(number).body for number in range(1, 6)]
        gaps = [a.get_bottom()[1] - b.get_top()[1] for a, b in pairwise(disks)]
        assert all(0 <= gap < 0.05 for gap in gaps)


def test_the_tree_of_plans_shows_each_as_the_solver_finds_it():
    task, start = Transfer.tower(4, Peg.A, Peg.C), Position.tower(4)
    tree = PlanTree(task, start, Palette(DARK, Wording(), LETTERS))
    from_the_left = sorted(tree.plans.items(), key=lambda each: (len(each[0]), each[1].get_x()))
    shown = [plan.named["board"].position for _, plan in from_the_left[:2]]
    assert shown == [position_at(start, count) for count in (0, 8)]
    # A tower of two goes where its larger disk goes.
    towers = [(plan.named[2].number, plan.named["title"].text) for _, plan in from_the_left[2:6]]
    assert towers == [(n, f"2 disks, {a.name} → {b.name}") for n, a, b in list(moves(4))[1::4]]
    leaves = [(plan.named[1].number, plan.named["title"].text) for _, plan in from_the_left[6:]]
    assert leaves == [(disk, f"{a.name}→{b.name}") for disk, a, b in list(moves(4))[::2]]
    names = [each[1] for steps in tree.steps.values() for each in steps if type(each) is VGroup]
    ways = ["".join(name.text.split()[-3:]) for name in sorted(names, key=Label.get_x)]
    assert ways == [f"{a.name}→{b.name}" for _, a, b in list(moves(4))[1::2]]
