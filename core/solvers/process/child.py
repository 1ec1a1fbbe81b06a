"""The child process: it reads jobs from a pipe, and holds its worker to their limits."""

import os
import pickle
import queue
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from time import monotonic, process_time, sleep, thread_time  # the real `sleep`
from typing import NoReturn

from core import language
from core.solvers.failures import OUT_OF_MEMORY, TIMED_OUT, Failure, describe, our_failure
from core.solvers.jobs import Result, SolverJob
from core.solvers.loading import standins
from core.solvers.loading.code import StatementKey
from core.solvers.process import confinement, messages
from core.solvers.process.confinement import TOP
from core.solvers.process.messages import Phase
from core.solvers.process.stuck import stuck_at
from core.solvers.process.worker import Worker

_POLL_SECONDS = 0.05


class Child:
    """One thread listens, one serves, and the first watches the time and the memory."""

    def __init__(self, file: str, scratch: str) -> None:
        # The pipes move out of the way, and whatever the student's code prints is dropped.
        self.jobs, self.replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        nowhere = os.open(os.devnull, os.O_RDWR)
        for stream in range(3):
            os.dup2(nowhere, stream)
        self.scratch, self.folders = scratch, _private_folders(file, scratch)
        self.worker, self.waiting = Worker(file, self.limit), queue.SimpleQueue[SolverJob]()
        self.sending, self.timing = threading.RLock(), threading.Lock()
        self.phase: Phase | None = None
        self.began = 0.0, 0.0
        """When the phase did: by the processor, and by the wall."""
        self.spent = 0.0
        """The seconds that the latest phase used."""

    def listen(self) -> None:
        """Read jobs even while one runs: on every platform, the pipe ends if the runner dies."""
        try:
            while True:
                self.waiting.put(pickle.load(self.jobs))
        finally:
            self.leave()

    def serve(self) -> None:
        try:
            while True:
                job = self.waiting.get()
                language.use(job.wording)
                self.send(replace(self.worker.run(job), seconds=self.spent))
        except MemoryError:
            self.send(Result(failure=OUT_OF_MEMORY, child_ends=True))
        except Exception as error:
            self.send(Result(failure=our_failure(describe(error)), child_ends=True))
        finally:
            self.leave()

    def send(self, message: Phase | Result | str) -> None:
        """A text says what was refused."""
        with self.sending:
            self.replies.write(messages.dumps(message, self.folders))
            self.replies.flush()

    @contextmanager
    def limit(self, seconds: float, statement: StatementKey | None = None) -> Iterator[None]:
        """Hold the block to a budget. That of a block around it stands still meanwhile."""
        outer, (processor, wall) = self.phase, self.began
        with self.timing:  # once time is up, no further block begins and takes the blame
            self.phase, self.began = Phase(seconds, statement), (process_time(), monotonic())
        start = self.began
        try:
            self.send(self.phase)  # in case this process dies in it
            yield
        finally:
            with self.timing:
                self.spent = process_time() - self.began[0]
                self.began = processor + process_time() - start[0], wall + monotonic() - start[1]
                self.phase = outer
            if statement:
                self.send(outer or Phase(seconds))

    def watch(self) -> Failure:
        """Wait until a limit is passed.

        It counts processor time, so that a busy machine makes nobody's solver too slow. A solver
        that blocks uses none, so it is held to the wall's.
        """
        worked, idle_polls = 0.0, 0
        while True:
            sleep(_POLL_SECONDS)
            self.timing.acquire()  # kept on return, so that a late answer is never sent as well
            before, worked = worked, process_time() - thread_time()
            is_idle = self.phase and worked - before < _POLL_SECONDS / 100
            idle_polls = idle_polls + 1 if is_idle else 0
            if self.phase:
                used = process_time() - self.began[0]
                waited = monotonic() - self.began[1] if idle_polls > 10 else 0
                if max(used, waited) > self.phase.seconds:
                    return TIMED_OUT
                if confinement.is_over_memory():
                    return OUT_OF_MEMORY
            self.timing.release()

    def leave(self) -> NoReturn:
        """End this process. Nothing else stops a thread that is stuck."""
        import shutil  # most children are killed first

        with suppress(OSError):  # Windows cannot remove a working folder
            os.chdir(os.path.dirname(self.scratch) if sys.platform == "win32" else self.scratch)
        # A runner that was killed cannot do this. Under Landlock, the empty folder stays.
        shutil.rmtree(self.scratch, ignore_errors=True)
        os._exit(0)


def _private_folders(file: str, scratch: str) -> dict[str, str]:
    """What stands for each folder in a message. The system's own, such as /usr, tell nothing."""
    teachers = (*sys.path, sys.prefix, sys.base_prefix, os.path.expanduser("~"))
    folders = {folder: "…" for folder in (*teachers, scratch) if folder.count(os.sep) > 1}
    folders |= {os.path.dirname(file): ".", confinement.home_for(scratch): "~"}
    return folders | {repr(folder)[1:-1]: folders[folder] for folder in folders}  # as errors quote


def main() -> None:
    original, file, scratch = sys.argv[-3:]
    sys.argv, sys.dont_write_bytecode = [file], True
    sys.orig_argv.clear()
    readable = confinement.libraries(private=[original, os.getcwd()])
    confinement.limit_resources()
    child = Child(file, scratch)
    sys.path += [os.path.dirname(file), os.path.join(scratch, TOP)]
    os.chdir(os.path.dirname(file))
    standins.disable_pauses()
    confinement.confine(scratch, readable, child.send)
    with suppress(ValueError, RuntimeError):
        threading.stack_size(confinement.STACK)
    serving = threading.Thread(target=child.serve, daemon=True)
    serving.start()
    threading.stack_size(0)
    threading.Thread(target=child.listen, daemon=True).start()
    try:
        failure = replace(child.watch(), place=stuck_at(serving.ident or 0, child.worker.code))
        child.send(replace(child.worker.halted(failure), child_ends=True))
    finally:
        child.leave()
