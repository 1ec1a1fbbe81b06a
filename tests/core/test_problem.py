"""A new kind of problem says what it can do, and the views need to know no more of it."""

from io import BytesIO

import pytest

from core.puzzles.own import Problem
from core.search.audit import audit_estimates
from core.search.options import SearchOptions
from core.search.run import search
from render.export import write
from render.options import PictureOptions
from tests.render.pictures import words


@pytest.fixture
def problem():
    """From n1 to n10, by adding one or doubling."""

    def successors(name):
        return [f"n{int(name[1:]) + 1}", f"n{int(name[1:]) * 2}"]

    return Problem("n1", successors, "n10".__eq__)


@pytest.fixture
def trace(problem):
    return search(problem, SearchOptions("bfs"))


def test_estimates_are_not_audited_where_states_cannot_be_listed(problem):
    trace = search(problem, SearchOptions("astar", heuristic=lambda state: int(state != "n10")))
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
