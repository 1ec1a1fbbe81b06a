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

from core.solvers.failures import NO_ANSWER, OUT_OF_MEMORY, Failure, FailureKind
from core.solvers.loading import standins
from core.solvers.process import limits, windows
from core.solvers.process.jobs import Phase, Result, SolverJob, StatementKey
from core.solvers.process.stuck import stuck_at
from core.solvers.process.worker import Worker


class Child:
    def __init__(self, file: str, scratch: str) -> None:
        # The pipes move out of the way, and whatever the student's code prints is dropped.
        self.jobs, self.replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        nowhere = os.open(os.devnull, os.O_RDWR)
        for stream in range(3):
            os.dup2(nowhere, stream)
        self.pid, self.send_lock = os.getpid(), threading.Lock()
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
                result = self.worker.run(self.waiting.get())
                self.send(replace(result, seconds=self.time_limit.spent))
        finally:
            limits.leave(self.scratch)

    def send(self, message: Phase | Result) -> None:
        if os.getpid() != self.pid:  # the student's code has forked
            os._exit(0)
        with self.send_lock:
            self.replies.write(pickle.dumps(message))
            self.replies.flush()

    @contextmanager
    def phase(self, seconds: float, statement_key: StatementKey | None) -> Iterator[None]:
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


def main() -> None:
    file, scratch = sys.argv[-2:]
    pause = time.sleep  # before it is disabled
    sys.argv, sys.dont_write_bytecode = [file], True
    sys.path.append(os.path.dirname(file))
    os.chdir(scratch)
    limits.limit_resources()
    windows.kill_descendants_on_exit()
    standins.disable_pauses()
    child = Child(file, scratch)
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
