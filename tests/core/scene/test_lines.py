import ast
import inspect
import re
from dataclasses import replace

import pytest
from hypothesis import given, settings

from core.generate import GENERATORS, Recipe
from core.generate.watching import watch
from core.scene.lines import line_view
from core.search.options import SearchOptions
from core.search.plan import Plan
from core.search.run import run_plan, search
from core.search.strategies import STRATEGIES
from tests.mazes import block_mazes, blocks, named

GRAPH = named("SA1 SB4 AB2 AC1 BG5 CS1 CB7", S=2, A=1, B=1, C=1)
RUNS = [
    *(name for name in STRATEGIES if name != "depth-limited"),
    "depth-limited:limit=2",
    "astar:repeats=closed",
    "bfs:goal-test=add",
    "dfs:repeats=closed",
    "ucs:repeats=path",
]


def views(trace, step):
    return [line_view(trace, step, place) for place in range(len(trace.code.lines_run(step)))]


def told(run, step):
    trace = search(GRAPH, SearchOptions().for_run(run))
    return [view.sentence.partition(": ")[2] for view in views(trace, step)]


def test_each_line_says_what_it_did():
    assert told("ucs", 2) == [
        "the todo list holds 2 entries.",
        "took A, lowest in cost (1).",
        "A is not a goal.",
        "next is B, at cost 3.",
        "3 is cheaper than the 4 that B had.",
        "3 is now the best cost of B.",
        "B has cost 3.",
        "B joins the list, in place of its dearer entry.",
        "next is C, at cost 2.",
        "C is new.",
        "2 is now the best cost of C.",
        "C has cost 2.",
        "C joins the list.",
        "no neighbour is left.",
    ]


@pytest.mark.parametrize(
    ("run", "step", "why"),
    [
        ("ucs", 3, "B is already in the todo list at cost 3, and 9 is no cheaper, so it is turned"),
        ("bfs", 2, "B is already in the todo list, so it is turned down."),
        ("iddfs", 1, "A is beyond limit 0, so it is turned down."),
        ("ucs:repeats=path", 3, "no neighbour is left. S is already on this path."),
        ("bfs:repeats=closed", 4, "B came out, but was visited before, so it is dropped."),
    ],
)
def test_a_neighbour_that_is_turned_down_is_told_why(run, step, why):
    assert any(said.startswith(why) for said in told(run, step))


def test_the_todo_list_changes_at_the_very_line_that_changes_it():
    trace = search(GRAPH, SearchOptions("ucs"))
    lists = [[entry.cost for entry in view.trace.at(view.step).todo()] for view in views(trace, 2)]
    assert lists == [[1, 4], *[[4]] * 6, *[[3]] * 5, *[[3, 2]] * 2]


@pytest.mark.parametrize("run", RUNS)
@settings(max_examples=8)
@given(maze=block_mazes(side=3, costs=False))
def test_the_last_line_of_a_step_shows_the_whole_step(run, maze):
    trace = search(maze, SearchOptions().for_run(run))
    for step in range(len(trace) + 1):
        shown = [view.trace.at(view.step) for view in views(trace, step)]
        assert all(len(now.todo()) == now.todo_count for now in shown)
        assert shown[-1].todo() == trace.at(step).todo()


def test_a_start_that_is_a_goal_does_not_end_an_exploration():
    graph = replace(GRAPH, goals=("S",))
    trace = search(graph, SearchOptions("bfs", goal_test="add", explore=True))
    assert views(trace, 0)[-1].sentence.endswith("S is a goal, but the search explores on.")


@pytest.mark.parametrize("run", RUNS)
def test_a_step_begins_by_counting_the_entries_that_wait(run):
    trace = search(blocks("S.3.", ".#..", "2..Z"), SearchOptions().for_run(run))
    for step in range(1, len(trace) + 1):
        assert f"holds {trace.at(step - 1).todo_count} entr" in views(trace, step)[0].sentence


def narration(trace):
    steps = range(min(len(trace), 12) + 1)
    return [view.sentence for step in [*steps, len(trace)] for view in views(trace, step)]


def renamed(function, file):
    """The function, with another name for each of its own variables."""
    source = inspect.getsource(function)
    nodes = list(ast.walk(ast.parse(source)))
    names = {n.id for n in nodes if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Store)}
    names |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    names -= {"rule", "explore"}  # the rules hand these over by name
    for number, name in enumerate(sorted(names)):
        source = re.sub(rf"(?<![.\w]){name}\b", f"v{number}", source)
    assert "todo" not in source.split('"""')[-1]
    file.write_text(source, encoding="utf-8")
    exec(compile(source, str(file), "exec"), scope := dict(function.__globals__))
    return scope[function.__name__]


@pytest.mark.parametrize("run", RUNS)
def test_the_narration_is_the_same_whatever_the_variables_are_called(run, tmp_path):
    plan = Plan.of(blocks("S.3.", ".#..", "2..Z"), SearchOptions().for_run(run))
    definition = renamed(plan.strategy.definition, tmp_path / "definition.py")
    other = Plan(plan.graph, replace(plan.strategy, definition=definition), plan.options)
    loop = renamed(plan.algorithm.loop, tmp_path / "loop.py")
    other.algorithm = replace(plan.algorithm, loop=loop)
    said, trace = narration(run_plan(plan)), run_plan(other)
    assert "v1" in "".join(trace.code.text)
    assert narration(trace) == said
    assert not any("still at" in line for line in said)


@pytest.mark.parametrize("run", RUNS)
def test_only_lines_outside_the_loop_are_said_to_set_the_search_up(run):
    trace = search(blocks("S.3.", ".#.#", "2.#Z"), SearchOptions().for_run(run))
    for step in range(1, len(trace) + 1):
        setting_up = [view for view in views(trace, step) if "set up" in view.sentence]
        assert len(setting_up) == bool(trace.at(step).next_round)


@pytest.mark.parametrize("kind", [name for name, row in GENERATORS.items() if row.carver])
def test_a_generators_lines_tell_of_their_step_and_have_values(kind):
    trace = watch(Recipe(kind, 6, 6, seed=1))
    assert not any("still at" in line for line in narration(trace))
    for step in range(len(trace) + 1):
        shown = views(trace, step)
        assert sorted({view.line.number for view in shown}) == trace.code.marked(step)
        assert any(view.line.values for view in shown) or step in (0, len(trace))


def test_a_line_has_the_values_that_it_leaves_in_its_variables():
    values = [dict(view.line.values) for view in views(search(GRAPH, SearchOptions("ucs")), 2)]
    assert values[1] == {"node": "Node(A, cost=1)"}
    assert values[4:6] == [
        {"child": "Node(B, cost=3)", "best": "{B: 4, …}"},
        {"child": "Node(B, cost=3)", "best": "{B: 3, …}"},
    ]
