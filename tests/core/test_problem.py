"""A new kind of problem says what it can do, and the views need to know no more of it."""

from dataclasses import dataclass, field, replace
from io import BytesIO

import pytest

from core.model.graph import Graph
from core.model.problem import Problem, Source
from core.search.estimates import audit_estimates
from core.search.options import SearchOptions
from core.search.run import search
from render.export import write
from render.options import PictureOptions
from tests.render.pictures import words


@dataclass(frozen=True)
class Doubling(Problem):
    """From 1 to 10, by adding one or doubling."""

    kind = "a puzzle"
    start: int = 1
    goals: tuple[int, ...] = (10,)
    source: Source = field(default=Source("doubling"))

    def with_ends(self, start=None, goals=None):
        return replace(self, start=start or self.start, goals=tuple(goals or self.goals))


class DoublingGraph(Graph):
    noun, widest_name, move_costs, open_count = "node", "n99", frozenset([1]), 100

    def successors(self, state):
        return [(state + 1, 1), (2 * state, 1)]

    def predecessors(self, state):
        raise AssertionError("it does not say that it can go backwards")

    def name(self, state):
        return f"n{state}"

    def value(self, state):
        return state

    state = value


@pytest.fixture
def problem(monkeypatch):
    problem = Doubling()
    graph = DoublingGraph(problem, 100, problem.start, problem.goals)
    monkeypatch.setattr("core.search.plan.graph_of", lambda *_: graph)
    return problem


@pytest.fixture
def trace(problem):
    return search(problem, SearchOptions("bfs"))


def test_estimates_are_not_audited_where_states_cannot_be_listed(problem):
    trace = search(problem, SearchOptions("astar", heuristic=lambda state: int(state != 10)))
    assert (trace.moves, audit_estimates(trace)) == (4, None)


def written(kind, trace, **options):
    write(kind, [trace], file := BytesIO(), PictureOptions(**options))
    return file.getvalue()


@pytest.mark.parametrize("options", [{}, {"explain": True}, {"show": "scores", "todo": True}])
def test_a_problem_without_a_figure_of_its_own_is_drawn_as_its_search_tree(trace, options):
    assert {"n1", "n2", "n4", "n5", "n10"} <= set(words(written("svg", trace, **options)))


@pytest.mark.parametrize(("kind", "begins"), [("gif", b"GIF89a"), ("html", b"<!doctype html")])
def test_it_can_be_played(trace, kind, begins):
    assert written(kind, trace).lower().startswith(begins.lower())
