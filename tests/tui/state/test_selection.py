from core.generate import generate
from tests.tui.driving import explorer_on, search_now
from tui.state import controls
from tui.state.document import Document


def labels(explorer):
    search_now(explorer)
    return [run.trace.label for run in explorer.runs]


def test_a_comparison_grows_to_four_and_a_fifth_is_refused():
    explorer = explorer_on()
    assert controls.toggle_comparison(explorer).startswith("Added astar")
    assert labels(explorer) == ["bfs", "astar"]
    said = [explorer.selection.choose(name) for name in ("dfs", "any", "relax")]
    assert labels(explorer) == ["bfs", "astar", "dfs", "any"]
    assert said[0].startswith("Added dfs")
    assert said[2].startswith("No room for relax")
    assert explorer.selection.choose("dfs") == "Took out dfs."
    assert labels(explorer) == ["bfs", "astar", "any"]
    explorer.focus_on(2)
    controls.toggle_comparison(explorer)
    assert labels(explorer) == ["any"]


def test_asking_for_the_strategy_that_c_added_keeps_it_until_it_is_asked_for_again():
    explorer = explorer_on("05x05-04")
    controls.toggle_comparison(explorer)
    for name in ("dfs", "dijkstra", "astar"):
        explorer.selection.choose(name)
    assert labels(explorer) == ["bfs", "astar", "dfs", "dijkstra"]
    explorer.selection.choose("astar")
    assert labels(explorer) == ["bfs", "dfs", "dijkstra"]


def test_diagonals_wait_while_a_thin_maze_is_open():
    explorer = explorer_on(diagonal=True)
    explorer.open(Document(generate("prim", 3, 3, seed=0)))
    search_now(explorer)
    assert not explorer.run.trace.graph.diagonal
    explorer.open(Document(generate("empty", 3, 3, seed=0)))
    search_now(explorer)
    assert explorer.run.trace.moves == 2


def test_comparing_twice_gives_back_the_first_strategy_unless_the_user_chose_a_pane():
    explorer = explorer_on("romania", "astar")
    for tabs, left in (0, "astar"), (2, "bfs"):
        controls.toggle_comparison(explorer)
        search_now(explorer)
        for _ in range(tabs):
            explorer.focus_on(explorer.focus + 1)
        controls.toggle_comparison(explorer)
        search_now(explorer)
        assert [run.name for run in explorer.runs] == [left]
