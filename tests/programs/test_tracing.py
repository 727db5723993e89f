"""`--code`: the teacher's own function on screen."""

from functools import cache

import pytest

from hanoi_anim import Call, Move, Position, events, moves, parse_position
from hanoi_anim.mobjects.layout import SAFE, Area
from hanoi_anim.pipeline.own_code import own_program
from hanoi_anim.programs.program import MIDDLE_CALL
from hanoi_anim.puzzle.solver import position_at
from hanoi_anim.sequences.program_run import ProgramRun
from hanoi_anim.support.errors import InputError
from tests import media
from tests.media import SMALL, measured, video_frames
from tests.programs.solvers import CLASSIC, COMMENTED, RIGHT
from tests.scenes.collisions import find_collisions, note_the_solids
from tests.scenes.screen import arrows, screens
from tests.scenes.test_layout import check

TWO_AT_ONCE = """\
    if n == 2:
        return print(f"{a} -> {b}\\n{a} -> {c}\\n{b} -> {c}")
    if n == 0:"""
GUARDED_CALLS = """\
def hanoi(n, a, c, b):
    if n > 1:
        hanoi(n - 1, a, b, c)
    print(a, "->", c)
    if n > 1:
        hanoi(n - 1, b, c, a)
"""
PRINTS_ON_RETURN = """\
moves = []
def hanoi(n, a, c, b):
    if n > 0:
        hanoi(n - 1, a, b, c)
        moves.append((a, c))
        hanoi(n - 1, b, c, a)
        print("ok", n)
"""


@pytest.fixture(scope="module")
def traced(tmp_path_factory):
    @cache
    def traced(text):
        (path := tmp_path_factory.mktemp("code") / "mine.py").write_text(text)
        return own_program(path, None)

    return traced


@pytest.mark.parametrize("name", RIGHT)
def test_the_calls_and_the_moves_are_the_solvers(traced, name):
    program = traced(RIGHT[name])
    assert "\n".join(line.strip() for line in program.code.lines) in "\n".join(
        line.strip() for line in RIGHT[name].splitlines()
    )
    for disks in range(1, 6):
        states = list(program.states(disks))
        seen = [s.move or s.stack[-1].call for s in states if s.kind in ("enter", "move")]
        seen = [each for each in seen if isinstance(each, Move) or MIDDLE_CALL not in each.path]
        base_case = min(each.disks for each in seen if isinstance(each, Call))
        assert seen == [e for e in events(disks, base_case=base_case) if isinstance(e, Call | Move)]


@pytest.mark.slow
@pytest.mark.parametrize("name", RIGHT)
def test_every_kind_plays_to_its_end(traced, name):
    program = traced(RIGHT[name])
    for disks in (1, 2, 3):
        run = measured("trace", fps=2, program=program, disks=disks).run
        assert run.reached == len(run.states) - 1
    assert measured("recap", fps=2, program=program).timeline.beats


def test_the_screen_shows_its_lines_values_and_output(traced, monkeypatch):
    shown = screens("trace", monkeypatch, program=traced(COMMENTED), pegs="LMR", disks=3)
    texts = shown["base"].texts
    assert "# Then the largest." in texts
    assert [text for text in texts if text.startswith("move_the_tower(")] == [
        "move_the_tower(1, L, R, M)",
        "move_the_tower(2, L, M, R)",
        "move_the_tower(3, L, R, M)",
    ]
    assert {"returns 1", "waits at line 13", "Take disk 1 from rod L to rod R"} <= set(texts)
    assert "Take disk 2 from rod M to rod R" in shown["summary"].texts


def test_the_summary_of_a_long_function_keeps_the_plan_in_words(traced, monkeypatch):
    texts = screens("recap", monkeypatch, program=traced(COMMENTED))["formula"].texts
    assert {"# Then the largest.", "1 Clear the way", "3 Rebuild on top"} <= set(texts)


def test_the_base_case_is_the_test_that_stops_the_call(traced):
    guarded = CLASSIC.replace("    if n == 0:", "    if n < 0:\n        return\n    if n == 0:")
    program = traced(guarded)
    assert guarded != CLASSIC
    assert "n == 0" in program.code.lines[program.purposes["test"]]


def test_the_base_case_of_two_guarded_calls_is_the_first_guard(traced):
    assert traced(GUARDED_CALLS).purposes["test"] == 1


@pytest.mark.parametrize(
    ("text", "last_line"),
    [(CLASSIC.replace("    if", "    print('in', n)\n    if"), "in 0"), (PRINTS_ON_RETURN, "ok 3")],
    ids=["more lines than moves", "as many"],
)
def test_output_other_than_the_moves_keeps_its_own_panel(traced, monkeypatch, text, last_line):
    texts = screens("trace", monkeypatch, program=traced(text))["summary"].texts
    assert last_line in texts
    assert [each for each in texts if "→" in each] == arrows(moves(3))


def test_the_tree_has_a_card_for_the_call_that_only_moves(traced):
    run = measured("trace", program=traced(RIGHT["three-calls"])).run
    assert len(run.tree.nodes) == run.state.calls == 10


@pytest.mark.parametrize(
    ("name", "played"),
    [
        ("three-calls", {"wakes": 4, "again": 4, "tree": 4, "branch": 7, "onward": 15}),
        ("accents", {"wakes": 2, "again": 2, "tree": 2, "branch": 3, "onward": 7, "higher": 15}),
    ],
)
def test_each_sentence_of_the_way_back_finishes_one_waiting_call(traced, monkeypatch, name, played):
    seen = screens("trace", monkeypatch, program=traced(RIGHT[name]), disks=5)
    keys = list(seen)
    assert keys[keys.index("unwind") + 1 : keys.index("largest")] == list(played)
    for key, count in played.items():
        assert seen[key].positions == [position_at(Position.tower(5), count)]


def test_a_key_stands_under_the_tree_where_the_output_would_not_fit(traced, monkeypatch):
    wordy = GUARDED_CALLS.replace('a, "->", c', '"Move a disk from", a, "to", c')
    texts = set(screens("trace", monkeypatch, program=traced(wordy))["tree"].texts)
    assert {"running", "waiting", "finished"} <= texts
    assert "Printed" not in texts


@pytest.mark.slow
@pytest.mark.parametrize("name", ["accents", "three-calls", "lists-written-out"])
@pytest.mark.parametrize("disks", [2, 3])
def test_nothing_collides(traced, monkeypatch, name, disks):
    played = media.scene("trace", program=traced(RIGHT[name]), disks=disks)
    assert find_collisions(played, note_the_solids(monkeypatch), fps=15) == {}


@pytest.mark.slow
def test_beside_a_long_program_the_board_gets_round_the_stack(traced, monkeypatch):
    played = media.scene("trace", program=traced(COMMENTED), disks=2)
    found = find_collisions(played, note_the_solids(monkeypatch), fps=15)
    assert [each for each in found if "disk " in each] == []


@pytest.mark.slow
@pytest.mark.parametrize("scene", ["trace", "stack", "recap"])
@pytest.mark.parametrize("name", ["accents", "three-calls", "lists-written-out"])
def test_layout(traced, scene, name):
    check(scene, program=traced(RIGHT[name]), captions=False)


@pytest.mark.slow
@pytest.mark.parametrize("scene", ["trace", "recap"])
def test_layout_with_a_long_function_name(traced, scene):
    text = CLASSIC.replace("hanoi", "deplacer_une_tour_de_hanoi_recursivement")
    check(scene, program=traced(text), captions=False)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (CLASSIC.replace("b, c, a", "a, c, b"), "line 6"),
        (CLASSIC.replace("    if", "    # remark\n" * 40 + "    if"), "too long"),
        (CLASSIC.replace("    if n == 0:", TWO_AT_ONCE), "three-step"),
        ("x = 1", "No function"),
    ],
)
def test_what_cannot_be_traced_is_refused(traced, text, cause):
    with pytest.raises(InputError, match=cause):
        traced(text)


def test_an_edit_to_the_code_reaches_the_picture_and_replay_shows_a_fault(run, tmp_path):
    pictures = []
    for text in (CLASSIC, CLASSIC.replace('"->"', '"=>"')):
        (tmp_path / "a.py").write_text(text)
        run("render", "stack", "--code", "a.py", *SMALL, "-o", "a.png")
        pictures.append((tmp_path / "a.png").read_bytes())
    assert pictures[0] != pictures[1]
    for fault, said in (("a, c, b", "Likely slip: the second"), ("b, c, z", "Line 6 raises")):
        (tmp_path / "a.py").write_text(CLASSIC.replace("b, c, a", fault))
        run("replay", "--run", "a.py", "--captions", "soft", *SMALL, "-o", "a.mp4")
        assert said in (tmp_path / "a.srt").read_text()
        *_, last = video_frames(tmp_path / "a.mp4")
        assert last[:, :180].std() > 10


def test_the_largest_disk_waits_for_its_sentence_when_a_call_moves_it(traced, monkeypatch):
    seen = screens("trace", monkeypatch, program=traced(RIGHT["three-calls"]), disks=2)
    assert seen["resume_own"].positions == [parse_position("2/1/")]
    assert seen["largest"].positions == [parse_position("/1/2")]


@pytest.mark.parametrize("name", RIGHT)
def test_the_first_call_waits_clear_of_the_code(traced, name):
    played = measured("trace", fps=2, program=traced(RIGHT[name]), disks=1)
    run = ProgramRun(played, SAFE, output=True)
    card, code = Area.of(run.lift_the_first_call()), Area.of(run.code)
    assert card.top < code.bottom or card.left > code.right


@pytest.mark.parametrize("name", ["resoudre_la", "deplacer_la_tour"])
def test_a_long_name_stays_in_the_frame_over_the_tree(traced, name):
    check("trace", program=traced(GUARDED_CALLS.replace("hanoi", name)), lang="fr", captions=False)
