"""A child process in a scratch folder, which leaves nothing behind."""

import os
import pickle
import queue
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path

from core.solvers.failures import describe, our_failure
from core.solvers.jobs import Phase, Result, SolverJob
from core.solvers.process.confinement import ROOT, Refusal
from core.solvers.process.messages import Reader
from core.solvers.process.scratch import ClassFiles, make_copy

# -P keeps the working folder off the path, and a checkout that is not installed goes on it.
# At the usual threshold, looking for garbage is a tenth of the time that a child takes to start.
_COMMAND = (
    "import gc, sys; sys.path.append(sys.argv[1]); gc.set_threshold(50_000); "
    "from core.solvers.process.child import main; main()"
)
_SETTINGS = {
    "PYTHONHASHSEED": "0",  # a run must repeat, also with strings in sets
    "PYTHONWARNINGS": "ignore",
    "PYTHONUTF8": "1",
}
_TO_START = (  # what Python needs to find itself and its libraries
    *("PYTHONHOME", "PYTHONPATH", "PYTHONUSERBASE", "HOME", "APPDATA", "USERPROFILE"),
    *("SYSTEMROOT", "PATH", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH"),
)


class Process:
    """The runner's end of a child."""

    def __init__(self, file: str, files: ClassFiles) -> None:
        self._scratch = os.path.realpath(tempfile.mkdtemp(prefix="mazescope-"))
        copy = make_copy(Path(file), files, Path(self._scratch))
        kept = {name: os.environ[name] for name in _TO_START if name in os.environ}
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-c", _COMMAND, ROOT, file, copy, self._scratch],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=kept | _SETTINGS,
            start_new_session=True,
        )
        # Pipes cannot be read with a time limit on Windows, and queues can.
        self._messages: queue.SimpleQueue[Phase | Refusal | Result | None] = queue.SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()

    def send(self, job: SolverJob) -> None:
        assert self._child.stdin
        with suppress(OSError):  # it has died, which `receive` will tell
            self._child.stdin.write(pickle.dumps(job))
            self._child.stdin.flush()

    def receive(self, seconds: float) -> Phase | Refusal | Result | None:
        """The next message, or None if none comes in time. Raises EOFError once none can."""
        try:
            if message := self._messages.get(timeout=seconds):
                return message
        except queue.Empty:
            return None
        raise EOFError

    def close(self) -> str:
        """End it and all that it started, and say how it ended."""
        assert self._child.stdin
        try:
            self._kill_process_tree()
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
            except EOFError:
                pass
            except Exception as error:
                self._messages.put(Result(failure=our_failure(describe(error)), child_ends=True))
        self._messages.put(None)

    def _kill_process_tree(self) -> None:
        pid = self._child.pid
        if sys.platform == "win32":
            if self._child.poll() is None:
                subprocess.run(["taskkill", "/F", "/T", "/PID", str(pid)], capture_output=True)
                self._child.kill()
            return
        with suppress(OSError):
            os.killpg(pid, signal.SIGKILL)
