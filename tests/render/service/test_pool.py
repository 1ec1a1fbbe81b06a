import multiprocessing
import threading

import pytest

from render.service import pool
from render.service.limits import Limits, Refusal


class Stuck(pool.Worker):
    """Its process never answers, as in work that reports no progress."""

    starts = stops = 0

    def _start(self):
        self.pipe, self.theirs = multiprocessing.Pipe()
        self.ready, self.starts = True, self.starts + 1

    def stop(self):
        self.stops += 1
        self.pipe.close()
        self.theirs.close()


@pytest.mark.parametrize(("left", "cause"), [(False, "takes longer"), (True, "has left")])
def test_a_worker_that_overruns_or_is_no_longer_wanted_is_replaced(left, cause, monkeypatch):
    monkeypatch.setattr(pool, "_SECONDS_TO_FINISH", 0)
    worker, abandoned = Stuck(Limits(seconds=0)), threading.Event()
    if left:
        abandoned.set()
    rescue = threading.Timer(20, worker.theirs.send, [b"too late"])  # fail, and do not hang
    rescue.start()
    with pytest.raises(Refusal, match=cause):
        worker.draw("a task", abandoned)
    rescue.cancel()
    assert (worker.stops, worker.starts) == (1, 2)
    worker.stop()
