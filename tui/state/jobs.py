"""Slow work on threads. A job has a slot, and a newer job in the slot replaces the older."""

import asyncio
import threading
import time
import types
from collections.abc import Awaitable, Callable, Generator
from concurrent.futures import Future
from dataclasses import dataclass
from math import inf
from typing import TypeVar

from core import progress
from core.errors import MazescopeError
from core.language import N_, _

T = TypeVar("T")
TASKS = (
    N_("loading"), N_("reading"), N_("generating"), N_("searching"), N_("indexing"),
    N_("judging the estimates"), N_("scaling down"), N_("comparing"), N_("saving"),
    N_("exporting"), N_("drawing"),
)  # fmt: skip
"""Slots and reported tasks, marked here as the title bar translates them."""


@dataclass(eq=False)
class Job:
    began: float
    task: str
    share: float = 0


class Jobs:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self.slots: dict[str, Job] = {}
        self._threads: list[threading.Thread] = []

    @property
    def noticed(self) -> Job | None:
        """The newest job that has run long enough for that."""
        noticed = [job for job in self.slots.values() if self._now() - job.began > 0.15]
        return noticed[-1] if noticed else None

    def run(self, slot: str, work: Callable[[], T], shown: bool = True) -> Awaitable[T]:
        """Begin at once. If the job loses its slot, it and whoever awaits it are cancelled.

        The slot's name is the task that is `shown` until the work reports its own.
        """
        job = self.slots[slot] = Job(self._now() if shown else inf, slot)
        outcome = Future[T]()
        outcome.set_running_or_notify_cancel()

        def listen(task: str, finished: int, total: int) -> None:
            if self.slots.get(slot) is not job:
                raise asyncio.CancelledError
            job.task, job.share = task, finished / max(total, 1)

        def on_thread() -> None:
            try:
                with progress.listening(listen):
                    outcome.set_result(work())
            except MemoryError:
                outcome.set_exception(MazescopeError(_("out of memory; try a smaller maze")))
            except OSError as error:
                outcome.set_exception(MazescopeError(str(error)))
            except BaseException as error:
                outcome.set_exception(error)

        @types.coroutine  # an `async def` would warn if the app quit before it was awaited
        def result() -> Generator[object, None, T]:
            try:
                return (yield from asyncio.wrap_future(outcome))
            finally:
                if self.slots.get(slot) is not job:  # neither its result nor its error is wanted
                    raise asyncio.CancelledError
                del self.slots[slot]

        # A daemon, unlike Textual's threads, so that a stalled read cannot hold up quitting.
        thread = threading.Thread(target=on_thread, name=slot, daemon=True)
        self._threads = [other for other in self._threads if other.is_alive()] + [thread]
        thread.start()
        return result()

    def cancel(self, slot: str) -> bool:
        """Whether there was a job to cancel."""
        return self.slots.pop(slot, None) is not None

    def close(self) -> None:
        """Cancel everything, and give it a moment to clear away its half-written files."""
        self.slots.clear()
        deadline = time.monotonic() + 2
        for thread in self._threads:
            thread.join(max(0, deadline - time.monotonic()))
