"""Runs whole processes, cold and side by side."""

import os
import shlex
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median
from typing import NamedTuple

BIN = Path(sys.executable).parent
# A child inherits its parent's peak memory, so it is started from a process that has used none.
_LAUNCHER = """
import resource, subprocess, sys, time
began = time.perf_counter()
subprocess.run(sys.argv[1:], stdout=sys.stderr, check=True)
print(time.perf_counter() - began, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    """The peak of the largest process."""


class Bench:
    def __init__(self, folder, rounds):
        self.folder, self.rounds = folder, rounds

    def run(self, line, cache=None, **variables):
        program, *arguments = shlex.split(line)
        cache = cache or tempfile.mkdtemp(dir=self.folder)
        environment = os.environ | variables | {"HANOI_ANIM_CACHE": str(cache), "LC_ALL": "C.UTF-8"}
        done = subprocess.run(
            [sys.executable, "-c", _LAUNCHER, BIN / program, *arguments],
            cwd=self.folder,
            env=environment,
            capture_output=True,
            text=True,
        )
        if done.returncode:
            sys.exit(f"{line}\n{done.stderr}")
        seconds, peak = map(float, done.stdout.split())
        return Cost(seconds, peak / (2**20 if sys.platform == "darwin" else 2**10))

    def side_by_side(self, *contenders):
        """Each contender's median, taking turns so that a busy spell slows them all alike."""
        rounds = [[contender() for contender in contenders] for _ in range(self.rounds)]
        return [Cost(*map(median, zip(*costs, strict=True))) for costs in zip(*rounds, strict=True)]
