"""What each course's own code gives. Only the facts are theirs."""

import pytest

from core.errors import MazescopeError
from core.request import Reading
from core.search.courses import COURSES
from core.search.options import SearchOptions
from core.search.run import search
from core.search.strategies import STRATEGIES
from tests.mazes import blocks, named

DIAMOND = "SA1 SB1 AG1 BG1"
BLIND = dict.fromkeys("SAB", 0)


def run(problem, course, name):
    return search(problem, SearchOptions(course=course).for_run(name))


@pytest.mark.parametrize(
    ("course", "name", "edges", "takes", "path"),
    [
        ("mit", "astar", "SA3 SB4 AB1 BG3", "SABG", "SABG"),  # S A B comes before S B
        ("mit", "dijkstra", "SA3 SB4 AB1 BG3", "SABBG", "SABG"),
        ("aima", "dijkstra", "SA1 SB5 AB2 BG10", "SABBG", "SABG"),  # the dearer B stays
        ("aima", "dijkstra", "SA1 SB1 SC1 SD1 DG5", "SACBDG", "SDG"),  # in the order of heapq
        ("aima", "bfs", DIAMOND, "SA", "SAG"),
        ("aima", "dfs", DIAMOND, "SAG", "SAG"),
        ("aima", "iddfs", DIAMOND, "S" + "SBA" + "SBG", "SBG"),
        ("cs188", "dfs", "SA1 SB1 BA1 AG1", "SBAG", "SBAG"),
        ("cs50", "dfs", "SA1 SB1 BA1 AG1", "SBAG", "SAG"),
        ("poole", "dijkstra", "SB1 SA1 AG1 BG1", "SBAG", "SAG"),  # the first listed of equals
    ],
)
def test_a_course_takes_what_its_code_takes(course, name, edges, takes, path):
    trace = run(named(edges, **BLIND), course, name)
    taken = "".join(map(trace.graph.name, trace.takes()))
    assert (taken, "".join(trace.path)) == (takes, path)


@pytest.mark.parametrize("course", COURSES)
@pytest.mark.parametrize("name", ["dijkstra", "astar", "greedy"])
def test_the_todo_list_shows_first_what_is_taken_next(course, name):
    trace = run(blocks("S..", "...", "..Z"), course, name)
    for now in map(trace.at, range(len(trace))):
        dropped = {entry.node for entry in trace.at(now.number + 1).dropped}
        assert next(e.node for e in now.todo_in_turn(999) if e.node not in dropped) == now.next_node


@pytest.mark.parametrize("course", COURSES)
def test_a_strategy_gets_those_of_a_courses_rules_that_it_can_follow(course):
    for name, strategy in STRATEGIES.items():
        limit = ":limit=3" if strategy.algorithm.takes_limit else ""
        assert run(blocks("SZ"), course, name + limit).moves == 1


def test_other_options_overrule_a_course_and_the_title_names_both():
    problem = named("SA3 SB4 AB1 BG3", **BLIND)
    trace = search(problem, SearchOptions("astar", course="mit", ties="name"))
    assert (trace.path, trace.method.title) == (list("SBG"), "astar (MIT 6.034, ties name)")


def test_a_course_has_no_rule_for_a_search_that_it_would_lead_astray():
    assert run(Reading().load("romania"), "cs188", "idastar").cost == 418
    with pytest.raises(MazescopeError, match="iddfs cannot follow --repeats cheaper"):
        run(blocks("S.Z"), None, "iddfs:repeats=cheaper")
