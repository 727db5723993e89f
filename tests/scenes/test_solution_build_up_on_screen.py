"""The `solution` scene: what a tall tower's build-up shows, against the solver."""

from itertools import groupby

import pytest

from hanoi_anim import Peg, Position, moves, position_at
from hanoi_anim.mobjects.block_board import BlockBoard
from hanoi_anim.mobjects.layout import Area
from hanoi_anim.mobjects.progress_line import ProgressLine
from hanoi_anim.mobjects.skip_sign import SkipSign
from hanoi_anim.puzzle.model import Rules
from hanoi_anim.puzzle.solver import Transfer
from hanoi_anim.render.job import Canvas
from hanoi_anim.render.renderer import play_scene
from hanoi_anim.stage.build_up import nested_towers
from tests.media import scene
from tests.scenes.screen import Screen, during_each_frame
from tests.scenes.solution_screen import (
    TALL,
    in_the_boxes,
    on_the_bars,
    on_the_board,
    on_the_ruler,
    played_by,
)

ROLES = "source", "spare", "target"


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
    last = ["8 disks, C → B", "tall bars only", "8 disks, B → A"]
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
    tagged = max(
        during_each_frame("solution", read, disks=disks, rules=rules, beats="solution.down"),
        key=len,
    )
    costs = {len(tower.disks): tower.cost_under(Rules(rules)) for tower in towers}
    assert tagged == {
        disk: position_at(Position.tower(disks), cost, rules=rules).peg_of(disk).name
        for disk, cost in costs.items()
    }


@pytest.mark.parametrize(("rules", "disks"), [("classic", 12), ("adjacent", 8), ("cyclic", 8)])
def test_a_hurried_tower_has_its_bars_and_its_sum(watch, rules, disks):
    seen, rules = watch("solution", rate=25, disks=disks, rules=rules), Rules(rules)
    towers = nested_towers(Transfer.tower(disks, Peg.A, Peg.C), rules)
    for screen in (seen[key] for key in ("quicker", "always", "onward")):
        (tower,) = (t for t in towers if t.cost_under(rules) == played_by(screen))
        terms = " + ".join(f"{len(list(p.split(rules=rules))):,}" for p in tower.parts(rules))
        assert screen.texts[0].startswith(f"{len(tower.disks)} disks")
        assert in_the_boxes(screen)[-1] == [f"{terms} = {played_by(screen):,} moves"]
        assert max(disk for _, _, disk in screen.bars) == len(tower.disks)
    assert tower == towers[-2]
    assert str(disks) in on_the_bars(seen["last"])


def test_the_ruler_stays_from_the_first_move_to_the_last():
    def read(played):
        screen = Screen(played, [])
        return played_by(screen), len(screen.bars)

    seen = during_each_frame("solution", read, disks=12, captions=False, skip="solution.solved")
    assert {63, 127, 2047, 4095} <= {played for played, _ in seen}
    assert all(bars for played, bars in seen if played)


def test_a_tag_is_never_a_bare_peg_number(watch):
    texts = watch("solution", disks=8, pegs="123")["deeper"].texts
    assert {text for text in texts if text.startswith("→")} == {"→ peg 2", "→ peg 3"}


def test_the_tallest_bar_keeps_its_number_in_a_narrow_frame(watch):
    assert "12" in on_the_bars(watch("solution", disks=12, shape=(36, 64))["last"])


def test_a_line_under_the_counter_fills_with_the_moves():
    def read(played):
        lines = (m for m in played.get_mobject_family_members() if isinstance(m, ProgressLine))
        return [(played_by(Screen(played, [])), line[1].width / line[0].width) for line in lines]

    seen = [
        each
        for frame in during_each_frame("solution", read, disks=7, captions=False)
        for each in frame
    ]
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
        screen = Screen(played, [])
        return played_by(screen), sorted((x, disk) for _, x, disk in screen.bars)

    made = [move.disk for move in moves(disks)]
    # The bars leave under the last sentence.
    seen = during_each_frame("solution", read, disks=disks, captions=False, skip="solution.solved")
    for played, bars in seen:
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
        block = [f"1 to {tower - 1}" if tower > 5 else f"{tower - 1} disks"] * (
            has_a_block and key != "last"
        )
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
