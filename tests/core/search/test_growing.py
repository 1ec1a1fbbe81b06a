"""States that are numbered as the search meets them, against the same graph written out."""

import pytest

from core import puzzles
from core.model.named import NamedGraph
from core.puzzles.own import Problem
from core.scene.lines import line_view
from core.search.options import SearchOptions
from core.search.run import search

GOAL = 2500


def moves_from(number):
    return {new: cost for new, cost in [(number + 1, 2), (2 * number, 3)] if new <= GOAL}


@pytest.mark.parametrize("name", ["bfs", "dfs", "dijkstra", "any"])
def test_tables_and_the_index_grow_with_the_states(name):
    edges = {str(n): {str(m): c for m, c in moves_from(n).items()} for n in range(2, GOAL + 1)}
    listed = search(NamedGraph(edges, True, "2", (str(GOAL),)), SearchOptions(name, order="listed"))
    problem = Problem(2, moves_from, GOAL.__eq__, cost=lambda a, b: moves_from(a)[b])
    grown = search(problem, SearchOptions(name), lambda trace: trace.at(len(trace)).todo())

    def told(trace):
        step, name = len(trace) // 2, trace.graph.name
        lines = [line_view(trace, step, n).sentence for n in range(len(trace.code.lines_run(step)))]
        todo = [name(entry.state) for entry in trace.at(step).todo()]
        return [*map(name, trace.takes())], trace.cost, trace.visited, trace.farthest, todo, lines

    assert told(grown) == told(listed)
    assert grown.at(1).of(grown.graph.state(-1)) is None


@pytest.mark.parametrize("name", ["bfs", "bidirectional", "iddfs"])
def test_so_do_they_while_a_search_explores(name):
    trace = search(puzzles.load("hanoi:4"), SearchOptions(name, explore=True, repeats="reached"))
    assert (trace.visited, trace.graph.size, trace.moves) == (81, 81, 15)
    assert trace.code.lines_run(len(trace))
