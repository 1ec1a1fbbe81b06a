"""A teacher's own assignment: `--function`, near misses, and what else is handed in."""

import json
from operator import itemgetter

from click.testing import CliRunner

from core import formats
from core.judge import trace_solver
from core.solvers.loading.submission import read_submission
from mazescope.classroom.cli import check
from tests.mazescope.classroom.sample_class import MISTAKES, check_files, hand_in
from tests.mazescope.classroom.sample_class.correct import FLOOD, QUEUE, TO_GOAL
from tests.running import mazescope, words_of

BFS = QUEUE.replace("shortest_path_from", "bfs")
OVERESTIMATES = TO_GOAL.replace("+ estimate", "+ 2 * estimate")


def rows(result):
    return list(map(itemgetter("file", "function", "verdict", "reason"), json.loads(result.stdout)))


def replay_of(output):
    (command,) = (line for line in output.splitlines() if line.startswith("  mazescope solve"))
    return words_of(command)[1:]


def test_only_the_named_functions_are_judged_and_every_file_must_have_them(checked, fewer_mazes):
    options = ["--function", "bfs=shortest_path_from", "--function", "astar=shortest_path_from"]
    files = {"a.txt": BFS + TO_GOAL, "b.py": FLOOD + "def a_star(): pass"}
    found = rows(checked(files, *options, "--json", "--timeout", "60"))
    assert [row[:3] for row in found] == [
        ("a.txt", "bfs", "pass"),
        ("a.txt", "astar", "pass"),
        ("b.py", "bfs", "missing"),
        ("b.py", "astar", "missing"),
    ]
    assert found[3][3].endswith("defines reachable_cells, a_star; by a_star, did you mean astar?")


def test_an_astar_that_overestimates_is_caught_and_replayed(checked, in_process):
    options = ["--function", "astar=shortest_path_from", "--timeout", "60"]
    output = checked({"a.py": OVERESTIMATES}, *options).stdout
    assert "are enough" in output
    assert "S start, Z goal" in output
    _, file, _, solver = replay_of(output)
    maze = formats.load(file)
    assert f"has {trace_solver(maze, solver).moves} moves" in output


def test_a_misspelt_exercise_gets_a_remark_beside_one_that_passes(tmp_path, in_process):
    helper = "def reachable_cells2(): pass\n"
    hand_in(tmp_path, {"a.py": FLOOD + helper + QUEUE.replace("path_from", "paths_from")})
    (finding,) = check_files(["a.py"], timeout=60)
    assert "shortest_paths_from is not judged; did you mean shortest_path_from?" in finding.remarks


def test_archives_and_documents_are_named_and_never_parsed(checked):
    result = checked({"a.py": "", "lea": b"PK\3\4def path_from", "olaf.docx": b"PK\3\4"}, "--json")
    assert rows(result)[1:] == [
        ("lea", "", "missing", "the archive is damaged; pack it again"),
        ("olaf.docx", "", "missing", "it is a document; save its code as a .py file"),
    ]
    assert rows(CliRunner().invoke(check, ["lea", "olaf.docx", "--json"])) == rows(result)[1:]


def test_a_global_that_keeps_cells_is_named_before_its_effect(checked, in_process):
    text = "seen = set()\n" + FLOOD.replace("    seen = set()\n", "")
    ((*_, reason),) = rows(checked({"a.py": text}, "--json"))
    assert reason.startswith("`seen` is kept from call to call")


def test_a_reversed_arrow_is_in_the_drawing_and_in_the_replay(checked, in_process):
    output = checked({"a.py": MISTAKES["arrows_point_onward.py"].text}).stdout
    assert "is it reversed? It should point to (0,0)" in output
    assert "| S   > |" in output
    assert "> |" in mazescope(*replay_of(output)).stdout


def test_only_code_outside_a_main_block_is_said_to_be_skipped(tmp_path):
    hand_in(tmp_path, {"a.py": FLOOD + "input()\nif __name__ == '__main__':\n    open('x')\n"})
    assert read_submission("a.py").remarks("reachable_cells") == [
        "skipped top-level code that it does not need, first at line 9: `input()`"
    ]
