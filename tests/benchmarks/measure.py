"""Runs whole processes, cold and side by side."""

import os
import shlex
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

BIN = Path(sys.executable).parent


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
        with tempfile.TemporaryFile() as log:
            began = time.perf_counter()
            process = subprocess.Popen(
                [BIN / program, *arguments],
                cwd=self.folder,
                env=environment,
                stdout=log,
                stderr=log,
            )
            _, status, usage = os.wait4(process.pid, 0)
            seconds = time.perf_counter() - began
            if status:
                log.seek(0)
                sys.exit(f"{line}\n{log.read().decode()}")
        return Cost(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))

    def side_by_side(self, *contenders):
        """Each contender's median, taking turns so that a busy spell slows them all alike."""
        rounds = [[contender() for contender in contenders] for _ in range(self.rounds)]
        return [Cost(*map(median, zip(*costs, strict=True))) for costs in zip(*rounds, strict=True)]
