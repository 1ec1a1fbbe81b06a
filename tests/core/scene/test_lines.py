import re

import pytest
from hypothesis import given, settings

from core.scene.lines import line_view
from core.search.options import SearchOptions
from core.search.run import search
from core.search.strategies import STRATEGIES
from tests.mazes import block_mazes, named

GRAPH = named("SA1 SB4 AB2 AC1 BG5 CS1 CB7", S=2, A=1, B=1, C=1)
RUNS = [
    *(name for name in STRATEGIES if name != "depth-limited"),
    "depth-limited:limit=2",
    "astar:repeats=closed",
    "bfs:goal-test=add",
    "dfs:repeats=closed",
]


def views(trace, step):
    return [line_view(trace, step, place) for place in range(len(trace.code.lines_run(step)))]


def told(run, step):
    trace = search(GRAPH, SearchOptions().for_run(run))
    return [view.sentence.partition(": ")[2] for view in views(trace, step)]


def test_each_line_says_what_it_did():
    assert told("ucs", 2) == [
        "the todo list holds 2 nodes.",
        "took A, lowest in cost (1).",
        "A is not a goal.",
        "next is B, at cost 3.",
        "3 is cheaper than the 4 that B had.",
        "3 is now the best cost of B.",
        "B joins the list, in place of its dearer entry.",
        "next is C, at cost 2.",
        "C is new.",
        "2 is now the best cost of C.",
        "C joins the list.",
        "no neighbour is left.",
    ]


@pytest.mark.parametrize(
    ("run", "step", "why"),
    [
        ("ucs", 3, "B is already in the todo list at cost 3, and 9 is no cheaper, so it is turned"),
        ("bfs", 2, "B is already in the todo list, so it is turned down."),
        ("iddfs", 1, "A is beyond limit 0, so it is turned down."),
        ("ucs:repeats=path", 3, "no neighbour is left. S was visited before."),
        ("bfs:repeats=closed", 4, "the node that came out was visited before, so it is dropped."),
    ],
)
def test_a_neighbour_that_is_turned_down_is_told_why(run, step, why):
    assert any(said.startswith(why) for said in told(run, step))


def test_the_todo_list_changes_at_the_very_line_that_changes_it():
    trace = search(GRAPH, SearchOptions("ucs"))
    lists = [[entry.cost for entry in trace.at(view.step).todo()] for view in views(trace, 2)]
    assert lists == [[1, 4], *[[4]] * 5, *[[3]] * 4, *[[3, 2]] * 2]


@pytest.mark.parametrize("run", RUNS)
@settings(max_examples=8)
@given(maze=block_mazes(side=3, costs=False))
def test_the_last_line_of_a_step_shows_the_whole_step(run, maze):
    trace = search(maze, SearchOptions().for_run(run))
    for step in range(len(trace) + 1):
        shown = [trace.at(view.step) for view in views(trace, step)]
        assert all(len(now.todo()) == now.todo_count for now in shown)
        assert shown[-1].todo() == trace.at(step).todo()


@pytest.mark.parametrize("run", [run for run in RUNS if run != "wall-follower"])
def test_the_narrator_knows_each_line_by_which_an_algorithm_marks_a_state(run):
    """It goes by the lines' text, so renaming an algorithm's table must rename it there too."""
    trace = search(GRAPH, SearchOptions().for_run(run))
    for step in range(1, len(trace) + 1):
        for view in views(trace, step):
            if re.match(r" *\w+\[.*\] = ", trace.code.text[view.line.number]):
                assert re.search("is marked|best cost", view.sentence)
