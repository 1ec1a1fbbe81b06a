"""Slow work on threads. A job has a slot, and a newer job in the slot replaces the older."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from math import inf
from typing import NamedTuple, NoReturn, TypeVar

from core import progress
from core.errors import MazescopeError
from core.language import N_, _

T = TypeVar("T")
Callback = Callable[[], object]
# fmt: off
TASKS = (
    N_("loading"), N_("reading"), N_("generating"), N_("searching"), N_("indexing"),
    N_("judging the estimates"), N_("scaling down"), N_("comparing"), N_("saving"),
    N_("exporting"), N_("drawing"),
)
# fmt: on
"""Slots and reported tasks, marked here as the title bar translates them."""


class Progress(NamedTuple):
    task: str
    share: float = 0


class _JobCancelled(BaseException):
    """Unwinds a job that nobody waits for. No `except Exception` on the way may swallow it."""


@dataclass(eq=False)
class _RunningJob:
    progress: Progress
    began: float
    thread: threading.Thread | None = None


class Jobs:
    """`deliver` must run a callback on the thread that owns the state."""

    def __init__(self, deliver: Callable[[Callback], object], now: Callable[[], float]) -> None:
        self._deliver, self._now = deliver, now
        self._slots: dict[str, _RunningJob] = {}
        self._threads: list[threading.Thread] = []

    def __contains__(self, slot: str) -> bool:
        return slot in self._slots

    @property
    def busy(self) -> bool:
        return bool(self._slots)

    @property
    def progress(self) -> Progress | None:
        """The progress of the newest job that has run long enough to be noticed."""
        noticed = [job for job in self._slots.values() if self._now() - job.began > 0.15]
        return noticed[-1].progress if noticed else None

    def start(
        self,
        slot: str,
        work: Callable[[], T],
        done: Callable[[T], object],
        failed: Callable[[MazescopeError], object],
        shown: bool = True,
    ) -> None:
        """The slot's name is the task that is `shown` until the work reports its own."""
        self.cancel(slot)
        job = self._slots[slot] = _RunningJob(Progress(slot), self._now() if shown else inf)

        def is_wanted() -> bool:
            return self._slots.get(slot) is job

        def listen(task: str, finished: int, total: int) -> None:
            if not is_wanted():
                raise _JobCancelled
            job.progress = Progress(task, finished / max(total, 1))

        def finish(outcome: Callback) -> None:
            if is_wanted():
                del self._slots[slot]
                outcome()

        def run() -> None:
            outcome: Callback
            try:
                with progress.listening(listen):
                    outcome = partial(done, work())
            except _JobCancelled:
                return
            except MazescopeError as error:
                outcome = partial(failed, error)
            except MemoryError:
                outcome = partial(failed, MazescopeError(_("out of memory; try a smaller maze")))
            except OSError as error:
                outcome = partial(failed, MazescopeError(str(error)))
            except Exception as bug:
                outcome = partial(reraise, bug)
            if is_wanted():  # after `close`, there may be no app to deliver to
                self._deliver(partial(finish, outcome))

        # A daemon, unlike Textual's workers, so that a stalled read cannot hold up quitting.
        thread = job.thread = threading.Thread(target=run, name=slot, daemon=True)
        self._threads = [other for other in self._threads if other.is_alive()] + [thread]
        thread.start()

    def interim(self, slot: str, callback: Callback) -> None:
        """For a job's own thread: deliver something before the job ends, unless it is replaced."""
        thread = threading.current_thread()

        def unless_replaced() -> None:
            if slot in self._slots and self._slots[slot].thread is thread:
                callback()

        self._deliver(unless_replaced)

    def cancel(self, slot: str) -> None:
        self._slots.pop(slot, None)

    def close(self) -> None:
        """Cancel everything, and give it a moment to clear away its half-written files."""
        self._slots.clear()
        deadline = time.monotonic() + 2
        for thread in self._threads:
            thread.join(max(0, deadline - time.monotonic()))


def reraise(error: Exception) -> NoReturn:
    raise error
