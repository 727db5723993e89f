"""The `solution` scene: how a video leads up to its skips."""

from itertools import permutations

import pytest
from manim import ManimColor

from hanoi_anim import Peg, Position, moves, position_at
from hanoi_anim.mobjects.disk import Disk
from hanoi_anim.mobjects.layout import Area
from hanoi_anim.mobjects.pack_ruler import PackRuler
from hanoi_anim.mobjects.palette import Palette
from hanoi_anim.mobjects.panel import Panel
from hanoi_anim.mobjects.text import Glyphs
from hanoi_anim.mobjects.tween import Look, shapes_in
from hanoi_anim.notation.pegs import LETTERS
from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.render.job import Canvas
from hanoi_anim.render.renderer import play_scene
from hanoi_anim.settings.theme import DARK, disk_color
from hanoi_anim.stage.introduction import GROWING, introduction
from hanoi_anim.wording.words import Wording
from tests.media import measured, scene
from tests.scenes.solution_screen import in_the_boxes, is_a_lit_box, on_the_bars

TALL = [{"disks": disks} for disks in range(7, 13)] + [
    {"disks": disks, "rules": rules} for disks in (5, 8) for rules in ("adjacent", "cyclic")
]


@pytest.mark.parametrize("rules", Rules)
@pytest.mark.parametrize(("source", "target"), list(permutations(Peg, 2)))
def test_an_introduction_makes_the_moves_of_the_first_skip(source, target, rules):
    singles, *others = introduction([Transfer.tower(6, source, target)], rules, lambda _: 0)
    assert all(step.is_move(rules) for step in singles.steps)
    towers = [tower for remark in others for tower in remark.steps]
    steps = [*singles.steps, *(step for tower in towers for step in tower.parts(rules)[1:])]
    made = [move.as_move() for step in steps for move in step.split(rules=rules)]
    assert made == list(moves(6, source, target, rules))


def test_a_pack_grows_for_as_long_as_its_sentence_is_read():
    remarks = introduction([Transfer.tower(5, Peg.A, Peg.C)], Rules.CLASSIC, lambda _: 7)
    assert [remark.seconds for remark in remarks if remark.key in GROWING] == [7, 7]


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("settings", TALL, ids=str)
def test_a_video_introduces_its_skips_within_a_minute(settings, lang):
    played = measured("solution", 30, lang=lang, **settings).timeline
    keys = [beat.key.partition(".")[2] for beat in played.beats if beat.key not in GROWING[1:]]
    assert keys[:5] == ["caption", "singles", "packs", "whole", "boxes"]
    assert {"largest", "rebuild", "solved"} <= set(keys)
    assert played.frames <= 60 * 30
    for beat in played.beats:
        assert len(beat.text) / 15 <= (beat.end - beat.start) / 30 <= 8, beat.key


@pytest.mark.parametrize(
    ("rules", "disks", "top", "singles", "so_far"),
    [("classic", 12, 3, 7, 511), ("adjacent", 5, 2, 8, 26)],
)
def test_the_sentences_count_the_moves_that_were_played(watch, rules, disks, top, singles, so_far):
    seen = watch("solution", disks=disks, rules=rules)
    said = {b.key: b.text for b in measured("solution", disks=disks, rules=rules).timeline.beats}
    assert f"The top {top} disks take {singles} moves" in said["solution.singles"]
    assert f"those {top} again" in said["solution.packs"]
    assert in_the_boxes(seen["whole"]) == [[f"{so_far} moves"]]
    for key, played in (("singles", singles), ("whole", so_far)):
        assert seen[key].positions == [
            position_at(Position.tower(disks), played, rules=Rules(rules))
        ]


@pytest.mark.parametrize(
    ("rules", "disks", "key", "heading", "terms"),
    [
        ("classic", 12, "packs", "disks 1 to 3, B → C: 7 moves", "7 + 1 + 7 = 15 moves"),
        ("classic", 12, "grows", "7 disks to B", "63 + 1 + 63 = 127 moves"),
        ("classic", 12, "onward", "9 disks to B", "255 + 1 + 255 = 511 moves"),
        ("adjacent", 5, "packs", "disks 1 to 2, A → C: 8 moves", "8 + 1 + 8 + 1 + 8 = 26 moves"),
        ("cyclic", 5, "packs", "disks 1 to 2, A → C: 7 moves", "7 + 1 + 5 + 1 + 7 = 21 moves"),
    ],
)
def test_the_moves_of_the_pack_add_up_under_their_bars(watch, rules, disks, key, heading, terms):
    screen = watch("solution", disks=disks, rules=rules)[key]
    foot = min(y for _, y, _ in screen.lines)
    assert " ".join(text for _, y, text in sorted(screen.lines) if y < foot + 0.2) == terms
    assert screen.texts[0] == heading
    assert screen.texts[1].startswith(f"move {terms.split()[-2]} of")


def test_no_term_shows_before_its_moves_begin():
    palette, tower = Palette(DARK, Wording(), LETTERS), Transfer.tower(4, Peg.A, Peg.C)
    ruler = PackRuler(tower, Rules.CLASSIC, Area(-6, 6, -3, 0), palette, last_total=15)
    for begun, terms in ((7, "7"), (8, "7+1"), (9, "7+1+7=15moves")):
        ruler.display(begun)
        shown = (s for s in shapes_in(ruler.named["terms"]) if Look.of(s).shows)
        spans = sorted((s.get_x(), s.text) for s in shown if isinstance(s, Glyphs))
        assert "".join(text for _, text in spans).replace(" ", "").replace("\xa0", "") == terms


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
    spread, tiny = (sorted(seen[key].bars, key=lambda bar: bar[1]) for key in ("grows", "whole"))
    for bars in (spread, tiny):
        assert [disk for *_, disk in bars] == [move.disk for move in moves(5)]
    assert spread[-1][1] > 4 and tiny[-1][1] < -5
    assert on_the_bars(seen["singles"]) == list("1213121")
    assert on_the_bars(seen["whole"]) == list("6768676")
    assert in_the_boxes(seen["whole"]) == [["31 moves"]]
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


def test_the_largest_disk_keeps_about_its_thickness_as_the_pack_grows():
    heights = []

    class Watched(scene("solution", disks=12)):
        def wait(self, *arguments, **more):
            family = self.get_mobject_family_members()
            if any(isinstance(each, PackRuler) for each in family):
                heights.extend(s.body.height for s in family if getattr(s, "number", 0) == 12)
            super().wait(*arguments, **more)

    play_scene(Watched, Canvas(64, 36, 15))
    assert len(heights) >= 6
    assert max(heights) < 1.3 * min(heights)


@pytest.mark.parametrize(
    ("disks", "before", "key"), [(4, "caption", "bars"), (8, "whole", "boxes")]
)
def test_no_move_is_made_while_the_boxes_are_explained(watch, disks, before, key):
    seen = watch("solution", disks=disks)
    assert seen[key].positions == seen[before].positions != seen["clear"].positions
