"""Worker processes, as the parent sees them.

Not multiprocessing, whose workers import the caller's script again and cannot be sent a class
that a notebook defines.
"""

import pickle
import subprocess
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import Any

import cloudpickle

from hanoi_anim.support.errors import InputError, RenderError
from hanoi_anim.support.machine import child_environment

# Ctrl-C reaches the whole process group; the parent alone decides what happens then.
_START = """import signal; signal.signal(signal.SIGINT, signal.SIG_IGN)
from hanoi_anim.render.worker import serve; serve()"""
_POLL_SECONDS = 0.2
_STARTED_AT_ONCE = 4
# Left to itself, glibc keeps each closed encoder's frames in its heap, which grows with the clip.
_ALLOCATOR = {"MALLOC_MMAP_THRESHOLD_": "3300000", "MALLOC_TRIM_THRESHOLD_": "16000000"}


class Pool:
    """Starts no process until there is a task, and ends only those that it started."""

    def __init__(self, size: int, scratch: Path) -> None:
        self.size, self._scratch = size, scratch
        self._threads = ThreadPoolExecutor(size)
        self._workers: list[subprocess.Popen[bytes]] = []
        self._idle: SimpleQueue[subprocess.Popen[bytes]] = SimpleQueue()

    def map(
        self,
        task: str,
        calls: Sequence[tuple[object, ...]],
        progress: Callable[[int], None] = lambda frames: None,
    ) -> list[Any]:
        """Runs a function of `tasks.py` for each tuple of arguments."""
        # Workers are slow to start: those not needed yet get ready for the drawing meanwhile.
        while calls and len(self._workers) < min(self.size, max(len(calls), _STARTED_AT_ONCE)):
            self._start_worker()
        frames = [0] * len(calls)

        def run(index: int, message: bytes) -> Any:
            worker = self._idle.get()
            assert worker.stdin and worker.stdout
            try:
                pickle.dump(message, worker.stdin)
                worker.stdin.flush()
                while (reply := pickle.load(worker.stdout)) is None:
                    frames[index] += 1
            except (EOFError, OSError, pickle.UnpicklingError) as error:
                raise RenderError(
                    "A worker died, perhaps for lack of memory, and nothing was written. "
                    "Try --jobs 1."
                ) from error
            finally:
                self._idle.put(worker)
            if isinstance(reply, Exception):
                raise reply
            return reply[0]

        try:
            messages = [cloudpickle.dumps((task, arguments)) for arguments in calls]
        except (TypeError, pickle.PicklingError) as error:
            raise InputError(
                f"The scene uses a global that cannot be sent to a worker: {error}. "
                "Create it inside construct."
            ) from error
        futures = [self._threads.submit(run, *numbered) for numbered in enumerate(messages)]
        pending = set(futures)
        while pending:
            finished, pending = wait(pending, _POLL_SECONDS, FIRST_EXCEPTION)
            for future in finished:
                future.result()
            progress(sum(frames))
        return [future.result() for future in futures]

    def close(self) -> None:
        for worker in self._workers:
            worker.kill()
        self._threads.shutdown(cancel_futures=True)
        for worker in self._workers:
            with suppress(OSError), worker:
                pass

    def _start_worker(self) -> None:
        folder = self._scratch / f"worker-{len(self._workers)}"
        folder.mkdir()
        worker = subprocess.Popen(
            [sys.executable, "-P", "-c", _START, folder],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=_ALLOCATOR | child_environment(),
        )
        self._workers.append(worker)
        self._idle.put(worker)
