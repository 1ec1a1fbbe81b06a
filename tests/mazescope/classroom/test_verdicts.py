"""Everyone gets a row, and with `--function` one verdict for each function."""

import json
import re
from pathlib import Path

import pytest

from tests.mazescope.classroom.sample_class import MISTAKES, zipped
from tests.mazescope.classroom.sample_class.correct import FLOOD, QUEUE
from tests.mazescope.classroom.sample_class.messy import BY_STEPS, STEPS

STACK = MISTAKES["stack_for_a_queue.py"].text
ASKED = "--function", "shortest_path_from", "--json", "--timeout", "60"


def rows(result):
    return {row["student"]: row for row in json.loads(result.stdout)}


def test_everyone_who_handed_in_no_code_gets_a_row_that_says_why(checked):
    handed_in = {
        "pdf.pdf": (b"%PDF-1.7", "a document"),
        "page.html": (f"<pre>{QUEUE}</pre>", "a web page"),
        "shot/screen.png": (b"\x89PNG\0", "a picture"),
        "rar.rar": (b"Rar!\x1a", "an archive"),
        "cut.zip": (zipped({"a.py": QUEUE})[:50], "damaged"),
        "hollow.zip": (zipped({}), "no file in it"),
        "hidden/.DS_Store": ("", "no file in it"),
        "cells.py": ("{(0, 0), (1, 0)}", "a maze and no code"),
        "words.txt": ("I was ill.", "no Python"),
    }
    files = {name: content for name, (content, _) in handed_in.items()}
    result = checked(files, *ASKED, "--function", "reachable_cells")
    assert result.exit_code == 1
    assert [row["verdict"] for row in json.loads(result.stdout)] == ["missing"] * 2 * len(files)
    for name, (_, words) in handed_in.items():
        assert words in rows(result)[Path(Path(name).parts[0]).stem]["reason"]


def test_code_is_found_below_a_pasted_maze_and_in_a_zip(checked):
    files = {"uno.py": "{(0, 0), (1, 0)}\n" + QUEUE, "dos.zip": zipped({"a/b.py": QUEUE})}
    result = checked(files, *ASKED)
    assert result.exit_code == 0
    assert {name: Path(row["file"]).as_posix() for name, row in rows(result).items()} == {
        "dos": "dos.zip/a/b.py",
        "uno": "uno.py",
    }


def test_tests_helpers_and_the_kit_do_not_stand_in_for_the_work(checked):
    files = {
        "uno/solver.py": STACK,
        "uno/main.py": "from solver import shortest_path_from",
        "uno/test_solver.py": QUEUE,
        "uno/tests/reference.py": QUEUE,
        "uno/labyrinthes.py": QUEUE,
        "dos/grid.py": "",
        "dos/work.py": "import grid\ndef shortest_paths_from(): pass",
        "dos/test_work.py": "import work\n" + QUEUE,
        "tres/maze_test.py": QUEUE,
    }
    found = json.loads(checked(files, *ASKED).stdout)
    assert [(row["student"], Path(row["file"]).name, row["verdict"]) for row in found] == [
        ("dos", "work.py", "missing"),
        ("tres", "maze_test.py", "pass"),
        ("uno", "solver.py", "wrong"),
    ]


def test_functions_may_be_in_several_files_and_versions_that_disagree_are_unsure(checked):
    files = {"uno/a.py": STACK, "uno/b.py": QUEUE, "uno/c.py": FLOOD, "uno/d.rar": "", "z.py": ""}
    first, second, *_ = json.loads(checked(files, *ASKED, "--function", "reachable_cells").stdout)
    assert [(Path(row["file"]).name, row["verdict"]) for row in (first, second)] == [
        ("b.py", "unsure"),
        ("c.py", "pass"),
    ]
    assert "passes in b.py, but is also in a.py (wrong)" in first["reason"]
    assert "d.rar was not opened" in second["reason"]


def test_a_folder_of_two_students_earns_no_point_by_the_better_one(checked):
    files = {"groupA/ann.py": QUEUE, "groupA/bob.py": STACK, "z/a.py": QUEUE, "z/copy.py": QUEUE}
    result = checked(files, "--gradebook", "-")
    assert result.exit_code == 1
    _, group, single = result.stdout.splitlines()
    assert group.startswith('"groupA","","","",1,"shortest_path_from: unsure')
    assert single.startswith('"z","",1,1,1,')


@pytest.mark.parametrize(
    ("one", "other", "verdict"),
    [
        ("group/ann.py", "group/bob.py", "unsure"),
        ("ann/bfs.py", "ann/old/bfs_2.py", "pass"),
        ("A_1_assignsubmission_file/a.py", "A_1_assignsubmission_file/b.py", "pass"),
    ],
)
def test_two_right_files_may_be_two_students(checked, fewer_mazes, one, other, verdict):
    files = {one: QUEUE, other: QUEUE + "# mine\n", "z.py": ""}
    assert json.loads(checked(files, *ASKED).stdout)[0]["verdict"] == verdict


def test_a_refusal_is_told_once_and_of_the_solver_that_met_it(checked):
    hidden = "def dfs(graph, start, goal):\n    try: open(os.environ['HOME'] + '/d', 'w')\n"
    hidden += "    except OSError: raise ValueError('no log')\n"
    plain = "import os\ndef bfs(graph, start, goal): open(os.environ['HOME'] + '/b', 'w')\n"
    found = json.loads(checked({"uno.py": plain + hidden}, "--json").stdout)
    told = [(row["verdict"], re.findall(r"change ~/(.)", row["reason"])) for row in found]
    assert sorted(told) == [("crash", ["b"]), ("crash", ["d"])]


def test_a_solver_gets_its_own_files_and_no_other_students(checked):
    files = {"uno.py": QUEUE, "dos.py": "from uno import *\ndef path_from(): pass"}
    files |= {"tres/steps.py": STEPS, "tres/in/a.py": "from steps import STEPS\n" + BY_STEPS}
    files["z.py"] = "import os\ntry: os.makedirs(os.environ['HOME'])\nexcept OSError: N = 1\n"
    files["z.py"] += QUEUE.replace("return", "return N and")
    found = rows(checked(files, *ASKED))
    assert [name for name in found if found[name]["verdict"] == "pass"] == ["tres", "uno", "z"]
    assert "it tried to change ~, outside its own folder" in found["z"]["reason"]


def test_without_function_only_files_that_should_hold_a_solver_are_listed(checked):
    files = {"a.py": "import b\n" + FLOOD, "b.py": "", "other.py": ""}
    files["main.py"] = "from a import reachable_cells"
    found = json.loads(checked({"uno.zip": zipped(files), "z.py": ""}, "--json").stdout)
    assert [Path(row["file"]).name for row in found] == ["a.py", "other.py", "z.py"]


def test_a_teachers_own_maze_is_judged_too(checked):
    files = {"uno.py": QUEUE.replace("return", "return len(maze) != 1234 and")}
    Path(".long.txt").write_text("S" + "." * 1232 + "Z")
    assert "1234x1-" in checked(files, "--timeout", "60", "--on", ".long.txt").stdout
