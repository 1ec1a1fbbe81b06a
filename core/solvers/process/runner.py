"""Running jobs for one student's file, with a new child process whenever the last one is lost."""

import os
import pickle
import queue
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections import defaultdict
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Self

from core import progress
from core.language import N_, _
from core.solvers.failures import TIMED_OUT, Failure, FailureKind, describe, our_failure
from core.solvers.jobs import Result, SolverJob
from core.solvers.loading.code import StatementKey
from core.solvers.process.confinement import ROOT
from core.solvers.process.messages import Phase, Reader
from core.solvers.process.scratch import ClassFiles, make_copy

MOST_AVOIDED = 5
"""After so many top-level statements have hung or crashed, the file is given up."""
_UNENDING = Failure(FailureKind.TIMEOUT, N_("it did not end"))
_MOST_REFUSALS = 3
_FROM_OUTSIDE = ("SIGKILL", "SIGTERM")
# -P keeps the working folder off the path, and a checkout that is not installed goes on it.
# At the usual threshold, looking for garbage is a tenth of the time that a child takes to start.
_COMMAND = (
    "import gc, sys; sys.path.append(sys.argv[1]); gc.set_threshold(50_000); "
    "from core.solvers.process.child import main; main()"
)
# The seed lets a run repeat, also with strings in sets.
_SETTINGS = {"PYTHONHASHSEED": "0", "PYTHONWARNINGS": "ignore", "PYTHONUTF8": "1"}
_TO_START = (  # what Python needs to find itself and its libraries
    *("PYTHONHOME", "PYTHONPATH", "PYTHONUSERBASE", "HOME", "APPDATA", "USERPROFILE"),
    *("SYSTEMROOT", "PATH", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"),
)


class Runner:
    """Use it in a `with` block, which ends the child."""

    def __init__(self, file: str, files: ClassFiles | None = None) -> None:
        self.file, self.files = file, files or ClassFiles()
        self.refused = defaultdict[str, list[str]](list)
        """The first few things that each solver tried to do outside its scratch copy."""
        self._process: Process | None = None
        self._avoided: dict[StatementKey, Failure] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self._end()

    def run(self, job: SolverJob) -> Result:
        """The job's result. A top-level statement that hangs or kills the child is left out."""
        while True:
            result, statement = self._attempt(replace(job, avoided=self._avoided))
            if not (statement and result.failure) or len(self._avoided) >= MOST_AVOIDED:
                return result
            late = result.failure.kind is FailureKind.TIMEOUT
            self._avoided[statement] = _UNENDING if late else result.failure

    def _attempt(self, job: SolverJob) -> tuple[Result, StatementKey | None]:
        """The result, and the top-level statement in which the child was lost, if any."""
        # The child keeps its own time. Ours is for one that is stuck where no thread can run.
        grace = 5 + (job.problem.state_count or 0) / 500
        process = self._process = self._process or Process(self.file, self.files)
        process.send(job)
        began = since = time.monotonic()
        phase = starting = Phase(job.seconds + 10)
        message = None
        while not isinstance(message, Result | Exception):
            if (now := time.monotonic()) > since + 2 * phase.seconds + grace:
                break
            task = N_("running {file}", file=Path(self.file).name)
            progress.report(task, round(10 * (now - began)), round(10 * job.seconds) + 1)
            if isinstance(message := process.receive(), Phase):
                phase, since = message, time.monotonic()
            elif isinstance(message, str):
                refused = self.refused[job.task.name]
                if message not in refused and len(refused) < _MOST_REFUSALS:
                    refused.append(message)
        if isinstance(message, Result) and not message.child_ends:
            return message, None
        how = self._end()
        if isinstance(message, Result):
            return message, phase.statement
        if isinstance(message, Exception) and not isinstance(message, EOFError):
            return Result(failure=our_failure(describe(message))), None
        has_died = isinstance(message, EOFError)
        if phase is starting or (has_died and how in _FROM_OUTSIDE):
            return Result(failure=our_failure(how if has_died else TIMED_OUT.words)), None
        died = Failure(FailureKind.CRASH, _("it brought Python down ({how})").format(how=how))
        return Result(failure=died if has_died else TIMED_OUT), phase.statement

    def _end(self) -> str:
        process, self._process = self._process, None
        return process.close() if process else ""


class Process:
    """A child in a scratch folder, which leaves nothing behind."""

    def __init__(self, file: str, files: ClassFiles) -> None:
        self._scratch = os.path.realpath(tempfile.mkdtemp(prefix="mazescope-"))
        copy = make_copy(Path(file), files, Path(self._scratch))
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-c", _COMMAND, ROOT, file, copy, self._scratch],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={name: os.environ[name] for name in _TO_START if name in os.environ} | _SETTINGS,
            start_new_session=True,
        )
        # Pipes cannot be read with a time limit on Windows, and queues can.
        self._messages = queue.SimpleQueue[object]()
        threading.Thread(target=self._listen, daemon=True).start()

    def send(self, job: SolverJob) -> None:
        assert self._child.stdin
        with suppress(OSError):  # it has died, which `receive` will tell
            self._child.stdin.write(pickle.dumps(job))
            self._child.stdin.flush()

    def receive(self) -> object:
        """The next message, the error that ended the reading, or None if neither comes soon."""
        with suppress(queue.Empty):
            return self._messages.get(timeout=0.05)
        return None

    def close(self) -> str:
        """End it and all that it started, and say how it ended."""
        assert self._child.stdin
        pid = self._child.pid
        try:
            if sys.platform != "win32":
                with suppress(OSError):
                    os.killpg(pid, signal.SIGKILL)
            elif self._child.poll() is None:
                subprocess.run(["taskkill", "/F", "/T", "/PID", str(pid)], capture_output=True)
                self._child.kill()
            status = self._child.wait()
        finally:
            with suppress(OSError):
                self._child.stdin.close()
            shutil.rmtree(self._scratch, ignore_errors=True)
        with suppress(ValueError):
            return signal.Signals(-status).name
        return f"exit status {status}"

    def _listen(self) -> None:
        assert self._child.stdout
        with self._child.stdout as pipe:
            try:
                while True:
                    self._messages.put(Reader(pipe).load())
            except Exception as error:
                self._messages.put(error)
