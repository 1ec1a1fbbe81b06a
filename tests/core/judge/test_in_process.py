import io
import json
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import mazescope
from core import formats
from core.assignment import task_for
from core.errors import MazescopeError
from core.judge.in_process import check_source, watch_source
from core.judge.judge import judge
from core.solvers.loading.submission import read_submission
from core.solvers.process.runner import Runner
from tests.core.judge.fewer import thin_out
from tests.mazes import blocks, named
from tests.mazescope.classroom.sample_class import CORRECT, MISTAKES
from tests.mazescope.classroom.sample_class.searches import CELLS_ASTAR, CELLS_BFS, CS188_ASTAR
from tests.mazescope.classroom.sample_class.searches.problems import UTIL

SOLVERS = Path(__file__).parents[2] / "solvers"
IN_A_BROWSER = """
import _thread, json, signal, sys, threading
sys.modules.update(dict.fromkeys(["pygame", "PIL", "pygraphviz", "click", "subprocess"]))
threading.Thread.start = _thread.start_new_thread = signal.signal = signal.setitimer = None

from core.judge.in_process import check_source, watch_source

wrong, endless = json.load(sys.stdin)
(finding,) = check_source(wrong)
trace = watch_source(wrong, finding.example.problem)
(stopped,) = check_source(endless)
print(finding.kind, len(trace) >= finding.example.step, stopped.verdict)
"""


@pytest.fixture(autouse=True)
def fewer(monkeypatch):
    thin_out(monkeypatch, 4)


def test_it_needs_no_thread_signal_process_click_or_compiled_library():
    wrong = (SOLVERS / "dijkstra_first_cost_is_final.py").read_text()
    endless = CORRECT["queue.py"].replace(" and near not in paths", "")
    command, sources = [sys.executable, "-c", IN_A_BROWSER], json.dumps([wrong, endless])
    done = subprocess.run(command, input=sources, capture_output=True, text=True)
    assert (done.stderr, done.stdout) == ("", "missed_cheaper_path True timeout\n")


@pytest.mark.parametrize(
    ("source", "name"),
    [
        (CELLS_ASTAR.text, "astar"),
        (CELLS_BFS.text.replace("popleft", "pop"), "bfs"),
        (CELLS_BFS.text.replace("append", "add"), "bfs"),
        (CORRECT["queue.py"], "shortest_path_from"),
        (MISTAKES["arrows_point_onward.py"].text, "<script>"),
    ],
    ids=["right", "wrong", "crash", "of the course", "script"],
)
def test_the_verdict_is_that_of_a_child(source, name, tmp_path):
    (file := tmp_path / "solver.py").write_text(source)
    task = task_for(name, None, None, False)
    with Runner(str(file)) as runner:
        (theirs,) = judge(read_submission(str(file)), runner.run, 60, [task])
    assert check_source(source, [task])[0].record() == replace(theirs, file="solver.py").record()


@pytest.mark.parametrize(
    "loop",
    [
        "while True: pass",
        "while True:\n        try:\n            while True: pass\n        except: pass",
        "import queue; queue.Queue().get()",
    ],
    ids=["plain", "bare except", "empty queue"],
)
def test_an_endless_loop_is_stopped(loop):
    source = f"def path_from(maze, source):\n    {loop}\n"
    (finding,) = check_source(source)
    assert (finding.verdict, "never ends" in finding.cause) == ("timeout", True)


def test_a_stopped_run_keeps_its_steps():
    source = CELLS_BFS.text.replace("x, y = cell", "x, y = cell\n        while x == 7: pass")
    trace = watch_source(source, blocks("S.......Z").with_ends(goals=[(8, 0)]), form="cells")
    assert (trace.outcome, len(trace), trace.result.line) == ("stopped", 8, 12)


def test_provided_files_are_beside_it_and_nothing_stays_behind():
    before, task = (
        (dict(sys.modules), list(sys.path)),
        task_for("aStarSearch", "astar", None, False),
    )
    assert check_source(CS188_ASTAR.text, [task], {"util.py": UTIL})[0].passed
    assert (sys.modules["__main__"], sys.path) == (before[0]["__main__"], before[1])
    (without,) = check_source(CS188_ASTAR.text, [task])
    assert (without.verdict, without.kind) == ("unsure", "not_loaded")
    with pytest.raises(MazescopeError, match="goes beside"):
        check_source("", [task], {"../util.py": UTIL})


def test_only_what_the_watched_call_prints_is_output():
    source = "print('top')\n" + CELLS_BFS.text.replace(
        "x, y = cell", "x, y = cell; print(x, end='')"
    )
    watch_source(source, blocks("S..Z"), output=(output := io.StringIO()))
    assert output.getvalue() == "012"


def test_an_error_names_the_line_and_no_folder():
    with pytest.raises(MazescopeError, match=r"^solver\.py, line 1: SyntaxError"):
        watch_source("def bfs(:", blocks("S.Z"))


def test_a_line_has_the_values_of_its_variables():
    lines = watch_source(CELLS_BFS.text, blocks("S.Z")).code.lines_run(2)
    assert ("cell", "(1, 0)") in lines[1].values


def test_a_path_spelt_as_a_string_is_watched_in_full():
    trace = watch_source((SOLVERS / "watch_path_as_string.py").read_text(), formats.load("romania"))
    model = mazescope.search(formats.load("romania"), "dijkstra")
    assert (trace.cost, len(trace), trace.method.observed) == (418, len(model), True)


def test_a_list_that_never_held_the_path_is_not_shown_as_the_search():
    source = CELLS_BFS.text.replace("def bfs", "def inner") + (
        "def bfs(maze, start, goal):\n"
        "    if len(maze) < 15: return inner(maze, start, goal)\n"
        "    inner(maze, start, (1, 0))\n"
        "    return [(x, 0) for x in range(20)]\n"
    )
    assert not watch_source(source, blocks("S" + "." * 18 + "Z"), "bfs").method.observed


@pytest.mark.parametrize(("edges", "second"), [("SB1 SA1 AG1 BG1", "B"), ("SA1 SB1 AG1 BG1", "A")])
def test_neighbours_come_as_the_file_lists_them(edges, second):
    trace = watch_source((SOLVERS / "search_bfs_not_found.py").read_text(), named(edges))
    assert trace.graph.name(trace.takes()[1]) == second


def test_a_function_of_the_running_program_is_checked():
    def dijkstra(graph, start, goal):
        paths, todo = {start: [start]}, [(0, start)]
        while todo and goal not in paths:
            cost, here = todo.pop(todo.index(min(todo)))
            for near in graph[here].keys() - paths.keys():
                paths[near] = paths[here] + [near]
                todo.append((cost + graph[here][near], near))
        return paths.get(goal)

    finding = mazescope.check(dijkstra, "dijkstra")
    assert str(finding).startswith("wrong: your path to")
    assert finding.example.returned != finding.example.best
    with pytest.raises(MazescopeError, match="exercise"):
        mazescope.check(dijkstra, "dikstra")
