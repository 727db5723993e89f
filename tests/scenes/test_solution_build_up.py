"""The `solution` scene: how a video builds a tall tower's solution up from its top disks."""

from itertools import permutations

import pytest

from hanoi_anim import Peg, Position, moves, position_at
from hanoi_anim.mobjects.block_board import BlockBoard
from hanoi_anim.mobjects.layout import Area
from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.render.job import Canvas
from hanoi_anim.render.renderer import play_scene
from hanoi_anim.stage.build_up import build_up, nested_towers
from tests.media import measured, scene
from tests.scenes.screen import Screen
from tests.scenes.solution_screen import ending, in_the_boxes, on_the_bars, on_the_board, played_by

ROLES = "source", "spare", "target"
TALL = [{"disks": disks} for disks in range(7, 13)] + [
    {"disks": disks, "rules": rules} for disks in (5, 8) for rules in ("adjacent", "cyclic")
]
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
    top, *towers = (tower for remark in remarks if remark.seconds for tower in remark.steps)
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
    ("disks", "keys"), [(7, "twice"), (8, "twice fine"), (12, "twice fine always")]
)
def test_a_taller_tower_has_more_sentences(disks, keys):
    said = " ".join(keys_of(disks=disks))
    assert said == f"caption plan deeper singles follow packs {keys} last solved"


@pytest.mark.parametrize("lang", ["en", "fr"])
@pytest.mark.parametrize("settings", TALL, ids=str)
def test_a_video_is_built_up_within_a_minute(settings, lang):
    played = measured("solution", 30, lang=lang, **settings).timeline
    keys = [beat.key[9:] for beat in played.beats]
    assert keys[:4] == ["caption", "plan", "deeper", "singles"] and keys[-2:] == ["last", "solved"]
    assert ("twice" if "rules" in settings else "larger") not in keys
    assert played.frames <= 60 * 30
    for beat in played.beats:
        assert len(beat.text) / 15 <= (beat.end - beat.start) / 30 <= 8, beat.key


@pytest.mark.parametrize("start", ["9/10,7,6,5,4,3,2,1/8", "9,5,4,3,2,1/11,8,6/10,7"])
def test_a_scattered_start_is_commented_on_instead(start):
    keys = keys_of(start=start, to="A")
    assert "plan" not in keys and {"blocks", "skips"} & set(keys)


@pytest.mark.parametrize(
    ("rules", "disks", "key", "words", "played"),
    [
        ("classic", 12, "plan", "To free disk 12, the 11 smaller ones must go to B", 0),
        ("classic", 12, "deeper", "10 disks must first go to C. And so on, down to 3", 0),
        ("classic", 12, "singles", "the top 3 disks go first. They take 7 moves", 7),
        ("classic", 12, "follow", "disk 4 is free to move. The smaller ones follow, in 7", 15),
        ("classic", 12, "packs", "disk 5. The smaller ones become one block: 15 moves", 31),
        ("classic", 10, "onward", "until 9 disks have moved", 511),
        ("classic", 12, "last", "disk 12 can reach C, and the 11 others follow", 4095),
        ("classic", 4, "aside", "to free disk 3, the smaller ones must end up on C", 3),
        ("classic", 4, "back", "Disk 3 moves, and the smaller ones go back", 7),
        ("adjacent", 5, "plan", "To free disk 5, the 4 smaller ones must go to C", 0),
        ("adjacent", 5, "singles", "the top 2 disks go first. They take 8 moves", 8),
        ("cyclic", 5, "packs", "disk 3. The smaller ones become one block: 5 moves", 21),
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
        ("classic", 12, "packs", "5 disks, A → B", "15 + 1 + 15 = 31"),
        ("classic", 12, "always", "11 disks, A → B", "1,023 + 1 + 1,023 = 2,047"),
        ("classic", 12, "solved", "12 disks, A → C", "2,047 + 1 + 2,047 = 4,095"),
        ("adjacent", 5, "packs", "3 disks, A → C", "8 + 1 + 8 + 1 + 8 = 26"),
        ("cyclic", 5, "packs", "3 disks, A → C", "7 + 1 + 5 + 1 + 7 = 21"),
    ],
)
def test_each_tower_is_added_up_once_it_is_played(watch, rules, disks, key, tower, counts):
    screen, total = watch("solution", rate=25, disks=disks, rules=rules)[key], counts.split()[-1]
    assert screen.texts[0] == f"{counts} moves"
    assert screen.texts[1].startswith(f"move {total} of")
    assert in_the_boxes(screen)[0] == [tower, f"{total} moves"]


def test_the_ruler_goes_from_the_whole_plan_down_to_single_moves(watch):
    seen = watch("solution", disks=9, **{"from": "C", "to": "A"})
    assert in_the_boxes(seen["plan"]) == [
        ["9 disks, C → A", "Each bar is a move; only the tallest show"],
        ["8 disks, C → B", "Clear the way", "8 disks, B → A", "Rebuild on top"],
    ]
    assert in_the_boxes(seen["deeper"])[0] == ["4 disks, C → B", "Each bar is a move"]
    assert in_the_boxes(seen["singles"]) == [
        ["4 disks, C → B"],
        ["3 disks, C → A", "7 moves", "3 disks, A → B", "Rebuild on top"],
    ]
    assert on_the_bars(seen["plan"]) == on_the_bars(ending(seen)) == list("7879787")
    assert on_the_bars(seen["singles"]) == [str(move.disk) for move in moves(4)]


@pytest.mark.parametrize(("rules", "disks"), [("classic", 12), ("classic", 7), ("cyclic", 6)])
def test_a_disks_tag_names_the_peg_where_its_tower_is_first_whole(watch, rules, disks):
    lines = watch("solution", rate=25, disks=disks, rules=rules)["deeper"].lines
    tags = sorted((y, text[-1]) for _, y, text in lines if text.startswith("→ "))
    assert len(tags) >= disks - 2
    tower = Transfer.tower(disks, Peg.A, Peg.C)
    for y, peg in tags:
        assert str(len(tower.disks)) in (text for _, at, text in lines if abs(at - y) < 0.1)
        reached = position_at(Position.tower(disks), tower.cost_under(Rules(rules)), rules=rules)
        assert reached.stack(Peg[peg])[-len(tower.disks) :] == tuple(tower.disks[::-1])
        tower = tower.parts(Rules(rules))[0]


def test_no_disk_has_a_tag_if_one_has_no_room(watch):
    screen = watch("solution", start="7,6,5,4,3,2,1/12,11,10,9,8/", to="B", shape=(36, 64))[
        "deeper"
    ]
    assert not any(text.startswith("→ ") for text in screen.texts)


def test_a_tag_stays_until_its_tower_is_under_way(watch):
    seen = watch("solution", disks=8)
    counts = [sum(text.startswith("→ ") for text in screen.texts) for screen in seen.values()]
    assert counts[:6] == [0, 0, 6, 5, 4, 0]


def test_the_heading_names_each_goal_on_the_way_down():
    seen = during_each_frame(lambda played: Screen(played, []).texts[0], disks=8, captions=False)
    goals = [heading for heading in dict.fromkeys(seen) if " disks to " in heading]
    assert goals == [f"{disks} disks to {'CB'[disks % 2]}" for disks in range(8, 2, -1)]


def test_the_pegs_have_the_roles_of_the_tower_under_way(watch):
    seen = watch("solution", disks=8)
    roles = [[text for _, _, text in sorted(s.lines) if text in ROLES] for s in seen.values()]
    to_c, to_b = ["source", "spare", "target"], ["source", "target", "spare"]
    assert roles == [to_c, to_b, to_b, to_b, to_c, to_b, to_c, to_b, to_c, to_c]


@pytest.mark.parametrize("settings", TALL, ids=str)
def test_every_disk_has_its_number_or_is_counted_in_the_block(watch, settings):
    disks, rules = settings["disks"], Rules(settings.get("rules", "classic"))
    towers = nested_towers(Transfer.tower(disks, Peg.A, Peg.C), rules)
    completed = {tower.cost_under(rules): len(tower.disks) for tower in towers}
    for key, screen in watch("solution", rate=25, **settings).items():
        is_whole = key in ("caption", "plan", "deeper", "singles", "follow", "solved")
        packed = 0 if is_whole else completed[played_by(screen)] - 1
        names = [text for text in on_the_board(screen).elements() if text[0].isdigit()]
        block = [f"{packed} disks"] * bool(packed)
        assert sorted(names) == sorted([*block, *map(str, range(packed + 1, disks + 1))])


@pytest.mark.parametrize(
    "settings", [{"disks": 8}, {"disks": 12}, {"disks": 7, "rules": "adjacent"}], ids=str
)
def test_the_pegs_and_the_large_disks_keep_their_size_while_the_block_grows(settings):
    sizes = {}

    class Watched(scene("solution", **settings)):
        def wait(self, *arguments, **more):
            for board in self.get_mobject_family_members():
                if isinstance(board, BlockBoard):
                    sizes[board.packed] = *Area.of(board.rods), board.disks[-1].body.height
            super().wait(*arguments, **more)

    play_scene(Watched, Canvas(64, 36, 15))
    first, *later = sizes.values()
    assert max(sizes) == settings["disks"] - 1
    assert later and all(size == pytest.approx(first) for size in later)
