"""Running solvers in this process, for tests of verdicts: starting a child takes most of the time.

There are no limits here, so it is for one file at a time, and for solvers that end.
"""

import pickle
import random
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, nullcontext
from pathlib import Path
from unittest.mock import patch

from core.solvers.process import confinement, runner
from core.solvers.process.scratch import make_copy
from core.solvers.process.worker import Worker


class InProcess:
    """Stands in for a `Process`."""

    def __init__(self, file, files):
        self.scratch = tempfile.TemporaryDirectory()
        copy = make_copy(Path(file), files, Path(self.scratch.name))
        self.folder, self.before = copy.parent, dict(sys.modules)
        self.worker = Worker(str(copy), lambda seconds, statement_key=None: nullcontext())
        self.thread = ThreadPoolExecutor(1)

    def send(self, job):
        self.job = job

    def receive(self):
        depth = sys.getrecursionlimit()
        try:
            return pickle.loads(
                pickle.dumps(self.thread.submit(self.worker.run, self.job).result())
            )
        finally:
            sys.setrecursionlimit(depth)

    def close(self):
        self.thread.shutdown()
        for name in ["__main__", *(file.stem for file in self.folder.glob("*.py"))]:
            sys.modules.pop(name, None)
            if name in self.before:
                sys.modules[name] = self.before[name]
        self.scratch.cleanup()


@contextmanager
def solvers_in_process():
    stack_size, state = threading.stack_size(confinement.STACK), random.getstate()
    try:
        with (
            patch.object(runner, "Process", InProcess),
            patch.object(time, "sleep", lambda seconds: None),
        ):
            yield
    finally:
        threading.stack_size(stack_size)
        random.setstate(state)
