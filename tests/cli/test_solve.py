import json
import shlex
import subprocess

import pytest

from tests.conftest import COMMAND


def test_the_exercise_from_standard_input(run):
    expected = "1 -> 3\n1 -> 2\n3 -> 2\n1 -> 3\n2 -> 1\n2 -> 3\n1 -> 3\n"
    assert run("solve", stdin=" 3\r\n").stdout == expected


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ("0", ""),
        ("64 --count", "18446744073709551615\n"),
        ("64 --limit 2", "1 -> 2\n1 -> 3\n"),
        (f"64 --move {2**63} --format CSV", f"move,disk,source,target\n{2**63},64,1,3\n"),
        ("1 --from ' b ' --to 1 --pegs ABC", "B -> A\n"),
        ("1 --pegs gauche,milieu,droite --to Milieu", "gauche -> milieu\n"),
        ("--start 5/4,3/2,1 --count", "19\n"),
    ],
)
def test_options(run, arguments, expected):
    assert run("solve", *shlex.split(arguments)).stdout == expected


def test_json(run):
    listed = json.loads(run("solve", 2, "--format", "json", "--pegs", 'a",b,c').stdout)
    assert listed[1:] == [
        {"move": 2, "disk": 2, "source": 'a"', "target": "c"},
        {"move": 3, "disk": 1, "source": "b", "target": "c"},
    ]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "whole number"),
        ("-1", "0 to 64"),
        ("65 --count", "0 to 64"),
        ("26", "--limit"),
        ("3 --move 8", "7 moves"),
        ("3 --from C", "both C"),
        ("3 --to D", "no peg 'D'"),
        ("3 --pegs AAB", "same name"),
        ("--start 1,2//", "lies on the smaller"),
        ("--start 3,1//", "disk 2 is missing"),
        ("4 --start 2,1//", "2 disks, not 4"),
        ("3 --limt 2", "--limit"),
        ("2 --pegs 012 --to 3", "no peg '3'"),
        ("3 --count --move 1", "only one"),
    ],
)
def test_wrong_values(refused, arguments, cause):
    assert cause in refused("solve", *shlex.split(arguments))


def test_it_ends_quietly_under_head():
    line = f"set -o pipefail; {shlex.join(COMMAND)} solve 25 | head -1"
    done = subprocess.run(["bash", "-c", line], capture_output=True, text=True)
    assert (done.returncode, done.stdout, done.stderr) == (0, "1 -> 3\n", "")


@pytest.mark.parametrize("arguments", [["solve", "2"], ["--help"]])
def test_it_does_not_import_manim(run, arguments):
    imported = run(*arguments, env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr.split()
    assert "click" in imported
    assert "manim" not in imported
    assert "pydantic" not in imported or arguments == ["--help"]
