"""What a child process needs to know of this one."""

import os
import sys
from pathlib import Path


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def child_environment() -> dict[str, str]:
    """Children already fill the cores. They import from wherever the caller does."""
    paths = os.pathsep.join(str(Path(path).absolute()) for path in sys.path)
    return {"OPENBLAS_NUM_THREADS": "1", **os.environ, "PYTHONPATH": paths}
