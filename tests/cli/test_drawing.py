"""Wrong values, odd surroundings, and faults while drawing."""

import os
import re
import resource
import shlex
import signal
import subprocess
import sys
import time
import zipfile
from pathlib import Path
from shutil import copytree, ignore_patterns

import pytest
from PIL import Image

from hanoi_anim.cli.main import COMMANDS
from hanoi_anim.settings.catalogue import LOOPS, SCENES
from tests.conftest import COMMAND
from tests.media import SMALL, names_in, video_frames

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("render recusion", "'recursion'"),
        ("rendre rules", "'render'"),
        ("render solution -n 13", "1 to 12"),
        ("render trace -n 6", "1 to 5"),
        ("gif binary -n 1", "2 to 6"),
        ("render graph --start 6,5,4,3,2,1//", "1 to 5"),
        ("render solution --start //", "1 to 12"),
        ("lesson -n 6 --voice none", "'trace' takes 1 to 5"),
        ("render solution --start 1,2//", "smaller"),
        ("render solution --from c", "both C"),
        ("render solution --size 641x360", "even"),
        ("render solution --size 99998x2", "64 to 4096"),
        ("render solution --duration nan", "'nan'"),
        ("render solution --duration 5 --move-seconds 1", "only one"),
        ("render solution --move-seconds 0", "less than a frame"),
        ("render solution -n 12 --move-seconds 7000", "2 hours"),
        ("preview 6 --move-seconds 1", "20 s"),
        ("render rules -n 4", "--disks has no effect"),
        ("render table --to B", "--to has no effect"),
        ("render rules --signature source,target", "--signature has no effect"),
        ("render rules --at 1 -o a.mp4", "--at has no effect"),
        ("render rules --voice espeak -o a.gif", "--voice has no effect"),
        ("gif rules --captions soft", "soft has no effect"),
        ("gif rules --fps 60", "at most 50"),
        ("gif rules --max-size big", "2MB"),
        ("render solution --at 999", "past the end"),
        ("render rules -o a.avi", ".mp4"),
        ("render rules -o /dev/null/a.mp4", "Cannot write"),
        ("render rules --pegs 甲乙丙", "no font has"),
        ("render nowhere.py:Scene", "no file"),
        ("lesson --chapters rules,rules", "twice"),
        ("lesson --list-beats --page", "writes no file"),
        ("slides --media gif -o a.pdf", "--media has no effect"),
    ],
)
def test_wrong_values(refused, tmp_path, arguments, cause):
    assert cause in refused(*shlex.split(arguments))
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == []


@pytest.mark.parametrize("command", COMMANDS)
def test_every_help_has_an_example(run, command):
    assert f"Example: hanoi-anim {command}" in " ".join(run(command, "--help").stdout.split())


def test_list_doctor_and_version(run):
    listed = run("list").stdout
    scenes, loops = (
        [line.split()[0] for line in part.splitlines()] for part in listed.split("\n\n")
    )
    assert loops == ["LOOP", "solution", *(loop.name for loop in LOOPS)]
    assert scenes[1:] + loops[2:] == list(SCENES)
    assert re.search(r"solution +1-12", listed)
    assert re.search(r"optional +espeak-ng.*apt install", run("doctor", env={"PATH": ""}).stdout)
    assert re.fullmatch(r"hanoi-anim \d+\.\d+\.\d+\n", run("--version").stdout)


def documented_scene():
    return re.search(r"```python\n(.*?)```", (ROOT / "docs/extending.md").read_text(), re.S)[1]


def test_twice_at_once_in_an_odd_folder_beside_a_manim_cfg(tmp_path, environment):
    folder = tmp_path / "l'élève {TG1}"
    (folder / ".config/manim").mkdir(parents=True)
    settings = "[CLI]\nframe_rate = 7\nrenderer = opengl\nbackground_opacity = 0\nverbosity = DEBUG"
    for path in ("manim.cfg", ".config/manim/manim.cfg"):
        (folder / path).write_text(settings)
    (folder / "mine.py").write_text(documented_scene())
    del environment["HANOI_ANIM_CACHE"]
    environment.pop("XDG_CACHE_HOME", None)
    environment |= {"HOME": str(folder), "TMPDIR": str(folder)}
    runs = [
        subprocess.Popen(
            [
                *COMMAND,
                "render",
                name,
                "-n",
                "2",
                "--move-seconds",
                "1",
                *SMALL,
                "--pegs",
                "#x,$,<b>",
            ],
            cwd=folder,
            env=environment,
            stdout=subprocess.PIPE,
            text=True,
        )
        for name in ("solution", "solution", "mine.py:Detour")
    ]
    printed = [process.communicate()[0] for process in runs]
    assert printed == ["media/solution-2.mp4\n"] * 2 + ["media/Detour-2.mp4\n"]
    assert sum(1 for _ in video_frames(folder / "media/solution-2.mp4")) == 23
    assert names_in(folder / "media") == ["Detour-2.mp4", "solution-2.mp4"]
    assert set(names_in(folder)) == {".cache", ".config", "manim.cfg", "media", "mine.py"}


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("def broken(:", "line 1: SyntaxError"),
        (
            "from manim import Scene\nclass Mine(Scene):\n def construct(self): 1 / 0",
            "line 3: Zero",
        ),
        ("from manim import Scene\nclass Mines(Scene): ...", "'Mines'"),
    ],
)
def test_a_fault_in_a_users_scene_names_its_line(refused, tmp_path, source, cause):
    (tmp_path / "mine.py").write_text(source)
    assert cause in refused("render", "mine.py:Mine")


def test_a_subclass_keeps_its_options_and_its_range(run, refused, tmp_path):
    (tmp_path / "mine.py").write_text(
        "from hanoi_anim.kit import Options\nfrom hanoi_anim.scenes.solution import Solution\n"
        "class Mine(Solution): options = Options(lang='fr', disks=2)"
    )
    run("render", "mine.py:Mine", "--pegs", "XYZ", "--captions", "soft", *SMALL)
    assert "2 disques en Z" in " ".join((tmp_path / "media/Mine.srt").read_text().split())
    assert "1 to 12" in refused("render", "mine.py:Mine", "-n", 13)


def test_a_still_of_a_plain_manim_scene(run, tmp_path):
    (tmp_path / "mine.py").write_text(
        "import manim as m\nclass Mine(m.Scene):\n def construct(self): self.add(m.Dot(radius=1))"
    )
    run("render", "mine.py:Mine", *SMALL, "-o", " still.png ")
    assert Image.open(tmp_path / "still.png").getpixel((160, 90)) == (255, 255, 255)


def in_group(leader):
    found = []
    for folder in Path("/proc").glob("[0-9]*"):
        try:
            state, _, group = (folder / "stat").read_text().rpartition(")")[2].split()[:3]
            if int(group) == leader and state != "Z":
                found.append((int(folder.name), (folder / "cmdline").read_text()))
        except OSError:
            continue
    return found


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize(
    ("fault", "status", "message"),
    [
        ("ctrl-c", 130, ""),
        ("term", 143, ""),
        ("worker", 1, "worker died"),
        ("disk", 1, "too large"),
    ],
)
def test_a_fault_leaves_the_earlier_file_and_nothing_else(
    tmp_path, environment, fault, status, message
):
    def limit_files():
        if fault == "disk":
            resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    (tmp_path / "clip.mp4").write_text("earlier")
    process = subprocess.Popen(
        [*COMMAND, "render", "solution", "-n", "12", "--move-seconds", "1", "-o", "clip.mp4"],
        cwd=tmp_path,
        env=environment | {"TMPDIR": str(tmp_path)},
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=limit_files,
    )
    if fault != "disk":
        assert "Drawing" in process.stderr.readline()
    if fault == "ctrl-c":
        os.killpg(process.pid, signal.SIGINT)
    elif fault == "term":
        process.terminate()
    elif fault == "worker":
        workers = [pid for pid, line in in_group(process.pid) if "render.worker" in line]
        os.kill(workers[0], signal.SIGKILL)
    errors = [line for line in process.stderr if not line.startswith("Drawing")]
    assert process.wait() == status
    assert len(errors) == bool(message)
    assert message in "".join(errors)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [
        ("clip.mp4", "earlier")
    ]
    for _ in range(100):
        if in_group(process.pid):
            time.sleep(0.05)
    assert in_group(process.pid) == []


@pytest.mark.slow
def test_the_wheel_holds_every_file_under_one_name(tmp_path):
    source = copytree(
        ROOT, tmp_path / "source", ignore=ignore_patterns(".*", "media", "*.egg-info", "build")
    )
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, source]
    subprocess.run(build, check=True, capture_output=True)
    packed = set(zipfile.ZipFile(next(tmp_path.glob("*.whl"))).namelist())
    expected = {
        f"{prefix}/{path.relative_to(source / folder)}"
        for folder, prefix in (("hanoi_anim", "hanoi_anim"), ("scenes", "hanoi_anim/scenes"))
        for path in (source / folder).rglob("*.*")
        if path.suffix != ".pyc"
    }
    assert {name for name in packed if ".dist-info" not in name} == expected
