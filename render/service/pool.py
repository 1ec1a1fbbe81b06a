"""A bounded pool of worker processes, any of which may be killed without harm to the rest.

The standard library's pools cannot stop one task, and break as a whole when a worker dies.
Pebble's can stop one, but it too breaks when an idle worker dies.
"""

import asyncio
import multiprocessing
import signal
import sys
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from multiprocessing import resource_tracker
from queue import SimpleQueue

from render.service.limits import Limits, Refusal, busy, client_left
from render.service.task import Picture, Task, work

_SECONDS_TO_FINISH = 0.5  # for a picture that is no longer wanted, which may save a restart
_POLL_SECONDS = 0.05
_SPAWN = multiprocessing.get_context("spawn")


class Worker:
    """One process. It is replaced when it has died or overrun."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self._start()

    def draw(self, task: Task, abandoned: threading.Event) -> Picture:
        for _attempt in range(2):
            try:
                return self._ask(task, abandoned)
            except (EOFError, OSError):
                self._restart()
        raise Refusal(500, "the process that drew this picture died twice")

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()

    def _start(self) -> None:
        self.pipe, theirs = _SPAWN.Pipe()
        self.process = _SPAWN.Process(target=work, args=(theirs, self.limits), daemon=True)
        with _ctrl_c_held_back():
            self.process.start()
        theirs.close()
        self.ready = False

    def _restart(self) -> None:
        self.stop()
        self._start()

    def _ask(self, task: Task, abandoned: threading.Event) -> Picture:
        self.ready = self.ready or bool(self.pipe.recv())
        self.pipe.send(task)
        deadline = time.monotonic() + self.limits.seconds
        while not self.pipe.poll(_POLL_SECONDS):
            if abandoned.is_set() and not self.pipe.poll(_SECONDS_TO_FINISH):
                self._restart()
                raise client_left()
            if time.monotonic() > deadline:
                self._restart()
                cause = f"it takes longer than this server's limit of {self.limits.seconds:g} s"
                advice = "ask for a smaller maze, a smaller picture or fewer frames"
                raise Refusal(422, f"{cause}; {advice}")
        answer: Picture | Refusal = self.pipe.recv()
        if isinstance(answer, Refusal):
            raise answer
        return answer


@contextmanager
def _ctrl_c_held_back() -> Iterator[None]:
    """A process that starts in here is spared Ctrl-C while it loads, before it can ignore it."""
    if sys.platform == "win32":
        yield
        return
    resource_tracker.ensure_running()  # its own start would let the signal through again
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


@dataclass
class _Drawing:
    result: "asyncio.Task[Picture]"
    waiting: int = 0
    """How many requests want it."""


class Pool:
    def __init__(self, limits: Limits) -> None:
        self.places = limits.workers + limits.queue
        self.drawings: dict[Task, _Drawing] = {}
        self.turns = asyncio.Semaphore(limits.workers)
        self.threads = ThreadPoolExecutor(limits.workers)  # each waits on one worker
        self.workers = [Worker(limits) for _ in range(limits.workers)]
        self.idle: SimpleQueue[Worker] = SimpleQueue()
        for worker in self.workers:
            self.idle.put(worker)

    async def draw(self, task: Task) -> Picture:
        """Equal tasks share one drawing and one place. It stops when all of them are cancelled."""
        if (drawing := self.drawings.get(task)) is None:
            if len(self.drawings) == self.places:
                raise busy()
            drawing = self.drawings[task] = _Drawing(asyncio.create_task(self._take_turn(task)))
        drawing.waiting += 1
        try:
            return await asyncio.shield(drawing.result)
        finally:
            drawing.waiting -= 1
            if not drawing.waiting:
                self.drawings.pop(task).result.cancel()

    async def _take_turn(self, task: Task) -> Picture:
        """Cancelling this takes the task out of the queue, or away from its worker."""
        abandoned = threading.Event()
        async with self.turns:
            try:
                return await asyncio.wrap_future(self.threads.submit(self._draw, task, abandoned))
            finally:
                abandoned.set()

    def close(self) -> None:
        self.threads.shutdown(cancel_futures=True)
        for worker in self.workers:
            worker.stop()

    def _draw(self, task: Task, abandoned: threading.Event) -> Picture:
        worker = self.idle.get()
        try:
            return worker.draw(task, abandoned)
        finally:
            self.idle.put(worker)
