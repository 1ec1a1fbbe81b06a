"""Reading the assignment file."""

import pytest

from core.assignment import read_assignment
from core.errors import MazescopeError
from tests.mazescope.classroom.sample_class import hand_in

WEEK = """title = "Wöche 5"
starter = "starter.py"
provided = ["util.py"]
solvable = true

[[task]]
function = "a_star"
exercise = "astar"
form = "cells"
points = 2.5
cases = ["exam.txt", "romania"]

[[task]]
function = "Graph.bfs"
"""


@pytest.fixture
def read(tmp_path):
    def run(content):
        files = {"starter.py": "", "util.py": "", "exam.txt": "S.#\n#.Z\n", "a.toml": content}
        hand_in(tmp_path / "set", files)
        return read_assignment(tmp_path / "set" / "a.toml")

    return run


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_it_declares_tasks_and_files_beside_itself(read, tmp_path, encoding):
    found = read(WEEK.replace("\n", "\r\n").encode(encoding))
    assert (found.title, found.points) == ("Wöche 5", {"a_star": 2.5, "Graph.bfs": 1})
    assert found.files == [tmp_path / "set" / "util.py", tmp_path / "set" / "starter.py"]
    assert [(t.name, t.algorithm, t.form, t.solvable) for t in found.tasks] == [
        ("a_star", "astar", "cells", True),
        ("Graph.bfs", "bfs", "", True),
    ]
    assert [case.start for case in found.tasks[0].cases] == [(0, 0), "Arad"]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("points", "point", "unknown key 'point'; did you mean 'points'"),
        ("points = 2.5", "solvable = true", "it belongs above the first"),
        ("2.5", '"2"', "points must be a number"),
        ("2.5", "true", "points must be a number"),
        ("2.5", "nan", "give 0 or more"),
        ("2.5", "2,5", "not TOML.*line 10"),
        ('["util.py"]', '"util.py"', "provided must be a list"),
        ("util.py", "utils.py", "no file 'utils.py'"),
        ("exam.txt", "", "no file ''"),
        ('"cells"', '"cell"', "unknown form 'cell'"),
        ('exercise = "astar"', "", "give a_star an exercise"),
        ("Graph.bfs", "a_star", "a_star has two tasks"),
        ('function = "Graph.bfs"', "", "each task needs"),
        (WEEK, "", "each task needs"),
        (WEEK, '[task]\nfunction = "bfs"', "with two brackets"),
    ],
)
def test_a_slip_is_refused_with_its_cause(read, old, new, words):
    with pytest.raises(MazescopeError, match=f"a.toml: .*{words}"):
        read(WEEK.replace(old, new))
