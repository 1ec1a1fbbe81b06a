from core.generate import generate
from core.scene import View
from tests.tui.driving import catch_up, explorer_on
from tui.state.camera import HALF_BLOCKS, LETTERS
from tui.state.document import Document


def labels(explorer):
    catch_up(explorer)
    return [run.trace.label for run in explorer.runs]


def test_a_look_at_a_shorter_search_does_not_lose_the_step():
    explorer = explorer_on()
    explorer.clock.seek(400)
    explorer.choose("greedy")
    assert labels(explorer) == ["greedy"]
    assert explorer.clock.step == len(explorer.run.trace) < 400
    explorer.choose("bfs")
    catch_up(explorer)
    assert explorer.clock.step == 400


def test_a_comparison_grows_to_four_and_then_drops_the_oldest():
    explorer = explorer_on()
    explorer.toggle_comparison()
    assert labels(explorer) == ["bfs", "astar"]
    for name in ("dfs", "any", "relax"):
        explorer.choose(name)
    assert labels(explorer) == ["astar", "dfs", "any", "relax"]
    explorer.choose("dfs")
    assert labels(explorer) == ["astar", "any", "relax"]
    explorer.focus_on(1)
    explorer.toggle_comparison()
    assert labels(explorer) == ["any"]


def test_adding_a_strategy_keeps_the_runs_that_there_are():
    explorer = explorer_on("random-maze", "bfs", "dfs")
    before = explorer.runs
    explorer.choose("astar")
    catch_up(explorer)
    assert explorer.runs[:2] == before
    assert explorer.run.trace.label == "astar"


def test_another_option_searches_again():
    explorer = explorer_on("random-maze", "astar")
    steps = len(explorer.run.trace)
    explorer.toggle_explore()
    catch_up(explorer)
    assert len(explorer.run.trace) > steps


def test_compared_distance_maps_share_one_scale():
    explorer = explorer_on("random-maze", "bfs", "dfs")
    bfs, dfs = explorer.runs
    assert bfs.farthest < bfs.scenes[View.DISTANCE].farthest == dfs.farthest


def test_diagonals_wait_while_a_thin_maze_is_open():
    explorer = explorer_on(diagonal=True)
    explorer.open(Document(generate("prim", 3, 3, seed=0)))
    catch_up(explorer)
    assert not explorer.run.trace.graph.diagonal
    explorer.open(Document(generate("empty", 3, 3, seed=0)))
    catch_up(explorer)
    assert explorer.run.trace.moves == 2


def test_marks_get_a_zoom_that_shows_them_until_the_user_picks_one():
    explorer = explorer_on()
    explorer.resize((42, 17))
    assert explorer.window.zoom == HALF_BLOCKS
    explorer.set_view(View.MARKS)
    assert explorer.window.zoom == LETTERS
    explorer.zoom(closer=False)
    assert explorer.window.zoom == HALF_BLOCKS


def test_the_view_follows_the_search_until_it_is_panned():
    explorer = explorer_on("random-maze", "greedy", view="arrows")
    explorer.resize((20, 10))
    explorer.advance(3600)
    assert explorer.window.shows(explorer.maze.goals[0])
    explorer.pan(-1, 0)
    explorer.clock.seek(0)
    explorer.follow()
    assert not explorer.window.shows(explorer.maze.start)
