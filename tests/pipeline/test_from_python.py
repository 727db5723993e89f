import subprocess
import sys

import pytest
from jupyter_client.manager import start_new_kernel

from hanoi_anim import InputError, render_scene
from tests.media import gif_images

UNGUARDED = """
import multiprocessing, signal, sys, time
import hanoi_anim
from hanoi_anim import render_lesson, render_scene

print("started")
child = multiprocessing.get_context("fork").Process(target=time.sleep, args=[600], daemon=True)
child.start()
signal.signal(signal.SIGTERM, print)
handlers = [signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)]
clip = render_scene("solution", "a.gif", disks=2, lang="fr", size="160x90")
film = render_lesson("cours.mp4", script="cours.toml")
assert child.is_alive() and "manim" not in sys.modules
assert handlers == [signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM)]
print(clip.path, *film.files)
"""
CELL = """
from manim import Dot
from hanoi_anim import render_scene
from hanoi_anim.kit import HanoiScene

SECONDS = 2
class Mine(HanoiScene):
    def construct(self):
        self.play(Dot().animate.scale(9), run_time=SECONDS / self.disks)
"""


def test_a_script_with_no_main_guard(tmp_path, environment):
    (tmp_path / "mine.py").write_text(UNGUARDED)
    settings = 'chapters = ["solution"]\ndisks = 1\nvoice = "none"\nsize = "160x90"'
    (tmp_path / "cours.toml").write_text(f"[settings]\n{settings}")
    printed = subprocess.check_output(
        [sys.executable, "mine.py"], cwd=tmp_path, env=environment, text=True
    )
    assert printed == "started\na.gif cours.mp4 cours.srt cours.vtt cours.chapters.txt\n"


def test_a_class_from_a_notebook_cell_shows_itself(tmp_path, environment):
    kernel, client = start_new_kernel(cwd=tmp_path, env=environment)

    def execute(code):
        messages = []
        client.execute_interactive(code, output_hook=messages.append, timeout=120)
        return {message["msg_type"]: message["content"] for message in messages}

    try:
        assert "error" not in execute(CELL)
        shown = execute("render_scene(Mine, 'a.gif', disks=2, size='160x90')")
        failed = execute("Mine.construct = lambda self: 1 / 0\nrender_scene(Mine)")
    finally:
        client.stop_channels()
        kernel.shutdown_kernel(now=True)
    assert shown["execute_result"]["data"]["text/html"].startswith('<img src="data:image/gif')
    assert sum(delay for _, delay in gif_images(tmp_path / "a.gif")) == 2000
    assert failed["error"]["ename"] == "InputError"
    assert "line 1: ZeroDivisionError" in failed["error"]["evalue"]


@pytest.mark.slow
def test_a_built_in_class_is_held_to_its_own_settings(tmp_path):
    from hanoi_anim.scenes import Rules, Solution

    assert render_scene(Solution, tmp_path / "a.png", size="160x90").seconds == 0
    with pytest.raises(InputError, match="disks has no effect on 'rules'"):
        render_scene(Rules, tmp_path / "a.png", disks=4)
    with pytest.raises(InputError, match="not a Manim scene"):
        render_scene(dict, tmp_path / "a.png")
