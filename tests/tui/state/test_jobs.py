import queue
import threading
from functools import partial

import pytest

from core import progress
from core.errors import MazescopeError
from tests.tui.driving import PATIENCE
from tui.state.jobs import Jobs, Progress


class Desk:
    """Stands in for the screen: it runs what the jobs deliver when a test asks."""

    def __init__(self):
        self.inbox, self.results, self.time = queue.Queue(), [], 0
        self.jobs = Jobs(self.inbox.put, lambda: self.time)

    def start(self, work):
        self.jobs.start("working", work, self.results.append, self.results.append)

    def receive(self):
        self.inbox.get(timeout=PATIENCE)()


def test_a_newer_job_stops_the_older_at_its_next_report():
    desk, go_on, reached = Desk(), threading.Event(), []

    def older():
        go_on.wait(PATIENCE)
        progress.report("searching", 1, 2)
        reached.append("the end")

    desk.start(older)
    threads = [thread for thread in threading.enumerate() if thread.name == "working"]
    desk.start(lambda: "newer")
    go_on.set()
    for thread in threads:
        thread.join()
    desk.receive()
    assert (desk.results, reached, desk.jobs.busy) == (["newer"], [], False)


def test_a_result_that_was_already_on_its_way_is_dropped_too():
    desk = Desk()
    desk.start(lambda: "older")
    late = desk.inbox.get(timeout=PATIENCE)
    desk.start(lambda: "newer")
    late()
    desk.receive()
    assert desk.results == ["newer"]


def test_progress_shows_only_for_work_that_lasts():
    desk = Desk()
    desk.start(lambda: progress.report("searching", 1, 4))
    finish = desk.inbox.get(timeout=PATIENCE)
    assert desk.jobs.progress is None
    desk.time = 1
    assert desk.jobs.progress == Progress("searching", 0.25)
    finish()
    assert desk.jobs.progress is None


@pytest.mark.parametrize(
    ("error", "said"),
    [(MazescopeError("bad"), "bad"), (MemoryError(), "out of memory"), (OSError("disk"), "disk")],
)
def test_what_can_go_wrong_becomes_a_message(error, said):
    def work():
        raise error

    desk = Desk()
    desk.start(work)
    desk.receive()
    assert said in str(desk.results[0])


def test_a_bug_is_raised_where_it_will_be_seen():
    desk = Desk()
    desk.start(lambda: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        desk.receive()


def test_a_job_that_ends_after_it_was_cancelled_delivers_nothing():
    desk, go_on = Desk(), threading.Event()
    desk.start(partial(go_on.wait, PATIENCE))
    desk.jobs.cancel("working")
    go_on.set()
    desk.jobs.close()
    assert desk.inbox.empty()
