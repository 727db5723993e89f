"""The `solution` scene: how a video leads up to its skips."""

from itertools import combinations, permutations, product

import numpy as np
import pytest
from manim import ManimColor

from hanoi_anim import Peg, Position, moves, position_at
from hanoi_anim.mobjects.disk import Disk
from hanoi_anim.mobjects.fast_forward import FastForward
from hanoi_anim.mobjects.growing_ruler import GrowingRuler
from hanoi_anim.mobjects.layout import Area
from hanoi_anim.mobjects.pack_ruler import PackRuler
from hanoi_anim.mobjects.packed_board import PackedBoard
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.ruler_zoom import Zoom
from hanoi_anim.mobjects.summed_ruler import SummedRuler
from hanoi_anim.mobjects.text import Glyphs
from hanoi_anim.mobjects.tween import Look, shapes_in
from hanoi_anim.notation.pegs import LETTERS
from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.render.job import Canvas
from hanoi_anim.render.renderer import play_scene
from hanoi_anim.settings.theme import DARK, disk_color
from hanoi_anim.stage.introduction import introduction
from hanoi_anim.wording.words import Wording
from tests.media import measured, scene
from tests.scenes.solution_screen import in_the_boxes, is_a_lit_box, on_the_bars

PALETTE = Palette(DARK, Wording(), LETTERS)
TALL = [{"disks": disks} for disks in range(7, 13)] + [
    {"disks": disks, "rules": rules} for disks in (5, 8) for rules in ("adjacent", "cyclic")
]


@pytest.mark.parametrize("rules", Rules)
@pytest.mark.parametrize(("source", "target"), list(permutations(Peg, 2)))
def test_an_introductions_towers_lead_up_to_the_first_skip(source, target, rules):
    remarks = introduction([Transfer.tower(6, source, target)], rules, lambda _: 0)
    top, *towers = dict.fromkeys(tower for remark in remarks for tower in remark.steps)
    steps = [top, *(step for tower in towers for step in tower.parts(rules)[1:])]
    made = [move.as_move() for step in steps for move in step.split(rules=rules)]
    assert made == list(moves(6, source, target, rules))


def test_a_pack_grows_for_as_long_as_its_sentence_is_read():
    remarks = introduction([Transfer.tower(8, Peg.A, Peg.C)], Rules.CLASSIC, lambda _: 7.7)
    assert [each.rest + each.seconds for each in remarks if each.steps] == pytest.approx([7.7] * 5)


@pytest.mark.parametrize(("disks", "played"), [(8, 63), (9, 31), (12, 31)])
def test_towers_that_would_flicker_past_are_only_counted(watch, disks, played):
    seen = watch("solution", disks=disks)
    assert seen["twice"].positions == [position_at(Position.tower(disks), played)]
    assert ("onward" in seen) == (disks > 8)
    assert seen["whole"].positions == [position_at(Position.tower(disks), 2 ** (disks - 2) - 1)]


@pytest.mark.parametrize("stray", [Peg.B, Peg.C])
@pytest.mark.parametrize("target", [Peg.B, Peg.C])
def test_the_disks_of_a_begun_skip_join_in_the_air_and_cross_no_peg_or_disk(stray, target):
    start = Position.tower(12).with_disks(range(1, 6), stray)
    board = PackedBoard(start, Area.around(0, 0, 12, 4), PALETTE, 10)
    resting = [disk.body.get_center() for disk in board.disks]
    run = FastForward(board, [Transfer.tower(10, Peg.A, target)], ["992"], 1)
    for frame in range(401):
        run.interpolate(frame / 400)
        bodies = [Area.of(disk.body) for disk in board.disks]
        assert np.abs(np.subtract([body.centre for body in bodies], resting)).max() < 0.25
        resting = [body.centre for body in bodies]
        for body, rod in product(bodies, map(Area.of, board.rods)):
            is_beside = body.right < rod.left or rod.right < body.left
            assert is_beside or body.bottom >= rod.top or body.x == pytest.approx(rod.x, abs=0.01)
        for upper, lower in combinations(bodies, 2):
            assert abs(upper.x - lower.x) > 3.7 or upper.bottom >= lower.top
    assert board.position == start.with_disks(range(1, 11), target)


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("settings", TALL, ids=str)
def test_a_video_introduces_its_skips_within_a_minute(settings, lang):
    played = measured("solution", 30, lang=lang, **settings).timeline
    keys = [beat.key.partition(".")[2] for beat in played.beats]
    always = [key for key in keys if key not in ("follow", "twice", "larger", "onward")]
    assert always[:5] == [
        "caption",
        "singles",
        "packs",
        "whole",
        "boxes",
    ]
    assert "follow" in keys or "rules" in settings
    assert ("twice" if "rules" in settings else "larger") not in keys
    assert {"largest", "rebuild", "solved"} <= set(keys)
    assert played.frames <= 60 * 30
    for beat in played.beats:
        assert len(beat.text) / 15 <= (beat.end - beat.start) / 30 <= 8, beat.key


@pytest.mark.parametrize(
    ("rules", "disks", "key", "words", "played"),
    [
        ("classic", 12, "singles", "The top 3 disks take 7 moves", 7),
        ("classic", 12, "follow", "disk 4 is free to move. The smaller ones follow, in 7", 15),
        ("classic", 12, "packs", "disk 5. To save time, we show the next 15 moves", 31),
        ("classic", 12, "onward", "the 992 moves that those 10 disks still need", 1023),
        ("classic", 11, "onward", "the 480 moves that those 9 disks", 511),
        ("classic", 12, "gather", "To free disk 12, the others must go to B", 2047),
        ("classic", 4, "aside", "to free disk 3, the smaller ones go to C", 3),
        ("classic", 4, "back", "Then disk 3, and the smaller ones go back", 7),
        ("adjacent", 5, "singles", "The top 2 disks take 8 moves", 8),
        ("cyclic", 5, "packs", "disk 3. To save time, we show the next 5 moves", 21),
    ],
)
def test_the_sentences_count_the_moves_that_are_played(watch, rules, disks, key, words, played):
    beats = measured("solution", 25, disks=disks, rules=rules).timeline.beats
    said = {beat.key: beat.text for beat in beats}
    assert words in said[f"solution.{key}"]
    position = position_at(Position.tower(disks), played, rules=Rules(rules))
    assert watch("solution", rate=25, disks=disks, rules=rules)[key].positions == [position]


@pytest.mark.parametrize(
    ("rules", "disks", "key", "tower", "counts"),
    [
        ("classic", 12, "singles", "1 to 3, A → B", "7"),
        ("classic", 12, "follow", "1 to 4, A → C", "7 + 1 + 7 = 15"),
        ("classic", 12, "packs", "1 to 5, A → B", "15 + 1 + 15 = 31"),
        ("classic", 8, "twice", "1 to 6, A → C", "31 + 1 + 31 = 63"),
        ("adjacent", 5, "packs", "1 to 3, A → C", "8 + 1 + 8 + 1 + 8 = 26"),
        ("cyclic", 5, "packs", "1 to 3, A → C", "7 + 1 + 5 + 1 + 7 = 21"),
    ],
)
def test_the_moves_of_the_pack_are_counted_under_their_bars(
    watch, rules, disks, key, tower, counts
):
    screen, total = watch("solution", disks=disks, rules=rules)[key], counts.split()[-1]
    foot = min(y for _, y, _ in screen.lines)
    assert [text for _, y, text in screen.lines if y < foot + 0.2] == [f"{counts} moves"]
    assert screen.texts[0] == f"disks {tower}: {total} moves"
    assert screen.texts[1].startswith(f"move {total} of")


@pytest.mark.parametrize(
    ("rules", "disks", "key", "counts"),
    [
        ("classic", 12, "twice", "31 → 63 → 127 → 255 → 511 → 1,023 moves"),
        ("adjacent", 8, "larger", "26 → 80 → 242 → 728 moves"),
    ],
)
def test_the_pack_is_counted_up_to_the_size_of_a_skip(watch, rules, disks, key, counts):
    screen = watch("solution", disks=disks, rules=rules)[key]
    assert counts in screen.texts
    assert screen.texts[0] == f"{disks - 2} disks: {counts.rpartition('→ ')[2]}"


def written_on(ruler):
    shown = (s for s in shapes_in(ruler.named["notes"]) if Look.of(s).shows)
    spans = sorted((s.get_x(), s.text) for s in shown if isinstance(s, Glyphs))
    return " ".join(" ".join(text for _, text in spans).split())


def summed(disks, width=12):
    tower, area = Transfer.tower(disks, Peg.A, Peg.C), Area.around(0, 0, width, 2)
    return SummedRuler(tower, tower.steps(), Rules.CLASSIC, area, PALETTE)


def grown_to(disks, share=1, width=12):
    towers = list(Transfer.tower(10, Peg.A, Peg.C).nested())[4::-1]
    area = Area.around(0, 0, width, 2)
    ruler = GrowingRuler(towers, summed(6, width).bars, Rules.CLASSIC, area, PALETTE)
    ruler.taking_in(towers[disks - 6], 1).interpolate(share)
    return ruler


@pytest.mark.parametrize(
    ("begun", "text"), [(7, "7 moves"), (8, "7 moves 1"), (9, "7 moves 1 7 moves")]
)
def test_no_term_shows_before_its_moves_begin(begun, text):
    ruler = summed(4)
    ruler.display(begun)
    assert written_on(ruler) == text


@pytest.mark.parametrize(
    ("disks", "share", "width", "text"),
    [
        (7, 0, 12, "63"),
        (8, 0.4, 12, "63 → 127"),
        (8, 0.5, 12, "63 → 127 → 255"),
        (10, 1, 4, "63 → 1,023 moves"),
    ],
)
def test_a_count_joins_the_row_as_its_bars_come(disks, share, width, text):
    assert written_on(grown_to(disks, share, width)) == text


@pytest.mark.parametrize(
    ("disks", "share", "held"), [(7, 0, 63), (8, 1, 255), (9, 0.5, 361), (10, 1, 1023)]
)
def test_a_growing_ruler_is_filled_by_the_first_moves(disks, share, held):
    ruler = grown_to(disks, share)
    for disk in range(6, 11):
        lit, dim = (ruler.bars.named[name].get_subpaths() for name in (disk, -disk))
        assert len(lit) == (disk == 6)
        places = [(i + 0.5) * 12 / held - 6 for i, m in enumerate(moves(10)) if m.disk == disk]
        bars = [bar[:, 0].mean() for bar in [*lit, *dim]]
        assert bars == pytest.approx([x for x in places if x < 6], abs=0.02)


def test_a_zoom_starts_as_the_old_ruler_and_ends_as_the_new():
    old, new, ending = summed(4).bars, summed(5).bars, summed(5).bars
    zoom = Zoom(old, new)
    for share, model in ((0, old), (1, ending)):
        zoom.interpolate(share)
        for disk in range(1, model.levels + 1):
            assert new.named[disk].points == pytest.approx(model.named[disk].points)


@pytest.mark.parametrize(
    "settings",
    [
        {"start": "9,5,4,3,2,1/11,8,6/10,7", "target": "A"},
        {"start": "7/5/8,6,4,3,2,1", "target": "B", "rules": "cyclic"},
    ],
    ids=str,
)
def test_no_pack_is_grown_that_later_skips_would_outgrow(settings):
    keys = {beat.key for beat in measured("solution", **settings).timeline.beats}
    assert "solution.skips" in keys
    assert "solution.packs" not in keys


def test_the_first_skip_fills_the_ruler_and_then_takes_its_place_in_it(watch):
    seen = watch("solution", disks=8)
    spread, tiny = (sorted(seen[key].bars, key=lambda bar: bar[1]) for key in ("twice", "whole"))
    for bars in (spread, tiny):
        assert [disk for *_, disk in bars] == [move.disk for move in moves(6)]
    assert spread[-1][1] > 4 and tiny[-1][1] < -4
    assert on_the_bars(seen["singles"]) == list("1213121")
    assert on_the_bars(seen["whole"]) == list("787")
    assert in_the_boxes(seen["whole"]) == [["63 moves"] * 4]
    assert in_the_boxes(seen["boxes"])[0] == ["8 disks, A → C"]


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


def test_the_pegs_stay_in_place_as_the_pack_grows():
    sizes = []

    class Watched(scene("solution", disks=8)):
        def wait(self, *arguments, **more):
            family = self.get_mobject_family_members()
            for board in (each for each in family if isinstance(each, PackedBoard)):
                if any(isinstance(each, PackRuler) for each in family):
                    sizes.append((board.packed, Area.of(board.rods)))
            super().wait(*arguments, **more)

    play_scene(Watched, Canvas(64, 36, 15))
    assert {packed for packed, _ in sizes} == {4, 5}
    assert len({rods for _, rods in sizes}) == 1


@pytest.mark.parametrize(
    ("disks", "before", "key"), [(4, "caption", "bars"), (8, "whole", "boxes")]
)
def test_no_move_is_made_while_the_boxes_are_explained(watch, disks, before, key):
    seen = watch("solution", disks=disks)
    assert seen[key].positions == seen[before].positions != seen["largest"].positions
