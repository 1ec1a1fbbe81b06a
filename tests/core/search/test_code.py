import inspect
import sys
from dataclasses import replace

import pytest

from core.formats import load
from core.search import algorithms, both_ends, code, deepening, wall_follower
from core.search.options import SearchOptions
from core.search.run import search
from core.search.strategies import STRATEGIES
from tests.mazes import blocks, options_for


def told(trace, step):
    name, source = trace.graph.name, trace.code
    return [
        (source.text[line.number].strip(), None if line.child is None else name(line.child))
        for line in source.lines_run(step)
    ]


@pytest.mark.parametrize("module", [algorithms, deepening, both_ends, wall_follower])
def test_every_algorithm_fits_a_slide(module):
    for _, function in inspect.getmembers(module, inspect.isfunction):
        assert len(inspect.getsourcelines(function)[0]) <= 20


def test_a_step_runs_over_the_neighbours_that_it_turns_down_too():
    trace = search(blocks("S.Z"), SearchOptions("bfs"))
    assert told(trace, 0)[0] == ("todo.add(Node(graph.start))", None)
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
def test_each_step_has_one_take_and_a_line_for_each_node_that_it_adds(name, monkeypatch):
    monkeypatch.setattr(code, "_WINDOW", 40)
    trace, tracer = search(load("05x05-04"), options_for(name, explore=True)), sys.gettrace()
    for step in range(len(trace) + 1):
        lines = [text for text, _ in told(trace, step)]
        assert sum("todo.take()" in line for line in lines) == bool(step)
        adding = [line for line in lines if line.startswith(("todo.add", "todo.start"))]
        assert len(adding) == len(trace.at(step).added)
    assert sys.gettrace() is tracer


@pytest.mark.parametrize(
    ("name", "rules"), [*((name, {}) for name in STRATEGIES), ("dijkstra", {"repeats": "closed"})]
)
@pytest.mark.parametrize("last_row", ["2..Z", "2.#Z"])
def test_the_line_numbers_of_many_steps_are_those_of_each(name, rules, last_row, monkeypatch):
    monkeypatch.setattr(code, "_WINDOW", 4)
    trace = search(blocks("S.3.", ".#.#", last_row), options_for(name, **rules))
    one_by_one = replace(trace.code, numbers_run=None)
    for steps in range(len(trace) + 1), range(1), range(1, 3), range(5, len(trace)):
        assert trace.code.line_numbers(steps) == one_by_one.line_numbers(steps)
