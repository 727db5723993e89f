"""`check --run`: students' programs, each in a process of its own."""

import json
import os
import time

import pytest

from hanoi_anim import Position
from hanoi_anim.marking.mark import mark_text
from hanoi_anim.marking.mark_program import mark_program
from hanoi_anim.marking.report import Task
from hanoi_anim.programs import isolation
from hanoi_anim.puzzle.model import Rules
from hanoi_anim.wording.words import Wording
from tests.media import names_in
from tests.programs.solvers import CLASSIC, RIGHT


def marked(text, disks=3, **task):
    return mark_program(text, Task(Position.tower(disks), **task), Wording(), "a.py")


@pytest.mark.parametrize("name", RIGHT)
def test_a_right_program_is_right_for_any_number_of_disks(name):
    report = marked(RIGHT[name], 4)
    assert (report.verdict, len(report.attempt.moves), report.line) == ("optimal", 15, None)
    assert "changes" not in " ".join(report.warnings)


@pytest.mark.parametrize(
    ("old", "new", "verdict", "line", "said"),
    [
        ("n - 1, b, c, a", "n - 1, a, c, b", "illegal", 6, "second recursive call"),
        ("n - 1, a, b, c", "n - 1, a, c, b", "illegal", 4, "first recursive call"),
        ("n == 0", "n == 1", "unfinished", 2, "one level too soon"),
        ('print(a, "->", c)', "pass", "unfinished", 1, "makes no move"),
        ("n == 0", "n == 'none'", "endless", 2, "base case is missing"),
        ("n - 1, a", "n, a", "endless", 4, "never shrinks"),
        ('print(a, "->", c)', "while a: print(a)", "endless", 5, "loop"),
        ('print(a, "->", c)', "while a: print(a * 10**6)", "endless", 5, "prints without end"),
        ('print(a, "->", c)', "bytearray(2**33)", "endless", 5, "memory"),
        ('"->", c', '"->", d', "error", 5, "NameError"),
        ("n == 0", "n = 0", "error", 2, "SyntaxError"),
        ("hanoi(4,", "hanoi(input(),", "error", 4, "TypeError"),
        ('"C", "B")', '"C")', "error", 8, "argument"),
        ('"C", "B")', '"B", "C")', "wrong-peg", 8, "function is right"),
        ('print(a, "->", c)', "id(a)", "unreadable", None, "No move of hanoi could be seen"),
    ],
)
def test_a_fault_is_named_with_its_line(old, new, verdict, line, said):
    report = marked(CLASSIC.replace(old, new))
    assert (report.verdict, report.line) == (verdict, line)
    assert said in report.message
    assert verdict != "wrong-peg" or "slip" not in report.message


def test_it_says_when_there_is_no_call_and_when_the_verdict_changes():
    assert "never called" in marked(CLASSIC.partition("\n\n")[0]).warnings[0]
    report = marked(CLASSIC.replace("n == 0", "n == 0 or n == 5"))
    assert report.verdict == "optimal"
    assert "unfinished with 5 disks" in report.warnings[0]


def test_function_chooses_among_several():
    text = CLASSIC + CLASSIC.replace("hanoi", "draft").replace("b, c, a", "a, c, b")
    assert "draft" in marked(text).warnings[0]
    assert marked(text, function="draft").verdict == "illegal"
    assert "hanoi, draft" in marked(text, function="other").message


def test_a_program_that_hangs_is_stopped_with_what_it_started(tmp_path, monkeypatch):
    monkeypatch.setattr(isolation, "MAX_SECONDS", 3)
    text = f"""
import subprocess
child = subprocess.Popen(["sleep", "60"])
open({str(tmp_path / "pid")!r}, "w").write(str(child.pid))
child.wait()
"""
    assert marked(text).verdict == "endless"
    with pytest.raises(ProcessLookupError):
        for _ in range(200):
            os.kill(int((tmp_path / "pid").read_text()), 0)
            time.sleep(0.05)


def test_a_class_with_and_without_run(run, tmp_path):
    files = {
        "ana.py": "open('litter', 'w')\n" + CLASSIC,
        "ben.py": "import os\nos.abort()\n",
        "cyd.py": CLASSIC.replace("n - 1, a", "n, a"),
        "dee.txt": "A -> C\n",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    lines = run("check", "--run", "--json", *files, status=1).stdout.splitlines()
    found = [(each["verdict"], each["line"]) for each in map(json.loads, lines)]
    assert found == [("optimal", None), ("error", None), ("endless", 4), ("optimal", None)]
    table = run("check", "--run", "--lang", "fr", *files, status=1).stdout
    assert "sans fin" in table.splitlines()[-1]
    assert "add --run" in run("check", "ana.py", status=2).stdout
    assert names_in(tmp_path) == list(files)


def test_a_script_never_runs_code(refused, tmp_path):
    (tmp_path / "s.toml").write_text('[settings]\ncode = "a.py"')
    assert "cannot name a Python file" in refused("render", "trace", "--script", "s.toml")
    assert "never names a Python file" in refused("script", "--code", "a.py")


def test_a_saved_traceback_is_recognised():
    text = (
        'Traceback (most recent call last):\n  File "h.py", line 9, in <module>\n    hanoi(3)\n'
        '  File "h.py", line 2, in hanoi\n    hanoi(n - 1)\n'
        "  [Previous line repeated 9 more times]\n"
        "RecursionError: maximum recursion depth exceeded\n"
    )
    assert "line 2, with RecursionError" in mark_text(text, Task(), Wording()).message


@pytest.mark.parametrize(
    "text",
    [
        "[[2, 1], [], []]\n[[2], [1], []]\n[[], [1], [2]]\n[[], [], [2, 1]]",
        "[2] [1] []\n[] [1] [2]\n[] [] [1, 2]",
        "A: [2, 0]\nB: [1, 0]\nC: [0, 0]\n\nA: []\nB: [1]\nC: [2]\n\nA: []\nB: []\nC: [2, 1]",
    ],
)
def test_positions_alone_are_read(text):
    report = mark_text(text, Task(), Wording())
    assert (report.verdict, len(report.attempt.moves)) == ("optimal", 3)


def test_positions_with_a_gap_are_refused():
    report = mark_text("[2, 1] [] []\n[] [1] [2]\n[] [] [2, 1]", Task(), Wording())
    assert "More than one disk" in report.message


@pytest.mark.parametrize(
    "text",
    [
        # The count is last, and lowered apart.
        "def go(a, c, b, n):\n if not n: return\n n -= 1\n"
        " go(a, b, c, n)\n print(a, c)\n go(b, c, a, n)\ngo(1, 3, 2, 5)",
        # An example comes first.
        CLASSIC.replace("\nhanoi(4", "\nhanoi(2, 'A', 'B', 'C')\nhanoi(4"),
        # Disks are numbered from 0.
        CLASSIC.replace("n == 0", "n < 0").replace("hanoi(4,", "hanoi(int(input()) - 1,"),
        # Our argument makes it print its usage and leave.
        "import sys\nif len(sys.argv) != 3: sys.exit()\nelse: n = 3\n"
        + CLASSIC.replace("(4", "(n"),
    ],
)
def test_the_way_that_a_program_is_run_is_not_its_fault(text):
    assert marked(text).verdict == "optimal"


def test_a_tower_that_cannot_be_resized_is_refused_and_not_blamed():
    text = RIGHT["lists-written-out"].replace("[3, 2, 1]", "[30, 20, 10]")
    assert (marked(text).verdict, marked(text).warnings) == ("optimal", ())
    assert "Give -n 3" in marked(text, 4).message


ADJACENT = """
def hanoi(n, a, b, c):
    if n:
        hanoi(n - 1, a, b, c)
        print(a, "->", b)
        hanoi(n - 1, c, b, a)
        print(b, "->", c)
        hanoi(n - 1, a, b, c)
"""
CYCLIC = """
def hanoi(n, s, t, o):
    if n and ("ABC".index(t) - "ABC".index(s)) % 3 == 1:
        hanoi(n - 1, s, o, t); print(s, "->", t); hanoi(n - 1, o, t, s)
    elif n:
        hanoi(n - 1, s, t, o); print(s, "->", o); hanoi(n - 1, t, s, o)
        print(o, "->", t); hanoi(n - 1, s, t, o)
"""


@pytest.mark.parametrize(
    ("text", "rules", "verdict"),
    [
        (ADJACENT, Rules.ADJACENT, "optimal"),
        (ADJACENT + 'hanoi(4, "A", "B", "C")', Rules.ADJACENT, "optimal"),
        (CYCLIC, Rules.CYCLIC, "optimal"),
        (CYCLIC + 'hanoi(4, "A", "C", "B")', Rules.CYCLIC, "optimal"),
        (ADJACENT, Rules.CYCLIC, "illegal"),
        (CLASSIC, Rules.ADJACENT, "illegal"),
    ],
)
def test_a_program_is_judged_by_its_rules(text, rules, verdict):
    report = mark_program(text, Task(rules=rules), Wording(), "a.py")
    assert report.verdict == verdict
    assert bool(report.line) == (verdict == "illegal")
