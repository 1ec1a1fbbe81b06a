"""Seeking to a step against playing up to it."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.generate import generate
from core.model.maze import MazeGraph
from core.search.options import SearchOptions
from core.search.run import search
from core.search.strategies import KEYED, STRATEGIES
from core.trace.method import Method
from core.trace.step import Status
from core.trace.trace import Mark, Outcome, SearchResult, trace_of_marks
from tests.mazes import any_mazes, blocks, named, options_for


def check_against_replay(trace, every=1):
    todo, latest, visited = {}, {}, set()
    for step in range(len(trace) + 1):
        now = trace.at(step)
        if step:
            visited.add(todo.pop(now.took.node).state)
        for entry in now.added:
            todo[entry.node] = latest[entry.state] = entry
        for entry in now.dropped:
            del todo[entry.node]
        if step % every:
            continue
        assert [entry.node for entry in now.todo()] == list(todo)
        assert (now.todo_count, trace.count_at(step)) == (len(todo), len(visited))
        if step < len(trace):
            assert now.todo_in_turn(1)[0].node == now.next_node
        for state in range(trace.graph.size):
            entry, expected = now.of(state), latest.get(state)
            assert (entry and entry.node) == (expected and expected.node)
            assert not entry or entry.waiting == (entry.node in todo)
    assert trace.visited == len(visited)


@pytest.mark.parametrize("name", KEYED)
@settings(max_examples=25)
@given(maze=any_mazes(), explore=st.booleans(), diagonal=st.booleans())
def test_seeking_to_a_step_equals_playing_up_to_it(name, maze, explore, diagonal):
    options = SearchOptions(name, explore, diagonal and not maze.thin, weight=2)
    check_against_replay(search(maze, options))


@pytest.mark.parametrize("name", ["dijkstra", "relax", "dfs", "greedy"])
def test_so_it_does_in_a_search_of_many_nodes(name):
    maze = generate("scatter", 30, 30, seed=3, terrain=True)
    trace = search(maze, SearchOptions(name, explore=True))
    assert len(trace) > 600
    check_against_replay(trace, every=len(trace) // 20)
    assert trace.longest_todo == max(len(trace.at(n).todo_states()) for n in range(len(trace)))


@pytest.mark.parametrize("name", STRATEGIES)
def test_a_trace_can_be_looked_at_while_it_grows(name, monkeypatch):
    monkeypatch.setattr("core.progress.BATCH", 7)
    maze, seen = generate("prim", 7, 7, seed=1, loops=0.3, terrain=True), {}

    def look(trace, step):
        now = trace.at(step)
        return now.took, now.todo(), now.statuses(range(49)), trace.count_at(step)

    def watcher(trace):
        assert trace.result is None
        seen[len(trace)] = look(trace, len(trace))

    trace = search(maze, options_for(name, explore=True), watcher)
    assert len(seen) > 1
    assert seen == {step: look(trace, step) for step in seen}


@given(maze=any_mazes())
def test_the_dfs_todo_list_is_always_the_path_to_its_top(maze):
    trace = search(maze, SearchOptions("dfs", explore=True))
    for now in map(trace.at, range(len(trace))):
        assert now.todo_states() == now.path_to(now.todo_states()[-1])


def test_among_duplicates_a_state_shows_its_cheaper_node_and_then_the_one_taken():
    trace = search(named("SA1 SB2 AB5 BG9"), SearchOptions("ucs", repeats="closed"))
    b = trace.graph.state("B")
    assert [entry.cost for entry in trace.at(2).todo()] == [2, 6]
    shown = [trace.at(step).of(b) for step in (1, 2, 3, 4)]
    assert [(entry.cost, entry.waiting) for entry in shown] == [(2, True)] * 2 + [(2, False)] * 2


def test_a_solvers_arrows_may_run_in_a_circle_and_be_taken_away():
    seen = [Mark(1, 2), Mark(2, 1), Mark(1, mark=" ")]
    trace = trace_of_marks(
        MazeGraph(blocks("S.Z")), Method("mine"), seen, SearchResult(Outcome.GAVE_UP)
    )
    assert trace.at(2).path_to(2) == [1, 2]
    assert trace.at(2).came_from(1) == 2
    assert trace.at(2).of(2).cost is None
    statuses = [trace.at(step).statuses([1])[0] for step in (0, 1, 3)]
    assert statuses == [Status.UNSEEN, Status.VISITED, Status.UNSEEN]


def test_only_the_last_step_of_a_round_has_a_next_round():
    trace = search(named("SA SB AG"), SearchOptions("iddfs"))
    assert [step for step in range(len(trace) + 1) if trace.at(step).next_round] == [1, 4]


@pytest.mark.parametrize(
    ("run", "children", "puts_back"),
    [("dfs", "A", True), ("bfs:repeats=allow", "AS", False), ("iddfs", "", False)],
)
def test_a_loops_child_and_a_new_root_are_not_put_back(run, children, puts_back):
    trace = search(named("SS0 SA AG"), SearchOptions().for_run(run))
    now = trace.at(1)
    assert "".join(trace.graph.name(entry.state) for entry in now.children) == children
    assert bool(now.put_back) == puts_back


def test_in_a_tree_search_the_path_to_a_state_is_that_of_its_node():
    trace = search(named("SA1 SB9 AB1 BG1"), SearchOptions("ucs", repeats="path"))
    b = trace.graph.state("B")
    paths = [trace.at(1).path_to(b), trace.at(2).path_to(b), trace.at(2).path_to(b, limit=2)]
    assert ["".join(map(trace.graph.name, path)) for path in paths] == ["SB", "SAB", "AB"]
