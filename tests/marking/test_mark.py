import pickle
import re
from pathlib import Path

import pytest

import hanoi_anim
from hanoi_anim.marking.mark import mark_text
from hanoi_anim.marking.mark_file import mark_file
from hanoi_anim.marking.report import Task
from hanoi_anim.notation.positions import parse_position
from hanoi_anim.puzzle.model import Peg, Position
from hanoi_anim.puzzle.solver import moves
from hanoi_anim.wording.words import Wording, built_in
from tests.notation.formats import Format

THREE = "AC AB CB AC BA BC AC"


def arrows(pairs):
    return "".join(f"{source} -> {target}\n" for source, target in pairs.split())


def mark(text, lang="en", **task):
    return mark_text(text, Task(**task), Wording(lang))


@pytest.mark.parametrize(
    ("pairs", "verdict", "disks", "words"),
    [
        (THREE, "optimal", 3, "3 disks in 7 moves"),
        ("AC", "optimal", 1, "1 disk in 1 move"),
        ("AB BC", "solved", 1, "first wasted move is move 1"),
        ("AC AB CB", "wrong-peg", 2, "--to B accepts it"),
        ("AC AB CB AC", "unfinished", 3, "A [], B [2 1], C [3]. The next good move is B\xa0→\xa0A"),
        ("AC " * 7, "illegal", 3, "disk 2 cannot go on the smaller disk 1"),
        ("AC AC", "illegal", 2, "disk 2 cannot go on the smaller disk 1"),
        ("AC AB BC AC CA CB BA", "illegal", 3, "Likely slip: the second recursive call"),
        ("BA BC AC", "illegal", 2, "--from B"),
        ("AC AB CB BA BC AC", "solved", 2, "If the task had 3 disks (-n 3)"),
    ],
)
def test_verdicts_in_both_languages(pairs, verdict, disks, words):
    report = mark(arrows(pairs))
    assert (report.verdict, report.attempt.start.disks) == (verdict, disks)
    assert words in report.message
    assert "inferred" in " ".join(report.reading)
    assert mark(arrows(pairs), "fr").message != report.message


def test_a_saved_game_gives_its_number_of_disks():
    for text, needed in (("# 4 disques\nA -> B\n", 14), ("# 3 disks\n", 7), ("# 1 disk\n", 1)):
        report = mark(text)
        assert (report.verdict, report.attempt.judgement.moves_needed) == ("unfinished", needed)


def test_the_teacher_outranks_the_file():
    report = mark("4 disks\n" + arrows(THREE), start=Position.tower(3))
    assert (report.verdict, report.warnings) == ("optimal", ("The file itself speaks of 4 disks.",))


def test_another_start_and_target():
    assert mark(arrows("AB CB"), start=parse_position("2//1"), target=Peg.B).verdict == "optimal"
    assert mark(arrows("BA BC AC"), source=Peg.B).verdict == "optimal"


def test_pairs_that_only_work_backwards_are_refused_and_arrows_are_not():
    assert "--template" in mark(Format("{t} {s}").write(moves(3), 3)).message
    assert mark(Format("{t} -> {s}").write(moves(3), 3)).verdict == "illegal"


def test_a_list_given_twice_is_refused():
    assert "second list" in mark(arrows(THREE) + "Again\n" + arrows(THREE)).message


def test_a_wrong_disk_number_is_pointed_out():
    text = Format("disk {d}: {s} -> {t}").write(moves(3), 3)
    assert mark(text).warnings == mark(Format("disk {z}: {s} -> {t}").write(moves(3), 3)).warnings
    (warning,) = mark(text.replace("disk 2: B", "disk 3: B")).warnings
    assert warning.startswith("Line 6 names disk 3, but the move takes disk 2.")


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("1 -> 3\n", "1 2 3"),
        ("Gauche -> Milieu\nGauche -> Droite\n", "Gauche Milieu Droite"),
        ("gauche -> droite\n", "A B C"),
        ("départ -> intermédiaire\ndépart -> arrivée\n", "A B C"),
    ],
)
def test_pegs_keep_the_names_that_a_board_can_show(text, names):
    assert mark(text).attempt.pegs.names == tuple(names.split())


def test_a_report_can_go_to_another_process():
    report = mark(arrows("AC AC"))
    assert pickle.loads(pickle.dumps(report)) == report


def test_too_many_disks():
    assert "limit is 20 disks" in mark("# 21 disks\nA -> C\n").message


@pytest.mark.parametrize(
    "data",
    [
        b"\x1b[32mA -> B\x1b[0m\n\x1b[32mA -> C\x1b[0m\n\x1b[32mB -> C\x1b[0m\n",
        b"A\xa0->\xa0B\nA\xa0->\xa0C\nB\xa0->\xa0C\n",
        "départ à pivot\ndépart à arrivée\npivot à arrivée\n".encode("cp1252"),
    ],
)
def test_bytes_that_a_detector_could_take_for_something_else(tmp_path, data):
    (tmp_path / "a.txt").write_bytes(data)
    assert mark_file(tmp_path / "a.txt", Task(), Wording()).verdict == "optimal"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_windows_files(tmp_path, encoding):
    text = Format("Déplacer de {s} à {t}", between="\r\n").write(moves(3), 3)
    (tmp_path / "a.txt").write_bytes(text.encode(encoding))
    assert mark_file(tmp_path / "a.txt", Task(), Wording()).verdict == "optimal"


@pytest.mark.parametrize(
    ("name", "english", "french"),
    [
        (".", "is a folder", "un dossier"),
        ("absent", "does not exist", "n’existe pas"),
        ("binary", "not a text file", "pas un fichier texte"),
        ("large", "larger than 32 MB", "dépasse 32\xa0Mo"),
        ("long" * 100, "could not open", "pas pu l’ouvrir"),
    ],
    ids=["folder", "absent", "binary", "large", "long name"],
)
def test_why_a_file_is_not_read_in_both_languages(tmp_path, name, english, french):
    (tmp_path / "binary").write_bytes(bytes(range(256)))
    with (tmp_path / "large").open("wb") as large:
        large.truncate(33 * 2**20)
    assert english in mark_file(tmp_path / name, Task(), Wording("en")).message
    assert french in mark_file(tmp_path / name, Task(), Wording("fr")).message


def test_the_lines_next_to_the_moves_are_always_quoted():
    report = mark("Hello\n" * 5 + "#@! first\n" + arrows(THREE) + "#@! last\nBye\n")
    assert report.reading[-1].endswith("line 6 “#@! first”, line 14 “#@! last”, and 3 more.")


def test_a_direction_that_the_words_leave_open_is_pointed_out():
    (warning,) = mark(Format("{s} zorp {t}").write(moves(3), 3)).warnings
    assert "line 1 “A zorp C” was read as A\xa0→\xa0C" in warning
    assert mark(Format("{s} to {t}").write(moves(3), 3)).warnings == ()
    assert mark(Format("{t} to {s}").write(moves(3), 3)).verdict == "illegal"


def test_every_cause_has_its_sentence():
    sources = "".join(path.read_text() for path in Path(hanoi_anim.__file__).parent.rglob("*.py"))
    causes = set(re.findall(r'UnreadableError\(\s*"([\w-]+)"', sources)) | {"file"}
    worded = {key.removeprefix("check.cause.") for key in built_in("en") if ".cause." in key}
    assert causes == worded


@pytest.mark.parametrize(
    "text",
    [
        "Move all the disks from A to C\n"
        + "".join(f"Move the top disk from {a} to {b}\n" for a, b in ("AB", "AC", "BC")),
        "".join(
            f"Take disk {d} from stack {a} to stack {b}\n" for d, a, b in ("1AB", "2AC", "1BC")
        ),
        "move,disk,source,target\nNaN,1,A,B\n2,2,A,C\n3,1,B,C\n",
    ],
)
def test_a_right_student_is_not_blamed_for_the_wording(text):
    assert mark_text(text, Task(), Wording()).verdict == "optimal"


def test_right_runs_in_a_row_are_not_joined():
    report = mark_text("AC\nAB\nAC\nBC\nAC\nAB\nCB\nAC\nBA\nBC\nAC\n", Task(), Wording())
    assert (report.verdict, "second list" in report.message) == ("unreadable", True)


def test_ending_on_b_is_a_slip_only_if_a_target_was_given():
    said = [
        mark_text("AC\nAB\nCB", Task(any_target=each), Wording()).message for each in (False, True)
    ]
    assert ["slip" in each for each in said] == [True, False]
