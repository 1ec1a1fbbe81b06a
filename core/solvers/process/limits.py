"""The environment of a child process, and its limits of time and memory."""

import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import NoReturn

from core.solvers.failures import FailureKind
from core.solvers.jobs import MEMORY

STACK = 120 << 20
"""Bytes for the thread that runs a solver, which may recurse once for every cell."""
_LARGEST_FILE = 32 << 20
_POLL_SECONDS = 0.05
_SETTINGS = {
    "SDL_VIDEODRIVER": "dummy",
    "MPLBACKEND": "agg",
    "OPENBLAS_NUM_THREADS": "1",  # each thread's memory would count
}


def set_environment(scratch: str, home: str) -> None:
    """Drop even those of the teacher's variables that Python needed to start."""
    for name in os.environ.keys() - {"SYSTEMROOT"}:
        del os.environ[name]
    os.environ.update(_SETTINGS, HOME=home, USERPROFILE=home)
    os.environ.update(TMPDIR=scratch, TEMP=scratch, TMP=scratch)


def limit_resources() -> None:
    if sys.platform != "win32":
        import resource

        for kind, most in (
            (resource.RLIMIT_DATA, MEMORY + STACK),
            (resource.RLIMIT_FSIZE, _LARGEST_FILE),
            (resource.RLIMIT_CORE, 0),
        ):
            with suppress(ValueError, OSError):  # it is lower already
                resource.setrlimit(kind, (most, most))


class TimeLimit:
    """Counts processor time, so that a busy machine makes nobody's solver too slow."""

    def __init__(self) -> None:
        self._budget: tuple[float, float] | None = None
        """When time is up: by the processor, and by the wall."""
        self._lock = threading.Lock()
        self.spent = 0.0
        """The seconds that the latest block used of its budget."""

    @contextmanager
    def allowing(self, seconds: float) -> Iterator[None]:
        """Give the block a budget. That of a block around it stands still meanwhile."""
        outer, began = self._budget, (time.process_time(), time.monotonic())
        with self._lock:  # once time is up, no further block begins and takes the blame
            self._budget = began[0] + seconds, began[1] + seconds
        try:
            yield
        finally:
            with self._lock:
                used, passed = time.process_time() - began[0], time.monotonic() - began[1]
                self.spent = began[0] + used + seconds - self._budget[0]
                self._budget = outer and (outer[0] + used, outer[1] + passed)

    def watch(self, pause: Callable[[float], None]) -> FailureKind:
        """Wait until a limit is passed.

        A solver that blocks uses no processor time, so it is held to the wall's.
        """
        worked, idle_polls = 0.0, 0
        while True:
            pause(_POLL_SECONDS)
            self._lock.acquire()  # kept on return, so that a late answer is never sent as well
            now = time.process_time()
            before, worked = worked, now - time.thread_time()
            idle_polls = idle_polls + 1 if worked - before < _POLL_SECONDS / 100 else 0
            if (budget := self._budget) is None:
                idle_polls = 0
            elif now > budget[0] or (time.monotonic() > budget[1] and idle_polls > 10):
                return FailureKind.TIMEOUT
            elif _over_memory():
                return FailureKind.MEMORY
            self._lock.release()


def _over_memory() -> bool:
    if sys.platform == "darwin":  # it does not enforce RLIMIT_DATA
        import resource

        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss > MEMORY
    return False


def leave(scratch: str) -> NoReturn:
    """End this process, whatever threads still run."""
    import shutil

    with suppress(OSError):  # Windows cannot remove a working folder
        os.chdir(os.path.dirname(scratch) if sys.platform == "win32" else scratch)
    # A runner that was killed cannot do this. Under Landlock, the empty folder stays.
    shutil.rmtree(scratch, ignore_errors=True)
    os._exit(0)
