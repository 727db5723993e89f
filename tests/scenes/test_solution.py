"""The `solution` scene: its pace, its remarks and its picture."""

from collections import Counter
from itertools import groupby

import pytest
from manim import ManimColor

from hanoi_anim import Peg, Position, moves, position_at
from hanoi_anim.mobjects.disk import Disk
from hanoi_anim.mobjects.text import Glyphs
from hanoi_anim.mobjects.tween import shapes_in
from hanoi_anim.puzzle.solver import Transfer, move_at
from hanoi_anim.render.job import Canvas
from hanoi_anim.render.renderer import play_scene
from hanoi_anim.sequences.solution_run import SolutionRun
from hanoi_anim.settings.options import Options
from hanoi_anim.stage.pacing import pace
from tests.media import drawn, measured, scene
from tests.scenes.screen import Screen, screens

A, B, C = Peg
FPS = 10


def ending(seen):
    return list(seen.values())[-1]


def on_the_ruler(screen):
    """The texts under the pegs' names, from left to right."""
    (names,) = (y for _, y, text in screen.lines if text == "B")
    return [text for _, y, text in sorted(screen.lines) if y < names - 0.1]


def under_the_brackets(screen):
    lowest = min(y for _, y, _ in screen.lines)
    return [text for _, y, text in sorted(screen.lines) if y < lowest + 0.2]


def on_the_bars(screen):
    lowest = min(y for _, y, _ in screen.lines)
    (names,) = (y for _, y, text in screen.lines if text == "B")
    return [text for _, y, text in sorted(screen.lines) if lowest + 0.2 < y < names - 0.1]


@pytest.mark.parametrize("disks", range(1, 13))
def test_a_solution_paces_itself_and_counts_every_move(disks):
    played = measured("solution", 25, disks=disks)
    texts = [getattr(each, "text", "") for each in played.get_mobject_family_members()]
    assert played.timeline.frames <= 1000
    assert f"move {2**disks - 1:,} of {2**disks - 1:,}" in texts


@pytest.mark.parametrize("disks", range(7, 13))
def test_a_long_solution_skips_an_eighth_at_a_time(disks):
    steps = pace(Position.tower(disks), Options(), 38, 2).transfers
    assert [step.disks for step in steps[::2]] == [range(1, disks - 2)] * 8
    flown = [move for move in moves(disks) if move.disk > disks - 3]
    assert [step.as_move() for step in steps[1::2]] == flown


def test_a_first_skip_waits_for_the_sentence_that_explains_it(watch):
    seen = watch("solution", disks=5, rules="adjacent")
    assert list(seen)[:2] == ["caption", "blocks"]
    assert seen["caption"].positions == [Position.tower(5)]
    assert "take 26 moves" in measured("solution", disks=5, rules="adjacent").timeline.beats[1].text


@pytest.mark.parametrize("disks", range(7, 13))
def test_a_tall_tower_names_its_disks_and_stands_where_its_counter_says(watch, disks):
    seen, start, total = watch("solution", disks=disks), Position.tower(disks), 2**disks - 1
    assert list(seen)[:2] == ["caption", "blocks"]
    assert f"move {total:,} of {total:,}" in seen["solved"].texts
    for key, screen in seen.items():
        played = int(screen.texts[1].split()[1].replace(",", ""))
        assert screen.positions == [position_at(start, played)]
        on_the_board = Counter(screen.texts[2:]) - Counter(on_the_ruler(screen))
        numbers = [str(disk) for disk in range(1, disks + 1)]
        if key not in ("caption", "solved"):
            numbers[:-3] = [f"1 to {disks - 3}"]
        assert on_the_board == Counter(["A", "B", "C", *numbers])
        flown = [move.disk for move in moves(disks)][:played]
        bars = [disk for *_, disk in sorted(screen.bars, key=lambda bar: bar[1])]
        assert bars == [disk for disk in flown if disk > disks - 3]


@pytest.mark.parametrize(("disks", "duration"), [(1, 30), (12, 2), (8, 12.4), (8, 30)])
@pytest.mark.parametrize("fps", [25, 30])
def test_a_duration_is_kept_to_the_frame(disks, duration, fps):
    frames = measured("solution", fps, disks=disks, duration=duration).timeline.frames
    assert frames == fps * duration


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("disks", range(4, 13))
def test_a_solution_is_talked_through(disks, lang):
    beats = measured("solution", 30, disks=disks, lang=lang).timeline.beats
    keys = [beat.key.partition(".")[2] for beat in beats]
    assert ("blocks" in keys) == (disks >= 7)
    assert keys[0] == "caption"
    assert {"hops" if disks >= 7 else "bars", "largest", "rebuild"} <= set(keys)
    assert keys[-1] == "solved"
    for beat in beats:
        assert len(beat.text) / 15 <= (beat.end - beat.start) / 30 <= 8, beat.key


@pytest.mark.parametrize(
    ("settings", "key"),
    [
        ({"start": "4,3,2,1/5/"}, "solution.rebuild"),
        ({"start": "7,6,5,4,3/8/2,1", "rules": "cyclic"}, "solution.skips"),
    ],
)
def test_a_solution_whose_largest_disk_moves_early_is_still_explained(settings, key):
    keys = [beat.key for beat in measured("solution", **settings).timeline.beats]
    assert keys[0] == "solution.caption"
    assert key in keys


def test_a_teachers_longer_remark_is_said_whole_and_none_is_lost():
    text = "Each bar below stands for one move, and is taller when the disk is larger."
    usual = measured("solution").timeline.beats
    beats = measured("solution", script={"solution.bars": text}).timeline.beats
    assert [beat.key for beat in beats] == [beat.key for beat in usual]
    (bars,) = (beat for beat in beats if beat.key == "solution.bars")
    assert bars.text == text
    assert (bars.end - bars.start) / FPS >= len(text) / 15


@pytest.mark.parametrize("fps", [1, 5, 15])
@pytest.mark.parametrize("disks", [3, 4, 5, 9])
def test_remarks_and_the_tick_stay_within_the_longest_length(disks, fps):
    assert measured("solution", fps, disks=disks).timeline.frames <= 38 * fps + 1


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("disks", [4, 5, 6, 7, 12])
def test_a_preview_is_short_but_still_talked_through(disks, lang):
    played = measured("solution", disks=disks, longest=20, lang=lang).timeline
    assert ("solution.blocks" in [beat.key for beat in played.beats]) == (disks >= 6)
    assert "solution.rebuild" in [beat.key for beat in played.beats]
    assert played.frames <= 20 * FPS + 1


def test_a_short_caption_still_has_time_to_show_the_goal():
    first = measured("solution", disks=9, script={"solution.caption": "Look."}).timeline.beats[0]
    assert first.end >= 2 * FPS


def test_every_disk_has_its_number_again_after_a_skip(watch):
    screen = watch("solution", disks=12, duration=30)["caption"]
    on_the_board = Counter(screen.texts[2:]) - Counter(on_the_ruler(screen))
    assert set(on_the_board) == {"A", "B", "C", *map(str, range(1, 13))}


def test_the_tick_adds_no_time_to_a_teachers_pace():
    assert measured("solution", move_seconds=1.2).timeline.frames == 19.6 * FPS


def test_skipping_the_caption_of_a_solution_skips_all_that_is_said_over_it():
    assert measured("solution", disks=7, skip=["solution.caption"]).timeline.beats == ()


def test_a_solution_waits_for_a_long_caption():
    text = " ".join(f"This is sentence number {number}." for number in range(9))
    (beat,) = measured("solution", disks=1, script={"solution.caption": text}).timeline.beats
    assert " ".join(cue.text for cue in beat.cues) == text
    assert beat.end / FPS >= len(text) / 15


def test_the_shortest_clip_at_the_lowest_rate():
    assert len(drawn(scene("solution", duration=2), Canvas(64, 36, 1), range(9))) == 2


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
    numbers = [text for text in on_the_bars(ending(watch("solution"))) if text.isdigit()]
    assert numbers == [str(move.disk) for move in moves(4)]


@pytest.mark.parametrize(
    ("settings", "numbered"),
    [
        ({"disks": 12, "moves": "5..9"}, range(1, 13)),
        ({"start": "6,5,4,3,2,1//12,11,10,9,8,7"}, range(1, 13)),
        ({"start": "7,6,5,4,3,2,1//12,11,10,9,8"}, range(5, 13)),
    ],
)
def test_the_ruler_leaves_the_disks_room_for_their_numbers(watch, settings, numbered):
    *_, screen = (each for key, each in watch("solution", **settings).items() if key != "solved")
    on_the_board = Counter(screen.texts) - Counter(on_the_ruler(screen))
    assert set(map(str, numbered)) <= set(on_the_board)


@pytest.mark.parametrize("block", [2, 3, 5, 6, 11])
def test_the_disks_under_a_pack_keep_their_numbers(block):
    seen = []

    class Packed(scene("solution", disks=12)):
        def construct(self):
            steps = list(Transfer.tower(block + 1, A, C).split(block))
            SolutionRun(self, steps).pack(0)
            seen.append(Screen(self, []))

    play_scene(Packed, Canvas(64, 36, 5))
    assert set(seen[0].texts) >= set(map(str, range(block + 1, 13)))
    assert (f"1 to {block}" in seen[0].texts) == (block >= 6)


@pytest.mark.parametrize("longest", [20, 38])
def test_a_late_first_skip_is_explained_as_it_is_packed(longest):
    beats = measured("solution", start="7,6,5,4,3,2,1/8/", longest=longest).timeline.beats
    keys = [beat.key.partition(".")[2] for beat in beats]
    assert keys[:4] == ["caption", "largest", "rebuild", "blocks"]


def test_the_largest_disk_stays_grey_through_the_packing():
    faces = []

    class Packed(scene("solution", start="7,6,5,4,3,2,1/8/")):
        def construct(self):
            run = SolutionRun(self, pace(self.start, self.options, 38, 2).transfers)
            run.open()
            for show in (self.wait, run.show_what_is_left, run.pack):
                show(1)
                disks = (s for s in self.get_mobject_family_members() if isinstance(s, Disk))
                faces.append(max(disks, key=lambda disk: disk.number).body.get_fill_color())

    play_scene(Packed, Canvas(64, 36, 5))
    assert faces[0] != faces[1] == faces[2]


@pytest.mark.parametrize("rules", ["adjacent", "cyclic"])
@pytest.mark.parametrize("disks", range(6, 9))
def test_a_pack_under_other_rules_is_named(watch, disks, rules):
    assert f"1 to {disks - 2}" in watch("solution", disks=disks, rules=rules)["largest"].texts


def test_disks_that_part_have_no_common_label(watch):
    seen = watch("solution", start="12,9,4,1/11,8,7,2/10,6,5,3")
    assert not any(text.startswith("1 to") for screen in seen.values() for text in screen.texts)


def test_a_tower_over_disks_that_are_home_is_one_task(watch):
    screen = ending(watch("solution", start="8,7,6,5,4,3,2,1//12,11,10,9"))
    assert screen.texts[0] == "127 + 1 + 127 = 255 moves"


@pytest.mark.parametrize(("lang", "fps"), [("en", 30), ("fr", 25)])
def test_a_long_solution_with_no_skip_keeps_its_remarks(lang, fps):
    beats = measured("solution", fps, disks=4, rules="adjacent", lang=lang).timeline.beats
    assert {"solution.bars", "solution.largest", "solution.rebuild"} <= {b.key for b in beats}


def test_twelve_disks_still_carry_their_numbers(watch):
    texts = ending(watch("solution", disks=12)).texts
    assert {str(number) for number in range(1, 13)} <= set(texts)


@pytest.mark.parametrize("rules", ["classic", "adjacent", "cyclic"])
def test_the_largest_disk_is_said_to_arrive_as_it_makes_its_last_move(watch, rules):
    seen = watch("solution", disks=5, rules=rules)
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


@pytest.mark.parametrize(("rules", "disks"), [("classic", 7), ("classic", 12), ("cyclic", 8)])
def test_the_bars_and_the_skips_of_a_long_solution_are_its_moves(watch, rules, disks):
    read = on_the_bars(ending(watch("solution", disks=disks, rules=rules, duration=30)))
    least = min(map(int, read[1::2]))
    runs = groupby(moves(disks, rules=rules), lambda move: move.disk * (move.disk >= least))
    assert read == [str(disk) if disk else f"{len(list(run)):,}" for disk, run in runs]


def test_the_brackets_name_the_three_steps_and_the_heading_adds_them_up(watch):
    screen = ending(watch("solution", disks=12, **{"from": "C", "to": "A"}))
    steps = ["11 disks, C → B: 2,047 moves", "1 move", "11 disks, B → A: 2,047 moves"]
    assert under_the_brackets(screen) == steps
    assert screen.texts[0] == "2,047 + 1 + 2,047 = 4,095 moves"


def test_a_scattered_start_has_a_bracket_for_each_of_its_tasks(watch):
    screen = ending(watch("solution", start="3,2/4/1"))
    assert under_the_brackets(screen)[-2:] == ["1 move", "3 disks, A → C: 7 moves"]
    assert screen.texts[0] == "4 disks to C"


def test_the_heading_names_the_disks_of_a_skip(watch):
    assert watch("solution", disks=12)["clear"].texts[0] == "disks 1 to 9, A → B: 511 moves"


@pytest.mark.parametrize("rules", ["classic", "adjacent"])
def test_the_largest_disk_to_move_is_never_skipped(watch, rules):
    screen = ending(watch("solution", start="4,3,2,1//5", duration=2, rules=rules))
    assert screen.positions == [Position.tower(5, C)]
    assert "4" in on_the_bars(screen)


@pytest.mark.parametrize(
    "settings", [{"start": "12,9,4,1/11,8,7,2/10,6,5,3"}, {"disks": 6, "rules": "cyclic"}]
)
def test_skips_of_several_lengths_are_not_given_one_count(settings):
    keys = {beat.key for beat in measured("solution", **settings).timeline.beats}
    assert "solution.skips" in keys and "solution.blocks" not in keys


@pytest.mark.parametrize("disks", [7, 12])
def test_in_the_middle_of_a_skip(disks):
    block, seen = disks - 3, []

    class Watched(scene("solution", disks=disks, duration=30, captions=False)):
        def update_to_time(self, t):
            super().update_to_time(t)
            lit = [s.text for s in shapes_in(*self.mobjects) if is_warm_text(s, self.theme)]
            seen.append((Screen(self, []).texts, lit))

    play_scene(Watched, Canvas(64, 36, 5), range(10**6), lambda *_: None)
    cost, heading = 2**block - 1, f"disks 1 to {block}, "
    counted = [(int(texts[1].split()[1].replace(",", "")), texts) for texts, _ in seen]
    first = [texts for played, texts in counted if 0 < played < cost]
    assert first
    for texts in first:
        assert texts[0] == f"{heading}A → B: {cost} moves"
        # On each of the ruler's eight boxes, and on the tower.
        assert texts.count(str(cost)) == 9
        assert f"1 to {block}" not in texts
    # A tower's bracket is lit from the moment that its skip is named.
    for texts, lit in seen:
        if texts[0].startswith(heading):
            assert [text.split(",")[0] for text in lit] == [f"{disks - 1} disks"]


def is_warm_text(shape, theme):
    return isinstance(shape, Glyphs) and shape.get_fill_color() == ManimColor(theme.warm)
