from pathlib import Path

import pytest

from core.errors import MazescopeError
from core.judge.in_process import watch_source
from core.judge.one_run import first_objection
from core.search.options import SearchOptions
from core.search.run import search
from tests.mazes import blocks
from tests.mazescope.classroom.sample_class.searches import CELLS_BFS, GRID_BFS
from tests.tui.driving import explorer_on
from tui import commands


def test_w_goes_to_the_first_take_that_the_strategy_could_not_have_made(tmp_path):
    (tmp_path / "mine.py").write_text(GRID_BFS.text)
    explorer = explorer_on("empty_maze", "bfs", "dfs", solvers=(str(tmp_path / "mine.py"),))
    why = commands.for_key(explorer, "w")
    assert commands.hints(explorer)[why.name].word == "why"
    assert why.action(explorer).startswith("bfs could have taken every step")
    explorer.focus_on(2)
    assert why.action(explorer).startswith("Step 3 takes (1,0), whereas dfs would go deeper")
    assert (explorer.playback.step, explorer.focus) == (3, 0)


def test_without_a_solver_w_is_not_offered_and_says_what_it_needs():
    explorer = explorer_on("island")
    why = commands.for_key(explorer, "w")
    assert why.name not in commands.hints(explorer)
    assert "--solver" in why.action(explorer)


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("bfs", "bfs would first take"),
        ("dfs", "dfs could have taken"),
        ("solve", "Add that with"),
        ("a_star", "cost + estimate"),
    ],
)
def test_a_solver_alone_is_held_to_the_strategy_that_it_is_named_after(tmp_path, name, words):
    stack = CELLS_BFS.text.replace("popleft", "pop").replace("def bfs", f"def {name}")
    (tmp_path / "mine.py").write_text(stack)
    explorer = explorer_on("empty_maze", solvers=(str(tmp_path / "mine.py"),))
    why = commands.for_key(explorer, "w")
    assert commands.hints(explorer)[why.name].word == "why"
    assert words in why.action(explorer)


def test_w_goes_to_the_step_behind_a_wrong_answer_that_had_the_right_takes():
    solver = Path(__file__).parents[2] / "solvers" / "astar_keeps_old_parent.py"
    maze = blocks("3113", "2131", "S3#Z")
    explorer = explorer_on(maze, "astar", solvers=(str(solver),))
    words = commands.for_key(explorer, "w").action(explorer)
    assert words.startswith("Your path to (3,2) costs 9; the cheapest costs 8; step ")
    assert f"step {explorer.playback.step} adds" in words


@pytest.mark.parametrize("strategy", ["wall-follower", "bidirectional", "iddfs"])
def test_w_refuses_a_strategy_without_a_rule_for_its_takes(strategy):
    maze = blocks("...", ".S.", "..Z")
    trace, model = watch_source(CELLS_BFS.text, maze), search(maze, SearchOptions(strategy))
    with pytest.raises(MazescopeError, match="no simple rule"):
        first_objection(trace, model)
