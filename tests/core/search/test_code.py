import sys
from dataclasses import replace

import pytest

from core.formats import load
from core.scene.lines import line_view
from core.search import budget
from core.search.algorithms import definitions, repeats
from core.search.options import SearchOptions
from core.search.plan import Plan
from core.search.rules import cannot_follow
from core.search.run import run_plan, search
from core.search.strategies import STRATEGIES
from core.trace.method import Todo
from tests.mazes import blocks, named, options_for


def told(trace, step):
    views = (line_view(trace, step, place) for place in range(len(trace.code.lines_run(step))))
    name, text = trace.graph.name, trace.code.text
    return [
        (text[v.line.number].strip(), None if v.child is None else name(v.child)) for v in views
    ]


RULES = [{}, {"repeats": "closed"}, {"repeats": "path"}, {"goal_test": "add"}]
RUNS = [
    (name, rules)
    for name, strategy in STRATEGIES.items()
    for rules in RULES
    if not any(cannot_follow(strategy, *rule) for rule in rules.items())
]


def test_a_star_shows_its_estimate_above_its_loop():
    code = search(load("romania"), SearchOptions("astar")).code
    assert code.first_line == 1
    assert code.text[:6] == [
        "def astar(graph, estimate):",
        "    def priority(node):",
        "        return node.cost + estimate(node.state)",
        "    return cheaper_path_wins(graph, PriorityQueue(priority))",
        "",
        "def cheaper_path_wins(graph, todo):",
    ]


@pytest.mark.parametrize(("name", "rules"), RUNS)
def test_the_code_on_screen_fits_a_slide_and_a_copy_of_it_finds_the_same(name, rules):
    maze = blocks("S.3.", ".#..", "2..Z")
    plan = Plan.of(maze, options_for(name, **rules))
    trace = run_plan(plan)
    assert len(trace.code.text) <= 23
    assert max(map(len, trace.code.text)) <= 76
    names = vars(definitions) | vars(repeats) | plan.algorithm.loop.__globals__
    exec("\n".join(trace.code.text), names)
    seed = 0 if plan.strategy.todo is Todo.BAG else None
    given = [each for each in (plan.heuristic, plan.options.limit, seed) if each is not None]
    found = names[trace.code.name](plan.graph, *given)
    if name == "bidirectional":
        assert {node.state for node in found} == set(trace.result.ended_at)
    else:
        assert found.cost == trace.cost


@pytest.mark.parametrize("strategy", STRATEGIES.values(), ids=STRATEGIES)
def test_a_definition_calls_the_loop_whose_traits_it_declares(strategy):
    assert strategy.algorithm.loop.__name__ in strategy.definition.__code__.co_names


def test_a_step_runs_over_the_neighbours_that_it_turns_down_too():
    trace = search(blocks("S.Z"), SearchOptions("bfs"))
    assert told(trace, 0)[1] == ("todo.add(Node(graph.start))", None)
    assert told(trace, 2) == [
        ("while todo:", None),
        ("node = todo.take()", None),
        ("if graph.is_goal(node.state):", None),
        ("for child in expand(graph, node):", "(2,0)"),
        ("if not reached[child.state]:", "(2,0)"),
        ("reached[child.state] = True", "(2,0)"),
        ("todo.add(child)", "(2,0)"),
        ("for child in expand(graph, node):", "(0,0)"),
        ("if not reached[child.state]:", "(0,0)"),
        ("for child in expand(graph, node):", None),
    ]
    assert told(trace, 3)[-1] == ("return node", None)


@pytest.mark.parametrize("name", STRATEGIES)
def test_each_step_has_one_take_and_a_line_for_each_node_that_it_adds(name):
    trace, tracer = search(load("05x05-04"), options_for(name, explore=True)), sys.gettrace()
    for step in range(min(len(trace) + 1, 70)):
        lines = [text for text, _ in told(trace, step)]
        assert sum("todo.take()" in line for line in lines) == bool(step)
        adding = [line for line in lines if line.startswith(("todo.add", "todo.start"))]
        assert len(adding) == len(trace.at(step).added)
    assert sys.gettrace() is tracer


@pytest.mark.parametrize(
    ("name", "rules"), [*((name, {}) for name in STRATEGIES), ("dijkstra", {"repeats": "closed"})]
)
@pytest.mark.parametrize("last_row", ["2..Z", "2.#Z"])
def test_the_line_numbers_of_many_steps_are_those_of_each(name, rules, last_row):
    trace = search(blocks("S.3.", ".#.#", last_row), options_for(name, **rules))
    one_by_one = replace(trace.code, numbers_run=None)
    for steps in range(len(trace) + 1), range(1), range(1, 3), range(5, len(trace)):
        assert trace.code.line_numbers(steps) == one_by_one.line_numbers(steps)


def test_a_search_that_gives_up_has_lines_up_to_its_last_step(monkeypatch):
    monkeypatch.setattr(budget, "TREE_NODES", 40)
    trace = search(named("SA AS SB BS GS"), SearchOptions("bfs", repeats="allow"))
    assert all(trace.code.lines_run(step) for step in range(len(trace) + 1))


def test_aimas_best_first_search_shows_its_table_of_costs_and_is_called_no_tree_search():
    code = search(load("romania"), SearchOptions("astar", course="aima")).code
    assert code.text == search(load("romania"), SearchOptions("astar")).code.text


def test_where_nothing_is_searched_no_line_of_the_loop_runs():
    trace = search(load("8-puzzle", start="021345678"), SearchOptions("bidirectional"))
    assert told(trace, 0) == [("return both_ends(graph, TwoQueues())", None)]
