"""The child process: it reads jobs from a pipe, and holds its worker to their limits."""

import os
import pickle
import queue
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace

from core import language
from core.solvers.failures import (
    NO_ANSWER,
    OUT_OF_MEMORY,
    Failure,
    FailureKind,
    describe,
    our_failure,
)
from core.solvers.jobs import Phase, Result, SolverJob
from core.solvers.loading import standins
from core.solvers.loading.program import StatementKey
from core.solvers.process import confinement, limits, messages
from core.solvers.process.confinement import TOP, Refusal
from core.solvers.process.stuck import stuck_at
from core.solvers.process.worker import Worker


class Child:
    def __init__(self, file: str, scratch: str, folders: dict[str, str]) -> None:
        # The pipes move out of the way, and whatever the student's code prints is dropped.
        self.jobs, self.replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        nowhere = os.open(os.devnull, os.O_RDWR)
        for stream in range(3):
            os.dup2(nowhere, stream)
        self.folders, self.send_lock = folders, threading.RLock()
        self.time_limit, self.scratch = limits.TimeLimit(), scratch
        self.phases: list[Phase] = []
        self.worker = Worker(file, self.phase)
        self.waiting: queue.SimpleQueue[SolverJob] = queue.SimpleQueue()

    def listen(self) -> None:
        """Read jobs even while one runs: on every platform, the pipe ends if the runner dies."""
        try:
            while True:
                self.waiting.put(pickle.load(self.jobs))
        finally:
            limits.leave(self.scratch)

    def serve(self) -> None:
        try:
            while True:
                job = self.waiting.get()
                language.use(job.wording)
                result = self.worker.run(job)
                self.send(replace(result, seconds=self.time_limit.spent))
        except MemoryError:
            self.send(Result(failure=Failure(FailureKind.MEMORY, OUT_OF_MEMORY), child_ends=True))
        except Exception as error:
            self.send(Result(failure=our_failure(describe(error)), child_ends=True))
        finally:
            limits.leave(self.scratch)

    def send(self, message: Phase | Refusal | Result) -> None:
        with self.send_lock:
            self.replies.write(messages.dumps(message, self.folders))
            self.replies.flush()

    @contextmanager
    def phase(self, seconds: float, statement_key: StatementKey | None = None) -> Iterator[None]:
        """Hold the block to a budget, and tell the runner, in case this process dies in it."""
        self.phases.append(Phase(seconds, statement_key))
        try:
            with self.time_limit.allowing(seconds):
                self.send(self.phases[-1])
                yield
        finally:
            self.phases.pop()
            if statement_key:
                self.send(self.phases[-1] if self.phases else Phase(seconds))

    def give_up(self, kind: FailureKind, thread: int, pause: Callable[[float], None]) -> None:
        """Report where the worker's thread is stuck. Only the end of the process can stop it."""
        cause = NO_ANSWER if kind is FailureKind.TIMEOUT else OUT_OF_MEMORY
        failure = Failure(kind, cause, stuck_at(thread, self.worker.code, pause))
        self.send(replace(self.worker.stopped(failure, pause), child_ends=True))


def _private_folders(file: str, scratch: str) -> dict[str, str]:
    """What stands for each folder in a message. The system's own, such as /usr, tell nothing."""
    teachers = (*sys.path, sys.prefix, sys.base_prefix, os.path.expanduser("~"))
    folders = {folder: "…" for folder in (*teachers, scratch) if folder.count(os.sep) > 1}
    folders |= {os.path.dirname(file): ".", confinement.home_for(scratch): "~"}
    return folders | {repr(folder)[1:-1]: folders[folder] for folder in folders}  # as errors quote


def main() -> None:
    original, file, scratch = sys.argv[-3:]
    pause = time.sleep  # before it is disabled
    sys.argv, sys.dont_write_bytecode = [file], True
    sys.orig_argv.clear()
    readable = confinement.libraries(private=[original, os.getcwd()])
    folders = _private_folders(file, scratch)
    sys.path += [os.path.dirname(file), os.path.join(scratch, TOP)]
    os.chdir(os.path.dirname(file))
    limits.set_environment(scratch, confinement.home_for(scratch))
    limits.limit_resources()
    standins.disable_pauses()
    child = Child(file, scratch, folders)
    confinement.confine(scratch, readable, child.send)
    with suppress(ValueError, RuntimeError):
        threading.stack_size(limits.STACK)
    serving = threading.Thread(target=child.serve, daemon=True)
    serving.start()
    threading.stack_size(0)
    threading.Thread(target=child.listen, daemon=True).start()
    try:
        child.give_up(child.time_limit.watch(pause), serving.ident or 0, pause)
    finally:
        limits.leave(scratch)
