"""What a sheet tells its student."""

from dataclasses import replace

import pytest

from core.model.named import NamedGraph
from core.search.options import SearchOptions
from core.search.plan import Plan
from core.search.run import search
from render.worksheet import instructions
from tests.mazes import blocks


def test_the_goals_are_alternatives_and_their_names_stay_as_they_are():
    goals = ("Trinidad and Tobago", "Cuba")
    edges = {"S": dict.fromkeys(goals, 1), **{goal: {} for goal in goals}}
    trace = search(NamedGraph(edges, True, "S", goals), SearchOptions())
    assert "from S to Trinidad and Tobago or Cuba," in instructions.task(trace)


def test_the_estimate_is_stated_with_the_factor_that_the_search_uses():
    maze = replace(blocks("S.Z"), terrain=bytes([2, 3, 2]))
    options = SearchOptions("astar", weight=3)
    trace = search(maze, options)
    assert trace.at(0).added[0].estimate == 2 * 6
    assert instructions.rules(Plan.of(maze, options), trace)[-1].endswith("the goal, times 6.")


@pytest.mark.parametrize(("name", "told"), [("iddfs", "1 higher"), ("idastar", "lowest sum")])
def test_a_sheet_says_how_the_next_round_begins(name, told):
    maze, options = blocks("S.Z"), SearchOptions(name)
    assert told in " ".join(instructions.rules(Plan.of(maze, options), search(maze, options)))
