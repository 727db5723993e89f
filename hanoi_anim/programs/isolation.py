"""Runs other people's code in a process of its own, with limits. This is not a sandbox."""

import atexit
import os
import pickle
import signal
import subprocess
import sys
from contextlib import suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from hanoi_anim.programs.examiner import Question
from hanoi_anim.programs.execution import Failure
from hanoi_anim.programs.finding import Finding
from hanoi_anim.support.machine import child_environment

MAX_SECONDS = 10
MAX_MEGABYTES = 1
_START = "from hanoi_anim.programs.child import serve; serve()"


def examine_apart(question: Question, neighbours: Path) -> Finding:
    """The program can import the modules in the folder `neighbours`."""
    with TemporaryDirectory(prefix="hanoi-anim-", ignore_cleanup_errors=True) as scratch:
        folder, answer = Path(scratch, "empty"), Path(scratch, "finding")
        folder.mkdir()
        with subprocess.Popen(
            [sys.executable, "-P", "-B", "-c", _START],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            cwd=folder,
            env=child_environment(),
            start_new_session=True,
        ) as child:
            # For Ctrl-C while another thread waits here.
            atexit.register(end := partial(_end, child))
            try:
                assert child.stdin
                pickle.dump((question, neighbours.absolute(), answer, MAX_SECONDS), child.stdin)
                child.stdin.flush()
                status = child.wait(MAX_SECONDS)
            except subprocess.TimeoutExpired:
                return Finding(crash=Failure("endless", None, "time"))
            finally:
                end()
                atexit.unregister(end)
        if not answer.exists():
            return Finding(crash=Failure("error", None, "SystemExit", str(status)))
        finding: Finding = pickle.loads(answer.read_bytes())
        return finding


def _end(child: "subprocess.Popen[bytes]") -> None:
    """With whatever it started."""
    child.kill()
    if sys.platform != "win32":
        with suppress(OSError):
            os.killpg(child.pid, signal.SIGKILL)
