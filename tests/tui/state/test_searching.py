import queue

from tests.tui.driving import PATIENCE, explorer_on
from tui.state.jobs import Jobs
from tui.state.searching import SearchScheduler


def test_a_search_that_is_refused_says_why_and_leaves_the_one_before():
    explorer, inbox, errors = explorer_on("romania", "astar"), queue.Queue(), []
    jobs, before = Jobs(inbox.put, lambda: 0), explorer.runs
    searches = SearchScheduler(explorer, jobs, errors.append, on_fatal_error=None)
    explorer.selection.choose("wall-follower")
    searches.update()
    inbox.get(timeout=PATIENCE)()
    searches.update()
    assert "wall-follower" in str(*errors)
    assert (explorer.runs, explorer.selection.strategies, jobs.busy) == (before, ("astar",), False)
