import pytest

from core import formats
from core.judge import trace_solver
from tests.core.judge.fewer import thin_out
from tests.mazescope.classroom.sample_class import (
    CORRECT,
    MESSY,
    MISTAKES,
    check_files,
    hand_in,
    replay_commands,
)
from tests.running import words_of

SKIPPED = {
    "window_that_never_closes.py": "line 1: `import pygame",
    "reads_a_missing_file.py": "first at line 1",
    "asks_for_input.py": "first at line 12",
    "imports_what_is_not_installed.py": "import no_such_plots",
    "defined_twice.py": "defined more than once; line 12 counts",
    "changes_its_argument.py": "changes the maze",
    "magics.ipynb": "skipped cell 4",
    "size_from_a_missing_file.py": "line 1 was skipped: FileNotFoundError",
    "distances_one_neighbour_a_step.py": "not always the shortest",
}
# These could hang, or they use the streams, the arguments or the modules of their process.
NEED_A_CHILD = {
    "all_under_main.py",
    "debug_prints.py",
    "named_like_a_module",
    "script_with_argument.py",
    "script_with_extras.py",
    "sets_a_global_in_main.py",
    "window_that_never_closes.py",
    "with_helpers",
}


def assert_passes(name):
    findings = check_files(["."], timeout=60)
    assert {(finding.verdict, finding.cause[:5]) for finding in findings} == {("pass", "right")}
    assert SKIPPED.get(name, "") in findings[0].record()["reason"]


@pytest.mark.parametrize("name", CORRECT)
def test_no_correct_solver_fails(name, tmp_path, in_process):
    hand_in(tmp_path, {name: CORRECT[name]})
    assert_passes(name)


@pytest.mark.parametrize("name", sorted({name.partition("/")[0] for name in MESSY}))
def test_no_messy_file_fails(name, tmp_path, monkeypatch, request):
    if name not in NEED_A_CHILD:
        request.getfixturevalue("in_process")
    thin_out(monkeypatch, 9)  # loading is in question
    hand_in(tmp_path, {file: MESSY[file] for file in MESSY if file.partition("/")[0] == name})
    assert_passes(name)


@pytest.mark.parametrize("name", MISTAKES)
def test_every_mistake_is_caught_on_a_tiny_maze_that_still_fails(name, tmp_path, in_process):
    text, verdict, words = MISTAKES[name]
    hand_in(tmp_path, {name: text})
    (finding,) = check_files([name], timeout=60)
    assert finding.verdict == verdict
    assert words in finding.cause
    _, _, file, _, solver, *_ = words_of(replay_commands(finding, tmp_path)[0])
    maze = formats.load(file)
    assert maze.width * maze.height <= 16
    try:
        told = trace_solver(maze, solver).note
    except ValueError as error:
        told = str(error)
    # Python 3.14 recurses with fewer frames, so a watcher may stop it before its stack is full.
    said = str(finding.mistakes[0]) if finding.mistakes else finding.cause
    assert said in told or ("RecursionError" in said and "500 times" in told)
