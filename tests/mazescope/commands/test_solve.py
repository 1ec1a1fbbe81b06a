import json
import os
from pathlib import Path

import pytest

import mazescope as api
from tests.running import mazescope

VECTORS = Path(__file__).parents[2] / "vectors"
LAB = VECTORS / "lab.txt"
EXPECTED = json.loads((VECTORS / "expected.json").read_text())


def solved(*args, input=None):
    return json.loads(mazescope("solve", *args, "--json", input=input).stdout)


@pytest.mark.parametrize("name", ["bfs-arrows", "bfs-distance", "dfs-arrows", "round-robin-arrows"])
def test_marks_match_the_vectors_byte_for_byte(name):
    strategy, marks = name.rsplit("-", 1)
    result = mazescope("solve", LAB, "-s", strategy, "--explore", "--marks", marks)
    expected = (VECTORS / f"{name}.txt").read_bytes()
    assert result.stdout_bytes == expected.replace(b"\n", os.linesep.encode())


@pytest.mark.parametrize("strategy", EXPECTED)
def test_paths_steps_and_todo_lists_match_the_vectors(strategy):
    expected, got = EXPECTED[strategy], solved(LAB, "-s", strategy, "--explain")
    assert [got[key] for key in ("steps", "moves", "path")] == [
        expected[key] for key in ("steps", "moves", "path")
    ]
    assert [step["todo"] for step in got["explain"][1:9]] == expected["todo_after_step"]
    assert solved(LAB, "-s", strategy, "--explore")["steps"] == expected["steps_explore"]


def test_explain_prints_a_row_a_step_with_the_todo_list():
    rows = mazescope("solve", LAB, "--explain").stdout.split("\n\n")[0].splitlines()
    assert len(rows) == 1 + 26
    assert rows[3].split() == ["2", "(1,0)", "(2,0)", "(1,1)", "(0,1)", "(2,0)", "(1,1)"]


def test_explain_shows_priorities_and_cuts_a_long_list_short():
    assert "(0,1)=1+7 (1,0)=1+7" in mazescope("solve", LAB, "-s", "astar", "--explain").stdout
    assert "[28 more]" in mazescope("solve", "empty_maze", "-s", "dfs", "--explain").stdout


def test_json_has_the_keys_of_the_contract():
    assert solved("-", input="S9Z\n...\n") == {
        "format": "blocks",
        "width": 3,
        "height": 2,
        "start": [0, 0],
        "goals": [[2, 0]],
        "assumed": [],
        "strategy": "dijkstra",
        "found": True,
        "outcome": "found",
        "moves": 4,
        "cost": 4,
        "path": [[0, 0], [0, 1], [1, 1], [2, 1], [2, 0]],
        "steps": 5,
        "visited": 5,
        "reachable": 6,
        "optimal": True,
    }


def test_the_maze_goes_to_standard_output_and_the_summary_to_standard_error():
    result = mazescope("solve", "-", input="{(0, 0), (1, 0), (2, 0)}")
    assert result.stdout == "S*Z\n"
    assert "start 0,0 (assumed: the first open cell)" in result.stderr
    assert "bfs: 2 moves · 3 cells visited · shortest" in result.stderr


@pytest.mark.parametrize(
    ("maze", "options", "status", "moves"),
    [("{(0, 0)}", [], 0, 0), ("S.#\n..Z", ["--goal", "0,0"], 0, 0), ("S#Z", [], 1, None)],
    ids=["1x1", "start is goal", "no path"],
)
@pytest.mark.parametrize("strategy", ["dfs", "astar", "bidirectional", "wall-follower", "relax"])
def test_edge_cases_are_ordinary_results(strategy, maze, options, status, moves):
    result = mazescope("solve", "-", "-s", strategy, "--json", *options, input=maze)
    assert (result.exit_code, json.loads(result.stdout)["moves"]) == (status, moves)


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        (None, [], "no such file"),
        (b"", [], "empty"),
        (bytes(range(256)), [], "binary"),
        (b"{(0, 0), (1, ", [], "line 1"),
        (b"__import__('os').remove('out.gif')", [], "maze.py"),
        (b"{(0, 0), (1000000000, 1000000000)}", [], "50,000,000 cells"),
        (b"x;x;x\nx;S;E\nx;x;x", [], "the codes E, S, x"),
        (b"#,#,#\n#,r,m\n#,#,#", [], "the codes #, m, r"),
        (b"XXXX\nXr m\nXXXX", ["--format", "blocks"], "Give --legend"),
        (b"S#Z", ["--start", "1,0"], "on a wall"),
        (b"S#Z", ["--start", "9,9"], "outside"),
        (b"S#Z", ["--start", "one"], "X,Y"),
        (b"S#Z", ["-s", "magic"], "dijkstra"),
        (b"S#Z", ["--weight", "nan"], "weight"),
        (LAB.read_bytes(), ["--diagonal"], "thin walls"),
    ],
)
@pytest.mark.parametrize("command", [["solve", "maze.py"], ["gif", "maze.py", "out.gif"]])
def test_bad_input_exits_2_with_the_cause_and_touches_nothing(
    command, content, options, cause, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    Path("out.gif").write_bytes(b"precious")
    if content is not None:
        Path("maze.py").write_bytes(content)
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    result = mazescope(*command, *options)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
    assert len(result.stderr.splitlines()) <= 2
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_solve_points_to_compare_for_several_strategies():
    result = mazescope("solve", LAB, "-s", "bfs", "-s", "dfs")
    assert (result.exit_code, "compare" in result.stderr) == (2, True)


def test_every_corpus_answer_comes_out_right(corpus):
    for line in (corpus / "answers.tsv").read_text().splitlines()[1:]:
        file, options, width, height, start, goals, moves, reachable, _ = line.split("\t")
        result = mazescope("solve", corpus / file, *options.split(), "--json")
        assert result.exit_code == {"refuse": 2, "none": 1}.get(moves, 0), file
        if moves != "refuse":
            got = json.loads(result.stdout)
            cells = [",".join(map(str, cell)) for cell in [got["start"], *got["goals"]]]
            assert (cells[0], sorted(cells[1:])) == (start, sorted(goals.split(";"))), file
            figures = [str(got[key]).lower() for key in ("width", "height", "moves", "reachable")]
            assert figures == [width, height, moves, reachable], file


@pytest.mark.parametrize("strategy", ["astar", "dijkstra"])
@pytest.mark.parametrize(
    ("name", "every"), [("arena", 4), ("den312d", 16), ("random512-10-0", 900)]
)
def test_diagonal_searches_give_the_published_lengths(corpus, name, every, strategy):
    maze = api.load(corpus / "movingai" / f"{name}.map")
    rows = (corpus / "movingai" / f"{name}.map.scen").read_text().strip().splitlines()[1::every]
    assert rows
    for row in rows:
        *_, x, y, goal_x, goal_y, length = row.split()
        ends = {"start": (int(x), int(y)), "goals": [(int(goal_x), int(goal_y))]}
        run = api.search(maze, strategy, diagonal=True, **ends)
        assert run.cost == pytest.approx(float(length), abs=0.011), row


@pytest.mark.parametrize(
    ("run", "todo"), [("dfs-stack", "A, B"), ("bfs", "A, B"), ("ucs", "B=1, A=2")]
)
def test_explain_lists_a_stack_top_last_and_any_other_list_next_first(run, todo):
    table = mazescope("solve", "-", "-s", run, "--explain", input="S A 2\nS B 1\nB G 1").stdout
    assert table.splitlines()[2].endswith(f"  {todo}")


CRASHES_LATE = """
def reachable_cells(maze, source):
    seen, todo = {source}, [source]
    while todo:
        x, y = todo.pop()
        assert len(seen) < 99
        new = {(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)} & set(maze) - seen
        seen |= new
        todo += new
    return seen
"""


def test_a_command_finishes_its_output_and_then_exits_with_a_solvers_crash(tmp_path):
    (solver := tmp_path / "mine.py").write_text(CRASHES_LATE)
    result = mazescope("compare", "swamp", "--solver", solver, "-s", "bfs")
    assert result.stdout.splitlines()[-1].startswith("bfs ")
    assert (result.exit_code, "stopped: line 6" in result.stderr) == (2, True)
    result = mazescope("svg", "swamp", out := tmp_path / "out.svg", "--solver", solver)
    assert (result.exit_code, out.exists()) == (2, True)


def test_a_misspelt_choice_gets_a_suggestion():
    assert "Did you mean closed?" in mazescope("solve", "swamp", "--repeats", "Close").stderr


@pytest.mark.parametrize("marks", ["path", "arrows"])
def test_a_goal_keeps_the_letter_that_its_file_gave_it(marks, tmp_path):
    (file := tmp_path / "g.txt").write_text("#####\n#S.G#\n#####\n")
    assert mazescope("solve", str(file), "--marks", marks).stdout.splitlines()[1][3] == "G"
