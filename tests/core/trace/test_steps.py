"""What is asked of many steps at once, against asking each step."""

from itertools import pairwise

import pytest

from core.search.options import SearchOptions
from core.search.run import search
from core.trace.recording import NONE
from tests.mazes import blocks

MAZE = blocks("S.3..#.", ".#.9.##", "2...4.Z")
RUNS = ["bfs", "dfs", "greedy", "relax", "bidirectional", "astar:weight=3:diagonal:explore"]
TREES = ["dijkstra:repeats=closed", "astar:repeats=cheaper:diagonal", "iddfs"]
STATES = range(21)


def steps_of(run):
    trace = search(MAZE, SearchOptions().for_run(run))
    return trace, [trace.at(step) for step in range(len(trace) + 1)]


def look(now, state):
    entry = now.of(state)
    return entry and (entry.node, entry.waiting, state == now.current)


@pytest.mark.parametrize("run", RUNS + TREES)
def test_a_state_that_looks_different_at_two_steps_is_touched(run):
    trace, steps = steps_of(run)
    for a, b in [*pairwise(steps), *zip(steps[3:], steps, strict=False)]:
        changed = {state for state in STATES if look(a, state) != look(b, state)}
        touched = trace.touched(a.number, b.number)
        assert changed <= touched
        if run == "bfs":
            assert changed == touched


@pytest.mark.parametrize("run", RUNS)
def test_the_summaries_of_a_search_are_those_of_its_steps(run):
    trace, steps = steps_of(run)
    added, last = [entry for now in steps for entry in now.added], steps[-1]
    reached = [*dict.fromkeys(entry.state for entry in added)]
    assert trace.reached() == reached
    assert list(trace.reached_table()) == [state in reached for state in STATES]
    assert trace.costs_seen() == {entry.cost for entry in added}
    assert trace.farthest == max(last.of(state).cost for state in reached)
    assert trace.longest_todo == max(now.todo_count for now in steps)
    assert trace.has_drops == any(now.dropped for now in steps)
    assert trace.has_two_sides == any(entry.backward for entry in added)
    assert trace.takes(2, 4) == [now.current for now in steps[2:5]]
    assert [now.next_node for now in steps] == [*(now.took.node for now in steps[1:]), None]
    assert [trace.is_last(now.number) for now in steps[-2:]] == [False, True]
    assert list(trace.arrivals()) == [
        (None if entry.parent is None else added[entry.parent].state, entry.state)
        for entry in added
    ]
    assert trace.distances() == {
        MAZE.cell(state): last.of(state).cost for state in reached if not last.of(state).backward
    }
    for state in reached:
        first, settled = trace.lifetime(state)
        assert first == next(now.number for now in steps if now.of(state))
        assert {now.of(state).node for now in steps[settled:]} <= {last.of(state).node}
        assert not any(now.of(state).waiting for now in steps[settled:])


def test_of_the_rows_it_finds_the_cell_that_is_reached_first_in_each_column():
    trace, _ = steps_of("bfs:explore")
    assert trace.first_reached([slice(0, 7), slice(7, 14)]) == [0, 1, 2, 3, 4, NONE, NONE]
    assert trace.first_reached([slice(14, 17), slice(7, 9)]) == [7, 15, 16]


@pytest.mark.parametrize("run", RUNS + TREES)
def test_a_step_knows_when_each_node_and_state_was_taken(run):
    _, steps = steps_of(run)
    taken, left = {}, {}
    for now in steps[1:]:
        taken[now.took.node] = now.number
        left |= dict.fromkeys([now.took.node, *(old.node for old in now.dropped)], now.number)
        entries = [now.entry(node) for node in now.nodes]
        assert [now.taken_at(node) for node in now.nodes] == [*map(taken.get, now.nodes)]
        assert [now.left_at(node) for node in now.nodes] == [*map(left.get, now.nodes)]
        assert [*now.links(now.nodes)] == [
            (entry.state, NONE if entry.parent is None else entry.parent) for entry in entries
        ]
        so_far = [each for each in steps[1 : now.number + 1] if each.current == now.current]
        assert now.takes_of(now.current, all_rounds=True) == [each.number for each in so_far]
        assert now.takes_of(now.current) == [e.number for e in so_far if e.round == now.round]
        ends = [
            each.nodes.stop - bool(each.next_round) for each in steps if each.round == now.round
        ]
        assert now.round_nodes == range(now.nodes.start, ends[-1])


@pytest.mark.parametrize("run", RUNS + TREES)
def test_what_is_asked_of_many_states_is_what_each_entry_says(run):
    for now in steps_of(run)[1]:
        entries = [now.of(state) for state in STATES]
        assert list(now.statuses(STATES)) == [
            2 - entry.waiting + 2 * entry.backward if entry else 0 for entry in entries
        ]
        costs = [None if cost != cost else cost for cost in now.costs(STATES)]
        assert costs == [entry and entry.cost for entry in entries]
        assert [entry.node for entry in entries if entry and entry.new] == [
            entry.node for entry in entries if entry in now.added
        ]
        assert [entry.state for entry in now.todo(2)] == now.todo_states()[-2:]
        assert set(now.todo_sample(2)) <= set(now.todo_states())


def test_a_sample_of_a_queue_is_spread_evenly():
    now = search(blocks("S" + "." * 9, *["." * 10] * 9), SearchOptions("bfs")).at(45)
    assert now.todo_sample(4) == now.todo_states()[::3]


@pytest.mark.parametrize("run", ["bfs", "relax", "astar:weight=3:diagonal:explore"])
def test_a_step_that_is_half_done_has_replaced_only_what_its_nodes_so_far_replace(run):
    trace, steps = steps_of(run)
    for before, now in pairwise(steps):
        todo = {entry.state: entry.node for entry in before.todo() if entry.node != now.took.node}
        for entry in now.added:
            half = trace.midway(now.number, entry.node)
            midstep = half.at(now.number)
            assert [each.node for each in midstep.todo()] == sorted(todo.values())
            assert all(each.waiting for each in midstep.todo())
            assert (midstep.todo_count, half.is_last(now.number)) == (len(todo), False)
            if entry.state in todo:
                assert now.replaced_by(entry).node == todo[entry.state]
            todo[entry.state] = entry.node
    assert trace.has_drops == (run != "bfs")


def test_the_todo_list_may_be_longest_after_the_last_step():
    trace = search(blocks(".Z.", ".S.", "..."), SearchOptions("bfs", goal_test="add"))
    assert (len(trace), trace.longest_todo) == (1, 4)


def test_a_visited_state_waits_again_when_a_tree_search_adds_a_dearer_node():
    trace = search(blocks("S..Z"), SearchOptions("bfs", repeats="allow"))
    assert [trace.at(step).of(0).waiting for step in (0, 1, 2)] == [True, False, True]
