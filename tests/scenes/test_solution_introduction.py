"""The `solution` scene: how a video leads up to its skips."""

from collections import defaultdict
from itertools import permutations

import pytest
from manim import ManimColor

from hanoi_anim import Peg, Position, moves, position_at
from hanoi_anim.mobjects.disk import Disk
from hanoi_anim.mobjects.layout import Area
from hanoi_anim.mobjects.pack_ruler import PackRuler
from hanoi_anim.mobjects.packed_board import PackedBoard
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.ruler_zoom import Zoom
from hanoi_anim.mobjects.text import Glyphs
from hanoi_anim.mobjects.tween import Look, shapes_in
from hanoi_anim.notation.pegs import LETTERS
from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.render.job import Canvas
from hanoi_anim.render.renderer import play_scene
from hanoi_anim.settings.theme import DARK, disk_color
from hanoi_anim.stage.introduction import introductions
from hanoi_anim.wording.words import Wording
from tests.media import measured, scene
from tests.scenes.solution_screen import in_the_boxes, is_a_lit_box, on_the_bars

PALETTE = Palette(DARK, Wording(), LETTERS)
TALL = [{"disks": disks} for disks in range(7, 13)] + [
    {"disks": disks, "rules": rules} for disks in (5, 8) for rules in ("adjacent", "cyclic")
]


@pytest.mark.parametrize("rules", Rules)
@pytest.mark.parametrize(("source", "target"), list(permutations(Peg, 2)))
def test_an_introduction_makes_the_moves_of_the_first_skip(source, target, rules):
    openings = list(introductions([Transfer.tower(6, source, target)], rules, lambda _: 0))
    assert openings
    for remarks in openings:
        top, *towers = (tower for remark in remarks for tower in remark.steps)
        steps = [top, *(step for tower in towers for step in tower.parts(rules)[1:])]
        made = [move.as_move() for step in steps for move in step.split(rules=rules)]
        assert made == list(moves(6, source, target, rules))


def test_a_pack_grows_for_as_long_as_its_sentence_is_read():
    *_, remarks = introductions([Transfer.tower(6, Peg.A, Peg.C)], Rules.CLASSIC, lambda _: 7)
    assert [each.seconds for each in remarks if each.key[9:] in ("packs", "twice")] == [7, 7]


@pytest.mark.parametrize(
    ("disks", "keys", "block"),
    [
        (7, "whole boxes gather", 5),
        (8, "twice whole boxes gather", 6),
        (9, "twice onward whole boxes gather", 7),
        (12, "twice always onward overview", 11),
    ],
)
def test_the_pack_grows_until_the_steps_that_are_left_fit(watch, disks, keys, block):
    seen = watch("solution", rate=25, disks=disks)
    assert " ".join(seen).startswith(f"caption singles follow packs {keys} largest rebuild")
    assert f"1 to {block}" in seen["largest"].texts


@pytest.mark.parametrize("start", ["9/10,7,6,5,4,3,2,1/8", "8/7/9,6,5,4,3,2,1"])
def test_a_scattered_start_that_opens_with_its_usual_skip_is_introduced(start):
    beats = measured("solution", 25, start=start, to="A").timeline.beats
    assert "solution.packs" in [beat.key for beat in beats]


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("settings", TALL, ids=str)
def test_a_video_introduces_its_skips_within_a_minute(settings, lang):
    played = measured("solution", 30, lang=lang, **settings).timeline
    keys = [beat.key.partition(".")[2] for beat in played.beats]
    assert keys[:2] == ["caption", "singles"] and "packs" in keys[2:4]
    assert keys.count("boxes") == keys.count("whole") == 1 - keys.count("overview")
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
        ("classic", 12, "onward", "until 11 disks have moved", 2047),
        ("classic", 9, "onward", "until 7 disks have moved", 127),
        ("classic", 8, "gather", "To move disk 8, the others must go to B", 127),
        ("classic", 4, "aside", "to free disk 3, the smaller ones must end up on C", 3),
        ("classic", 4, "back", "Disk 3 moves, and the smaller ones go back", 7),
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
    screen, total = watch("solution", rate=25, disks=disks, rules=rules)[key], counts.split()[-1]
    foot = min(y for _, y, _ in screen.lines)
    assert [text for _, y, text in screen.lines if y < foot + 0.2] == [f"{counts} moves"]
    assert screen.texts[0] == f"disks {tower}: {total} moves"
    assert screen.texts[1].startswith(f"move {total} of")


def test_a_quick_stage_has_one_heading_over_its_sum(watch):
    screen = watch("solution", rate=25, disks=12)["onward"]
    assert screen.texts[:2] == ["11 disks to B", "move 2,047 of 4,095"]
    assert "1,023 + 1 + 1,023 = 2,047 moves" in screen.texts


def written_on(ruler):
    shown = (s for s in shapes_in(ruler.named["notes"]) if Look.of(s).shows)
    spans = sorted((s.get_x(), s.text) for s in shown if isinstance(s, Glyphs))
    return " ".join(" ".join(text for _, text in spans).split())


def summed(disks):
    tower, area = Transfer.tower(disks, Peg.A, Peg.C), Area.around(0, 0, 12, 2)
    return PackRuler(tower, tower.steps(), Rules.CLASSIC, area, PALETTE)


@pytest.mark.parametrize(
    ("begun", "text"), [(7, "7 moves"), (8, "7 moves 1"), (9, "7 moves 1 7 moves")]
)
def test_no_term_shows_before_its_moves_begin(begun, text):
    ruler = summed(4)
    ruler.display(begun)
    assert written_on(ruler) == text


def test_a_zoom_starts_as_the_old_ruler_and_ends_as_the_new():
    old, new, ending = summed(4).bars, summed(5).bars, summed(5).bars
    zoom = Zoom(old, new, 1)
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


@pytest.mark.parametrize(("disks", "shared"), [(8, [{4, 5}]), (12, [{4, 5, 6, 7}, {8, 9, 10}])])
def test_the_board_is_sized_again_only_once_its_pack_has_doubled(disks, shared):
    packs = defaultdict(set)

    class Watched(scene("solution", disks=disks)):
        def wait(self, *arguments, **more):
            family = self.get_mobject_family_members()
            for board in (each for each in family if isinstance(each, PackedBoard)):
                if any(isinstance(each, PackRuler) for each in family):
                    shape = *Area.of(board.rods), board.disk(disks).body.height
                    packs[tuple(round(each, 6) for each in shape)].add(board.packed)
            super().wait(*arguments, **more)

    play_scene(Watched, Canvas(64, 36, 15))
    assert list(packs.values()) == shared


@pytest.mark.parametrize(
    ("disks", "before", "key"), [(4, "caption", "bars"), (8, "whole", "boxes")]
)
def test_no_move_is_made_while_the_boxes_are_explained(watch, disks, before, key):
    seen = watch("solution", disks=disks)
    assert seen[key].positions == seen[before].positions != seen["largest"].positions
