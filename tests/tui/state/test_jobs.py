import asyncio
import threading

import pytest

from core import progress
from core.errors import MazescopeError
from tests.tui.driving import PATIENCE
from tui.state.jobs import Jobs

pytestmark = pytest.mark.anyio


@pytest.fixture
def jobs():
    return Jobs(lambda: 0)


def finish_threads():
    for thread in threading.enumerate():
        if thread.name == "working":
            thread.join()


async def test_a_newer_job_stops_the_older_at_its_next_report(jobs):
    go_on, reached = threading.Event(), []

    def work():
        go_on.wait(PATIENCE)
        progress.report("searching", 1, 2)
        reached.append("the end")

    older, newer = jobs.run("working", work), jobs.run("working", lambda: "newer")
    go_on.set()
    with pytest.raises(asyncio.CancelledError):
        await older
    assert (await newer, reached, jobs.slots) == ("newer", [], {})


@pytest.mark.parametrize("work", [lambda: "older", lambda: 1 / 0])
async def test_an_outcome_that_was_ready_when_its_job_was_cancelled_is_dropped_too(jobs, work):
    outcome = jobs.run("working", work)
    finish_threads()
    assert jobs.cancel("working")
    with pytest.raises(asyncio.CancelledError):
        await outcome


async def test_a_job_that_nobody_awaits_any_more_loses_its_slot(jobs):
    go_on = threading.Event()
    waiting = asyncio.ensure_future(jobs.run("working", lambda: go_on.wait(PATIENCE)))
    await asyncio.sleep(0)
    waiting.cancel()
    await asyncio.wait([waiting])
    go_on.set()
    assert not jobs.slots


async def test_progress_shows_only_for_work_that_lasts():
    clock = [0]
    jobs = Jobs(lambda: clock[0])
    outcome = jobs.run("working", lambda: progress.report("searching", 1, 4))
    finish_threads()
    assert jobs.noticed is None
    clock[0] = 1
    assert (jobs.noticed.task, jobs.noticed.share) == ("searching", 0.25)
    await outcome
    assert jobs.noticed is None


@pytest.mark.parametrize(
    ("error", "said"),
    [(MazescopeError("bad"), "bad"), (MemoryError(), "out of memory"), (OSError("disk"), "disk")],
)
async def test_what_can_go_wrong_becomes_a_message(jobs, error, said):
    def work():
        raise error

    with pytest.raises(MazescopeError, match=said):
        await jobs.run("working", work)


async def test_a_bug_is_raised_where_it_will_be_seen(jobs):
    with pytest.raises(ZeroDivisionError):
        await jobs.run("working", lambda: 1 / 0)
