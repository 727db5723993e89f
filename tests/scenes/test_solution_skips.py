"""The `solution` scene: the tower that is packed and skipped."""

from collections import Counter

import pytest

from hanoi_anim import Peg, Position, moves, position_at
from hanoi_anim.mobjects.disk import Disk
from hanoi_anim.mobjects.fast_forward import FastForward
from hanoi_anim.mobjects.layout import Area
from hanoi_anim.mobjects.packed_board import PackedBoard
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.progress_ruler import ProgressRuler
from hanoi_anim.mobjects.ruler_places import RulerPlaces
from hanoi_anim.mobjects.text import Glyphs
from hanoi_anim.mobjects.tween import shapes_in
from hanoi_anim.notation.pegs import LETTERS
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.render.job import Canvas
from hanoi_anim.render.renderer import play_scene
from hanoi_anim.sequences.solution_run import SolutionRun
from hanoi_anim.settings.theme import DARK
from hanoi_anim.stage.pacing import pace
from hanoi_anim.wording.words import Wording
from tests.media import scene
from tests.scenes.collisions import meet
from tests.scenes.screen import Screen
from tests.scenes.solution_screen import (
    AS_A_GIF,
    after_the_last_move,
    ending,
    is_a_lit_box,
    on_the_bars,
    on_the_board,
    on_the_ruler,
    played_by,
)

A, B, C = Peg


@pytest.mark.parametrize("disks", range(7, 13))
@pytest.mark.parametrize(("builds_up", "second"), [(False, "blocks"), (True, "plan")])
def test_a_tall_tower_stands_where_its_counter_says(watch, disks, builds_up, second):
    seen = watch("solution", rate=10, disks=disks, builds_up=builds_up)
    start, total = Position.tower(disks), 2**disks - 1
    assert list(seen)[:2] == ["caption", second]
    assert f"move {total:,} of {total:,}" in seen["solved"].texts
    for key, screen in seen.items():
        played = played_by(screen)
        assert screen.positions == [position_at(start, played)]
        has_no_ruler = key in ("caption", "blocks") or (builds_up and key == "solved")
        has_no_ruler |= any(text.startswith("× ") for text in screen.texts)
        flown = [] if has_no_ruler else [move.disk for move in moves(disks)][:played]
        bars = [disk for *_, disk in sorted(screen.bars, key=lambda bar: bar[1])]
        # The rarer moves of a skip are tiny bars, and the others merge.
        assert [d for d in bars if d > disks - 6] == [d for d in flown if d > disks - 6]


@pytest.mark.parametrize("disks", range(7, 13))
def test_every_disk_of_a_tall_tower_has_its_number_or_is_in_the_named_pack(watch, disks):
    for key, screen in watch("solution", disks=disks, **AS_A_GIF).items():
        texts = on_the_board(screen)
        packs = [text for text in texts if text.startswith("1 to ")]
        packed = int(packs[0].split()[-1]) if packs else 0
        assert texts == Counter(
            ["A", "B", "C", *packs[:1], *map(str, range(packed + 1, disks + 1))]
        )
        # Where the board has room, a few packed disks are thick enough for their numbers.
        if key in ("caption", "solved"):
            assert not packed
        elif key != "blocks" or packed:
            assert packed == disks - 3


def test_every_disk_has_its_number_again_after_a_skip(watch):
    screen = watch("solution", disks=12, duration=30)["caption"]
    assert set(on_the_board(screen)) == {"A", "B", "C", *map(str, range(1, 13))}


@pytest.mark.parametrize("block", [2, 3, 5, 6, 11])
def test_a_pack_is_named_and_the_disks_under_it_keep_their_numbers(block):
    seen = []

    class Packed(scene("solution", disks=12)):
        def construct(self):
            steps = list(Transfer.tower(block + 1, A, C).split(block))
            SolutionRun(self, steps).pack(0)
            seen.append(Screen(self, []))

    play_scene(Packed, Canvas(64, 36, 5))
    assert set(seen[0].texts) >= set(map(str, range(block + 1, 13)))
    assert f"1 to {block}" in seen[0].texts


@pytest.mark.parametrize("width", [3, 5, 8, 13])
@pytest.mark.parametrize(("disks", "block"), [(7, 4), (12, 2), (12, 5), (12, 11)])
def test_a_pack_is_named_on_a_board_of_any_width(disks, block, width):
    palette, area = Palette(DARK, Wording(), LETTERS), Area.around(0, 0, width, 4)
    board = PackedBoard(Position.tower(disks), area, palette, block)
    (name,) = (
        s
        for s in shapes_in(board.disk(1), board.disk(block))
        if isinstance(s, Glyphs) and s.text != "1"
    )
    assert name.text in (str(block), f"1 to {block}", f"1–{block}")
    assert Area.of(name).right < area.left + width / 3


@pytest.mark.parametrize("block", [3, 5, 9])
def test_on_a_wide_board_a_packs_label_hides_none_of_its_disks(block):
    palette, area = Palette(DARK, Wording(), LETTERS), Area.around(0, 0, 13, 4)
    board = PackedBoard(Position.tower(12), area, palette, block)
    label = Area.of(board.label)
    for body in (Area.of(disk.body) for disk in board.disks):
        assert body.right < label.left or body.top < label.bottom


@pytest.mark.parametrize("width", [7, 9, 11, 12, 13])
@pytest.mark.parametrize(("disks", "block"), [(8, 5), (12, 5), (12, 9)])
def test_a_count_is_on_the_middle_of_its_pack_or_covers_no_disk(disks, block, width):
    palette, area = Palette(DARK, Wording(), LETTERS), Area.around(0, 0, width, 4)
    board = PackedBoard(Position.tower(disks), area, palette, block)
    steps = list(Transfer.tower(disks, A, C).split(block))[-15:]
    board.display(position_at(board.position, 2**disks - 1 - sum(step.cost for step in steps)))
    run = FastForward(board, steps, [str(step.cost) for step in steps], 1)
    counts = 0
    for frame in range(300):
        run.interpolate(frame / 300)
        for shape in shapes_in(*run.family):
            if isinstance(shape, Glyphs) and shape.text == str(2**block - 1):
                counts += 1
                count, top = Area.of(shape), Area.of(board.disk(1).body)
                covered = any(meet(shape, disk.body) for disk in board.disks)
                assert not covered if board.is_labelled_aside else abs(count.x - top.x) < 0.3
    assert counts


def test_the_largest_disk_is_grey_only_while_the_smaller_puzzle_is_shown():
    faces = []

    class Shown(scene("solution", start="7,6,5,4,3,2,1/8/")):
        def construct(self):
            run = SolutionRun(self, pace(self.start, self.options, 38, 2).transfers)
            run.open()
            self.note_the_face()
            run.show_what_is_left(2)
            self.note_the_face()

        def update_to_time(self, t):
            super().update_to_time(t)
            self.note_the_face()

        def note_the_face(self):
            disks = (s for s in self.get_mobject_family_members() if isinstance(s, Disk))
            faces.append(max(disks, key=lambda disk: disk.number).body.get_fill_color())

    play_scene(Shown, Canvas(64, 36, 15), range(10**6), lambda *_: None)
    assert faces[0] == faces[-1] != faces[len(faces) // 2]


def test_scattered_disks_have_their_label_once_they_are_together(watch):
    seen = watch("solution", start="12,9,4,1/11,8,7,2/10,6,5,3")
    del seen["solved"]
    together = [len(set(screen.positions[0].pegs[:9])) == 1 for screen in seen.values()]
    assert ["1 to 9" in screen.texts for screen in seen.values()] == together
    assert set(together) == {True, False}


@pytest.mark.parametrize(("disks", "key"), [(4, "bars"), (12, "hops")])
def test_the_ruler_comes_with_the_sentence_that_explains_it(watch, disks, key):
    seen = watch("solution", disks=disks, **AS_A_GIF)
    assert next(key for key, screen in seen.items() if on_the_ruler(screen)) == key


@pytest.mark.parametrize(
    ("rules", "disks", "block"), [("classic", 7, 4), ("classic", 12, 9), ("cyclic", 8, 6)]
)
def test_the_bars_of_a_long_solution_are_its_moves(watch, rules, disks, block):
    screen = after_the_last_move(watch("solution", disks=disks, rules=rules, **AS_A_GIF))
    made = [move.disk for move in moves(disks, rules=rules)]
    assert on_the_bars(screen) == [str(disk) for disk in made if disk > block]
    bars = [disk for *_, disk in sorted(screen.bars, key=lambda bar: bar[1])]
    assert [d for d in bars if d >= block - 1] == [d for d in made if d >= block - 1]


def test_a_skips_box_fills_as_its_moves_are_made():
    places = RulerPlaces([Transfer.tower(8, A, C)], block=6)
    ruler = ProgressRuler(places, Area.around(0, 0, 12, 3), Palette(DARK, Wording(), LETTERS))
    ruler.display(64 + 21)
    first, second, *later = ruler.named["fills"]
    assert second.width == pytest.approx(first.width / 3)
    assert not any(len(fill.points) for fill in later)


def test_the_heading_names_the_disks_of_a_skip(watch):
    seen = watch("solution", disks=8, **AS_A_GIF)
    assert seen["gather"].texts[0] == "disks 1 to 5, A → B: 31 moves"


@pytest.mark.parametrize("rules", ["classic", "adjacent"])
def test_the_largest_disk_to_move_is_never_skipped(watch, rules):
    settings, seen = {"start": "4,3,2,1//5", "duration": 2, "rules": rules}, set()

    class Watched(scene("solution", **settings)):
        def update_to_time(self, t):
            super().update_to_time(t)
            seen.update(on_the_bars(Screen(self, [])))

    play_scene(Watched, Canvas(64, 36, 15), range(10**6), lambda *_: None)
    assert seen == {"4"}
    assert ending(watch("solution", **settings)).positions == [Position.tower(5, C)]


@pytest.mark.parametrize("disks", [7, 12])
def test_in_the_middle_of_a_skip(disks):
    block, seen = disks - 3, []

    class Watched(scene("solution", disks=disks, duration=30, captions=False)):
        def update_to_time(self, t):
            super().update_to_time(t)
            lit = sum(is_a_lit_box(shape, self.theme) for shape in shapes_in(*self.mobjects))
            seen.append((Screen(self, []).texts, lit))

    play_scene(Watched, Canvas(64, 36, 5), range(10**6), lambda *_: None)
    cost, heading = 2**block - 1, f"disks 1 to {block}, "
    counted = [(int(texts[1].split()[1].replace(",", "")), texts) for texts, _ in seen]
    first = [texts for played, texts in counted if 0 < played < cost]
    assert first
    for texts in first:
        assert texts[0] == f"{heading}A → B: {cost} moves"
        assert texts.count(str(cost)) == 1
        assert f"1 to {block}" not in texts
    # From the moment that a skip is named, its box is lit, and the three around it.
    unsolved = [each for each, (n, _) in zip(seen, counted, strict=True) if n < 2**disks - 1]
    assert {lit for texts, lit in unsolved if texts[0].startswith(heading)} == {4}
