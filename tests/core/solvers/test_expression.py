"""`--problem`: the file runs in a confined child, and only when that option is given."""

import json

import pytest

import mazescope
from core.errors import MazescopeError
from core.search.options import SearchOptions
from core.search.run import search
from core.solvers.expression import FileProblem
from render.playground.query import MAZE, Query, parameters
from tests.running import mazescope as command

SOURCE = """\
import mazescope
print("loaded")
def successors(state):
    return [[state[0] + 1], [2 * state[0]]]
def estimate(state):
    return 1 // (50 - state[0]) * 0
def spying(state):
    return [open(OUTSIDE, "w")]
to_99 = mazescope.Problem([1], successors, lambda state: state == [99], estimate=estimate)
"""


@pytest.fixture
def file(tmp_path):
    (file := tmp_path / "own" / "doubling.py").parent.mkdir()
    file.write_text(f"{SOURCE}OUTSIDE = {str(tmp_path / 'outside')!r}\ninput('go?')\n")
    return file


def test_it_is_searched_as_in_python_and_a_fault_counts_only_where_it_is_met(file):
    exec(SOURCE, names := {"print": len})
    problem = FileProblem(str(file), "to_99")
    for strategy in "bfs", "iddfs", "any":
        ours, theirs = (search(each, SearchOptions(strategy)) for each in (problem, names["to_99"]))
        assert [*map(ours.graph.name, ours.takes())] == [*map(theirs.graph.name, theirs.takes())]
    with pytest.raises(mazescope.MazescopeError, match=r"line 6: estimate\(\[50\]\) raised Zero"):
        search(problem, SearchOptions("astar"))


def test_solve_prints_only_its_json(file):
    facts = json.loads(command("solve", file, "--problem", "to_99", "--json").stdout)
    assert (facts["path"][-1], facts["optimal"], facts["reachable"]) == ("[99]", True, None)


def test_the_file_is_confined(file, tmp_path):
    result = command("solve", file, "--problem", "mazescope.Problem(0, spying, bool)")
    assert "outside its own folder, which was refused" in result.stderr
    assert not (tmp_path / "outside").exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["1 +"], "no Python expression"), (["to_99", "--goal", "7"], "--goal does not go with")],
)
def test_bad_options_are_refused_before_it_runs(file, arguments, cause):
    assert cause in command("solve", file, "--problem", *arguments).stderr


def test_the_service_has_no_such_parameter():
    with pytest.raises(MazescopeError, match="unknown parameter 'problem'"):
        Query.of("problem=1", b"", parameters("gif", MAZE))
