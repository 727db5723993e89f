"""The `solution` scene: how a video builds a tall tower's solution up from its top disks."""

from itertools import groupby, permutations

import pytest

from hanoi_anim import Peg, Position, moves, position_at
from hanoi_anim.mobjects.block_board import BlockBoard
from hanoi_anim.mobjects.fast_forward import FastForward
from hanoi_anim.mobjects.layout import Area
from hanoi_anim.mobjects.progress_line import ProgressLine
from hanoi_anim.mobjects.skip_sign import SkipSign
from hanoi_anim.mobjects.tally import TowerCard
from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.render.job import Canvas
from hanoi_anim.render.renderer import play_scene
from hanoi_anim.stage.build_up import build_up, nested_towers
from hanoi_anim.wording.words import built_in
from tests.media import measured, scene
from tests.scenes.screen import Screen
from tests.scenes.solution_screen import (
    in_the_boxes,
    on_the_bars,
    on_the_board,
    on_the_ruler,
    played_by,
)

ROLES = "source", "spare", "target"
TALL = [{"disks": disks} for disks in range(7, 13)] + [
    {"disks": disks, "rules": rules} for disks in (5, 8) for rules in ("adjacent", "cyclic")
]
TO_THE_NEXT_PEG = [{"disks": 8, "rules": rules, "to": "B"} for rules in ("adjacent", "cyclic")]
WHOLE = Transfer.tower(7, Peg.A, Peg.C)


def keys_of(**settings):
    return [beat.key[9:] for beat in measured("solution", 25, **settings).timeline.beats]


def during_each_frame(read, **settings):
    seen = []

    class Watched(scene("solution", **settings)):
        def update_to_time(self, t):
            super().update_to_time(t)
            seen.append(read(self))

    play_scene(Watched, Canvas(64, 36, 10), range(10**6), lambda *_: None)
    return seen


@pytest.mark.parametrize("rules", Rules)
@pytest.mark.parametrize(("source", "target"), list(permutations(Peg, 2)))
def test_the_towers_of_a_build_up_make_the_solvers_moves(source, target, rules):
    remarks = build_up(Transfer.tower(7, source, target), rules, lambda _: 0, 60)
    top, *towers = (tower for remark in remarks if remark.seconds for tower in remark.towers)
    steps = [top, *(step for tower in towers for step in tower.parts(rules)[1:])]
    made = [move.as_move() for step in steps for move in step.split(rules=rules)]
    assert made == list(moves(7, source, target, rules))


def test_the_picture_goes_on_for_as_long_as_its_sentence_is_read():
    _, *remarks = build_up(WHOLE, Rules.CLASSIC, lambda _: 9, 90)
    assert {each.rest + each.seconds for each in remarks} == {9}


def test_there_is_none_without_the_time_or_the_disks():
    assert build_up(WHOLE, Rules.CLASSIC, lambda _: 0, 30) == []
    assert build_up(Transfer.tower(5, Peg.A, Peg.C), Rules.CLASSIC, lambda _: 0, 60) == []


@pytest.mark.parametrize(
    ("disks", "keys"),
    [
        (7, ""),
        (8, "fine"),
        (9, "fine always"),
        (10, "tally always onward"),
        (12, "tally always onward"),
    ],
)
def test_a_taller_tower_has_more_sentences(disks, keys):
    said = f"caption plan deeper down singles follow swap twice {keys} last solved"
    assert keys_of(disks=disks) == said.split()


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("settings", TALL + TO_THE_NEXT_PEG, ids=str)
def test_a_video_is_built_up_within_a_minute(settings, lang):
    played = measured("solution", 30, lang=lang, **settings).timeline
    keys = [beat.key[9:] for beat in played.beats]
    assert keys[:4] == ["caption", "plan", "deeper", "down"] and keys[-2:] == ["last", "solved"]
    assert not ({"follow", "swap", "twice"} if "rules" in settings else {"packs", "larger"}) & set(
        keys
    )
    assert played.frames <= 60 * 30
    for beat in played.beats:
        assert len(beat.text) / 15 <= (beat.end - beat.start) / 30 <= 8, beat.key


@pytest.mark.parametrize(
    "settings",
    [
        {"disks": 12, "pegs": "gauche,milieu,droite"},
        {"disks": 8, "rules": "adjacent", "pegs": "123"},
    ],
    ids=str,
)
def test_longer_names_for_the_pegs_leave_time_for_it(settings):
    assert "tally" in keys_of(lang="fr", **settings)


@pytest.mark.parametrize("start", ["9/10,7,6,5,4,3,2,1/8", "9,5,4,3,2,1/11,8,6/10,7"])
def test_a_scattered_start_is_commented_on_instead(start):
    keys = keys_of(start=start, to="A")
    assert "plan" not in keys and {"blocks", "skips"} & set(keys)


@pytest.mark.parametrize(
    ("rules", "disks", "key", "words", "played"),
    [
        ("classic", 12, "plan", "To free disk 12, the 11 smaller ones must go to B", 0),
        ("classic", 12, "deeper", "to free disk 11, those above it must go to C", 0),
        ("classic", 12, "down", "by hand: the top 4", 0),
        ("classic", 12, "singles", "3 disks go to B. That takes 7 moves", 7),
        ("classic", 12, "follow", "Disk 4 is free. The other 3 follow in 7 moves again", 15),
        ("classic", 12, "swap", "disk 5 can now go to B. So B is", 31),
        ("classic", 11, "swap", "disk 5 can now go to C. So C is", 31),
        ("classic", 12, "twice", "twice as many moves, plus one", 63),
        ("classic", 12, "onward", "until 11 disks are on B", 2047),
        ("classic", 10, "onward", "until 9 disks are on B", 511),
        (
            "classic",
            12,
            "last",
            "Disk 12 can reach C. That leaves the same kind of puzzle, with 11",
            4095,
        ),
        ("classic", 4, "aside", "to free disk 3, the smaller ones must end up on C", 3),
        ("classic", 4, "back", "Disk 3 moves, and the smaller ones go back", 7),
        ("adjacent", 5, "plan", "To free disk 5, the 4 smaller ones must go to C", 0),
        ("adjacent", 5, "singles", "2 disks go to C. That takes 8 moves", 8),
        ("cyclic", 5, "packs", "fast-forward the 5 moves after it", 21),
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
        ("classic", 12, "follow", "4 disks, A → C", "7 + 1 + 7 = 15"),
        ("classic", 12, "swap", "5 disks, A → B", "15 + 1 + 15 = 31"),
        ("classic", 9, "always", "8 disks, A → B", "127 + 1 + 127 = 255"),
        ("classic", 12, "solved", "12 disks, A → C", "2,047 + 1 + 2,047 = 4,095"),
        ("adjacent", 5, "packs", "3 disks, A → C", "8 + 1 + 8 + 1 + 8 = 26"),
        ("cyclic", 5, "packs", "3 disks, A → C", "7 + 1 + 5 + 1 + 7 = 21"),
    ],
)
def test_each_tower_is_added_up_once_it_is_played(watch, rules, disks, key, tower, counts):
    screen, total = watch("solution", rate=25, disks=disks, rules=rules)[key], counts.split()[-1]
    assert screen.texts[0] == tower
    assert f"{played_by(screen):,}" == total
    assert in_the_boxes(screen)[-1] == [f"{counts} moves"]


def test_the_ruler_pulls_back_from_single_moves_to_the_whole_plan(watch):
    seen = watch("solution", disks=9, **{"from": "C", "to": "A"})
    assert not in_the_boxes(seen["deeper"])
    first = ["3 disks, C → A", "Clear the way", "3 disks, A → B", "Rebuild on top"]
    assert in_the_boxes(seen["down"]) == [first]
    assert in_the_boxes(seen["singles"]) == [first, ["7 moves"]]
    assert on_the_bars(seen["singles"]) == [str(move.disk) for move in moves(4)]
    assert in_the_boxes(seen["swap"])[0] == ["4 disks, C → B", "4 disks, B → A"]
    last = ["8 disks, C → B", "simplified", "8 disks, B → A", "simplified"]
    assert in_the_boxes(seen["last"])[0] == last
    assert on_the_bars(seen["last"]) == list("7879787")
    assert on_the_ruler(seen["solved"]) == ["255 + 1 + 255 = 511 moves"]


def tags_on(screen):
    """By the number beside each."""
    numbers = {(x, y): int(text) for x, y, text in screen.lines if text.isdigit()}
    tags = {(x, y): text[-1] for x, y, text in screen.lines if text.startswith("→ ")}
    beside = (min(numbers, key=lambda at: abs(at[0] - x) + 9 * abs(at[1] - y)) for x, y in tags)
    return {numbers[at]: peg for at, peg in zip(beside, tags.values(), strict=True)}


@pytest.mark.parametrize(("rules", "disks"), [("classic", 12), ("classic", 7), ("cyclic", 6)])
def test_a_disk_that_waits_is_tagged_with_the_peg_where_its_tower_will_stand(watch, rules, disks):
    def read(played):
        return tags_on(Screen(played, []))

    seen = watch("solution", rate=25, disks=disks, rules=rules)
    towers = nested_towers(Transfer.tower(disks, Peg.A, Peg.C), Rules(rules))[1:]
    assert list(tags_on(seen.pop("caption"))) == []
    assert list(tags_on(seen.pop("plan"))) == [disks]
    assert sorted(tags_on(seen.pop("deeper"))) == [disks - 1, disks]
    assert not any(map(tags_on, seen.values()))
    tagged = max(during_each_frame(read, disks=disks, rules=rules, beats="solution.down"), key=len)
    costs = {len(tower.disks): tower.cost_under(Rules(rules)) for tower in towers}
    assert tagged == {
        disk: position_at(Position.tower(disks), cost, rules=rules).peg_of(disk).name
        for disk, cost in costs.items()
    }


@pytest.mark.parametrize(
    ("rules", "disks", "first", "growth"),
    [("classic", 12, 6, "× 2 + 1"), ("adjacent", 8, 4, "× 3 + 2"), ("cyclic", 8, 4, None)],
)
def test_hurried_towers_are_tallied_in_the_rulers_place(watch, rules, disks, first, growth):
    seen = watch("solution", rate=25, disks=disks, rules=rules)
    towers = nested_towers(Transfer.tower(disks, Peg.A, Peg.C), Rules(rules))
    for key in ("tally", "always", "onward"):
        made = {len(t.disks): len(list(t.split(rules=Rules(rules)))) for t in towers}
        done = {n: cost for n, cost in made.items() if n >= first and cost <= played_by(seen[key])}
        names, counts, *arrows = in_the_boxes(seen[key])
        assert names == [f"{n} disks" for n in done]
        assert counts == [f"{cost:,} moves" for cost in done.values()]
        assert arrows == ([[growth] * (len(done) - 1)] if growth else [])
        assert seen[key].texts[0].startswith(names[-1])
    assert max(done) == disks - 1
    assert str(disks) in on_the_bars(seen["last"])


def test_a_tag_is_never_a_bare_peg_number(watch):
    texts = watch("solution", disks=8, pegs="123")["deeper"].texts
    assert {text for text in texts if text.startswith("→")} == {"→ peg 2", "→ peg 3"}


def test_a_numbered_peg_is_called_one_unless_the_teacher_wrote_the_sentence():
    unedited = {"solution.caption": built_in("en")["solution.caption"]}
    script = unedited | {"solution.plan": "The others go to rod {spare}."}
    caption, plan, *_ = measured("solution", 25, disks=8, pegs="123", script=script).timeline.beats
    assert "8 disks to peg 3 takes" in caption.text
    assert plan.text == "The others go to rod 2."


def test_the_tallest_bar_keeps_its_number_in_a_narrow_frame(watch):
    assert "12" in on_the_bars(watch("solution", disks=12, shape=(36, 64))["last"])


@pytest.mark.parametrize(("disks", "rules"), [(12, "classic"), (8, "adjacent")])
@pytest.mark.parametrize("letters", [10, 90, 170])
def test_a_long_sentence_never_makes_a_step_flash_by(disks, rules, letters, monkeypatch):
    paces, build = [], FastForward.__init__

    def noted(run, board, steps, counts, seconds, *more):
        paces.append(seconds / len(steps))
        build(run, board, steps, counts, seconds, *more)

    monkeypatch.setattr(FastForward, "__init__", noted)
    measured(
        "solution", 25, disks=disks, rules=rules, script={"solution.packs": "a " * (letters // 2)}
    )
    assert min(paces) >= 0.6


def test_a_line_under_the_counter_fills_with_the_moves():
    def read(played):
        lines = (m for m in played.get_mobject_family_members() if isinstance(m, ProgressLine))
        return [(played_by(Screen(played, [])), line[1].width / line[0].width) for line in lines]

    seen = [each for frame in during_each_frame(read, disks=7, captions=False) for each in frame]
    assert {0, 127} <= {played for played, _ in seen}
    assert all(share == pytest.approx(played / 127, abs=0.03) for played, share in seen)


def test_the_title_and_the_roles_are_those_of_each_tower_in_turn():
    seen = []

    class Watched(scene("solution", disks=12, captions=False)):
        def play(self, *arguments, **more):
            super().play(*arguments, **more)
            screen = Screen(self, [])
            if any(" + " in text for text in screen.texts) and played_by(screen) > 7:
                roles = [text for _, _, text in sorted(screen.lines) if text in ROLES]
                seen.append((screen.texts[0], "ABC"[roles.index("target")]))

    play_scene(Watched, Canvas(64, 36, 25))
    visited = [(disks, "CB"[disks % 2]) for disks in range(4, 13)]
    expected = [(f"{disks} disks, A → {peg}", peg) for disks, peg in visited]
    assert [each for each, _ in groupby(seen)] == expected


@pytest.mark.parametrize("disks", [8, 12])
def test_in_every_frame_the_lit_bars_are_among_the_moves_that_are_counted(disks):
    def read(played):
        # A tally's cards have bars of their own.
        cards = (m for m in played.get_mobject_family_members() if isinstance(m, TowerCard))
        if any(cards):
            return None
        screen = Screen(played, [])
        return played_by(screen), sorted((x, disk) for _, x, disk in screen.bars)

    made = [move.disk for move in moves(disks)]
    # The bars leave under the last sentence.
    seen = during_each_frame(read, disks=disks, captions=False, skip="solution.solved")
    for played, bars in filter(None, seen):
        lit = [disk for _, disk in bars]
        # A skip's first bar lights as it rises.
        counted, begun = (
            [d for d in made[: played + more] if d >= min(lit, default=1)] for more in (0, 1)
        )
        assert lit == begun[: len(lit)]
        # During a zoom, the latest may be yet to come into view.
        assert len(lit) >= len(counted) or bars[-1][0] > 5.5


@pytest.mark.parametrize("settings", TALL, ids=str)
def test_every_disk_has_its_number_or_is_named_by_a_label(watch, settings):
    disks, rules = settings["disks"], Rules(settings.get("rules", "classic"))
    _, *towers = nested_towers(Transfer.tower(disks, Peg.A, Peg.C), rules)
    for key, screen in watch("solution", rate=25, **settings).items():
        # A tower that is complete is the block of the next.
        costs = (t.cost_under(rules) for t in towers)
        tower = min(disks, len(towers[0].disks) + sum(cost <= played_by(screen) for cost in costs))
        names = [
            text
            for text in on_the_board(screen).elements()
            if text[-1:].isdigit() or text[0].isdigit()
        ]
        is_whole = key in ("caption", "plan", "deeper", "solved")
        has_a_block = not is_whole and key not in ("down", "singles")
        block = [f"{tower - 1} disks"] * (has_a_block and key != "last")
        waiting = [f"disks {tower + 1} to {disks}"] * (not is_whole and disks - tower > 3)
        first, last = tower if has_a_block and tower > 5 else 1, tower if waiting else disks
        assert sorted(names) == sorted([*block, *waiting, *map(str, range(first, last + 1))]), key


@pytest.mark.parametrize(
    "settings", [{"disks": 7}, {"disks": 12}, {"disks": 8, "rules": "adjacent"}], ids=str
)
def test_the_disk_in_play_is_thick_and_the_pegs_keep_their_size(settings, monkeypatch):
    rods, thicknesses, build = [], [], BlockBoard.__init__

    def noted(board, position, area, palette, in_play, *more):
        build(board, position, area, palette, in_play, *more)
        rods.extend([Area.of(board.rods)] * bool(board.packed))
        thicknesses.append(board.disk(in_play.tower).body.height)

    monkeypatch.setattr(BlockBoard, "__init__", noted)
    play_scene(scene("solution", **settings), Canvas(64, 36, 15))
    first, *later = rods
    assert later and all(size == pytest.approx(first) for size in later)
    assert min(thicknesses) > (0.25 if "rules" in settings else 0.38)
    assert max(thicknesses) < 1.1 * min(thicknesses)


@pytest.mark.parametrize(("shape", "count"), [((64, 36), "7 moves"), ((36, 64), "7")])
def test_a_skips_sign_has_its_unit_where_there_is_room(shape, count, monkeypatch):
    counts, display = [], SkipSign.display

    def noted(sign, position, tower, count):
        counts.append(count)
        display(sign, position, tower, count)

    monkeypatch.setattr(SkipSign, "display", noted)
    play_scene(scene("solution", disks=7), Canvas(*shape, 5), range(10**6), lambda *_: None)
    assert counts[0] == count
