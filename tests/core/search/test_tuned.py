import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.search import budget, tuned
from core.search.options import SearchOptions
from core.search.plan import Plan
from core.search.run import run_plan
from tests.mazes import any_mazes, block_mazes, thin_mazes

ONE_GOAL = block_mazes(max_goals=1, side=12) | thin_mazes(costs=False, max_goals=1, side=9)


def everything(trace):
    steps = map(trace.at, range(len(trace) + 1))
    result = trace.result.outcome, list(trace.route), trace.result.ended_at, trace.result.ending
    return (
        result,
        trace.visited,
        [(now.took, now.added, now.dropped, now.todo_states()) for now in steps],
        [*map(trace.count_at, range(len(trace) + 1))],
    )


def check_twin(maze, options, batch):
    plan = Plan.of(maze, options)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("core.progress.BATCH", batch)
        assert tuned.twin_of(plan)
        quick = run_plan(plan, (lambda trace: None) if batch % 2 else None)
        assert everything(quick) == everything(run_plan(plan, within=budget.of(plan)))


@pytest.mark.parametrize("name", ["bfs", "dfs", "round-robin", "dijkstra", "astar"])
@settings(max_examples=100)
@given(ONE_GOAL, st.booleans(), st.permutations("RDLU").map("".join), st.integers(1, 9))
def test_a_tuned_loop_records_what_its_plain_twin_does(name, maze, explore, order, batch):
    check_twin(maze, SearchOptions(name, explore, order=order), batch)


@given(any_mazes(), st.booleans(), st.booleans(), st.integers(1, 9))
def test_so_does_bfs_with_weights_diagonals_and_several_goals(maze, explore, diagonal, batch):
    check_twin(maze, SearchOptions("bfs", explore, diagonal and not maze.thin), batch)


@given(block_mazes(), st.booleans(), st.integers(0, 9), st.sampled_from([3, 1000]))
def test_so_does_relax_also_when_its_budget_runs_out(maze, explore, seed, steps):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("core.search.budget.STEPS", steps - 4 * maze.open_count)
        check_twin(maze, SearchOptions("relax", explore, seed=seed), batch=1 + seed)


@pytest.mark.parametrize("name", ["dijkstra", "astar", "greedy"])
@given(any_mazes(), st.booleans(), st.sampled_from([None, "newest", "name"]), st.integers(1, 9))
def test_so_does_any_search_by_priority(name, maze, explore, ties, batch):
    check_twin(maze, SearchOptions(name, explore, diagonal=not maze.thin, ties=ties), batch)
