import json
import subprocess
import sys
from pathlib import Path

import pytest

from core import formats
from core.errors import MazescopeError
from core.judge import replay, trace_solver
from core.judge.replay import label_for
from core.search.options import SearchOptions
from core.search.run import search
from core.solvers import solver_file
from core.trace.trace import Outcome
from tests.core.solvers.in_process import solvers_in_process
from tests.mazes import blocks
from tests.mazescope.classroom.sample_class.correct import ARROWS, EDGES, FLOOD, QUEUE, TO_GOAL
from tests.mazescope.classroom.sample_class.messy import BY_STEPS, notebook
from tests.mazescope.classroom.sample_class.searches import CS50_BFS
from tests.running import mazescope

LAB = formats.load(Path(__file__).parents[2] / "vectors" / "lab.txt")
ROOM = blocks("S..", ".#.", "..Z")


@pytest.fixture
def replayed(replayed_in_a_child):
    with solvers_in_process():
        yield replayed_in_a_child


@pytest.fixture
def replayed_in_a_child(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(text, maze=ROOM, function=""):
        (tmp_path / "mine.py").write_text(text)
        return trace_solver(maze, f"{tmp_path / 'mine.py'}{function}")

    return run


@pytest.mark.parametrize("maze", [ROOM, LAB], ids=["blocks", "thin walls"])
def test_a_students_queue_is_seen_to_do_what_bfs_does(replayed, maze):
    trace, bfs = replayed(QUEUE, maze), search(maze, SearchOptions("bfs", explore=True))
    assert (trace.label, trace.outcome, trace.path) == ("mine.py", "found", bfs.path)
    assert trace.takes() == bfs.takes()
    assert [(seen.parent, seen.cost) for seen in marked_states(trace)[:2]] == [(None, 0), (0, 1)]


def test_a_script_gets_the_maze_without_its_goal_and_never_sleeps(replayed_in_a_child):
    trace = replayed_in_a_child(ARROWS.replace("0.1", "600"), LAB, ":<script>")
    marks = {LAB.cell(seen.state): seen.mark for seen in marked_states(trace)} | {
        (0, 0): "S",
        (4, 4): "Z",
    }
    assert trace.path == search(LAB, SearchOptions("dfs")).path
    expected = Path(LAB.source.path).with_name("dfs-arrows.txt").read_text()
    assert formats.as_text(LAB, marks) == expected


def test_an_illegal_move_stops_the_run_without_a_path(replayed):
    trace = replayed(QUEUE.replace("near in maze", "0 <= min(near) <= max(near) < 3"))
    assert trace.outcome is Outcome.STOPPED
    assert trace.note == "your path to (1,1) steps on (1,1), which is a wall"
    assert (trace.path, trace.result.failed) == ([], False)


def test_a_script_that_crashes_is_replayed_as_far_as_it_came(replayed):
    trace = replayed(ARROWS.replace("while todo", "while True"), LAB)
    assert (trace.outcome, len(trace)) == (Outcome.STOPPED, 24)
    assert trace.note == "line 8: IndexError: pop from empty list"


def test_a_set_of_cells_has_no_path(replayed):
    trace = replayed(FLOOD)
    assert (trace.outcome, trace.path, trace.visited) == (Outcome.FOUND, [], 8)
    assert trace.method.todo_name == "call stack"


def test_missing_a_goal_is_not_the_same_as_there_being_no_path(replayed):
    assert replayed(QUEUE, blocks("S#Z")).outcome is Outcome.NO_PATH
    assert replayed(QUEUE.replace("(x + 1, y), ", "")).outcome is Outcome.GAVE_UP


def test_a_function_of_any_name_may_take_the_triple_and_return_one_path(replayed):
    text = EDGES + "def go(maze, at):\n    return reachable_paths(maze, at)[2, 2]\n"
    trace = replayed(text, function=":go")
    assert (trace.label, trace.moves, len(trace)) == ("mine.py:go", 4, 8)


@pytest.mark.parametrize("maze", [LAB, blocks("Z..S.Z"), blocks("S#Z")])
def test_a_function_of_three_arguments_gets_the_nearest_goal(replayed, maze):
    trace, bfs = replayed(TO_GOAL, maze, ":astar"), search(maze, SearchOptions("bfs"))
    assert (trace.outcome, trace.moves, trace.note) == (bfs.outcome, bfs.moves, "")


def test_a_crash_is_not_hidden_by_trying_the_other_form_of_maze(replayed):
    text = QUEUE.replace("shortest_path_from", "bfs").replace("append", "add")
    trace = replayed(text, function=":bfs")
    assert (trace.outcome, len(trace), trace.method.form) == (Outcome.STOPPED, 1, "cells")
    assert trace.note.startswith("line 10: AttributeError")


def test_a_method_is_named_with_its_class_and_a_lone_search_needs_no_name(replayed):
    assert replayed(CS50_BFS.text, function=":Maze.solve").moves == 4
    assert replayed(CS50_BFS.text).method.form == "cs50"


def test_a_command_writes_what_a_stopped_solver_did_and_exits_with_2(tmp_path):
    (tmp_path / "loop.py").write_text(QUEUE.replace(" and near not in paths", ""))
    result = mazescope("solve", "-", "--solver", tmp_path / "loop.py", "--json", input="S.Z\n###\n")
    facts = json.loads(result.stdout)
    assert (result.exit_code, facts["outcome"], facts["observed"]) == (2, "stopped", True)
    assert "500 times" in facts["note"]
    assert facts["note"] in result.stderr


def test_a_loop_that_takes_nothing_is_shown_up_to_there(replayed_in_a_child, monkeypatch):
    monkeypatch.setattr(replay, "SECONDS", 0.3)
    text = QUEUE.replace("x, y = cell", "x, y = cell\n        while x == 7: pass")
    trace = replayed_in_a_child(text, blocks("S.......Z"))
    assert (trace.outcome, trace.graph.name(trace.takes()[-1])) == (Outcome.STOPPED, "(7,0)")
    assert trace.note.startswith("line 7: no answer in 0.3 s")


@pytest.mark.parametrize(
    "cell",
    ["import asyncio\nawait asyncio.sleep(1)\n", "!pip install a \\\n    b \\\n    c\n"],
    ids=["await", "continued shell line"],
)
def test_a_notebook_cell_may_hold_what_only_a_notebook_runs(replayed, cell):
    assert replayed(notebook(cell + QUEUE)).moves == 4


def test_a_time_out_in_a_large_notebook_has_its_line(replayed_in_a_child, monkeypatch):
    monkeypatch.setattr(replay, "SECONDS", 0.2)
    data = "DATA = [" + "1, " * 20_000 + "]"
    with pytest.raises(MazescopeError, match="cell 3, line 2: no answer"):
        replayed_in_a_child(notebook(data, "def path_from(maze, source):\n    while True: x = 1"))


@pytest.mark.parametrize(
    ("file", "function", "label"),
    [
        ("./anna/src/maze.py", None, "anna/src/maze.py"),
        ("class/handed-in-week-three/ben/maze.py", "bfs", "ben/maze.py:bfs"),
        ("../elsewhere/kim/lab.py", "<script>", "kim/lab.py"),
    ],
)
def test_the_label_tells_students_apart_and_stays_short(file, function, label):
    assert label_for(file, function) == label


def test_width_grows_with_the_maze_and_recursion_may_go_deep(replayed_in_a_child):
    text = "WIDTH = 30\n" + FLOOD.replace("if (x, y) in", "if x < WIDTH and (x, y) in")
    text = text.replace("any(visit(x + dx, y + dy)", "[visit(x + dx, y + dy)").replace(")])", ")]]")
    assert replayed_in_a_child(text, blocks("S" + "." * 3000 + "Z")).visited == 3002


@pytest.mark.parametrize(
    ("text", "function", "words"),
    [
        (QUEUE.replace("while todo:", "while todo"), "", r"mine.py, line 4: SyntaxError"),
        (QUEUE.replace("= [source]", "= sorce"), "", r"line 3: NameError.*`todo = sorce`"),
        ("def path_from(maze): pass", "", "line 1: it must take the arguments of its exercise"),
        (QUEUE, ":other", "no function other; it defines shortest_path_from"),
        ("x = 1", ":<script>", "never calls Laby.load"),
        ("from labyrinthes import path_from", "", "FILE:FUNCTION names another"),
    ],
)
def test_what_cannot_be_run_is_an_error_with_the_students_line(replayed, text, function, words):
    with pytest.raises(MazescopeError, match=words):
        replayed(text, function=function)


def test_a_missing_file_is_an_error(tmp_path):
    with pytest.raises(MazescopeError, match=r"gone\.py: cannot read it"):
        trace_solver(ROOM, f"{tmp_path}/gone.py:path_from")


@pytest.mark.parametrize(
    ("spec", "file"),
    [
        ("a.py", "a.py"),
        ("a.py:path_from", "a.py"),
        ("a b.py:<script>", "a b.py"),
        (r"C:\class\a.py", r"C:\class\a.py"),
        (r"C:\class\a.py:größe", r"C:\class\a.py"),
    ],
)
def test_the_file_is_told_from_the_function(spec, file):
    assert solver_file(spec) == Path(file)


def test_a_failure_is_shown_with_the_top_level_code_that_was_skipped(replayed):
    trace = replayed(f"STEPS = []\nwhile True: STEPS.sort()\n{BY_STEPS}")
    assert trace.note.endswith("line 2 was skipped: it runs long")


def test_running_solvers_needs_no_third_party_package():
    code = "import sys, core.judge.replay, core.solvers.process.child; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"click", "rich", "PIL", "pygame", "textual", "laby"} & set(loaded)


def marked_states(trace):
    return [trace.at(step + 1).took for step in range(len(trace))]
