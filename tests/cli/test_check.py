import json

import pytest

RIGHT = "1 -> 2\n1 -> 3\n2 -> 3\n"
WRONG = "Hanoi\nA -> C\nA -> C\n"


@pytest.fixture
def class_folder(tmp_path):
    folder = tmp_path / "l'élève {TG1}"
    folder.mkdir()
    (folder / "right.txt").write_text(RIGHT)
    (folder / "wrong.txt").write_text(WRONG)
    (folder / "picture.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)))
    return folder


def test_standard_input_without_manim(run):
    done = run("check", "-", stdin=RIGHT, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert done.stdout.splitlines() == [
        "-: optimal",
        "  Correct: 2 disks in 3 moves, the minimum.",
        "  Read 3 moves; pegs from left to right: 1, 2, 3. "
        "2 disks, inferred from the moves (-n sets it).",
    ]
    assert "hanoi_anim.marking" in done.stderr
    assert "manim" not in done.stderr


def test_json(run):
    record = json.loads(run("check", "-", "--json", "-n", 3, stdin=WRONG, status=1).stdout)
    assert "line 3" in record.pop("message")
    assert record == {
        "file": "-",
        "verdict": "illegal",
        "disks": 3,
        "moves": ["AC", "AC"],
        "minimum": 7,
        "first_illegal": 2,
    }


def test_bad_files_do_not_stop_the_class(run, class_folder):
    files = ["picture.png", "absent.txt", ".", "wrong.txt", "right.txt"]
    done = run("check", *files, "--json", cwd=class_folder, status=2)
    verdicts = [json.loads(line)["verdict"] for line in done.stdout.splitlines()]
    assert verdicts == ["unreadable"] * 3 + ["illegal", "optimal"]


def test_the_table_in_french(run, class_folder):
    done = run("check", "wrong.txt", "right.txt", "--lang", "FR", cwd=class_folder, status=1)
    *_, wrong, right, _, tally = done.stdout.splitlines()
    assert wrong.split() == ["wrong.txt", "coup", "interdit", "2", "2", "3", "2"]
    assert right.split() == ["right.txt", "optimal", "2", "3", "3"]
    assert tally == "optimal\xa0: 1, coup interdit\xa0: 1"


def test_the_options_together(run):
    options = ["--pegs", "x,[b],z", "--to", "[b]", "--start", "2//1"]
    done = run("check", "-", *options, "--template", "{target}<{source}", stdin="[b]<x\n[b]<z\n")
    assert "x, [b], z" in done.stdout


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["-n", "21"], "21"),
        (["--to", "A"], "both A"),
        (["-n", "2", "--start", "3,2,1//"], "--start has 3 disks"),
        (["--start", "//"], "--start has 0 disks"),
        (["--template", "{sorce} {target}"], "Did you mean 'source'?"),
        (["-"], "only once"),
    ],
)
def test_wrong_options(refused, options, cause):
    assert cause in refused("check", "-", *options)
