import pytest

from tests.mazescope.check.sample_class.searches import CELLS_BFS, GRID_BFS
from tests.tui.driving import explorer_on
from tui import commands


def test_w_goes_to_the_first_take_that_the_strategy_could_not_have_made(tmp_path):
    (tmp_path / "mine.py").write_text(GRID_BFS.text)
    explorer = explorer_on("empty_maze", "bfs", "dfs", solvers=(str(tmp_path / "mine.py"),))
    why = commands.for_key(explorer, "w")
    assert commands.hint_for(explorer, why).word == "why"
    assert why.action(explorer).startswith("bfs could have taken every step")
    explorer.focus_on(2)
    assert why.action(explorer).startswith("Step 3 takes (1,0), whereas dfs would go deeper")
    assert (explorer.playback.step, explorer.focus) == (3, 0)


def test_without_a_solver_w_is_not_offered_and_says_what_it_needs():
    explorer = explorer_on("island")
    why = commands.for_key(explorer, "w")
    assert not commands.hint_for(explorer, why)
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
    assert commands.hint_for(explorer, why).word == "why"
    assert words in why.action(explorer)
